//! Shows for a spreadsheet.

use axum::body::Body;
use axum::extract::{Path, State};
use axum::response::Response;
use rampart_shared::Seq;

use super::named_detail;
use crate::data::export::{self, text};
use crate::web::common::App;
use crate::web::common::error::ApiResult;
use crate::web::common::files::attachment;

/// Spreadsheets take this for a time, as they do not one with a zone.
const TIME: &str = "%Y-%m-%d %H:%M";

pub async fn all(State(app): State<App>) -> ApiResult<Response> {
    const HEADER: &str = "show,started,ended,earned,currency,tokens,tips,supporters,players,new players,plays,goals";
    let (page, locale) = (app.shows.page(Seq::MAX, u32::MAX).await?, app.shows.locale().await?);
    let rows = page.shows.iter().map(|show| {
        let ended = show.ended.map(|ended| locale.write(ended, TIME)).unwrap_or_default();
        let mut row = vec![show.id.to_string(), locale.write(show.started, TIME), ended];
        row.extend([show.earned.to_string(), page.currency.clone(), show.tokens.to_string()]);
        let counts = [show.tips, show.supporters, show.players, show.new_players, show.plays, show.goals];
        row.extend(counts.map(|count| count.to_string()));
        row
    });
    download("shows.csv", HEADER, &rows.collect::<Vec<_>>())
}

pub async fn one(State(app): State<App>, Path(id): Path<Seq>) -> ApiResult<Response> {
    const HEADER: &str = "part,time,name,detail,tips,plays,earned,currency";
    let (found, locale) = (named_detail(&app, id, u32::MAX).await?, app.shows.locale().await?);
    let mut rows = Vec::new();
    let mut add = |part: &str, at: Option<_>, names: [&str; 2], counts: [Option<u64>; 2], earned: Option<f64>| {
        let mut row = vec![part.to_owned(), at.map(|at| locale.write(at, TIME)).unwrap_or_default()];
        row.extend(names.map(text));
        row.extend(counts.map(export::optional));
        row.extend([export::optional(earned), export::optional(earned.and(Some(&found.currency)))]);
        rows.push(row);
    };
    let show = &found.show;
    add("show", Some(show.started), ["", ""], [Some(show.tips), Some(show.plays)], Some(show.earned));
    for it in &found.takings {
        add("takings", None, [&it.platform, &it.kind], [Some(it.tips), None], Some(it.earned));
    }
    add("before the show", None, ["", ""], [None, None], Some(found.earned_before));
    for bar in &found.chart {
        add("chart", Some(bar.at), ["", ""], [None, Some(bar.plays)], Some(bar.earned));
    }
    for goal in &found.goals {
        add("goal", Some(goal.at), [goal.by.as_ref().map_or("", |by| &by.name), &goal.name], [None, None], None);
    }
    if let Some(wearer) = &found.crown {
        add("crown", None, [&wearer.name, ""], [None, None], None);
    }
    for it in &found.supporters {
        add(
            "supporter",
            None,
            [&it.player.name, if it.is_new { "new" } else { "" }],
            [Some(it.tips), None],
            Some(it.earned),
        );
    }
    download(&format!("show-{}.csv", locale.write(show.started, "%Y-%m-%d-%H%M")), HEADER, &rows)
}

fn download(name: &str, header: &str, rows: &[Vec<String>]) -> ApiResult<Response> {
    Ok(attachment("text/csv; charset=utf-8", name, Body::from(export::csv(Some(header), rows)?)))
}
