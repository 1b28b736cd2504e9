//! Duels as the overlay shows them.

use rampart_core::{State, words};
use rampart_duel_view::{DuelView, FighterView, Phase, Sections, Verdict};
use rampart_shared::{Line, Part};

use super::gear::Slot;
use super::kit::Loadout;
use super::state::Bout;
use super::{arena, guidance, narration, record, rules};

pub(super) fn draw(state: &State) -> Sections {
    let mut view = Sections::default();
    let arena = arena(state);
    let Some(featured) = arena.featured() else { return view };
    view.duels.featured = Some(duel(state, featured));
    view.duels.prompts = prompts(state, featured);
    view.duels.others = arena.carded().map(|bout| duel(state, bout)).collect();
    view.duels.more = (arena.on_air().len() - 1 - view.duels.others.len()) as u32;
    view
}

fn duel(state: &State, bout: &Bout) -> DuelView {
    DuelView {
        id: bout.id,
        phase: bout.phase,
        round: bout.round(),
        since: bout.wait.since,
        ends: bout.wait.ends,
        fighters: [0, 1].map(|side| fighter(state, bout, side)),
        played: bout.played.clone(),
        verdict: bout.result.as_ref().map(|result| Verdict {
            winner: result.winner,
            ending: result.ending,
            rewards: result.rewards.iter().map(|reward| state.text(&narration::reward(reward))).collect(),
        }),
    }
}

pub(super) fn fighter(state: &State, bout: &Bout, side: usize) -> FighterView {
    // A decided duel stays on screen through a merge.
    let player = state.players.current(bout.players[side]);
    let condition = bout.conditions[side];
    let ((class, weapon, armour), level, health, max_health) = match &bout.kits[side] {
        Some(kit) => {
            let pieces = (kit.class.clone(), Some(kit.weapon.clone()), Some(kit.armour.clone()));
            (pieces, kit.level, condition.health, kit.health)
        }
        None => {
            let loadout = Loadout::of(state, player);
            (loadout.pieces(), loadout.level, loadout.class.health, loadout.class.health)
        }
    };
    FighterView {
        name: state.shown_name(player),
        class,
        level,
        weapon,
        armour,
        health,
        max_health,
        locked_in: bout.phase != Phase::Over && !bout.awaits(side),
        focused: condition.focused,
        has_ability: !condition.ability_spent && bout.kits[side].as_ref().is_some_and(|kit| !kit.abilities.is_empty()),
    }
}

/// Some viewers see nothing but the overlay, so this is all that they need to type.
fn prompts(state: &State, bout: &Bout) -> Vec<Line> {
    let commands = |typed: &[&str]| Line(typed.iter().map(|typed| state.command(typed)).collect());
    match bout.phase {
        Phase::Challenge => {
            let is_newest = arena(state).challenges_to(bout.players[1]).next().is_some_and(|it| it.id == bout.id);
            let whose = if is_newest { String::new() } else { format!(" {}", state.shown_name(bout.players[0])) };
            vec![commands(&[&format!("duel accept{whose}"), &format!("duel refuse{whose}")])]
        }
        Phase::Equipment => {
            let choosing = (0..2).filter(|side| bout.awaits(*side)).map(|side| record::of(state, bout.players[side]));
            let level = choosing.map(|record| record.best_level(rules(state))).max().unwrap_or(1);
            let mut rows: Vec<_> = Slot::ALL.map(|slot| choices(state, slot, level)).into();
            rows.push(state.line(&words!("duel-prompt-ready", ready = state.command("ready"))));
            rows
        }
        Phase::Combat => {
            let has_ability = (0..2).any(|side| fighter(state, bout, side).has_ability);
            let moves = commands(&["attack", "defend", "magic", "ability"][..3 + usize::from(has_ability)]);
            // The moves come back after each piece of advice, since the rows are shown one at a time.
            match bout.rounds_played {
                0 => guidance::advice(state).iter().flat_map(|advice| [moves.clone(), state.line(advice)]).collect(),
                _ => vec![moves],
            }
        }
        Phase::Over => Vec::new(),
    }
}

fn choices(state: &State, slot: Slot, level: u32) -> Line {
    let mut line = Line(vec![state.command(&format!("equip {}", slot.name()))]);
    line.0.extend(rules(state).unlocked(slot, level).iter().map(|item| Part::strong(item.word())));
    line
}
