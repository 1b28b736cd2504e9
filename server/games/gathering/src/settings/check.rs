//! Refusing content that could not be played.

use rampart_gathering_view::SIDE;

use super::reserved::is_reserved;
use super::{Activity, GatheringSettings, Item, Location, LootEntry, Minigame, same_emoji};
use rampart_core::settings::SettingsError;
use rampart_core::text::clean;

type Checked = Result<(), SettingsError>;

fn require(holds: bool, path: impl FnOnce() -> String, reason: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(SettingsError::new(path(), reason())) }
}

impl GatheringSettings {
    /// A tool may be for an activity that `was_known`, so that it outlasts its removal.
    pub(crate) fn check(&mut self, was_known: impl Fn(&str) -> bool) -> Checked {
        self.tidy();
        for (index, item) in self.items.iter().enumerate() {
            self.check_item(item, &format!("gathering.items[{index}]"), &was_known)?;
        }
        for (index, activity) in self.activities.iter().enumerate() {
            self.check_activity(activity, &format!("gathering.activities[{index}]"))?;
        }
        Ok(())
    }

    fn tidy(&mut self) {
        for item in &mut self.items {
            item.emoji = clean(&item.emoji).into();
        }
        for activity in &mut self.activities {
            activity.emoji = clean(&activity.emoji).into();
            activity.skill_name = clean(&activity.skill_name).into();
            activity.wording.tidy();
        }
    }

    fn check_item(&self, item: &Item, path: &str, was_known: impl Fn(&str) -> bool) -> Checked {
        let Item { name, price, shop_price, .. } = item;
        require(
            !is_reserved(name),
            || format!("{path}.name"),
            || format!("\"{name}\" has its own meaning in trading"),
        )?;
        require(
            *shop_price == 0 || shop_price >= price,
            || format!("{path}.shop_price"),
            || format!("{name} sells for {price}, so buying it for {shop_price} would make endless coins"),
        )?;
        let Some(tool) = &item.tool else { return Ok(()) };
        require(
            self.activity(&tool.activity).is_some() || was_known(&tool.activity),
            || format!("{path}.tool.activity"),
            || format!("{name} is a tool for \"{}\", and no activity has that id", tool.activity),
        )
    }

    fn check_activity(&self, activity: &Activity, path: &str) -> Checked {
        require(
            activity.locations.iter().any(|location| location.skill == 1),
            || format!("{path}.locations"),
            || format!("{} needs a location at skill 1, or nobody can start", activity.name),
        )?;
        for (index, location) in activity.locations.iter().enumerate() {
            self.check_location(activity, location, &format!("{path}.locations[{index}]"))?;
        }
        Ok(())
    }

    fn check_location(&self, activity: &Activity, location: &Location, path: &str) -> Checked {
        let name = &location.name;
        require(!location.loot.is_empty(), || format!("{path}.loot"), || format!("{name} has an empty loot table"))?;
        require(
            location.loot.iter().any(|entry| entry.weight > 0.0),
            || format!("{path}.loot"),
            || format!("every weight in the loot of {name} is 0"),
        )?;
        for (index, entry) in location.loot.iter().enumerate() {
            self.check_loot(activity, name, entry, &format!("{path}.loot[{index}]"))?;
        }
        require(
            (location.grid.finds + location.grid.hazards) as usize <= SIDE * SIDE,
            || format!("{path}.grid"),
            || format!("the finds and hazards of {name} do not fit on 16 tiles"),
        )?;
        let opens = |item: &Item| item.tool_for(&activity.id).is_some_and(|tool| tool.tier >= location.tool_tier);
        require(
            location.tool_tier == 0 || self.items.iter().any(opens),
            || format!("{path}.tool_tier"),
            || {
                format!(
                    "no item is a {} tool of tier {}, so {name} could never open",
                    activity.name, location.tool_tier
                )
            },
        )?;
        check_references(location, path, "trait", &location.traits, |id| self.traits.iter().any(|it| it.id == id))?;
        check_references(location, path, "condition", &location.conditions, |id| {
            self.conditions.iter().any(|it| it.id == id)
        })
    }

    fn check_loot(&self, activity: &Activity, location: &str, entry: &LootEntry, path: &str) -> Checked {
        let at_item = || format!("{path}.item");
        let Some(Item { name, emoji, .. }) = self.item(&entry.item) else {
            let reason = format!("the loot of {location} lists \"{}\", and no item has that id", entry.item);
            return Err(SettingsError::new(at_item(), reason));
        };
        require(
            entry.min <= entry.max,
            || format!("{path}.min"),
            || format!("is above the most amount ({})", entry.max),
        )?;
        if activity.minigame != Minigame::FindIt {
            return Ok(());
        }
        require(!emoji.is_empty(), at_item, || format!("{name} needs an emoji, as players look for it in {location}"))?;
        require(!activity.wording.look_alikes().iter().any(|other| same_emoji(other, emoji)), at_item, || {
            format!("{emoji} is both the emoji of {name} in {location} and a look-alike of {}", activity.name)
        })
    }
}

fn check_references(
    location: &Location,
    path: &str,
    kind: &str,
    ids: &[String],
    exists: impl Fn(&str) -> bool,
) -> Checked {
    ids.iter().enumerate().try_for_each(|(index, id)| {
        let path = || format!("{path}.{kind}s[{index}]");
        require(exists(id), path, || format!("{} lists \"{id}\", and no {kind} has that id", location.name))?;
        require(!ids[..index].contains(id), path, || format!("{} lists \"{id}\" twice", location.name))
    })
}
