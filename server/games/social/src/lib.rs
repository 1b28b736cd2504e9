//! The social games: potion, food fight, doom and rescue. Every play has an outcome, and every outcome moves points.

mod configure;
mod crowd;
mod flavour;
mod happening;
mod jokes;
mod limits;
mod page;
mod play;
mod record;
mod rules;
mod scores;
mod settings;
mod telling;
#[cfg(test)]
mod tests;

use rampart_core::boards::Board;
use rampart_core::calendar::{Day, MINUTE_MS, Mend, Now};
use rampart_core::commands::{Choice, Command, Kind, Opt, OptKind};
use rampart_core::content::Thing;
use rampart_core::dice::Dice;
use rampart_core::games::{CrowdMove, Detail, Game, Moment, Never, Nothing, Teller};
use rampart_core::page::Page;
use rampart_core::players::Periods;
use rampart_core::settings::{Settings, SettingsError};
use rampart_core::words::Words;
use rampart_core::{State, Turn, World, words};
use rampart_shared::{Period, PlayerId};

use self::flavour::{Fact, LineHistory};
pub use self::happening::{Happening, Play, PlayTarget};
pub use self::record::Tally;
use self::record::{Change, Record};
use self::rules::Action;
pub use self::rules::{Feat, PlayOutcome, SocialGame};
use self::settings::SocialSettings;

const TARGET: Opt = Opt::required("target", OptKind::Target);
const FOOD: Opt = kind("food", |state| flavour::choices(state, SocialGame::Foodfight));

const fn kind(name: &'static str, choices: fn(&State) -> Vec<Choice>) -> Opt {
    Opt::optional(name, OptKind::Choice(choices))
}

pub struct Social;

rampart_core::belongs_to!(Social: Fact, Change, Happening);

#[cfg(test)]
rampart_core::list_games![Social];

impl Game for Social {
    type State = LineHistory;
    type Fact = Fact;
    type Progress = Record;
    type Change = Change;
    type Settings = SocialSettings;
    type Happening = Happening;
    type View = Nothing;
    type Cue = Never;
    type Live = Nothing;
    type Report = Nothing;
    type PlayerReport = Nothing;

