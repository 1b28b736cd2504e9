//! One show's totals beside the usual ones, and its chart.

use leptos::prelude::*;
use rampart_kit::Icon;
use rampart_shared::money::written;
use rampart_shared::panel::shows::{Bar, ShowDetail, Usual};
use rampart_shared::text::{counted, grouped};

use super::{download, share};
use crate::figures::round_up;
use crate::ui::{Card, choice};

/// How many times are written under the chart.
const TIMES: usize = 4;

pub fn card(found: &ShowDetail, of_plays: RwSignal<bool>) -> AnyView {
    let ShowDetail { show, currency, usual, .. } = found;
    let figure =
        |label: &'static str, value: f64, mean: fn(&Usual) -> f64, write: &dyn Fn(f64) -> String, detail: String| {
            let comparison = usual.as_ref().map(|usual| {
                // A show that is still on has not fallen short of anything.
                let change = (show.ended.is_some() || value > mean(usual)).then(|| change(value, mean(usual)));
                let title = format!("The mean of the {} before", counted(usual.shows, "show"));
                view! { <small title=title>{change}"usually "{write(mean(usual))}</small> }
            });
            view! { <div><h3>{label}</h3><b>{write(value)}</b>{comparison}<small>{detail}</small></div> }.into_any()
        };
    let whole = |count: f64| grouped(count.round() as i64);
    let paid = format!("{}% of players", show.supporters * 100 / show.players.max(1));
    let came = format!(
        "{} new · {} returning",
        grouped(show.new_players),
        grouped(show.players.saturating_sub(show.new_players))
    );
    let figures = vec![
        figure(
            "Earned",
            show.earned,
            |usual| usual.earned,
            &|sum| written(sum, currency),
            counted(show.tips, "payment"),
        ),
        figure("Supporters", show.supporters as f64, |usual| usual.supporters, &whole, paid),
        figure("Players", show.players as f64, |usual| usual.players, &whole, came),
        figure("Goals reached", show.goals as f64, |usual| usual.goals, &whole, counted(show.plays, "play")),
    ];

    let mut scale = match found.minutes_per_bar {
        1 => "Per minute".to_owned(),
        minutes => format!("Per {minutes} minutes"),
    };
    if found.earned_before > 0.0 {
        scale += &format!(" · {} came before the show", written(found.earned_before, currency));
    }
    let (title, note, href) = (show.day.clone(), show.hours.clone(), format!("/api/shows/{}/csv", show.id));
    let found = found.clone();
    view! {
        <Card title note class="show-summary" actions=move || download(href.clone())>
            <div class="show-figures">{figures}</div>
            <div class="chart-heading">
                <div class="choices">{choice(of_plays, "Earnings", false)}{choice(of_plays, "Plays", true)}</div>
                <small>{scale}</small>
            </div>
            {move || chart(&found, of_plays.get())}
        </Card>
    }
    .into_any()
}

fn change(value: f64, usual: f64) -> Option<AnyView> {
    let percent = (usual > 0.0).then(|| (100.0 * (value / usual - 1.0)).round() as i64).filter(|it| *it != 0)?;
    let (class, arrow) = if percent > 0 { ("up", "▲") } else { ("down", "▼") };
    Some(view! { <span class=class>{format!("{arrow} {}%", grouped(percent.abs()))}</span> }.into_any())
}

fn chart(found: &ShowDetail, of_plays: bool) -> AnyView {
    let value = |bar: &Bar| if of_plays { bar.plays as f64 } else { bar.earned };
    let write = |value: f64| if of_plays { grouped(value as i64) } else { written(value, &found.currency) };
    let peak = found.chart.iter().map(value).fold(0.0, f64::max);
    let top = round_up(peak);
    let every = found.chart.len().div_ceil(TIMES);
    let bars = found.chart.iter().enumerate().map(|(place, bar)| {
        let ends = found.chart.get(place + 1).map(|next| next.at);
        let goals = found.goals.iter().filter(|goal| goal.at >= bar.at && ends.is_none_or(|ends| goal.at < ends));
        let reached: String = goals.map(|goal| format!("\nReached: {}", goal.name)).collect();
        let title = format!("{}: {}{reached}", bar.time, write(value(bar)));
        let is_peak = peak > 0.0 && value(bar) == peak;
        view! {
            <div title=title style=share(value(bar), top) class:peak=is_peak>
                {(!reached.is_empty()).then(|| view! { <Icon name="trophy"/> })}
                <i></i>
                {(place % every == 0).then(|| view! { <small>{bar.time.clone()}</small> })}
            </div>
        }
    });
    view! {
        <div class="show-chart" role="img" aria-label=format!("The chart peaks at {}", write(peak))>
            <p><small>{write(top)}</small><small>{write(top / 2.0)}</small><small>{write(0.0)}</small></p>
            <div class="bars">{bars.collect_view()}</div>
        </div>
    }
    .into_any()
}
