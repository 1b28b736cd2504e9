//! The duels in progress, indexed so that no event or view has to look through them all.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rampart_duel_view::{Deed, Ending, Phase};
use rampart_shared::{PlayerId, ShowTime, Text};
use serde::{Deserialize, Serialize};

use super::DuelSettings;
use super::combat::{Condition, Fight, Move, apply_deed};
use super::kit::Kit;
use rampart_core::event::Origin;
use rampart_core::outcome::{Audience, Reply};

/// A featured duel that has waited this long gives way to one that is being played.
const IDLE_MS: i64 = 45_000;
const CARDS_SHOWN: usize = 2;

/// One duel, from its challenge to its victory screen. Side 0 is the challenger.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Bout {
    pub id: u64,
    pub phase: Phase,
    pub wait: Wait,
    pub players: [PlayerId; 2],
    /// Where it was issued, then where it was accepted.
    pub origins: Vec<Origin>,
    /// A fighter has one once they are ready.
    pub kits: [Option<Arc<Kit>>; 2],
    pub conditions: [Condition; 2],
    pub rounds_played: u32,
    /// Secret until the round is played.
    pub chosen: [Option<Move>; 2],
    pub played: Vec<Deed>,
    pub blow_landed: bool,
    #[serde(rename = "verdict")]
    pub result: Option<DuelResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct DuelResult {
    /// The winning side, unless it was a draw.
    pub winner: Option<usize>,
    pub ending: Ending,
    pub rewards: Vec<Reward>,
}

