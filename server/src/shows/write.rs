//! Putting a batch into the tables.

use std::collections::BTreeSet;

use anyhow::Result;
use rampart_core::games::Feat;
use rampart_shared::PlayerId;
use serde::Serialize;
use sqlx::{Connection, SqliteConnection};

use super::tally::{Batch, Edit, Tally};

/// Starts a query with `kin`, who are the players in `?1` and all who are one with them, and `theirs`, their visits.
macro_rules! with_kin {
    ($query:literal) => {
        concat!(
            "WITH kin (player, owner) AS (
                SELECT player, owner FROM ties
                WHERE owner IN (SELECT owner FROM ties WHERE player IN (SELECT value FROM json_each(?1)))
                UNION ALL
                SELECT value, value FROM json_each(?1) WHERE value NOT IN (SELECT player FROM ties)
            ), theirs AS (
                SELECT owner, visits.* FROM kin CROSS JOIN shows CROSS JOIN visits
                WHERE show = number AND visits.player = kin.player
            ) ",
            $query
        )
    };
}

const ADD_SHOWS: &str = "INSERT INTO shows (number) SELECT value FROM json_each(?) WHERE true
    ON CONFLICT DO UPDATE SET players = NULL";
const SET_SPANS: &str = "INSERT INTO shows (number, id, started, ended)
    SELECT value->>0, value->>1, value->>2, value->>3 FROM json_each(?) WHERE true
    ON CONFLICT DO UPDATE SET id = excluded.id, started = excluded.started, ended = excluded.ended";
const ADD_TAKINGS: &str = "INSERT INTO takings
    SELECT value->>0, value->>1, value->>2, value->>3, value->>4, value->>5 FROM json_each(?) WHERE true ON CONFLICT
    DO UPDATE SET tips = tips + excluded.tips, tokens = tokens + excluded.tokens, earned = earned + excluded.earned";
const ADD_MINUTES: &str = "INSERT INTO minutes
    SELECT value->>0, value->>1, value->>2, value->>3 FROM json_each(?) WHERE true
    ON CONFLICT DO UPDATE SET earned = earned + excluded.earned, plays = plays + excluded.plays";
const ADD_VISITS: &str = "INSERT INTO visits
    SELECT value->>0, value->>1, value->>2, value->>3, value->>4 FROM json_each(?) WHERE true ON CONFLICT
    DO UPDATE SET tips = tips + excluded.tips, earned = earned + excluded.earned, plays = plays + excluded.plays";

const RECOUNT: [&str; 4] = [
    with_kin!("UPDATE shows SET players = NULL WHERE number IN (SELECT show FROM theirs)"),
    // A tip that was voided or reassigned may have been the only sign of them.
    with_kin!(
        "DELETE FROM visits WHERE (show, player) IN (SELECT show, player FROM theirs WHERE tips = 0 AND plays = 0)"
    ),
    with_kin!("DELETE FROM regulars WHERE player IN (SELECT player FROM kin)"),
    with_kin!("INSERT INTO regulars SELECT owner, count(DISTINCT show), min(show) FROM theirs GROUP BY owner"),
];

const MERGE: [&str; 2] = [
    "INSERT INTO ties VALUES (?1, ?2, ?1), (?2, NULL, ?2)
     ON CONFLICT DO UPDATE SET target = coalesce(excluded.target, target)",
    "UPDATE ties SET owner = (SELECT owner FROM ties WHERE player = ?2) WHERE owner = ?1",
];
/// Whoever was merged into the player goes with them.
const PART: &str = "WITH RECURSIVE leaving (player, owner) AS (
        SELECT player, owner FROM ties WHERE player = ?1 AND target IS NOT NULL
        UNION SELECT ties.player, ties.owner FROM leaving JOIN ties USING (owner) WHERE target = leaving.player
    )
    UPDATE ties SET owner = ?1, target = iif(player = ?1, NULL, target) WHERE player IN (SELECT player FROM leaving)";

