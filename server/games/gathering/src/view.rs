//! Gathering's part of the overlay.

use crate::Gathering;
use rampart_gathering_view::Sections;
use rampart_gathering_view::{RunResult, RunsView};
use rampart_shared::UtcTime;

use super::state::Camp;
use super::{card, catalog};
use rampart_core::words;
use rampart_core::words::Words;
use rampart_core::{State, commands};

const MOST_NAMED_IN_QUEUE: usize = 2;
const MOST_RESULTS: usize = 2;
const ACTIVITIES_IN_A_HINT: usize = 3;

pub fn draw(state: &State, now: UtcTime) -> Sections {
    let (camp, settings) = (Camp::of(state), state.world.settings.of::<Gathering>());
    let featured =
        camp.featured.and_then(|player| camp.runs.get(&player)).filter(|_| camp.cards.len() < Camp::most_cards(state));
    let live =
        camp.carded().chain(featured).filter_map(|run| Some(card::live(state, run.ticket.site(settings)?, run, now)));
    let mut runs = RunsView {
        cards: live.collect(),
        results: Vec::new(),
        queue: camp.queue.iter().take(MOST_NAMED_IN_QUEUE).map(|ticket| state.shown_name(ticket.player)).collect(),
        queue_length: camp.queue.len(),
    };
    for finished in camp.finished.iter().rev() {
        let ticket = &finished.run.ticket;
        let player = state.players.current(ticket.player);
        let Some(site) = ticket.site(settings).filter(|_| !state.players[player].flags.banned) else { continue };
        // A finished card gives way early to a live one, and to its own player's next.
        let superseded = camp.cards.contains(&player)
            || camp.featured == Some(player)
            || camp.finished.iter().any(|later| later.run.ticket.player == player && later.run.ticket.id > ticket.id);
        if !finished.collapsed && !superseded && runs.cards.len() < Camp::most_cards(state) {
            runs.cards.push(card::finished(state, site, finished, now));
        } else if runs.results.len() < MOST_RESULTS {
            let run = &finished.run;
            let (player, haul) = (state.shown_name(player), catalog::haul(state, &run.haul));
            runs.results.insert(0, RunResult { id: ticket.id, player, icon: site.activity.icon(), haul, xp: run.xp });
        }
    }
    runs.cards.sort_by_key(|card| card.id);
    Sections { runs }
}

/// `Type !gather mining, fishing or foraging` until every activity is named, and then what loot is for.
pub fn hints(state: &State) -> Vec<Words> {
    let activities = &state.world.settings.of::<Gathering>().activities;
    let naming = activities.chunks(ACTIVITIES_IN_A_HINT).map(|some| {
        let commands = commands::alternatives(state, "gather", some.iter().map(|it| it.name.to_lowercase()));
        words!("gathering-hint", commands)
    });
    let selling = words!("gathering-hint-sell", sell = state.command("sell all"), shop = state.command("shop"));
    let is_on = |command: &str| state.world.settings.commands[command].enabled;
    naming.chain((!activities.is_empty() && is_on("sell") && is_on("shop")).then_some(selling)).collect()
}
