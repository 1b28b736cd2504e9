//! A run in replies: as words for chat, and as one message with buttons where a platform has them.

use rampart_gathering_view::{Beat, Field, MOST_LOOT_SHOWN, RunCard, SIDE, Side, Tile, tile_name};
use rampart_shared::{Line, Part, phrase};

use super::card;
use super::catalog::{self, mention, with_emoji};
use super::run::{Ending, Finished, Run, Ticket};
use super::settings::Site;
use super::state::{Camp, Fact};
use rampart_core::outcome::{Button, Reply};
use rampart_core::text::duration;
use rampart_core::{State, Turn};

/// Tells of a step that is about to be recorded. Players who watch the overlay hear only of the start and their moves.
pub fn tell_progress(turn: &mut Turn, site: Site, run: &Run) {
    let ticket = &run.ticket;
    let is_new = !Camp::of(turn).runs.contains_key(&ticket.player);
    if !is_new && turn.actor().is_none() && !ticket.plays_in_replies() {
        return;
    }
    let card = card::live(turn, site, run, turn.now.utc);
    let introduced = is_new || ticket.by_buttons();
    let mut line = phrase![turn.name(ticket.player)];
    line.append(if introduced {
        phrase![" is ", &card.doing, " at ", Part::strong(&*card.location), ". "]
    } else {
        ": ".into()
    });
    line.append(card.status.clone());
    let mut small = phrase![&card.progress];
    if let Some(countdown) = card.countdown.filter(|_| run.timer.is_some()) {
        small.add_entry(duration(countdown.until.ms_since(turn.now.show)).into());
    }
    if introduced {
        small.add_entry(phrase![site.activity.skill_name(), " ", card.skill]);
        small.add_entry(phrase!["Energy ", card.energy, "/", card.max_energy]);
        card.notes.iter().for_each(|note| small.add_entry(phrase![note]));
    }
    let mut rows = Vec::new();
    if ticket.by_buttons() {
        rows = buttons(site, ticket, &card);
    } else {
        line.add_entry(card.prompt.clone());
        if let (Field::Tiles(tiles), true) = (&card.field, ticket.plays_in_replies() && is_worth_spelling(run)) {
            spell_out(tiles, &mut small);
        }
    }
    turn.say(Reply { has_widget: ticket.needs_card(), buttons: rows, ..addressed(ticket, line, small) });
}

pub fn tell_result(turn: &mut Turn, site: Site, finished: &Finished) {
    let Finished { run, ending, skill, .. } = finished;
    if *ending == Ending::CalledOff && run.ticket.needs_card() {
        return;
    }
    let card = card::finished(turn, site, finished, turn.now.utc);
    let haul = card.haul.unwrap_or_default();
    let mut line = phrase![turn.name(run.ticket.player), ": "];
    line.append(card.status);
    line.add_entry(phrase![with_emoji(&site.activity.emoji, &site.location.name), ": "]);
    if haul.is_empty() {
        line.push(site.activity.wording.empty_handed());
    }
    line.append_joined(haul.iter().map(mention), ", ");
    line.add_entry(phrase!["+", run.xp, " XP"]);
    if *skill > run.skill {
        announce_growth(turn, site, finished, &mut line);
    }
    line.add_entry(phrase!["Energy ", card.energy, "/", card.max_energy]);
    if *ending == Ending::CalledOff {
        return turn.record(Fact::NoticeOwed(run.ticket.clone(), line));
    }
    let has_widget = run.ticket.needs_card() && *skill == run.skill && haul.len() <= MOST_LOOT_SHOWN;
    turn.say(Reply { has_widget, ..addressed(&run.ticket, line, Line::default()) });
}

/// A timer gives it, because a reply in the moderator's turn would also be heard wherever the moderator is.
pub fn give_notice(turn: &mut Turn) {
    if let Some((ticket, line)) = Camp::of(turn).notices.front().cloned() {
        turn.record(Fact::NoticeGiven);
        turn.say(addressed(&ticket, line, Line::default()));
    }
}

