//! A play in words: its line, the points under it, and the overlay's feed.

use rampart_core::games::Teller;
use rampart_core::outcome::{Reply, ReplyKind};
use rampart_core::words::{Select, Words};
use rampart_core::{State, ledger, words};
use rampart_shared::{Part, Period, Tone};

use super::happening::{Play, PlayTarget};
use super::rules::{Feat, PlayOutcome};
use super::{Social, flavour, shield_ms};

/// One good outcome is not yet a streak.
const SHORTEST_STREAK: u32 = 2;

pub(super) fn tell(play: &Play, teller: &mut Teller) {
    let (player, target) = (teller.name(play.player), target_name(teller, &play.target));
    let story = flavour::story(&teller.world.settings, play, &player, &target);
    let reply = Reply::from(story).with_small(small_print(teller, play));
    teller.say(Reply { kind: ReplyKind::Minor, ..reply });

    let scoring = play.outcome.scoring();
    let (icon, tone) = match scoring.you {
        0 => ("shield", Tone::Plain),
        1.. => (scoring.game.icon(), Tone::Good),
        _ => (scoring.game.icon(), Tone::Bad),
    };
    let value = if play.scored && scoring.you != 0 { signed(scoring.you) } else { Words::default() };
    teller.feed(icon, words!("social-feed", outcome = Select(play.outcome.name()), player, target), value, tone);
}

/// The name is text already, because it goes into a flavour line, where it may need a capital.
fn target_name(state: &State, target: &PlayTarget) -> Part {
    match target {
        PlayTarget::Player(player) => state.name(*player),
        PlayTarget::Group { name } if state.world.settings.chat.blocks(name) => {
            state.text(&words!("social-target-crowd")).into()
        }
        PlayTarget::Group { name } => Part::strong(name.clone()),
        PlayTarget::Everyone => Part::strong(state.text(&words!("social-target-everyone"))),
        PlayTarget::Bot => Part::strong(state.text(&words!("social-target-bot"))),
        PlayTarget::Stranger => state.text(&words!("social-target-stranger")).into(),
    }
}

/// Reads as `🎯 Hit! Sam +3 (42 pts · 🔥 3 in a row) · Alex −1`.
fn small_print(teller: &Teller, play: &Play) -> Words {
    let effect = match play.outcome {
        PlayOutcome::Blocked => words!("social-shield-used"),
        _ if play.scored => moved_points(teller, play),
        _ => words!("social-past-cap", cap = teller.world.settings.of::<Social>().daily_scored_plays),
    };
    let saved = play.other_player().filter(|_| play.outcome.scoring().feat == Some(Feat::Rescue));
    let shield = saved.and_then(|saved| shield_ms(teller, saved, teller.now)).map(shielded);
    let outcome = words!("social-outcome", outcome = Select(play.outcome.name()));
    Words::entries([Some(Words::sentences([outcome, effect])), shield])
}

fn moved_points(teller: &Teller, play: &Play) -> Words {
    let scoring = play.outcome.scoring();
    let (player, change) = (teller.name(play.player), signed(scoring.you));
    let total = Words::points(ledger::total(teller, play.player, Period::All, teller.now.day));
    let own = match teller.players[play.player].progress.of::<Social>().streak(scoring.game) {
        streak @ SHORTEST_STREAK.. => words!("social-points-on-streak", player, change, total, streak),
        _ => words!("social-points", player, change, total),
    };
    let theirs = |other| words!("social-target-points", target = teller.name(other), change = signed(scoring.them));
    Words::entries([Some(own), play.other_player().map(theirs)])
}

pub(super) fn shielded(ms_left: i64) -> Words {
    words!("social-shielded", time = Words::duration(ms_left))
}

fn signed(points: i64) -> Words {
    words!("social-change", points = points.unsigned_abs(), negative = points < 0)
}
