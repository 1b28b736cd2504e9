//! The streamer's own rewards, bought with coins or with an exact tip, and performed by hand.

mod buy;
mod happening;
mod menu;
mod perform;
mod pretend;
mod prices;
mod settings;
mod state;

use rampart_core::calendar::Now;
use rampart_core::commands::{Command, Kind, Opt, OptKind};
use rampart_core::content::Thing;
use rampart_core::dice::Dice;
use rampart_core::games::{Control, CrowdMove, Game, MilestoneKind, Never, Nothing, Teller, TokenPrice};
use rampart_core::page::Page;
use rampart_core::players::Periods;
use rampart_core::settings::{Settings, SettingsError};
use rampart_core::show::StartWith;
use rampart_core::tips::Payment;
use rampart_core::words::Words;
use rampart_core::{State, Turn, World, words};
use rampart_shared::PlayerId;

pub use self::happening::Happening;
pub use self::pretend::offer_samples;
use self::settings::RewardsSettings;
use self::state::{Counter, Fact};

pub struct Rewards;

rampart_core::belongs_to!(Rewards: Fact, _, Happening);

impl Game for Rewards {
    type State = Counter;
    type Fact = Fact;
    type Progress = Nothing;
    type Change = Never;
    type Settings = RewardsSettings;
    type Happening = Happening;
    type View = Nothing;
    type Cue = Never;
    type Live = rampart_rewards_view::Live;
    type Report = perform::Report;
    type PlayerReport = Nothing;

    const NAME: &'static str = "rewards";
    const TITLE: &'static str = "Rewards";
    const ICON: &'static str = "chest";
    const WORDS: &'static str = include_str!("../../../../assets/words/en/rewards.ftl");
    const IS_WAY_IN: bool = false;
    const CONTROLS: &'static [Control] = perform::CONTROLS;
    const MILESTONES: &'static [MilestoneKind] =
        &[MilestoneKind::new("reward_redeemed", "A reward is bought").subject("reward").amount("coins")];
    const COMMANDS: &'static [Command] = &[
        Command::new("rewards", Kind::General, menu::in_chat)
            .options(&[Opt::optional("page", OptKind::Number { min: 1, max: 1000 })])
            .on_page(),
        Command::new("redeem", Kind::Play, buy::redeem).options(&[Opt::required(
            "name",
            OptKind::Choice(buy::choices),
        )
        .strict()
        .passing_unknown()]),
    ];

    fn apply(counter: &mut Counter, fact: &Fact) {
        counter.apply(fact);
    }

    fn apply_change(_: &mut Nothing, _: &Never) {}

    fn combine(_: &mut Nothing, _: &Nothing, _: Periods, _: Now) {}

    fn tell(happening: &Happening, teller: &mut Teller) {
        happening::tell(happening, teller);
    }

    fn is_on(settings: &Settings) -> bool {
        settings.of::<Rewards>().enabled
    }

    fn check_settings(settings: &mut RewardsSettings, before: &World) -> Result<(), SettingsError> {
        settings.check(before)
    }

    fn content(all: &RewardsSettings) -> Vec<Thing> {
        all.items.iter().map(|reward| Thing::new(settings::LIST, &reward.id, &reward.name).in_field("reward")).collect()
    }

    fn token_prices(settings: &RewardsSettings) -> Vec<TokenPrice> {
        settings.token_prices()
    }

    fn show_started(turn: &mut Turn, _: StartWith) {
        turn.record(Fact::NewShow(turn.world.show.first_seq));
        turn.redraw_pages();
    }

    fn clock_stepped_back(turn: &mut Turn) {
        if !Counter::of(turn).last_redeemed.is_empty() {
            turn.record(Fact::CooldownsEnded);
        }
    }

    fn sells(state: &State, payment: &Payment) -> bool {
        buy::on_menu(state, payment).is_some()
    }

    fn paid(turn: &mut Turn, payment: &Payment) {
        buy::with_tip(turn, payment);
    }

    fn foresee(state: &State, payment: &Payment) -> Option<Words> {
        let reward = buy::on_menu(state, payment).filter(|reward| !buy::is_sold_out_for_tips(state, reward))?;
        Some(words!("rewards-foresee", reward = &reward.name))
    }

    fn hints(state: &State) -> Vec<Words> {
        menu::hints(state)
    }

    fn live(state: &State, _: Now) -> Self::Live {
        perform::live(state)
    }

    fn page(page: &mut Page, player: PlayerId) {
        menu::on_page(page, player);
    }

    fn pretend(state: &State, now: Now, crowd: &[PlayerId], dice: &mut Dice) -> Vec<CrowdMove> {
        pretend::pretend(state, now.utc, crowd, dice).into_iter().collect()
    }
}
