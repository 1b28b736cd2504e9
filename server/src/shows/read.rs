//! Reading the tables. Players come out as numbers, with their names left empty.

use anyhow::Result;
use foldhash::HashMap;
use rampart_core::amount::Tokens;
use rampart_core::calendar::MINUTE_MS;
use rampart_core::settings::TimeSettings;
use rampart_shared::money::{Currency, rounded};
use rampart_shared::panel::players::Named;
use rampart_shared::panel::shows::{Bar, Goal, ShowDetail, ShowPage, ShowRow, Supporter, Takings, Usual};
use rampart_shared::{PlayerId, Seq, UtcTime};
use sqlx::{FromRow, SqliteConnection};

use super::tally::minute_of;

/// The usual show is the mean of this many, out of twice as many that are looked at.
const USUAL_OF: usize = 10;
const FEWEST_BARS: i64 = 12;
const MOST_BARS: i64 = 48;
const MINUTES_PER_BAR: [i64; 10] = [1, 2, 5, 10, 15, 30, 60, 120, 360, 720];
const DAY_MINUTES: i64 = 1440;

const SHOWS: &str = "SELECT number, id, started, ended, crown, players, supporters,
        (SELECT coalesce(sum(tips), 0) FROM takings WHERE show = number) AS tips,
        (SELECT coalesce(sum(tokens), 0) FROM takings WHERE show = number) AS tokens,
        (SELECT total(earned) FROM takings WHERE show = number) AS earned,
        (SELECT coalesce(sum(plays), 0) FROM minutes WHERE show = number) AS plays,
        (SELECT count(*) FROM regulars WHERE first_show = number AND player != 0) AS new_players,
        (SELECT count(*) FROM goals WHERE show = number) AS goals
    FROM shows WHERE id < ? ORDER BY number DESC LIMIT ?";

#[derive(FromRow)]
struct Stored {
    number: i64,
    id: u64,
    started: i64,
    ended: Option<i64>,
    crown: Option<u32>,
    players: u64,
    supporters: u64,
    tips: u64,
    tokens: i64,
    earned: f64,
    plays: u64,
    new_players: u64,
    goals: u64,
}

/// How the streamer reads sums and times.
pub struct Locale {
    pub currency: Currency,
    pub time: TimeSettings,
    pub now: UtcTime,
}

impl Locale {
    /// `format` is that of `strftime`.
    pub fn write(&self, at: UtcTime, format: &str) -> String {
        jiff::Timestamp::from_millisecond(self.time.local(at).0).unwrap_or_default().strftime(format).to_string()
    }

    /// Taking a tip out of a sum can leave a trace on either side of zero.
    fn money(&self, earned: f64) -> f64 {
        if earned > 0.0 { rounded(earned, &self.currency.code) } else { 0.0 }
    }

    fn row(&self, show: &Stored) -> ShowRow {
        let (started, ended) = (UtcTime(show.started), show.ended.map(UtcTime));
        let start = self.write(started, "%H:%M");
        let hours = match ended {
            None => format!("since {start}"),
            Some(ended) if ended.ms_since(started) < DAY_MINUTES * MINUTE_MS => {
                format!("{start}–{}", self.write(ended, "%H:%M"))
            }
            Some(ended) => format!("{start} to {}", self.write(ended, "%-d %b, %H:%M")),
        };
        ShowRow {
            id: show.id,
            started,
            ended,
            day: self.write(started, "%a %-d %b %Y"),
            hours,
            tips: show.tips,
            tokens: Tokens(show.tokens).to_json(),
            earned: self.money(show.earned),
            plays: show.plays,
            players: show.players,
            new_players: show.new_players,
            supporters: show.supporters,
            goals: show.goals,
        }
    }
}

fn unnamed(player: u32) -> Named {
    Named { id: PlayerId(player), name: String::new() }
}

async fn shows(connection: &mut SqliteConnection, before: Seq, most: u32) -> Result<Vec<Stored>> {
    let before = i64::try_from(before).unwrap_or(i64::MAX);
    Ok(sqlx::query_as(SHOWS).bind(before).bind(most).fetch_all(connection).await?)
}

pub async fn page(connection: &mut SqliteConnection, locale: &Locale, before: Seq, most: u32) -> Result<ShowPage> {
    let found = shows(connection, before, most.saturating_add(1)).await?;
    let shows: Vec<_> = found.iter().take(most as usize).map(|show| locale.row(show)).collect();
    let next = shows.last().map(|show| show.id).filter(|_| found.len() > shows.len());
    Ok(ShowPage { shows, next, currency: locale.currency.code.clone() })
}

/// The last show to have started by entry `seq`, with at `most` so many goals and supporters.
pub async fn detail(
    connection: &mut SqliteConnection,
    locale: &Locale,
    seq: Seq,
    most: u32,
) -> Result<Option<ShowDetail>> {
    let found = shows(connection, seq.saturating_add(1), 1 + 2 * USUAL_OF as u32).await?;
    let Some((stored, earlier)) = found.split_first() else { return Ok(None) };
    let (show, number) = (locale.row(stored), stored.number);
    let (minutes_per_bar, chart) = chart(connection, locale, number, &show).await?;
    let before = sqlx::query_scalar("SELECT total(earned) FROM minutes WHERE show = ? AND minute < ?");
    let earned_before = before.bind(number).bind(minute_of(show.started)).fetch_one(&mut *connection).await?;
    Ok(Some(ShowDetail {
        currency: locale.currency.code.clone(),
        usual: usual(locale, earlier),
        takings: takings(connection, locale, number).await?,
        earned_before: locale.money(earned_before),
        minutes_per_bar,
        chart,
        goals: goals(connection, locale, number, most).await?,
        supporters: supporters(connection, locale, number, most).await?,
        crown: stored.crown.map(unnamed),
        show,
    }))
}

