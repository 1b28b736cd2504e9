//! A player's ledger, read back from the journal a page at a time.

use axum::Json;
use axum::extract::{Path, Query, State};
use rampart_core::amount::Tokens;
use rampart_core::fact::{Actor, Entry, Fact};
use rampart_core::moderation;
use rampart_core::players::Change;
use rampart_core::points;
use rampart_core::text::capitalised;
use rampart_core::words::english;
use rampart_shared::panel::players::{LedgerLine, LedgerPage};
use rampart_shared::{Period, PlayerId};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::store::History;
use crate::web::common::App;
use crate::web::common::error::{ApiError, ApiResult};

const LINES_PER_PAGE: usize = 25;
/// Most of a busy player's entries move no points, so a page stops looking here.
const MOST_EXAMINED: usize = 500;

#[derive(Deserialize, JsonSchema)]
pub struct PageQuery {
    /// The `next` of the page before.
    from: Option<String>,
}

pub async fn points(
    State(app): State<App>,
    Path(id): Path<PlayerId>,
    Query(query): Query<PageQuery>,
) -> ApiResult<Json<LedgerPage>> {
    page(app, id, query, |entry, whose| line(entry, whose).into_iter().collect()).await
}

pub async fn coins(
    State(app): State<App>,
    Path(id): Path<PlayerId>,
    Query(query): Query<PageQuery>,
) -> ApiResult<Json<LedgerPage>> {
    page(app, id, query, coins_lines).await
}

async fn page(
    app: App,
    id: PlayerId,
    PageQuery { from }: PageQuery,
    lines_of: fn(&Entry, PlayerId) -> Vec<LedgerLine>,
) -> ApiResult<Json<LedgerPage>> {
    let start = super::read(&app, id, |engine, id| {
        let state = engine.state();
        History::of(id, state.players[id].last_seq).with(id, state.world.corrections.resets_of_everyone())
    });
    let mut history = start.await?;
    if let Some(from) = from {
        history = History::resume(&from).ok_or_else(|| ApiError::bad_request("from: must be the next of a page"))?;
    }
    let mut found = Vec::new();
    for _ in 0..MOST_EXAMINED {
        let Some((whose, entry)) = history.next(&app.database).await? else { break };
        found.extend(lines_of(&entry, whose).into_iter().map(|line| (line, whose, entry.clone())));
        if found.len() >= LINES_PER_PAGE {
            break;
        }
    }
    let lines = app.room.read(move |engine| found.into_iter().map(|each| as_of_now(engine.state(), each)).collect());
    Ok(Json(LedgerPage { lines: lines.await?, next: history.bookmark() }))
}

/// What the entry did to the player who had the number `whose`, if it touched their points or tips.
fn line(entry: &Entry, whose: PlayerId) -> Option<LedgerLine> {
    let (mut said, mut points, mut tokens) = (Vec::<String>::new(), None, None);
    let changes = entry.facts.iter().filter_map(|fact| match fact {
        Fact::Player(player, change) if *player == whose => Some(change),
        Fact::Everyone(change) => Some(change),
        _ => None,
    });
    // The lines that earned a combined player's points are listed too, so the points that moved are not.
    let is_merge = changes.clone().any(|change| matches!(change, Change::Absorbed { .. }));
    for change in changes {
        let what = match change {
            Change::Points(_) if is_merge => continue,
            Change::Points(line) => {
                *points.get_or_insert(0) += line.change[Period::All as usize];
                format!("{}: {}", capitalised(&line.game), line.why)
            }
            Change::Tipped(_, tipped) => {
                tokens = Some(*tipped);
                entry
                    .tip()
                    .map_or("Tipped".into(), |tip| format!("Tipped {}", tip.amount_in_words().to_text(english())))
            }
            Change::TipMoved(_, moved) => {
                tokens = Some(Tokens(moved[Period::All as usize]));
                amendment(entry).into()
            }
            Change::ScoresReset { game } => format!("Scores reset in {}", game.as_deref().unwrap_or("every game")),
            Change::Absorbed { accounts, .. } => {
                format!("Took over {}", accounts.first().map_or("another player", |account| account.display_name()))
            }
            _ => continue,
        };
        if !said.contains(&what) {
            said.push(what);
        }
    }
    let (seq, at, what, tokens) = (entry.seq, entry.time(), said.join(" · "), tokens.map(Tokens::to_json));
    (!said.is_empty()).then_some(LedgerLine { seq, at, what, points, tokens, ..LedgerLine::default() })
}

/// Each change that the entry made to that player's coins, the last first.
fn coins_lines(entry: &Entry, whose: PlayerId) -> Vec<LedgerLine> {
    let transfers = entry.facts.iter().rev().filter_map(|fact| match fact {
        Fact::Player(player, Change::Bag(transfer)) if *player == whose && transfer.coins() != 0 => Some(transfer),
        _ => None,
    });
    let lines = transfers.map(|transfer| LedgerLine {
        seq: entry.seq,
        at: entry.time(),
        what: capitalised(&transfer.why.replace('_', " ")).into(),
        coins: transfer.coins().try_into().ok(),
        ..LedgerLine::default()
    });
    lines.collect()
}

fn amendment(entry: &Entry) -> &'static str {
    let voided = |fact: &Fact| if let Fact::TipAmended(it) = fact { Some((it.was_void, it.now.void)) } else { None };
    match entry.facts.iter().find_map(voided) {
        Some((false, true)) => "Tip voided",
        Some((true, false)) => "Tip restored",
        _ => "Tip reassigned",
    }
}

fn as_of_now(state: &rampart_core::State, (line, whose, entry): (LedgerLine, PlayerId, Entry)) -> LedgerLine {
    let by = match &entry.by {
        Some(Actor::Staff(name)) => Some(name.to_string()),
        Some(Actor::Player(player)) if *player != whose => {
            Some(state.players[state.players.current(*player)].name().into())
        }
        _ => None,
    };
    if line.coins.is_some() {
        return LedgerLine { by, ..line };
    }
    LedgerLine {
        by,
        undoable: moderation::existing(state, whose).is_ok() && points::undoable(state, &entry, whose).is_ok(),
        undone: state.world.corrections.is_undone(entry.seq, whose),
        ..line
    }
}