    const NAME: &'static str = "social";
    const TITLE: &'static str = "Social games";
    const ICON: &'static str = "pie";
    const WORDS: &'static str = concat!(
        include_str!("../../../../assets/words/en/social.ftl"),
        include_str!("../../../../assets/words/en/social-page.ftl")
    );
    const IS_LISTED_FIRST: bool = true;
    const COMMANDS: &'static [Command] = &[
        Command::new(Action::Potion.command(), Kind::Play, |turn, call| play::play(turn, call, Action::Potion))
            .aliases(&["potion give"])
            .options(&[TARGET, kind("kind", |state| flavour::choices(state, SocialGame::Potion))])
            .on_page(),
        Command::new(Action::Throw.command(), Kind::Play, |turn, call| play::play(turn, call, Action::Throw))
            .options(&[TARGET, FOOD])
            .on_page(),
        Command::new(Action::Feed.command(), Kind::Play, |turn, call| play::play(turn, call, Action::Feed))
            .options(&[TARGET, FOOD])
            .on_page(),
        Command::new(Action::Doom.command(), Kind::Play, |turn, call| play::play(turn, call, Action::Doom))
            .aliases(&["doom fate"])
            .options(&[TARGET, kind("kind", |state| flavour::choices(state, SocialGame::Doom))])
            .on_page(),
        Command::new(Action::Rescue.command(), Kind::Play, |turn, call| play::play(turn, call, Action::Rescue))
            .aliases(&["rescue attempt"])
            .options(&[TARGET, kind("kind", |state| flavour::choices(state, SocialGame::Rescue))])
            .on_page(),
        configure::LIMITS,
    ];

    fn tell(happening: &Happening, teller: &mut Teller) {
        telling::tell(happening.play(), teller);
    }

    fn apply(history: &mut LineHistory, fact: &Fact) {
        history.apply(fact);
    }

    fn apply_change(record: &mut Record, change: &Change) {
        record.apply(change);
    }

    fn combine(record: &mut Record, other: &Record, periods: Periods, now: Now) {
        record.combine(other, periods, now.day);
    }

    fn separate(record: &mut Record, brought: &Record, now: Now) -> Record {
        record.separate(brought, now.day)
    }

    fn mend(record: &mut Record, mend: &Mend) {
        record.mend(mend);
    }

    fn is_on(settings: &Settings) -> bool {
        settings.of::<Social>().enabled
    }

    fn scored(settings: &Settings) -> Vec<(&'static str, bool)> {
        SocialGame::EACH.map(|game| (game.name(), game.is_on(settings))).into()
    }

    fn reset_scores(record: &mut Record, game: Option<&str>) {
        record.reset(game);
    }

    fn check_settings(settings: &mut Self::Settings, before: &World) -> Result<(), SettingsError> {
        settings.check(before)
    }

    fn settings_changed(turn: &mut Turn, before: &Settings) {
        settings::follow_language(turn, before);
    }

    /// Built-in kinds are not in the settings, and two games may each have a kind with one id.
    fn name_things(state: &State, moment: &mut Moment) {
        let game = match moment.kind.as_str() {
            "potion_given" => SocialGame::Potion,
            "food_thrown" | "food_served" => SocialGame::Foodfight,
            "doom_called" => SocialGame::Doom,
            "rescue_attempted" => SocialGame::Rescue,
            _ => return,
        };
        if let Some(Detail::Text(id)) = moment.fields.get_mut("kind")
            && let Some(kind) = flavour::kinds(&state.world.settings, game).find(|kind| kind.id == id.as_str())
        {
            *id = kind.name.as_str().into();
        }
    }

    fn content(settings: &SocialSettings) -> Vec<Thing> {
        settings.kinds.iter().map(|kind| Thing::new(kind.game.kinds_list(), &kind.id, &kind.name)).collect()
    }

    fn score_title(scored: &str) -> Option<Words> {
        (scored == SocialGame::Foodfight.name()).then(|| words!("social-title-foodfight"))
    }

    fn all_scores_reset(turn: &mut Turn) {
        turn.record(rampart_core::fact::Fact::Everyone(Change::ShieldGone.into()));
    }

    fn took_part(record: &Record, board: &Board, today: Day) -> bool {
        scores::counted_games(board).any(|game| record.took_part(game, board.period, today))
    }

    fn plays(record: &Record, board: &Board, today: Day) -> i64 {
        scores::counted_games(board).map(|game| record.count(Tally::Plays(game), board.period, today).max(0)).sum()
    }

    fn streak(record: &Record, board: &Board) -> u32 {
        scores::counted_games(board).map(|game| record.streak(game)).max().unwrap_or(0)
    }

    fn awards(points: &Board) -> Vec<(Words, Board)> {
        scores::awards(points)
    }

    fn score_figures(record: &Record, scored: &str, period: Period, today: Day) -> Vec<Words> {
        SocialGame::named(scored).map(|game| scores::figures(record, game, period, today)).unwrap_or_default()
    }

    fn score_remark(state: &State, player: PlayerId, now: Now) -> Option<Words> {
        scores::shield(state, player, now)
    }

    fn hints(state: &State) -> Vec<Words> {
        let trouble = examples(state, &[Action::Doom, Action::Throw, Action::Potion]);
        let trouble = trouble.map(|commands| words!("social-hint-trouble", commands));
        let help =
            examples(state, &[Action::Rescue, Action::Feed]).map(|commands| words!("social-hint-help", commands));
        trouble.into_iter().chain(help).collect()
    }

    fn page(page: &mut Page, player: PlayerId) {
        page::draw(page, player);
    }

    fn pretend(state: &State, now: Now, crowd: &[PlayerId], dice: &mut Dice) -> Vec<CrowdMove> {
        crowd::pretend(state, now, crowd, dice).into_iter().collect()
    }
}

/// Shows how to type those of `actions` that are on, if any are.
fn examples(state: &State, actions: &[Action]) -> Option<Words> {
    let name = state.text(&words!("social-placeholder-name"));
    let open = actions.iter().filter(|action| action.is_on(&state.world.settings));
    Some(Words::or_each(open.map(|action| state.command(&[action.command(), &name].join(" ")))))
        .filter(|it| !it.is_empty())
}

/// How long a player's shield has left, if they have one and shields are on.
pub fn shield_ms(state: &State, player: PlayerId, now: Now) -> Option<i64> {
    let left = state.players[player].progress.of::<Social>().shield().ms_since(now.utc);
    // The first release could store a shield that ends years from now.
    let longest = i64::from(SocialSettings::LONGEST_SHIELD + 1) * MINUTE_MS;
    ((1..=longest).contains(&left) && state.world.settings.of::<Social>().shield_minutes > 0).then_some(left)
}
