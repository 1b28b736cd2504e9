//! One siege as it is stored: its timetable, its fighters and the monster's health.

use std::collections::BTreeMap;

use rampart_core::players::{ANONYMOUS, is_default};
use rampart_shared::{PlayerId, ShowTime};
use rampart_siege_view::{GROUPS, WAVES, WHOLE};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::monster::{Monster, Move};

/// The monster's health is fixed from the damage of this many waves.
const EARLY_WAVES: u8 = 2;
/// Until then the bar keeps pace with the clock, and loses this much at most, which is about what it would have.
const EARLY_LOSS: i64 = 550;

/// All that is settled at the start, so that no change of settings moves a siege that is on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SiegePlan")]
pub struct Plan {
    pub monster: Monster,
    pub moves: [Move; WAVES as usize],
    pub began: ShowTime,
    pub warning_ms: u32,
    pub wave_ms: u32,
    pub late_ms: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Siege {
    pub plan: Plan,
    /// 0 is the warning, and the one after the last is the wait for late moves.
    pub wave: u8,
    /// For each wave that is over, whether chat answered its move.
    pub answered: Vec<bool>,
    pub fighters: BTreeMap<PlayerId, Fighter>,
    /// For each wave, how many have struck in it, and how many have made its move.
    pub turnout: [(u32, u32); WAVES as usize],
    pub damage: u64,
    pub early_damage: u64,
    /// The bar as it stood before the health was fixed.
    pub early_left: u32,
    pub health: Option<Health>,
    /// Who dealt the blow that felled it. One from off air is anonymous.
    pub slayer: Option<PlayerId>,
    /// The class of each figure on the field.
    pub figures: Vec<u8>,
    pub tags: [Option<Tag>; GROUPS],
    /// The streamer who brought the most, and the viewers of every raid.
    pub allies: Option<(PlayerId, u32)>,
    /// The furthest that any fighter has been behind, which the wait for late moves allows for.
    pub behind_ms: u32,
    pub end: Option<End>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SiegeFighter")]
pub struct Fighter {
    pub figure: u8,
    /// A bit for each wave that they have struck in, and for each whose move they have made.
    pub struck: u8,
    pub moved: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MonsterHealth")]
pub struct Health {
    pub full: u64,
    /// What was left of that when it was fixed.
    pub left_then: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "NameTag")]
pub struct Tag {
    pub player: PlayerId,
    pub figure: u8,
    pub since: ShowTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SiegeEnd")]
pub struct End {
    /// A siege that was called off has no result.
    pub won: Option<bool>,
    /// When the next fighters are paid, and from which player on.
    pub unpaid: Option<(ShowTime, PlayerId)>,
    pub leaves: ShowTime,
}

/// A line of chat that counted. One during the warning only takes the field.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SiegeStrike")]
pub struct Strike {
    pub player: PlayerId,
    pub at: ShowTime,
    pub wave: u8,
    pub damage: u32,
    pub class: u8,
    pub figure: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_move: bool,
    /// It takes the name tag of its figure's group.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_named: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_off_air: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub behind_ms: u32,
}

/// What happens next, unless a blow comes first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    NextWave,
    FixHealth,
    Win,
    Lose,
    Pay(PlayerId),
    Leave,
}

impl Fighter {
    pub fn has_struck(self, wave: u8) -> bool {
        self.struck >> wave & 1 == 1
    }

    pub fn has_moved(self, wave: u8) -> bool {
        self.moved >> wave & 1 == 1
    }
}

impl Plan {
    pub fn end_of(&self, wave: u8) -> ShowTime {
        self.began.plus_ms(i64::from(self.warning_ms + u32::from(wave) * self.wave_ms))
    }

    /// The last wave's move stays up during the wait for late ones.
    pub fn move_of(&self, wave: u8) -> Option<Move> {
        Some(self.moves[usize::from(wave.min(WAVES).checked_sub(1)?)])
    }

    /// It waits for the late moves of the early waves, or a room with a long delay would find every monster weak.
    fn fixes_health(&self) -> ShowTime {
        self.end_of(EARLY_WAVES).plus_ms(self.late_ms.into())
    }
}

impl Siege {
    pub fn new(plan: Plan) -> Siege {
        Siege {
            plan,
            wave: 0,
            answered: Vec::new(),
            fighters: BTreeMap::new(),
            turnout: Default::default(),
            damage: 0,
            early_damage: 0,
            early_left: WHOLE,
            health: None,
            slayer: None,
            figures: Vec::new(),
            tags: Default::default(),
            allies: None,
            behind_ms: 0,
            end: None,
        }
    }

    /// The monster's bar, out of [`WHOLE`]. Once its health is fixed it is the true share, or less if the clock had
    /// already taken it lower.
    pub fn left(&self) -> u32 {
        let Some(Health { full, left_then }) = self.health else { return self.early_left };
        let left = full.saturating_sub(self.damage);
        (left * u64::from(self.early_left)).div_ceil(left_then).min((left * u64::from(WHOLE)).div_ceil(full)) as u32
    }

    /// When the warning, this wave or the wait for late moves ends, and how long it is in all.
    pub fn clock(&self) -> (ShowTime, u32) {
        let late_ms = self.plan.late_ms + self.behind_ms;
        match self.wave {
            0 => (self.plan.end_of(0), self.plan.warning_ms),
            1..=WAVES => (self.plan.end_of(self.wave), self.plan.wave_ms),
            _ => (self.plan.end_of(WAVES).plus_ms(late_ms.into()), late_ms),
        }
    }

    /// The wave that a line of chat strikes in.
    pub fn open_wave(&self) -> u8 {
        self.wave.min(WAVES)
    }

    pub fn next_step(&self) -> (ShowTime, Step) {
        let wave_ends = self.clock().0;
        match self.end {
            Some(End { unpaid: Some((at, from)), .. }) => (at, Step::Pay(from)),
            Some(End { leaves, .. }) => (leaves, Step::Leave),
            // A timer ends it, since nothing can be said in answer to a mere line of talk.
            None if self.slayer.is_some() => (self.plan.began, Step::Win),
            None if self.health.is_none() && self.plan.fixes_health() <= wave_ends => {
                (self.plan.fixes_health(), Step::FixHealth)
            }
            None => (wave_ends, if self.wave > WAVES { Step::Lose } else { Step::NextWave }),
        }
    }

    pub(super) fn take(&mut self, strike: &Strike) {
        let Strike { player, at, wave, damage, class, figure, is_move, is_named, is_off_air, behind_ms } = *strike;
        self.behind_ms = self.behind_ms.max(behind_ms);
        let fighter = self.fighters.entry(player).or_insert(Fighter { figure, ..Fighter::default() });
        if usize::from(figure) == self.figures.len() {
            self.figures.push(class);
        }
        if is_named {
            self.tags[usize::from(figure) % GROUPS] = Some(Tag { player, figure, since: at });
        }
        let Some((struck, moved)) = self.turnout.get_mut(usize::from(wave).wrapping_sub(1)) else { return };
        (*struck, *moved) = (*struck + u32::from(!fighter.has_struck(wave)), *moved + u32::from(is_move));
        fighter.struck |= 1 << wave;
        fighter.moved |= u8::from(is_move) << wave;

        self.damage += u64::from(damage);
        self.early_damage += if wave <= EARLY_WAVES { damage.into() } else { 0 };
        match self.health {
            Some(health) if self.damage >= health.full => {
                self.slayer.get_or_insert(if is_off_air { ANONYMOUS } else { player });
            }
            Some(_) => {}
            None => {
                let (from, to) = (self.plan.end_of(0), self.plan.fixes_health());
                let loss = (EARLY_LOSS * at.ms_since(from) / to.ms_since(from).max(1)).clamp(10, EARLY_LOSS);
                self.early_left = self.early_left.min(WHOLE - loss as u32);
            }
        }
    }
}
