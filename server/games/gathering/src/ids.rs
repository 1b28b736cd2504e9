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
            id if id.is_empty() => made_id(self.name()).into(),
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
    ids.extend(settings.items.iter().map(|it| Thing::new(ITEMS, it.id(), it.name()).in_field("item")));
    ids.extend(settings.traits.iter().map(|it| Thing::new(TRAITS, it.id(), it.name())));
    ids.extend(settings.conditions.iter().map(|it| Thing::new(CONDITIONS, it.id(), it.name())));
    for activity in &settings.activities {
        ids.push(Thing::new(ACTIVITIES, activity.id(), activity.name()).in_field("activity"));
        let place =
            |it: &Location| Thing::new(LOCATIONS, &[activity.id(), it.id()].join("/"), it.name()).in_field("location");
        ids.extend(activity.locations.iter().map(place));
    }
    ids
}

/// Gives everything a clean name and an id. Where that is not the id that the settings expected, references follow.
pub fn assign(settings: &mut GatheringSettings, world: &World) -> Result<(), SettingsError> {
    let (before, camp) = (world.settings.of::<Gathering>(), world.games.of::<Gathering>());
    let new_ids = |list| NewIds::new(world, list, [].into_iter());
    let for_items = new_ids(ITEMS).with_removed(camp.retired.iter().map(|item| (item.id(), item.name())));
    let deleted_activities = camp.retired_activities.iter().map(|(id, name)| (id.as_str(), name.as_str()));
    let for_activities = new_ids(ACTIVITIES).with_removed(deleted_activities);

    let items = identify(ITEMS, &mut settings.items, &before.items, for_items)?;
    let traits = identify(TRAITS, &mut settings.traits, &before.traits, new_ids(TRAITS))?;
    let conditions = identify(CONDITIONS, &mut settings.conditions, &before.conditions, new_ids(CONDITIONS))?;
    let activities = identify(ACTIVITIES, &mut settings.activities, &before.activities, for_activities)?;

    for tool in settings.items.iter_mut().filter_map(|item| item.tool.as_mut()) {
        activities.follow(&mut tool.activity);
    }
    for (index, activity) in settings.activities.iter_mut().enumerate() {
        let earlier = before.activity(&activity.id).map_or(&[][..], |earlier| &earlier.locations);
        let path = format!("{ACTIVITIES}[{index}].locations");
        identify(&path, &mut activity.locations, earlier, new_ids(LOCATIONS).within(&activity.id))?;
        for location in &mut activity.locations {
            location.loot.iter_mut().for_each(|entry| items.follow(&mut entry.item));
            location.traits.iter_mut().for_each(|id| traits.follow(id));
            location.conditions.iter_mut().for_each(|id| conditions.follow(id));
        }
    }
    Ok(())
}

/// Whether the room has, or ever had, an activity with this id.
pub fn is_known_activity(world: &World, id: &str) -> bool {
    world.settings.of::<Gathering>().activity(id).is_some()
        || world.games.of::<Gathering>().retired_activities.contains_key(id)
}

fn identify<T: Content>(
    path: &str,
    things: &mut [T],
    before: &[T],
    new_ids: NewIds,
) -> Result<Redirects, SettingsError> {
    let (mut names, mut labels) = (Vec::new(), Vec::new());
    for (index, thing) in things.iter_mut().enumerate() {
        *thing.name_mut() = clean(thing.name()).into();
        let refuse = |field, reason| Err(SettingsError::new(format!("{path}[{index}].{field}"), reason));
        let name = fold_word(thing.name());
        if name.is_empty() {
            return refuse("name", "cannot be blank".into());
        }
        if names.contains(&name) {
            return refuse("name", format!("two are called {}", thing.name()));
        }
        names.push(name);
        labels.push(thing.label());
    }
    let mut ids: Vec<String> = things.iter().map(|thing| clean(thing.id()).into()).collect();
    if let Some(index) = (0..ids.len()).find(|at| !ids[*at].is_empty() && ids[..*at].contains(&ids[*at])) {
        return Err(SettingsError::new(format!("{path}[{index}].id"), format!("two have the id \"{}\"", ids[index])));
    }
    let existing: Vec<_> = before.iter().map(|it| (it.id(), it.name())).collect();
    let entries = ids.iter_mut().zip(things.iter().map(Content::name)).collect();
    new_ids.assign_as(entries, &existing, |stated| stated.into(), made_id);
    things.iter_mut().zip(&ids).for_each(|(thing, id)| thing.id_mut().clone_from(id));
    // Of two with one label, the first has it.
    let redirects = labels.into_iter().zip(ids.clone()).rev().filter(|(label, _)| !ids.contains(label));
    Ok(Redirects(redirects.collect()))
}

fn made_id(name: &str) -> Text {
    let words = name.split_whitespace().map(fold_word).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").chars().take(LONGEST_MADE_ID).collect()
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
