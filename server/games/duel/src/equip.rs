//! The equipment phase.

use crate::Duel;
use std::sync::Arc;

use rampart_duel_view::Phase;
use rampart_shared::{Line, Text, phrase};

use super::gear::{Item, Slot};
use super::kit::Loadout;
use super::state::{Bout, Step, Wait};
use super::voice::{self, answer, in_phase, tell, what_now};
use super::{Change, DuelSettings, record, rules, sheet};
use rampart_core::commands::Call;
use rampart_core::outcome::{Refusal, Reply, Ruling};
use rampart_core::text::{capitalised, fold_word};
use rampart_core::{State, Turn};

/// Words past this many are chatter.
const MOST_WORDS_READ: usize = 12;
const LONGEST_NAME_IN_WORDS: usize = 4;
const SHORTEST_FRAGMENT: usize = 3;

pub(super) fn equip(turn: &mut Turn, call: &Call) -> Ruling {
    let (mut bout, side) = in_phase(turn, call.player, &[Phase::Equipment])?;
    let Some(typed) = call.text("gear") else { return sheet::list(turn, call) };
    let settings = turn.settings();
    let level = record::of(turn, call.player).best_level(settings.of::<Duel>());
    let items = read_items(settings.of::<Duel>(), typed).map_err(|slot| unknown(settings.of::<Duel>(), slot, level))?;
    if let Some(locked) = items.iter().find(|item| item.level > level) {
        return Err(phrase![locked.name, " unlocks at level ", locked.level, ". You are level ", level, "."].into());
    }
    for item in items {
        turn.change(call.player, Change::Equipped(item.slot, item.id.as_str().into()));
    }
    if !bout.awaits(side) {
        bout = voice::step(turn, bout, Step::Armed(side, None));
    }
    let reply = Reply::from(sheet::describe(turn, &bout, side)).with_small(voice::next_step(turn, call.player));
    answer(turn, &bout, reply);
    Ok(())
}

/// Reads `weapon dagger`, `Oak Staff`, `armor 2` or `axe plate mage`. Fails with the slot that was left unfilled.
fn read_items<'a>(rules: &'a DuelSettings, typed: &str) -> Result<Vec<Item<'a>>, Option<Slot>> {
    let words = typed.split([' ', ',', ':', '=']).map(fold_word).filter(|word| !word.is_empty());
    let words: Vec<_> = words.take(MOST_WORDS_READ).collect();
    let (mut rest, mut slot, mut items) = (&words[..], None, Vec::new());
    while let Some(word) = rest.first() {
        let mut among: Vec<_> = Slot::ALL.into_iter().flat_map(|slot| rules.items(slot)).collect();
        among.retain(|item| slot.is_none_or(|slot| item.slot == slot));
        let mut used = 1;
        if let Some((item, length)) = by_name(&among, rest) {
            (slot, used) = (None, length);
            items.push(item);
        } else if let Some(named) = Slot::named(word) {
            // In `plate armour`, the word names a slot that is already filled.
            slot = Some(named).filter(|named| items.iter().all(|item: &Item| item.slot != *named));
        } else if let Some(item) = by_hint(&among, word, slot.is_some()) {
            slot = None;
            items.push(item);
        }
        rest = &rest[used..];
    }
    if slot.is_some() || items.is_empty() { Err(slot) } else { Ok(items) }
}

fn by_name<'a>(among: &[Item<'a>], words: &[Text]) -> Option<(Item<'a>, usize)> {
    (1..=words.len().min(LONGEST_NAME_IN_WORDS)).rev().find_map(|length| {
        let typed = words[..length].concat();
        among.iter().find(|item| item.is_called(&typed)).map(|item| (*item, length))
    })
}

/// A place in one slot's list, or the start or end of exactly one name: `sword`, `chain`.
fn by_hint<'a>(among: &[Item<'a>], word: &str, is_one_slot: bool) -> Option<Item<'a>> {
    if let Ok(place) = word.parse::<usize>() {
        return among.get(place.checked_sub(1)?).copied().filter(|_| is_one_slot);
    }
    let fits = |item: &&Item| {
        let name = fold_word(item.name);
        word.len() >= SHORTEST_FRAGMENT && (name.starts_with(word) || name.ends_with(word))
    };
    let mut fitting = among.iter().filter(fits);
    fitting.next().copied().filter(|_| fitting.next().is_none())
}

fn unknown(rules: &DuelSettings, slot: Option<Slot>, level: u32) -> Refusal {
    let mut line = phrase!["Choose ", if slot.is_some() { "your " } else { "from your gear. " }];
    for each in Slot::ALL.into_iter().filter(|each| slot.is_none_or(|slot| slot == *each)) {
        line.append(match slot {
            Some(_) => phrase![each.name(), " from "],
            None => phrase![capitalised(each.name()), ": "],
        });
        line.append_joined(rules.unlocked(each, level).iter().map(|item| phrase![item.id]), ", ");
        line.push(if slot.is_some() || each == Slot::Class { "." } else { ". " });
    }
    line.into()
}

pub(super) fn ready(turn: &mut Turn, call: &Call) -> Ruling {
    let (bout, side) = in_phase(turn, call.player, &[Phase::Equipment])?;
    if !bout.awaits(side) {
        return Err(what_now(turn, call.player).into());
    }
    let kit = Loadout::of(turn, call.player).kit(rules(turn)).ok_or_else(|| {
        let mut line = phrase!["You need both a weapon and armour. "];
        line.append(voice::next_step(turn, call.player));
        line
    })?;
    let bout = voice::step(turn, bout, Step::Armed(side, Some(Arc::new(kit))));
    if bout.awaits(1 - side) {
        let line = phrase![turn.name(call.player), " is ready, and waits for ", turn.name(bout.players[1 - side]), "."];
        tell(turn, &bout, line);
        return Ok(());
    }
    let wait = Wait::of(rules(turn).move_seconds, turn.now.show);
    let bout = voice::step(turn, bout, Step::Began(wait));
    let mut line = phrase!["Fight! "];
    line.append_joined([0, 1].map(|side| introduce(turn, &bout, side)), " against ");
    line.push(". Round 1: ");
    line.append(voice::moves(turn));
    line.push(".");
    let reply = Reply::from(line).with_small(voice::advice(turn));
    tell(turn, &bout, reply);
    Ok(())
}

fn introduce(state: &State, bout: &Bout, side: usize) -> Line {
    let kit = bout.kits[side].as_ref();
    let gear = kit.map(|kit| format!(" ({}, {}, {})", kit.class.name, kit.weapon.name, kit.armour.name));
    phrase![state.name(bout.players[side]), gear.unwrap_or_default()]
}
