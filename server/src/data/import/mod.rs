//! Importing points. The file is read away from the room, which is then visited in short steps.

mod cells;
mod delimited;
mod layout;
mod listed;
mod number;
mod parts;
#[cfg(test)]
mod tests;
mod workbook;

use anyhow::Context;
use axum::body::Bytes;
use foldhash::HashMap;
use layout::Reading;
use rampart_core::Turn;
use rampart_core::imports::{self as import, Balance, Plan, Standing};
use rampart_shared::Text;
use rampart_shared::panel::data::{ImportReport, ImportRow, RowStatus};
use rampart_shared::text::counted;
use serde::Deserialize;
use tokio::sync::{Mutex, oneshot};

use crate::room::{Room, Unavailable};
use crate::store::Database;
use crate::store::backup::Reason;

pub const LARGEST_FILE: usize = 64 << 20;
const LOOKED_UP_PER_STEP: usize = 1000;
const CREDITED_PER_STEP: usize = 200;
const USUAL_SOURCE: &str = "twitch";

#[derive(Clone, Debug, Default, Deserialize, clap::Args, schemars::JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "ImportOptions")]
pub struct Options {
    /// The platform that the names are on [default: twitch]
    #[arg(long, value_name = "PLATFORM")]
    source: Option<String>,
    /// The header of the column to read, where several could hold the points
    #[arg(long, value_name = "HEADER")]
    column: Option<String>,
    /// Import the points; without this, nothing changes
    #[arg(long)]
    apply: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    /// The file or an option is at fault.
    #[error("{0}")]
    Invalid(String),
    #[error(transparent)]
    Unavailable(#[from] Unavailable),
    #[error(transparent)]
    Failed(#[from] anyhow::Error),
}

pub async fn run(
    room: &Room,
    database: &Database,
    staff: Text,
    file: Bytes,
    Options { source, column, apply }: Options,
) -> Result<ImportReport, ImportError> {
    let source = source.map(|it| it.trim().to_lowercase()).filter(|it| !it.is_empty());
    let source = Text::from(source.as_deref().unwrap_or(USUAL_SOURCE));
    let platform = source.clone();
    let reading = apart(move || {
        let reading = layout::read(&file, &platform, column.as_deref())?;
        Ok((Plan::new(&platform, reading.balances.iter().map(|(_, balance)| balance)), reading))
    });
    let (plan, reading) = reading.await?.map_err(ImportError::Invalid)?;
    if apply && reading.report.column.is_none() {
        let choices = reading.report.columns.join(", ");
        return Err(ImportError::Invalid(format!("column: choose the one that holds the points, from: {choices}")));
    }
    let (mut report, plan) = compare(room, reading, plan, &source).await?;
    if apply && !plan.is_empty() {
        database.back_up(Reason::Import).await.context("the backup before the import failed")?;
        let (rows, points) = (counted((report.credited + report.held) as u64, "viewer"), report.points as i64);
        let target = format!("{rows} on {source}, from {}", report.layout);
        report.applied = room.act(staff.clone(), move |turn| take(turn, plan, target, points)).await?;
        report.repeated = !report.applied;
        // A task of its own, so that a caller who hangs up does not leave players waiting.
        let room = room.clone();
        tokio::spawn(async move { settle(&room, staff).await }).await.context("crediting the players failed")??;
    }
    Ok(report)
}

/// Reads one file at a time, which bounds the memory. The thread is not the runtime's, which would wait for it at a stop.
async fn apart<T: Send + 'static>(read: impl FnOnce() -> T + Send + 'static) -> anyhow::Result<T> {
    static READING: Mutex<()> = Mutex::const_new(());
    let (turn, (sender, receiver)) = (READING.lock().await, oneshot::channel());
    let reading = std::thread::Builder::new().name("import".into()).spawn(move || {
        let _turn = turn;
        let _ = sender.send(read());
    });
    reading.context("cannot start reading the file")?;
    receiver.await.context("reading the file failed")
}

fn take(turn: &mut Turn, plan: Plan, target: String, points: i64) -> bool {
    let is_new = import::take(turn, plan);
    if is_new {
        let entry = turn.audit("import points");
        (entry.target, entry.amount) = (Some(target), Some(points));
    }
    is_new
}

/// Credits the known players of every import that has been taken in.
pub(super) async fn settle(room: &Room, staff: Text) -> Result<(), Unavailable> {
    while room.act(staff.clone(), |turn| import::settle(turn, CREDITED_PER_STEP)).await? {}
    Ok(())
}

/// Works out what each good row would do, and adds it to the plan.
async fn compare(
    room: &Room,
    reading: Reading,
    mut plan: Plan,
    source: &Text,
) -> Result<(ImportReport, Plan), Unavailable> {
    let Reading { mut report, balances } = reading;
    let blank = plan.clone();
    report.repeated = room.read(move |engine| blank.is_repeat(engine.state())).await?;
    let mut first_lines = HashMap::with_capacity_and_hasher(balances.len(), Default::default());
    for step in balances.chunks(LOOKED_UP_PER_STEP) {
        let (asked, platform) = (step.to_vec(), source.clone());
        let standings = room.read(move |engine| {
            asked.iter().map(|(_, balance)| balance.standing(engine.state(), &platform)).collect::<Vec<_>>()
        });
        for ((line, balance), standing) in step.iter().zip(standings.await?) {
            let viewer = if let Standing::Known { account, .. } = standing { account } else { balance.tag(source) };
            let (status, reason) = match *first_lines.entry(viewer).or_insert(*line) {
                first if first != *line => (RowStatus::Refused, Some(format!("line {first} is the same viewer"))),
                _ => judge(balance, standing, report.repeated),
            };
            if matches!(status, RowStatus::Credited | RowStatus::Held) {
                plan.add(source, balance, standing);
                report.points += u64::from(balance.points);
            }
            let (name, points) = (balance.name.to_string(), Some(balance.points));
            report.rows.push(ImportRow { line: *line, name, points, status, reason });
        }
    }
    report.rows.sort_by_key(|row| row.line);
    let count = |status| report.rows.iter().filter(|row| row.status == status).count();
    [report.credited, report.held, report.unchanged, report.refused] =
        [RowStatus::Credited, RowStatus::Held, RowStatus::Unchanged, RowStatus::Refused].map(count);
    Ok((report, plan))
}

fn judge(balance: &Balance, standing: Standing, is_repeat: bool) -> (RowStatus, Option<String>) {
    let refuse = |reason: &str| (RowStatus::Refused, Some(reason.to_owned()));
    let (status, before) = match standing {
        Standing::Protected => return refuse("protected: nobody can change the points of a manager or an admin"),
        Standing::Ambiguous => return refuse("several players have this name"),
        Standing::Known { imported, .. } => (RowStatus::Credited, imported),
        Standing::Unseen { held } => (RowStatus::Held, held),
    };
    if is_repeat || before == balance.points {
        return (RowStatus::Unchanged, None);
    }
    (status, (before > 0).then(|| format!("replaces the {before} imported earlier")))
}
