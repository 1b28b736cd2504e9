//! Changing settings: applied whole or refused whole.

pub use crate::stored::settings::error::SettingsError;
use std::sync::Arc;

use garde::Validate;
use rampart_shared::Role;
use rampart_shared::form::merge::{difference, unexpected};
use serde::Deserialize;
use serde_json::Value;

use crate::fact::Fact;
use crate::games::list;
use crate::view::Cue;
use crate::words::{Tag, starter};
use crate::{Turn, World, content, points};

pub use crate::stored::settings::{
    ChannelMode, ChannelSettings, ChatSettings, CommandSettings, FIELDS, MoneySettings, PriceUnit, SCHEMA, Settings,
    SettingsChange, ShowSettings, TimeSettings, overlay,
};

/// Why someone's patch was refused.
#[derive(Clone, Debug, PartialEq)]
pub enum Denial {
    Invalid(SettingsError),
    Forbidden(SettingsError),
    Stale(SettingsError),
}

/// The settings as the API gives them, with `2` and not `2.0` for a whole number.
pub fn to_json(settings: &Settings) -> Value {
    fn tidy(value: &mut Value) {
        match value {
            Value::Object(fields) => fields.values_mut().for_each(tidy),
            Value::Array(items) => items.iter_mut().for_each(tidy),
            _ => {
                if let Some(whole) = value.as_f64().filter(|number| value.is_f64() && number.fract() == 0.0) {
                    *value = (whole as i64).into();
                }
            }
        }
    }
    let mut json = serde_json::json!(settings);
    tidy(&mut json);
    json
}

/// Applies a JSON merge patch. `null` puts a setting back to its default.
pub fn patch(turn: &mut Turn, patch: &Value) -> Result<(), SettingsError> {
    let patched = patched(turn, patch)?;
    adopt(turn, patched);
    Ok(())
}

/// Applies a patch for someone with `role`, if the settings still hold all that is in `expected`.
pub fn patch_as(turn: &mut Turn, role: Role, patch: &Value, expected: Option<&Value>) -> Result<(), Denial> {
    let old = to_json(&turn.world.settings);
    if let Some(keys) = expected.and_then(|expected| unexpected(&old, expected)) {
        return Err(Denial::Stale(SettingsError::new(
            keys.join("."),
            "someone else has changed this since you read it",
        )));
    }
    let patched = patched(turn, patch).map_err(Denial::Invalid)?;
    // The result is judged and not the patch, since a null resets everything below it.
    if let Some((path, needed)) = FIELDS.forbidden(&old, &to_json(&patched), role) {
        let reason = format!("changing this needs the {needed} role");
        return Err(Denial::Forbidden(SettingsError::new(path.trim_start_matches('.'), reason)));
    }
    adopt(turn, patched);
    Ok(())
}

/// Changes settings on behalf of a command or route that has checked its caller's role.
pub fn edit(turn: &mut Turn, change: impl FnOnce(&mut Settings)) -> Result<(), SettingsError> {
    let mut settings = Settings::clone(&turn.world.settings);
    change(&mut settings);
    check(&mut settings, turn)?;
    adopt(turn, settings);
    Ok(())
}

fn patched(turn: &Turn, patch: &Value) -> Result<Settings, SettingsError> {
    if !patch.is_object() {
        return Err(SettingsError::new("settings", "a patch must be a JSON object"));
    }
    let mut json = to_json(&turn.world.settings);
    let old_language = turn.world.settings.language;
    // It comes before the merge, so that what the patch states is taken as it stands.
    let language = patch.get("language").map_or(old_language, |tag| Tag::deserialize(tag).unwrap_or_default());
    starter::translate(&mut json, old_language, language);
    json_patch::merge(&mut json, patch);
    let mut settings = read(&json)?;
    if language != Tag::ENGLISH {
        let mut filled_in = to_json(&settings);
        starter::translate_unstated(&mut filled_in, &json, Tag::ENGLISH, language);
        settings = read(&filled_in)?;
    }
    check(&mut settings, turn)?;
    Ok(settings)
}

