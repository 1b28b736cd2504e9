//! Making replies, feed lines, cues and milestones of what happened.

use rampart_core::games::Teller;
use rampart_core::outcome::Reply;
use rampart_core::words;
use rampart_core::words::Words;

use crate::happening::Happening;
use crate::{tell_goods as goods, tell_runs as runs};

pub fn tell(happening: &Happening, teller: &mut Teller) {
    match happening {
        &Happening::RunQueued { player, place } => {
            let line = words!("gathering-queued", player = teller.name(player), place);
            let page = teller.page_address().map(|address| words!("gathering-page-has-no-queue", address));
            let line = Words::sentences([Some(line), page]);
            teller.say(Reply { awaits: Some(player), ..line.into() });
        }
        &Happening::RunQueueLeft { player } => teller.say(words!("gathering-queue-left", player = teller.name(player))),
        Happening::RunStarted { player, .. } => runs::started(teller, *player),
        Happening::RunAdvanced { player, find } => runs::advanced(teller, *player, find.is_some()),
        Happening::RunFinished { points, .. } => runs::finished(teller, *points),
        Happening::RunNoticeGiven { .. } => runs::notice(teller),
        Happening::ItemBought { player, item, amount, coins } => goods::bought(teller, *player, item, *amount, *coins),
        Happening::ItemsSold { player, items, coins } => goods::sold(teller, *player, items, *coins),
        Happening::TradeOffered { to, across_platforms, .. } => goods::offered(teller, *to, *across_platforms),
        Happening::TradeAccepted { to, .. } => goods::traded(teller, *to),
        Happening::TradeRefused { to, .. } | Happening::TradeWithdrawn { to, .. } => goods::trade_off(teller, *to),
        // A run's result names the new level, and whoever calls things off says so.
        Happening::SkillRaised { .. } | Happening::RunQueuePlaceLost { .. } | Happening::TradeCalledOff { .. } => {}
    }
}
