//! What the room keeps of sieges and the catapult, and the facts that change it.

use std::collections::BTreeSet;

use rampart_core::amount::Tokens;
use rampart_core::calendar::MINUTE_MS;
use rampart_shared::{PlayerId, Seq, ShowTime};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use crate::monster::Monster;
use crate::siege::{End, Health, Plan, Siege, Strike};

/// The level of a room that has fought no siege.
pub const USUAL_LEVEL: u32 = 1000;
/// Someone counts as chatting for this long after a line.
pub const CHATTING_MS: i64 = 5 * MINUTE_MS;
const LOADERS_NAMED: usize = 2;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Keep {
    pub siege: Option<Box<Siege>>,
    /// It multiplies a monster's health, in thousandths.
    #[default(USUAL_LEVEL)]
    pub level: u32,
    /// The last siege's monster, and when it came.
    pub last: Option<(Monster, ShowTime)>,
    pub last_ended: Option<ShowTime>,
    /// When the last siege or this show began, whichever was later.
    pub calm_since: ShowTime,
    /// Who has spoken since a siege fell due, and when.
    pub chatters: Vec<(PlayerId, ShowTime)>,
    /// When enough of them had.
    pub summoned: Option<ShowTime>,
    pub catapult: Catapult,
}

/// Its amounts are what its damage would cost, since a point is worth more on one goal than on another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Catapult {
    pub pool: Tokens,
    /// What it has dealt in this show.
    pub spent: Tokens,
    /// They are kept until it is loaded from empty, in case a shot is given back.
    pub loaders: BTreeSet<PlayerId>,
    /// The latest of them who may be named on air.
    pub named: Vec<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "SiegeFact")]
pub enum Fact {
    NewShow(ShowTime),
    Chatted(PlayerId, ShowTime),
    Summoned(ShowTime),
    Began(Plan),
    Allies(PlayerId, u32),
    Struck(Strike),
    /// The warning ended, or a wave that chat did or did not answer.
    Advanced(Option<bool>),
    HealthFixed(Health),
    Ended {
        at: ShowTime,
        end: End,
        level: u32,
    },
    /// Some fighters were paid, and these are left.
    Paid(Option<(ShowTime, PlayerId)>),
    Left,
    LoadedByWin(Tokens),
    Loaded {
        pool: Tokens,
        by: PlayerId,
        is_named: bool,
    },
    Fired {
        drawn: Tokens,
        pool: Tokens,
        show: Seq,
    },
    /// A void payment's shot went back. It is `unspent` only in its own show.
    Refilled {
        drawn: Tokens,
        unspent: bool,
    },
}

impl Keep {
    pub(super) fn apply(&mut self, fact: &Fact) {
        let catapult = &mut self.catapult;
        match (fact, self.siege.as_deref_mut()) {
            (&Fact::NewShow(at), _) => (self.calm_since, self.chatters, catapult.spent) = (at, Vec::new(), Tokens(0)),
            (&Fact::Chatted(player, at), _) => {
                self.chatters.retain(|(_, spoke)| at.ms_since(*spoke) < CHATTING_MS);
                self.chatters.push((player, at));
            }
            (&Fact::Summoned(at), _) => self.summoned = Some(at),
            (&Fact::Began(plan), _) => {
                (self.siege, self.last) = (Some(Box::new(Siege::new(plan))), Some((plan.monster, plan.began)));
                (self.calm_since, self.chatters, self.summoned) = (plan.began, Vec::new(), None);
            }
            (&Fact::Allies(raider, viewers), Some(siege)) => {
                let (leader, earlier) = siege.allies.unwrap_or((raider, 0));
                siege.allies = Some((if viewers > earlier { raider } else { leader }, viewers.saturating_add(earlier)));
            }
            (Fact::Struck(strike), Some(siege)) => siege.take(strike),
            (&Fact::Advanced(answered), Some(siege)) => {
                siege.wave += 1;
                siege.answered.extend(answered);
            }
            (&Fact::HealthFixed(health), Some(siege)) => siege.health = Some(health),
            (&Fact::Ended { at, end, level }, Some(siege)) => {
                (siege.end, self.level, self.last_ended) = (Some(end), level, Some(at));
            }
            (&Fact::Paid(unpaid), Some(siege)) => siege.end.iter_mut().for_each(|end| end.unpaid = unpaid),
            (Fact::Left, _) => self.siege = None,
            (&Fact::LoadedByWin(pool), Some(siege)) => {
                catapult.load(pool, siege.fighters.keys().copied());
                siege.tags.iter().flatten().for_each(|tag| catapult.name(tag.player));
            }
            (&Fact::Loaded { pool, by, is_named }, _) => {
                catapult.load(pool, [by]);
                if is_named {
                    catapult.name(by);
                }
            }
            (&Fact::Fired { drawn, pool, .. }, _) => {
                (catapult.pool, catapult.spent) = (pool, catapult.spent.plus(drawn))
            }
            (&Fact::Refilled { drawn, unspent }, _) => {
                catapult.pool = catapult.pool.plus(drawn);
                catapult.spent = catapult.spent.minus(if unspent { drawn } else { Tokens(0) });
            }
            (_, None) => {}
        }
    }
}

impl Catapult {
    fn load(&mut self, pool: Tokens, loaders: impl IntoIterator<Item = PlayerId>) {
        if self.pool.is_zero() {
            (self.loaders, self.named) = Default::default();
        }
        self.pool = pool;
        self.loaders.extend(loaders);
    }

    fn name(&mut self, player: PlayerId) {
        self.named.retain(|other| *other != player);
        self.named.insert(0, player);
        self.named.truncate(LOADERS_NAMED);
    }
}
