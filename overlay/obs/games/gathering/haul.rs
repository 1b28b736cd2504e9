//! What a run brought in: revealed on its card, then in one line.

use leptos::prelude::*;
use rampart_gathering_view::{Loot, MOST_LOOT_SHOWN, Rarity, RunResult};
use rampart_kit::{Icon, Once};

use super::Card;
use crate::words::{Words, short, short_arg, words};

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
            <em>{rarity_words(rarity).text()}</em>
        </li>
    }
    .once()
}

fn rarity_words(rarity: Rarity) -> Words {
    match rarity {
        Rarity::Common => words!("overlay-run-rarity-common"),
        Rarity::Uncommon => words!("overlay-run-rarity-uncommon"),
        Rarity::Rare => words!("overlay-run-rarity-rare"),
        Rarity::Epic => words!("overlay-run-rarity-epic"),
        Rarity::Legendary => words!("overlay-run-rarity-legendary"),
    }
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
            <b>{words!("overlay-run-experience", experience = short_arg(xp)).text()}</b>
        </div>
    }
    .once()
}
