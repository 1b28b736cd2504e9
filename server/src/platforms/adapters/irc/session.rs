//! A registered link: staying in the channels, listening, and speaking at the network's pace.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

use rampart_core::event::Channel;
use tokio::time::{Instant, interval, sleep_until};

use super::link::IrcLink;
use super::notices::Notices;
use super::register::Welcome;
use super::roster::Roster;
use super::{Irc, messages};
use crate::platforms::core::irc_line::IrcLine;
use crate::platforms::core::outgoing::{ChatLimits, ChatLine, Length, Outbox, audit_line};
use crate::platforms::core::{Attempt, Context, Failure};

/// What is left of 512 bytes once the server has added the longest hostmask and channel.
const LONGEST_TEXT: usize = 340;
const BURST: u32 = 4;
const REJOIN_EVERY: Duration = Duration::from_secs(60);
const PART: &str = "Channels";

struct Session<'a> {
    config: &'a Irc,
    context: &'a Context,
    welcome: Welcome,
    roster: Roster,
    notices: Notices,
    joined: BTreeSet<&'a String>,
    problems: BTreeMap<&'a String, &'static str>,
    /// Commands that wait for their turn. An announcement becomes one for each channel, so the pace is kept here.
    waiting: VecDeque<String>,
}

pub(super) async fn run(config: &Irc, context: &Context, mut link: IrcLink, welcome: Welcome) -> Attempt {
    let (roster, notices, joined, problems, waiting) = Default::default();
    let mut session = Session { config, context, welcome, roster, notices, joined, problems, waiting };
    let limits = ChatLimits { longest: Length::Bytes(LONGEST_TEXT), rates: Vec::new(), whispers: true };
    let mut outbox = Outbox::new(context, limits);
    let log = config.audit_channel.as_ref().map(|name| Channel { id: name.into(), ..Channel::default() });
    let mut commits = context.room.commits();
    let mut rejoin = interval(REJOIN_EVERY);
    // This counts as the server does: each line costs a pause, and a burst's worth may be owed.
    let (pause, mut paid_at) = (Duration::from_millis(config.pause_ms.into()), Instant::now());
    loop {
        let turn = paid_at.checked_sub(pause * (BURST - 1)).unwrap_or(paid_at);
        let is_idle = session.waiting.is_empty() && turn <= Instant::now();
        tokio::select! {
            text = link.next() => if let Some(line) = IrcLine::parse(&text?) {
                session.hear(&line)?;
            },
            line = outbox.next(), if is_idle && !session.joined.is_empty() => session.say(line),
            () = sleep_until(turn), if !is_idle => if let Some(command) = session.waiting.pop_front() {
                link.send(&command);
                paid_at = paid_at.max(Instant::now()) + pause;
            },
            commit = commits.recv(), if log.is_some() => {
                for outcome in commit.iter().flat_map(|commit| commit.iter()).map(|it| &it.outcome) {
                    outcome.audit.iter().for_each(|entry| outbox.say(log.clone(), outcome.seq, &audit_line(entry)));
                }
            }
            _ = rejoin.tick() => session.join(),
        }
    }
}

impl<'a> Session<'a> {
    fn channels(&self) -> impl Iterator<Item = &'a String> + use<'a> {
        self.config.audit_channel.iter().chain(&self.config.channels)
    }

    fn channel(&self, name: &str) -> Option<&'a String> {
        self.channels().find(|channel| self.roster.same(channel, name))
    }

    fn is_in(&self, name: &str) -> bool {
        self.channel(name).is_some_and(|channel| self.joined.contains(channel))
    }

    fn join(&mut self) {
        self.notices.report(self.context);
        let key = self.config.channel_key.as_ref().map(|key| format!(" {}", key.expose())).unwrap_or_default();
        for channel in self.channels() {
            let command = format!("JOIN {channel}{key}");
            if self.is_in(channel) {
                // If the bot still may not speak there, its next line shows that.
                self.report(channel, None);
            } else if !self.waiting.contains(&command) {
                self.waiting.push_back(command);
            }
        }
    }

    fn say(&mut self, line: ChatLine) {
        if let Some(user) = &line.whisper_to {
            let is_one_nick = !user.login.contains([' ', ',']);
            self.waiting.extend(is_one_nick.then(|| format!("NOTICE {} :{}", user.login, line.text)));
            return self.notices.sent(self.roster.fold(&user.login), line);
        }
        let ChatLine { channel, text, .. } = line;
        let named = |name: &&String| match &channel {
            Some(channel) => self.roster.same(name, &channel.id),
            None => self.config.channels.iter().any(|played| self.roster.same(name, played)),
        };
        self.waiting.extend(self.joined.iter().copied().filter(named).map(|name| format!("PRIVMSG {name} :{text}")));
    }

    fn hear(&mut self, line: &IrcLine) -> Attempt {
        self.roster.follow(line);
        let is_us = |nick| self.roster.same(nick, &self.welcome.nick);
        let is_ours = is_us(line.nick());
        match line.command {
            "PRIVMSG" if !is_ours => {
                let event = messages::event(self.config, self.context, &self.roster, line, self.welcome.at);
                event.into_iter().for_each(|event| self.context.deliver(event));
            }
            "NICK" if is_ours => self.welcome.nick = line.param(0).into(),
            "JOIN" if is_ours => self.enter(line.param(0)),
            "PART" if is_ours => return self.shut_out(line.param(0), "was left"),
            "KICK" if is_us(line.param(1)) => return self.shut_out(line.param(0), "has kicked the bot"),
            "404" => self.report(line.param(1), Some("does not let the bot speak")),
            "707" => {
                if let Some(instead) = self.notices.dropped(self.context, &self.roster.fold(line.param(1))) {
                    self.say(instead);
                }
            }
            "471" => return self.shut_out(line.param(1), "is full"),
            "473" => return self.shut_out(line.param(1), "is by invitation only"),
            "474" => return self.shut_out(line.param(1), "has banned the bot"),
            "475" => return self.shut_out(line.param(1), "needs another key"),
            "477" => return self.shut_out(line.param(1), "needs the bot to have an account"),
            "403" | "405" | "470" | "476" | "479" | "489" => return self.shut_out(line.param(1), "cannot be joined"),
            _ => {}
        }
        Ok(())
    }

    fn enter(&mut self, name: &str) {
        self.joined.extend(self.channel(name));
        self.report(name, None);
        if self.config.channels.iter().any(|channel| self.is_in(channel)) {
            self.context.connected();
        }
    }

    /// The link is given up when no channel is left to play in.
    fn shut_out(&mut self, name: &str, problem: &'static str) -> Attempt {
        let Some(channel) = self.channel(name) else { return Ok(()) };
        self.joined.remove(channel);
        self.roster.forget(channel);
        self.report(channel, Some(problem));
        let is_shut = |name: &String| !self.is_in(name) && self.problems.keys().any(|it| self.roster.same(it, name));
        if self.config.channels.iter().all(is_shut) {
            self.context.warn(PART, None);
            return Err(Failure::Retry { message: self.problems_in_words(), after: REJOIN_EVERY });
        }
        Ok(())
    }

    fn report(&mut self, name: &str, problem: Option<&'static str>) {
        let Some(channel) = self.channel(name) else { return };
        self.problems.remove(channel);
        self.problems.extend(problem.map(|problem| (channel, problem)));
        self.context.warn(PART, (!self.problems.is_empty()).then(|| self.problems_in_words()).as_deref());
    }

    fn problems_in_words(&self) -> String {
        self.problems.iter().map(|(channel, problem)| format!("{channel} {problem}.")).collect::<Vec<_>>().join(" ")
    }
}
