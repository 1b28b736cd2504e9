//! The replies, cues and milestones that each happening makes.

use compact_str::format_compact;
use rampart_core::event::ReplyRoute;
use rampart_core::games::{Game, Teller};
use rampart_core::outcome::{Audience, Reply, ReplyKind};
use rampart_core::words::Words;
use rampart_core::{State, words};
use rampart_duel_view::{DuelCue, Ending};
use rampart_shared::{PlayerId, Tone};

use super::kit::Loadout;
use super::state::Bout;
use super::{Duel, Happening, arena, buttons, guidance, narration, page_fight, sheet};

pub(super) fn tell(happening: &Happening, teller: &mut Teller) {
    let bout = arena(teller).get(happening.duel()).expect("a duel is told of before it is closed").clone();
    let (bout, is_featured) = (&*bout, arena(teller).is_featured(bout.id));
    for player in moved_on(happening, bout) {
        teller.moved_on(player, &bout.origins);
    }
    for (side, player) in bout.players.into_iter().enumerate() {
        match happening {
            Happening::Won { .. } | Happening::Drawn { .. } => {
                teller.end_on_page(player, |state| page_fight::ending(state, bout, side));
            }
            _ => teller.redraw_page(player),
        }
    }
    let [challenger, target] = bout.players.map(|player| teller.name(player));
    let opponent = |player| teller.name(bout.players[1 - bout.side_of(player)]);
    let kind = ReplyKind::step_if(is_step(teller, happening, bout));
    let step = |reply: Reply| Reply { kind, awaits: Some(bout.players[0]), ..reply };
    match *happening {
        Happening::Challenged { is_elsewhere, .. } => {
            let (accept, refuse) = (teller.command("duel accept"), teller.command("duel refuse"));
            let time = Words::duration(bout.wait.ends.ms_since(bout.wait.since));
            let line = words!("duel-challenged", challenger, target, accept, refuse, time);
            let audience = if is_elsewhere && bout.is_on_air() { Audience::Announcement } else { Audience::Public };
            tell_both(teller, bout, step(Reply::from(line).to(audience)));
            if is_featured {
                teller.cue(Duel::cue(DuelCue::Challenged));
            }
        }
        Happening::Accepted { .. } => {
            let line = Words::sentences([words!("duel-accepted", challenger, target), first_step(teller, bout)]);
            tell_both(teller, bout, step(line.into()));
        }
        Happening::Refused { .. } => tell_closed(teller, bout, words!("duel-refused", challenger, target)),
        Happening::Withdrawn { .. } => tell_closed(teller, bout, words!("duel-withdrawn", challenger, target)),
        Happening::Lapsed { .. } => tell_closed(teller, bout, words!("duel-lapsed", challenger, target)),
        Happening::CalledOff { is_quiet: true, .. } => {}
        Happening::CalledOff { .. } => tell_closed(teller, bout, words!("duel-called-off", challenger, target)),
        Happening::GearChosen { player, .. } => {
            let reply = Reply::from(sheet::describe(teller, bout, bout.side_of(player)));
            let reply = bout.answer(player, teller.origin, reply.with_small(guidance::next_step(teller, player)));
            let kind = if is_featured { ReplyKind::Step } else { ReplyKind::Minor };
            teller.say(Reply { kind, has_widget: reply.has_widget || is_featured, ..reply });
        }
        Happening::FighterReady { player, .. } => {
            let line = words!("duel-fighter-ready", fighter = teller.name(player), opponent = opponent(player));
            tell_both(teller, bout, step(line.into()));
        }
        Happening::CombatBegan { .. } => {
            let [challenger, target] = [0, 1].map(|side| narration::introduction(teller, bout, side));
            let line = words!("duel-combat-began", challenger, target, moves = guidance::moves(teller));
            tell_both(teller, bout, step(Reply::from(line).with_small(Words::sentences(guidance::advice(teller)))));
        }
        Happening::MoveChosen { player, .. } => {
            let line = words!("duel-move-chosen", fighter = teller.name(player), opponent = opponent(player));
            if teller.origin.replies == ReplyRoute::Buttons {
                // A public answer to a slash command would show which one it was.
                teller.say(bout.answer(player, teller.origin, words!("duel-move-is-secret")));
            }
            // Where there are buttons this replaces the duel's one message, which must still say how things stand.
            let has_buttons = bout.origins.iter().any(|origin| origin.replies == ReplyRoute::Buttons);
            let standing = has_buttons.then(|| narration::standing(teller, bout));
            tell_both(teller, bout, step(Words::entries([Some(line), standing]).into()));
        }
        Happening::RoundPlayed { health_before, is_last, .. } => {
            if is_featured {
                let round = DuelCue::Round { duel: bout.id, health: health_before, deeds: bout.played.clone() };
                teller.cue(Duel::cue(round));
            }
            // The last round is told in one reply with the result.
            if !is_last {
                let reply = Reply::from(narration::round(teller, bout)).with_small(narration::standing(teller, bout));
                tell_both(teller, bout, step(reply));
            }
        }
        Happening::Won { winner, loser, ending, rounds, points, .. } => {
            if bout.is_on_air() {
                let line = words!("duel-feed-won", winner = teller.name(winner), loser = teller.name(loser));
                let value = (points > 0).then(|| words!("duel-feed-points", points));
                feed(teller, line, value.unwrap_or_default(), Tone::Good);
            }
            if bout.is_on_air() && bout.blow_landed {
                teller.cue(Duel::cue(DuelCue::Won));
                let beaten = teller.shown_name(loser);
                teller.milestone("duel_won", winner, &beaten, rounds.into()).named[1] = Some(loser);
            }
            let result = words!("duel-won", winner = teller.name(winner), loser = teller.name(loser));
            let line = Words::sentences([cause(teller, bout, ending, Some(loser)), result]);
            let rewards = bout.result.iter().flat_map(|result| &result.rewards).map(narration::reward);
            tell_both(teller, bout, Reply::from(line).with_small(Words::entries(rewards)));
        }
        Happening::Drawn { ending, .. } => {
            if bout.is_on_air() {
                feed(teller, words!("duel-feed-drawn", challenger, target), Words::default(), Tone::Plain);
            }
            let line = Words::sentences([cause(teller, bout, ending, None), words!("duel-drawn")]);
            tell_both(teller, bout, line);
        }
    }
}

