//! What can happen in gathering. Activities, locations and items are given by their ids.

use rampart_core::bag::Goods;
use rampart_shared::{PlayerId, Text};
use serde::{Deserialize, Serialize};

use crate::run::{Ending, Find};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "GatheringHappening")]
pub enum Happening {
    RunQueued {
        player: PlayerId,
        place: usize,
    },
    RunQueueLeft {
        player: PlayerId,
    },
    /// The place was called off, or its player could no longer enter when their turn came.
    RunQueuePlaceLost {
        player: PlayerId,
    },
    RunStarted {
        player: PlayerId,
        activity: Text,
        location: Text,
    },
    /// A move or a timer took a run on without ending it. A find can still be lost to a hazard.
    RunAdvanced {
        player: PlayerId,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        find: Option<Find>,
    },
    /// The haul is what went into the bag.
    RunFinished {
        player: PlayerId,
        activity: Text,
        location: Text,
        ending: Ending,
        haul: Vec<Find>,
        xp: u64,
        #[serde(default)]
        points: i64,
    },
    /// A player with no card to watch is told that their run was called off.
    RunNoticeGiven {
        player: PlayerId,
    },
    SkillRaised {
        player: PlayerId,
        activity: Text,
        from: u32,
        to: u32,
    },
    ItemBought {
        player: PlayerId,
        item: Text,
        amount: u64,
        coins: u64,
    },
    ItemsSold {
        player: PlayerId,
        items: Vec<(Text, u64)>,
        coins: u64,
    },
    TradeOffered {
        from: PlayerId,
        to: PlayerId,
        gives: Goods,
        wants: Option<Goods>,
        across_platforms: bool,
    },
    TradeAccepted {
        from: PlayerId,
        to: PlayerId,
        gives: Goods,
        wants: Option<Goods>,
    },
    TradeRefused {
        from: PlayerId,
        to: PlayerId,
    },
    TradeWithdrawn {
        from: PlayerId,
        to: PlayerId,
    },
    TradeCalledOff {
        from: PlayerId,
        to: PlayerId,
    },
}
