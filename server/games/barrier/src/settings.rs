use garde::Validate;
use rampart_barrier_view::BarrierStyle;
use rampart_shared::Text;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use crate::Barrier;
use rampart_core::World;
use rampart_core::content::NewIds;
use rampart_core::settings::SettingsError;
use rampart_core::text::{clean, fold_word};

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
    #[default(default_goals())]
    #[garde(length(max = 6), dive)]
    pub goals: Vec<Goal>,
    /// # Classes
    #[default(default_classes())]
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
    /// # Welcome message
    /// Shown when a show starts or the game is switched on, and among the overlay's hints. Leave it blank for one that explains how to play.
    #[garde(length(chars, max = 200))]
    pub welcome: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Goal {
    /// # Id
    /// Given by the server. A goal sent back with its id keeps its damage; one without is new.
    #[serde(default)]
    #[schemars(extend("readOnly" = true))]
    pub id: Option<u32>,
    /// # Name
    #[garde(length(chars, min = 1, max = 60))]
    pub name: String,
    /// # Tip trigger
    /// The tip, in tokens, that attacks this barrier.
    #[garde(range(min = 1, max = 1_000_000))]
    pub trigger: u32,
    /// # Health
    #[garde(range(min = 1, max = 2_000_000_000))]
    pub health: u32,
    /// # Revive price
    /// The tip that raises the barrier again once it is down, or 0 for none. Goals may share one.
    #[serde(default)]
    #[garde(range(max = 1_000_000))]
    pub revive: u32,
    /// # Style
    /// Left out, the styles take turns.
    #[serde(default)]
    pub style: Option<BarrierStyle>,
}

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

fn default_goals() -> Vec<Goal> {
    let goal = |name: &str, trigger, health, revive| Goal {
        id: None,
        name: name.into(),
        trigger,
        health,
        revive,
        style: None,
    };
    vec![
        goal("Karaoke song", 25, 1000, 200),
        goal("Spicy noodle challenge", 50, 1000, 300),
        goal("Silly hat hour", 75, 1000, 400),
    ]
}

/// A steady class, a lucky one and a wild one. Each takes about 19 points off the barriers per attack, net of heals.
fn default_classes() -> Vec<Class> {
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
    pub(super) fn goal(&self, id: u32) -> Option<&Goal> {
        self.goals.iter().find(|goal| goal.id == Some(id))
    }

    pub(super) fn class(&self, id: &str) -> Option<&Class> {
        self.classes.iter().find(|class| class.id == id)
    }

    pub(super) fn class_named(&self, name: &str) -> Option<&Class> {
        self.classes.iter().find(|class| class.name.eq_ignore_ascii_case(name))
    }

    pub(super) fn check(&mut self, before: &World) -> Result<(), SettingsError> {
        self.check_classes()?;
        self.give_class_ids(before);
        self.check_amounts()?;
        self.crit_prize = clean(&self.crit_prize).into();
        self.welcome = clean(&self.welcome).into();
        let battle = before.games.of::<Barrier>();
        let mut last_id = battle.last_goal_id;
        for index in 0..self.goals.len() {
            let (earlier, rest) = self.goals.split_at_mut(index);
            let goal = &mut rest[0];
            goal.name = tidy(&goal.name, format!("barrier.goals[{index}].name"))?;
            // An id from another room's settings, or on a copied goal, does not name one of ours.
            let ours = |id: &u32| battle.barrier(*id).is_some() && earlier.iter().all(|other| other.id != Some(*id));
            goal.id = goal.id.filter(ours).or_else(|| {
                last_id += 1;
                Some(last_id)
            });
            goal.style.get_or_insert([BarrierStyle::Ward, BarrierStyle::Gate, BarrierStyle::Wall][index % 3]);
        }
        Ok(())
    }

    fn check_classes(&mut self) -> Result<(), SettingsError> {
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
    fn give_class_ids(&mut self, before: &World) {
        let old = before.settings.of::<Barrier>();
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

    /// An amount has one meaning, except that goals may share a revive price.
    fn check_amounts(&self) -> Result<(), SettingsError> {
        let goals = || self.goals.iter().enumerate();
        let triggers = goals().map(|(n, goal)| {
            (goal.trigger, format!("goals[{n}].trigger"), format!("the trigger of \"{}\"", goal.name))
        });
        let boosts = self
            .boost
            .amounts
            .iter()
            .enumerate()
            .map(|(n, amount)| (*amount, format!("boost.amounts[{n}]"), "a boost price".into()));
        let mut uses: Vec<_> = triggers.chain(boosts).collect();
        let unshared = uses.len();
        uses.extend(goals().map(|(n, goal)| {
            (goal.revive, format!("goals[{n}].revive"), format!("the revive price of \"{}\"", goal.name))
        }));
        for (index, (amount, path, meaning)) in uses.iter().enumerate() {
            if let Some((.., other)) = uses[..index.min(unshared)].iter().find(|(taken, ..)| taken == amount) {
                return Err(SettingsError::new(
                    format!("barrier.{path}"),
                    format!("{amount} cannot be both {other} and {meaning}"),
                ));
            }
        }
        Ok(())
    }
}

fn tidy(text: &str, path: String) -> Result<String, SettingsError> {
    Some(clean(text).into_owned())
        .filter(|text| !text.is_empty())
        .ok_or_else(|| SettingsError::new(path, "cannot be blank"))
}
