//! Titles for all-time points. Nothing is stored: a title is read from the points.

use garde::Validate;
use rampart_core::calendar::{Day, Now};
use rampart_core::commands::Command;
use rampart_core::games::{Game, Never, Nothing, Reported, Teller};
use rampart_core::players::Periods;
use rampart_core::settings::{Settings, SettingsError};
use rampart_core::text::{clean, fold_word};
use rampart_core::words::Words;
use rampart_core::{State, Turn, World, attendance, words};
use rampart_shared::panel::players::GameRecord;
use rampart_shared::{Period, PlayerId, Text, Tone};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

pub struct Titles;

rampart_core::belongs_to!(Titles: _, _, Happening);

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct TitlesSettings {
    /// # On
    #[default = true]
    pub enabled: bool,
    /// # Titles
    /// A player has the highest that their all-time points reach.
    #[default(starter())]
    #[garde(length(max = 30), dive)]
    pub list: Vec<Title>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
pub struct Title {
    /// # Name
    #[garde(length(chars, min = 1, max = 30))]
    pub name: String,
    /// # Points needed
    #[garde(range(max = 2_000_000_000))]
    pub points: u32,
}

fn starter() -> Vec<Title> {
    let titles = [
        ("Lookout", 250),
        ("Sentinel", 1000),
        ("Gatebreaker", 2500),
        ("Vanguard", 6000),
        ("Bulwark", 15_000),
        ("Legend of the Keep", 40_000),
    ];
    titles.map(|(name, points)| Title { name: name.into(), points }).into()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "TitlesHappening")]
pub enum Happening {
    TitleEarned { player: PlayerId, title: Text },
}

#[derive(Debug, Default, Serialize, JsonSchema)]
#[schemars(rename = "TitlesPlayerReport")]
pub struct PlayerReport {
    pub title: Option<String>,
}

impl Reported<PlayerId> for PlayerReport {
    fn read(state: &State, player: PlayerId, _: Now) -> PlayerReport {
        PlayerReport { title: Titles::title_of(state, player).map(String::from) }
    }
}

/// Games that are off count too, so that switching one off demotes nobody.
fn all_time(state: &State, player: PlayerId) -> i64 {
    state.players[player].scores.total(Period::All, Day::default())
}

fn title_at(state: &State, points: i64) -> Option<&Title> {
    let settings = state.world.settings.of::<Titles>();
    settings.list.iter().rfind(|title| settings.enabled && i64::from(title.points) <= points)
}

impl Game for Titles {
    type State = Nothing;
    type Fact = Never;
    type Progress = Nothing;
    type Change = Never;
    type Settings = TitlesSettings;
    type Happening = Happening;
    type View = Nothing;
    type Cue = Never;
    type Live = Nothing;
    type Report = Nothing;
    type PlayerReport = PlayerReport;

    const NAME: &'static str = "titles";
    const TITLE: &'static str = "Titles";
    const ICON: &'static str = "crown";
    const WORDS: &'static str = include_str!("../../../../assets/words/en/titles.ftl");
    const COMMANDS: &'static [Command] = &[];

    fn apply(_: &mut Nothing, _: &Never) {}

    fn apply_change(_: &mut Nothing, _: &Never) {}

    fn combine(_: &mut Nothing, _: &Nothing, _: Periods, _: Now) {}

    fn tell(Happening::TitleEarned { player, title }: &Happening, teller: &mut Teller) {
        let line = words!("titles-feed-earned", player = teller.name(*player), title);
        teller.feed(Self::ICON, line, Words::default(), Tone::Reward);
    }

    fn is_on(settings: &Settings) -> bool {
        settings.of::<Titles>().enabled
    }

    fn check_settings(settings: &mut TitlesSettings, _: &World) -> Result<(), SettingsError> {
        for place in 0..settings.list.len() {
            let (earlier, rest) = settings.list.split_at_mut(place);
            let (title, path) = (&mut rest[0], |field| format!("titles.list[{place}].{field}"));
            title.name = clean(&title.name).into();
            if fold_word(&title.name).is_empty() {
                return Err(SettingsError::new(path("name"), "needs at least one letter"));
            }
            if let Some(rival) = earlier.iter().find(|other| other.points == title.points) {
                return Err(SettingsError::new(path("points"), format!("{} needs just as many", rival.name)));
            }
        }
        settings.list.sort_by_key(|title| title.points);
        Ok(())
    }

    fn points_awarded(turn: &mut Turn, player: PlayerId, points: i64) {
        let total = all_time(turn, player);
        let earned = title_at(turn, total).filter(|title| i64::from(title.points) > total.saturating_sub(points));
        if let Some(title) = earned.filter(|_| attendance::counts(turn, player)).map(|it| Text::from(&it.name)) {
            turn.happened(Happening::TitleEarned { player, title });
        }
    }

    fn title_of(state: &State, player: PlayerId) -> Option<Text> {
        title_at(state, all_time(state, player)).map(|title| Text::from(&title.name))
    }

    fn records(state: &State, player: PlayerId, _: Now) -> Vec<GameRecord> {
        let record = |title: Text| GameRecord { title: "Title".into(), lines: vec![("Holds".into(), title.into())] };
        Self::title_of(state, player).map(record).into_iter().collect()
    }
}
