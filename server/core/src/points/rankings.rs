//! What the boards rank by, and the options that choose a board.

pub(crate) use crate::stored::settings::leaderboard::{ALL, TIPS};
use rampart_shared::{Period, PlayerId, Text};

use crate::boards::{Board, Measure};
use crate::commands::{Call, Choice, Opt, OptKind};
use crate::games::list;
use crate::ledger::{MANUAL, booked};
use crate::outcome::{Audience, Reply};
use crate::settings::Settings;
use crate::words::Words;
use crate::{State, words};

pub(crate) const GAME: Opt = Opt::optional("game", OptKind::Choice(games_that_are_on));
pub(crate) const PERIOD: Opt = Opt::optional("period", OptKind::Choice(|_| periods())).skipping_chatter();
pub(crate) const PRIVATE: Opt = Opt::keyed("private", OptKind::Flag);

/// A zero is ranked only where playing led to it, and not a removal or a combine.
static POINTS: Measure = Measure {
    name: "points",
    read: |player, board, today| {
        let points = player.scores.sum(|game| board.counts(game), board.period, today).unwrap_or(0);
        (points != 0 || player.progress.games.took_part(board, today)).then_some(points)
    },
};

static TIPPED: Measure = Measure {
    name: TIPS,
    read: |player, board, today| player.tipped.current(board.period, today).filter(|tipped| *tipped > 0),
};

/// The board for one game, [`ALL`] or [`TIPS`]. A game that is off counts for nothing.
pub(crate) fn board(settings: &Settings, game: &str, period: Period) -> Board {
    let counted = booked(settings).filter(|&(name, is_on)| is_on && (game == ALL || game == name));
    let measure = if game == TIPS { &TIPPED } else { &POINTS };
    Board { measure, games: counted.map(|(name, _)| Text::const_new(name)).collect(), period }
}

pub(crate) fn title(game: &str) -> Words {
    let own = || if game == MANUAL { words!("board-bonus") } else { Words::title(game) };
    list::all().find_map(|owner| owner.score_title(game)).unwrap_or_else(own)
}

pub(crate) fn game_choices(games: impl Iterator<Item = &'static str>) -> Vec<Choice> {
    let named = games.map(|game| Choice::new(game).or(&format!("{game}s")));
    [Choice::new(ALL).or("all games").or("overall")].into_iter().chain(named).collect()
}

pub(crate) fn games_that_are_on(state: &State) -> Vec<Choice> {
    game_choices(booked(&state.world.settings).filter_map(|(game, is_on)| is_on.then_some(game)))
}

pub(crate) fn periods() -> Vec<Choice> {
    // In a bare `all time`, the game takes the first word.
    let others = ["daily", "weekly", "monthly", "yearly", "time"];
    let named = Period::EACH.into_iter().zip(others);
    named.map(|(period, other)| Choice::new(period.name()).or(period.phrase()).or(other)).collect()
}

pub(crate) fn period_named(name: Option<&str>) -> Period {
    Period::EACH.into_iter().find(|period| Some(period.name()) == name).unwrap_or_default()
}

/// Addresses a board as its `private` option asks, with the pictures of those on it.
pub(crate) fn addressed(state: &State, call: &Call, reply: Reply, players: impl Iterator<Item = PlayerId>) -> Reply {
    let avatars = players.filter_map(|player| Some((player, state.shown_avatar(player)?))).collect();
    let audience = if call.flag("private") == Some(true) { Audience::Private } else { Audience::Public };
    Reply { avatars, audience, ..reply }
}
