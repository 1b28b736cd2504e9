//! How long sessions and invites last, whatever is done to the computer's date.
//!
//! One whose age cannot be told is ended, since signing in again costs little.

use std::sync::Arc;
use std::time::Duration;

use rampart_core::calendar::{HOUR_MS, MINUTE_MS};
use rampart_shared::UtcTime;
use sqlx::SqliteConnection;

use super::Team;
use crate::room::utc_now;

/// Counted from the last time that the panel was opened.
pub(super) const SESSION: Term = Term { table: "sessions", ms: 30 * 24 * HOUR_MS };
pub(super) const INVITE: Term = Term { table: "invites", ms: 7 * 24 * HOUR_MS };
/// A clock that is merely kept in time steps back by less.
const SLACK_MS: i64 = 5 * MINUTE_MS;
const CHECK_EVERY: Duration = Duration::from_secs(60);

pub(super) struct Term {
    table: &'static str,
    ms: i64,
}

impl Term {
    pub fn end_from_now(&self) -> UtcTime {
        utc_now().plus_ms(self.ms)
    }

    /// An end that is more than a term away was set under another date.
    pub fn is_running(&self, end: UtcTime) -> bool {
        (1..=self.ms + SLACK_MS).contains(&end.ms_since(utc_now()))
    }

    /// Matches the rows that are not running at the time `?1`, once their ends are `?2` milliseconds sooner.
    fn lapsed(&self) -> String {
        format!("{} WHERE expires_at - ?2 <= ?1 OR expires_at > ?1 + {}", self.table, self.ms + SLACK_MS)
    }
}

/// How far the clock is behind the latest time that anything of the team's was stamped with.
async fn step_back_ms(connection: &mut SqliteConnection, now: UtcTime) -> sqlx::Result<i64> {
    let query = "SELECT max(at) FROM (SELECT seen_at AS at FROM members UNION ALL SELECT expires_at - ? FROM invites)";
    let latest: Option<i64> = sqlx::query_scalar(query).bind(INVITE.ms).fetch_one(connection).await?;
    Ok(latest.map(|at| UtcTime(at).ms_since(now)).filter(|ms| *ms > SLACK_MS).unwrap_or(0))
}

/// Deletes what is not running, so that no later date revives it. If the clock has stepped back, the other ends move
/// with it.
pub(super) async fn settle(change: &mut SqliteConnection) -> sqlx::Result<()> {
    let now = utc_now();
    let step_ms = step_back_ms(change, now).await?;
    for term in [SESSION, INVITE] {
        let delete = sqlx::AssertSqlSafe(format!("DELETE FROM {}", term.lapsed()));
        sqlx::query(delete).bind(now.0).bind(step_ms).execute(&mut *change).await?;
        let shorten =
            sqlx::AssertSqlSafe(format!("UPDATE {} SET expires_at = expires_at - ?1 WHERE ?1 > 0", term.table));
        sqlx::query(shorten).bind(step_ms).execute(&mut *change).await?;
    }
    let query = sqlx::query("UPDATE members SET seen_at = ?1 WHERE seen_at > ?1 AND ?2 > 0");
    query.bind(now.0).bind(step_ms).execute(change).await.map(drop)
}

async fn is_settled(connection: &mut SqliteConnection) -> sqlx::Result<bool> {
    let now = utc_now();
    let lapsed = format!("SELECT 1 FROM {} UNION SELECT 1 FROM {}", SESSION.lapsed(), INVITE.lapsed());
    let lapsed = sqlx::query(sqlx::AssertSqlSafe(lapsed)).bind(now.0).bind(0).fetch_optional(&mut *connection).await?;
    Ok(lapsed.is_none() && step_back_ms(connection, now).await? == 0)
}

impl Team {
    /// Settles now, and then for as long as the team is in use. That also closes the sockets of a lapsed session.
    pub(super) async fn keep_terms(&self) {
        self.check_terms().await;
        let (database, memory) = (self.database.clone(), Arc::downgrade(&self.memory));
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(CHECK_EVERY).await;
                let Some(memory) = memory.upgrade() else { return };
                Team { database: database.clone(), memory }.check_terms().await;
            }
        });
    }

    /// A full disk must not stop the start, and what has lapsed is refused all the same.
    async fn check_terms(&self) {
        let checking = async {
            if is_settled(&mut *self.database.pool.acquire().await?).await? {
                return Ok(());
            }
            let mut change = self.database.change().await?;
            settle(&mut change).await?;
            change.commit().await?;
            self.reload().await
        };
        if let Err(error) = checking.await {
            tracing::warn!("lapsed sessions and invites could not be cleared: {error:#}");
        }
    }
}
