//! One play, from its limits to its points.

use crate::Social;
use rampart_shared::PlayerId;

use super::flavour::{self, Wish};
use super::rules::Action;
use super::{Change, Feat, Verdict, limits, shield_ms, telling};
use rampart_core::commands::{Call, Target};
use rampart_core::outcome::Ruling;
use rampart_core::{Turn, ledger};

/// A play whose outcome has been rolled.
pub(super) struct Play {
    pub actor: PlayerId,
    pub target: Target,
    pub verdict: Verdict,
    /// Within the daily cap. Past it no points, streaks or awards move.
    pub scores: bool,
}

impl Play {
    /// The target, when that is one other player.
    pub fn member(&self) -> Option<PlayerId> {
        if let Target::Player(player) = self.target { Some(player).filter(|_| player != self.actor) } else { None }
    }
}

pub(super) fn play(turn: &mut Turn, call: &Call, action: Action) -> Ruling {
    let (actor, game) = (call.player, action.game());
    let target = match call.target("target") {
        Some(Target::Player(player)) if turn.players[*player].flags.banned => Target::Stranger,
        target => target.cloned().unwrap_or(Target::Stranger),
    };
    if action == Action::Rescue && target == Target::Player(actor) {
        return Err("You can't rescue yourself. Ask a friend!".into());
    }
    limits::check(turn, actor, game, turn.now)?;

    let settings = turn.settings();
    let wish = Wish::read(settings.of::<Social>(), game, call.text("kind").or(call.text("food")));
    let is_shielded =
        matches!(target, Target::Player(other) if other != actor && shield_ms(turn, other, turn.now).is_some());
    let verdict = if action == Action::Doom && is_shielded { Verdict::Blocked } else { roll(turn, action, wish) };
    let play = Play { actor, target, verdict, scores: limits::scores(turn, actor, game, turn.now) };

    count(turn, &play);
    move_shield(turn, &play);
    let story = flavour::choose(turn, settings.of::<Social>(), verdict, wish);
    telling::tell(turn, &play, &story);
    Ok(())
}

fn roll(turn: &mut Turn, action: Action, wish: Wish) -> Verdict {
    use Verdict::*;
    let settings = turn.settings();
    let (odds, dice) = (&settings.of::<Social>().odds, &mut *turn.dice);
    match action {
        Action::Throw => odds.throw.roll(dice, [Hit, Miss, Backfire]),
        Action::Feed => odds.feed.roll(dice, [Tasty, Gross, Spill]),
        Action::Doom => odds.doom.roll(dice, [Doomed, Escaped, DoomBackfired]),
        Action::Rescue => odds.rescue.roll(dice, [Rescued, Caught, Sacrificed]),
        Action::Potion if !dice.chance(odds.potion_works_percent) => PotionBackfired,
        Action::Potion if wish.harmful.unwrap_or_else(|| dice.chance(odds.potion_harmful_percent)) => Poisoned,
        Action::Potion => Healed,
    }
}

fn count(turn: &mut Turn, play: &Play) {
    let (row, now) = (play.verdict.row(), turn.now);
    let did = row.feat.filter(|_| play.scores);
    let streak = turn.players[play.actor].progress.of::<Social>().streak(row.game);
    let streak = play.verdict.streak_after(streak).filter(|_| play.scores);
    let keep = turn.world.settings.of::<Social>().per_minute;
    turn.change(play.actor, Change::Played { game: row.game, at: now.utc, day: now.day, keep, did, streak });
    if !play.scores || play.verdict == Verdict::Blocked {
        return;
    }
    ledger::award(turn, play.actor, row.game.name(), row.you, row.why);
    if let Some(member) = play.member() {
        ledger::award(turn, member, row.game.name(), row.them, row.why);
        did.into_iter().for_each(|feat| turn.change(member, Change::Got(feat, now.day)));
    }
}

fn move_shield(turn: &mut Turn, play: &Play) {
    let Some(member) = play.member() else { return };
    let minutes = turn.world.settings.of::<Social>().shield_minutes;
    let until = turn.now.utc.plus_seconds(minutes * 60);
    if play.verdict == Verdict::Blocked {
        turn.change(member, Change::ShieldGone);
    } else if play.verdict.row().feat == Some(Feat::Rescue)
        && minutes > 0
        && shield_ms(turn, member, turn.now).is_none_or(|left| until.ms_since(turn.now.utc) > left)
    {
        turn.change(member, Change::ShieldedUntil(until));
    }
}