/// Something that a winner earned, or the reason that they did not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "DuelReward")]
pub enum Reward {
    NoBlowLanded,
    Experience(u32),
    ExperienceCapped,
    Points(u32),
    PointsCapped,
    Coins(u32),
    /// Like a kit, this holds names as they were, so that editing the settings cannot disturb the result on screen.
    Level {
        level: u32,
        class: Text,
        unlocked: Vec<Text>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Wait {
    pub since: ShowTime,
    pub ends: ShowTime,
}

impl Wait {
    pub fn of(seconds: u32, since: ShowTime) -> Wait {
        Wait { since, ends: since.plus_seconds(seconds) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Challenged { id: u64, players: [PlayerId; 2], origin: Origin, wait: Wait },
    Step(u64, Step),
    Closed(u64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Accepted(Origin, Wait),
    /// A side is ready with this kit, or is choosing again.
    Armed(usize, Option<Arc<Kit>>),
    Began(Wait),
    Chose(usize, Move),
    Played(Vec<Deed>, Wait),
    Decided(DuelResult, Wait),
}

impl Bout {
    pub fn is_on_air(&self) -> bool {
        self.origins.first().is_some_and(|origin| origin.on_air)
    }

    pub fn side_of(&self, player: PlayerId) -> usize {
        usize::from(self.players[1] == player)
    }

    /// The round being chosen for, or the last one of a decided duel.
    pub fn round(&self) -> u32 {
        self.rounds_played + u32::from(self.phase == Phase::Combat)
    }

    /// Whether the duel is waiting for this side.
    pub fn awaits(&self, side: usize) -> bool {
        match self.phase {
            Phase::Challenge => side == 1,
            Phase::Equipment => self.kits[side].is_none(),
            Phase::Combat => self.chosen[side].is_none(),
            Phase::Over => false,
        }
    }

    /// `None` until both are ready.
    pub(super) fn fight<'a>(&'a self, rules: &'a DuelSettings) -> Option<Fight<'a>> {
        Some(Fight { rules, kits: [self.kits[0].as_deref()?, self.kits[1].as_deref()?], conditions: self.conditions })
    }

    /// Addresses a reply to the one fighter who spoke at `origin`.
    pub(super) fn answer(&self, player: PlayerId, origin: &Origin, reply: impl Into<Reply>) -> Reply {
        let audience = Audience::speaker_at(origin);
        Reply { audience, has_widget: !self.is_on_air(), awaits: Some(player), ..reply.into() }
    }

    fn take(&mut self, step: &Step) {
        match step {
            Step::Accepted(origin, wait) => {
                self.origins.push(origin.clone());
                (self.phase, self.wait) = (Phase::Equipment, *wait);
            }
            Step::Armed(side, kit) => {
                self.conditions[*side] = kit.as_deref().map(Condition::fresh).unwrap_or_default();
                self.kits[*side].clone_from(kit);
            }
            Step::Began(wait) => (self.phase, self.wait) = (Phase::Combat, *wait),
            Step::Chose(side, chosen) => self.chosen[*side] = Some(*chosen),
            Step::Played(deeds, wait) => {
                deeds.iter().for_each(|deed| apply_deed(&mut self.conditions, deed));
                self.blow_landed |= deeds.iter().any(|deed| deed.damage > 0);
                self.rounds_played += 1;
                (self.played, self.chosen, self.wait) = (deeds.clone(), [None; 2], *wait);
            }
            Step::Decided(result, wait) => {
                (self.phase, self.result, self.wait) = (Phase::Over, Some(result.clone()), *wait);
            }
        }
    }

    /// Results come first on screen, and challenges last.
    fn screen_order(&self) -> (u8, u64) {
        let rank = match self.phase {
            Phase::Over => 0,
            Phase::Equipment | Phase::Combat => 1,
            Phase::Challenge => 2,
        };
        (rank, self.id)
    }

    /// Who can be in no other duel. A challenge does not hold its target.
    fn held(&self) -> &[PlayerId] {
        match self.phase {
            Phase::Challenge => &self.players[..1],
            Phase::Equipment | Phase::Combat => &self.players,
            Phase::Over => &[],
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(from = "Stored", into = "Stored")]
pub struct Arena {
    last_id: u64,
    featured: Option<u64>,
    bouts: BTreeMap<u64, Arc<Bout>>,
    by_player: BTreeMap<PlayerId, u64>,
    by_target: BTreeSet<(PlayerId, u64)>,
    by_deadline: BTreeSet<(ShowTime, u64)>,
    on_air: BTreeSet<(u8, u64)>,
}

#[derive(Default, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
struct Stored {
    last_id: u64,
    featured: Option<u64>,
    bouts: Vec<Arc<Bout>>,
}

impl From<Stored> for Arena {
    fn from(Stored { last_id, featured, bouts }: Stored) -> Arena {
        let mut arena = Arena { last_id, featured, ..Arena::default() };
        bouts.into_iter().for_each(|bout| arena.insert(bout));
        arena
    }
}

impl From<Arena> for Stored {
    fn from(Arena { last_id, featured, bouts, .. }: Arena) -> Stored {
        Stored { last_id, featured, bouts: bouts.into_values().collect() }
    }
}

impl Arena {
    pub(super) fn next_id(&self) -> u64 {
        self.last_id + 1
    }

    pub(super) fn get(&self, id: u64) -> Option<&Arc<Bout>> {
        self.bouts.get(&id)
    }

    /// Oldest first.
    pub(super) fn in_progress(&self) -> impl Iterator<Item = &Arc<Bout>> {
        self.bouts.values().filter(|bout| bout.phase != Phase::Over)
    }

    /// The duel that a player is in, or the challenge that they issued.
    pub(super) fn of(&self, player: PlayerId) -> Option<&Arc<Bout>> {
        self.get(*self.by_player.get(&player)?)
    }

    /// Newest first.
    pub(super) fn challenges_to(&self, player: PlayerId) -> impl Iterator<Item = &Arc<Bout>> {
        self.by_target.range((player, 0)..=(player, u64::MAX)).rev().map(|(_, id)| &self.bouts[id])
    }

    pub(super) fn next_deadline(&self) -> Option<(ShowTime, u64)> {
        self.by_deadline.first().copied()
    }

    pub(super) fn featured(&self) -> Option<&Arc<Bout>> {
        self.get(self.featured?)
    }

    pub(super) fn is_featured(&self, id: u64) -> bool {
        self.featured == Some(id)
    }

    /// The duels that have a small card under the featured one.
    pub(super) fn carded(&self) -> impl Iterator<Item = &Arc<Bout>> {
        self.on_air().filter(|bout| !self.is_featured(bout.id)).take(CARDS_SHOWN)
    }

    pub(super) fn on_air(&self) -> impl ExactSizeIterator<Item = &Arc<Bout>> {
        self.on_air.iter().map(|(_, id)| &self.bouts[id])
    }

    pub(super) fn apply(&mut self, fact: &Fact) {
        match fact {
            Fact::Challenged { id, players, origin, wait } => {
                self.last_id = *id;
                self.insert(Arc::new(Bout {
                    id: *id,
                    phase: Phase::Challenge,
                    wait: *wait,
                    players: *players,
                    origins: vec![origin.clone()],
                    kits: [None, None],
                    conditions: Default::default(),
                    rounds_played: 0,
                    chosen: [None; 2],
                    played: Vec::new(),
                    blow_landed: false,
                    result: None,
                }));
            }
            Fact::Step(id, step) => {
                let Some(mut bout) = self.remove(*id) else { return };
                Arc::make_mut(&mut bout).take(step);
                if bout.is_on_air() && self.featured().is_some_and(|featured| gives_way(featured, &bout)) {
                    self.featured = Some(*id);
                }
                self.insert(bout);
            }
            Fact::Closed(id) => drop(self.remove(*id)),
        }
        if self.featured().is_none() {
            // A result that is already showing on a card is not worth the whole stage.
            self.featured = self.on_air.range((1, 0)..).next().or(self.on_air.first()).map(|(_, id)| *id);
        }
    }

    fn insert(&mut self, bout: Arc<Bout>) {
        self.by_player.extend(bout.held().iter().map(|player| (*player, bout.id)));
        self.by_target.extend((bout.phase == Phase::Challenge).then_some((bout.players[1], bout.id)));
        self.by_deadline.insert((bout.wait.ends, bout.id));
        self.on_air.extend(bout.is_on_air().then(|| bout.screen_order()));
        self.bouts.insert(bout.id, bout);
    }

    fn remove(&mut self, id: u64) -> Option<Arc<Bout>> {
        let bout = self.bouts.remove(&id)?;
        for player in bout.held() {
            self.by_player.remove(player);
        }
        self.by_target.remove(&(bout.players[1], id));
        self.by_deadline.remove(&(bout.wait.ends, id));
        self.on_air.remove(&bout.screen_order());
        Some(bout)
    }
}

fn gives_way(featured: &Bout, rival: &Bout) -> bool {
    match featured.phase {
        Phase::Challenge => true,
        Phase::Equipment | Phase::Combat => rival.wait.since.ms_since(featured.wait.since) > IDLE_MS,
        Phase::Over => false,
    }
}
