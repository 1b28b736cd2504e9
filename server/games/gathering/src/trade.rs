//! Trades between players. Nothing moves until the offer is accepted, and then all of it does.

use crate::Gathering;
use rampart_shared::{Line, PlayerId, ShowTime, phrase};
use serde::{Deserialize, Serialize};

use super::catalog::{self, mention};
use super::state::{Camp, Fact};
use rampart_core::amount::{LARGEST_AMOUNT, parse_whole};
use rampart_core::bag::{self, Bag, Goods};
use rampart_core::commands::{Call, Choices};
use rampart_core::event::Origin;
use rampart_core::outcome::{Audience, Reply, Ruling};
use rampart_core::text::counted;
use rampart_core::{State, Turn};

const MOST_OFFERS: usize = 200;
const MOST_WORDS: usize = 24;
/// A dead offer keeps its place this long, so that an acceptance typed for it cannot land on a worse one.
const COOLING_SECONDS: u32 = 15;
const NO_OFFER: &str = "You have no open trade offer.";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Offer {
    pub from: PlayerId,
    pub to: PlayerId,
    pub gives: Goods,
    /// `None` for a gift.
    pub wants: Option<Goods>,
    pub until: ShowTime,
    pub origin: Origin,
}

pub fn offer(turn: &mut Turn, call: &Call) -> Ruling {
    let (from, to) = (call.player, call.player_in("player").ok_or("Name a player to trade with.")?);
    check_partners(turn, from, to)?;
    let (gives, wants) = read_terms(turn, from, to, call.text("terms").unwrap_or_default())?;
    let until = turn.now.show.plus_seconds(turn.world.settings.of::<Gathering>().trade_seconds);
    let offer = Offer { from, to, gives, wants, until, origin: turn.origin.clone() };
    check_holdings(turn, &offer)?;
    let mut line = phrase![turn.name(from), " offers ", turn.name(to), " "];
    line.append(terms(turn, &offer));
    line.append(phrase![" Answer with ", turn.command("trade accept"), " or ", turn.command("trade refuse"), "."]);
    turn.say(Reply::from(line).to(if call.shares_platform(turn, to) {
        Audience::Public
    } else {
        Audience::Announcement
    }));
    post(turn, offer);
    Ok(())
}

pub fn accept(turn: &mut Turn, call: &Call) -> Ruling {
    let offer = open_offers(turn).find(|offer| offer.to == call.player).ok_or(NO_OFFER)?.clone();
    if call.player_in("player").is_some_and(|meant| meant != offer.from) {
        return Err(phrase!["The offer that is open to you is from ", turn.name(offer.from), "."].into());
    }
    check_holdings(turn, &offer)?;
    hand_over(turn, offer.from, offer.to, &offer.gives);
    if let Some(wants) = &offer.wants {
        hand_over(turn, offer.to, offer.from, wants);
    }
    turn.record(Fact::OfferClosed(offer.to));
    let mut line = phrase!["Done! ", turn.name(offer.from), " gives ", turn.name(offer.to), " "];
    line.append(terms(turn, &offer));
    turn.say(Reply { also_to: vec![offer.origin], ..line.into() });
    Ok(())
}

/// Turns down the offer made to the player, or else withdraws the one that they made.
pub fn refuse(turn: &mut Turn, call: &Call) -> Ruling {
    let theirs = open_offers(turn).filter(|offer| offer.to == call.player || offer.from == call.player);
    let offer = theirs.min_by_key(|offer| offer.to != call.player).ok_or(NO_OFFER)?.clone();
    let line = phrase!["The trade between ", turn.name(offer.from), " and ", turn.name(offer.to), " is off."];
    turn.say(Reply { also_to: vec![offer.origin.clone()], ..line.into() });
    if offer.to == call.player {
        turn.record(Fact::OfferClosed(offer.to));
    } else {
        post(turn, Offer { until: turn.now.show, ..offer });
    }
    Ok(())
}

/// For someone with an offer waiting who typed only `accept` or `refuse`.
pub fn how_to_answer(turn: &Turn, player: PlayerId, answer: &str) -> Option<Line> {
    open_offers(turn).find(|offer| offer.to == player)?;
    Some(phrase!["To ", answer, " the trade, type ", turn.command(&format!("trade {answer}")), "."])
}

pub fn cancel(turn: &mut Turn, player: Option<PlayerId>) -> usize {
    let involved = |offer: &&Offer| player.is_none_or(|player| offer.from == player || offer.to == player);
    let offers: Vec<_> = open_offers(turn).filter(involved).cloned().collect();
    let count = offers.len();
    offers.into_iter().for_each(|offer| post(turn, Offer { until: turn.now.show, ..offer }));
    count
}

