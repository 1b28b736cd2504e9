//! Where a duel speaks, the buttons that go with it, and what to tell someone who is in the wrong phase.

use std::sync::Arc;

use compact_str::format_compact;
use rampart_duel_view::Phase;
use rampart_shared::{Line, PlayerId, phrase};

use super::gear::{Item, Slot};
use super::kit::Loadout;
use super::state::{Bout, Fact, Step};
use super::{arena, record, rules};
use rampart_core::commands::alternatives;
use rampart_core::outcome::{Audience, Button, Reply, Ruling};
use rampart_core::text::fold_word;
use rampart_core::{State, Turn};

const ITEMS_IN_A_MENU: usize = 25;

/// The speaker's duel and their side in it, if it is in one of `phases`. Otherwise, what they can do instead.
pub(super) fn in_phase(state: &State, player: PlayerId, phases: &[Phase]) -> Ruling<(Arc<Bout>, usize)> {
    let bout = arena(state).of(player).filter(|bout| phases.contains(&bout.phase));
    bout.map(|bout| (bout.clone(), bout.side_of(player))).ok_or_else(|| what_now(state, player).into())
}

pub(super) fn what_now(state: &State, player: PlayerId) -> Line {
    let command = |typed| state.command(typed);
    let own = arena(state).of(player);
    let invited = arena(state).challenges_to(player).next().is_some();
    // Refusals can reach the overlay, so none names an opponent, who may have been met off air.
    match own.map(|bout| (bout.phase, bout.awaits(bout.side_of(player)))) {
        Some((Phase::Equipment, true)) => {
            let mut line = phrase!["Combat has not begun. "];
            line.append(next_step(state, player));
            line
        }
        Some((Phase::Equipment, false)) => phrase!["You are ready. Combat begins when your opponent is too."],
        Some((Phase::Combat, true)) => {
            let mut line = phrase!["You are in combat. Type "];
            line.append(moves(state));
            line.push(".");
            line
        }
        Some((Phase::Combat, false)) => phrase!["Your move is locked in. The round is played once both have chosen."],
        _ if invited => {
            phrase!["You have been challenged. Type ", command("duel accept"), " or ", command("duel refuse"), "."]
        }
        Some(_) => phrase!["Your challenge awaits an answer. ", command("duel withdraw"), " takes it back."],
        None => phrase!["You are not in a duel. Type ", command("challenge NAME"), " to start one."],
    }
}

/// For someone who is picking gear, or has named one of the duel's classes, and typed the barrier's `class`.
pub(super) fn about_class(state: &State, player: PlayerId, unknown: Option<&str>) -> Option<Line> {
    let classes = rules(state).unlocked(Slot::Class, u32::MAX);
    let named = unknown.map(fold_word).and_then(|typed| classes.iter().find(|class| class.is_called(&typed)));
    let is_choosing = arena(state).of(player).is_some_and(|bout| bout.phase == Phase::Equipment);
    let mut line = match named {
        _ if is_choosing => phrase![state.command("class"), " is for barriers. For your duel, type "],
        Some(class) => phrase![class.name, " is a class for duels, not barriers. Before a duel's combat begins, type "],
        None => return None,
    };
    let meant = named.map_or(&classes[..], std::slice::from_ref);
    line.append(state.line(&alternatives(state, "equip class", meant.iter().map(|class| class.id))));
    line.push(".");
    Some(line)
}

pub(super) fn about_leaving(state: &State, player: PlayerId) -> Option<Line> {
    let command = if arena(state).of(player)?.phase == Phase::Challenge { "duel withdraw" } else { "surrender" };
    Some(phrase!["To leave your duel, type ", state.command(command), "."])
}

/// What a fighter who is not ready yet should type.
pub(super) fn next_step(state: &State, player: PlayerId) -> Line {
    let mut line = phrase!["Type "];
    for slot in Loadout::of(state, player).missing() {
        let example = rules(state).unlocked(slot, 1).first().map(Item::command).unwrap_or_default();
        line.append(phrase![state.command(&example), ", "]);
    }
    if line.0.len() == 1 {
        return phrase!["Type ", state.command("ready"), " to fight."];
    }
    line.append(phrase!["then ", state.command("ready"), ". ", state.command("equipment"), " lists your gear."]);
    line
}

