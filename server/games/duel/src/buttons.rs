//! The buttons and menus under a duel's messages.

use rampart_core::outcome::Button;
use rampart_core::words::{Select, Words};
use rampart_core::{State, words};
use rampart_duel_view::Phase;
use rampart_shared::PlayerId;

use super::gear::{Item, Slot};
use super::state::Bout;
use super::{record, rules};

const ITEMS_IN_A_MENU: usize = 25;

/// Makes a menu for each slot, with the newest gear that all of `owners` have unlocked.
pub(super) fn for_gear(state: &State, owners: &[PlayerId]) -> Vec<Vec<Button>> {
    let level = owners.iter().map(|owner| record::of(state, *owner).best_level(rules(state))).min().unwrap_or(1);
    let row = |slot: Slot| {
        let items = rules(state).unlocked(slot, level);
        let button = |item: &Item| Button {
            menu: Some(words!("duel-menu", slot = Select(slot.name()))),
            ..Button::new(Words::own(item.name), &item.command(), owners)
        };
        items[items.len().saturating_sub(ITEMS_IN_A_MENU)..].iter().map(button).collect()
    };
    Slot::ALL.map(row).into()
}

pub(super) fn for_phase(state: &State, bout: &Bout) -> Vec<Vec<Button>> {
    let both = |label: Words, command| Button::new(label, command, &bout.players);
    let anytime = || [both(words!("duel-button-status"), "status"), both(words!("duel-button-surrender"), "surrender")];
    match bout.phase {
        Phase::Challenge => {
            let account = state.players[bout.players[0]].accounts.first();
            let from = account.map(|account| format!("{}:{}", account.source, account.id)).unwrap_or_default();
            vec![vec![
                Button::new(words!("duel-button-accept"), &format!("duel accept {from}"), &bout.players[1..]),
                Button::new(words!("duel-button-refuse"), &format!("duel refuse {from}"), &bout.players[1..]),
                Button::new(words!("duel-button-withdraw"), "duel withdraw", &bout.players[..1]),
            ]]
        }
        Phase::Equipment => {
            let mut rows = for_gear(state, &bout.players);
            let own = [both(words!("duel-button-ready"), "ready"), both(words!("duel-button-equipment"), "equipment")];
            rows.push(own.into_iter().chain(anytime()).collect());
            rows
        }
        Phase::Combat => {
            let moves = vec![
                both(words!("duel-button-attack"), "attack"),
                both(words!("duel-button-defend"), "defend"),
                both(words!("duel-button-magic"), "magic"),
                both(words!("duel-button-ability"), "ability"),
            ];
            vec![moves, anytime().into()]
        }
        Phase::Over => Vec::new(),
    }
}
