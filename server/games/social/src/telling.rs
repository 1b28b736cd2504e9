//! A play in words: its line, the points under it, and the overlay's feed.

use crate::Social;
use compact_str::format_compact;
use rampart_shared::{Line, Part, Text, Tone, phrase};

use super::flavour::Story;
use super::play::Play;
use super::{Feat, Verdict, shield_ms};
use rampart_core::commands::Target;
use rampart_core::ledger;
use rampart_core::outcome::Reply;
use rampart_core::text::{counted, duration};
use rampart_core::{State, Turn};

/// One good outcome is not yet a streak.
const SHORTEST_STREAK: u32 = 2;

pub(super) fn tell(turn: &mut Turn, play: &Play, story: &Story) {
    let (actor, target) = (turn.name(play.actor), target_name(turn, &play.target));
    turn.say(Reply::from(story.told_of(&actor, &target)).with_small(points_line(turn, play)));

    let row = play.verdict.row();
    let mut line = phrase![actor, row.verb];
    if row.verb.ends_with(' ') {
        line.push(target);
    }
    let (icon, tone) = match row.you {
        0 => ("shield", Tone::Plain),
        1.. => (row.game.icon(), Tone::Good),
        _ => (row.game.icon(), Tone::Bad),
    };
    turn.feed(icon, line, if play.scores && row.you != 0 { signed(row.you) } else { "".into() }, tone);
}

fn target_name(state: &State, target: &Target) -> Part {
    match target {
        Target::Player(player) => state.name(*player),
        Target::Group(name) if state.world.settings.chat.blocks(name) => "a crowd".into(),
        Target::Group(name) => Part::strong(name.clone()),
        Target::Everyone => Part::strong("everyone"),
        Target::Bot => Part::strong("the bot"),
        Target::Stranger => "a passer-by".into(),
    }
}

/// `🎯 Hit! Sam +3 (42 pts · 🔥 3 in a row) · Alex −1`
fn points_line(turn: &Turn, play: &Play) -> Line {
    let row = play.verdict.row();
    let mut line = phrase![format_compact!("{} {}! ", row.emoji, row.why)];
    if play.verdict == Verdict::Blocked {
        line.push("The shield is used up, and nobody scores.");
    } else if play.scores {
        line.append(moved_points(turn, play));
    } else {
        let cap = counted(turn.world.settings.of::<Social>().daily_scored_plays, "scored play");
        line.append(phrase!["Just for fun: past the daily cap of ", cap, "."]);
    }
    let saved = play.member().filter(|_| row.feat == Some(Feat::Rescue));
    if let Some(left) = saved.and_then(|member| shield_ms(turn, member, turn.now)) {
        line.add_entry(phrase!["🛡️ Shielded for ", duration(left)]);
    }
    line
}

fn moved_points(turn: &Turn, play: &Play) -> Line {
    let row = play.verdict.row();
    let total = ledger::total(turn, play.actor, rampart_shared::Period::All, turn.now.day);
    let streak = match turn.players[play.actor].progress.of::<Social>().streak(row.game) {
        streak @ SHORTEST_STREAK.. => format_compact!(" · 🔥 {streak} in a row"),
        _ => "".into(),
    };
    let mut line = phrase![turn.name(play.actor), format!(" {} ({}{streak})", signed(row.you), ledger::pts(total))];
    if let Some(member) = play.member() {
        line.add_entry(phrase![turn.name(member), " ", signed(row.them)]);
    }
    line
}

fn signed(points: i64) -> Text {
    format_compact!("{}{}", if points < 0 { '−' } else { '+' }, points.abs())
}
