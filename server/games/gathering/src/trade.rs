//! Trades between players. Nothing moves until the offer is accepted, and then all of it does.

use crate::Gathering;
use rampart_shared::{PlayerId, ShowTime};
use serde::{Deserialize, Serialize};

use super::catalog;
use super::happening::Happening;
use super::settings::Item;
use super::state::{Camp, Fact};
use rampart_core::amount::{LARGEST_AMOUNT, parse_whole};
use rampart_core::bag::{self, Bag, Goods};
use rampart_core::commands::{Call, Choices};
use rampart_core::event::Origin;
use rampart_core::outcome::Ruling;
use rampart_core::text::fold_loosely;
use rampart_core::words;
use rampart_core::words::Words;
use rampart_core::{State, Turn, attendance};

const MOST_OFFERS: usize = 200;
const MOST_WORDS: usize = 24;
/// A dead offer keeps its place this long, so that an acceptance typed for it cannot land on a worse one.
const COOLING_SECONDS: u32 = 15;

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
    let (from, to) = (call.player, call.player_in("player").ok_or_else(|| words!("gathering-trade-with-whom"))?);
    check_partners(turn, from, to)?;
    let (gives, wants) = read_terms(turn, from, to, call.text("terms").unwrap_or_default())?;
    let until = turn.now.show.plus_seconds(turn.world.settings.of::<Gathering>().trade_seconds);
    let offer = Offer { from, to, gives: gives.clone(), wants: wants.clone(), until, origin: turn.origin.clone() };
    check_holdings(turn, &offer)?;
    check_givers(turn, &offer)?;
    post(turn, offer);
    let across_platforms = !call.shares_platform(turn, to);
    turn.happened(Happening::TradeOffered { from, to, gives, wants, across_platforms });
    Ok(())
}

pub fn accept(turn: &mut Turn, call: &Call) -> Ruling {
    let offer = open_offers(turn).find(|offer| offer.to == call.player).ok_or_else(no_offer)?;
    if call.player_in("player").is_some_and(|meant| meant != offer.from) {
        return Err(words!("gathering-trade-other-offer", player = turn.name(offer.from)).into());
    }
    check_holdings(turn, offer)?;
    check_givers(turn, offer)?;
    let Offer { from, to, gives, wants, .. } = offer.clone();
    hand_over(turn, from, to, &gives);
    if let Some(wants) = &wants {
        hand_over(turn, to, from, wants);
    }
    close(turn, to, Happening::TradeAccepted { from, to, gives, wants });
    Ok(())
}

/// Turns down the offer made to the player, or else withdraws the one that they made.
pub fn refuse(turn: &mut Turn, call: &Call) -> Ruling {
    let theirs = open_offers(turn).filter(|offer| offer.to == call.player || offer.from == call.player);
    let offer @ Offer { from, to, .. } =
        theirs.min_by_key(|offer| offer.to != call.player).ok_or_else(no_offer)?.clone();
    if to == call.player {
        close(turn, to, Happening::TradeRefused { from, to });
    } else {
        post(turn, Offer { until: turn.now.show, ..offer });
        turn.happened(Happening::TradeWithdrawn { from, to });
    }
    Ok(())
}

/// What to tell someone with an offer waiting who typed only `accept` or `refuse`.
pub fn how_to_answer(turn: &Turn, player: PlayerId, typed: &str) -> Option<Words> {
    let advice = match typed {
        "accept" => words!("gathering-trade-how-to-accept", command = turn.command("trade accept")),
        "refuse" => words!("gathering-trade-how-to-refuse", command = turn.command("trade refuse")),
        _ => return None,
    };
    open_offers(turn).any(|offer| offer.to == player).then_some(advice)
}

pub fn cancel(turn: &mut Turn, player: Option<PlayerId>) -> usize {
    let involved = |offer: &&Offer| player.is_none_or(|player| offer.from == player || offer.to == player);
    let offers: Vec<_> = open_offers(turn).filter(involved).cloned().collect();
    let count = offers.len();
    for offer @ Offer { from, to, .. } in offers {
        post(turn, Offer { until: turn.now.show, ..offer });
        turn.happened(Happening::TradeCalledOff { from, to });
    }
    count
}

fn no_offer() -> Words {
    words!("gathering-trade-no-offer")
}

