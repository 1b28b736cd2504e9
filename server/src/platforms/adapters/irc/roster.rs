//! Who is an operator where, which no message says, and how this server compares names.

use std::collections::HashSet;

use crate::platforms::core::irc_line::IrcLine;

/// These are the modes of owners, admins, operators and half-operators.
const MODERATING: &str = "qaoh";

pub(super) struct Roster {
    /// The characters beyond A to Z that have a lower case.
    upper: &'static str,
    /// Each mode that a member can have, with its mark in a list of names.
    prefixes: Vec<(char, char)>,
    /// The other modes that take a parameter: always, and only when set.
    with_parameter: (String, String),
    /// Each moderating mode that is held is kept with its channel and nick.
    held: HashSet<(String, String, char)>,
}

impl Default for Roster {
    fn default() -> Roster {
        let (prefixes, with_parameter) = (vec![('o', '@'), ('v', '+')], ("beIk".into(), "l".into()));
        Roster { upper: "[]\\^", prefixes, with_parameter, held: HashSet::new() }
    }
}

impl Roster {
    pub fn fold(&self, name: &str) -> String {
        let lower = |c: char| if self.upper.contains(c) { char::from(c as u8 + 32) } else { c.to_ascii_lowercase() };
        name.chars().map(lower).collect()
    }

    pub fn same(&self, one: &str, other: &str) -> bool {
        self.fold(one) == self.fold(other)
    }

    pub fn moderates(&self, channel: &str, nick: &str) -> bool {
        MODERATING.chars().any(|mode| self.held.contains(&(self.fold(channel), self.fold(nick), mode)))
    }

    /// Forgets a channel that we have left, where changes are no longer seen.
    pub fn forget(&mut self, channel: &str) {
        let channel = self.fold(channel);
        self.held.retain(|(held, ..)| *held != channel);
    }

    pub fn follow(&mut self, line: &IrcLine) {
        match line.command {
            "005" => line.params.iter().filter_map(|token| token.split_once('=')).for_each(|token| self.learn(token)),
            "353" => self.list(line),
            "MODE" => self.change(line),
            "JOIN" | "PART" => self.strip(line.param(0), line.nick()),
            "KICK" => self.strip(line.param(0), line.param(1)),
            "NICK" | "QUIT" => {
                let (old, new) = (self.fold(line.nick()), self.fold(line.param(0)));
                let moved: Vec<_> = self.held.extract_if(|(_, nick, _)| *nick == old).collect();
                let kept = moved.into_iter().filter(|_| line.command == "NICK");
                self.held.extend(kept.map(|(channel, _, mode)| (channel, new.clone(), mode)));
            }
            _ => {}
        }
    }

    fn learn(&mut self, token: (&str, &str)) {
        match token {
            ("CASEMAPPING", "rfc1459") => self.upper = "[]\\^",
            ("CASEMAPPING", "rfc1459-strict" | "strict-rfc1459") => self.upper = "[]\\",
            ("CASEMAPPING", _) => self.upper = "",
            ("PREFIX", value) => {
                let (modes, marks) = value.trim_start_matches('(').split_once(')').unwrap_or_default();
                self.prefixes = modes.chars().zip(marks.chars()).collect();
            }
            ("CHANMODES", value) => {
                let kind = |place| value.split(',').nth(place).unwrap_or_default().to_owned();
                self.with_parameter = (kind(0) + &kind(1), kind(2));
            }
            _ => {}
        }
    }

    fn list(&mut self, line: &IrcLine) {
        let [.., channel, names] = line.params[..] else { return };
        for name in names.split(' ') {
            let mode = |mark| self.prefixes.iter().find(|(_, known)| *known == mark).map(|(mode, _)| *mode);
            let modes: Vec<_> = name.chars().map_while(mode).collect();
            let nick: String = name.chars().skip(modes.len()).take_while(|c| *c != '!').collect();
            modes.into_iter().for_each(|mode| self.set(channel, &nick, mode, true));
        }
    }

    fn change(&mut self, line: &IrcLine) {
        let (mut parameters, mut is_on) = (line.params.iter().skip(2), true);
        for mode in line.param(1).chars() {
            if matches!(mode, '+' | '-') {
                is_on = mode == '+';
            } else if self.prefixes.iter().any(|(known, _)| *known == mode) {
                parameters.next().into_iter().for_each(|nick| self.set(line.param(0), nick, mode, is_on));
            } else if self.with_parameter.0.contains(mode) || (is_on && self.with_parameter.1.contains(mode)) {
                parameters.next();
            }
        }
    }

    fn strip(&mut self, channel: &str, nick: &str) {
        MODERATING.chars().for_each(|mode| self.set(channel, nick, mode, false));
    }

    fn set(&mut self, channel: &str, nick: &str, mode: char, is_on: bool) {
        let entry = (self.fold(channel), self.fold(nick), mode);
        if is_on && MODERATING.contains(mode) {
            self.held.insert(entry);
        } else {
            self.held.remove(&entry);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moderators(lines: &[&str]) -> Vec<&'static str> {
        let mut roster = Roster::default();
        let start = [":s 005 bot PREFIX=(ohv)@%+ CHANMODES=bq,k,fl,mn :ok", ":s 353 bot = #Demo :@+Ada[1] %bo +cy di"];
        start.iter().chain(lines).for_each(|line| roster.follow(&IrcLine::parse(line).unwrap()));
        ["ada{1}", "bo", "cy", "di"].into_iter().filter(|nick| roster.moderates("#demo", nick)).collect()
    }

    #[test]
    fn rights_follow_the_person_and_never_stay_with_a_nick() {
        assert_eq!(moderators(&[]), ["ada{1}", "bo"]);
        assert_eq!(moderators(&[":x MODE #demo +qfo-lh+v cy 5 di bo cy"]), ["ada{1}", "di"]);
        assert_eq!(moderators(&[":di!d@h QUIT :bye", ":bo!b@h NICK di", ":cy!c@h NICK bo"]), ["ada{1}", "di"]);
        assert_eq!(moderators(&[":bo!b@h QUIT :cy", ":x KICK #demo ADA[1] :out"]), [""; 0]);
        assert_eq!(moderators(&[":bo!b@h PART #other", ":x MODE #other +o cy"]), ["ada{1}", "bo"]);
    }

    #[test]
    fn case_is_folded_as_the_server_says() {
        for (mapping, folded) in [("rfc1459", "a{|}~É"), ("rfc1459-strict", "a{|}^É"), ("ascii", "a[\\]^É")] {
            let mut roster = Roster::default();
            roster.learn(("CASEMAPPING", mapping));
            assert_eq!(roster.fold("A[\\]^É"), folded);
        }
    }
}