fn read(json: &Value) -> Result<Settings, SettingsError> {
    serde_path_to_error::deserialize(json)
        .map_err(|error| in_plain_words(json, error.path().to_string(), error.inner().to_string()))
}

/// Stores checked settings, and logs what changed with old and new values.
pub fn adopt(turn: &mut Turn, mut settings: Settings) {
    list::all().for_each(|game| game.follow_renames(&mut settings, &turn.world.settings));
    let (old, new) = (to_json(&turn.world.settings), to_json(&settings));
    if old != new {
        let entry = turn.audit("settings");
        let changed = difference(&old, &new);
        entry.target = changed.as_object().map(|sections| sections.keys().cloned().collect::<Vec<_>>().join(", "));
        (entry.before, entry.after) = (Some(difference(&new, &old)), Some(changed));
        store(turn, settings);
    }
}

pub fn install_defaults(turn: &mut Turn) {
    let mut settings = Settings::default();
    check(&mut settings, turn).expect("the default settings are valid");
    store(turn, settings);
}

/// Gives the stored settings the commands and the games' ids that this release has, with no line in the audit log.
pub fn complete(turn: &mut Turn) {
    let mut settings = Settings::clone(&turn.world.settings);
    settings.commands.retain(|name, _| turn.commands.has_full_name(name));
    // What a stricter release would refuse stays as it is until someone next saves it, and is then told why.
    let _ = turn.commands.check_settings(&mut settings).and_then(|()| check_games(&mut settings, &turn.world));
    store(turn, settings);
}

fn store(turn: &mut Turn, settings: Settings) {
    let before = turn.settings();
    if settings.chat.blocks_more_than(&before.chat) {
        turn.cue(Cue::Wipe);
    }
    turn.record(match turn.world.seq {
        0 => Fact::Settings(Arc::new(settings)),
        _ => Fact::SettingsChanged(SettingsChange::between(&before, &settings)),
    });
    content::retire_removed(turn, &before);
    list::all().for_each(|game| game.settings_changed(turn, &before));
}

fn check(settings: &mut Settings, turn: &Turn) -> Result<(), SettingsError> {
    let of_games = list::all().map(|game| (format!("{}.", game.name()), game.validate(settings)));
    let mut faults = of_games.chain([(String::new(), settings.validate())]);
    let fault = faults.find_map(|(section, checked)| Some((section, checked.err()?.into_inner().into_iter().next()?)));
    drop(faults);
    if let Some((section, (path, error))) = fault {
        return Err(in_plain_words(&to_json(settings), format!("{section}{path}"), error.message().into()));
    }
    settings.chat.check()?;
    settings.money.check()?;
    settings.words.check(&turn.world.settings.words)?;
    turn.commands.check_settings(settings)?;
    turn.commands.check_names_are_free(turn, turn.choices, settings)?;
    points::check_settings(settings)?;
    check_games(settings, &turn.world)?;
    check_token_prices(settings)
}

/// Each game has checked its own.
fn check_token_prices(settings: &Settings) -> Result<(), SettingsError> {
    let mut taken = Vec::new();
    for prices in list::all().map(|game| game.token_prices(settings)) {
        prices.iter().try_for_each(|price| price.check_free(&taken))?;
        taken.extend(prices);
    }
    Ok(())
}

fn check_games(settings: &mut Settings, world: &World) -> Result<(), SettingsError> {
    list::all().try_for_each(|game| game.check_settings(settings, world))
}

/// Says what the setting accepts, where its declaration tells, in place of a library's `reason`.
fn in_plain_words(json: &Value, path: String, reason: String) -> SettingsError {
    let fault = FIELDS.fault_at(json, &path);
    SettingsError::new(path, fault.unwrap_or(reason))
}