/// The answer is told where the offer was made, so the offer is forgotten only afterwards.
fn close(turn: &mut Turn, to: PlayerId, answer: Happening) {
    turn.happened(answer);
    turn.record(Fact::OfferClosed(to));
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
        words!("gathering-trade-with-self")
    } else if turn.players[to].flags.banned {
        words!("gathering-trade-with-banned")
    } else if open_offers(turn).any(|offer| offer.from == from) {
        words!("gathering-trade-already-offering", cancel = turn.command("trade cancel"))
    } else if offers.contains_key(&to) {
        words!("gathering-trade-partner-busy", player = turn.name(to))
    } else if offers.len() >= MOST_OFFERS || offers.values().filter(|offer| offer.from == from).count() > 1 {
        words!("gathering-trade-too-many")
    } else {
        return Ok(());
    };
    Err(reason.into())
}

fn check_holdings(state: &State, offer: &Offer) -> Ruling {
    let sides = [(offer.from, Some(&offer.gives)), (offer.to, offer.wants.as_ref())];
    let short = sides.into_iter().find(|(player, goods)| goods.is_some_and(|it| !Bag::of(state, *player).holds(it)));
    short.map_or(Ok(()), |(player, _)| Err(words!("gathering-trade-short", player = state.name(player)).into()))
}

/// Whoever could not sell what they get for the cost of what they give is giving something away. A throwaway account
/// may not, or a run of slightly bad swaps would empty its wallet into another.
fn check_givers(state: &State, offer: &Offer) -> Ruling {
    let worth = |goods: Option<&Goods>, price: fn(&Item) -> u32| match goods {
        Some(Goods::Coins(coins)) => *coins,
        Some(Goods::Item(id, amount)) => amount.saturating_mul(catalog::item(state, id).map_or(0, price).into()),
        None => 0,
    };
    let (given, wanted) = (Some(&offer.gives), offer.wants.as_ref());
    let sides = [(offer.from, given, wanted), (offer.to, wanted, given)];
    let mut givers = sides.into_iter().filter(|(_, gives, gets)| {
        worth(*gives, |item| item.price.max(item.shop_price).max(1)) > worth(*gets, |item| item.price)
    });
    givers.try_for_each(|(giver, ..)| attendance::check_may_give(state, giver))
}

/// Reads `3 coal for 20 coins`, or `ruby` alone. An item's own name may contain "for".
fn read_terms(turn: &Turn, from: PlayerId, to: PlayerId, typed: &str) -> Ruling<(Goods, Option<Goods>)> {
    let choices = turn.choices(catalog::item_choices);
    let words: Vec<_> = typed.splitn(MOST_WORDS, ' ').collect();
    let read = |words: &[&str], holder| read_goods(turn, &choices, words, holder);
    let mut splits =
        (0..words.len()).filter(|at| turn.language().read(words[*at].to_lowercase().into(), &["for"]) == "for");
    let swap = splits.find_map(|at| Some((read(&words[..at], from)?, Some(read(&words[at + 1..], to)?))));
    swap.or_else(|| Some((read(&words, from)?, None))).ok_or_else(|| {
        let example = catalog::example(turn, "trade", words!("gathering-example-trade"));
        words!("gathering-trade-unreadable", example).into()
    })
}

/// Reads `coal`, `3 coal`, `coal x3` or `20 coins`.
fn read_goods(state: &State, choices: &Choices, words: &[&str], holder: PlayerId) -> Option<Goods> {
    let counted = |(number, name): (&&str, &[&str])| {
        let amount =
            parse_whole(&state.language().read_figure(number.trim_matches(['x', 'X', '×'])), LARGEST_AMOUNT).ok()?;
        (amount > 0).then(|| (u64::from(amount), name.concat()))
    };
    let readings =
        [Some((1, words.concat())), words.split_first().and_then(counted), words.split_last().and_then(counted)];
    readings.into_iter().flatten().find_map(|(amount, name)| {
        // An item that has the very name of the coins keeps it, since `coins` always works.
        let is_item = || choices.spelt(&name).is_some_and(|item| fold_loosely(&item.value) == fold_loosely(&name));
        let is_coins = state.language().read(name.as_str().into(), &["coin"]) == "coin" && !is_item();
        if is_coins || catalog::means_coins(&name) {
            return Some(Goods::Coins(amount));
        }
        let item = catalog::item_named(state, &choices.spelt(&name)?.value, holder)?;
        Some(Goods::Item(item.id.as_str().into(), amount))
    })
}