fn announce_growth(state: &State, site: Site, Finished { run, skill, .. }: &Finished, line: &mut Line) {
    line.add_entry(phrase![Part::strong(format!("{} is now {skill}!", site.activity.skill_name()))]);
    let (tier, _) = catalog::tool_power(state, run.ticket.player, site.activity);
    for location in site.activity.locations.iter().filter(|it| (run.skill + 1..=*skill).contains(&it.skill)) {
        line.add_entry(phrase![Part::strong(&location.name), " is open"]);
        if location.tool_tier > tier {
            line.push(format!(" with a tier {} tool", location.tool_tier));
        }
    }
}

fn addressed(ticket: &Ticket, line: Line, small: Line) -> Reply {
    let topic = ticket.by_buttons().then(|| format!("run-{}", ticket.id).into());
    Reply { line: line.into(), small: small.into(), topic, also_to: vec![ticket.origin.clone()], ..Reply::default() }
}

/// A patch between rounds is of no use to anyone.
fn is_worth_spelling(run: &Run) -> bool {
    run.timer.is_none() || !run.play.is_resting()
}

/// What a tile shows, where that is more than its name.
fn symbol(tile: &Tile) -> Option<&str> {
    match tile {
        Tile::Hidden | Tile::OutOfReach => None,
        Tile::Empty => Some("➖"),
        Tile::Hazard => Some("💥"),
        Tile::Wrong(_) => Some("❌"),
        Tile::Found(_) => Some("✅"),
        Tile::Face(emoji) => Some(emoji),
    }
}

/// `A1➖ B1 C1 D1 · A2 …`
fn spell_out(tiles: &[Tile], line: &mut Line) {
    let names: Vec<_> = tiles.iter().enumerate().map(|(at, tile)| tile_name(at) + symbol(tile).unwrap_or("")).collect();
    names.chunks(SIDE).for_each(|row| line.add_entry(row.join(" ").into()));
}

fn buttons(site: Site, ticket: &Ticket, card: &RunCard) -> Vec<Vec<Button>> {
    let button =
        |label: &str, command: &str, enabled| Button { enabled, ..Button::new(label, command, &[ticket.player]) };
    let mut rows = match &card.field {
        Field::Tiles(tiles) => {
            let tile = |(index, tile): (usize, &Tile)| {
                let name = tile_name(index);
                let label = match tile {
                    Tile::Found(loot) if !loot.emoji.is_empty() => &loot.emoji,
                    _ => symbol(tile).unwrap_or(&name),
                };
                let open = card.countdown.is_some() && matches!(tile, Tile::Hidden | Tile::Face(_));
                button(label, &format!("pick {name}"), open)
            };
            tiles.iter().enumerate().map(tile).collect::<Vec<_>>().chunks(SIDE).map(<[_]>::to_vec).collect()
        }
        Field::Timing(Beat::Rest(_)) => vec![vec![button(site.activity.wording.start(), "cast", true)]],
        Field::Timing(Beat::Pull { .. }) => {
            vec![vec![button("⬅️ Left", Side::Left.name(), true), button("Right ➡️", Side::Right.name(), true)]]
        }
        Field::Timing(_) => vec![vec![button("Now!", "now", true)]],
    };
    rows.push(vec![button("Leave", "leave", true)]);
    rows
}

/// A notice waits out a pause, and holds its player's name.
pub(super) fn rename_notices(turn: &mut Turn) {
    for (ticket, mut line) in Camp::of(turn).notices.clone() {
        for part in &mut line.0 {
            if let Part::Name(player, name) = part {
                *name = turn.shown_name(*player);
            }
        }
        turn.record(Fact::NoticeGiven);
        turn.record(Fact::NoticeOwed(ticket, line));
    }
}
