//! The end of a run: the haul goes into the bag, and the skill grows.

use rampart_gathering_view::{Loot, Rarity};
use rampart_shared::{Tone, phrase};

use super::run::{Ending, Finished, Run, Ticket};
use super::settings::Site;
use super::skills::{Change, Energy, Skills};
use super::state::Fact;
use super::{catalog, speak};
use crate::Gathering;
use rampart_core::Turn;
use rampart_core::bag::{self, Goods};

/// How long a finished card shows its loot.
const REVEAL_MS: i64 = 5000;

pub fn finish(turn: &mut Turn, site: Site, mut run: Run, ending: Ending) {
    let (player, activity) = (run.ticket.player, run.ticket.activity.clone());
    for find in &run.haul {
        bag::give::<Gathering>(turn, player, Goods::Item(find.item.clone(), find.amount.into()), "found");
    }
    if ending == Ending::CalledOff {
        let energy = Skills::of(turn, player).energy(site.activity, turn.now.utc);
        let refunded = Energy { spent: energy.spent.saturating_sub(run.energy_paid), ..energy };
        turn.change(player, Change::Energy(activity.clone(), refunded));
        run.xp = 0;
    }
    let skill = Skills::of(turn, player).skill(site.activity).plus(run.xp, site.activity).level;
    turn.change(player, Change::Practised { activity, xp: run.xp, level: skill });

    let finished = Finished { run, ending, skill, collapsed: false, until: turn.now.show.plus_ms(REVEAL_MS) };
    if finished.run.ticket.origin.on_air && ending != Ending::CalledOff {
        let haul = catalog::haul(turn, &finished.run.haul);
        celebrate(turn, &finished.run.ticket, &haul);
    }
    speak::tell_result(turn, site, &finished);
    turn.record(Fact::Finished(Box::new(finished)));
}

/// Rare finds are milestones. They reach the feed, and so does the best find of a run that had no card.
fn celebrate(turn: &mut Turn, ticket: &Ticket, haul: &[Loot]) {
    for loot in haul.iter().filter(|loot| loot.rarity >= Rarity::Rare) {
        turn.milestone("rare_find", ticket.player, &loot.name, loot.amount);
    }
    if let Some(best) = haul.first().filter(|best| best.rarity >= Rarity::Rare || !ticket.needs_card()) {
        let tone = if best.rarity >= Rarity::Rare { Tone::Reward } else { Tone::Plain };
        let amount = if best.amount > 1 { format!("×{}", best.amount) } else { String::new() };
        turn.feed(&best.icon, phrase![turn.name(ticket.player), " finds ", &best.name], amount, tone);
    }
}
