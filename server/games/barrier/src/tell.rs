//! The replies, feed lines, cues and milestones of each happening. Those of attacks are in [`crate::tell_attack`].

use rampart_barrier_view::BarrierCue;
use rampart_core::event::ReplyRoute;
use rampart_core::games::{Game, Teller};
use rampart_core::outcome::{Audience, Reply};
use rampart_core::words::Words;
use rampart_core::{prices, words};
use rampart_shared::{Period, PlayerId, Tone};

use crate::front::Front;
use crate::happening::{Blows, BoostBought, Happening, Heal};
use crate::tiny::Gathered;
use crate::{Barrier, BarrierSettings, Class, class, tell_attack, view};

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
            let boost = volley.boost.as_ref().and_then(|bought| boost_bought(teller, settings, bought, true));
            if !volley.gathered {
                say_to_tipper(teller, Words::sentences([Some(line), boost]), volley.player, volley.unmatched);
            } else if teller.origin.replies == ReplyRoute::Caller {
                teller.say(Reply::from(line).to(Audience::Private));
            }
        }
        Happening::Supported { player, ref blows } => tell_attack::supported(teller, settings, player, blows)?,
        Happening::TinyPayments(ref gathered) => tiny_payments(teller, gathered),
        Happening::Aimed { player, goal } => aimed(teller, player, front(teller, settings, goal)?),
        Happening::TipHeld { player, .. } => {
            let classes = class::how_to_choose(teller);
            thank(teller, player, words!("barrier-tip-held", classes))?;
        }
        Happening::TipTooLate { player, goal, .. } => {
            let front = front(teller, settings, goal)?;
            let price = (front.revive() > 0).then(|| prices::full(teller, front.revive()));
            thank(teller, player, words!("barrier-already-down", goal = front.name, price))?;
        }
        Happening::Revived { player, ref goals } => revived(teller, settings, player, goals)?,
        Happening::BoostBought(ref bought) => {
            let line = boost_bought(teller, settings, bought, false)?;
            say_to_tipper(teller, line, bought.player, bought.unmatched);
        }
        Happening::AutoHealed(Heal { goal, points }) => teller.cue(Barrier::cue(BarrierCue::Healed { goal, points })),
        Happening::HealthSet { goal, before: 0, .. } | Happening::GivenBack { goal, raised: true, .. } => {
            teller.cue(Barrier::cue(BarrierCue::Revived { goal }));
        }
        Happening::HealthSet { goal, round, before, after: 0, crowned } => {
            let blows = Blows { goal, round, damage: before.into(), crowned, ..Blows::default() };
            tell_attack::fall(teller, settings, &blows, None)?;
        }
        Happening::GivenBack { .. } => {}
        Happening::HealthSet { .. } | Happening::BoostEnded { .. } | Happening::TickedOff { .. } => {}
    }
    Some(())
}

/// Adds how to choose a class, to the day's first payment by someone who has none and will read it.
fn say_to_tipper(teller: &mut Teller, line: Words, player: PlayerId, unmatched: bool) {
    let today = teller.players[player].tipped.get(Period::Day, teller.now.day);
    let is_first = teller.payment().is_some_and(|payment| today <= payment.tokens.0);
    let needs_advice =
        is_first && !unmatched && class::of(teller, teller.world.settings.of::<Barrier>(), player).is_none();
    let advice = needs_advice.then(|| words!("barrier-pick-a-class", classes = class::how_to_choose(teller)));
    teller.say(Reply::from(line).with_small(advice.unwrap_or_default()));
}

fn class_chosen(teller: &mut Teller, player: PlayerId, class: &Class, again: bool) {
    let player = teller.name(player);
    let line = words!("barrier-class-chosen", player = &player, class = &class.name);
    teller.say(line);
    if !again {
        let line = words!("barrier-feed-class", player, class = &class.name);
        teller.feed(class.icon(), line, Words::default(), Tone::Plain);
    }
}

