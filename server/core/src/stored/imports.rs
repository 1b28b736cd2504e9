//! The points from other bots that wait for their players.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use compact_str::format_compact;
use rampart_shared::PlayerId;
use rampart_shared::panel::data::ImportTo;
use serde::{Deserialize, Serialize};

use crate::text::fold_name;
use crate::{Key, State};

/// Stands for a name or an id on a platform, so that the names in a file are not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Tag(pub(crate) u64);

impl Tag {
    pub(crate) fn of_name(source: &str, name: &str) -> Tag {
        Tag(Key::new(source, &format_compact!("@{}", fold_name(name))).0 as u64)
    }

    pub(crate) fn of_id(source: &str, id: &str) -> Tag {
        Tag(Key::new(source, &format_compact!("#{id}")).0 as u64)
    }
}

/// All that a file changes, or a part of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Plan {
    /// The same for the same balances, in any order and layout.
    pub(crate) fingerprint: u64,
    /// A zero lets go of what was held.
    pub(crate) held: Vec<(Tag, u32)>,
    pub(crate) owed: Vec<(PlayerId, Tag, u32)>,
    /// How many parts of the same file are staged before this one.
    #[serde(default)]
    pub(crate) follows: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ImportFact {
    /// A part of a long file, which counts for nothing until the last part is taken.
    Staged(Plan),
    /// The last part never came.
    Abandoned,
    Taken(Plan),
    /// The first of the parts that are queued takes effect.
    Unpacked,
    /// This many of those owed have been dealt with.
    Settled(usize),
    Claimed(Tag),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Imports {
    /// The fingerprint of the latest file. Release 0.1.0 kept those of all.
    pub(crate) files: BTreeSet<u64>,
    pub(crate) held: BTreeMap<Tag, u32>,
    pub(crate) owed: VecDeque<(PlayerId, Tag, u32)>,
    pub(crate) staged: Vec<Plan>,
    /// The parts that have been taken, and are yet to be added to `held` and `owed`.
    pub(crate) queued: VecDeque<Plan>,
}

impl Imports {
    pub(crate) fn of(state: &State, to: ImportTo) -> &Imports {
        match to {
            ImportTo::Points => &state.world.corrections.imports,
            ImportTo::Coins => &state.world.corrections.coin_imports,
        }
    }

    pub(crate) fn apply(&mut self, fact: &ImportFact) {
        match fact {
            ImportFact::Staged(part) => self.stage(part),
            ImportFact::Abandoned => self.staged.clear(),
            ImportFact::Taken(last) => {
                self.files = [last.fingerprint].into();
                self.stage(last);
                self.queued.extend(self.staged.drain(..));
                self.unpack();
            }
            ImportFact::Unpacked => self.unpack(),
            ImportFact::Settled(count) => drop(self.owed.drain(..self.owed.len().min(*count))),
            ImportFact::Claimed(tag) => drop(self.held.remove(tag)),
        }
    }

    fn stage(&mut self, part: &Plan) {
        // Any beyond these are left from a file that was cut short.
        self.staged.truncate(part.follows);
        self.staged.push(part.clone());
    }

    fn unpack(&mut self) {
        let Some(part) = self.queued.pop_front() else { return };
        self.owed.extend(part.owed);
        for (tag, points) in part.held {
            _ = if points == 0 { self.held.remove(&tag) } else { self.held.insert(tag, points) };
        }
    }
}
