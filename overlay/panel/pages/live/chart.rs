//! The show's totals, and its tips or plays minute by minute.

use js_sys::Date;
use leptos::prelude::*;
use rampart_shared::UtcTime;
use rampart_shared::money::Currency;
use rampart_shared::panel::live::MinuteRow;
use rampart_shared::text::{counted, grouped};

use crate::figures::{money, round_up, short};
use crate::live::Live;
use crate::ui::{Card, choice};

pub fn card(live: Live) -> AnyView {
    let (minutes, of_plays) = (live.select(|room| room.minutes.clone()), RwSignal::new(false));
    let show = live.select(|room| Some(room.show.clone()));
    let totals = move || {
        let show = show.get()?;
        let average = show.tokens.as_f64().unwrap_or(0.0) / show.tips.max(1) as f64;
        let lines = [
            ("Tips", grouped(show.tips)),
            ("Average", show.currency.write(average)),
            ("Largest", money(&show.currency, &show.largest_tip)),
            ("Plays", grouped(show.plays)),
        ];
        let lines = lines.map(|(label, value)| view! { <p>{label}<b>{value}</b></p> });
        Some(view! { <b>{money(&show.currency, &show.tokens)}</b><small>"this show"</small>{lines} })
    };
    let choices = move || view! { <div class="choices">{choice(of_plays, "Earnings", false)}{choice(of_plays, "Plays", true)}</div> };
    view! {
        <Card title="Tips and plays" note="Per minute, last 30 minutes" actions=choices class="live-chart">
            <div class="chart-body">
                <div class="totals">{totals}</div>
                {move || chart(&minutes.read(), &live.currency.read(), of_plays.get())}
            </div>
        </Card>
    }
    .into_any()
}

fn chart(minutes: &[MinuteRow], currency: &Currency, of_plays: bool) -> AnyView {
    let unit = if of_plays { "plays" } else { &currency.code };
    let value = |minute: &MinuteRow| {
        if of_plays { minute.plays } else { (minute.tokens.as_f64().unwrap_or(0.0) / currency.tokens).ceil() as u64 }
    };
    let peak = minutes.iter().map(value).max().unwrap_or(0);
    let top = round_up(peak.max(10) as f64) as u64;
    let bars = minutes.iter().map(|minute| {
        let value = value(minute);
        let figure = if of_plays { counted(value, "play") } else { money(currency, &minute.tokens) };
        let title = format!("{}: {figure}", clock(minute.start));
        let height = format!("height:{}%", value as f64 * 100.0 / top as f64);
        view! { <i class:peak={value > 0 && value == peak} title=title style=height></i> }
    });
    let times = minutes.iter().step_by(10).map(|minute| view! { <small>{clock(minute.start)}</small> });
    view! {
        <div class="chart" role="img" aria-label=format!("The peak of the last 30 minutes is {peak} {unit} a minute")>
            <small class="level">{short(top)}</small>
            <small class="level half">{short(top / 2)}</small>
            {bars.collect_view()}
            <div class="times">{times.collect_view()}<small>"Now"</small></div>
        </div>
    }
    .into_any()
}

fn clock(time: UtcTime) -> String {
    let date = Date::new(&(time.0 as f64).into());
    format!("{:02}:{:02}", date.get_hours(), date.get_minutes())
}
