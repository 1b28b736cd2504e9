//! Finding players. The room is asked about a slice at a time, so that events are played in between.

use std::cmp::Reverse;
use std::sync::Arc;

use axum::Json;
use axum::extract::{Query, State};
use foldhash::HashMap;
use rampart_core::Engine;
use rampart_core::calendar::Day;
use rampart_core::players::{Account, Player};
use rampart_core::text::fold_name;
use rampart_shared::panel::players::{PLAYERS_PER_PAGE, PlayerPage, PlayerRow};
use rampart_shared::{Period, PlayerId, Role, Text};
use schemars::JsonSchema;
use serde::Deserialize;

use super::profile;
use crate::web::common::App;
use crate::web::common::error::{ApiError, ApiResult};

const SLICE: u32 = 4096;
const LAST_PAGE: usize = 199;

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Search {
    /// Part of a login or a display name, in any case, or a whole account id. `twitch:mira` looks in one source.
    #[schemars(with = "String")]
    search: Text,
    order: Order,
    only: Only,
    /// From 0 to 199, with 50 players on each.
    page: usize,
    /// How many shows each player has been to, when that is the order.
    #[serde(skip)]
    attendance: Option<Arc<HashMap<PlayerId, u32>>>,
}

#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Order {
    #[default]
    Recent,
    Points,
    Tipped,
    Shows,
}

#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Only {
    #[default]
    Everyone,
    Staff,
    Hidden,
    Banned,
    Excluded,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum NameMatch {
    Whole,
    Part,
}

/// The best sorts first.
type Hit = (NameMatch, Reverse<i64>, PlayerId);

pub async fn list(State(app): State<App>, Query(mut query): Query<Search>) -> ApiResult<Json<PlayerPage>> {
    if query.page > LAST_PAGE {
        return Err(ApiError::bad_request(format!("page: can be at most {LAST_PAGE}; search for a name instead")));
    }
    query.search = fold_name(&query.search);
    if matches!(query.order, Order::Shows) {
        query.attendance = Some(app.shows.attendance().await?.into());
    }
    let skipped = query.page * PLAYERS_PER_PAGE;
    let (mut best, mut total, mut from) = (Vec::new(), 0, Some(1));
    while let Some(first) = from {
        let query = query.clone();
        let hits;
        (hits, from) = app.room.read(move |engine| query.scan(engine, first)).await?;
        total += hits.len();
        best.extend(hits);
        if best.len() > skipped + PLAYERS_PER_PAGE {
            best.select_nth_unstable(skipped + PLAYERS_PER_PAGE);
            best.truncate(skipped + PLAYERS_PER_PAGE);
        }
    }
    best.sort_unstable();
    let rows = move |engine: &mut Engine| {
        let players = &engine.state().players;
        let row = |id| PlayerRow { shows: query.shows_of(id), ..profile::row(engine, id) };
        best.iter().skip(skipped).map(|&(.., id)| row(players.current(id))).collect()
    };
    Ok(Json(PlayerPage { players: app.room.read(rows).await?, total }))
}

impl Search {
    /// The matches in one slice, and where the next begins.
    fn scan(&self, engine: &Engine, first: u32) -> (Vec<Hit>, Option<u32>) {
        let (players, today) = (&engine.state().players, engine.now().day);
        let end = players.next_id().0.min(first + SLICE);
        let hits = (first..end).map(PlayerId).filter_map(|id| {
            let player = Some(&players[id]).filter(|_| self.only.admits(engine.state(), id))?;
            let name_match = player.accounts.iter().filter_map(|account| self.name_match(account)).min()?;
            Some((name_match, Reverse(self.value(id, player, today)), id))
        });
        (hits.collect(), (end < players.next_id().0).then_some(end))
    }

    fn name_match(&self, account: &Account) -> Option<NameMatch> {
        let in_source = self.search.split_once(':').filter(|(source, _)| account.source.eq_ignore_ascii_case(source));
        let search = in_source.map_or(self.search.as_str(), |(_, name)| name.trim_start_matches('@'));
        if search.is_empty() {
            return Some(NameMatch::Part);
        }
        let names = [&account.login, &account.name].into_iter().filter(|name| !name.is_empty());
        let matching = names.map(|name| fold_name(name)).filter(|name| name.contains(search));
        let by_name = matching.map(|name| if name == search { NameMatch::Whole } else { NameMatch::Part });
        by_name.chain(account.id.eq_ignore_ascii_case(search).then_some(NameMatch::Whole)).min()
    }

    fn shows_of(&self, player: PlayerId) -> Option<u32> {
        self.attendance.as_ref().map(|all| all.get(&player).copied().unwrap_or(0))
    }

    fn value(&self, id: PlayerId, player: &Player, today: Day) -> i64 {
        match self.order {
            Order::Recent => player.last_seq as i64,
            Order::Points => player.scores.total(Period::All, today),
            Order::Tipped => player.tipped.get(Period::All, today),
            Order::Shows => self.shows_of(id).unwrap_or(0).into(),
        }
    }
}

impl Only {
    fn admits(self, state: &rampart_core::State, id: PlayerId) -> bool {
        let player = &state.players[id];
        match self {
            Only::Everyone => true,
            Only::Staff => player.highest_role() > Role::Viewer,
            Only::Hidden => player.flags.hidden || state.has_blocked_name(id),
            Only::Banned => player.flags.banned,
            Only::Excluded => player.flags.excluded,
        }
    }
}
