//! The replies, feed lines, cues and milestones of each happening. Those of attacks are in [`crate::tell_attack`].

use rampart_barrier_view::BarrierCue;
use rampart_core::amount::Tokens;
use rampart_core::games::{Game, Teller};
use rampart_core::outcome::{Audience, Reply};
use rampart_core::players::ANONYMOUS;
use rampart_core::words;
use rampart_core::words::Words;
use rampart_shared::{PlayerId, Tone};

use crate::happening::{BoostBought, Happening, Heal};
use crate::{Barrier, BarrierSettings, Class, Goal, class, tell_attack, view};

/// A happening is told in its own turn, so the goals and classes that it names are in the settings.
pub(super) fn tell(happening: &Happening, teller: &mut Teller) -> Option<()> {
    let settings = teller.world.settings.clone();
    let settings = settings.of::<Barrier>();
    match *happening {
        Happening::Opened => teller.say(Reply::from(view::welcome(teller)).to(Audience::Announcement)),
        Happening::ClassChosen { player, ref class, again } => {
            class_chosen(teller, player, settings.class(class)?, again);
        }
        Happening::Hit(ref hit) => {
            let line = tell_attack::hit(teller, settings, hit)?;
            say_to_tipper(teller, line, hit.player, hit.unmatched);
        }
        Happening::Volley(ref volley) => {
            let line = tell_attack::volley(teller, settings, volley)?;
            say_to_tipper(teller, line, volley.player, volley.unmatched);
        }
        Happening::TipBanked { player, tokens, unmatched } => tip_banked(teller, player, tokens, unmatched),
        Happening::TipHeld { player, tokens } => {
            let line = words!("barrier-tip-held", player = teller.name(player), classes = class::how_to_choose(teller));
            thank(teller, line, player, tokens);
        }
        Happening::TipTooLate { player, tokens, goal } => tip_too_late(teller, player, tokens, settings.goal(goal)?),
        Happening::Revived { player, ref goals } => revived(teller, settings, player, goals)?,
        Happening::BoostBought(ref bought) => boost_bought(teller, settings.boost.multiplier, bought)?,
        Happening::AutoHealed(Heal { goal, points }) => teller.cue(Barrier::cue(BarrierCue::Healed { goal, points })),
        Happening::HealthSet { goal, before: 0, after: 1.. } => teller.cue(Barrier::cue(BarrierCue::Revived { goal })),
        Happening::HealthSet { goal, before: before @ 1.., after: 0 } => {
            teller.cue(Barrier::cue(BarrierCue::Shattered { goal }));
            teller.milestone("goal_reached", ANONYMOUS, &settings.goal(goal)?.name, before.into());
        }
        Happening::HealthSet { .. } | Happening::BoostEnded { .. } | Happening::TickedOff { .. } => {}
    }
    Some(())
}

/// Adds how to choose a class, for a tipper who has none and will read it.
fn say_to_tipper(teller: &mut Teller, line: Words, player: PlayerId, unmatched: bool) {
    let needs_advice = !unmatched && class::of(teller, teller.world.settings.of::<Barrier>(), player).is_none();
    let advice = needs_advice.then(|| words!("barrier-pick-a-class", classes = class::how_to_choose(teller)));
    teller.say(Reply::from(line).with_small(advice.unwrap_or_default()));
}

fn class_chosen(teller: &mut Teller, player: PlayerId, class: &Class, again: bool) {
    let other_meaning = teller.other_meaning(player, "class").unwrap_or_default();
    let player = teller.name(player);
    let line = words!("barrier-class-chosen", player = &player, class = &class.name);
    teller.say(Reply::from(line).with_small(other_meaning));
    if !again {
        let line = words!("barrier-feed-class", player, class = &class.name);
        teller.feed(class.emblem.name(), line, Words::default(), Tone::Plain);
    }
}

fn tip_banked(teller: &mut Teller, player: PlayerId, tokens: Tokens, unmatched: bool) {
    let (name, bank) = (teller.name(player), teller.players[player].progress.of::<Barrier>().bank);
    teller.feed("coin", words!("barrier-feed-banked", player = &name), Words::own(tokens), Tone::Reward);
    say_to_tipper(teller, words!("barrier-tip-banked", player = name, tokens = bank), player, unmatched);
}

fn tip_too_late(teller: &mut Teller, player: PlayerId, tokens: Tokens, goal: &Goal) {
    let line = Words::sentences([
        Some(words!("barrier-already-down", player = teller.name(player), goal = &goal.name)),
        (goal.revive > 0).then(|| words!("barrier-revive-offer", price = goal.revive)),
    ]);
    thank(teller, line, player, tokens);
}

/// Shows a tip that struck nothing.
fn thank(teller: &mut Teller, line: Words, player: PlayerId, tokens: Tokens) {
    teller.say(line);
    teller.feed("coin", words!("barrier-feed-tipped", player = teller.name(player)), Words::own(tokens), Tone::Reward);
}

fn revived(teller: &mut Teller, settings: &BarrierSettings, player: PlayerId, goals: &[u32]) -> Option<()> {
    let player = teller.name(player);
    let mut names = Vec::new();
    for &id in goals {
        let goal = &settings.goal(id)?.name;
        teller.cue(Barrier::cue(BarrierCue::Revived { goal: id }));
        teller.feed("shield", words!("barrier-feed-revived", player = &player, goal), Words::default(), Tone::Good);
        names.push(words!("barrier-revived-goal", goal));
    }
    teller.say(words!("barrier-revived", player, count = goals.len(), goals = Words::and_each(names)));
    Some(())
}

fn boost_bought(teller: &mut Teller, multiplier: f64, bought: &BoostBought) -> Option<()> {
    let receiver = bought.given_to.unwrap_or(bought.player);
    for player in [receiver].into_iter().chain(bought.shared_with) {
        teller.cue(Barrier::cue(BarrierCue::Boosted { player }));
        let line = words!("barrier-feed-boosted", player = teller.name(player));
        teller.feed("bolt", line, words!("barrier-figure-boost", multiplier), Tone::Reward);
    }
    let ends = teller.world.games.of::<Barrier>().boosts.get(receiver)?;
    let (player, time) = (teller.name(bought.player), Words::duration(ends.ms_since(teller.now.show)));
    let boosted = match bought.given_to {
        None => words!("barrier-boosted", player, multiplier, time),
        Some(receiver) => words!("barrier-boost-given", player, receiver = teller.name(receiver), multiplier, time),
    };
    let shared = bought.shared_with.map(|friend| words!("barrier-boost-shared", player = teller.name(friend)));
    say_to_tipper(teller, Words::sentences([Some(boosted), shared]), bought.player, bought.unmatched);
    Some(())
}
