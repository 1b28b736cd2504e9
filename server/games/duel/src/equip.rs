//! The equipment phase.

use std::sync::Arc;

use rampart_core::commands::Call;
use rampart_core::outcome::Ruling;
use rampart_core::text::fold_word;
use rampart_core::words::{Language, Select, Words};
use rampart_core::{Turn, words};
use rampart_duel_view::Phase;
use rampart_shared::{PlayerId, Text};

use super::gear::{self, Item, Slot};
use super::guidance::{in_phase, next_step, what_now};
use super::kit::Loadout;
use super::state::{Step, Wait};
use super::{Change, Duel, DuelSettings, Happening, record, rules, sheet, take_step};

/// Words past this many are chatter.
const MOST_WORDS_READ: usize = 12;
const LONGEST_NAME_IN_WORDS: usize = 4;
const SHORTEST_FRAGMENT: usize = 3;

pub(super) fn equip(turn: &mut Turn, call: &Call) -> Ruling {
    let (bout, side) = in_phase(turn, call.player, &[Phase::Equipment])?;
    let Some(typed) = call.text("gear") else { return sheet::list(turn, call) };
    let settings = turn.settings();
    let (rules, duel, player) = (settings.of::<Duel>(), bout.id, call.player);
    let level = record::of(turn, player).best_level(rules);
    let items = read_items(rules, turn.language(), typed).map_err(|slot| unknown(rules, slot, level))?;
    if let Some(locked) = items.iter().find(|item| item.level > level) {
        return Err(words!("duel-gear-locked", item = locked.name, needed = locked.level, level).into());
    }
    for item in items {
        turn.change(player, Change::Equipped(item.slot, item.id.into()));
    }
    if !bout.awaits(side) {
        take_step(turn, bout, Step::Armed(side, None));
    }
    let Loadout { class, weapon, armour, .. } = Loadout::of(turn, player);
    let (weapon, armour) = (weapon.map(|it| Text::from(&it.id)), armour.map(|it| Text::from(&it.id)));
    let class = Text::from(&class.id);
    turn.happened(Happening::GearChosen { duel, player, class, weapon, armour });
    Ok(())
}

/// A fighter who is ready holds a copy of their gear, so for them the class is that of their next duel.
pub(super) fn adopt_class(turn: &mut Turn, player: PlayerId, name: &str) {
    let class = rules(turn).classes.iter().find(|class| fold_word(&class.name) == fold_word(name));
    if let Some(id) = class.map(|class| Text::from(&class.id)) {
        turn.change(player, Change::Equipped(Slot::Class, id));
    }
}

/// Reads `weapon dagger`, `Oak Staff`, `armor 2` or `axe plate wizard`. Fails with the slot that was left unfilled.
fn read_items<'a>(rules: &'a DuelSettings, language: &Language, typed: &str) -> Result<Vec<Item<'a>>, Option<Slot>> {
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
        } else if let Some(named) = Slot::named(&language.read(word.clone(), &Slot::ALL.map(Slot::name))) {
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
        gear::called(among, &typed).map(|item| (*item, length))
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

fn unknown(rules: &DuelSettings, slot: Option<Slot>, level: u32) -> Words {
    let choices = |slot| Words::commas(rules.unlocked(slot, level).iter().map(Item::word));
    match slot {
        Some(slot) => words!("duel-gear-unknown-in-slot", slot = Select(slot.name()), choices = choices(slot)),
        None => {
            let [weapons, armours, classes] = Slot::ALL.map(choices);
            words!("duel-gear-unknown", weapons, armours, classes)
        }
    }
}

pub(super) fn ready(turn: &mut Turn, call: &Call) -> Ruling {
    let (bout, side) = in_phase(turn, call.player, &[Phase::Equipment])?;
    if !bout.awaits(side) {
        return Err(what_now(turn, call.player).into());
    }
    let kit = Loadout::of(turn, call.player).kit(rules(turn));
    let kit = kit.ok_or_else(|| Words::sentences([words!("duel-gear-missing"), next_step(turn, call.player)]))?;
    let bout = take_step(turn, bout, Step::Armed(side, Some(Arc::new(kit))));
    let (duel, fighters) = (bout.id, bout.players);
    if bout.awaits(1 - side) {
        turn.happened(Happening::FighterReady { duel, player: call.player });
    } else {
        let wait = Wait::of(rules(turn).move_seconds, turn.now.show);
        take_step(turn, bout, Step::Began(wait));
        turn.happened(Happening::CombatBegan { duel, fighters });
    }
    Ok(())
}
