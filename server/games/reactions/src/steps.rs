//! What each kind of step does.

use rampart_core::games::{Game, ObsAction, ObsOrder, list};
use rampart_core::moments::{self, Moment, PAYMENT};
use rampart_core::outcome::{Audience, Reply};
use rampart_core::words::Words;
use rampart_core::{State, Turn};
use rampart_reactions_view::{COMMAND, OnScreen, SoundCue};
use rampart_shared::Text;
use serde_json::Value;

use crate::settings::{Action, Rule, Step};
use crate::state::{Fact, Queue, Run};
use crate::{Reactions, coins, line};

/// No game may name another, so a siege is started as the panel starts one.
const START_SIEGE: &str = "POST /api/siege";
const REWARD_REDEEMED: &str = "reward_redeemed";

/// Performs the run's next step, or says why it could not. What stays on the screen is drawn by [`on_screen`].
pub fn perform(turn: &mut Turn, run: &Run, step: &Step) -> Result<(), String> {
    let order = |action| ObsOrder { action, from: (run.rule, run.next) };
    let seconds = step.lasts_seconds();
    match step.action() {
        Action::Say(template) => say(turn, run, template),
        Action::Sound(sound) if !turn.world.show.blank => {
            turn.play(Reactions::cue(SoundCue { sound: Some(sound.clone()) }))
        }
        Action::Scene(name) => turn.order(order(ObsAction::Scene { name: name.into(), seconds })),
        Action::Source(name) => {
            turn.order(order(ObsAction::Source { name: name.into(), seconds: seconds.unwrap_or(0) }))
        }
        Action::SaveReplay => turn.order(order(ObsAction::SaveReplay)),
        Action::Coins(amount) => coins::pay(turn, run, amount),
        Action::Siege if !run.is_test => return start_siege(turn, run),
        Action::Banner(_) | Action::Show(_) | Action::Sound(_) | Action::Siege | Action::Wait(_) => {}
    }
    Ok(())
}

/// A command is answered where it was typed. Anything else is news for every chat.
fn say(turn: &mut Turn, run: &Run, template: &str) {
    let is_answer = run.moment.kind == COMMAND && !run.is_test;
    turn.say(Reply {
        line: Words::own(line::fill(turn, template, &run.moment)),
        audience: if is_answer { Audience::Public } else { Audience::Announcement },
        also_to: is_answer.then(|| run.origin.clone()).into_iter().collect(),
        reacts_to: Some(came_from(turn, run)),
        ..Reply::default()
    });
}

/// A payment that has waited no longer has its connection, and goes by its player's platform.
fn came_from(state: &State, run: &Run) -> Text {
    let account = run.player(state).and_then(|player| state.players[player].accounts.first());
    let source = account.filter(|_| run.origin.connection.is_empty()).map(|account| &account.source);
    source.unwrap_or(&run.origin.connection).clone()
}

/// Ends what a run has playing beyond the view: its sound, and its scene and sources in OBS.
pub fn cut_short(turn: &mut Turn, rule: &Rule, run: &Run) {
    for &(place, _) in &run.showing {
        match rule.steps.get(place).map(Step::action) {
            Some(Action::Sound(_)) => turn.play(Reactions::cue(SoundCue { sound: None })),
            Some(Action::Scene(_) | Action::Source(_)) => {
                turn.order(ObsOrder { action: ObsAction::PutBack, from: (run.rule, place) })
            }
            _ => {}
        }
    }
}

fn start_siege(turn: &mut Turn, run: &Run) -> Result<(), String> {
    let mut controls = list::all().flat_map(|game| game.controls().iter().map(move |control| (game, control)));
    let (sieges, start) = controls.find(|(_, control)| control.route == START_SIEGE).ok_or("There are no sieges.")?;
    if Queue::of(turn).began_siege && run.moment.kind.starts_with(sieges.name()) {
        return Err("A siege that a reaction started cannot start another.".into());
    }
    (start.run)(turn, 0, Value::Null).map_err(|refusal| refusal.to_string())?;
    turn.record(Fact::BeganSiege(true));
    Ok(())
}

/// A pause takes it off the screen, where it would stand still, and so does a blank, behind which a video would sound.
pub fn on_screen(state: &State) -> OnScreen {
    let (mut screen, show) = (OnScreen::default(), &state.world.show);
    for run in Queue::of(state).runs.iter().filter(|_| !show.is_paused() && !show.blank) {
        for &(place, until) in &run.showing {
            let step = state.world.settings.of::<Reactions>().rule(run.rule).and_then(|rule| rule.steps.get(place));
            match step.map(Step::action) {
                Some(Action::Show(file)) => screen.visual = Some((until, file.clone())),
                Some(Action::Banner(text)) => screen.banner = Some((until, line::fill(state, text, &run.moment))),
                _ => continue,
            }
            screen.is_paid_for = is_paid_for(&run.moment);
        }
    }
    screen
}

/// With money, channel points or coins. The test of a payment's rule counts, so that it looks as the real one will.
pub fn is_paid_for(moment: &Moment) -> bool {
    moments::tip_of(moment).is_some() || [PAYMENT, REWARD_REDEEMED].contains(&moment.kind.as_str())
}
