//! Importing points. The file is read away from the room, which is then visited in short steps.

mod cells;
mod columns;
mod delimited;
mod header;
mod layout;
mod listed;
mod number;
mod parts;
mod table;
#[cfg(test)]
mod tests;
mod workbook;

use anyhow::Context;
use axum::body::Bytes;
use foldhash::{HashMap, HashSet};
use layout::Reading;
use rampart_core::Turn;
use rampart_core::amount::parse_money;
use rampart_core::imports::{self as import, Balance, Earlier, Plan, Standing, Tag};
use rampart_shared::Text;
use rampart_shared::panel::data::{ImportReport, ImportRow, ImportTo, NumberFormat, RowStatus};
use rampart_shared::text::counted;
use rust_decimal::prelude::ToPrimitive;
use serde::Deserialize;
use tokio::sync::{Mutex, oneshot};

use crate::room::{Room, Unavailable};
use crate::store::Database;
use crate::store::backup::Reason;

pub const LARGEST_FILE: usize = 64 << 20;
const LOOKED_UP_PER_STEP: usize = 1000;
const SEARCHED_PER_STEP: usize = 20_000;
const CREDITED_PER_STEP: usize = 200;
const STAGED_PER_STEP: usize = 5000;
const SEVERAL: &str = "several players have this name";
const USUAL_SOURCE: &str = "twitch";

/// Held from a file's first part until it is taken in, so that two files' parts never mix.
static STAGING: Mutex<()> = Mutex::const_new(());

#[derive(Clone, Debug, Default, Deserialize, clap::Args, schemars::JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "ImportOptions")]
pub struct Options {
    /// The platform that the names are on [default: twitch]
    #[arg(long, value_name = "PLATFORM")]
    source: Option<String>,
    /// The line that holds the header, or 0 for none
    #[arg(long, value_name = "LINE")]
    header: Option<usize>,
    /// The column of names, by its header or its number
    #[arg(long, value_name = "COLUMN")]
    name: Option<String>,
    /// The column of points, by its header or its number
    #[arg(long, value_name = "COLUMN")]
    column: Option<String>,
    /// The column of the platform's ids, or none to go by name
    #[arg(long, value_name = "COLUMN")]
    id: Option<String>,
    /// The mark between thousands: comma for 1,500 or point for 1.500
    #[arg(long, value_name = "MARK", value_parser = number_format)]
    numbers: Option<NumberFormat>,
    /// What the points become: points, or coins to spend [default: points]
    #[arg(long, value_name = "WHAT", value_parser = import_to)]
    to: Option<ImportTo>,
    /// For an import to coins, the coins for each point, such as 1 or 0.1
    #[arg(long, value_name = "COINS")]
    rate: Option<String>,
    /// Also take back what earlier imports gave to viewers who are not in this file
    #[arg(long)]
    replace: bool,
    /// Import the points; without this, nothing changes
    #[arg(long)]
    apply: bool,
}

fn number_format(typed: &str) -> Result<NumberFormat, &'static str> {
    NumberFormat::ALL.into_iter().find(|format| format.name() == typed).ok_or("choose comma or point")
}

fn import_to(typed: &str) -> Result<ImportTo, &'static str> {
    ImportTo::ALL.into_iter().find(|to| to.name() == typed).ok_or("choose points or coins")
}

