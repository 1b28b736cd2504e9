//! The roster: every player by their number, and what staff can do to one.

mod ledger;
mod profile;
mod search;

use axum::extract::{Path, State};
use axum::{Extension, Json};
use rampart_core::amount::parse_whole;
use rampart_core::bag::Direction;
use rampart_core::outcome::{Refusal, Ruling};
use rampart_core::players::{ANONYMOUS, Found};
use rampart_core::points;
use rampart_core::{Engine, Turn, moderation, wallet};
use rampart_shared::panel::players::{
    CoinsAction, CoinsChange, Combination, CombinePreview, FlagChange, Grant, LedgerPage, PlayerPage, PointsAction,
    PointsChange, Profile,
};
use rampart_shared::{PlayerId, Role};

use crate::store::journal;
use crate::web::common::App;
use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiError, ApiResult, Body};
use crate::web::common::route::Route;

pub fn routes() -> Vec<Route> {
    let profile = Route::answer::<Profile>;
    let (moderator, manager) = (Role::Moderator, Role::Manager);
    vec![
        Route::new("GET /api/roster", moderator, "Lists and searches players.", search::list)
            .query::<search::Search>()
            .answer::<PlayerPage>(),
        profile(Route::new("GET /api/roster/{player}", moderator, "A player's profile.", show)),
        Route::new(
            "GET /api/roster/{player}/ledger",
            moderator,
            "Their points and tips, newest first.",
            ledger::points,
        )
        .query::<ledger::PageQuery>()
        .answer::<LedgerPage>(),
        Route::new(
            "GET /api/roster/{player}/coins",
            moderator,
            "Each change to their coins, newest first.",
            ledger::coins,
        )
        .query::<ledger::PageQuery>()
        .answer::<LedgerPage>(),
        profile(Route::new("POST /api/roster/{player}/coins", manager, "Adds or removes coins.", adjust_coins))
            .body::<CoinsChange>(),
        profile(Route::new("PATCH /api/roster/{player}", moderator, "Hides, bans or excludes a player.", set_flags))
            .body::<FlagChange>(),
        profile(Route::new("POST /api/roster/{player}/points", manager, "Adds, removes or undoes points.", adjust))
            .body::<PointsChange>(),
        Route::new("POST /api/roster/{player}/combine", Role::Admin, "Merges another player into this one.", combine)
            .body::<Combination>()
            .answer::<CombinePreview>(),
        profile(Route::new("PUT /api/players/{source}/{id}/role", manager, "Gives an account a role.", grant))
            .body::<Grant>(),
    ]
}

/// Finds a player by name, and gives `None` for a name that nobody has.
pub fn named(state: &rampart_core::State, name: &str) -> Ruling<Option<PlayerId>> {
    match state.players.find(name, "") {
        Found::One(player) => Ok(Some(player)),
        Found::Nobody => Ok(None),
        Found::Several(sources) => {
            Err(Refusal::for_staff(format!("name: several players have it; put {}: before it", sources.join(": or "))))
        }
    }
}

/// Looks at a player, or at whoever they have been combined into.
async fn read<T: Send + 'static>(
    app: &App,
    id: PlayerId,
    look: impl FnOnce(&Engine, PlayerId) -> T + Send + 'static,
) -> ApiResult<T> {
    let found = app.room.read(move |engine| {
        let players = &engine.state().players;
        players.get(id).filter(|_| id != ANONYMOUS).map(|_| look(engine, players.current(id)))
    });
    found.await?.ok_or_else(|| ApiError::not_found("no player has that number"))
}

async fn show(State(app): State<App>, Path(id): Path<PlayerId>) -> ApiResult<Json<Profile>> {
    read(&app, id, profile::profile).await.map(Json)
}

/// Changes a player, and answers with the profile that this leaves.
async fn change(
    app: App,
    caller: Caller,
    id: PlayerId,
    action: impl FnOnce(&mut Turn, PlayerId) -> Ruling + Send + 'static,
) -> ApiResult<Json<Profile>> {
    let id = read(&app, id, |_, current| current).await?;
    app.act(&caller, move |turn| moderation::existing(turn, id).map(drop).and_then(|()| action(turn, id))).await??;
    show(State(app), Path(id)).await
}

async fn set_flags(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<PlayerId>,
    Body(wanted): Body<FlagChange>,
) -> ApiResult<Json<Profile>> {
    let role = caller.role;
    change(app, caller, id, move |turn, id| {
        let flags = turn.players[id].flags;
        if let Some(banned) = wanted.banned.filter(|banned| *banned != flags.banned) {
            if banned {
                moderation::check_may_ban(turn, id, Some(role))?;
            }
            moderation::set_banned(turn, id, banned);
        }
        let is_change = |hidden: &bool| *hidden != flags.hidden || (!hidden && turn.has_blocked_name(id));
        if let Some(hidden) = wanted.hidden.filter(is_change) {
            moderation::set_hidden(turn, id, hidden);
        }
        if let Some(excluded) = wanted.excluded.filter(|excluded| *excluded != flags.excluded) {
            moderation::set_excluded(turn, id, excluded);
        }
        Ok(())
    })
    .await
}

type ChangePoints = fn(&mut Turn, PlayerId, u32, &str) -> Ruling;

async fn adjust(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<PlayerId>,
    Body(PointsChange { action, reason }): Body<PointsChange>,
) -> ApiResult<Json<Profile>> {
    let (book, amount): (ChangePoints, _) = match action {
        PointsAction::Add { amount } => (points::add, amount),
        PointsAction::Remove { amount } => (points::remove, amount),
        PointsAction::Undo { seq } => {
            let entry = journal::entry(&app.database, seq).await?;
            let entry = entry.ok_or_else(|| ApiError::not_found("seq: no entry has that number"))?;
            return change(app, caller, id, move |turn, id| points::undo(turn, &entry, id, &reason)).await;
        }
    };
    let amount = parse_whole(&amount, points::MOST_POINTS);
    let amount = amount.map_err(|error| ApiError::bad_request(format!("amount: {error}")))?;
    change(app, caller, id, move |turn, id| book(turn, id, amount, &reason)).await
}

async fn adjust_coins(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(id): Path<PlayerId>,
    Body(CoinsChange { action, amount, reason }): Body<CoinsChange>,
) -> ApiResult<Json<Profile>> {
    let direction = if action == CoinsAction::Add { Direction::Gained } else { Direction::Lost };
    let amount = parse_whole(&amount, wallet::MOST_COINS);
    let amount = amount.map_err(|error| ApiError::bad_request(format!("amount: {error}")))?;
    change(app, caller, id, move |turn, id| wallet::adjust(turn, id, direction, amount, &reason).map(drop)).await
}

async fn combine(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(target): Path<PlayerId>,
    Body(Combination { source, apply, reason }): Body<Combination>,
) -> ApiResult<Json<CombinePreview>> {
    let combined = app.act(&caller, move |turn| -> Ruling<_> {
        let preview = points::preview_combine(turn, target, source)?;
        if apply {
            points::combine(turn, target, source, &reason)?;
        }
        Ok(preview)
    });
    Ok(Json(combined.await??))
}

async fn grant(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path((source, id)): Path<(String, String)>,
    Body(Grant { role }): Body<Grant>,
) -> ApiResult<Json<Profile>> {
    let own_role = caller.role;
    let granted = app.act(&caller, move |turn| moderation::grant_role(turn, &source, &id, role, own_role));
    let player = granted.await??;
    show(State(app), Path(player)).await
}
