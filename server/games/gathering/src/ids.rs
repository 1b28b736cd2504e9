//! Giving ids to the streamer's content, so that nothing that a player holds ever turns into something else.

use std::collections::BTreeMap;

use rampart_core::World;
use rampart_core::content::{NewIds, Thing};
use rampart_core::settings::SettingsError;
use rampart_core::text::{clean, fold_word};
use rampart_shared::Text;

use crate::Gathering;
use crate::settings::{Activity, Condition, GatheringSettings, Item, Location, Trait};

const ITEMS: &str = "gathering.items";
const TRAITS: &str = "gathering.traits";
const CONDITIONS: &str = "gathering.conditions";
const ACTIVITIES: &str = "gathering.activities";
/// A location's id is its own only within its activity, so this list holds both: `mining/old-quarry`.
const LOCATIONS: &str = "gathering.locations";
/// This leaves room for a number at the end.
const LONGEST_MADE_ID: usize = 36;

/// An entry of a list that the streamer edits.
pub trait Content {
    fn id(&self) -> &str;
    fn name(&self) -> &str;
    fn id_mut(&mut self) -> &mut String;
    fn name_mut(&mut self) -> &mut String;

    /// What the settings or the pack that it came in call it: its id, or else one made from its name.
    fn label(&self) -> String {
        match clean(self.id()) {
            id if id.is_empty() => {
                let words = self.name().split_whitespace().map(fold_word).filter(|word| !word.is_empty());
                words.collect::<Vec<_>>().join("-").chars().take(LONGEST_MADE_ID).collect()
            }
            id => id.into(),
        }
    }
}

macro_rules! content {
    ($($kind:ty),*) => {$(
        impl Content for $kind {
            fn id(&self) -> &str {
                &self.id
            }

            fn name(&self) -> &str {
                &self.name
            }

            fn id_mut(&mut self) -> &mut String {
                &mut self.id
            }

            fn name_mut(&mut self) -> &mut String {
                &mut self.name
            }
        }
    )*};
}

content!(Item, Trait, Condition, Activity, Location);

pub fn all(settings: &GatheringSettings) -> Vec<Thing> {
    let mut ids = Vec::new();
    ids.extend(settings.items.iter().map(|it| Thing::new(ITEMS, it.id(), it.name())));
    ids.extend(settings.traits.iter().map(|it| Thing::new(TRAITS, it.id(), it.name())));
    ids.extend(settings.conditions.iter().map(|it| Thing::new(CONDITIONS, it.id(), it.name())));
    for activity in &settings.activities {
        ids.push(Thing::new(ACTIVITIES, activity.id(), activity.name()));
        let place = |it: &Location| Thing::new(LOCATIONS, &[activity.id(), it.id()].join("/"), it.name());
        ids.extend(activity.locations.iter().map(place));
    }
    ids
}

/// Gives everything a clean name and an id. Where that is not the id that the settings expected, references follow.
pub fn assign(settings: &mut GatheringSettings, world: &World) -> Result<(), SettingsError> {
    let (before, camp) = (world.settings.of::<Gathering>(), world.games.of::<Gathering>());
    let deleted_items = camp.retired.iter().map(|item| (item.id(), item.name()));
    let deleted_activities = camp.retired_activities.iter().map(|(id, name)| (id.as_str(), name.as_str()));

    let items = Known::new(world, ITEMS, &before.items, deleted_items).identify(ITEMS, &mut settings.items)?;
    let traits = Known::new(world, TRAITS, &before.traits, []).identify(TRAITS, &mut settings.traits)?;
    let conditions =
        Known::new(world, CONDITIONS, &before.conditions, []).identify(CONDITIONS, &mut settings.conditions)?;
    let activities = Known::new(world, ACTIVITIES, &before.activities, deleted_activities)
        .identify(ACTIVITIES, &mut settings.activities)?;

    for tool in settings.items.iter_mut().filter_map(|item| item.tool.as_mut()) {
        activities.follow(&mut tool.activity);
    }
    for (index, activity) in settings.activities.iter_mut().enumerate() {
        let earlier = before.activity(&activity.id).map_or(&[][..], |earlier| &earlier.locations);
        let known = Known { prefix: format!("{}/", activity.id), ..Known::new(world, LOCATIONS, earlier, []) };
        known.identify(&format!("{ACTIVITIES}[{index}].locations"), &mut activity.locations)?;
        for location in &mut activity.locations {
            location.loot.iter_mut().for_each(|entry| items.follow(&mut entry.item));
            location.traits.iter_mut().for_each(|id| traits.follow(id));
            location.conditions.iter_mut().for_each(|id| conditions.follow(id));
        }
    }
    Ok(())
}

