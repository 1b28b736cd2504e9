//! Ids for what streamers make, such as classes and items. An id outlasts any rename, and once its thing has been
//! removed it is never given to another, so nothing that a player holds turns into something else. A thing that
//! comes back under its last name is the same thing, so a removal by mistake costs players nothing.

pub use crate::stored::retired::Retired;
use std::collections::{BTreeMap, BTreeSet};

use compact_str::format_compact;
use rampart_shared::Text;

use crate::fact::Fact;
pub use crate::games::game::Thing;
use crate::games::list;
use crate::settings::Settings;
use crate::text::fold_word;
use crate::{Turn, World};

/// The name of everything in the settings, by its list and id.
fn names(settings: &Settings) -> BTreeMap<(&'static str, Text), Text> {
    list::all().flat_map(|game| game.content(settings)).map(|it| ((it.list, it.id), it.name)).collect()
}

/// Notes what was in `before` and is no longer in the settings.
pub(crate) fn retire_removed(turn: &mut Turn, before: &Settings) {
    let (kept, mut removed) = (names(&turn.world.settings), Retired::default());
    for ((list, id), name) in names(before).into_iter().filter(|(key, _)| !kept.contains_key(key)) {
        removed.0.entry(list.into()).or_default().insert(id, name);
    }
    if !removed.0.is_empty() {
        turn.record(Fact::Retired(removed));
    }
}

/// Gives ids to the new things in one list.
pub struct NewIds {
    taken: BTreeSet<Text>,
    removed: BTreeMap<Text, Text>,
}

impl NewIds {
    /// `stated` are the ids that the list's new contents come with.
    pub fn new<'a>(world: &World, list: &str, stated: impl Iterator<Item = &'a str>) -> NewIds {
        let in_use = names(&world.settings).into_keys().filter(|(its_list, _)| *its_list == list);
        let mut taken: BTreeSet<Text> = in_use.map(|(_, id)| id).collect();
        let mut removed = world.retired.0.get(list).cloned().unwrap_or_default();
        removed.retain(|id, _| !taken.contains(id));
        taken.extend(removed.keys().cloned().chain(stated.map(Text::from)));
        NewIds { taken, removed }
    }

    /// Adds the id and the last name of removed things that a game has its own record of.
    pub fn with_removed<'a>(mut self, removed: impl Iterator<Item = (&'a str, &'a str)>) -> NewIds {
        for (id, name) in removed {
            self.taken.insert(id.into());
            self.removed.insert(id.into(), name.into());
        }
        self
    }

    /// Narrows a list whose ids are like `mining/old-quarry` to those of one owner, and drops the `mining/`.
    pub fn within(self, owner: &str) -> NewIds {
        let own = |id: &Text| Some(Text::from(id.strip_prefix(owner)?.strip_prefix('/')?));
        NewIds {
            taken: self.taken.iter().filter_map(own).collect(),
            removed: self.removed.into_iter().filter_map(|(id, name)| Some((own(&id)?, name))).collect(),
        }
    }

    /// The id and the last name of each thing that has been removed and has not come back.
    pub fn removed(&self) -> impl Iterator<Item = (&str, &str)> {
        self.removed.iter().map(|(id, name)| (id.as_str(), name.as_str()))
    }

    /// The id of the removed thing of this name, which is given back only once.
    pub fn take_back(&mut self, name: &str) -> Option<Text> {
        let id = Text::from(self.removed().find(|(_, last_name)| fold_word(last_name) == fold_word(name))?.0);
        self.removed.remove(&id);
        Some(id)
    }

    /// `wanted` if nothing in this list has ever had it, and else with the first number that makes it new: `coal-2`.
    pub fn take(&mut self, wanted: &str) -> Text {
        let numbered = (2..).map(|number| format_compact!("{wanted}-{number}"));
        let mut candidates = [wanted.into()].into_iter().chain(numbered);
        candidates.find(|id| self.taken.insert(id.clone())).unwrap_or_default()
    }

    /// Settles the ids of a whole list, whose `entries` and `existing` contents are pairs of id and name.
    ///
    /// An entry keeps an id that it states, unless that was retired or reserved. Any other takes the id of the existing
    /// entry of its name, if no entry states it, or else that of the removed one, and otherwise a new one. `spell` makes
    /// a name or a wish into an id.
    pub fn assign(self, entries: Vec<(&mut String, &str)>, existing: &[(&str, &str)], spell: fn(&str) -> Text) {
        self.assign_as(entries, existing, spell, spell);
    }

    /// Like [`NewIds::assign`], where a wish is tidied in one way and a name is spelt in another.
    pub fn assign_as(
        mut self,
        mut entries: Vec<(&mut String, &str)>,
        existing: &[(&str, &str)],
        tidy: fn(&str) -> Text,
        spell: fn(&str) -> Text,
    ) {
        let exists = |id: &str| existing.iter().any(|(known, _)| *known == id);
        for (id, _) in entries.iter_mut().filter(|(id, _)| !exists(id)) {
            let wanted = tidy(id);
            **id = if exists(&wanted) || self.taken.insert(wanted.clone()) { wanted.into() } else { String::new() };
        }
        for place in 0..entries.len() {
            if entries[place].0.is_empty() {
                let name = entries[place].1;
                let namesake = existing.iter().find(|(_, known)| fold_word(known) == fold_word(name));
                let unclaimed = namesake.map(|(id, _)| *id).filter(|id| entries.iter().all(|(other, _)| other != id));
                let known = unclaimed.map(Text::from).or_else(|| self.take_back(name));
                *entries[place].0 = known.unwrap_or_else(|| self.take(&spell(name))).into();
            }
        }
    }
}
