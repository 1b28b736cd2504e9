//! What a fighter is told about their gear: `equipment` and `status`.

use rampart_duel_view::{Blow, Phase};
use rampart_shared::{Line, Part, PlayerId, phrase};

use super::gear::{Ability, Slot};
use super::kit::{Force, Kit, Loadout};
use super::state::Bout;
use super::voice::{self, answer, in_phase};
use super::{record, rules};
use rampart_core::commands::Call;
use rampart_core::outcome::{Reply, Ruling};
use rampart_core::words::Words;
use rampart_core::{State, Turn};

pub(super) fn list(turn: &mut Turn, call: &Call) -> Ruling {
    let (bout, _) = in_phase(turn, call.player, &[Phase::Equipment])?;
    let rules = rules(turn);
    let level = record::of(turn, call.player).best_level(rules);
    let weapons = rules.weapons.iter().filter(|it| it.level <= level);
    let armours = rules.armours.iter().filter(|it| it.level <= level);
    let entry = |id: &str, about: String| phrase![Part::strong(id), about];
    let magic = |power: u32| if power > 0 { format!(", +{power} magic") } else { String::new() };

    let mut line = phrase![turn.name(call.player), ", your weapons: "];
    let weapons = weapons.map(|it| {
        let damage = format!("{}–{} at {}%", it.min_damage, it.max_damage, it.accuracy);
        entry(&it.id, format!(" ({damage}{}, weight {})", magic(it.spell_power), it.weight))
    });
    line.append_joined(weapons, ", ");
    line.add_entry(phrase!["Armour: "]);
    let armours = armours.map(|it| {
        let defence = format!("{}–{}", it.min_defence, it.max_defence);
        entry(&it.id, format!(" ({defence}{}, weight {})", magic(it.spell_power), it.weight))
    });
    line.append_joined(armours, ", ");
    line.add_entry(phrase!["Classes: "]);
    let classes = rules.classes.iter().map(|it| {
        let ability = it.abilities.first().map(|ability| format!(", {}", ability.name)).unwrap_or_default();
        entry(&it.id, format!(" ({} health{ability})", it.health))
    });
    line.append_joined(classes, ", ");

    let mut small = phrase!["Type ", turn.command("equip weapon ID"), ", ", turn.command("equip armour ID"), "."];
    let locked = Slot::ALL.into_iter().flat_map(|slot| rules.items(slot)).filter(|item| item.level > level);
    if let Some(next) = locked.map(|item| item.level).min() {
        small.append(phrase![" More gear at level ", next, "."]);
    }
    let buttons = voice::gear_buttons(turn, &[call.player]);
    answer(turn, &bout, Reply { line: line.into(), small: small.into(), buttons, ..Reply::default() });
    Ok(())
}

pub(super) fn status(turn: &mut Turn, call: &Call) -> Ruling {
    let (bout, side) = in_phase(turn, call.player, &[Phase::Equipment, Phase::Combat]).map_err(|mut refusal| {
        refusal.reason = Words::sentences([refusal.reason, career(turn, call.player).into()]);
        refusal
    })?;
    let reply = Reply::from(describe(turn, &bout, side)).with_small(career(turn, call.player));
    answer(turn, &bout, reply);
    Ok(())
}

/// A fighter's gear, health and stats.
pub(super) fn describe(state: &State, bout: &Bout, side: usize) -> Line {
    let loadout = Loadout::of(state, bout.players[side]);
    let mut line = phrase![state.name(bout.players[side]), ": "];
    if let Some(kit) = &bout.kits[side] {
        let condition = bout.conditions[side];
        line.append(stats(kit, condition.health, !condition.ability_spent));
        if condition.focused {
            line.add_entry(phrase!["Focused: +", rules(state).focus_percent, "% damage this round"]);
        }
    } else if let Some(kit) = loadout.kit(rules(state)) {
        line.append(stats(&kit, kit.health, true));
    } else {
        let weapon = loadout.weapon.map(|it| format!("{} (attack {}–{})", it.name, it.min_damage, it.max_damage));
        let armour = loadout.armour.map(|it| format!("{} (defence {}–{})", it.name, it.min_defence, it.max_defence));
        line.append(phrase![&loadout.class.name, ", ", weapon.unwrap_or("no weapon".into())]);
        line.append(phrase![", ", armour.unwrap_or("no armour".into())]);
        line.add_entry(phrase!["Health ", loadout.class.health]);
        line.add_entry(phrase!["Speed ", loadout.speed()]);
    }
    line
}

fn stats(kit: &Kit, health: u32, has_ability: bool) -> Line {
    let force = |Force { damage: (least, most), accuracy }| format!("{least}–{most} ({accuracy}%)");
    let mut line = phrase![&kit.class.name, ", ", &kit.weapon.name, ", ", &kit.armour.name];
    line.add_entry(phrase!["Health ", health, "/", kit.health]);
    line.add_entry(phrase!["Attack ", force(kit.attack)]);
    line.add_entry(phrase!["Magic ", force(kit.magic)]);
    line.add_entry(phrase!["Defence ", kit.defence.0, "–", kit.defence.1]);
    line.add_entry(phrase!["Speed ", kit.speed]);
    for ability in kit.abilities.iter().filter(|_| has_ability) {
        line.add_entry(phrase![Part::strong(&ability.name), ": ", effects(ability)]);
    }
    line
}

fn effects(ability: &Ability) -> String {
    let kind = if ability.blow == Blow::Magic { "magic" } else { "attack" };
    let effects = [
        Some(format!("{}% {kind}", ability.damage_percent)),
        ability.never_misses.then(|| "never misses".into()),
        ability.pierces.then(|| "ignores armour".into()),
        ability.guards.then(|| "guards too".into()),
        (ability.heal_percent > 0).then(|| format!("heals {}% of it", ability.heal_percent)),
    ];
    effects.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn career(state: &State, player: PlayerId) -> Line {
    let (Loadout { class, level, .. }, record) = (Loadout::of(state, player), record::of(state, player));
    let next = rules(state).levels.get(level as usize - 1).map(|needed| format!("/{needed}")).unwrap_or_default();
    let mut line = phrase!["Level ", level, " ", &class.name, ", ", record.experience_in(&class.id), next, " XP, "];
    line.append(phrase![record.wins, " won, ", record.losses, " lost."]);
    line
}
