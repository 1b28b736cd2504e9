//! The list of tips, and putting it right.

use axum::extract::{Path, Query, State};
use axum::{Extension, Json};
use rampart_core::amount::parse_money;
use rampart_core::event::{Event, Tip};
use rampart_core::fact::{Actor, Entry};
use rampart_core::outcome::{Refusal, Ruling, Status};
use rampart_core::players::ANONYMOUS;
use rampart_core::text::fold_name;
use rampart_core::tips::{self, Flag, StoredTip};
use rampart_core::words::english;
use rampart_shared::panel::tips::{Played, TipAction, TipChange, TipPage, TipRow};
use rampart_shared::{Role, Seq};
use schemars::JsonSchema;
use serde::Deserialize;

use super::players;
use crate::room::{Room, Submission, Unavailable};
use crate::store::journal;
use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiError, ApiResult, Body};
use crate::web::common::route::Route;
use crate::web::common::{App, event};

const TIPS_PER_PAGE: usize = 25;

pub fn routes() -> Vec<Route> {
    vec![
        Route::new("GET /api/tips", Role::Moderator, "Tips as they stand today, newest first.", list)
            .query::<Filter>()
            .answer::<TipPage>(),
        Route::new("POST /api/tips/{seq}", Role::Manager, "Voids, restores or reassigns a tip.", amend)
            .body::<TipChange>()
            .answer::<TipRow>(),
    ]
}

#[derive(Deserialize, JsonSchema)]
struct Filter {
    /// The `next` of the page before.
    before: Option<Seq>,
    /// Only tips that were recorded and not played.
    #[serde(default)]
    flagged: bool,
}

async fn list(State(app): State<App>, Query(filter): Query<Filter>) -> ApiResult<Json<TipPage>> {
    let wanted = |tip: &tips::TipRecord| !filter.flagged || tip.flag.is_some();
    let before = filter.before.unwrap_or(Seq::MAX);
    let (entries, next) = journal::latest_tips(&app.database, before, TIPS_PER_PAGE, wanted).await?;
    let tips = app.room.read(move |engine| {
        let rows = entries.iter().filter_map(|entry| row(engine.state(), entry));
        rows.filter(|row| !filter.flagged || row.flag.is_some()).collect()
    });
    Ok(Json(TipPage { tips: tips.await?, next }))
}

fn row(state: &rampart_core::State, entry: &Entry) -> Option<TipRow> {
    let credit = state.credit(entry.seq, entry.tip()?);
    let tip = credit.applied_to(entry.tip()?);
    let reassigned = credit.player != state.players.current(tip.player);
    // The store takes a while to get to an erased player's notes.
    let mut owners = state.world.amendments.get(entry.seq).map(|credit| credit.player).into_iter().chain([tip.player]);
    let is_erased = owners.any(|player| state.is_erased(player));
    Some(TipRow {
        seq: entry.seq,
        at: entry.time(),
        source: entry.event.as_ref()?.0.to_string(),
        player: Some(credit.player).filter(|player| *player != ANONYMOUS),
        name: state.players[credit.player].name().into(),
        amount: tip.amount_in_words().to_text(english()),
        tokens: tip.tokens.to_json(),
        note: if is_erased { String::new() } else { tip.note.clone() },
        unverified: tip.unverified && !reassigned,
        flag: tip
            .flag
            .filter(|_| !state.world.played_late.contains_key(&entry.seq))
            .map(|flag| why_not_played(flag).into()),
        void: credit.void,
        given_back: credit.given_back,
        reassigned,
        entered_by: if let Some(Actor::Staff(name)) = &entry.by { Some(name.to_string()) } else { None },
    })
}

pub fn why_not_played(flag: Flag) -> &'static str {
    match flag {
        Flag::NoRate => "Not played: this currency has no rate",
        Flag::BeforeConnection => "Not played: sent before the connection was made",
        Flag::AfterBackup => "Not in the games: a restore or a repair took them back to before it",
        Flag::Fault => "Not played: a game failed on it",
        Flag::Unconfirmed => "Not counted: check that the platform was paid before you play it",
        Flag::TooLarge => "Not played: the totals cannot hold this much",
    }
}

/// A tip from an amount and a currency as a person typed them.
pub(super) fn typed(amount: &str, currency: &str) -> ApiResult<Tip> {
    let amount = parse_money(amount).map_err(|error| ApiError::bad_request(format!("amount: {error}")))?;
    let currency = event::currency(Some(currency.trim()).filter(|code| !code.is_empty()).map(Into::into));
    Ok(Tip { amount, currency: currency.map_err(ApiError::bad_request)?, ..Tip::default() })
}

pub(super) async fn play(room: &Room, event: Event) -> ApiResult<Json<Played>> {
    let answers = room.submit(Submission::of(vec![event])).await?;
    let outcome = &answers.first().ok_or(Unavailable)?.outcome;
    let replies = outcome.replies.iter().map(|reply| reply.text(&room.language())).collect();
    Ok(Json(Played { duplicate: outcome.status == Status::Duplicate, seq: outcome.seq, replies }))
}

/// The tip in entry `seq`, if that is one.
pub(super) async fn stored(app: &App, seq: Seq) -> ApiResult<Option<StoredTip>> {
    let played_late = app.room.read(move |engine| engine.state().world.played_late.get(&seq).copied()).await?;
    Ok(journal::tip(&app.database, seq, played_late).await?)
}

async fn amend(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Path(seq): Path<Seq>,
    Body(TipChange { action, reason }): Body<TipChange>,
) -> ApiResult<Json<TipRow>> {
    let unknown = || ApiError::not_found("no tip has that number");
    let tip = stored(&app, seq).await?.ok_or_else(unknown)?;
    let amended = app.act(&caller, move |turn| -> Ruling<_> {
        match action {
            TipAction::Void { give_back } => tips::void(turn, &tip, give_back, &reason)?,
            TipAction::Restore => tips::restore(turn, &tip, &reason)?,
            TipAction::Reassign { name } => {
                let player = if fold_name(&name).is_empty() { Some(ANONYMOUS) } else { players::named(turn, &name)? };
                let player = player.ok_or_else(|| Refusal::for_staff("name: no player has it"))?;
                tips::reassign(turn, &tip, player, &reason)?;
            }
        }
        Ok(row(turn, &tip.entry))
    });
    amended.await??.map(Json).ok_or_else(unknown)
}
