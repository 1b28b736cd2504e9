//! Looking into a wallet, and changing one by hand.

use rampart_core::bag::{Bag, Direction};
use rampart_core::commands::{Call, Command, Kind, Opt, OptKind};
use rampart_core::outcome::{Audience, Reply, Ruling};
use rampart_core::players::ANONYMOUS;
use rampart_core::wallet::{self, MOST_COINS};
use rampart_core::words::Words;
use rampart_core::{Turn, attendance, words};
use rampart_shared::Role;

use crate::Coins;

const CHANGE: &[Opt] = &[
    Opt::required("nick", OptKind::Player),
    Opt::required("amount", OptKind::Number { min: 1, max: MOST_COINS }),
    Opt::optional("reason", OptKind::Rest),
];

pub const ALL: &[Command] = &[
    Command::new("coins", Kind::General, show)
        .aliases(&["coins show"])
        .options(&[Opt::optional("user", OptKind::Player)])
        .on_page(),
    Command::new("coins add", Kind::General, |turn, call| adjust(turn, call, Direction::Gained))
        .aliases(&["coins give"])
        .role(Role::Manager)
        .options(CHANGE),
    Command::new("coins remove", Kind::General, |turn, call| adjust(turn, call, Direction::Lost))
        .aliases(&["coins take"])
        .role(Role::Manager)
        .options(CHANGE),
];

fn amount(coins: u64) -> Words {
    words!("coins-amount", coins, figure = Words::grouped(coins))
}

fn show(turn: &mut Turn, call: &Call) -> Ruling {
    let player = call.player_in("user").unwrap_or(call.player);
    let shows = attendance::streak(turn, player);
    let next = turn.world.settings.of::<Coins>().pay_for(shows.saturating_add(1));
    let line = Words::entries([
        Some(words!("coins-held", player = turn.name(player), amount = amount(Bag::of(turn, player).coins))),
        (shows > 1).then(|| words!("coins-streak", shows)),
        (shows > 0 && next > 0).then(|| words!("coins-next-show", amount = amount(next))),
    ]);
    turn.say(Reply::from(line).to(Audience::speaker_at(turn.origin)));
    Ok(())
}

fn adjust(turn: &mut Turn, call: &Call, direction: Direction) -> Ruling {
    let (player, asked) = (call.player_in("nick").unwrap_or(ANONYMOUS), call.number("amount").unwrap_or(0));
    let moved = wallet::adjust(turn, player, direction, asked, call.text("reason").unwrap_or_default())?;
    let (amount, total, player) = (amount(moved), Words::grouped(Bag::of(turn, player).coins), turn.name(player));
    turn.say(match direction {
        Direction::Gained => words!("coins-added", player, amount, total),
        Direction::Lost => words!("coins-removed", player, amount, total),
    });
    Ok(())
}
