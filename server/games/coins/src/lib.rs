//! Coins for turning up, and the wallet's commands. The wallet itself is the core's, so that every game can pay into it.

mod commands;
mod page;

use garde::Validate;
use rampart_core::bag::{self, Bag};
use rampart_core::calendar::Now;
use rampart_core::commands::Command;
use rampart_core::games::{Game, Never, Nothing, Reported, Teller};
use rampart_core::page::Page;
use rampart_core::players::Periods;
use rampart_core::settings::Settings;
use rampart_core::{State, Turn, attendance};
use rampart_shared::PlayerId;
use rampart_shared::panel::players::GameRecord;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

pub struct Coins;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct CoinsSettings {
    /// # On
    /// Off, turning up pays nothing and the coins commands are silent. Players keep their coins.
    #[default = true]
    pub enabled: bool,
    /// # Coins for turning up
    /// What a viewer's first line of a show pays.
    #[default = 25]
    #[garde(range(max = 1_000_000))]
    #[schemars(extend("x-role" = "manager"))]
    pub turning_up: u32,
    /// # More for each show in a row
    #[default = 5]
    #[garde(range(max = 1_000_000))]
    #[schemars(extend("x-role" = "manager"))]
    pub streak_bonus: u32,
    /// # Most that a streak pays
    #[default = 75]
    #[garde(range(max = 1_000_000))]
    #[schemars(extend("x-role" = "manager"))]
    pub most_for_streak: u32,
}

impl CoinsSettings {
    /// What the show that makes `streak` in a row pays.
    fn pay_for(&self, streak: u16) -> u64 {
        let bonus = u64::from(self.streak_bonus) * u64::from(streak.saturating_sub(1));
        (u64::from(self.turning_up) + bonus).min(self.most_for_streak.max(self.turning_up).into())
    }
}

#[derive(Debug, Default, Serialize, JsonSchema)]
#[schemars(rename = "CoinsPlayerReport")]
pub struct PlayerReport {
    pub coins: u64,
    /// The shows in a row that they have come to.
    pub streak: u16,
    /// Whether they may give things away and enter raffles.
    pub regular: bool,
}

impl Reported<PlayerId> for PlayerReport {
    fn read(state: &State, player: PlayerId, _: Now) -> PlayerReport {
        PlayerReport {
            coins: Bag::of(state, player).coins,
            streak: attendance::streak(state, player),
            regular: attendance::is_regular(state, player),
        }
    }
}

impl Game for Coins {
    type State = Nothing;
    type Fact = Never;
    type Progress = Nothing;
    type Change = Never;
    type Settings = CoinsSettings;
    type Happening = Never;
    type View = Nothing;
    type Cue = Never;
    type Live = Nothing;
    type Report = Nothing;
    type PlayerReport = PlayerReport;

    const NAME: &'static str = "coins";
    const TITLE: &'static str = "Coins";
    const ICON: &'static str = "coin";
    const WORDS: &'static str = include_str!("../../../../assets/words/en/coins.ftl");
    const COMMANDS: &'static [Command] = commands::ALL;
    const IS_WAY_IN: bool = false;

    fn apply(_: &mut Nothing, _: &Never) {}

    fn apply_change(_: &mut Nothing, _: &Never) {}

    fn combine(_: &mut Nothing, _: &Nothing, _: Periods, _: Now) {}

    fn tell(_: &Never, _: &mut Teller) {}

    fn is_on(settings: &Settings) -> bool {
        settings.of::<Coins>().enabled
    }

    fn turned_up(turn: &mut Turn, player: PlayerId, streak: u16) {
        let coins = turn.world.settings.of::<Coins>().pay_for(streak);
        bag::pay::<Coins>(turn, player, coins, "turned_up");
    }

    fn records(state: &State, player: PlayerId, now: Now) -> Vec<GameRecord> {
        let PlayerReport { streak, regular, .. } = PlayerReport::read(state, player, now);
        let regular = if regular { "Yes" } else { "Not yet" };
        let lines = vec![("Shows in a row".into(), streak.to_string()), ("Regular".into(), regular.into())];
        vec![GameRecord { title: "Turning up".into(), lines }]
    }

    fn page(page: &mut Page, player: PlayerId) {
        page::draw(page, player);
    }
}
