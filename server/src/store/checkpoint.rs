//! Saving state behind the journal, a slice with each commit, so that no event waits long for it.
//!
//! The world is captured at the start and written last, which completes the checkpoint. Each page of players is
//! written as it is at that moment and stamped with that moment's `seq`.

use anyhow::Result;
use futures_util::TryStreamExt;
use rampart_engine::{Engine, State};
use sqlx::{QueryBuilder, Row, SqliteConnection};

use super::seen::Seen;

/// The smallest slices, each about a millisecond's work.
const LEAST_PAGES: usize = 16;
const LEAST_IDS: usize = 256;
/// The largest, so that one huge entry does not bring a huge slice with it.
const MOST_PAGES: usize = 256;

pub(super) struct Checkpoint {
    world: String,
    /// Those still to write, last first.
    pages: Vec<usize>,
    all_pages: usize,
    all_ids: usize,
}

impl Checkpoint {
    pub fn begin(engine: &mut Engine, seen: &mut Seen) -> Result<Checkpoint> {
        let mut pages = engine.take_changed_pages();
        pages.reverse();
        let world = serde_json::to_string(&engine.state().world)?;
        Ok(Checkpoint { world, all_pages: pages.len(), pages, all_ids: seen.begin_saving() })
    }

    /// Writes about `share` of the whole, and returns whether that finished it.
    pub async fn write_slice(
        &mut self,
        connection: &mut SqliteConnection,
        state: &State,
        seen: &mut Seen,
        share: f64,
    ) -> Result<bool> {
        let slice = |all: usize, least: usize| ((all as f64 * share) as usize).max(least);
        let pages =
            self.pages.split_off(self.pages.len().saturating_sub(slice(self.all_pages, LEAST_PAGES).min(MOST_PAGES)));
        write_pages(connection, state, pages).await?;
        if !seen.save_some(connection, slice(self.all_ids, LEAST_IDS)).await? || !self.pages.is_empty() {
            return Ok(false);
        }
        seen.finish_saving(connection).await?;
        sqlx::query("REPLACE INTO world VALUES (1, ?)")
            .bind(std::mem::take(&mut self.world))
            .execute(connection)
            .await?;
        Ok(true)
    }
}

async fn write_pages(connection: &mut SqliteConnection, state: &State, pages: Vec<usize>) -> Result<()> {
    if pages.is_empty() {
        return Ok(());
    }
    let encoded = pages.into_iter().rev().map(|page| Ok((page, serde_json::to_string(state.players.page(page))?)));
    let mut query = QueryBuilder::new("REPLACE INTO player_pages ");
    query.push_values(encoded.collect::<Result<Vec<_>>>()?, |mut values, (page, players)| {
        values.push_bind(page as i64).push_bind(state.world.seq as i64).push_bind(players);
    });
    // Slices vary in size, and would push everything else out of the statement cache.
    query.build().persistent(false).execute(connection).await?;
    Ok(())
}

/// The state as saved, which the journal's tail has yet to bring up to date.
pub(super) async fn load(connection: &mut SqliteConnection) -> Result<State> {
    let mut state = State::default();
    if let Some(world) =
        sqlx::query_scalar::<_, String>("SELECT state FROM world").fetch_optional(&mut *connection).await?
    {
        state.world = serde_json::from_str(&world)?;
    }
    let mut pages = sqlx::query("SELECT page, seq, players FROM player_pages ORDER BY page").fetch(connection);
    while let Some(row) = pages.try_next().await? {
        let (page, seq): (u32, i64) = (row.try_get(0)?, row.try_get(1)?);
        state.players.load_page(page as usize, seq as u64, serde_json::from_str(row.try_get(2)?)?);
    }
    Ok(state)
}
