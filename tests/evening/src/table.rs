//! The yardstick, as a Markdown table with a column for each room.

use crate::Share;
use crate::audience::DELAYS;
use crate::evening::{Plan, Tally};
use crate::rooms::{CROWDS, ROOMS, Room};

/// Where the last goal should fall, as a percentage of the expected earnings.
const LAST_GOAL: std::ops::RangeInclusive<f64> = 65.0..=110.0;
const SIEGES_IN_A_ROW: usize = 100;
const PAYING_EVENINGS: u64 = 200;
/// Each room plays whole evenings until this many chatters have had one.
const CHATTERS_SAMPLED: usize = 1500;

/// A room's evenings: many in which viewers only pay, and fewer whole ones with the bot speaking and without.
struct Sample {
    paying: Vec<Tally>,
    spoken: Vec<Tally>,
    unspoken: Vec<Tally>,
}

pub fn paying_evenings(room: &'static Room, count: u64) -> Vec<Tally> {
    (1..=count).map(|seed| Plan { has_chat: false, ..Plan::new(room, seed) }.play()).collect()
}

pub fn whole_evenings(room: &'static Room, count: u64, bot_speaks: bool) -> Vec<Tally> {
    (1..=count).map(|seed| Plan { bot_speaks, ..Plan::new(room, seed) }.play()).collect()
}

pub fn sum(evenings: &[Tally], share: impl Fn(&Tally) -> Share) -> Share {
    let mut total = Share::default();
    evenings.iter().for_each(|evening| total += share(evening));
    total
}

/// An evening that ends with a goal standing counts against it.
pub fn well_priced(evenings: &[Tally]) -> Share {
    let is_well_priced = |it: &Tally| it.battle.last_goal_percent.is_some_and(|percent| LAST_GOAL.contains(&percent));
    sum(evenings, |it| Share { part: is_well_priced(it).into(), whole: 1 })
}

pub fn replies(evenings: &[Tally]) -> Share {
    sum(evenings, |it| Share { part: it.replies, whole: it.commands })
}

pub fn answers_in_chat(evenings: &[Tally]) -> Share {
    sum(evenings, |it| Share { part: it.replies_to_chat, whole: it.commands })
}

pub fn bites(evenings: &[Tally]) -> [Share; 3] {
    DELAYS.map(|(delay_ms, _)| sum(evenings, |it| it.bites.get(&delay_ms).copied().unwrap_or_default()))
}

type Cell = fn(&Sample) -> String;

const ROWS: [(&str, Cell); 14] = [
    ("Lines of talk, and commands, in an evening", |it| {
        format!("{}, {}", it.spoken[0].talk, replies(&it.spoken).whole / it.spoken.len())
    }),
    ("Payments that damaged something", |it| sum(&it.paying, |it| it.battle.damaging).to_string()),
    ("Minutes with nothing to hit, at worst", |it| worst(&it.paying, |it| it.battle.empty_minutes as u64)),
    ("Goals that the streamer had to repeat, at worst", |it| worst(&it.paying, |it| it.battle.repeated_goals)),
    ("Critical-hit prizes owed, at worst", |it| worst(&it.paying, |it| it.battle.prizes)),
    ("Evenings whose last goal fell after 65 to 110% of the expected earnings", |it| {
        well_priced(&it.paying).to_string()
    }),
    ("Replies for chat to 100 commands, before merging", |it| format!("{:.0}", replies(&it.spoken).percent())),
    ("The same without the lines for payments and timers", |it| {
        format!("{:.0}", answers_in_chat(&it.spoken).percent())
    }),
    ("Answers on the overlay within 5 s, at one command in 2.5 s; the longest wait", |it| {
        let latest_ms = it.unspoken.iter().map(|it| it.quiz.1).max().unwrap_or(0);
        format!("{}; {:.1} s", sum(&it.unspoken, |it| it.quiz.0), latest_ms as f64 / 1000.0)
    }),
    ("The same over whole evenings in which the bot cannot chat", |it| {
        format!("{:.1}%", sum(&it.unspoken, |it| it.answers).percent())
    }),
    ("Bites landed with 3, 6 and 10 s of delay, after a viewer's first run", |it| {
        bites(&it.spoken).map(|landed| format!("{:.0}%", landed.percent())).join(", ")
    }),
    ("Sieges won, in rooms that had never fought one", |it| sum(&it.spoken, |it| it.sieges_won).to_string()),
    ("What the catapult added, at most, of the expected earnings", |it| {
        format!("{:.1}%", it.spoken.iter().map(|it| it.battle.catapult_percent).fold(0.0, f64::max))
    }),
    ("Whole evenings, with the catapult, whose last goal fell after 65 to 110%", |it| {
        well_priced(&it.spoken).to_string()
    }),
];

fn worst(evenings: &[Tally], count: impl Fn(&Tally) -> u64) -> String {
    evenings.iter().map(count).max().unwrap_or(0).to_string()
}

pub fn table() -> String {
    let samples = ROOMS.each_ref().map(|room| Sample {
        paying: paying_evenings(room, PAYING_EVENINGS),
        spoken: whole_evenings(room, CHATTERS_SAMPLED.div_ceil(room.chatters) as u64, true),
        unspoken: whole_evenings(room, CHATTERS_SAMPLED.div_ceil(room.chatters) as u64, false),
    });
    let names = ROOMS.each_ref().map(|room| room.name).join(" | ");
    let rows = ROWS.map(|(name, cell)| format!("| {name} | {} |", samples.each_ref().map(cell).join(" | ")));
    format!("| Room | {names} |\n|{}\n{}\n\n{}", "---|".repeat(ROOMS.len() + 1), rows.join("\n"), siege_table())
}

fn siege_table() -> String {
    let sizes = CROWDS.each_ref().map(|crowd| crowd.chatters.to_string()).join(" | ");
    let won = CROWDS.each_ref().map(|crowd| Plan::new(crowd, 1).fight_sieges(SIEGES_IN_A_ROW).to_string()).join(" | ");
    format!("| Fighters | {sizes} |\n|{}\n| Sieges won | {won} |", "---|".repeat(CROWDS.len() + 1))
}
