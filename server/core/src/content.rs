//! Ids for what streamers make, such as classes and items. An id outlasts any rename, and once its thing has been
//! removed it is never given to another, so nothing that a player holds turns into something else.

pub use crate::stored::retired::Retired;
use std::collections::BTreeSet;

use compact_str::format_compact;
use rampart_shared::Text;

use crate::fact::Fact;
use crate::games::list;
use crate::settings::Settings;
use crate::text::fold_word;
use crate::{Turn, World};

fn ids(settings: &Settings) -> BTreeSet<(&'static str, Text)> {
    list::all().flat_map(|game| game.content_ids(settings)).collect()
}

/// Notes the ids that were in `before` and are no longer in the settings.
pub(crate) fn retire_removed(turn: &mut Turn, before: &Settings) {
    let mut removed = Retired::default();
    for (list, id) in ids(before).difference(&ids(&turn.world.settings)) {
        removed.0.entry((*list).into()).or_default().insert(id.clone());
    }
    if !removed.0.is_empty() {
        turn.record(Fact::Retired(removed));
    }
}

/// Gives ids to the new things in one list.
pub struct NewIds(BTreeSet<Text>);

impl NewIds {
    /// `stated` are the ids that the list's new contents come with.
    pub fn new<'a>(world: &World, list: &str, stated: impl Iterator<Item = &'a str>) -> NewIds {
        let in_use = ids(&world.settings).into_iter().filter(|(its_list, _)| *its_list == list).map(|(_, id)| id);
        let retired = world.retired.0.get(list).into_iter().flatten().cloned();
        NewIds(in_use.chain(retired).chain(stated.map(Text::from)).collect())
    }

    /// `wanted` if nothing in this list has ever had it, and else with the first number that makes it new: `coal-2`.
    pub fn take(&mut self, wanted: &str) -> Text {
        let numbered = (2..).map(|number| format_compact!("{wanted}-{number}"));
        let mut candidates = [wanted.into()].into_iter().chain(numbered);
        candidates.find(|id| self.0.insert(id.clone())).unwrap_or_default()
    }

    /// Settles the ids of a whole list, whose `entries` and `existing` contents are pairs of id and name.
    ///
    /// An entry keeps an id that it states, unless that was retired or reserved. Any other takes the id of the existing
    /// entry of its name, if no entry states it, and otherwise a new one. `spell` makes a name or a wish into an id.
    pub fn assign(mut self, mut entries: Vec<(&mut String, &str)>, existing: &[(&str, &str)], spell: fn(&str) -> Text) {
        let exists = |id: &str| existing.iter().any(|(known, _)| *known == id);
        for (id, _) in entries.iter_mut().filter(|(id, _)| !exists(id)) {
            let wanted = spell(id);
            **id = if exists(&wanted) || self.0.insert(wanted.clone()) { wanted.into() } else { String::new() };
        }
        for place in 0..entries.len() {
            if entries[place].0.is_empty() {
                let name = entries[place].1;
                let namesake = existing.iter().find(|(_, known)| fold_word(known) == fold_word(name));
                let unclaimed = namesake.map(|(id, _)| *id).filter(|id| entries.iter().all(|(other, _)| other != id));
                *entries[place].0 = unclaimed.map_or_else(|| self.take(&spell(name)).into(), String::from);
            }
        }
    }
}
