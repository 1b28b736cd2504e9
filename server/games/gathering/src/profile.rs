//! What players can look up: their skills, their bag and an activity's places.

use crate::Gathering;
use std::cmp::Reverse;

use rampart_shared::{Line, Part, PlayerId, UtcTime, phrase};

use super::catalog::{self, mention, with_emoji};
use super::settings::{Activity, MOST_SKILL};
use super::skills::Skills;
use super::start;
use rampart_core::bag::Bag;
use rampart_core::commands::Call;
use rampart_core::outcome::Ruling;
use rampart_core::text::{counted, duration};
use rampart_core::{State, Turn};

const KINDS_PER_PAGE: usize = 12;

pub fn me(turn: &mut Turn, call: &Call) -> Ruling {
    let mut line = phrase![turn.name(call.player), ": ", counted(Bag::of(turn, call.player).coins, "coin")];
    for activity in &turn.world.settings.of::<Gathering>().activities {
        line.add_entry(standing(turn, call.player, activity, turn.now.utc));
    }
    turn.say(line);
    Ok(())
}

/// `⛏️ Mining 12 (700/800 XP), energy 7/10 (+1 in 4 min), Copper Pick`
fn standing(state: &State, player: PlayerId, activity: &Activity, now: UtcTime) -> Line {
    let skills = Skills::of(state, player);
    let (skill, energy) = (skills.skill(activity), skills.energy(activity, now));
    let mut line =
        phrase![Part::strong(format!("{} {}", with_emoji(&activity.emoji, activity.skill_name()), skill.level))];
    if skill.level < MOST_SKILL {
        line.push(format!(" ({}/{} XP)", skill.xp, activity.curve.xp_for(skill.level + 1)));
    }
    let left = energy.left(activity);
    line.push(format!(", energy {left}/{}", activity.energy));
    if energy.spent > 0 {
        line.push(format!(" (+1 in {})", duration(energy.reaches(left + 1, activity).ms_since(now))));
    }
    if let Some(tool) = catalog::best_tool(state, player, activity) {
        line.append(phrase![", ", &tool.name]);
    }
    line
}

pub fn bag(turn: &mut Turn, call: &Call) -> Ruling {
    let mut held: Vec<_> = catalog::held(turn, call.player).collect();
    held.sort_by_key(|(item, _)| Reverse((item.rarity, item.price)));
    let mut line = phrase![turn.name(call.player), ": ", counted(Bag::of(turn, call.player).coins, "coin")];
    if held.is_empty() {
        line.add_entry(phrase!["The bag is empty. ", turn.command("gather"), " fills it."]);
    }
    let entries = held.iter().map(|(item, count)| mention(&item.loot(*count))).collect();
    add_page(turn, &mut line, entries, call, "bag");
    turn.say(line);
    Ok(())
}

/// Adds the page of `entries` that the call asks for, and how to see the next.
pub fn add_page(state: &State, line: &mut Line, entries: Vec<Line>, call: &Call, command: &str) {
    let pages = entries.len().div_ceil(KINDS_PER_PAGE).max(1);
    let page = (call.number("page").unwrap_or(1) as usize).min(pages);
    entries.into_iter().skip((page - 1) * KINDS_PER_PAGE).take(KINDS_PER_PAGE).for_each(|entry| line.add_entry(entry));
    if page < pages {
        line.add_entry(phrase![state.command(&format!("{command} {}", page + 1)), " for more"]);
    }
}

pub fn places(turn: &mut Turn, call: &Call) -> Ruling {
    let settings = turn.settings();
    let activity = start::choose_activity(turn, settings.of::<Gathering>(), call)?;
    let mut line = phrase![turn.name(call.player), ": ", with_emoji(&activity.emoji, &activity.name)];
    for site in settings.of::<Gathering>().sites(activity) {
        line.add_entry(phrase![Part::strong(&site.location.name)]);
        let modifiers = site.modifiers(turn.now.utc);
        if let Some(needs) = start::lock(turn, call.player, site) {
            line.push(" needs ");
            line.append(needs);
        } else if !modifiers.is_empty() {
            line.push(format!(" ({})", modifiers.join(", ")));
        }
    }
    turn.say(line);
    Ok(())
}