fn usual(locale: &Locale, earlier: &[Stored]) -> Option<Usual> {
    let rows = earlier.iter().map(|show| locale.row(show));
    let rows: Vec<_> = rows.filter(|show| !show.is_empty()).take(USUAL_OF).collect();
    let mean = |figure: fn(&ShowRow) -> f64| rows.iter().map(figure).sum::<f64>() / rows.len() as f64;
    (!rows.is_empty()).then(|| Usual {
        shows: rows.len() as u64,
        earned: locale.money(mean(|show| show.earned)),
        supporters: mean(|show| show.supporters as f64),
        players: mean(|show| show.players as f64),
        goals: mean(|show| show.goals as f64),
    })
}

async fn chart(
    connection: &mut SqliteConnection,
    locale: &Locale,
    number: i64,
    show: &ShowRow,
) -> Result<(u64, Vec<Bar>)> {
    const SUMS: &str = "SELECT min((minute - ?2) / ?3, ?4) AS bar, total(earned), sum(plays) FROM minutes
        WHERE show = ?1 AND minute >= ?5 GROUP BY bar";
    let start = minute_of(show.started);
    let length = (minute_of(show.ended.unwrap_or(locale.now)) - start).max(0);
    let fitting = MINUTES_PER_BAR.into_iter().find(|step| length / step < MOST_BARS);
    let step = fitting.unwrap_or(DAY_MINUTES * (1 + length / DAY_MINUTES / MOST_BARS));
    let first = start - minute_of(locale.time.local(show.started)).rem_euclid(step.min(DAY_MINUTES));
    let last_bar = (start + length - first) / step;
    let format = if length < DAY_MINUTES { "%H:%M" } else { "%-d %b, %H:%M" };
    let bar = |place: i64| {
        let at = UtcTime((first + place * step) * MINUTE_MS);
        Bar { at, time: locale.write(at, format), earned: 0.0, plays: 0 }
    };
    let mut bars: Vec<_> = (0..FEWEST_BARS.max(last_bar + 1)).map(bar).collect();
    let sums = sqlx::query_as(SUMS).bind(number).bind(first).bind(step).bind(last_bar).bind(start);
    let sums: Vec<(u32, f64, u64)> = sums.fetch_all(connection).await?;
    for (place, earned, plays) in sums {
        let bar = &mut bars[place as usize];
        (bar.earned, bar.plays) = (locale.money(earned), plays);
    }
    Ok((step as u64, bars))
}

async fn takings(connection: &mut SqliteConnection, locale: &Locale, number: i64) -> Result<Vec<Takings>> {
    let query = "SELECT source, kind, tips, earned FROM takings WHERE show = ? AND tips > 0 ORDER BY earned DESC";
    let rows: Vec<(String, String, u64, f64)> = sqlx::query_as(query).bind(number).fetch_all(connection).await?;
    let rows = rows.into_iter().map(|(source, kind, tips, earned)| Takings {
        platform: source.clone(),
        source,
        kind,
        tips,
        earned: locale.money(earned),
    });
    Ok(rows.collect())
}

async fn goals(connection: &mut SqliteConnection, locale: &Locale, number: i64, most: u32) -> Result<Vec<Goal>> {
    let query = sqlx::query_as("SELECT name, at, player FROM goals WHERE show = ? ORDER BY rowid LIMIT ?");
    let rows: Vec<(String, i64, Option<u32>)> = query.bind(number).bind(most).fetch_all(connection).await?;
    let rows = rows.into_iter().map(|(name, at, by)| {
        let at = UtcTime(at);
        Goal { name, at, time: locale.write(at, "%H:%M"), by: by.map(unnamed) }
    });
    Ok(rows.collect())
}

async fn supporters(
    connection: &mut SqliteConnection,
    locale: &Locale,
    number: i64,
    most: u32,
) -> Result<Vec<Supporter>> {
    const BEST: &str = "WITH guests AS (
            SELECT player, tips, earned FROM visits WHERE show = ?1 AND player NOT IN (SELECT player FROM ties)
            UNION ALL
            SELECT owner, sum(tips), total(earned) FROM ties CROSS JOIN visits USING (player)
            WHERE show = ?1 GROUP BY owner
        )
        SELECT player, tips, earned, player != 0 AND first_show IS ?1
        FROM (SELECT * FROM guests WHERE tips > 0 ORDER BY earned DESC, player LIMIT ?2)
        LEFT JOIN regulars USING (player) ORDER BY earned DESC, player";
    let rows: Vec<(u32, u64, f64, bool)> = sqlx::query_as(BEST).bind(number).bind(most).fetch_all(connection).await?;
    let rows = rows.into_iter().map(|(player, tips, earned, is_new)| Supporter {
        player: unnamed(player),
        tips,
        earned: locale.money(earned),
        is_new,
    });
    Ok(rows.collect())
}

pub async fn attendance(connection: &mut SqliteConnection) -> Result<HashMap<PlayerId, u32>> {
    // One value is far quicker to fetch than a row for each player.
    let query = sqlx::query_scalar("SELECT json_group_array(json_array(player, shows)) FROM regulars");
    let all: String = query.fetch_one(connection).await?;
    Ok(serde_json::from_str::<Vec<(PlayerId, u32)>>(&all)?.into_iter().collect())
}