fn front<'s>(teller: &Teller, settings: &'s BarrierSettings, goal: u32) -> Option<Front<'s>> {
    settings.front(*teller.world.games.of::<Barrier>().barrier(goal)?)
}

fn aimed(teller: &mut Teller, player: PlayerId, front: Front) {
    let (player, goal) = (teller.name(player), front.name);
    let left = prices::rough(teller, teller.world.settings.of::<Barrier>().left_to_pay(&front));
    teller.say(match front.stands() {
        true => words!("barrier-aimed", player, goal, left),
        false => words!("barrier-aimed-to-revive", player, goal, price = prices::full(teller, front.revive())),
    });
}

fn tiny_payments(teller: &mut Teller, gathered: &Gathered) {
    let names = gathered.players.iter().map(|player| Words::own(teller.name(teller.players.current(*player))));
    let players = Words::and(names.chain(gathered.has_others.then(|| words!("barrier-tiny-others"))));
    let (total, many) = (prices::total(teller, gathered.tokens), gathered.players.len() > 1);
    teller.feed("coin", words!("barrier-feed-tiny", players = &players, many), total.clone(), Tone::Damage);
    let line = words!("barrier-tiny", players, many, total, damage = gathered.damage);
    teller.say(Reply { also_to: gathered.places.clone(), ..Reply::from(line) });
}

/// Shows a payment that struck nothing, and says why.
fn thank(teller: &mut Teller, player: PlayerId, why: Words) -> Option<()> {
    let (player, payment) = (teller.name(player), teller.payment()?);
    let (deed, paid) = (prices::deed(teller, payment), prices::paid(teller, payment));
    teller.say(Words::sentences([words!("barrier-thanks", player = &player, deed), why]));
    teller.feed("coin", Words::own(player), paid, Tone::Reward);
    Some(())
}

fn revived(teller: &mut Teller, settings: &BarrierSettings, player: PlayerId, goals: &[u32]) -> Option<()> {
    let (player, paid) = (teller.name(player), prices::paid(teller, teller.payment()?));
    let mut names = Vec::new();
    for &id in goals {
        let goal = front(teller, settings, id)?.name;
        teller.cue(Barrier::cue(BarrierCue::Revived { goal: id }));
        teller.feed("shield", words!("barrier-feed-revived", player = &player, goal), paid.clone(), Tone::Good);
        names.push(words!("barrier-revived-goal", goal));
    }
    teller.say(words!("barrier-revived", player, count = goals.len(), goals = Words::and_each(names)));
    Some(())
}

/// Shows a boost, and returns its sentences. One that came with a volley says how far it reaches.
fn boost_bought(
    teller: &mut Teller,
    settings: &BarrierSettings,
    bought: &BoostBought,
    has_struck: bool,
) -> Option<Words> {
    let (receiver, multiplier) = (bought.given_to.unwrap_or(bought.player), settings.boost.multiplier);
    for player in [receiver].into_iter().chain(bought.shared_with) {
        teller.cue(Barrier::cue(BarrierCue::Boosted { player }));
        let line = words!("barrier-feed-boosted", player = teller.name(player));
        teller.feed("bolt", line, words!("barrier-figure-boost", multiplier), Tone::Reward);
    }
    let ends = teller.world.games.of::<Barrier>().boosts.get(receiver)?;
    let (player, time) = (teller.name(bought.player), Words::duration(ends.ms_since(teller.now.show)));
    let boosted = match bought.given_to {
        None if has_struck => {
            let cover = prices::total(teller, teller.world.games.of::<Barrier>().cover_left(receiver));
            words!("barrier-boosted-too", player, multiplier, time, cover)
        }
        None => words!("barrier-boosted", player, multiplier, time),
        Some(receiver) => words!("barrier-boost-given", player, receiver = teller.name(receiver), multiplier, time),
    };
    let shared = bought.shared_with.map(|friend| words!("barrier-boost-shared", player = teller.name(friend)));
    Some(Words::sentences([Some(boosted), shared]))
}
