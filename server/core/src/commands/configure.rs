//! Changing the games' settings from chat.

use rampart_shared::Role;
use serde_json::{Value, json};

use crate::commands::{self, Call, Choice, Command, Kind, Opt, OptKind};
use crate::outcome::Ruling;
use crate::settings::{self, ChannelMode, ChannelSettings, Settings};
use crate::text::fold_word;
use crate::words::Words;
use crate::{Turn, words};

pub(crate) const CHANNELS: Command =
    Command::new("games channels", Kind::General, channels).role(Role::Moderator).options(&[
        Opt::keyed("mode", OptKind::Choice(|_| modes())),
        Opt::keyed("add", OptKind::Channel),
        Opt::keyed("remove", OptKind::Channel),
    ]);

pub(crate) const TOGGLE: Command =
    Command::new("games toggle", Kind::General, toggle).role(Role::Moderator).options(&[
        Opt::required("setting", OptKind::Choice(|state| switches(&state.world.settings))),
        Opt::optional("enabled", OptKind::Flag),
    ]);

const MODES: [(&str, ChannelMode); 3] =
    [("all", ChannelMode::All), ("only", ChannelMode::Only), ("except", ChannelMode::Except)];

fn modes() -> Vec<Choice> {
    MODES.map(|(name, _)| Choice::new(name)).into()
}

fn channels(turn: &mut Turn, call: &Call) -> Ruling {
    let mut channels = turn.world.settings.channels.clone();
    let named = |option| call.text(option).into_iter().flat_map(|list| list.split(',')).map(ChannelSettings::bare);
    let place_of = |listed: &[String], name: &str| listed.iter().position(|old| ChannelSettings::bare(old) == name);
    for name in named("remove").filter(|name| !name.is_empty()) {
        let place = place_of(&channels.listed, &name).ok_or(words!("channels-not-listed"))?;
        channels.listed.remove(place);
    }
    for name in named("add").filter(|name| !name.is_empty()) {
        if place_of(&channels.listed, &name).is_none() {
            channels.listed.push(name);
        }
    }
    let mode = MODES.into_iter().find(|(name, _)| Some(*name) == call.text("mode"));
    channels.mode = mode.map_or(channels.mode, |(_, mode)| mode);

    let is_unused = channels.mode == ChannelMode::All && !channels.listed.is_empty();
    let line = Words::sentences([Some(channels.describe()), is_unused.then(|| words!("channels-list-unused"))]);
    settings::edit(turn, |settings| settings.channels = channels)?;
    turn.say(line);
    Ok(())
}

/// The sections of the settings that have a switch of their own, such as `barrier`.
fn sections(json: &Value) -> impl Iterator<Item = &str> {
    let sections = json.as_object().into_iter().flatten();
    sections.filter(|(_, section)| section["enabled"].is_boolean()).map(|(name, _)| name.as_str())
}

fn switches(settings: &Settings) -> Vec<Choice> {
    let json = settings::to_json(settings);
    let words = commands::all().map(|entry| entry.command.first_word()).filter(|word| *word != TOGGLE.first_word());
    let mut choices: Vec<Choice> = Vec::new();
    for name in sections(&json).chain(words).chain(commands::all().map(|entry| entry.command.name)) {
        if choices.iter().all(|choice| fold_word(&choice.value) != fold_word(name)) {
            let names = commands::named(name).map_or(&[][..], |entry| commands::names_of(settings, entry.command));
            let own = names.iter().filter(|own| commands::named(own).is_none()).cloned();
            choices.push(Choice { value: name.into(), also: own.chain([commands::spell(settings, name)]).collect() });
        }
    }
    // A plural that is a command's own name stays that command's.
    let plurals = sections(&json).map(|name| format!("{name}s"));
    for (choice, plural) in choices.iter_mut().zip(plurals).filter(|(_, plural)| commands::named(plural).is_none()) {
        choice.also.push(plural.into());
    }
    choices
}

fn toggle(turn: &mut Turn, call: &Call) -> Ruling {
    let name = call.text("setting").unwrap_or_default();
    let json = settings::to_json(&turn.world.settings);
    let is_game = sections(&json).any(|section| section == name);
    let setting =
        if is_game { turn.language().keyword(name).into() } else { commands::spell(&turn.world.settings, name) };
    let enabled = if is_game {
        let enabled = call.flag("enabled").unwrap_or(json[name]["enabled"] == false);
        settings::patch(turn, &json!({name: {"enabled": enabled}}))?;
        enabled
    } else {
        toggle_commands(turn, call, name)?
    };
    turn.say(words!("toggle-done", setting, enabled));
    Ok(())
}

/// Sets one command, or all that share a first word, and returns whether they are now on.
fn toggle_commands(turn: &mut Turn, call: &Call, name: &str) -> Ruling<bool> {
    let settings = turn.settings();
    let group = || commands::all().filter(|entry| entry.command.first_word() == name).collect();
    let entries: Vec<_> = commands::named(name).map_or_else(group, |one| vec![one]);
    if name == TOGGLE.name {
        return Err(words!("toggle-itself").into());
    }
    if let Some(needed) = entries.iter().map(|entry| entry.role(&settings)).find(|needed| *needed > call.role) {
        return Err(words!("toggle-needs-role", role = Words::role(needed)).into());
    }
    let enabled = call.flag("enabled").unwrap_or_else(|| !entries.iter().any(|entry| entry.is_on(&settings)));
    let mut after = Settings::clone(&settings);
    for entry in &entries {
        after.commands.entry(entry.command.name.into()).or_default().enabled = enabled;
    }
    if enabled && !entries.iter().any(|entry| entry.is_on(&after)) {
        return Err(words!("toggle-game-off").into());
    }
    settings::edit(turn, |settings| *settings = after)?;
    Ok(enabled)
}
