//! What players can look up: their skills, their bag and an activity's places.

use std::cmp::Reverse;

use rampart_core::bag::Bag;
use rampart_core::commands::Call;
use rampart_core::outcome::Ruling;
use rampart_core::words::Words;
use rampart_core::{State, Turn, words};
use rampart_shared::{PlayerId, UtcTime};

use crate::catalog::{self, mention, with_emoji};
use crate::settings::{Activity, MOST_SKILL};
use crate::skills::Skills;
use crate::weather::Modifier;
use crate::{Gathering, start};

const KINDS_PER_PAGE: usize = 12;

pub fn me(turn: &mut Turn, call: &Call) -> Ruling {
    let activities = turn.world.settings.of::<Gathering>().activities.iter();
    let standings = Words::entries(activities.map(|activity| standing(turn, call.player, activity, turn.now.utc)));
    turn.say(Words::entries([wallet(turn, call.player), standings]));
    Ok(())
}

fn wallet(state: &State, player: PlayerId) -> Words {
    words!("gathering-wallet", player = state.name(player), coins = Bag::of(state, player).coins)
}

/// `⛏️ Mining 12 (700/800 XP), energy 7/10 (+1 in 4 min), Copper Pick`
fn standing(state: &State, player: PlayerId, activity: &Activity, now: UtcTime) -> Words {
    let skills = Skills::of(state, player);
    let (skill, energy) = (skills.skill(activity), skills.energy(activity, now));
    let (name, left) = (with_emoji(&activity.emoji, activity.skill_name()), energy.left(activity));
    let next = (skill.level < MOST_SKILL).then(|| activity.curve.xp_for(skill.level + 1));
    let wait = (energy.spent > 0).then(|| Words::duration(energy.reaches(left + 1, activity).ms_since(now)));
    Words::commas([
        words!("gathering-standing-skill", skill = name, level = skill.level, xp = skill.xp, next),
        words!("gathering-standing-energy", energy = left, full = activity.energy, wait),
        Words::own(catalog::best_tool(state, player, activity).map(|tool| &tool.name)),
    ])
}

pub fn bag(turn: &mut Turn, call: &Call) -> Ruling {
    let mut held: Vec<_> = catalog::held(turn, call.player).collect();
    held.sort_by_key(|(item, _)| Reverse((item.rarity, item.price)));
    let contents = if held.is_empty() {
        words!("gathering-bag-empty", gather = turn.command("gather"))
    } else {
        page(turn, held.iter().map(|(item, count)| mention(&item.loot(*count))), call, "bag")
    };
    turn.say(Words::entries([wallet(turn, call.player), contents]));
    Ok(())
}

/// The page of `entries` that the call asks for, and how to see the next. Only those on it are worded.
pub fn page(state: &State, entries: impl ExactSizeIterator<Item = Words>, call: &Call, command: &str) -> Words {
    let pages = entries.len().div_ceil(KINDS_PER_PAGE).max(1);
    let page = (call.number("page").unwrap_or(1) as usize).min(pages);
    let next = (page < pages).then(|| state.command(&format!("{command} {}", page + 1)));
    let shown = entries.skip((page - 1) * KINDS_PER_PAGE).take(KINDS_PER_PAGE);
    Words::entries(shown.chain(next.map(|command| words!("gathering-next-page", command))))
}

pub fn places(turn: &mut Turn, call: &Call) -> Ruling {
    let settings = turn.settings();
    let activity = start::choose_activity(turn, settings.of::<Gathering>(), call)?;
    let places = settings.of::<Gathering>().sites(activity).map(|site| {
        let location = &site.location.name;
        if let Some(needs) = start::lock(turn, call.player, site) {
            return words!("gathering-place-locked", location, needs);
        }
        let modifiers = Words::commas(site.modifiers(turn.now.utc).iter().map(Modifier::words));
        words!("gathering-place", location, modifiers)
    });
    let (player, activity) = (turn.name(call.player), with_emoji(&activity.emoji, &activity.name));
    turn.say(Words::entries([words!("gathering-places", player, activity), Words::entries(places)]));
    Ok(())
}
