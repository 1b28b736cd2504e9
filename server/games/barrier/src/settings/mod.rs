mod classes;
mod goals;

use garde::Validate;
use rampart_barrier_view::StagePictures;
use rampart_core::World;
use rampart_core::settings::SettingsError;
use rampart_core::text::clean;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

pub use self::classes::Class;
pub use self::goals::Goal;

/// The classes' ids are retired under this name.
pub(super) const CLASSES: &str = "barrier.classes";

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct BarrierSettings {
    /// # On
    #[default = true]
    pub enabled: bool,
    /// # Goals
    /// What you will do when each barrier falls.
    #[default(goals::default_goals())]
    #[garde(length(max = 6), dive)]
    pub goals: Vec<Goal>,
    /// # A good stream earns (tokens)
    /// The Citadel is priced from it, and so are the goals when you ask.
    #[default = 10_000]
    #[garde(range(min = 1, max = 1_000_000_000))]
    pub expected_earnings: u32,
    /// # Token tips of other amounts
    /// What a tip in tokens does when it is not a trigger, a boost price, a revive price or the price of a reward.
    pub other_amounts: OtherAmounts,
    /// # Raise fallen goals for each show
    /// Off, a show that starts by itself leaves them down, and the Live page asks.
    pub raise_fallen_goals: bool,
    /// # The Citadel
    /// It stands while no goal does, and promises nothing but a crown.
    #[garde(dive)]
    pub citadel: CitadelSettings,
    /// # Classes
    #[default(classes::default_classes())]
    #[garde(length(min = 1, max = 6), dive)]
    pub classes: Vec<Class>,
    /// # Viewers may change class
    #[default = true]
    pub allow_class_change: bool,
    /// # Hold tips until a class is chosen
    /// Otherwise a tip from a viewer without a class strikes at once, as a random class.
    pub hold_tips_without_class: bool,
    /// # Critical-hit prize
    /// What a critical hit earns. Leave it blank for no prize.
    #[default = "a shout-out"]
    #[garde(length(chars, max = 80))]
    pub crit_prize: String,
    /// # Prizes in a show
    /// The prize goes to this many viewers at most, and to each of them once.
    #[default = 5]
    #[garde(range(max = 100))]
    pub prizes_per_show: u32,
    /// # Boosts
    #[garde(dive)]
    pub boost: BoostSettings,
    /// # Auto-heal
    #[garde(dive)]
    pub auto_heal: AutoHeal,
    /// # Points for the final blow
    #[default = 10]
    #[garde(range(max = 1_000_000))]
    #[schemars(extend("x-role" = "manager"))]
    pub final_blow_points: u32,
    /// # Points for a dollar
    /// Each payment earns points in proportion to its value.
    #[default = 10]
    #[garde(range(max = 10_000))]
    #[schemars(extend("x-role" = "manager"))]
    pub points_per_dollar: u32,
    /// # Seconds to gather tiny payments
    /// Payments of less than one attack that follow each other this closely share one line.
    #[default = 10]
    #[garde(range(max = 600))]
    #[schemars(extend("x-advanced" = true))]
    pub gather_seconds: u32,
    /// # Welcome message
    /// Shown when a show starts or the game is switched on, and among the overlay's hints. Leave it blank for one that explains how to play.
    #[garde(length(chars, max = 200))]
    pub welcome: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum OtherAmounts {
    /// # Strike, like any payment
    #[default]
    Attack,
    /// # Are left for my tip menu
    Ignore,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct CitadelSettings {
    /// # First price (%)
    /// What it costs at the start of a show, as a part of what a good stream earns.
    #[default = 5]
    #[garde(range(min = 1, max = 1000))]
    pub first_percent: u32,
    /// # Stronger each time by (%)
    #[default = 20]
    #[garde(range(min = 1, max = 1000))]
    pub growth_percent: u32,
    /// # Price of an attack
    /// In tokens.
    #[default = 25]
    #[garde(range(min = 1, max = 1_000_000))]
    pub attack_price: u32,
    /// # Your own pictures
    /// One is enough: damage is drawn on it for the stages that you leave blank.
    #[garde(skip)]
    pub pictures: Option<StagePictures>,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct BoostSettings {
    /// # Prices
    /// Each of these tips buys one boost period. Periods add up.
    #[default(vec![100])]
    #[garde(length(max = 20), inner(range(min = 1, max = 1_000_000)))]
    pub amounts: Vec<u32>,
    /// # Damage multiplier
    #[default = 2.0]
    #[garde(range(min = 1.0, max = 100.0))]
    pub multiplier: f64,
    /// # Seconds
    #[default = 30]
    #[garde(range(min = 1, max = 86_400))]
    pub seconds: u32,
    /// # Covers (times its price)
    /// A boost multiplies exact token attacks in full. Of other payments, a period multiplies this much in all.
    #[default = 2]
    #[garde(range(max = 1000))]
    pub covers: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct AutoHeal {
    /// # Every (seconds)
    /// 0 turns auto-heal off.
    #[garde(range(max = 86_400))]
    pub every_seconds: u32,
    /// # Points
    /// What each standing barrier regains.
    #[garde(range(max = 1_000_000))]
    pub points: u32,
}

impl BarrierSettings {
    pub(super) fn goal(&self, id: u32) -> Option<&Goal> {
        self.goals.iter().find(|goal| goal.id == Some(id))
    }

    pub(super) fn class(&self, id: &str) -> Option<&Class> {
        self.classes.iter().find(|class| class.id == id)
    }

    pub(super) fn class_named(&self, name: &str) -> Option<&Class> {
        self.classes.iter().find(|class| class.name.eq_ignore_ascii_case(name))
    }

    /// `old` is the room's present settings, and `last_goal_id` the highest that it has given.
    pub(super) fn check(
        &mut self,
        before: &World,
        old: &BarrierSettings,
        last_goal_id: u32,
    ) -> Result<(), SettingsError> {
        self.check_classes()?;
        self.give_class_ids(before, old);
        self.check_amounts()?;
        self.crit_prize = clean(&self.crit_prize).into();
        self.welcome = clean(&self.welcome).into();
        self.check_goals(old, last_goal_id)
    }
}

fn tidy(text: &str, path: String) -> Result<String, SettingsError> {
    Some(clean(text).into_owned())
        .filter(|text| !text.is_empty())
        .ok_or_else(|| SettingsError::new(path, "cannot be blank"))
}
