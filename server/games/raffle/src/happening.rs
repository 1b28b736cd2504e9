//! What can happen in a raffle, and the telling of it.

use rampart_core::games::Teller;
use rampart_core::outcome::{Audience, Button, Reply, ReplyKind};
use rampart_core::words;
use rampart_core::words::Words;
use rampart_shared::{PlayerId, Text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "RaffleHappening")]
pub enum Happening {
    RaffleOpened {
        prize: Text,
    },
    RaffleOpenedToAll {},
    RaffleEntered {
        player: PlayerId,
    },
    RaffleDrawing {
        entrants: usize,
    },
    /// The overlay shows the winner.
    RaffleWon {
        winner: PlayerId,
        prize: Text,
        entrants: usize,
    },
    /// Chat is told, once the stream has caught up.
    RaffleAnnounced {
        winner: PlayerId,
        prize: Text,
    },
    RaffleClosed {
        was_drawn: bool,
    },
}

/// The card shows all of it, so the overlay repeats none in words.
pub fn tell(happening: &Happening, teller: &mut Teller) {
    let reply = |line: Words, audience| Reply { has_widget: true, audience, ..line.into() };
    let invitation = |line| {
        let buttons = vec![vec![Button::new(words!("raffle-enter"), "raffle", &[])]];
        Reply { buttons, ..reply(line, Audience::Announcement) }
    };
    let command = teller.command("raffle");
    match happening {
        Happening::RaffleOpened { prize } => teller.say(invitation(words!("raffle-opened", prize, command))),
        Happening::RaffleOpenedToAll {} => teller.say(invitation(words!("raffle-opened-to-all", command))),
        Happening::RaffleEntered { player } => {
            let line = words!("raffle-entered", player = teller.name(*player));
            teller.say(Reply { kind: ReplyKind::Step, ..reply(line, Audience::speaker_at(teller.origin)) });
        }
        Happening::RaffleDrawing { entrants } => {
            teller.say(reply(words!("raffle-drawing", entrants = *entrants), Audience::Announcement));
        }
        Happening::RaffleWon { winner, prize, entrants } => {
            teller.milestone("raffle_won", *winner, prize, *entrants as u64);
        }
        Happening::RaffleAnnounced { winner, prize } => {
            teller.say(reply(words!("raffle-won", winner = teller.name(*winner), prize), Audience::Announcement));
        }
        Happening::RaffleClosed { was_drawn: false } => {
            teller.say(reply(words!("raffle-called-off"), Audience::Announcement));
        }
        Happening::RaffleClosed { was_drawn: true } => teller.say(reply(words!("raffle-closed"), Audience::Private)),
    }
}
