//! The classes that viewers attack as.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use rampart_core::World;
use rampart_core::content::NewIds;
use rampart_core::settings::SettingsError;
use rampart_core::text::fold_word;
use rampart_shared::Text;
use rampart_shared::media::Picture;

use super::{BarrierSettings, CLASSES, tidy};

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Class {
    /// # Id
    /// Given by the server. A class sent back with its id keeps its players under any name; one without is matched by its name.
    #[schemars(extend("readOnly" = true))]
    pub id: Text,
    /// # Name
    /// One short word that is easy to type.
    #[garde(length(chars, min = 1, max = 20))]
    pub name: String,
    /// # Attack text
    /// Follows the viewer's name in each attack line.
    #[default = "attacks"]
    #[garde(length(chars, min = 1, max = 100))]
    pub attack_text: String,
    /// # Emblem
    /// The class's badge and the look of its attack.
    pub emblem: Emblem,
    /// # Your own picture
    /// Shown, and thrown, in place of the emblem.
    pub picture: Option<Picture>,
    /// # Least damage
    #[default = 15]
    #[garde(range(max = 1_000_000))]
    pub min_damage: u32,
    /// # Most damage
    #[default = 20]
    #[garde(range(max = 1_000_000))]
    pub max_damage: u32,
    /// # Critical chance (%)
    #[garde(range(min = 0.0, max = 100.0))]
    pub crit_percent: f64,
    /// # Critical multiplier
    /// 1 turns critical hits off.
    #[default = 2.0]
    #[garde(range(min = 1.0, max = 100.0))]
    pub crit_multiplier: f64,
    /// # Heal chance (%)
    /// How often an attack also heals another standing barrier.
    #[garde(range(min = 0.0, max = 100.0))]
    pub heal_percent: f64,
    /// # Heal points
    #[garde(range(max = 1_000_000))]
    pub heal_points: u32,
    /// # Boost sharing chance (%)
    /// How often buying a boost also gives one to another recent participant.
    #[garde(range(min = 0.0, max = 100.0))]
    pub share_boost_percent: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(extend("x-icons" = true))]
pub enum Emblem {
    #[default]
    Sword,
    Bow,
    Wand,
    Axe,
    Dagger,
    Hammer,
}

impl Class {
    /// Its own picture, or else the drawing of its emblem.
    pub fn icon(&self) -> &str {
        self.picture.as_ref().map_or(self.emblem.name(), Picture::as_str)
    }
}

impl Emblem {
    pub fn name(self) -> &'static str {
        match self {
            Emblem::Sword => "sword",
            Emblem::Bow => "bow",
            Emblem::Wand => "wand",
            Emblem::Axe => "axe",
            Emblem::Dagger => "dagger",
            Emblem::Hammer => "hammer",
        }
    }
}

/// A steady class, a lucky one and a wild one. Each takes about 19 points off the barriers per attack, net of heals.
pub(super) fn default_classes() -> Vec<Class> {
    let class =
        |name: &str, attack_text: &str, emblem, (min_damage, max_damage), (crit_percent, crit_multiplier)| Class {
            name: name.into(),
            attack_text: attack_text.into(),
            emblem,
            min_damage,
            max_damage,
            crit_percent,
            crit_multiplier,
            ..Class::default()
        };
    vec![
        Class {
            share_boost_percent: 25.0,
            ..class("knight", "swings a longsword", Emblem::Sword, (17, 20), (4.0, 2.0))
        },
        class("ranger", "shoots an arrow", Emblem::Bow, (15, 20), (10.0, 2.0)),
        Class {
            heal_percent: 10.0,
            heal_points: 10,
            ..class("wizard", "hurls a fireball", Emblem::Wand, (6, 27), (8.0, 4.0))
        },
    ]
}

impl BarrierSettings {
    pub(super) fn check_classes(&mut self) -> Result<(), SettingsError> {
        let mut names = Vec::new();
        for (index, class) in self.classes.iter_mut().enumerate() {
            let path = |field: &str| format!("barrier.classes[{index}].{field}");
            class.name = tidy(&class.name, path("name"))?;
            class.attack_text = tidy(&class.attack_text, path("attack_text"))?;
            let typed = fold_word(&class.name);
            if typed.is_empty() || class.name.contains(' ') {
                return Err(SettingsError::new(path("name"), "must be one word"));
            }
            if names.contains(&typed) {
                return Err(SettingsError::new(path("name"), format!("two classes are called {}", class.name)));
            }
            if class.min_damage > class.max_damage {
                return Err(SettingsError::new(
                    path("min_damage"),
                    format!("is above the most damage ({})", class.max_damage),
                ));
            }
            names.push(typed);
        }
        Ok(())
    }

    /// An id that is stated outranks a name that matches, so a new class may take the old name of a renamed one.
    pub(super) fn give_class_ids(&mut self, before: &World, old: &BarrierSettings) {
        let mut kept = Vec::new();
        for class in &mut self.classes {
            // An id from another room's settings, on a copied class or of a removed one does not name one of ours.
            match old.class(&class.id).filter(|old| !old.id.is_empty() && !kept.contains(&&old.id)) {
                Some(old) => kept.push(&old.id),
                None => class.id.clear(),
            }
        }
        let mut new_ids = NewIds::new(before, CLASSES, std::iter::empty());
        for class in self.classes.iter_mut().filter(|class| class.id.is_empty()) {
            class.id = match old.class_named(&class.name).filter(|old| !old.id.is_empty() && !kept.contains(&&old.id)) {
                Some(namesake) => namesake.id.clone(),
                None => {
                    new_ids.take_back(&class.name).unwrap_or_else(|| new_ids.take(&class.name.to_ascii_lowercase()))
                }
            };
        }
    }
}
