//! Bringing what an earlier release stored up to today's shapes.

use rampart_shared::Seq;
use serde::Deserialize;
use serde::de::Error as _;
use serde_json::{Error, Map, Result, Value, json};

use crate::World;
use crate::fact::Entry;
use crate::players::Player;
use crate::settings::{Settings, SettingsChange};
use crate::tips::TipRecord;

/// How the JSON of the version before becomes that of `version`. A field that is new and has a default needs no code.
///
/// A step is written against JSON and never against today's types, so that it stays right as they change.
pub struct Step {
    pub version: u32,
    /// The whole settings, wherever they are stored.
    pub settings: fn(&mut Value),
    pub entry: fn(&mut Value),
    pub world: fn(&mut Value),
    pub player: fn(&mut Value),
}

impl Step {
    pub const fn to(version: u32) -> Step {
        Step { version, settings: |_| {}, entry: |_| {}, world: |_| {}, player: |_| {} }
    }
}

/// Edits every field of this name at any depth, innermost first.
pub fn each_named(value: &mut Value, name: &str, edit: &dyn Fn(&mut Value)) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| each_named(item, name, edit)),
        Value::Object(fields) => {
            fields.values_mut().for_each(|field| each_named(field, name, edit));
            fields.get_mut(name).into_iter().for_each(edit);
        }
        _ => {}
    }
}

/// Upgrades one room's records. Give it the entries in order, since a change of settings builds on the one before.
pub struct Upgrade<'a> {
    steps: Vec<&'a Step>,
    /// The settings as of the last entry, in the old shape and in today's.
    settings: Option<(Value, Settings)>,
    /// The flagged tips so far, which version 1's checkpoints do not list.
    flagged: Vec<(Seq, TipRecord)>,
}

impl<'a> Upgrade<'a> {
    /// For data of `version`.
    pub fn new(steps: &'a [Step], version: u32) -> Upgrade<'a> {
        let steps = steps.iter().filter(|step| step.version > version).collect();
        Upgrade { steps, settings: None, flagged: Vec::new() }
    }

    pub fn entry(&mut self, stored: &[u8]) -> Result<Entry> {
        let mut entry = object(serde_json::from_slice(stored)?)?;
        for fact in entry["facts"].as_array_mut().into_iter().flatten() {
            if let Some(settings) = self.settings_after(fact)? {
                *fact = self.adopt(settings)?;
            }
        }
        self.steps.iter().for_each(|step| (step.entry)(&mut entry));
        let entry: Entry = serde_json::from_value(entry)?;
        self.flagged.extend(entry.tip().filter(|tip| tip.flag.is_some()).map(|tip| (entry.seq, tip.clone())));
        Ok(entry)
    }

    pub fn world(&self, stored: Value) -> Result<World> {
        let mut world = object(stored)?;
        let lacks_flagged = world.get("waiting").is_none();
        world["settings"] = json!(self.upgraded(world["settings"].clone())?);
        self.steps.iter().for_each(|step| (step.world)(&mut world));
        let mut world: World = serde_json::from_value(world)?;
        for (seq, tip) in self.flagged.iter().filter(|(seq, _)| lacks_flagged && *seq <= world.seq) {
            world.waiting.add_if_flagged(*seq, tip);
        }
        Ok(world)
    }

    /// Goes on from a checkpoint's settings, which are right even where the entries before it were lost.
    pub fn resume_at(&mut self, stored_world: &Value) -> Result<()> {
        self.adopt(stored_world["settings"].clone()).map(drop)
    }

    pub fn players(&self, stored: &[u8]) -> Result<Vec<Player>> {
        let upgrade = |player| {
            let mut player = object(player)?;
            self.steps.iter().for_each(|step| (step.player)(&mut player));
            serde_json::from_value(player)
        };
        serde_json::from_slice::<Vec<Value>>(stored)?.into_iter().map(upgrade).collect()
    }

    /// The whole settings in their old shape, if this fact changed them.
    fn settings_after(&self, fact: &Value) -> Result<Option<Value>> {
        let Some(change) = fact.get("settings_changed") else { return Ok(fact.get("settings").cloned()) };
        let (mut settings, _) = self.settings.clone().ok_or_else(|| Error::custom("the earlier settings are lost"))?;
        SettingsChange::deserialize(change)?.apply_to_json(&mut settings)?;
        Ok(Some(settings))
    }

    /// Returns the fact that stores these settings today: whole the first time, and from then on as what changed.
    fn adopt(&mut self, stored: Value) -> Result<Value> {
        let upgraded = self.upgraded(stored.clone())?;
        let fact = match &self.settings {
            Some((_, before)) => json!({"settings_changed": SettingsChange::between(before, &upgraded)}),
            None => json!({"settings": upgraded}),
        };
        self.settings = Some((stored, upgraded));
        Ok(fact)
    }

    fn upgraded(&self, stored: Value) -> Result<Settings> {
        let mut settings = object(stored)?;
        self.steps.iter().for_each(|step| (step.settings)(&mut settings));
        serde_json::from_value(settings)
    }
}

/// Refuses any other value, so that a step can set fields without checking.
fn object(value: Value) -> Result<Value> {
    serde_json::from_value::<Map<String, Value>>(value).map(Value::Object)
}
