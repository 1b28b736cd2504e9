//! What a fighter is told about their gear: `equipment` and `status`.

use rampart_core::commands::Call;
use rampart_core::outcome::{Refusal, Reply, Ruling};
use rampart_core::words::Words;
use rampart_core::{State, Turn, words};
use rampart_duel_view::{Blow, Phase};
use rampart_shared::PlayerId;

use super::gear::{Ability, Armour, Class, Slot, Weapon};
use super::guidance::{example, in_phase};
use super::kit::{Force, Kit, Loadout};
use super::state::Bout;
use super::{buttons, record, rules};

pub(super) fn list(turn: &mut Turn, call: &Call) -> Ruling {
    let (bout, _) = in_phase(turn, call.player, &[Phase::Equipment])?;
    let rules = rules(turn);
    let level = record::of(turn, call.player).best_level(rules);
    let typed = |slot| rules.items(slot).into_iter().map(|item| item.word());

    let weapons = rules.weapons.iter().zip(typed(Slot::Weapon)).filter(|(it, _)| it.level <= level);
    let weapons =
        weapons.map(|(&Weapon { min_damage: least, max_damage: most, accuracy, spell_power, weight, .. }, word)| {
            words!("duel-list-weapon", word, least, most, accuracy, magic = spell_power, weight)
        });
    let armours = rules.armours.iter().zip(typed(Slot::Armour)).filter(|(it, _)| it.level <= level);
    let armours = armours.map(|(&Armour { min_defence: least, max_defence: most, spell_power, weight, .. }, word)| {
        words!("duel-list-armour", word, least, most, magic = spell_power, weight)
    });
    let classes = rules.classes.iter().zip(typed(Slot::Class)).map(|(Class { health, abilities, .. }, word)| {
        words!("duel-list-class", word, health = *health, ability = abilities.first().map(|it| &it.name))
    });
    let line = Words::entries([
        words!("duel-list-weapons", fighter = turn.name(call.player), weapons = Words::commas(weapons)),
        words!("duel-list-armours", armours = Words::commas(armours)),
        words!("duel-list-classes", classes = Words::commas(classes)),
    ]);

    let [weapon, armour] = ["equip weapon", "equip armour"].map(|it| example(turn, it, &words!("duel-placeholder-id")));
    let locked = Slot::ALL.into_iter().flat_map(|slot| rules.items(slot)).filter(|item| item.level > level);
    let more = locked.map(|item| item.level).min().map(|level| words!("duel-list-more", level));
    let small = Words::sentences([Some(words!("duel-list-how", weapon, armour)), more]);
    let buttons = buttons::for_gear(turn, &[call.player]);
    turn.say(bout.answer(call.player, turn.origin, Reply { line, small, buttons, ..Reply::default() }));
    Ok(())
}

pub(super) fn status(turn: &mut Turn, call: &Call) -> Ruling {
    let career = career(turn, call.player);
    let (bout, side) = in_phase(turn, call.player, &[Phase::Equipment, Phase::Combat])
        .map_err(|refusal| Refusal::from(Words::sentences([&refusal.reason, &career])))?;
    turn.say(bout.answer(call.player, turn.origin, Reply::from(describe(turn, &bout, side)).with_small(career)));
    Ok(())
}

/// Lists a fighter's gear, health and stats.
pub(super) fn describe(state: &State, bout: &Bout, side: usize) -> Words {
    let loadout = Loadout::of(state, bout.players[side]);
    let sheet = if let Some(kit) = &bout.kits[side] {
        let condition = bout.conditions[side];
        let focus = condition.focused.then(|| words!("duel-sheet-focused", percent = rules(state).focus_percent));
        Words::entries([Some(stats(kit, condition.health, !condition.ability_spent)), focus])
    } else if let Some(kit) = loadout.kit(rules(state)) {
        stats(&kit, kit.health, true)
    } else {
        incomplete(&loadout)
    };
    words!("duel-sheet", fighter = state.name(bout.players[side]), sheet)
}

/// Describes a fighter who still lacks a weapon or armour.
fn incomplete(loadout: &Loadout) -> Words {
    let weapon = match loadout.weapon {
        Some(it) => words!("duel-sheet-weapon", weapon = &it.name, least = it.min_damage, most = it.max_damage),
        None => words!("duel-sheet-no-weapon"),
    };
    let armour = match loadout.armour {
        Some(it) => words!("duel-sheet-armour", armour = &it.name, least = it.min_defence, most = it.max_defence),
        None => words!("duel-sheet-no-armour"),
    };
    Words::entries([
        Words::commas([Words::own(&loadout.class.name), weapon, armour]),
        words!("duel-sheet-full-health", full = loadout.class.health),
        words!("duel-sheet-speed", speed = loadout.speed()),
    ])
}

fn stats(kit: &Kit, health: u32, has_ability: bool) -> Words {
    let force = |Force { damage: (least, most), accuracy }, magic: bool| {
        words!("duel-sheet-blow", magic, least, most, accuracy)
    };
    let stats = [
        Words::commas([&kit.class.name, &kit.weapon.name, &kit.armour.name]),
        words!("duel-sheet-health", health, full = kit.health),
        force(kit.attack, false),
        force(kit.magic, true),
        words!("duel-sheet-defence", least = kit.defence.0, most = kit.defence.1),
        words!("duel-sheet-speed", speed = kit.speed),
    ];
    Words::entries(stats.into_iter().chain(kit.abilities.iter().filter(|_| has_ability).map(ability)))
}

fn ability(ability: &Ability) -> Words {
    words!("duel-sheet-ability", ability = &ability.name, effects = effects(ability))
}

pub(super) fn effects(ability: &Ability) -> Words {
    Words::commas([
        Some(words!("duel-effect-damage", percent = ability.damage_percent, magic = ability.blow == Blow::Magic)),
        ability.never_misses.then(|| words!("duel-effect-never-misses")),
        ability.pierces.then(|| words!("duel-effect-pierces")),
        ability.guards.then(|| words!("duel-effect-guards")),
        (ability.heal_percent > 0).then(|| words!("duel-effect-heals", percent = ability.heal_percent)),
    ])
}

fn career(state: &State, player: PlayerId) -> Words {
    let (Loadout { class, level, .. }, record) = (Loadout::of(state, player), record::of(state, player));
    let (experience, needed) = (record.experience_in(&class.id), rules(state).levels.get(level as usize - 1).copied());
    words!("duel-career", level, class = &class.name, experience, needed, wins = record.wins, losses = record.losses)
}
