//! From a fresh link to the server's welcome: capabilities, SASL and a free nick.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use rampart_shared::UtcTime;
use tokio::time::timeout;

use super::Irc;
use super::link::IrcLink;
use crate::platforms::core::irc_line::IrcLine;
use crate::platforms::core::{Attempt, Failure, Secret, payload};
use crate::room::utc_now;

const WANTED: [&str; 4] = ["account-tag", "message-tags", "multi-prefix", "server-time"];
const SASL_PIECE: usize = 400;
const OTHER_NICKS: usize = 3;
/// How far our clock may be ahead of a server that does not give its own time.
const CLOCK_SLACK_MS: i64 = 10_000;

pub(super) struct Welcome {
    pub nick: String,
    /// A line from before this is a bouncer's replay.
    pub at: UtcTime,
}

pub(super) fn wrong_server_password() -> Failure {
    Failure::fatal("The server refused the server password. Check it and save the connection again.")
}

pub(super) async fn register(config: &Irc, link: &mut IrcLink) -> Result<Welcome, Failure> {
    link.send("CAP LS 302");
    if let Some(password) = &config.server_password {
        link.send(&format!("PASS :{}", password.expose()));
    }
    link.send(&format!("NICK {}", config.nick));
    link.send("USER rampart 0 * :Rampart");
    // A server may spend a while on looking up our host and ident.
    let patience = link.stall_limit * 3;
    let mut registration = Registration { config, link, offered: Vec::new(), nicks_taken: 0, signed_in: false };
    timeout(patience, registration.until_welcome()).await?
}

struct Registration<'a> {
    config: &'a Irc,
    link: &'a mut IrcLink,
    /// Those of the server's capabilities that are wanted.
    offered: Vec<&'static str>,
    nicks_taken: usize,
    signed_in: bool,
}

impl Registration<'_> {
    async fn until_welcome(&mut self) -> Result<Welcome, Failure> {
        loop {
            let text = self.link.next().await?;
            let Some(line) = IrcLine::parse(&text) else { continue };
            if line.command == "001" {
                self.check_signed_in()?;
                let at = line.tag("time").and_then(|time| payload::time(&time));
                return Ok(Welcome {
                    nick: line.param(0).into(),
                    at: at.unwrap_or(utc_now().plus_ms(-CLOCK_SLACK_MS)),
                });
            }
            self.answer(&line)?;
        }
    }

    fn answer(&mut self, line: &IrcLine) -> Attempt {
        match line.command {
            "CAP" => return self.negotiate(line),
            "AUTHENTICATE" if line.param(0) == "+" => self.authenticate(),
            "903" | "907" => {
                self.signed_in = true;
                self.link.send("CAP END");
            }
            "433" | "436" | "437" if self.nicks_taken < OTHER_NICKS => {
                self.nicks_taken += 1;
                self.link.send(&format!("NICK {}{}", self.config.nick, "_".repeat(self.nicks_taken)));
            }
            "432" if self.nicks_taken == 0 => {
                return Err(Failure::fatal("The server does not allow this nick. Choose another."));
            }
            "432" | "433" | "436" | "437" => {
                return Err(Failure::retry("Someone else has the nick. If that lasts, choose another."));
            }
            "902" | "904" | "905" => {
                return Err(Failure::fatal(
                    "The network refused the account and its password. Press Edit and check both.",
                ));
            }
            "464" => return Err(wrong_server_password()),
            "465" => {
                return Err(Failure::fatal(
                    "The server has banned this address. Ask the network's staff to lift the ban.",
                ));
            }
            _ => {}
        }
        Ok(())
    }

    fn negotiate(&mut self, line: &IrcLine) -> Attempt {
        match line.param(1) {
            "LS" => {
                let listed = line.params.last().copied().unwrap_or_default();
                let is_listed = |name: &&str| listed.split(' ').any(|it| it.split('=').next() == Some(name));
                let sasl = self.config.password.as_ref().map(|_| "sasl");
                self.offered.extend(WANTED.into_iter().chain(sasl).filter(is_listed));
                // A star says that the list goes on.
                if line.param(2) != "*" {
                    let request = format!("CAP REQ :{}", self.offered.join(" "));
                    self.link.send(if self.offered.is_empty() { "CAP END" } else { &request });
                }
            }
            "ACK" if self.offered.contains(&"sasl") => self.link.send("AUTHENTICATE PLAIN"),
            "ACK" | "NAK" => {
                self.check_signed_in()?;
                self.link.send("CAP END");
            }
            _ => {}
        }
        Ok(())
    }

    fn authenticate(&mut self) {
        let account = self.config.account.as_ref().unwrap_or(&self.config.nick);
        let password = self.config.password.as_ref().map(Secret::expose).unwrap_or_default();
        for piece in sasl_pieces(&BASE64_STANDARD.encode(format!("\0{account}\0{password}"))) {
            self.link.send(&format!("AUTHENTICATE {piece}"));
        }
    }

    /// A network withdraws SASL while its services are down, so this is worth trying again.
    fn check_signed_in(&self) -> Attempt {
        if self.config.password.is_some() && !self.signed_in {
            return Err(Failure::retry(
                "The server does not offer SASL, so the account password cannot be used. If that lasts, delete it.",
            ));
        }
        Ok(())
    }
}

/// The last piece is short, or else a `+`.
fn sasl_pieces(encoded: &str) -> impl Iterator<Item = &str> {
    let piece = |start: usize| &encoded[start..encoded.len().min(start + SASL_PIECE)];
    (0..=encoded.len()).step_by(SASL_PIECE).map(piece).map(|piece| if piece.is_empty() { "+" } else { piece })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn credentials_go_in_pieces_with_a_short_one_last() {
        let lengths = |length| sasl_pieces(&"a".repeat(length)).map(str::len).collect::<Vec<_>>();
        assert_eq!([lengths(20), lengths(400), lengths(804)], [vec![20], vec![400, 1], vec![400, 400, 4]]);
    }
}
