//! Payments that have not been played yet.

use axum::extract::State;
use axum::{Extension, Json};
use rampart_core::outcome::Ruling;
use rampart_core::players::ANONYMOUS;
use rampart_core::tips::Payment;
use rampart_core::tips::waiting::{self, Reason, WaitingId};
use rampart_core::words::english;
use rampart_core::{World, prices};
use rampart_shared::panel::tips::{WaitingAction, WaitingChange, WaitingList, WaitingRow};
use rampart_shared::{PlayerId, Role};

use super::tips::{stored, why_not_played};
use crate::store::journal;
use crate::web::common::App;
use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiError, ApiResult, Body};
use crate::web::common::route::Route;

const MOST_LISTED: usize = 50;

pub fn routes() -> Vec<Route> {
    vec![
        Route::new("GET /api/waiting", Role::Moderator, "The payments that have not been played yet.", list)
            .answer::<WaitingList>(),
        Route::new("POST /api/waiting", Role::Moderator, "Plays or dismisses waiting payments.", change)
            .body::<WaitingChange>()
            .answer::<WaitingList>(),
    ]
}

async fn list(State(app): State<App>) -> ApiResult<Json<WaitingList>> {
    let listed = app.room.read(|engine| {
        let state = engine.state();
        let rows =
            waiting::all(state).take(MOST_LISTED).map(|(id, reason, it)| (id.0, reason, row(state, id, reason, &it)));
        (rows.collect::<Vec<_>>(), waiting::total(&state.world))
    });
    let ((rows, total), mut payments) = (listed.await?, Vec::new());
    for (seq, reason, mut row) in rows {
        // Why a tip was flagged is in its own entry.
        let entry = if reason == Reason::Flagged { journal::entry(&app.database, seq).await? } else { None };
        entry.and_then(|entry| entry.tip()?.flag).into_iter().for_each(|flag| row.reason = why_not_played(flag).into());
        payments.push(row);
    }
    Ok(Json(WaitingList { payments, total }))
}

fn row(state: &rampart_core::State, (tip, owner): WaitingId, reason: Reason, payment: &Payment) -> WaitingRow {
    WaitingRow {
        id: format!("{tip}-{}", owner.0),
        player: Some(payment.player).filter(|player| *player != ANONYMOUS),
        name: state.players[payment.player].name().into(),
        paid: prices::paid(state, payment).to_text(english()),
        tokens: payment.tokens.to_json(),
        reason: waits_for(&state.world, reason).into(),
    }
}

fn waits_for(world: &World, reason: Reason) -> &'static str {
    match reason {
        Reason::Show if world.show.has_ended() => "Waits for the next show",
        Reason::Show if world.show.is_paused() => "Waits for the games to resume",
        Reason::Show => "Plays when the show's opening minutes are over",
        Reason::Class => "Waits for its player to choose a class",
        Reason::Banked => "Banked by an earlier version of Rampart",
        Reason::Flagged | Reason::Void => "Not played",
    }
}

fn id(written: &str) -> Option<WaitingId> {
    let (tip, player) = written.split_once('-')?;
    Some((tip.parse().ok()?, PlayerId(player.parse().ok()?)))
}

async fn change(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Body(WaitingChange { action, ids }): Body<WaitingChange>,
) -> ApiResult<Json<WaitingList>> {
    let ids = ids.iter().map(|written| id(written)).collect::<Option<Vec<_>>>().filter(|ids| ids.len() <= MOST_LISTED);
    let ids =
        ids.ok_or_else(|| ApiError::bad_request(format!("ids: must be at most {MOST_LISTED} ids from the list")))?;
    // One that cannot be played holds up no other. Each has a turn of its own, and so its own row and moment.
    let mut first_refusal = Ok(());
    for id in ids {
        let tip = stored(&app, id.0).await?;
        let done = app.room.act(caller.name.clone(), move |turn| -> Ruling<bool> {
            match action {
                WaitingAction::Play => waiting::play_now(turn, id, tip.as_ref()),
                WaitingAction::Dismiss => Ok(waiting::dismiss(turn, id)),
            }
        });
        first_refusal = first_refusal.and(done.await?.map(drop));
    }
    first_refusal?;
    list(State(app)).await
}
