//! Taking a rule through its steps. Those that are seen or heard have the stage one at a time, and the rest never wait.

use std::mem::discriminant;

use rampart_core::calendar::MINUTE_MS;
use rampart_core::moments::{self, Moment};
use rampart_core::{State, Turn};
use rampart_shared::ShowTime;

use crate::settings::{Action, ReactionSettings, Rule};
use crate::state::{Fact, Queue, Run, fail, forget_faults};
use crate::{Reactions, coins, steps};

const MOST_RUNS: usize = 100;
/// One busy rule leaves room for the others.
const MOST_RUNS_OF_A_RULE: usize = 20;
/// What was paid for has room above those limits, so that no flood of free ones keeps it out.
const MOST_RUNS_WITH_PAID: usize = 300;
/// Any later, as after a long pause or a night with Rampart off, it would only puzzle the audience.
const STALE_AFTER_MS: i64 = 15 * MINUTE_MS;
/// Two in a row are seen to be two.
const GAP_MS: i64 = 400;

pub fn start(turn: &mut Turn, rule: &Rule, moment: Moment, is_test: bool) {
    let is_repeat = coins::note_earned(turn, rule, &moment);
    let (queue, takes_the_stage) = (Queue::of(turn), rule.takes_the_stage());
    let must_wait = takes_the_stage && queue.runs.iter().any(|run| run.takes_the_stage);
    let own_runs = queue.runs.iter().filter(|run| run.rule == rule.id()).count();
    let takes_time = takes_the_stage || rule.steps.iter().any(|step| step.wait.is_some() || step.siege);
    let has_room = match steps::is_paid_for(&moment) {
        true => queue.runs.len() < MOST_RUNS_WITH_PAID,
        false => own_runs < MOST_RUNS_OF_A_RULE && queue.runs.len() < MOST_RUNS,
    };
    let run = Run {
        id: queue.runs.last().map_or(0, |last| last.id + 1),
        rule: rule.id(),
        moment,
        origin: turn.place().clone(),
        is_test,
        is_repeat,
        takes_the_stage,
        next: 0,
        resumes: (!must_wait).then_some(turn.now.show),
        expected: turn.now.utc,
        showing: Vec::new(),
    };
    if rule.cooldown_ms() > 0 && !is_test {
        turn.record(Fact::Fired(rule.id(), turn.now.utc));
    }
    if takes_time && !has_room {
        coins::pay_what_is_left(turn, rule, &run);
        return fail(turn, rule.id(), None, "It was skipped, since too many reactions were waiting.");
    }
    if own_runs == 0 {
        forget_faults(turn, rule.id());
    }
    if must_wait || !turn.is_heard() || (takes_the_stage && turn.world.show.is_paused()) {
        turn.record(Fact::Kept(Box::new(run)));
    } else {
        advance(turn, rule, run, false);
    }
}

/// Goes on with the run that is due.
pub fn go_on(turn: &mut Turn) {
    let Some(run) = Queue::of(turn).next_due().map(|(_, run)| run.clone()) else { return };
    let settings = turn.settings();
    match settings.of::<Reactions>().rule(run.rule) {
        Some(rule) if turn.now.utc.ms_since(run.expected) <= STALE_AFTER_MS => advance(turn, rule, run, true),
        rule => {
            if rule.is_some_and(|rule| run.next < rule.steps.len()) {
                fail(turn, run.rule, None, "It was skipped, since it had waited for over 15 minutes.");
            }
            call_off(turn, rule, &run);
        }
    }
}

