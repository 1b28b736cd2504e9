use rampart_gathering_view::Side;

use super::{catalog, play, profile, shop, start, trade};
use rampart_core::commands::{Command, Kind, Opt, OptKind};

const ACTIVITY: Opt = Opt::optional("activity", OptKind::Choice(catalog::activity_choices)).skipping_chatter();
const LOCATION: Opt =
    Opt::optional("location", OptKind::Choice(catalog::location_choices)).skipping_chatter().passing_unknown();
const AMOUNT: Opt = Opt::optional("amount", OptKind::Number { min: 1, max: 1_000_000 });
const PAGE: Opt = Opt::optional("page", OptKind::Number { min: 1, max: 1000 });

pub const COMMANDS: &[Command] = &[
    Command::new("gather", Kind::Play, start::gather).options(&[ACTIVITY.standing_alone(), LOCATION]).on_page(),
    Command::new("pick", Kind::Move, play::pick).options(&[Opt::required("tile", OptKind::Rest)]).on_page(),
    Command::new("cast", Kind::Move, play::cast).on_page(),
    Command::new("now", Kind::Move, play::react).on_page(),
    Command::new("left", Kind::Move, |turn, call| play::answer_pull(turn, call, Side::Left)).on_page(),
    Command::new("right", Kind::Move, |turn, call| play::answer_pull(turn, call, Side::Right)).on_page(),
    Command::new("leave", Kind::Move, play::leave).on_page(),
    Command::new("places", Kind::General, profile::places).aliases(&["locations"]).options(&[ACTIVITY]).on_page(),
    Command::new("me", Kind::General, profile::me).aliases(&["skills", "energy"]).on_page(),
    Command::new("bag", Kind::General, profile::bag).aliases(&["inventory"]).options(&[PAGE]).on_page(),
    Command::new("sell", Kind::General, shop::sell)
        .options(&[
            Opt::optional("item", OptKind::Choice(catalog::item_choices)),
            AMOUNT,
            Opt::optional("all", OptKind::Flag).aliases(&["everything"]),
        ])
        .on_page(),
    Command::new("shop", Kind::General, shop::list).options(&[PAGE]).on_page(),
    Command::new("buy", Kind::General, shop::buy)
        .options(&[Opt::optional("item", OptKind::Choice(catalog::shop_choices)), AMOUNT])
        .on_page(),
    Command::new("trade offer", Kind::Play, trade::offer)
        .aliases(&["trade"])
        .options(&[Opt::required("player", OptKind::Player), Opt::required("terms", OptKind::Rest)]),
    Command::new("trade accept", Kind::Move, trade::accept).options(&[Opt::optional("player", OptKind::Player)]),
    Command::new("trade refuse", Kind::Move, trade::refuse).aliases(&["trade cancel", "trade decline"]),
];
