//! Exports, a few hundred rows at a time. Nothing is held between steps, so a slow reader holds up nothing.

use std::fmt::Display;

use anyhow::Result;
use futures_util::{Stream, stream};
use rampart_core::amount::Tokens;
use rampart_core::fact::{Actor, Entry, Fact};
use rampart_core::players::Change;
use rampart_core::{Engine, State, settings};
use rampart_games::Pack;
use rampart_shared::panel::audit::Logged;
use rampart_shared::{Period, PlayerId, UtcTime};
use serde::{Deserialize, Serialize};

use crate::room::Room;
use crate::store::{Database, audit, journal};

const ROWS_PER_STEP: u32 = 500;
/// Without it, Excel reads the file in the computer's own code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// A spreadsheet rounds a number with more digits.
const MOST_EXACT_DIGITS: usize = 15;

#[derive(Clone, Copy, Debug, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Table {
    Players,
    Ledger,
    Tips,
    Audit,
    Settings,
    Pack,
}

impl Table {
    pub fn file_name(self) -> &'static str {
        match self {
            Table::Players => "players.csv",
            Table::Ledger => "ledger.csv",
            Table::Tips => "tips.csv",
            Table::Audit => "audit.csv",
            Table::Settings => "settings.json",
            Table::Pack => "gathering-pack.json",
        }
    }

    /// A table that is not CSV has no header.
    pub fn header(self) -> Option<&'static str> {
        match self {
            Table::Players => {
                Some("player,name,login,source,account,other accounts,role,tipped,day,week,month,year,points")
            }
            Table::Ledger => Some("seq,time,player,name,game,day,week,month,year,points,why,by"),
            Table::Tips => Some("seq,time,source,id,player,name,amount,currency,tokens,kind,void,flag,note"),
            Table::Audit => Some("time,actor,action,target,amount,reason,before,after"),
            Table::Settings | Table::Pack => None,
        }
    }
}

type Row = Vec<String>;
/// Some rows, and where the next step starts if there is one.
type Step = (Vec<Row>, Option<u64>);

/// The file, in pieces.
pub fn stream(room: Room, database: Database, table: Table) -> impl Stream<Item = Result<Vec<u8>>> {
    stream::try_unfold(Some(0), move |from| {
        let (room, database) = (room.clone(), database.clone());
        async move {
            let Some(from) = from else { return Ok(None) };
            let (rows, next) = match table {
                Table::Players => room.read(move |engine| players(engine, from as u32)).await?,
                Table::Ledger => history(&room, &database, from, ledger_line).await?,
                Table::Tips => history(&room, &database, from, tip).await?,
                Table::Audit => audit_log(&database, from).await?,
                Table::Settings | Table::Pack => return Ok(Some((json(&room, table).await?, None))),
            };
            Ok(Some((csv(table.header().filter(|_| from == 0), &rows)?, next)))
        }
    })
}

/// Rows as CSV. With a `header` they are the start of a file.
pub fn csv(header: Option<&str>, rows: &[Row]) -> Result<Vec<u8>> {
    let start = header.map(|header| format!("{BYTE_ORDER_MARK}{header}\r\n"));
    let mut csv = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(start.unwrap_or_default().into_bytes());
    rows.iter().try_for_each(|row| csv.write_record(row))?;
    Ok(csv.into_inner()?)
}

async fn json(room: &Room, table: Table) -> Result<Vec<u8>> {
    let current = room.settings().await?;
    let text = match table {
        Table::Pack => serde_json::to_string_pretty(&Pack::of_settings(&current))?,
        _ => serde_json::to_string_pretty(&settings::to_json(&current))?,
    };
    Ok((text + "\n").into())
}

fn players(engine: &Engine, from: u32) -> Step {
    let (players, today) = (&engine.state().players, engine.now().day);
    let until = players.next_id().0.min(from + ROWS_PER_STEP);
    let rows = (from..until).filter_map(|id| {
        let player = &players[PlayerId(id)];
        // Anonymous has no account, and nor has anyone merged or erased.
        let (first, others) = player.accounts.split_first().filter(|(first, _)| !first.id.is_empty())?;
        let others: Vec<_> = others.iter().map(|account| format!("{}:{}", account.source, account.id)).collect();
        let mut row = vec![id.to_string()];
        row.extend([player.name(), &first.login, &first.source, &first.id, &others.join(" ")].map(text));
        row.extend([player.highest_role().to_string(), Tokens(player.tipped.get(Period::All, today)).to_string()]);
        row.extend(Period::EACH.map(|period| player.scores.total(period, today).to_string()));
        Some(row)
    });
    (rows.collect(), (until < players.next_id().0).then_some(until.into()))
}

