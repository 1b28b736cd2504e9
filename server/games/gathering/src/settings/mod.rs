//! What the streamer designs. Things refer to each other by id, so a rename changes nothing else.

mod activity;
mod check;
mod item;
mod modifier;
pub mod pack;
pub mod reserved;
mod tuning;
mod wording;

pub use activity::{Activity, Location, LootEntry, MOST_SKILL, Minigame};
use garde::Validate;
pub use item::{Drawing, Item};
pub use modifier::{Condition, Effects, Rule, Trait};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
pub use tuning::Tuning;
pub use wording::{Wording, same_emoji};

use pack::classic_fantasy;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct GatheringSettings {
    /// # On
    #[default = true]
    pub enabled: bool,
    /// # Activities
    /// Each is a minigame with its own skill, energy and locations.
    #[default(classic_fantasy().activities.clone())]
    #[garde(length(max = 12), dive)]
    #[schemars(extend("x-role" = "manager"))]
    pub activities: Vec<Activity>,
    /// # Items
    /// Loot, tools and shop goods. Players keep an item that you delete, and can still use, sell and trade it.
    #[default(classic_fantasy().items.clone())]
    #[garde(length(max = 300), dive)]
    #[schemars(extend("x-role" = "manager"))]
    pub items: Vec<Item>,
    /// # Traits
    /// A trait is part of a location for good.
    #[default(classic_fantasy().traits.clone())]
    #[garde(length(max = 100), dive)]
    #[schemars(extend("x-role" = "manager"))]
    pub traits: Vec<Trait>,
    /// # Conditions
    /// A condition comes and goes at a location, and is the same for everyone.
    #[default(classic_fantasy().conditions.clone())]
    #[garde(length(max = 100), dive)]
    #[schemars(extend("x-role" = "manager"))]
    pub conditions: Vec<Condition>,
    /// # Points for a find
    #[default = 2]
    #[garde(range(max = 1_000_000))]
    #[schemars(extend("x-role" = "manager"))]
    pub find_points: u32,
    /// # Most points in a day
    #[default = 100]
    #[garde(range(max = 1_000_000))]
    #[schemars(extend("x-role" = "manager"))]
    pub daily_points: u32,
    /// # Cards on the overlay
    /// How many runs can be played by chat at once. Further ones wait in a queue. The compact layout has room for two.
    #[default = 3]
    #[garde(range(min = 1, max = 6))]
    pub cards: usize,
    /// # Places in the queue
    #[default = 30]
    #[garde(range(max = 200))]
    pub queue_places: usize,
    /// # Idle seconds
    /// A run left alone for this long ends and keeps its finds.
    #[default = 300]
    #[garde(range(min = 10, max = 840))]
    pub idle_seconds: u32,
    /// # Idle seconds while others wait
    #[default = 30]
    #[garde(range(min = 5, max = 840))]
    pub busy_idle_seconds: u32,
    /// # Seconds to accept a trade
    #[default = 120]
    #[garde(range(min = 15, max = 840))]
    pub trade_seconds: u32,
    /// # Advanced
    #[garde(dive)]
    #[schemars(extend("x-advanced" = true))]
    pub tuning: Tuning,
}

/// One location, with the activity and the settings that it belongs to.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub settings: &'a GatheringSettings,
    pub activity: &'a Activity,
    pub location: &'a Location,
}

impl GatheringSettings {
    pub fn activity(&self, id: &str) -> Option<&Activity> {
        self.activities.iter().find(|activity| activity.id == id)
    }

    pub fn item(&self, id: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.id == id)
    }

    /// Whether it is a tool for an activity that has been removed.
    pub fn is_idle_tool(&self, item: &Item) -> bool {
        item.tool.as_ref().is_some_and(|tool| self.activity(&tool.activity).is_none())
    }

    pub fn on_sale(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.shop_price > 0 && !self.is_idle_tool(item))
    }

    pub fn sites<'a>(&'a self, activity: &'a Activity) -> impl DoubleEndedIterator<Item = Site<'a>> + Clone {
        activity.locations.iter().map(move |location| Site { settings: self, activity, location })
    }

    pub fn site(&self, activity: &str, location: &str) -> Option<Site<'_>> {
        self.sites(self.activity(activity)?).find(|site| site.location.id == location)
    }
}
