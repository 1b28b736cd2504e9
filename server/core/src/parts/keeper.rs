//! What the stored data needs to know of a game, which is nothing of its rules.

use std::any::TypeId;
use std::sync::LazyLock;

use schemars::{Schema, SchemaGenerator};

use super::{AnyData, Data, Slot};
use crate::calendar::{Mend, Now};

/// A game's stored types. Every [`crate::games::Game`] has them.
pub trait Types: 'static {
    type State: Data;
    type Fact: Data;
    type Progress: Data;
    type Change: Data;
    type Settings: Data;
    type Happening: Data;
}

/// A game's stored values with their types hidden. Each method is the [`crate::games::Game`] item of the same name.
pub trait Keeper: Sync {
    fn id(&self) -> TypeId;
    fn name(&self) -> &'static str;
    fn title(&self) -> &'static str;
    fn widgets(&self) -> &'static [(&'static str, &'static str)];
    fn sounds(&self) -> &'static [(&'static str, &'static str)];
    fn read(&self, slot: Slot, input: &mut dyn erased_serde::Deserializer) -> erased_serde::Result<Box<dyn AnyData>>;
    fn schema(&self, slot: Slot, generator: &mut SchemaGenerator) -> Schema;
    fn default(&self, slot: Slot) -> Box<dyn AnyData>;
    fn apply(&self, state: &mut dyn AnyData, fact: &dyn AnyData);
    fn apply_change(&self, progress: &mut dyn AnyData, change: &dyn AnyData);
    fn combine(&self, progress: &mut dyn AnyData, other: &dyn AnyData, periods: Periods, now: Now);
    fn separate(&self, progress: &mut dyn AnyData, brought: &dyn AnyData, now: Now) -> Box<dyn AnyData>;
    fn mend(&self, progress: &mut dyn AnyData, mend: &Mend);
    fn reset_scores(&self, progress: &mut dyn AnyData, scored: Option<&str>);
    fn scored_names(&self) -> Vec<&'static str>;
}

/// Which of the source's scores a merge keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Periods {
    AllTimeOnly,
    Every,
}

/// Given by [`crate::list_games`].
#[doc(hidden)]
pub struct Keepers(pub &'static [&'static dyn Keeper]);

inventory::collect!(Keepers);

static KEEPERS: LazyLock<Vec<(TypeId, &'static dyn Keeper)>> = LazyLock::new(|| {
    let keepers = inventory::iter::<Keepers>.into_iter().flat_map(|list| list.0);
    keepers.map(|keeper| (keeper.id(), *keeper)).collect()
});

/// In the order of the list of games.
pub fn all() -> impl Iterator<Item = &'static dyn Keeper> + Clone {
    KEEPERS.iter().map(|(_, keeper)| *keeper)
}

pub(super) fn at(place: usize) -> &'static dyn Keeper {
    KEEPERS[place].1
}

pub(super) fn place_of<G: Types>() -> usize {
    KEEPERS.iter().position(|(id, _)| *id == TypeId::of::<G>()).expect("the game is in `list_games!`")
}

pub(super) fn place_named(name: &str) -> Option<usize> {
    all().position(|keeper| keeper.name() == name)
}
