//! Putting every record of a copy through the upgrade steps.

use anyhow::Result;
use rampart_core::fact::Entry;
use rampart_core::upgrade::{Step, Upgrade};
use rampart_shared::Seq;
use serde_json::Value;
use sqlx::SqliteConnection;

use super::Findings;
use crate::store::checkpoint::{self, Saved};
use crate::store::failure::unless_damaged;
use crate::store::journal::{Row, Writer};
use crate::store::record::Table;

/// Up to entry `skips_until`, a gap between rows is numbers that were skipped and not entries that are lost.
pub(super) async fn apply(
    copy: &mut SqliteConnection,
    steps: &[Step],
    version: u32,
    skips_until: Seq,
    findings: &mut Findings,
) -> Result<()> {
    let (mut upgrade, saved) = (Upgrade::new(steps, version), Saved::<Value>::read(copy).await?);
    journal(copy, &mut upgrade, saved.as_ref(), skips_until, findings).await?;
    if unless_damaged(checkpoint(copy, &upgrade, saved).await)?.is_none() {
        checkpoint::discard(copy).await?;
        findings.was_damaged = true;
    }
    Ok(())
}

async fn journal(
    copy: &mut SqliteConnection,
    upgrade: &mut Upgrade<'_>,
    saved: Option<&(Seq, Saved<Value>)>,
    skips_until: Seq,
    findings: &mut Findings,
) -> Result<()> {
    let (mut writer, mut from, mut ahead, mut latest) = (Writer::after(0), 0, saved, None);
    let mut has_passed_a_loss = false;
    while let records @ [.., last] = &Table::Journal.upward(copy, from, 64).await?[..] {
        Table::Journal.delete(copy, from..=last.key()).await?;
        from = last.number();
        for record in records {
            let (row, mut has_unread) = (Row::of(record)?, false);
            has_passed_a_loss |= row.is_lost() || row.after > writer.last().max(skips_until);
            for (seq, line) in row.lines() {
                if let Some((_, saved)) = ahead.take_if(|(saved_after, _)| seq > *saved_after) {
                    // A checkpoint that cannot be read is found out when it is upgraded itself.
                    let _ = upgrade.resume_at(&saved.world);
                }
                let mut entry = upgrade.entry(line);
                // A change may build on settings that were in a lost entry. The checkpoint ahead has their outcome.
                if entry.is_err() && ahead.is_some() && has_passed_a_loss {
                    entry = without_settings_changes(line).and_then(|line| upgrade.entry(&line));
                }
                let entry = entry.ok().filter(|entry| (writer.last() + 1..=row.last).contains(&entry.seq));
                let Some(entry) = entry else {
                    has_unread = true;
                    continue;
                };
                let may_skip = !has_unread && (row.after == writer.last() || entry.seq - 1 <= skips_until);
                if entry.seq > writer.last() + 1 && !may_skip {
                    findings.lose(&mut writer, entry.seq - 1)?;
                }
                writer.add(&entry)?;
                (has_unread, latest) = (false, Some(entry));
            }
            if row.is_lost() {
                if row.after > writer.last() {
                    findings.lose(&mut writer, row.after)?;
                }
                writer.add_lost(row.last)?;
            } else if has_unread && row.last > writer.last() {
                findings.lose(&mut writer, row.last)?;
            }
        }
        writer.write(copy).await?;
    }
    // A version 1 restore moved the checkpoint's number on without an entry.
    if let (Some(&(seq, _)), Some(latest)) = (saved, latest)
        && (writer.last() + 1..=skips_until).contains(&seq)
    {
        writer.add(&Entry { seq, event: None, by: None, facts: Vec::new(), earlier: Vec::new(), ..latest })?;
    }
    writer.write(copy).await
}

fn without_settings_changes(line: &[u8]) -> serde_json::Result<Vec<u8>> {
    let mut entry: Value = serde_json::from_slice(line)?;
    if let Some(facts) = entry.get_mut("facts").and_then(Value::as_array_mut) {
        facts.retain(|fact| fact.get("settings_changed").is_none());
    }
    serde_json::to_vec(&entry)
}

async fn checkpoint(
    copy: &mut SqliteConnection,
    upgrade: &Upgrade<'_>,
    saved: Option<(Seq, Saved<Value>)>,
) -> Result<()> {
    if let Some((seq, Saved { pages, generations, world })) = saved {
        Saved { pages, generations, world: upgrade.world(world)? }.write(copy, seq).await?;
    }
    let mut scan = Table::PlayerPages.scan();
    while let Some(page) = scan.next(copy).await? {
        let players = serde_json::to_vec(&upgrade.players(&page.body()?)?)?;
        Table::PlayerPages.put_one(copy, page.key(), page.number(), &players).await?;
    }
    Ok(())
}
