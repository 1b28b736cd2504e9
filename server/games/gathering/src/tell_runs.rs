//! Telling of a run: in words for chat, and as one message with buttons where a platform has them.

use rampart_core::games::{Game, Teller};
use rampart_core::outcome::{Reply, ReplyKind};
use rampart_core::players::ANONYMOUS;
use rampart_core::words;
use rampart_core::words::Words;
use rampart_gathering_view::{Field, Loot, MOST_LOOT_SHOWN, Rarity, RunCue};
use rampart_shared::{PlayerId, Tone};

use crate::catalog::{self, mention, with_emoji};
use crate::run::{Ending, Finished, News, Notice, Run, Ticket};
use crate::settings::Site;
use crate::skills::Skills;
use crate::state::{Camp, Fact};
use crate::tell_board as board;
use crate::{Gathering, card, page_run};

/// Every tenth level of a skill is worth telling, whether or not it opens a location.
const NOTABLE_LEVELS: u32 = 10;

pub fn started(teller: &mut Teller, player: PlayerId) {
    step(teller, player, RunCue::Moved, true);
}

pub fn advanced(teller: &mut Teller, player: PlayerId, found: bool) {
    step(teller, player, if found { RunCue::Found } else { RunCue::Moved }, false);
}

/// Players who watch the overlay hear only of the start and of their own moves.
fn step(teller: &mut Teller, player: PlayerId, cue: RunCue, is_new: bool) {
    let (run, is_move) = (&Camp::of(teller).runs[&player], teller.actor().is_some());
    let is_heard = is_new || is_move || run.ticket.plays_in_replies();
    let reply = is_heard.then(|| progress(teller, run, is_new)).flatten();
    let (needs_card, places) = (run.ticket.needs_card(), [run.ticket.origin.clone()]);
    if is_move && needs_card {
        teller.cue(Gathering::cue(cue));
    }
    if is_move || is_new {
        teller.moved_on(player, &places);
    }
    teller.redraw_page(player);
    if let Some(reply) = reply {
        teller.say(reply);
    }
}

fn progress(teller: &Teller, run: &Run, is_new: bool) -> Option<Reply> {
    let ticket = &run.ticket;
    let site = ticket.site(teller.world.settings.of::<Gathering>())?;
    let (face, player) = (card::face(teller, site, run), teller.name(ticket.player));
    // Whoever has waited in the queue may have stopped watching the cards.
    if is_new && teller.actor().is_none() && !ticket.plays_in_replies() {
        let line = words!("gathering-called-up", player, location = &site.location.name, prompt = face.prompt);
        return Some(Reply { has_widget: true, ..addressed(ticket, line) });
    }
    if ticket.origin.is_page() {
        let line = words!("gathering-run-status", player, status = face.status.0);
        return Some(Reply { has_widget: true, kind: ReplyKind::Step, ..addressed(ticket, line) });
    }
    let countdown = face.countdown.filter(|_| run.timer.is_some());
    let mut small = vec![face.progress.clone()];
    small.extend(countdown.map(|countdown| Words::duration(countdown.until.ms_since(teller.now.show))));
    let status = &face.status.0;
    let line = if is_new || ticket.by_buttons() {
        small.push(words!("gathering-skill", skill = site.activity.skill_name(), level = run.skill));
        small.push(energy(teller, site, ticket.player));
        small.extend(card::notes(run));
        let (doing, location) = (site.activity.wording.doing(), &site.location.name);
        words!("gathering-run-introduced", player, doing, location, status)
    } else {
        words!("gathering-run-status", player, status)
    };
    let (line, buttons) = if ticket.by_buttons() {
        (line, board::buttons(site, ticket.player, &face))
    } else {
        if let (Field::Tiles(tiles), true) = (&face.field, ticket.plays_in_replies() && is_worth_spelling(run)) {
            small.push(board::spelt_out(tiles));
        }
        (Words::entries([line, face.prompt]), Vec::new())
    };
    let (has_widget, kind) = (ticket.needs_card(), ReplyKind::step_if(ticket.needs_card()));
    Some(Reply { small: Words::entries(small), buttons, has_widget, kind, ..addressed(ticket, line) })
}

/// A patch between rounds is of no use to anyone.
fn is_worth_spelling(run: &Run) -> bool {
    run.timer.is_none() || !run.play.is_resting()
}