async fn history(
    room: &Room,
    database: &Database,
    after: u64,
    row: fn(&State, &Entry, &Fact) -> Option<Row>,
) -> Result<Step> {
    let entries = journal::after(database, after).await.inspect_err(|_| database.suspect_damage())?;
    let next = entries.last().map(|entry| entry.seq);
    let rows = room.read(move |engine| {
        let facts = entries.iter().flat_map(|entry| entry.facts.iter().map(move |fact| (entry, fact)));
        facts.filter_map(|(entry, fact)| row(engine.state(), entry, fact)).collect()
    });
    Ok((rows.await?, next))
}

fn ledger_line(state: &State, entry: &Entry, fact: &Fact) -> Option<Row> {
    let (player, change) = match fact {
        Fact::Player(player, change) => (Some(*player), change),
        Fact::Everyone(change) => (None, change),
        _ => return None,
    };
    let (game, amounts, why) = match change {
        Change::Points(line) => (line.game.as_str(), line.change.map(|points| points.to_string()), line.why.as_str()),
        Change::ScoresReset { game } => (game.as_deref().unwrap_or("all"), Default::default(), "scores reset"),
        _ => return None,
    };
    let by = match &entry.by {
        Some(Actor::Player(player)) => name(state, *player),
        Some(Actor::Staff(staff)) => text(staff),
        None => String::new(),
    };
    let whose = player.map_or("everyone".into(), |player| name(state, player));
    let start = [entry.seq.to_string(), time(entry.at), optional(player.map(|player| player.0)), whose, text(game)];
    Some(start.into_iter().chain(amounts).chain([text(why), by]).collect())
}

fn tip(state: &State, entry: &Entry, fact: &Fact) -> Option<Row> {
    let Fact::Tip(tip) = fact else { return None };
    let (source, id) = entry.event.clone().unwrap_or_default();
    let mut row = vec![entry.seq.to_string(), time(entry.time()), text(&source), text(&id)];
    let credit = state.credit(entry.seq, tip);
    let tip = credit.applied_to(tip);
    row.extend([credit.player.0.to_string(), name(state, credit.player)]);
    row.extend([tip.amount.to_string(), text(&tip.currency), tip.tokens.to_string()]);
    row.extend([word(tip.kind), credit.void.to_string(), word(tip.flag), text(&tip.note)]);
    Some(row)
}

async fn audit_log(database: &Database, before: u64) -> Result<Step> {
    let before = (before > 0).then_some(before as i64);
    let page =
        audit::page(database, &audit::Filter { before, limit: Some(ROWS_PER_STEP), ..Default::default() }).await?;
    let row = |Logged { entry, .. }| {
        let [target, reason] = [entry.target, entry.reason].map(|it| text(&optional(it)));
        let [before, after] = [entry.before, entry.after].map(|it| text(&optional(it)));
        vec![
            time(entry.at),
            text(&entry.actor),
            text(&entry.action),
            target,
            optional(entry.amount),
            reason,
            before,
            after,
        ]
    };
    Ok((page.entries.into_iter().map(row).collect(), page.next.map(|id| id as u64)))
}

fn name(state: &State, player: PlayerId) -> String {
    text(state.players[state.players.current(player)].name())
}

fn time(at: UtcTime) -> String {
    format!("{:.0}", jiff::Timestamp::from_millisecond(at.0).unwrap_or_default())
}

pub fn optional(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// A variant's name, as the API spells it.
fn word(variant: impl Serialize) -> String {
    optional(serde_json::json!(variant).as_str())
}

/// Puts an apostrophe before whatever a spreadsheet would run as a formula or mangle as a number.
pub fn text(value: &str) -> String {
    const SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let is_digits = value.len() > 1 && value.bytes().all(|byte| byte.is_ascii_digit());
    let would_change = is_digits && (value.starts_with('0') || value.len() > MOST_EXACT_DIGITS);
    let guard =
        |part: &str| if part.trim_start_matches([' ', '\t', '\r', '\n', '"']).starts_with(SIGNS) { "'" } else { "" };
    // Where the list separator is a semicolon, a spreadsheet starts a new cell after each one, quoted or not.
    let parts: String = value.split_inclusive([';', '\t', '\r', '\n']).flat_map(|part| [guard(part), part]).collect();
    if would_change { format!("'{value}") } else { parts }
}

#[cfg(test)]
mod tests {
    use super::text;

    #[test]
    fn text_never_starts_a_formula_or_turns_into_another_number() {
        for (value, cell) in [
            ("=1+1", "'=1+1"),
            (" @SUM(A1)", "' @SUM(A1)"),
            ("hi;-2+3", "hi;'-2+3"),
            ("007", "'007"),
            ("1300000000000000003", "'1300000000000000003"),
            ("41", "41"),
            ("a=b; c", "a=b; c"),
        ] {
            assert_eq!(text(value), cell);
        }
    }
}
