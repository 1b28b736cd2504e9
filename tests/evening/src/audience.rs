//! The viewers, and what they do of their own accord.

use std::collections::HashMap;

use rampart_core::dice::Dice;

use crate::agenda::{Agenda, Deed, Viewer};
use crate::rooms::Room;

pub const MINUTE_MS: i64 = 60_000;
pub const EVENING_MS: i64 = 180 * MINUTE_MS;
const RAID_AT_MS: i64 = 90 * MINUTE_MS;
/// The raiders' first commands come within this time.
const RAID_MS: i64 = 10 * MINUTE_MS;
/// How far behind viewers see the stream, and the share of them that do.
pub const DELAYS: [(i64, f64); 3] = [(3000, 50.0), (6000, 35.0), (10_000, 15.0)];

/// What 150 chatters do in an evening, apart from the moves of the games that they start.
const LINES_OF_TALK: usize = 2800;
const WHIMS: usize = 650;

const FIRST: [&str; 16] = [
    "Amber", "Bramble", "Copper", "Dusky", "Ember", "Frost", "Ginger", "Hazel", "Ivory", "Jolly", "Lunar", "Misty",
    "Noble", "Pixel", "Rusty", "Velvet",
];
const LAST: [&str; 17] = [
    "Badger", "Crane", "Falcon", "Fox", "Gecko", "Heron", "Koala", "Lynx", "Moth", "Newt", "Otter", "Panda", "Raven",
    "Robin", "Toad", "Walrus", "Wren",
];

/// What a viewer types unprompted, and how often in a hundred. `@` stands for another viewer.
const WHIM_MIX: [(&[&str], f64); 6] = [
    (&["!gather", "!gather mining", "!gather fishing", "!fish", "!mine", "!forage"], 40.0),
    (&["!foodfight throw @", "!foodfight feed @", "!potion @", "!doom @", "!rescue @"], 27.0),
    (QUESTIONS, 18.0),
    (&["!class knight", "!class ranger", "!class wizard", "!aim 2", "!sell all"], 7.0),
    (&["!challenge @"], 5.0),
    (MISTAKES, 3.0),
];
pub const QUESTIONS: &[&str] =
    &["!points", "!points", "!me", "!bag", "!leaderboard", "!scoreboard", "!barriers", "!class", "!shop", "!help"];
pub const MISTAKES: &[&str] = &["!attack", "!pick B2", "!class paladin", "!buy", "!foodfight"];

pub struct Audience {
    names: Vec<String>,
    by_name: HashMap<String, Viewer>,
    delays_ms: Vec<i64>,
}

impl Audience {
    pub fn new(room: &Room, dice: &mut Dice) -> Audience {
        let name = |viewer: Viewer| {
            let number = Some(viewer / (FIRST.len() * LAST.len())).filter(|number| *number > 0);
            let number = number.map(|number| number.to_string()).unwrap_or_default();
            format!("{}{}{number}", FIRST[viewer % FIRST.len()], LAST[viewer % LAST.len()])
        };
        let names: Vec<_> = (0..room.chatters + room.raiders).map(name).collect();
        let delays_ms = names.iter().filter_map(|_| dice.weighted(&DELAYS, |it| it.1)).map(|it| it.0).collect();
        Audience { by_name: names.iter().cloned().zip(0..).collect(), names, delays_ms }
    }

    pub fn name(&self, viewer: Viewer) -> &str {
        &self.names[viewer]
    }

    pub fn called(&self, name: &str) -> Viewer {
        self.by_name[name]
    }

    /// When a move reaches the server, if it takes `thinking_ms` from the moment that the viewer sees `now`.
    pub fn reacts(&self, viewer: Viewer, now: i64, (least_ms, most_ms): (u32, u32), dice: &mut Dice) -> i64 {
        now + self.delay_ms(viewer) + i64::from(dice.between(least_ms, most_ms))
    }

    pub fn delay_ms(&self, viewer: Viewer) -> i64 {
        self.delays_ms[viewer]
    }

    /// A fifth of the chatters make all the payments.
    pub fn plan_payments(&self, room: &Room, agenda: &mut Agenda, dice: &mut Dice) {
        for payment in room.payments() {
            agenda.add(any_time(dice), Deed::Pay(regular(room.chatters.div_ceil(5).max(3), dice), payment));
        }
    }

    pub fn plan_chat(&self, room: &Room, agenda: &mut Agenda, dice: &mut Dice) {
        let present = |at| if at > RAID_AT_MS + RAID_MS { self.names.len() } else { room.chatters };
        let mut talk: Vec<_> = (0..LINES_OF_TALK * room.chatters / 150).map(|_| any_time(dice)).collect();
        talk.sort_unstable();
        let talk: Vec<_> = talk.into_iter().map(|at| (at, regular(present(at), dice))).collect();
        talk.iter().for_each(|&(at, viewer)| agenda.add(at, Deed::Talk(viewer)));

        let mut whims: Vec<_> = (0..WHIMS * room.chatters / 150).map(|_| (any_time(dice), None)).collect();
        let raiders = room.chatters..self.names.len();
        raiders.clone().next_back().into_iter().for_each(|raider| agenda.add(RAID_AT_MS, Deed::Raid(raider)));
        whims.extend(raiders.map(|raider| (RAID_AT_MS + dice.below(RAID_MS as usize) as i64, Some(raider))));
        for (at, raider) in whims {
            let viewer = raider.unwrap_or_else(|| regular(present(at), dice));
            // The other viewer is the last one who spoke.
            let earlier = talk[..talk.partition_point(|(spoke, _)| *spoke < at)].iter();
            let other = earlier.rev().map(|(_, other)| *other).find(|other| *other != viewer).unwrap_or(0);
            let typed = dice.weighted(&WHIM_MIX, |it| it.1).and_then(|(lines, _)| dice.pick(lines));
            let typed = typed.expect("no list is empty").replace('@', &format!("@{}", self.name(other)));
            agenda.add(at, Deed::Type(viewer, typed));
        }
    }
}

fn any_time(dice: &mut Dice) -> i64 {
    dice.below(EVENING_MS as usize) as i64
}

/// One of the first `count` viewers, of whom the first quarter do half of everything.
fn regular(count: usize, dice: &mut Dice) -> Viewer {
    let drawn = dice.below(1_000_000) as f64 / 1e6;
    (drawn * drawn * count as f64) as usize
}