fn post(turn: &mut Turn, offer: Offer) {
    let forgotten = offer.until.plus_seconds(COOLING_SECONDS);
    turn.record(Fact::Offered(Box::new(offer), forgotten));
}

fn open_offers<'a>(turn: &'a Turn) -> impl Iterator<Item = &'a Offer> {
    let now = turn.now.show;
    Camp::of(turn).offers.values().filter(move |offer| now < offer.until)
}

fn hand_over(turn: &mut Turn, from: PlayerId, to: PlayerId, goods: &Goods) {
    bag::hand_over::<Gathering>(turn, from, to, goods.clone(), "traded").expect("both sides hold their part");
}

fn check_partners(turn: &Turn, from: PlayerId, to: PlayerId) -> Ruling {
    let offers = &Camp::of(turn).offers;
    let reason = if from == to {
        phrase!["You cannot trade with yourself."]
    } else if turn.players[to].flags.banned {
        phrase!["That player is out of the games."]
    } else if open_offers(turn).any(|offer| offer.from == from) {
        phrase!["You have an offer open. ", turn.command("trade cancel"), " withdraws it."]
    } else if offers.contains_key(&to) {
        phrase![turn.name(to), " has just had another offer. Try again shortly."]
    } else if offers.len() >= MOST_OFFERS || offers.values().filter(|offer| offer.from == from).count() > 1 {
        phrase!["That is too many offers at once. Try again shortly."]
    } else {
        return Ok(());
    };
    Err(reason.into())
}

fn check_holdings(state: &State, offer: &Offer) -> Ruling {
    let sides = [(offer.from, Some(&offer.gives)), (offer.to, offer.wants.as_ref())];
    let short = sides.into_iter().find(|(player, goods)| goods.is_some_and(|it| !Bag::of(state, *player).holds(it)));
    short.map_or(Ok(()), |(player, _)| Err(phrase![state.name(player), " does not have enough for that trade."].into()))
}

/// `Coal ×3 for 20 coins.`
fn terms(state: &State, offer: &Offer) -> Line {
    let describe = |goods: &Goods| match goods {
        Goods::Coins(coins) => counted(*coins, "coin").into(),
        Goods::Item(id, amount) => {
            catalog::item(state, id).map(|item| mention(&item.loot(*amount))).unwrap_or_default()
        }
    };
    let mut line = describe(&offer.gives);
    line.push(if offer.wants.is_some() { " for " } else { " as a gift" });
    line.append(offer.wants.as_ref().map(describe).unwrap_or_default());
    line.push(".");
    line
}

/// Reads `3 coal for 20 coins`, or `ruby` alone. An item's own name may contain "for".
fn read_terms(turn: &Turn, from: PlayerId, to: PlayerId, typed: &str) -> Ruling<(Goods, Option<Goods>)> {
    let choices = turn.choices(catalog::item_choices);
    let words: Vec<_> = typed.splitn(MOST_WORDS, ' ').collect();
    let read = |words: &[&str], holder| read_goods(turn, &choices, words, holder);
    let mut splits = (0..words.len()).filter(|at| words[*at].eq_ignore_ascii_case("for"));
    let swap = splits.find_map(|at| Some((read(&words[..at], from)?, Some(read(&words[at + 1..], to)?))));
    swap.or_else(|| Some((read(&words, from)?, None))).ok_or_else(|| {
        let example = turn.command("trade NAME 3 ITEM for 20 coins");
        phrase!["Name one item or some coins on each side, in whole numbers: ", example, "."].into()
    })
}

/// Reads `coal`, `3 coal`, `coal x3` or `20 coins`.
fn read_goods(state: &State, choices: &Choices, words: &[&str], holder: PlayerId) -> Option<Goods> {
    let counted = |(number, name): (&&str, &[&str])| {
        let amount = parse_whole(number.trim_matches(['x', 'X', '×']), LARGEST_AMOUNT).ok()?;
        (amount > 0).then(|| (u64::from(amount), name.concat()))
    };
    let readings =
        [Some((1, words.concat())), words.split_first().and_then(counted), words.split_last().and_then(counted)];
    readings.into_iter().flatten().find_map(|(amount, name)| {
        if catalog::means_coins(&name) {
            return Some(Goods::Coins(amount));
        }
        let item = catalog::item_named(state, &choices.spelt(&name)?.value, holder)?;
        Some(Goods::Item(item.id.as_str().into(), amount))
    })
}