/// Stores a batch together with how far it has read, so that nothing is ever added twice.
pub async fn save(connection: &mut SqliteConnection, tally: &Tally, batch: Batch) -> Result<()> {
    let Batch { takings, minutes, visits, edits, to_recount } = batch;
    let mut change = connection.begin().await?;
    let touched: BTreeSet<_> = visits.keys().map(|(show, _)| *show).collect();
    run(&mut change, ADD_SHOWS, touched).await?;
    let spans = tally.timeline.changed.iter().map(|(number, show)| (*number, show.id, show.started, show.ended));
    let spans: Vec<_> = spans.collect();
    run(&mut change, SET_SPANS, spans).await?;
    for edit in edits {
        apply(&mut change, edit).await?;
    }

    let takings = takings.into_iter().map(|((show, source, kind), it)| {
        (show, String::from(source), String::from(kind), it.tips, it.tokens, it.earned)
    });
    let takings: Vec<_> = takings.collect();
    let minutes: Vec<_> = minutes.into_iter().map(|((show, minute), it)| (show, minute, it.earned, it.plays)).collect();
    let mut visits: Vec<_> =
        visits.into_iter().map(|((show, who), it)| (show, who, it.tips, it.earned, it.plays)).collect();
    // In the table's own order, each page of it is fetched once.
    visits.sort_unstable_by_key(|visit| (visit.0, visit.1));
    run(&mut change, ADD_TAKINGS, takings).await?;
    run(&mut change, ADD_MINUTES, minutes).await?;
    run(&mut change, ADD_VISITS, visits).await?;
    if !to_recount.is_empty() {
        for statement in RECOUNT {
            run(&mut change, statement, &to_recount).await?;
        }
    }
    // The show that is on would only need counting again after the next batch.
    count_heads(&mut change, tally.timeline.current() as i64).await?;
    run(&mut change, "REPLACE INTO progress VALUES (1, ?)", tally).await?;
    Ok(change.commit().await?)
}

/// Counts the players of each show numbered below `before` whose visits have changed.
pub async fn count_heads(connection: &mut SqliteConnection, before: i64) -> Result<()> {
    // Counting all and then taking off those who are one is several times quicker than asking about each.
    const COUNT: &str = "UPDATE shows SET (players, supporters) = (SELECT sum(came), sum(paid) FROM (
            SELECT count(*) AS came, count(*) FILTER (WHERE tips > 0) AS paid FROM visits WHERE show = ?1 AND player > 0
            UNION ALL
            SELECT (owner > 0) - count(*), (owner > 0 AND sum(tips) > 0) - count(*) FILTER (WHERE tips > 0)
            FROM ties CROSS JOIN visits USING (player) WHERE show = ?1 AND player > 0 GROUP BY owner
        )) WHERE number = ?1";
    let stale = sqlx::query_scalar("SELECT number FROM shows WHERE players IS NULL AND number < ?").bind(before);
    let stale: Vec<i64> = stale.fetch_all(&mut *connection).await?;
    for show in stale {
        sqlx::query(COUNT).bind(show).execute(&mut *connection).await?;
    }
    Ok(())
}

/// Runs a statement whose one parameter is JSON, which carries any number of rows in one trip to SQLite's thread.
async fn run(connection: &mut SqliteConnection, statement: &'static str, rows: impl Serialize) -> Result<()> {
    sqlx::query(statement).bind(serde_json::to_string(&rows)?).execute(connection).await?;
    Ok(())
}

async fn apply(connection: &mut SqliteConnection, edit: Edit) -> Result<()> {
    let number = |player: Option<PlayerId>| player.map(|player| player.0);
    let statement = match edit {
        Edit::Feat { feat, show, at, tip } => {
            let (show, tip) = (show as i64, tip.map(|tip| tip as i64));
            match feat {
                Feat::Goal { id, name, by } => {
                    let insert = sqlx::query("INSERT INTO goals VALUES (?, ?, ?, ?, ?, ?)");
                    insert.bind(show).bind(at.0).bind(String::from(name)).bind(number(by)).bind(tip).bind(id)
                }
                Feat::GoalTakenBack { id, name } => {
                    // It may have been felled by a later payment than the one that was given back.
                    let delete =
                        "DELETE FROM goals WHERE rowid = (SELECT max(rowid) FROM goals WHERE goal IS ? AND name = ?)";
                    sqlx::query(delete).bind(id).bind(String::from(name))
                }
                Feat::Crowned(player) => {
                    let crown =
                        "INSERT INTO shows (number, crown) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET crown = ?2";
                    sqlx::query(crown).bind(show).bind(player.0)
                }
                Feat::CrownReturned(player) => {
                    let crown = "UPDATE shows SET crown = ?
                        WHERE number = (SELECT max(number) FROM shows WHERE number <= ? AND crown IS NOT NULL)";
                    sqlx::query(crown).bind(number(player)).bind(show)
                }
            }
        }
        Edit::Credited(tip, player) => {
            sqlx::query("UPDATE goals SET player = ? WHERE tip = ?").bind(number(player)).bind(tip as i64)
        }
        Edit::Merged { player, target } => {
            sqlx::query(MERGE[0]).bind(player.0).bind(target.0).execute(&mut *connection).await?;
            sqlx::query(MERGE[1]).bind(player.0).bind(target.0)
        }
        Edit::Parted(player) => sqlx::query(PART).bind(player.0),
    };
    statement.execute(connection).await?;
    Ok(())
}
