//! Packs: activities with their items, traits and conditions, as a JSON file.

use std::sync::LazyLock;

use rampart_core::settings::SettingsError;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Activity, Condition, GatheringSettings, Item, Trait};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Pack {
    pub activities: Vec<Activity>,
    pub items: Vec<Item>,
    pub traits: Vec<Trait>,
    pub conditions: Vec<Condition>,
}

/// The starter pack.
pub fn classic_fantasy() -> &'static Pack {
    static PACK: LazyLock<Pack> = LazyLock::new(|| {
        Pack::read(include_str!("../../../../../assets/packs/classic-fantasy.json")).expect("the starter pack is valid")
    });
    &PACK
}

impl Pack {
    pub fn read(json: &str) -> Result<Pack, SettingsError> {
        let unreadable = |path: String, error: &serde_json::Error| {
            if error.is_data() && path != "." {
                SettingsError::new(path, error.to_string())
            } else {
                SettingsError::new("pack", format!("this is not a pack's JSON file ({error})"))
            }
        };
        let mut reader = serde_json::Deserializer::from_str(json);
        let pack: Pack = serde_path_to_error::deserialize(&mut reader)
            .map_err(|error| unreadable(error.path().to_string(), error.inner()))?;
        reader.end().map_err(|error| unreadable(".".into(), &error))?;
        if pack == Pack::default() {
            return Err(SettingsError::new("pack", "it has no activities, items, traits or conditions"));
        }
        Ok(pack)
    }

    /// Another room would refuse a tool for an activity that it never had, so those are left out.
    pub fn of(settings: &GatheringSettings) -> Pack {
        let GatheringSettings { activities, mut items, traits, conditions, .. } = settings.clone();
        let loot = activities.iter().flat_map(|activity| &activity.locations).flat_map(|location| &location.loot);
        items.retain(|item| !settings.is_idle_tool(item) || loot.clone().any(|entry| entry.item == item.id));
        Pack { activities, items, traits, conditions }
    }
}
