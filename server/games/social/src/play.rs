//! One play, from its limits to its points.

use rampart_core::commands::{Call, Target};
use rampart_core::outcome::Ruling;
use rampart_core::{Turn, ledger, words};

use super::flavour::{self, Request};
use super::happening::{Happening, Play, PlayTarget};
use super::rules::Action;
use super::{Change, Fact, Feat, PlayOutcome, Social, limits, shield_ms};

pub(super) fn play(turn: &mut Turn, call: &Call, action: Action) -> Ruling {
    let (player, game) = (call.player, action.game());
    let target = match call.target("target") {
        Some(Target::Player(other)) if !turn.players[*other].flags.banned => PlayTarget::Player(*other),
        Some(Target::Group(name)) => PlayTarget::Group { name: name.clone() },
        Some(Target::Everyone) => PlayTarget::Everyone,
        Some(Target::Bot) => PlayTarget::Bot,
        Some(Target::Player(_) | Target::Stranger) | None => PlayTarget::Stranger,
    };
    if action == Action::Rescue && target == PlayTarget::Player(player) {
        return Err(words!("social-rescue-self").into());
    }
    limits::check(turn, player, game, turn.now)?;

    let settings = turn.settings();
    let request = Request::read(&settings, game, call.text("kind").or(call.text("food")));
    let is_shielded =
        matches!(target, PlayTarget::Player(other) if other != player && shield_ms(turn, other, turn.now).is_some());
    let outcome =
        if action == Action::Doom && is_shielded { PlayOutcome::Blocked } else { roll(turn, action, request) };
    let (kind, line) = flavour::draw(turn, &settings, outcome, request);
    let play = Play { player, target, outcome, scored: limits::scores(turn, player, game, turn.now), kind, line };

    count(turn, &play);
    move_shield(turn, &play);
    turn.record(Fact::LineUsed(line));
    turn.happened(Happening::of(action, play));
    Ok(())
}

fn roll(turn: &mut Turn, action: Action, request: Request) -> PlayOutcome {
    use PlayOutcome::*;
    let settings = turn.settings();
    let (odds, dice) = (&settings.of::<Social>().odds, &mut *turn.dice);
    match action {
        Action::Throw => odds.throw.roll(dice, [Hit, Miss, Backfire]),
        Action::Feed => odds.feed.roll(dice, [Tasty, Gross, Spill]),
        Action::Doom => odds.doom.roll(dice, [Doomed, Escaped, DoomBackfired]),
        Action::Rescue => odds.rescue.roll(dice, [Rescued, Caught, Sacrificed]),
        Action::Potion if !dice.chance(odds.potion_works_percent) => PotionBackfired,
        Action::Potion if request.harmful.unwrap_or_else(|| dice.chance(odds.potion_harmful_percent)) => Poisoned,
        Action::Potion => Healed,
    }
}

fn count(turn: &mut Turn, play: &Play) {
    let (scoring, now) = (play.outcome.scoring(), turn.now);
    let did = scoring.feat.filter(|_| play.scored);
    let streak = turn.players[play.player].progress.of::<Social>().streak(scoring.game);
    let streak = play.outcome.streak_after(streak).filter(|_| play.scored);
    let keep = turn.world.settings.of::<Social>().per_minute;
    turn.change(play.player, Change::Played { game: scoring.game, at: now.utc, day: now.day, keep, did, streak });
    if !play.scored || play.outcome == PlayOutcome::Blocked {
        return;
    }
    ledger::award(turn, play.player, scoring.game.name(), scoring.you, scoring.why);
    if let Some(other) = play.other_player() {
        ledger::award(turn, other, scoring.game.name(), scoring.them, scoring.why);
        did.into_iter().for_each(|feat| turn.change(other, Change::Got(feat, now.day)));
    }
}

fn move_shield(turn: &mut Turn, play: &Play) {
    let Some(other) = play.other_player() else { return };
    let minutes = turn.world.settings.of::<Social>().shield_minutes;
    let until = turn.now.utc.plus_seconds(minutes * 60);
    if play.outcome == PlayOutcome::Blocked {
        turn.change(other, Change::ShieldGone);
    } else if play.outcome.scoring().feat == Some(Feat::Rescue)
        && minutes > 0
        && shield_ms(turn, other, turn.now).is_none_or(|left| until.ms_since(turn.now.utc) > left)
    {
        turn.change(other, Change::ShieldedUntil(until));
    }
}
