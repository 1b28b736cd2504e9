//! The replies, feed lines, cues and milestones of each happening. A siege says two lines: its start and its result.

use rampart_core::games::{Game, Teller};
use rampart_core::outcome::{Audience, Button, Reply, ReplyKind};
use rampart_core::players::ANONYMOUS;
use rampart_core::words::{Select, Words};
use rampart_core::{State, bag, words};
use rampart_shared::{PlayerId, Tone};
use rampart_siege_view::SiegeCue;

use crate::catapult::Gauge;
use crate::monster::{Monster, Move};
use crate::{Happening, Sieges, keep, view};

pub(super) fn tell(happening: &Happening, teller: &mut Teller) {
    match *happening {
        Happening::Began { monster, raid } => began(teller, monster, raid),
        Happening::Advanced { answered: Some(answered), .. } => wave_ended(teller, answered),
        Happening::Ended { monster, won, fighters, loaded } => ended(teller, monster, won, fighters, loaded),
        Happening::CalledOff { monster } => {
            let line = words!("siege-called-off", name = monster.name(teller));
            teller.say(Reply::from(line).to(Audience::Announcement));
        }
        Happening::Loaded { player, ref item, amount } => loaded(teller, player, item, amount),
        Happening::Fired { player, damage, is_minor } => fired(teller, player, damage, is_minor),
        Happening::Advanced { .. } | Happening::Rewarded { .. } => {}
    }
}

fn announcement(line: Words) -> Reply {
    Reply { has_widget: true, ..Reply::from(line).to(Audience::Announcement) }
}

fn began(teller: &mut Teller, monster: Monster, raid: Option<PlayerId>) {
    let name = monster.name(teller);
    let allies = raid.map(|raider| words!("siege-began-allies", raider = teller.name(raider)));
    let moves = Words::or(Move::ALL.map(|made| made.typed(teller)));
    let lines = [Some(view::arrival(teller, monster)), allies, Some(words!("siege-how-to-fight", moves))];
    let buttons = vec![Move::ALL.map(|made| Button::new(made.label(), made.command(), &[])).into()];
    teller.say(Reply { buttons, ..announcement(Words::sentences(lines)) });
    let name = teller.text(&name);
    teller.milestone("siege_began", raid.unwrap_or(ANONYMOUS), &name, 0);
}

fn wave_ended(teller: &mut Teller, answered: bool) {
    let Some(shown) = keep(teller).siege.as_ref().and_then(|siege| siege.plan.move_of(siege.wave - 1)) else { return };
    let is_thrown = !answered || shown == Move::Defend;
    let verdict =
        if answered { words!("siege-answered", shown = Select(shown.word())) } else { words!("siege-missed") };
    teller.cue(Sieges::cue(SiegeCue::WaveEnded { answered, is_thrown, verdict: teller.text(&verdict) }));
}

fn ended(teller: &mut Teller, monster: Monster, won: bool, fighters: usize, loaded: bool) {
    let Some(siege) = keep(teller).siege.as_deref() else { return };
    let (name, slayer) = (monster.name(teller), siege.slayer.unwrap_or(ANONYMOUS));
    let result = match won {
        true => words!("siege-won", name = &name, fighters),
        false => words!("siege-lost", name = &name, percent = view::percent_left(siege)),
    };
    let lines = [Some(result), view::reward(teller, siege, won), loaded.then(|| words!("siege-won-catapult"))];
    teller.say(announcement(Words::sentences(lines)));
    let name = teller.text(&name);
    teller.milestone(if won { "siege_won" } else { "siege_lost" }, slayer, &name, fighters as u64);
}

fn loaded(teller: &mut Teller, player: PlayerId, item: &str, amount: u64) {
    let Some((item, gauge)) = bag::item(teller, item).zip(Gauge::read(teller)) else { return };
    let (player, percent) = (teller.name(player), view::percent_full(gauge));
    let line = words!("catapult-loaded", player = &player, item = &item.name, amount, percent);
    teller.say(Reply { kind: ReplyKind::Minor, ..line.into() });
    teller.feed(&item.icon, words!("catapult-feed-loaded", player), words!("siege-percent", percent), Tone::Good);
}

fn fired(teller: &mut Teller, player: PlayerId, damage: u64, is_minor: bool) {
    let (supporter, loaders) = (teller.name(player), loaders(teller));
    let by = teller.line(&words!("catapult-fired-by", player = &supporter));
    let loaded_by = teller.line(&words!("catapult-loaded-by", loaders = &loaders));
    teller.cue(Sieges::cue(SiegeCue::Fired { by, loaders: loaded_by, damage }));
    if !is_minor {
        let line = words!("catapult-fired", player = supporter, loaders, damage);
        teller.say(Reply { has_widget: true, ..line.into() });
    }
    teller.milestone("catapult_fired", player, "", damage);
}

/// `Mira, Pip and 35 others`
fn loaders(state: &State) -> Words {
    let catapult = &keep(state).catapult;
    let named = catapult.named.iter().map(|player| state.players.current(*player));
    let named: Vec<_> = named.filter(|player| *player != ANONYMOUS).map(|it| Words::own(state.name(it))).collect();
    let others = match catapult.loaders.len().saturating_sub(named.len()) {
        count if named.is_empty() => Some(words!("catapult-players", count)),
        0 => None,
        count => Some(words!("catapult-others", count)),
    };
    Words::and(named.into_iter().chain(others))
}
