//! Deadlines, and keeping runs in line with moderators, merges and edits.

use crate::Gathering;
use rampart_shared::{PlayerId, ShowTime};

use super::happening::Happening;
use super::run::{Ending, Run, Ticket};
use super::skills::{Change, Skills};
use super::state::{Camp, Fact};
use super::{GatheringSettings, finish, play, start, trade};
use rampart_core::outcome::{Refusal, Ruling};
use rampart_core::{State, Turn};

/// How long a collapsed result stays.
const RESULT_MS: i64 = 6000;

#[derive(Clone, Copy)]
enum Due {
    Run(PlayerId),
    Collapse(u64),
    Clear(u64),
    Offer(PlayerId),
    Notice,
    FreeCard,
}

fn next_due(state: &State) -> Option<(ShowTime, Due)> {
    let (camp, settings) = (Camp::of(state), state.world.settings.of::<Gathering>());
    let run = camp.run_deadlines.first().map(|(at, player)| (at, Due::Run(player)));
    let offer = camp.offer_deadlines.first().map(|(at, player)| (at, Due::Offer(player)));
    let notice = camp.notices.front().map(|_| (state.world.clock, Due::Notice));
    let finished = camp.finished.iter().map(|finished| {
        let id = finished.run.ticket.id;
        (finished.until, if finished.collapsed { Due::Clear(id) } else { Due::Collapse(id) })
    });
    let for_the_queue = camp.others_wait().then(|| {
        let revealing = camp.finished.iter().filter(|it| !it.collapsed && it.run.ticket.needs_card()).count();
        let free =
            (camp.cards.len() + revealing < Camp::most_cards(state)).then_some((state.world.clock, Due::FreeCard));
        let waiting = camp.carded().filter(|run| run.timer.is_none());
        waiting.map(|run| (run.idle_at(settings, true), Due::Run(run.ticket.player))).chain(free)
    });
    finished.chain(run).chain(offer).chain(notice).chain(for_the_queue.into_iter().flatten()).min_by_key(|(at, _)| *at)
}

pub fn next_deadline(state: &State) -> Option<ShowTime> {
    next_due(state).map(|(at, _)| at)
}

pub fn fire(turn: &mut Turn) {
    match next_due(turn).map(|(_, due)| due) {
        Some(Due::Run(player)) => play::fire(turn, player),
        Some(Due::Collapse(run)) => turn.record(Fact::Collapsed { run, until: turn.now.show.plus_ms(RESULT_MS) }),
        Some(Due::Clear(run)) => turn.record(Fact::Cleared { run }),
        Some(Due::Offer(to)) => turn.record(Fact::OfferClosed(to)),
        Some(Due::Notice) => finish::give_notice(turn),
        Some(Due::FreeCard) => start::start_next(turn),
        None => {}
    }
}

pub fn cancel(turn: &mut Turn, player: Option<PlayerId>) -> usize {
    let settings = turn.settings();
    call_off(turn, settings.of::<Gathering>(), player, |_| true) + trade::cancel(turn, player)
}

/// Calls off one run or queue place, by its id in the report. The player keeps the finds and gets the energy back.
pub fn cancel_run(turn: &mut Turn, id: u64) -> Ruling {
    let settings = turn.settings();
    let camp = Camp::of(turn);
    let mut tickets = camp.runs.values().map(|run| &run.ticket).chain(&camp.queue);
    let player = tickets
        .find(|ticket| ticket.id == id)
        .ok_or_else(|| Refusal::for_staff("That run is not in progress."))?
        .player;
    call_off(turn, settings.of::<Gathering>(), Some(player), |_| true);
    turn.audit("cancel run").target = Some(turn.players[player].identity());
    Ok(())
}

/// `settings` are those that the runs were being played under.
fn call_off(
    turn: &mut Turn,
    settings: &GatheringSettings,
    whose: Option<PlayerId>,
    chosen: impl Fn(&Ticket) -> bool,
) -> usize {
    let camp = Camp::of(turn);
    // There may be thousands of runs on pages, which one ban must not look through.
    let players = whose.map_or(PlayerId(0)..=PlayerId(u32::MAX), |player| player..=player);
    let queued: Vec<_> = camp
        .queue
        .iter()
        .filter(|ticket| players.contains(&ticket.player) && chosen(ticket))
        .map(|ticket| ticket.player)
        .collect();
    let runs: Vec<Run> =
        camp.runs.range(players).map(|(_, run)| run).filter(|run| chosen(&run.ticket)).cloned().collect();
    let count = queued.len() + runs.len();
    for player in queued {
        turn.record(Fact::Unqueued(player));
        turn.happened(Happening::RunQueuePlaceLost { player });
    }
    for run in runs {
        if let Some(site) = run.ticket.site(settings) {
            finish::finish(turn, site, run, Ending::CalledOff);
        }
    }
    count
}

/// The merged player keeps the emptier of each two bars, so that linking a fresh account is no refill.
pub fn before_merge(turn: &mut Turn, target: PlayerId, source: PlayerId) {
    cancel(turn, Some(source));
    for activity in &turn.settings().of::<Gathering>().activities {
        let [ours, theirs] = [target, source].map(|player| Skills::of(turn, player).energy(activity, turn.now.utc));
        if theirs.spent > ours.spent {
            turn.change(target, Change::Energy(activity.id.as_str().into(), theirs));
        }
    }
}

pub fn follow_settings(turn: &mut Turn, before: &GatheringSettings) {
    let settings = turn.settings();
    let settings = settings.of::<Gathering>();
    retire(turn, before, settings);
    let minigame = |settings, ticket: &Ticket| ticket.site(settings).map(|site| site.activity.minigame);
    call_off(turn, before, None, |ticket| !settings.enabled || minigame(settings, ticket) != minigame(before, ticket));
    if !settings.enabled {
        trade::cancel(turn, None);
    }
    if settings.idle_seconds != before.idle_seconds {
        let waiting: Vec<_> = Camp::of(turn).runs.values().filter(|run| run.timer.is_none()).cloned().collect();
        for run in waiting {
            let due = run.idle_at(settings, false);
            turn.record(Fact::Running(Box::new(run), due));
        }
    }
}

/// Remembers the items and activities that have been deleted, and forgets those that are back.
fn retire(turn: &mut Turn, before: &GatheringSettings, settings: &GatheringSettings) {
    let known = before.items.iter().chain(&Camp::of(turn).retired);
    let retired: Vec<_> = known.filter(|item| settings.item(&item.id).is_none()).cloned().collect();
    if retired != Camp::of(turn).retired {
        turn.record(Fact::Retired(retired));
    }
    let mut names = Camp::of(turn).retired_activities.clone();
    names.extend(before.activities.iter().map(|it| (it.id.as_str().into(), it.name.as_str().into())));
    names.retain(|id, _| settings.activity(id).is_none());
    if names != Camp::of(turn).retired_activities {
        turn.record(Fact::RetiredActivities(names));
    }
}