/// Whether fighters who watch the stream can do without being told. A small card shows only health and who has moved.
fn is_step(state: &State, happening: &Happening, bout: &Bout) -> bool {
    let arena = arena(state);
    let is_featured = arena.is_featured(bout.id);
    match happening {
        Happening::FighterReady { .. } | Happening::MoveChosen { .. } => bout.is_on_air(),
        Happening::RoundPlayed { .. } => is_featured || arena.carded().any(|carded| carded.id == bout.id),
        Happening::Accepted { .. } | Happening::CombatBegan { .. } => is_featured,
        _ => false,
    }
}

/// The fighters for whom what they were last told no longer holds.
fn moved_on(happening: &Happening, bout: &Bout) -> Vec<PlayerId> {
    match *happening {
        _ if !bout.is_on_air() => Vec::new(),
        Happening::Challenged { challenger: player, .. }
        | Happening::GearChosen { player, .. }
        | Happening::FighterReady { player, .. }
        | Happening::MoveChosen { player, .. } => vec![player],
        _ => bout.players.into(),
    }
}

/// Says what to type once a challenge has been accepted.
fn first_step(state: &State, bout: &Bout) -> Words {
    match bout.players.into_iter().find(|player| !Loadout::of(state, *player).missing().is_empty()) {
        Some(newcomer) => guidance::next_step(state, newcomer),
        None => words!("duel-rematch", ready = state.command("ready"), equipment = state.command("equipment")),
    }
}

/// Says what brought a duel to its end.
fn cause(state: &State, bout: &Bout, ending: Ending, loser: Option<PlayerId>) -> Words {
    match (ending, loser.map(|loser| state.name(loser))) {
        (Ending::Knockout, _) => narration::round(state, bout),
        (Ending::LastRound, _) => Words::sentences([narration::round(state, bout), words!("duel-last-round")]),
        (Ending::Surrender, loser) => words!("duel-surrendered", loser),
        (Ending::OutOfTime, Some(loser)) => words!("duel-out-of-time", loser),
        (Ending::OutOfTime, None) => {
            let [challenger, target] = bout.players.map(|player| state.name(player));
            words!("duel-both-out-of-time", challenger, target)
        }
    }
}

/// The overlay has room for three duels, so every result also goes to the feed, where no flood can push it out.
fn feed(teller: &mut Teller, line: Words, value: Words, tone: Tone) {
    teller.headline("sword", line, value, tone);
}

/// Tells both fighters, with the buttons for what comes next. The featured duel's widget shows the same.
fn tell_both(teller: &mut Teller, bout: &Bout, reply: impl Into<Reply>) {
    let mut reply = to_both(bout, reply.into());
    reply.buttons = buttons::for_phase(teller, bout);
    reply.has_widget |= arena(teller).is_featured(bout.id);
    teller.say(reply);
}

/// Tells both fighters of an end that has no result, and so leaves no buttons and nothing on screen.
fn tell_closed(teller: &mut Teller, bout: &Bout, line: Words) {
    teller.say(to_both(bout, line.into()));
}

fn to_both(bout: &Bout, reply: Reply) -> Reply {
    Reply {
        topic: Some(format_compact!("duel-{}", bout.id)),
        also_to: bout.origins.clone(),
        // This keeps an off-air duel's words from the overlay when a timer or the panel speaks for it.
        has_widget: !bout.is_on_air(),
        ..reply
    }
}
