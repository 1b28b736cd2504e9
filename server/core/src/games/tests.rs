//! The core with two made-up games as its guests.

use garde::Validate;
use rampart_shared::PlayerId;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Game, Happening, Never, Nothing, Teller};
use crate::calendar::Now;
use crate::commands::Command;
use crate::content::{NewIds, Thing};
use crate::players::Periods;
use crate::settings::{Settings, SettingsError};
use crate::testing::Table;
use crate::{Turn, World};

/// Each rings when it is told to, and whenever the other does.
struct Bell<const IS_HIGH: bool>;
type Low = Bell<false>;
type High = Bell<true>;

crate::list_games![Low, High];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Rung {
    BellRung { by: PlayerId },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default)]
#[garde(allow_unvalidated)]
struct BellSettings {
    is_off: bool,
    echoes: bool,
    /// Each as its id and its name.
    tunes: Vec<(String, String)>,
}

impl<const IS_HIGH: bool> Bell<IS_HIGH> {
    fn ring(turn: &mut Turn, by: PlayerId) {
        turn.happened(Happening::of::<Self>(Rung::BellRung { by }));
    }
}

impl<const IS_HIGH: bool> Game for Bell<IS_HIGH> {
    type State = Option<PlayerId>;
    type Fact = PlayerId;
    type Progress = Nothing;
    type Change = Never;
    type Settings = BellSettings;
    type Happening = Rung;
    type View = Nothing;
    type Cue = Never;
    type Live = Nothing;
    type Report = Nothing;
    type PlayerReport = Nothing;

    const NAME: &'static str = if IS_HIGH { "high" } else { "low" };
    const TITLE: &'static str = "Bell";
    const ICON: &'static str = "coin";
    const WORDS: &'static str = "";
    const COMMANDS: &'static [Command] = &[Command::new(Self::NAME, crate::commands::Kind::Move, |turn, call| {
        turn.record(crate::fact::Fact::Game(super::GameFact::of::<Self>(call.player)));
        Self::ring(turn, call.player);
        Ok(())
    })
    .aliases(&["ring"])];

    fn apply(ringer: &mut Option<PlayerId>, player: &PlayerId) {
        *ringer = Some(*player);
    }

    fn apply_change(_: &mut Nothing, _: &Never) {}

    fn combine(_: &mut Nothing, _: &Nothing, _: Periods, _: Now) {}

    fn tell(Rung::BellRung { by }: &Rung, teller: &mut Teller) {
        teller.milestone(Self::NAME, *by, "", 0);
    }

    fn observe(turn: &mut Turn, happening: &Happening) {
        let (key, fields) = happening.describe();
        if turn.world.settings.of::<Self>().echoes && key == "bell_rung" {
            Self::ring(turn, serde_json::from_value(fields["by"].clone()).unwrap());
        }
    }

    fn is_on(settings: &Settings) -> bool {
        !settings.of::<Self>().is_off
    }

    fn check_settings(settings: &mut BellSettings, before: &World) -> Result<(), SettingsError> {
        let mut ids = NewIds::new(before, Self::NAME, settings.tunes.iter().map(|(id, _)| id.as_str()));
        settings.tunes.iter_mut().filter(|(id, _)| id.is_empty()).for_each(|(id, name)| *id = ids.take(name).into());
        Ok(())
    }

    fn content(settings: &BellSettings) -> Vec<Thing> {
        settings.tunes.iter().map(|(id, name)| Thing::new(Self::NAME, id, name)).collect()
    }
}

/// The bells that were told to have rung, in order.
fn rung(table: &mut Table, who: &str, text: &str) -> Vec<&'static str> {
    table.chat(who, text).milestones.iter().map(|milestone| milestone.kind).collect()
}

#[test]
fn the_table_of_commands_follows_the_settings() {
    let mut table = Table::new();
    assert_eq!(rung(&mut table, "Ada", "!ring"), ["low"]);
    table.set(json!({"low": {"is_off": true}})).unwrap();
    assert_eq!(rung(&mut table, "Ada", "!ring"), ["high"]);
}

#[test]
fn a_happening_is_stored_with_its_entry() {
    let mut table = Table::new();
    let mira = table.join("Mira");
    rung(&mut table, "Mira", "!low");
    let stored = table.entries().last().unwrap();
    assert_eq!(json!(stored.happenings), json!([{"low": {"bell_rung": {"by": mira}}}]));
}

#[test]
fn games_that_set_each_other_off_come_to_an_end() {
    let mut table = Table::with(json!({"low": {"echoes": true}, "high": {"echoes": true}}));
    assert_eq!(rung(&mut table, "Mira", "!low"), ["low", "high", "low", "high"]);
}

#[test]
fn the_id_of_a_removed_thing_is_not_given_again_even_after_a_restart() {
    let mut table = Table::with(json!({"low": {"tunes": [["", "peal"]]}}));
    table.set(json!({"low": {"tunes": []}})).unwrap();
    table.restart();
    table.set(json!({"low": {"tunes": [["", "peal"], ["", "peal"]]}, "high": {"tunes": [["", "peal"]]}})).unwrap();
    let settings = json!(table.world.settings);
    assert_eq!(settings["low"]["tunes"], json!([["peal-2", "peal"], ["peal-3", "peal"]]));
    assert_eq!(settings["high"]["tunes"], json!([["peal", "peal"]]));
}

#[test]
fn stored_data_of_a_game_that_this_release_lacks_is_refused_by_name() {
    let error = serde_json::from_value::<World>(json!({"games": {"gong": 1}})).unwrap_err();
    assert_eq!(error.to_string(), "unknown field `gong`");
}
