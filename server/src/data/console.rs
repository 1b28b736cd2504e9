//! `rampart backup`, `restore`, `repair`, `export` and `import`.

use std::io::{ErrorKind, Read, Write};
use std::path::Path;
use std::pin::pin;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use futures_util::TryStreamExt;
use rampart_shared::panel::data::{ImportReport, RowStatus};

use super::export::{self, Table};
use super::{import, restore_entry};
use crate::room::Room;
use crate::store::restore::Staged;
use crate::store::{Database, FolderLock, Store, backup, create_private};
use crate::team::COMMAND_LINE;

/// How many good rows a preview shows.
const SAMPLE: usize = 20;

pub async fn back_up(folder: &Path, file: &Path) -> Result<()> {
    let may_write = !file.exists() || backup::is_backup(file).await;
    ensure!(may_write, "{} is there already, and is not a backup; name a new file", file.display());
    let database = Database::open_existing(folder).await?;
    let writing = || format!("cannot write {}", file.display());
    print_warnings(&database).await?;
    let beside = std::path::absolute(file)?.with_file_name("");
    let mut copy = tempfile::NamedTempFile::new_in(beside).with_context(writing)?;
    let proved = database.back_up_without_secrets(None).await.with_context(writing)?;
    std::io::copy(&mut std::fs::File::open(&proved)?, &mut copy).with_context(writing)?;
    copy.as_file().sync_all().with_context(writing)?;
    copy.persist(file).with_context(writing)?;
    database.close().await;
    println!("Wrote and verified {}. It holds no platform secrets, sessions or overlay key.", file.display());
    Ok(())
}

pub async fn restore(folder: &Path, file: &Path) -> Result<()> {
    let _lock = lock_out_the_server(folder, "restore")?;
    std::fs::File::open(file).with_context(|| format!("cannot read {}", file.display()))?;
    let staged = Staged::check(folder, file).await.with_context(|| format!("{} was not restored", file.display()))?;
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let restored = staged.put_in_place(folder, restore_entry(COMMAND_LINE, &name)).await?;
    let kept = restored.kept.map(|kept| format!(" What it replaced is in {}", kept.display()));
    println!("Restored {}.{}\n{}", file.display(), kept.unwrap_or_default(), restored.summary.join("\n"));
    Ok(())
}

pub async fn repair(folder: &Path) -> Result<()> {
    Database::ensure_exists(folder)?;
    let _lock = FolderLock::take(folder)?;
    let database = Database::open_accepting_losses(folder).await?;
    print_warnings(&database).await?;
    database.close().await;
    println!("The data in {} is sound, and Rampart can start.", folder.display());
    Ok(())
}

pub async fn print_warnings(database: &Database) -> Result<()> {
    database.warnings().await?.iter().for_each(|warning| eprintln!("Warning: {warning}"));
    Ok(())
}

/// It reads a copy, so that the files agree with each other while the server goes on.
pub async fn export(folder: &Path, only: Option<Table>, to: &Path) -> Result<()> {
    let live = Database::open_existing(folder).await?;
    print_warnings(&live).await?;
    let copy = live.snapshot().await?;
    live.close().await;
    let room = Room::start(Database::clone(&copy), Store::CHECKPOINT_EVERY).await?;
    let written = match only {
        Some(table) => write(&room, &copy, table, std::io::stdout()).await,
        None => write_all(&room, &copy, to).await,
    };
    room.stop().await;
    copy.discard().await;
    written
}

async fn write_all(room: &Room, database: &Database, to: &Path) -> Result<()> {
    for table in Table::value_variants() {
        let path = to.join(table.file_name());
        let writing = || format!("cannot write {}", path.display());
        let file = create_private(&path)?;
        file.set_len(0).with_context(writing)?;
        write(room, database, *table, file).await.with_context(writing)?;
        println!("Wrote {}", path.display());
    }
    Ok(())
}

async fn write(room: &Room, database: &Database, table: Table, mut out: impl Write) -> Result<()> {
    let mut chunks = pin!(export::stream(room.clone(), database.clone(), table));
    while let Some(chunk) = chunks.try_next().await? {
        match out.write_all(&chunk) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
            written => written?,
        }
    }
    Ok(())
}

pub async fn import(folder: &Path, file: &Path, options: import::Options) -> Result<()> {
    let _lock = lock_out_the_server(folder, "import")?;
    let mut bytes = Vec::new();
    // One byte past the limit is enough for the import to refuse the file.
    let read =
        std::fs::File::open(file).and_then(|it| it.take(import::LARGEST_FILE as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", file.display()))?;
    let database = Database::open(folder).await?;
    let room = Room::start(database.clone(), Store::CHECKPOINT_EVERY).await?;
    let report = import::run(&room, &database, COMMAND_LINE.into(), bytes.into(), options).await;
    room.stop().await;
    database.close().await;
    print!("{}", in_words(&report?));
    Ok(())
}

fn in_words(report: &ImportReport) -> String {
    let mut text = how_it_is_read(report);
    if let Some((option, question)) = report.question() {
        return text + &format!("With --{option}, {question}.\n");
    }
    let (refused, good): (Vec<_>, Vec<_>) = report.rows.iter().partition(|row| row.status == RowStatus::Refused);
    for row in good.iter().take(SAMPLE).chain(&refused) {
        let points = row.points.map(|points| format!(" {points}")).unwrap_or_default();
        let reason = row.reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
        let status = format!("{:?}", row.status).to_lowercase();
        text += &format!("  line {}: {}{points}, {status}{reason}\n", row.line, row.name);
    }
    text.extend(report.warning.iter().map(|warning| format!("Note: {warning}\n")));
    if report.others > report.taken_back {
        let (others, to) = (report.others, report.to.name());
        text += &format!("Note: earlier imports gave {to} to {others} not in this file; --replace takes those back.\n");
    }
    let outcome = match (report.repeated, report.applied) {
        (true, _) => "This file was imported before, so nothing changes.",
        (_, true) => "Imported.",
        _ if !report.changes_points() => "There is nothing to import.",
        _ => "This is a preview; add --apply to import it.",
    };
    text + &format!(
        "Rows: {}. {}: {}.\n{outcome}\n",
        report.summary(),
        rampart_core::text::capitalised(report.to.name()),
        report.points
    )
}

fn how_it_is_read(report: &ImportReport) -> String {
    let header = match report.header {
        _ if report.top_lines.is_empty() => String::new(),
        0 => " There is no header.".into(),
        line => format!(" The header is line {line}."),
    };
    let columns = [("Names", &report.name_column), ("Ids", &report.id_column), ("Points", &report.column)];
    let columns = columns.iter().filter_map(|(what, column)| Some(format!(" {what}: {}.", column.as_ref()?)));
    let numbers = report.numbers.map(|format| format!(" {} is 1500.", format.sample())).unwrap_or_default();
    format!("Layout: {}.{header}{}{numbers}\n", report.layout, columns.collect::<String>())
}

fn lock_out_the_server(folder: &Path, verb: &str) -> Result<FolderLock> {
    FolderLock::try_take(folder)?.with_context(|| {
        format!("Rampart is running on this data; {verb} on the panel's Data page (/panel/data), or stop it first")
    })
}