fn advance(turn: &mut Turn, rule: &Rule, mut run: Run, is_own_turn: bool) {
    let now = turn.now.show;
    let mut resumes = run.resumes.unwrap_or(now);
    run.showing.retain(|(_, until)| *until > now);
    while resumes <= now
        && let Some(step) = rule.steps.get(run.next)
    {
        let action = step.action();
        if let Some(until) = place_taken_until(rule, &run, action) {
            resumes = until;
            break;
        }
        // A siege begins in a turn of the reactions' own, where it sets off no rule and is nobody's doing.
        if action == Action::Siege && !is_own_turn {
            break;
        }
        if let Action::Wait(seconds) = action {
            resumes = after(now, seconds);
        }
        if let Err(reason) = steps::perform(turn, &run, step) {
            fail(turn, run.rule, Some(run.next), &reason);
        }
        run.showing.extend(step.lasts_seconds().map(|seconds| (run.next, after(now, seconds))));
        run.next += 1;
    }
    if run.next >= rule.steps.len() {
        resumes = run.showing.iter().map(|(_, until)| *until).fold(resumes, ShowTime::max);
        if resumes <= now {
            return end(turn, &run);
        }
    }
    (run.resumes, run.expected) = (Some(resumes), turn.now.utc.plus_ms(resumes.ms_since(now)));
    turn.record(Fact::Kept(Box::new(run)));
}

/// There is one picture, one banner, one sound and one scene at a time.
fn place_taken_until(rule: &Rule, run: &Run, action: Action) -> Option<ShowTime> {
    let is_alike =
        |place: usize| rule.steps.get(place).is_some_and(|it| discriminant(&it.action()) == discriminant(&action));
    let earlier = run.showing.iter().find(|(place, _)| is_alike(*place) && !matches!(action, Action::Source(_)));
    earlier.map(|(_, until)| *until)
}

fn after(now: ShowTime, seconds: u32) -> ShowTime {
    now.plus_ms(i64::from(seconds) * 1000)
}

/// Hands the stage on, if the run had it.
fn end(turn: &mut Turn, run: &Run) {
    if Queue::of(turn).runs.iter().any(|kept| kept.id == run.id) {
        turn.record(Fact::Over(run.id));
    }
    let first = Queue::of(turn).runs.iter().find(|run| run.takes_the_stage);
    if let Some(next) = first.filter(|run| run.resumes.is_none()).cloned() {
        turn.record(Fact::Kept(Box::new(Run { resumes: Some(turn.now.show.plus_ms(GAP_MS)), ..next })));
    }
}

fn call_off(turn: &mut Turn, rule: Option<&Rule>, run: &Run) {
    if let Some(rule) = rule {
        coins::pay_what_is_left(turn, rule, run);
        steps::cut_short(turn, rule, run);
    }
    end(turn, run);
}

/// Calls off the runs whose rules, as they are in `rules`, are `unwanted`.
pub fn call_off_all(turn: &mut Turn, rules: &ReactionSettings, unwanted: impl Fn(u32) -> bool) {
    // From the back, so that the stage is not handed to each in turn.
    for run in Queue::of(turn).runs.clone().iter().rev().filter(|run| unwanted(run.rule)) {
        call_off(turn, rules.rule(run.rule), run);
    }
}

/// Takes what a voided payment set off from the screen and from the queue.
pub fn call_off_voided(turn: &mut Turn) {
    while let Some(run) = last_voided(turn) {
        let settings = turn.settings();
        call_off(turn, settings.of::<Reactions>().rule(run.rule), &run);
    }
}

fn last_voided(state: &State) -> Option<Run> {
    Queue::of(state).runs.iter().rfind(|run| moments::is_void(state, &run.moment)).cloned()
}

/// A run goes by the places of its rule's steps, so it ends when they change.
pub fn follow_settings(turn: &mut Turn, before: &ReactionSettings) {
    let settings = turn.settings();
    let now = settings.of::<Reactions>();
    let is_changed = |id| match before.rule(id).zip(now.rule(id)) {
        Some((old, new)) => old.steps != new.steps || old.when != new.when || (old.enabled && !new.enabled),
        None => true,
    };
    call_off_all(turn, before, |id| !now.enabled || is_changed(id));
    for id in before.rules.iter().map(Rule::id).filter(|id| is_changed(*id)) {
        forget_faults(turn, id);
        if now.rule(id).is_none() {
            turn.record(Fact::Removed(id));
        }
    }
}
