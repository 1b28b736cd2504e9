//! The barriers, the Citadel and the boosts.

use leptos::prelude::*;
use rampart_barrier_view::live::{BarrierAction, BarrierReport, BattleReport, BoostReport, CitadelReport, Desk};
use rampart_barrier_view::{BarrierStyle, CITADEL, STAGES, stage_at};
use rampart_kit::{Icon, asset};
use rampart_shared::text::grouped;

use crate::api::{self, ApiError};
use crate::figures::duration;
use crate::live::cards::{command, meter, rows};
use crate::live::{GameReport, Live};
use crate::ui::{Card, Dialog, Empty, Form, Glyph, TextField, confirm, is_repeat};

pub const REPORT: &str = "battle";
pub const DESK: &str = "battle_desk";

const STEP: i32 = 50;
const STAGE_NAMES: [&str; 5] = ["Intact", "Chipped", "Cracked", "Breaking", "Goal reached"];
const MOST_BOOSTS_SHOWN: usize = 6;

pub fn card(live: Live) -> AnyView {
    let battle = live.report::<BattleReport>(REPORT);
    let barriers = battle
        .select(|battle| battle.barriers.iter().cloned().chain(battle.citadel.as_ref().map(as_barrier)).collect());
    let is_on = live.report::<Desk>(DESK).select(|desk| desk.is_on);
    let tally = battle.select(|battle| {
        let reached = battle.barriers.iter().filter(|barrier| barrier.health == 0).count();
        format!("{} standing, {reached} reached", battle.barriers.len() - reached)
    });
    let note = Signal::derive(move || if is_on.get() { tally.get() } else { "Switched off".into() });
    let edit = || view! { <a class="button quiet" href="/panel/barrier">"Edit goals"</a> };
    view! {
        <Card title="Barriers" note actions=edit class="live-barriers">
            <Show when=move || is_on.get() fallback=|| view! { <Empty title="Barrier Battle is off">"Tips are thanked, and hit nothing."</Empty> }>
                {rows(barriers, |barrier| barrier.id, row)}
                {boosts(battle)}
            </Show>
        </Card>
    }
    .into_any()
}

/// The Citadel has the same row as a goal, with its crown in place of a price.
fn as_barrier(CitadelReport { level, health, max_health, holder, left }: &CitadelReport) -> BarrierReport {
    BarrierReport {
        id: CITADEL,
        name: format!("The Citadel, level {level}"),
        style: BarrierStyle::Wall,
        health: *health,
        max_health: *max_health,
        trigger: 0,
        revive: 0,
        price: holder
            .as_ref()
            .map_or("nobody wears the crown yet".into(), |holder| format!("{holder} wears the crown")),
        revive_price: None,
        left: left.clone(),
        next: None,
    }
}

fn row(barrier: Memo<BarrierReport>) -> AnyView {
    let line = move || format!("POST /api/barriers/{}", barrier.read_untracked().id);
    let name = Memo::new(move |_| barrier.read().name.clone());
    let stage = Memo::new(move |_| barrier.with(|it| stage_at(it.health, it.max_health)));
    let is_down = Memo::new(move |_| barrier.read().health == 0);
    let theme = Live::here().select(|room| room.theme);
    let art = Memo::new(move |_| {
        let drawing = barrier.with(|it| if it.id == CITADEL { "citadel" } else { it.style.name() });
        asset(&format!("art/{}/{drawing}-{}.svg", theme.get().name(), STAGES[stage.get()]))
    });
    let price = move || match barrier.get() {
        BarrierReport { health: 0, revive_price: None, .. } => "No tip revives it".into(),
        BarrierReport { health: 0, revive_price: Some(price), .. } => format!("{price} revives it"),
        BarrierReport { left, price, next, .. } => {
            let next = next.map(|next| format!(" · then {next}")).unwrap_or_default();
            format!("About {left} to go · {price}{next}")
        }
    };
    let label = move |verb: &'static str| move || format!("{verb} {}", name.get());
    let change = move |by| move |_| command(line(), BarrierAction::Change { by });
    let reset = move |_| {
        let line = line();
        let reset = move || command(line.clone(), BarrierAction::Reset);
        confirm(format!("Reset {}?", name.get_untracked()), "It goes back to full health.", "Reset", reset);
    };
    let revive = move |click| {
        if !is_repeat(&click) {
            command(line(), BarrierAction::Reset);
        }
    };
    let controls = move || match is_down.get() {
        true => {
            view! { <button class="revive" aria-label=label("Revive") on:click=revive>"Revive"</button> }.into_any()
        }
        false => view! {
            <button aria-label=label("Damage") on:click=change(-STEP)>{format!("−{STEP}")}</button>
            <button aria-label=label("Heal") on:click=change(STEP)>{format!("+{STEP}")}</button>
            <button class="wide-only" aria-label=label("Reset") on:click=reset>"Reset"</button>
        }
        .into_any(),
    };
    let open = RwSignal::new(false);
    view! {
        <li data-stage=move || STAGES[stage.get()]>
            <img src=move || art.get() alt=""/>
            <div class="goal"><b>{move || name.get()}</b><small>{price}</small></div>
            <div class="health">
                <p>
                    <em>{move || STAGE_NAMES[stage.get()]}</em>
                    <span>
                        <b>{move || grouped(barrier.read().health)}</b>" / "{move || grouped(barrier.read().max_health)}
                    </span>
                </p>
                {move || barrier.with(|it| meter(it.health, it.max_health))}
            </div>
            <div class="controls">
                {controls}
                <button class="quiet square" aria-label=label("Set the health of") on:click=move |_| open.set(true)>
                    <Glyph name="dots"/>
                </button>
            </div>
            <Dialog title=name open>{health_form(barrier.get_untracked(), open)}</Dialog>
        </li>
    }
    .into_any()
}

fn health_form(BarrierReport { id, health, max_health, .. }: BarrierReport, open: RwSignal<bool>) -> AnyView {
    let typed = RwSignal::new(health.to_string());
    let set = move || async move {
        let text = typed.get_untracked();
        // Commas are taken only where the figure on the page has them.
        let health = text.trim().replace(',', "").parse::<u32>().ok();
        let health = health.filter(|it| *it <= max_health && (!text.contains(',') || grouped(*it) == text.trim()));
        let refusal = || ApiError::new(format!("health must be a whole number from 0 to {}", grouped(max_health)));
        api::send(&format!("POST /api/barriers/{id}"), &BarrierAction::Set { health: health.ok_or_else(refusal)? })
            .await?;
        open.try_set(false);
        Ok(())
    };
    let help = format!("{} is full, and 0 reaches the goal.", grouped(max_health));
    view! { <Form submit="Set health" action=set><TextField label="Health" value=typed help autofocus=true/></Form> }
        .into_any()
}

fn boosts(battle: GameReport<BattleReport>) -> AnyView {
    let boosts = battle.select(|battle| battle.boosts.clone());
    let boost = |BoostReport { player, ms_left }: &BoostReport| {
        let left = duration((ms_left + 999).div_euclid(1000) as u32);
        view! { <p><Icon name="bolt"/><bdi>{player.clone()}</bdi><small>{left}</small></p> }
    };
    let list = move || boosts.read().iter().take(MOST_BOOSTS_SHOWN).map(boost).collect_view();
    let rest = move || match boosts.read().len() {
        0 => "None running",
        1..=MOST_BOOSTS_SHOWN => "",
        _ => "and more",
    };
    view! { <div class="boosts"><small>"Boosts"</small>{list}<small>{rest}</small></div> }.into_any()
}