/// A run that was called off shows that on its card, or else in a [`notice`].
pub fn finished(teller: &mut Teller, points: i64) {
    let Some(Fact::Finished(finished)) = teller.last_fact::<Gathering>().cloned() else { return };
    let (run, settings) = (&finished.run, teller.world.settings.clone());
    let ticket = &run.ticket;
    let Some(site) = ticket.site(settings.of::<Gathering>()).filter(|_| finished.ending != Ending::CalledOff) else {
        return;
    };
    if ticket.needs_card() && teller.actor().is_some() {
        teller.cue(Gathering::cue(match (finished.ending, &run.news) {
            (Ending::Hazard(_), _) => RunCue::Hazard { run: ticket.id },
            (Ending::PlayedOut, News::Found(_)) => RunCue::Found,
            _ => RunCue::Moved,
        }));
    }
    let haul = catalog::haul(teller, &run.haul);
    if ticket.origin.on_air {
        celebrate(teller, ticket, &haul);
    }
    teller.end_on_page(ticket.player, |state| page_run::ending(state, site, &finished));
    let (status, _) = card::ending(teller, site, &finished);
    let mut entries = vec![
        words!("gathering-run-status", player = teller.name(ticket.player), status),
        haul_at(site, &haul),
        words!("gathering-xp", xp = run.xp),
    ];
    entries.extend((points > 0).then(|| words!("gathering-points", points = Words::points(points))));
    if finished.skill > run.skill {
        entries.extend(card::growth(teller, site, &finished));
    }
    entries.push(energy(teller, site, ticket.player));
    let has_widget = ticket.needs_card() && finished.skill == run.skill && haul.len() <= MOST_LOOT_SHOWN;
    let kind = ReplyKind::step_if(ticket.needs_card() && !is_notable(site, &finished, &haul));
    teller.moved_on(ticket.player, std::slice::from_ref(&ticket.origin));
    teller.say(Reply { has_widget, kind, ..addressed(ticket, Words::entries(entries)) });
}

fn is_notable(site: Site, Finished { run, skill, .. }: &Finished, haul: &[Loot]) -> bool {
    let opens_a_location = |level| site.activity.locations.iter().any(|location| location.skill == level);
    haul.iter().any(|loot| loot.rarity >= Rarity::Rare)
        || (run.skill + 1..=*skill).any(|level| level % NOTABLE_LEVELS == 0 || opens_a_location(level))
}

/// The run's location may have been deleted, and then goes unnamed.
pub fn notice(teller: &mut Teller) {
    let Some(Notice { ticket, haul, energy, max_energy }) = Camp::of(teller).notices.front() else { return };
    let site = ticket.site(teller.world.settings.of::<Gathering>());
    let haul = haul.as_ref().map(|finds| catalog::haul(teller, finds));
    // An erased player's id leads to Anonymous, who is the one behind nameless tips.
    let successor = Some(teller.players.current(ticket.player)).filter(|player| *player != ANONYMOUS);
    let player = teller.name(successor.unwrap_or(ticket.player));
    // A run that had a card is owed a notice only when its place is gone, and the card with it.
    let closed = (ticket.needs_card() && site.is_none()).then(|| words!("gathering-feed-closed", player = &player));
    let line = Words::entries([
        Some(words!("gathering-run-status", player, status = words!("gathering-status-called-off"))),
        haul.map(|haul| site.map_or_else(|| Words::commas(haul.iter().map(mention)), |site| haul_at(site, &haul))),
        Some(words!("gathering-xp", xp = 0)),
        Some(words!("gathering-energy", energy = *energy, full = *max_energy)),
    ]);
    teller.say(addressed(ticket, line));
    if let Some(closed) = closed {
        teller.headline("flag", closed, Words::default(), Tone::Plain);
    }
}

/// Rare finds are milestones. They reach the feed, and so does the best find of a run that had no card.
fn celebrate(teller: &mut Teller, ticket: &Ticket, haul: &[Loot]) {
    for loot in haul.iter().filter(|loot| loot.rarity >= Rarity::Rare) {
        teller.milestone("rare_find", ticket.player, &loot.name, loot.amount);
    }
    if let Some(best) = haul.first().filter(|best| best.rarity >= Rarity::Rare || !ticket.needs_card()) {
        let tone = if best.rarity >= Rarity::Rare { Tone::Reward } else { Tone::Plain };
        let amount = (best.amount > 1).then(|| words!("gathering-feed-amount", amount = best.amount));
        let line = words!("gathering-feed-found", player = teller.name(ticket.player), item = &best.name);
        teller.feed(&best.icon, line, amount.unwrap_or_default(), tone);
    }
}

fn haul_at(site: Site, haul: &[Loot]) -> Words {
    let haul =
        if haul.is_empty() { site.activity.wording.empty_handed() } else { Words::commas(haul.iter().map(mention)) };
    words!("gathering-run-haul", location = with_emoji(&site.activity.emoji, &site.location.name), haul)
}

fn energy(teller: &Teller, site: Site, player: PlayerId) -> Words {
    let energy = Skills::of(teller, player).energy(site.activity, teller.now.utc).left(site.activity);
    words!("gathering-energy", energy, full = site.activity.energy)
}

fn addressed(ticket: &Ticket, line: Words) -> Reply {
    let topic = ticket.by_buttons().then(|| format!("run-{}", ticket.id).into());
    Reply { line, topic, also_to: vec![ticket.origin.clone()], ..Reply::default() }
}
