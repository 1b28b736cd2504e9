use rampart_gathering_view::Side;

use super::{catalog, play, profile, shop, start, trade};
use rampart_core::commands::{Command, Kind, Opt, OptKind};

const ACTIVITY: Opt =
    Opt::optional("activity", "What to do", OptKind::Choice(catalog::activity_choices)).skipping_chatter();
const LOCATION: Opt = Opt::optional("location", "Where to go", OptKind::Choice(catalog::location_choices))
    .skipping_chatter()
    .passing_unknown();
const AMOUNT: Opt = Opt::optional("amount", "How many", OptKind::Number { min: 1, max: 1_000_000 });
const PAGE: Opt = Opt::optional("page", "Which page of a long list", OptKind::Number { min: 1, max: 1000 });

pub const COMMANDS: &[Command] =
    &[
        Command::new("gather", "Starts a gathering run, by default at your best location.", Kind::Play, start::gather)
            .options(&[ACTIVITY, LOCATION]),
        Command::new("pick", "Picks a tile in your run, from A1 to D4.", Kind::Move, play::pick)
            .options(&[Opt::required("tile", "A column and a row, such as B3", OptKind::Rest)]),
        Command::new("cast", "Starts the next attempt of a timing run.", Kind::Move, play::cast),
        Command::new("now", "Reacts to the signal in a timing run.", Kind::Move, play::react),
        Command::new("left", "Follows a pull to the left.", Kind::Move, |turn, call| {
            play::answer_pull(turn, call, Side::Left)
        }),
        Command::new("right", "Follows a pull to the right.", Kind::Move, |turn, call| {
            play::answer_pull(turn, call, Side::Right)
        }),
        Command::new("leave", "Ends your run and keeps its finds, or leaves the queue.", Kind::Move, play::leave),
        Command::new(
            "places",
            "Lists an activity's locations, with their locks and conditions.",
            Kind::General,
            profile::places,
        )
        .aliases(&["locations"])
        .options(&[ACTIVITY]),
        Command::new("me", "Shows your gathering skills, energy, tools and coins.", Kind::General, profile::me)
            .aliases(&["skills", "energy"]),
        Command::new("bag", "Shows your items and coins.", Kind::General, profile::bag)
            .aliases(&["inventory"])
            .options(&[PAGE]),
        Command::new("sell", "Sells an item for coins, or all your loot.", Kind::General, shop::sell).options(&[
            Opt::optional("item", "What to sell", OptKind::Choice(catalog::item_choices)),
            AMOUNT,
            Opt::optional("all", "All of that item, or else all your loot", OptKind::Flag).aliases(&["everything"]),
        ]),
        Command::new("shop", "Lists what coins can buy.", Kind::General, shop::list).options(&[PAGE]),
        Command::new("buy", "Buys an item from the shop.", Kind::General, shop::buy)
            .options(&[Opt::optional("item", "What to buy", OptKind::Choice(catalog::shop_choices)), AMOUNT]),
        Command::new("trade offer", "Offers a player items or coins, as a swap or a gift.", Kind::Play, trade::offer)
            .aliases(&["trade"])
            .options(&[
                Opt::required("player", "Who to trade with", OptKind::Player),
                Opt::required("terms", "Such as: 3 coal for 20 coins", OptKind::Rest),
            ]),
        Command::new("trade accept", "Accepts the trade offered to you.", Kind::Move, trade::accept)
            .options(&[Opt::optional("player", "Whose offer you mean", OptKind::Player)]),
        Command::new("trade refuse", "Turns down a trade, or withdraws your own offer.", Kind::Move, trade::refuse)
            .aliases(&["trade cancel", "trade decline"]),
    ];
