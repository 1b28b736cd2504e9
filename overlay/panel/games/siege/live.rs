//! The siege and the catapult, on the Live page.

use leptos::prelude::*;
use rampart_kit::Icon;
use rampart_shared::text::counted;
use rampart_siege_view::WAVES;
use rampart_siege_view::live::{CatapultReport, Desk, SiegeReport};

use crate::live::cards::{command, end_button, meter};
use crate::live::{GameReport, Live};
use crate::ui::Card;

pub const REPORT: &str = "siege_desk";

pub fn card(live: Live) -> AnyView {
    let desk = live.report::<Desk>(REPORT);
    let is_on = desk.select(|desk| desk.is_on);
    (move || is_on.get().then(|| untrack(|| draw(desk)))).into_any()
}

fn draw(desk: GameReport<Desk>) -> AnyView {
    let (is_fought, can_start) = (desk.select(|desk| desk.siege.is_some()), desk.select(|desk| desk.can_start));
    let (siege, next) = (desk.select(|desk| desk.siege.clone()), desk.select(|desk| desk.minutes_to_next));
    let catapult = desk.select(|desk| desk.catapult.clone());
    let action = move || {
        move || match is_fought.get() {
            true => end_button("the siege".into(), "Its fighters are paid as for a loss.", "DELETE /api/siege".into()),
            false => {
                let start = |_| command("POST /api/siege".into(), ());
                view! { <button disabled=move || !can_start.get() on:click=start>"Start a siege"</button> }.into_any()
            }
        }
    };
    view! {
        <Card title="Siege" actions=action class="live-siege">
            <div class="card-body">
                {move || siege.get().map_or_else(|| calm(next.get()), fought)}
                {move || catapult.get().map(loaded)}
            </div>
        </Card>
    }
    .into_any()
}

fn gauge(icon: &'static str, title: String, percent: Option<u32>, detail: String) -> AnyView {
    view! {
        <div class="gauge" data-of=icon>
            <Icon name=icon/>
            <div class="grow">
                <p><bdi>{title}</bdi><span>{percent.map(|percent| format!("{percent}%"))}</span></p>
                {percent.map(|percent| meter(percent, 100))}
                <small>{detail}</small>
            </div>
        </div>
    }
    .into_any()
}

fn calm(minutes_to_next: Option<u32>) -> AnyView {
    let detail = match minutes_to_next {
        Some(0) => "One starts as soon as enough people are chatting".into(),
        Some(minutes) => format!("The next is due in {minutes} min"),
        None => "None is due".into(),
    };
    gauge("shield", "The keep is quiet".into(), None, detail)
}

fn fought(SiegeReport { wave, percent_left, fighters, name, shown_move, .. }: SiegeReport) -> AnyView {
    let step = shown_move.map_or("Warning".into(), |shown| format!("Wave {wave} of {WAVES}: {shown}"));
    gauge("skull", name, Some(percent_left), format!("{step} · {}", counted(fighters as u32, "fighter")))
}

fn loaded(CatapultReport { percent_full, loaders, percent_spent }: CatapultReport) -> AnyView {
    let state = if loaders == 0 { "Empty".into() } else { format!("Loaded by {}", counted(loaders as u32, "player")) };
    gauge(
        "flame",
        "Catapult".into(),
        Some(percent_full),
        format!("{state} · {percent_spent}% of this show's limit used"),
    )
}