/// Turns the file's points into what they are to become. Coins are rounded down.
fn convert(reading: &mut Reading, options: &Options) -> Result<(), String> {
    reading.report.to = options.to.unwrap_or_default();
    let Some(typed) = &options.rate else { return Ok(()) };
    if reading.report.to != ImportTo::Coins {
        return Err("rate: only an import to coins has one".into());
    }
    let rate = parse_money(typed).map_err(|error| format!("rate: {error}"))?;
    reading.report.rate = Some(rate.normalize().to_string());
    for (line, balance) in &mut reading.balances {
        let coins = (rate * rust_decimal::Decimal::from(balance.points)).floor().to_u32();
        balance.points = coins.ok_or_else(|| format!("rate: line {line} would get more coins than can be imported"))?;
    }
    Ok(())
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
    options: Options,
) -> Result<ImportReport, ImportError> {
    let Options { apply, replace, .. } = options;
    let source = options.source.as_ref().map(|it| it.trim().to_lowercase()).filter(|it| !it.is_empty());
    let source = Text::from(source.as_deref().unwrap_or(USUAL_SOURCE));
    let platform = source.clone();
    let reading = apart(move || {
        let mut reading = layout::read(&file, &platform, &options)?;
        convert(&mut reading, &options)?;
        Ok((Plan::new(&platform, reading.balances.iter().map(|(_, balance)| balance)), reading))
    });
    let (plan, reading) = reading.await?.map_err(ImportError::Invalid)?;
    match reading.report.question() {
        Some((option, question)) if apply => return Err(ImportError::Invalid(format!("{option}: {question}"))),
        Some(_) => return Ok(reading.report),
        None => {}
    }
    let (mut report, mut plan, named) = compare(room, reading, plan, &source).await?;
    let to = report.to;
    let others = earlier_balances(room, &named, to).await?;
    report.others = others.len();
    // A file of which nothing could be read replaces nothing.
    if replace && !others.is_empty() && !named.is_empty() {
        let is_unclear = |row: &&ImportRow| row.points.is_none() || row.reason.as_deref() == Some(SEVERAL);
        if let Some(ImportRow { line, .. }) = report.rows.iter().find(is_unclear) {
            let reason =
                format!("replace: line {line} is refused, so its viewer would be taken for missing; mend or delete it");
            return Err(ImportError::Invalid(reason));
        }
        (report.taken_back, report.repeated) = (others.len(), false);
        others.into_iter().for_each(|balance| plan.take_back(balance));
    }
    if apply && !plan.is_empty() {
        database.back_up(Reason::Import).await.context("the backup before the import failed")?;
        let (rows, points) = (counted((report.credited + report.held) as u64, "viewer"), report.points as i64);
        let mut target = format!("{rows} on {source}, from {}", report.layout);
        if report.taken_back > 0 {
            target += &format!(", taking back the earlier imports of {}", counted(report.taken_back as u64, "other"));
        }
        take_in(room, &staff, plan, to, target, points).await?;
        report.applied = true;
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

/// No commit holds more than a part of the plan, and none of it counts until the last.
async fn take_in(
    room: &Room,
    staff: &Text,
    plan: Plan,
    to: ImportTo,
    target: String,
    points: i64,
) -> Result<(), ImportError> {
    let _staging = STAGING.lock().await;
    let (earlier, last) = plan.split(STAGED_PER_STEP);
    for part in earlier {
        room.act(staff.clone(), move |turn| import::stage(turn, part, to)).await?;
    }
    let take = move |turn: &mut Turn| {
        if !last.is_complete(turn, to) {
            return Err("the scores were reset meanwhile, so nothing was imported; import the file again".to_owned());
        }
        import::take(turn, last, to);
        let entry = turn.audit(&format!("import {}", to.name()));
        (entry.target, entry.amount) = (Some(target), Some(points));
        Ok(())
    };
    room.act(staff.clone(), take).await?.map_err(ImportError::Invalid)
}

/// Credits the known players of every import that has been taken in, and drops any that was cut short before that.
pub(super) async fn settle(room: &Room, staff: Text) -> Result<(), Unavailable> {
    let staging = STAGING.lock().await;
    room.act(staff.clone(), import::abandon_staged).await?;
    drop(staging);
    while room.act(staff.clone(), |turn| import::settle(turn, CREDITED_PER_STEP)).await? {}
    Ok(())
}

/// What earlier files gave to viewers other than those `named`.
async fn earlier_balances(room: &Room, named: &HashSet<Tag>, to: ImportTo) -> Result<Vec<Earlier>, Unavailable> {
    let (mut others, mut skipped) = (Vec::new(), 0);
    let mut found = Some(room.read(move |engine| Earlier::held(engine.state(), to)).await?);
    while let Some(balances) = found {
        others.extend(balances.into_iter().filter(|balance| !named.contains(&balance.tag)));
        found = room.read(move |engine| Earlier::credited(engine.state(), to, skipped, SEARCHED_PER_STEP)).await?;
        skipped += SEARCHED_PER_STEP;
    }
    Ok(others)
}

/// Works out what each good row would do, and adds it to the plan. The tags are those of the rows' viewers.
async fn compare(
    room: &Room,
    reading: Reading,
    mut plan: Plan,
    source: &Text,
) -> Result<(ImportReport, Plan, HashSet<Tag>), Unavailable> {
    let Reading { mut report, balances } = reading;
    let (blank, to) = (plan.clone(), report.to);
    report.repeated = room.read(move |engine| blank.is_repeat(engine.state(), to)).await?;
    let mut first_lines = HashMap::with_capacity_and_hasher(balances.len(), Default::default());
    let mut named = HashSet::with_capacity_and_hasher(2 * balances.len(), Default::default());
    for step in balances.chunks(LOOKED_UP_PER_STEP) {
        let (asked, platform) = (step.to_vec(), source.clone());
        let standings = room.read(move |engine| {
            asked.iter().map(|(_, balance)| balance.standing(engine.state(), &platform, to)).collect::<Vec<_>>()
        });
        for ((line, balance), standing) in step.iter().zip(standings.await?) {
            let viewer = if let Standing::Known { account, .. } = standing { account } else { balance.tag(source) };
            named.extend(balance.tags(source).into_iter().chain([viewer]));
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
    Ok((report, plan, named))
}

fn judge(balance: &Balance, standing: Standing, is_repeat: bool) -> (RowStatus, Option<String>) {
    let refuse = |reason: &str| (RowStatus::Refused, Some(reason.to_owned()));
    let (status, before) = match standing {
        Standing::Protected => return refuse("protected: nobody can change the points of a manager or an admin"),
        Standing::Ambiguous => return refuse(SEVERAL),
        Standing::Known { imported, .. } => (RowStatus::Credited, imported),
        Standing::Unseen { held } => (RowStatus::Held, held),
    };
    if is_repeat || before == balance.points {
        return (RowStatus::Unchanged, None);
    }
    (status, (before > 0).then(|| format!("replaces the {before} imported earlier")))
}
