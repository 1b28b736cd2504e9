//! The barriers, the boosts, and what has been earned from them.

use leptos::prelude::*;
use rampart_barrier_view::live::{BarrierAction, BarrierReport, BattleReport, BoostReport, OwedKind, OwedReport};
use rampart_barrier_view::{STAGES, stage_at};
use rampart_kit::{Icon, asset};
use rampart_shared::text::grouped;

use crate::api::{self, ApiError};
use crate::figures::duration;
use crate::live::cards::{command, meter, rows};
use crate::live::{GameReport, Live};
use crate::ui::{Card, Dialog, Empty, Form, Glyph, TextField, confirm, is_repeat};

pub const REPORT: &str = "battle";

const STEP: i32 = 50;
const STAGE_NAMES: [&str; 5] = ["Intact", "Chipped", "Cracked", "Breaking", "Goal reached"];
const MOST_BOOSTS_SHOWN: usize = 6;

pub fn card(live: Live) -> AnyView {
    let battle = live.report::<BattleReport>(REPORT);
    let barriers = battle.select(|battle| battle.barriers.clone());
    let note = battle.select(|battle| {
        let reached = battle.barriers.iter().filter(|barrier| barrier.health == 0).count();
        format!("{} standing, {reached} reached", battle.barriers.len() - reached)
    });
    let has_none = battle.select(|battle| battle.barriers.is_empty());
    let edit = || view! { <a class="button quiet" href="/panel/barrier">"Edit goals"</a> };
    view! {
        <Card title="Barriers" note actions=edit class="live-barriers">
            {rows(barriers, |barrier| barrier.id, row)}
            {move || has_none.get().then(|| view! { <Empty title="No goals">"Add one for viewers to tip toward."</Empty> })}
            {boosts(battle)}
        </Card>
    }
    .into_any()
}

fn row(barrier: Memo<BarrierReport>) -> AnyView {
    let line = move || format!("POST /api/barriers/{}", barrier.read_untracked().id);
    let name = Memo::new(move |_| barrier.read().name.clone());
    let stage = Memo::new(move |_| barrier.with(|it| stage_at(it.health, it.max_health)));
    let is_down = Memo::new(move |_| barrier.read().health == 0);
    let theme = Live::here().select(|room| room.theme);
    let art = Memo::new(move |_| {
        asset(&format!("art/{}/{}-{}.svg", theme.get().name(), barrier.read().style.name(), STAGES[stage.get()]))
    });
    let price = move || match barrier.get() {
        BarrierReport { health: 0, revive: 0, .. } => "No tip revives it".into(),
        BarrierReport { health: 0, revive, .. } => format!("Tip {} revives", grouped(revive)),
        BarrierReport { trigger, .. } => format!("Tip {}", grouped(trigger)),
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

pub fn to_perform(live: Live) -> AnyView {
    let battle = live.report::<BattleReport>(REPORT);
    let owed = battle.select(|battle| battle.to_perform.clone());
    let count = battle.select(|battle| battle.to_perform.len());
    let note = Signal::derive(move || format!("{} to tick off", count.get()));
    view! {
        <Show when=move || { count.get() > 0 }>
            <Card title="To perform" note class="live-owed">{rows(owed, |owed| owed.id, owed_row)}</Card>
        </Show>
    }
    .into_any()
}

fn owed_row(owed: Memo<OwedReport>) -> AnyView {
    let OwedReport { id, kind, what, player, .. } = owed.get_untracked();
    let (icon, earned) = if kind == OwedKind::Goal { ("trophy", "Goal reached by") } else { ("gem", "Prize won by") };
    let times = move || Some(owed.read().times).filter(|times| *times > 1).map(|times| format!(" ×{times}"));
    // The next row moves up under the pointer, where a double click would tick it off too.
    let tick = move |click| {
        if !is_repeat(&click) {
            command(format!("DELETE /api/to-perform/{id}"), ());
        }
    };
    let label = format!("Tick off {what}");
    view! {
        <li>
            <Icon name=icon/>
            <div class="grow">
                <b>{what}{times}</b>
                <small>{earned}" "<bdi>{player.unwrap_or("many viewers".into())}</bdi></small>
            </div>
            <button aria-label=label on:click=tick><Glyph name="tick"/>"Done"</button>
        </li>
    }
    .into_any()
}