/// What one list has held so far.
struct Known<'a> {
    /// The id and the folded name of each thing that is in the list.
    current: Vec<(&'a str, Text)>,
    /// The same for each deleted thing that players may still hold.
    deleted: Vec<(&'a str, Text)>,
    new_ids: NewIds,
    /// What comes before each id in the core's list.
    prefix: String,
}

impl<'a> Known<'a> {
    fn new(
        world: &World,
        list: &str,
        current: &'a [impl Content],
        deleted: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Known<'a> {
        let current = current.iter().map(|it| (it.id(), fold_word(it.name()))).collect();
        let deleted: Vec<_> = deleted.into_iter().map(|(id, name)| (id, fold_word(name))).collect();
        let new_ids = NewIds::new(world, list, deleted.iter().map(|(id, _)| *id));
        Known { current, deleted, new_ids, prefix: String::new() }
    }

    fn identify(mut self, path: &str, things: &mut [impl Content]) -> Result<Redirects, SettingsError> {
        let stated: Vec<String> = things.iter().map(|thing| clean(thing.id()).into()).collect();
        let (mut ids, mut names, mut redirects) = (Vec::new(), Vec::new(), BTreeMap::new());
        for (index, thing) in things.iter_mut().enumerate() {
            let refuse = |field, reason| Err(SettingsError::new(format!("{path}[{index}].{field}"), reason));
            *thing.name_mut() = clean(thing.name()).into();
            let (name, label) = (fold_word(thing.name()), thing.label());
            if name.is_empty() {
                return refuse("name", "cannot be blank".into());
            }
            if names.contains(&name) {
                return refuse("name", format!("two are called {}", thing.name()));
            }
            let id = if stated[index].is_empty() || self.was_something_else(&label, &name) {
                self.namesake(&name, &stated).unwrap_or_else(|| self.new_id(&label, &ids))
            } else {
                label.clone()
            };
            if ids.contains(&id) {
                return refuse("id", format!("two have the id \"{id}\""));
            }
            thing.id_mut().clone_from(&id);
            redirects.entry(label).or_insert_with(|| id.clone());
            names.push(name);
            ids.push(id);
        }
        redirects.retain(|label, _| !ids.contains(label));
        Ok(Redirects(redirects))
    }

    /// The id and the folded name of all that has been deleted, whether or not players can hold it.
    fn removed(&self) -> impl Iterator<Item = (&str, Text)> {
        let retired = self.new_ids.removed();
        let retired = retired.filter_map(|(id, name)| Some((id.strip_prefix(&self.prefix)?, fold_word(name))));
        self.deleted.iter().cloned().chain(retired)
    }

    /// Packs and the panel make ids from names, and cannot know that a deleted thing has had one.
    fn was_something_else(&self, id: &str, name: &str) -> bool {
        self.removed().any(|(its_id, its_name)| its_id == id && its_name != name)
    }

    /// A deleted thing that comes back under the name that players know it by is the same thing.
    fn namesake(&self, name: &str, stated: &[String]) -> Option<String> {
        let mut known = self.current.iter().cloned().chain(self.removed());
        let (id, _) = known.find(|(id, its_name)| its_name == name && !stated.iter().any(|other| other == id))?;
        Some(id.to_string())
    }

    fn new_id(&mut self, label: &str, taken: &[String]) -> String {
        let wanted: String = self.prefix.chars().chain(label.chars().take(LONGEST_MADE_ID)).collect();
        loop {
            let id = self.new_ids.take(&wanted)[self.prefix.len()..].to_string();
            if !taken.contains(&id) {
                return id;
            }
        }
    }
}

/// The id that each thing was given, by its [`Content::label`], where nothing has that label as its id.
struct Redirects(BTreeMap<String, String>);

impl Redirects {
    fn follow(&self, reference: &mut String) {
        if let Some(id) = self.0.get(reference) {
            reference.clone_from(id);
        }
    }
}
