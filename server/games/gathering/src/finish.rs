//! The end of a run: the haul goes into the bag, and the skill grows.

use rampart_core::bag::{self, Goods};
use rampart_core::games::Game;
use rampart_core::{Turn, ledger};
use rampart_shared::PlayerId;

use crate::Gathering;
use crate::happening::Happening;
use crate::run::{Ending, Finished, Notice, Run, Ticket};
use crate::settings::Site;
use crate::skills::{Change, Energy, Skills};
use crate::state::{Camp, Fact};

/// How long a finished card shows its loot.
const REVEAL_MS: i64 = 5000;

pub fn finish(turn: &mut Turn, site: Site, mut run: Run, ending: Ending) {
    let Ticket { player, activity, location, .. } = run.ticket.clone();
    for find in &run.haul {
        bag::give::<Gathering>(turn, player, Goods::Item(find.item.clone(), find.amount.into()), "found");
    }
    if ending == Ending::CalledOff {
        refund(turn, site, &run);
        run.xp = 0;
    }
    let points = if ending == Ending::CalledOff { 0 } else { score(turn, site, player, &run) };
    let (haul, xp, skill) = (run.haul.clone(), run.xp, Skills::of(turn, player).skill(site.activity));
    let level = skill.plus(xp, site.activity).level;
    turn.change(player, Change::Practised { activity: activity.clone(), xp, level });
    if let Some(ms) = run.lag.learnt_ms.filter(|ms| Skills::of(turn, player).stream_delay_ms != Some(*ms)) {
        turn.change(player, Change::StreamDelay(ms));
    }

    let finished = Finished { run, ending, skill: level, collapsed: false, until: turn.now.show.plus_ms(REVEAL_MS) };
    turn.record(Fact::Finished(Box::new(finished)));
    turn.happened(Happening::RunFinished { player, activity: activity.clone(), location, ending, haul, xp, points });
    if level > skill.level {
        turn.happened(Happening::SkillRaised { player, activity, from: skill.level, to: level });
    }
}

/// Awards the points of a haul, as far as the daily cap allows, and returns them.
fn score(turn: &mut Turn, site: Site, player: PlayerId, run: &Run) -> i64 {
    let points = run.haul.len() as i64 * i64::from(site.settings.find_points);
    ledger::award_up_to(turn, player, Gathering::NAME, points, site.settings.daily_points, "haul")
}

/// Returns the energy of a run that is called off, and owes its player word of that if no card will show it.
fn refund(turn: &mut Turn, site: Site, run: &Run) {
    let (ticket, activity) = (&run.ticket, site.activity);
    let energy = Skills::of(turn, ticket.player).energy(activity, turn.now.utc);
    let refunded = Energy { spent: energy.spent.saturating_sub(run.energy_paid), ..energy };
    turn.change(ticket.player, Change::Energy(ticket.activity.clone(), refunded));
    if !ticket.needs_card() || ticket.site(turn.world.settings.of::<Gathering>()).is_none() {
        let (haul, energy) = (Some(run.haul.clone()), refunded.left(activity));
        turn.record(Fact::NoticeOwed(Notice { ticket: ticket.clone(), haul, energy, max_energy: activity.energy }));
    }
}

/// A timer gives it, because a reply in the moderator's turn would also be heard wherever the moderator is.
pub fn give_notice(turn: &mut Turn) {
    if let Some(notice) = Camp::of(turn).notices.front() {
        // The notice is told from the state, so it is dropped only afterwards.
        turn.happened(Happening::RunNoticeGiven { player: notice.ticket.player });
        turn.record(Fact::NoticeGiven);
    }
}
