use garde::Validate;
use rampart_core::settings::SettingsError;
use rampart_core::text::clean;
use rampart_shared::media::Picture;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct SiegeSettings {
    /// # On
    #[default = true]
    pub enabled: bool,
    /// # Minutes between sieges
    /// How often one starts by itself during a show, or 0 for never.
    #[default = 30]
    #[garde(range(max = 1440))]
    #[schemars(extend("x-zero" = "Never"))]
    pub every_minutes: u32,
    /// # Fewest chatters
    /// It waits until this many people have spoken within five minutes.
    #[default = 3]
    #[garde(range(min = 1, max = 100))]
    pub least_chatters: u32,
    /// # Fewest raiders
    /// A raid of this size starts a siege, or none does with 0.
    #[default = 5]
    #[garde(range(max = 1_000_000))]
    #[schemars(extend("x-zero" = "Never"))]
    pub least_raiders: u32,
    /// # Minutes of rest
    /// No siege starts by itself this soon after the start of another.
    #[default = 10]
    #[garde(range(max = 1440))]
    pub rest_minutes: u32,
    /// # Seconds of warning
    #[default = 15]
    #[garde(range(min = 1, max = 300))]
    pub warning_seconds: u32,
    /// # Seconds in a wave
    #[default = 20]
    #[garde(range(min = 1, max = 300))]
    pub wave_seconds: u32,
    /// # Seconds for late moves
    /// A wave's move counts for this long after it, since viewers see the stream late.
    #[default = 12]
    #[garde(range(max = 60))]
    pub late_seconds: u32,
    /// # Monster's health (%)
    /// As a part of the damage of the first two waves. Wins and losses move it from there.
    #[default = 185]
    #[garde(range(min = 100, max = 1000))]
    #[schemars(extend("x-advanced" = true))]
    pub health_percent: u32,
    /// # Stronger after a win by (%)
    #[default = 3]
    #[garde(range(max = 50))]
    #[schemars(extend("x-advanced" = true))]
    pub stronger_percent: u32,
    /// # Weaker after a loss by (%)
    #[default = 6]
    #[garde(range(max = 50))]
    #[schemars(extend("x-advanced" = true))]
    pub weaker_percent: u32,
    /// # Rewards
    /// For everyone who made at least one wave's move.
    #[garde(dive)]
    pub rewards: SiegeRewards,
    /// # The catapult
    /// A win or viewers' loot loads it. Each payment then deals its damage again, until it is empty.
    #[garde(dive)]
    pub catapult: CatapultSettings,
    /// # Monsters
    #[garde(dive)]
    pub monsters: Monsters,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct SiegeRewards {
    /// # Coins for a win
    #[default = 30]
    #[garde(range(max = 1_000_000))]
    #[schemars(extend("x-role" = "manager"))]
    pub win_coins: u32,
    /// # Coins for a loss
    #[default = 10]
    #[garde(range(max = 1_000_000))]
    #[schemars(extend("x-role" = "manager"))]
    pub loss_coins: u32,
    /// # Points for a win
    #[default = 10]
    #[garde(range(max = 1_000_000))]
    #[schemars(extend("x-role" = "manager"))]
    pub win_points: u32,
    /// # Points for a loss
    #[default = 3]
    #[garde(range(max = 1_000_000))]
    #[schemars(extend("x-role" = "manager"))]
    pub loss_points: u32,
    /// # Most points in a day
    #[default = 50]
    #[garde(range(max = 1_000_000))]
    #[schemars(extend("x-role" = "manager"))]
    pub daily_points: u32,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct CatapultSettings {
    /// # On
    #[default = true]
    pub enabled: bool,
    /// # A full load (%)
    /// As a part of the full health of the goal that payments are striking.
    #[default = 10]
    #[garde(range(min = 1, max = 100))]
    pub target_percent: u32,
    /// # Most in a show (%)
    /// What all its damage may be worth, as a part of what a good stream earns.
    // Goals are priced at 80% of that, so with more a busy room would fell the last before two thirds were paid.
    #[default = 12.5]
    #[garde(range(min = 0.1, max = 100.0))]
    pub show_percent: f64,
    /// # Loot that fills it (coins)
    /// What that loot would sell for.
    #[default = 300]
    #[garde(range(min = 1, max = 1_000_000))]
    pub loot_coins: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct Monsters {
    /// # The troll
    #[garde(dive)]
    pub troll: MonsterSettings,
    /// # The dragon
    #[garde(dive)]
    pub dragon: MonsterSettings,
    /// # The slime
    #[garde(dive)]
    pub slime: MonsterSettings,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct MonsterSettings {
    /// # On
    #[default = true]
    pub enabled: bool,
    /// # Name
    /// Leave it blank for its own.
    #[garde(length(chars, max = 24))]
    pub name: String,
    /// # Picture
    /// In place of its drawing. It should face left, on a clear background.
    pub picture: Option<Picture>,
}

impl SiegeSettings {
    pub(super) fn check(&mut self) -> Result<(), SettingsError> {
        let Monsters { troll, dragon, slime } = &mut self.monsters;
        if !(troll.enabled || dragon.enabled || slime.enabled) {
            return Err(SettingsError::new(
                "siege.monsters",
                "at least one must be on. To have none, switch sieges off",
            ));
        }
        for monster in [troll, dragon, slime] {
            monster.name = clean(&monster.name).into();
        }
        Ok(())
    }
}
