//! What a run brought in: revealed on its card, then in one line.

use leptos::prelude::*;
use rampart_gathering_view::{Loot, MOST_LOOT_SHOWN, RunResult};
use rampart_kit::figures::short;
use rampart_kit::{Icon, Once};

use super::Card;

const MOST_LOOT_IN_A_LINE: usize = 2;

pub fn reveal(card: Card) -> AnyView {
    card.show(
        |card| {
            card.haul
                .clone()
                .filter(|haul| !haul.is_empty())
                .map(|haul| (haul, card.player.clone(), card.progress.clone()))
        },
        |shown| {
            let Some((haul, player, gain)) = shown else { return ().once() };
            let rows = haul.iter().take(MOST_LOOT_SHOWN).map(row).collect_view();
            view! {
                <div class="run-haul" data-rarity=haul[0].rarity.name()>
                    <p><bdi class="name">{player.to_string()}</bdi><em>{gain.to_string()}</em></p>
                    <ol>{rows}</ol>
                </div>
            }
            .once()
        },
    )
}

fn row(loot: &Loot) -> AnyView {
    let Loot { name, icon, rarity, amount, .. } = loot.clone();
    view! {
        <li data-rarity=rarity.name()>
            <Icon name=icon />
            <span>{name.to_string()}</span>
            <b>{(amount > 1).then(|| format!("×{}", short(amount)))}</b>
            <em>{rarity.name()}</em>
        </li>
    }
    .once()
}

pub fn result_line(RunResult { player, icon, haul, xp, .. }: RunResult) -> AnyView {
    let loot = haul.into_iter().take(MOST_LOOT_IN_A_LINE).map(|Loot { icon, rarity, amount, .. }| {
        view! { <span data-rarity=rarity.name()><Icon name=icon />{short(amount)}</span> }
    });
    view! {
        <div class="run-line run-result">
            <Icon name=icon />
            <bdi class="name">{player.to_string()}</bdi>
            {loot.collect_view()}
            <b>{format!("+{} XP", short(xp))}</b>
        </div>
    }
    .once()
}