pub(super) fn moves(state: &State) -> Line {
    let mut line = Line::default();
    line.append_listed(["attack", "defend", "magic", "ability"].map(|typed| phrase![state.command(typed)]), " or ");
    line
}

/// The two things that a newcomer could not guess.
pub(super) fn advice(state: &State) -> Line {
    phrase!["Magic hits hard but often misses. Defending adds ", rules(state).focus_percent, "% to your next blow."]
}

/// Records a step, and returns the duel as it then stands.
pub(super) fn step(turn: &mut Turn, bout: Arc<Bout>, step: Step) -> Arc<Bout> {
    let id = bout.id;
    // Let go first, so that the duel is changed in place and not copied.
    drop(bout);
    turn.record(Fact::Step(id, step));
    arena(turn).get(id).expect("a step does not close its duel").clone()
}

/// Tells both fighters, with the buttons for what comes next. The featured duel's widget shows the same.
pub(super) fn tell(turn: &mut Turn, bout: &Bout, reply: impl Into<Reply>) {
    let is_open = arena(turn).get(bout.id).is_some();
    let reply = Reply {
        buttons: if is_open { buttons(turn, bout) } else { Vec::new() },
        topic: Some(format_compact!("duel-{}", bout.id)),
        also_to: bout.origins.clone(),
        // This also keeps an off-air duel's words from the overlay when a timer or the panel speaks for it.
        has_widget: arena(turn).is_featured(bout.id) || !bout.is_on_air(),
        ..reply.into()
    };
    turn.say(reply);
}

/// Answers one fighter.
pub(super) fn answer(turn: &mut Turn, bout: &Bout, reply: impl Into<Reply>) {
    let audience = Audience::speaker_at(turn.origin);
    turn.say(Reply { audience, has_widget: !bout.is_on_air(), ..reply.into() });
}

/// A menu for each slot, with the newest gear that all of `owners` have unlocked.
pub(super) fn gear_buttons(state: &State, owners: &[PlayerId]) -> Vec<Vec<Button>> {
    let level = owners.iter().map(|owner| record::of(state, *owner).best_level(rules(state))).min().unwrap_or(1);
    let row = |slot: Slot| {
        let items = rules(state).unlocked(slot, level);
        let newest = &items[items.len().saturating_sub(ITEMS_IN_A_MENU)..];
        let menu = Some(format_compact!("Choose your {}", slot.name()).into());
        newest
            .iter()
            .map(|item| Button { menu: menu.clone(), ..Button::new(item.name, &item.command(), owners) })
            .collect()
    };
    Slot::ALL.map(row).into()
}

fn buttons(state: &State, bout: &Bout) -> Vec<Vec<Button>> {
    let both = |label: &str| Button::new(label, &label.to_lowercase(), &bout.players);
    match bout.phase {
        Phase::Challenge => {
            let account = state.players[bout.players[0]].accounts.first();
            let from = account.map(|account| format!("{}:{}", account.source, account.id)).unwrap_or_default();
            vec![vec![
                Button::new("Accept", &format!("duel accept {from}"), &bout.players[1..]),
                Button::new("Refuse", &format!("duel refuse {from}"), &bout.players[1..]),
                Button::new("Withdraw", "duel withdraw", &bout.players[..1]),
            ]]
        }
        Phase::Equipment => {
            let mut rows = gear_buttons(state, &bout.players);
            rows.push(["Ready", "Equipment", "Status", "Surrender"].map(both).into());
            rows
        }
        Phase::Combat => {
            vec![["Attack", "Defend", "Magic", "Ability"].map(both).into(), ["Status", "Surrender"].map(both).into()]
        }
        Phase::Over => Vec::new(),
    }
}
