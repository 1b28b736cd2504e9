//! Entering a tip that a connection missed, and saying first what it will do.

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use rampart_core::event::{ByHand, Event, EventKind, Origin, Tip, User};
use rampart_core::players::ANONYMOUS;
use rampart_core::text::fold_name;
use rampart_core::tips::{self, Flag};
use rampart_core::words::english;
use rampart_core::{Engine, prices};
use rampart_shared::panel::tips::{MissedTip, Played, TipPreview};
use rampart_shared::{PlayerId, Role};

use super::players;
use super::tips::{play, typed};
use crate::web::common::auth::Caller;
use crate::web::common::error::{ApiError, ApiResult, Body};
use crate::web::common::route::Route;
use crate::web::common::{App, event};

/// The source of tips entered by hand, and of the players that they make.
pub(super) const BY_HAND: &str = "panel";

pub fn routes() -> Vec<Route> {
    vec![
        Route::new("POST /api/tips", Role::Manager, "Enters and plays a tip that a connection missed.", enter)
            .body::<MissedTip>()
            .answer::<Played>(),
        Route::new("POST /api/tip-preview", Role::Manager, "Says what entering a tip would do.", preview)
            .body::<MissedTip>()
            .answer::<TipPreview>(),
    ]
}

/// A tip as it was typed, and whose it is.
struct Typed {
    id: String,
    user: User,
    /// `None` for someone who has not been seen yet, and for nobody.
    player: Option<PlayerId>,
    tip: Tip,
}

async fn read(app: &App, MissedTip { id, name, amount, currency, note }: MissedTip) -> ApiResult<Typed> {
    let checked = event::required("id", &id, event::LONGEST_ID).and(event::within("note", &note, event::LONGEST_TEXT));
    checked.map_err(ApiError::bad_request)?;
    let tip = Tip { note, anonymous: fold_name(&name).is_empty(), ..typed(&amount, &currency)? };
    // For someone not seen yet, `twitch:mira` is still called mira.
    let login = name.split_once(':').map_or(name.as_str(), |(_, login)| login);
    let user = User { login: login.trim().trim_start_matches('@').into(), unverified: true, ..User::default() };
    let player = app.room.read(move |engine| players::named(engine.state(), &name)).await??;
    Ok(Typed { id, user, player, tip })
}

async fn enter(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Body(missed): Body<MissedTip>,
) -> ApiResult<Json<Played>> {
    if !caller.may_enter_tips(BY_HAND) {
        return Err(ApiError::new(StatusCode::FORBIDDEN, "this token may not send tips for the source panel"));
    }
    let Typed { id, user, player, tip } = read(&app, missed).await?;
    let kind = EventKind::Tip(Tip { by_hand: Some(Box::new(ByHand { staff: caller.name, player })), ..tip });
    let event = Event { id: id.into(), source: BY_HAND.into(), user, kind, origin: Origin::room(), sent_at: None };
    play(&app.room, event).await
}

async fn preview(State(app): State<App>, Body(missed): Body<MissedTip>) -> ApiResult<Json<TipPreview>> {
    let typed = read(&app, missed).await?;
    Ok(Json(app.room.read(move |engine| foresee(engine, &typed)).await??))
}

fn foresee(engine: &Engine, Typed { user, player, tip, .. }: &Typed) -> ApiResult<TipPreview> {
    let state = engine.state();
    let record = tips::assess(state, player.unwrap_or(ANONYMOUS), tip);
    match record.flag {
        Some(Flag::NoRate) => {
            let reason =
                format!("currency: {} has no rate. Check its spelling, or add one on Chat and money", tip.currency);
            return Err(ApiError::bad_request(reason));
        }
        Some(_) => return Err(ApiError::bad_request("amount: the totals cannot hold this much")),
        None => {}
    }
    let payment = record.payment(0, player.is_none());
    let paid = prices::paid(state, &payment).to_text(english());
    let worth = state.world.settings.money.own_currency().write(record.tokens.to_f64());
    let sum = if worth == paid { paid } else { format!("{paid}, worth {worth},") };
    let whose = match player {
        _ if tip.anonymous => format!("{sum} counts as anonymous."),
        Some(player) => format!("{sum} is credited to {}.", state.players[*player].name()),
        None => format!("Nobody is called {}, so {sum} is credited to a new player of that name.", user.login),
    };
    let effect = tips::foresee(state, payment).map(|words| words.to_text(english()));
    let when = match &state.world.show {
        show if show.is_running() => "It plays on stream at once.",
        show if show.has_ended() => "It belongs to the next show, and waits for it.",
        _ => "It waits until the games resume.",
    };
    Ok(TipPreview { lines: vec![whose, effect.unwrap_or("It hits nothing, and is thanked.".into()), when.into()] })
}
