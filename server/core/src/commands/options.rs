//! Reading a command's options. No refusal repeats what was typed.

use std::cmp::Reverse;

use rampart_shared::Text;

use super::{Call, Command, Opt, OptKind, Target};
use crate::amount::parse_whole;
use crate::event::Given;
use crate::games::call::Value;
use crate::games::choice::{Choice, LONGEST_PHRASE, choose_from};
use crate::outcome::{Refusal, Ruling};
use crate::players::{Found, identify};
use crate::text::{clean, fold_name, fold_word, unbracketed, without_emoji};
use crate::words::Words;
use crate::{Turn, words};

/// After this many words of chatter only keys are looked for, which bounds the work of a long line.
const MOST_CHATTER: usize = 12;
/// Keys for whichever option takes a name, since every bot calls that something else.
const PERSON_KEYS: [&str; 4] = ["user", "player", "member", "nick"];

pub(super) struct Reader<'t, 'a> {
    pub turn: &'t mut Turn<'a>,
    pub command: &'static Command,
    pub source: &'t str,
    pub call: Call,
}

impl Reader<'_, '_> {
    /// Reads typed words. Words left over once every option is filled are chatter, and are ignored.
    pub fn read_words(&mut self, words: &[&str]) -> Ruling {
        self.read_counting_chatter(words).map(drop)
    }

    pub fn read_counting_chatter(&mut self, mut words: &[&str]) -> Ruling<usize> {
        let mut chatter = 0;
        while let Some(word) = words.first() {
            let (option, used) = if let Some((option, first)) = self.keyed(word) {
                let skipped = usize::from(first.is_empty());
                let value: Vec<_> = [first].into_iter().chain(words[1..].iter().copied()).skip(skipped).collect();
                (option, skipped + self.read(option, &value)?)
            } else if let Some(option) = (chatter < MOST_CHATTER).then(|| self.positional(words)).flatten() {
                (option, self.read(option, words)?)
            } else if self.takes_only_keys() {
                // This is a mistyped key, and skipping it would pass for success.
                return Err(self.usage());
            } else {
                (words, chatter) = (&words[1..], chatter + 1);
                continue;
            };
            words = &words[used..];
            self.refuse_split_number(option, words)?;
        }
        self.finish().map(|()| chatter)
    }

    pub fn read_given(&mut self, options: &[(Text, Given)]) -> Ruling {
        for (name, given) in options {
            let Some(option) = self.command.options.iter().find(|option| option.name == name) else { continue };
            let target = match given {
                Given::Text(text) => {
                    self.read(option, &[&clean(text)])?;
                    continue;
                }
                Given::User(user) => Target::Player(identify(self.turn, self.source, user).0),
                Given::Group(name) => Target::Group(crate::text::clean_name(name)),
                Given::Everyone => Target::Everyone,
                Given::Bot => Target::Bot,
            };
            self.call.values.push((option.name, self.checked_target(option, target)?));
        }
        self.finish()
    }

    fn finish(&self) -> Ruling {
        let lacks_one = self.open().any(|option| option.required);
        if lacks_one { Err(self.usage()) } else { Ok(()) }
    }

    fn takes_only_keys(&self) -> bool {
        !self.command.options.is_empty() && self.command.options.iter().all(|option| option.keyed)
    }

    fn usage(&self) -> Refusal {
        words!("command-usage", usage = self.turn.command(&self.command.usage())).into()
    }

    pub(super) fn name_of(&self, option: &Opt) -> &str {
        self.command.option_name(option, self.turn.language())
    }

    pub(super) fn is_called(&self, option: &Opt, typed: &str) -> bool {
        self.command.calls(option, typed, self.turn.language())
    }

    /// The English for a word that is one of these keywords.
    fn meaning(&self, folded: Text, keywords: &[&str]) -> Text {
        self.turn.language().read(folded, keywords)
    }

    fn open(&self) -> impl Iterator<Item = &'static Opt> {
        self.command.options.iter().filter(|option| !self.call.has(option.name))
    }

    /// The option that `period:month` names, and what follows the colon.
    fn keyed<'w>(&self, word: &'w str) -> Option<(&'static Opt, &'w str)> {
        let (key, value) = word.split_once([':', '=']).or(self.takes_only_keys().then_some((word, "")))?;
        let is_person = || PERSON_KEYS.contains(&&*self.meaning(fold_word(key), &PERSON_KEYS));
        let person = || self.open().find(|option| option.takes_a_name() && is_person());
        self.open().find(|option| self.is_called(option, key)).or_else(person).map(|option| (option, value))
    }

    /// Required options go in order. Optional ones go to whichever fits best, so `leaderboard month` needs no game.
    /// `None` for a word that is only chatter.
    fn positional(&self, words: &[&str]) -> Option<&'static Opt> {
        let fitting = self.open().filter_map(|option| Some((self.fit(option, words)?, option)));
        let best = fitting.min_by_key(|(used, _)| Reverse(*used)).map(|(_, option)| option);
        let required = self.open().find(|option| option.required);
        if !self.command.options.iter().any(|option| option.required && matches!(option.kind, OptKind::Target)) {
            let early_amount = best.filter(|option| option.required && self.is_amount_before_name(words));
            let next = || self.open().find(|option| !option.keyed && !self.is_chatter_to(option, words[0]));
            return early_amount.or(required).or(best).or_else(next);
        }
        // Any word makes a target, so a play is read as a sentence: `throw pie at @bob lol`.
        let is_stranger = || words.len() > 1 && matches!(self.find_target(words, 0), Ok((Target::Stranger, _)));
        let is_filler = matches!(&*self.meaning(fold_word(words[0]), &["the", "at"]), "a" | "an" | "at" | "to" | "the");
        required.filter(|_| !((best.is_some() || is_filler || self.aims_later(words)) && is_stranger())).or(best)
    }

    fn is_chatter_to(&self, option: &Opt, word: &str) -> bool {
        if without_emoji(word).is_empty() && !matches!(option.kind, OptKind::Rest) {
            return true;
        }
        let OptKind::Choice(choices) = option.kind else { return false };
        option.skips_chatter && !self.call.values.is_empty() && !self.turn.choices(choices).resemble(word)
    }

    /// `points add 100 mira`, where nobody is called 100.
    fn is_amount_before_name(&self, words: &[&str]) -> bool {
        parse_whole(words[0], u32::MAX).is_ok() && self.turn.players.find(words[0], self.source) == Found::Nobody
    }

    /// Whether the sentence goes on to say whom it is for: `rotten old pie at bob`.
    fn aims_later(&self, words: &[&str]) -> bool {
        let aims = |at: usize| {
            matches!(&*self.meaning(fold_word(words[at - 1]), &["at"]), "at" | "to" | "on")
                && !matches!(self.find_target(&words[at..], 0), Ok((Target::Stranger, _)))
        };
        !words[0].starts_with('@') && (1..words.len().min(LONGEST_PHRASE + 2)).any(aims)
    }

    /// How many of `words` an option would take, if they are plainly meant for it.
    fn fit(&self, option: &Opt, words: &[&str]) -> Option<usize> {
        match option.kind {
            OptKind::Flag => self.is_called(option, words[0]).then_some(1),
            _ if option.keyed || words[0].starts_with('@') => None,
            OptKind::Choice(choices) => self.turn.choices(choices).choose(words).map(|(_, used)| used),
            OptKind::Number { .. } => words[0].contains(|c: char| c.is_ascii_digit()).then_some(1),
            _ => None,
        }
    }

    /// Reads one option from the start of `words`, and returns how many of them it took.
    fn read(&mut self, option: &'static Opt, words: &[&str]) -> Ruling<usize> {
        let Some(&first) = words.first() else { return Err(self.usage()) };
        let (value, used) = match option.kind {
            OptKind::Player | OptKind::Target => {
                let others = self.open().filter(|other| other.required && other.name != option.name).count();
                let (target, used) = self.find_target(words, others)?;
                (self.checked_target(option, target)?, used)
            }
            OptKind::Choice(choices) => {
                let choices = self.turn.choices(choices);
                let chosen = if option.is_strict { choices.choose_strictly(words) } else { choices.choose(words) };
                match chosen.filter(|(choice, used)| !self.names_another(choice, words, *used)) {
                    Some((choice, used)) => (Value::Text(choice.value.clone()), used),
                    None if option.passes_unknown => (Value::Unknown(first.into()), 1),
                    None => {
                        let names = choices.iter().map(|choice| self.turn.language().keyword(&choice.value));
                        let cause = words!("option-unknown-choice", option = self.name_of(option));
                        return Err(choose_from(cause, names).into());
                    }
                }
            }
            OptKind::Number { min, max } => {
                (Value::Number(self.read_number(option, without_emoji(first), min, max)?), 1)
            }
            OptKind::Flag => {
                let (flag, used) = self.read_flag(option, words)?;
                (Value::Flag(flag), used)
            }
            OptKind::Channel | OptKind::Word => (Value::Text(first.into()), 1),
            OptKind::Rest => (Value::Text(words.join(" ").into()), words.len()),
        };
        self.call.values.push((option.name, value));
        Ok(used)
    }

    /// Where goods change hands, `golden scarab` is not the Golden Carp with chatter after it.
    fn names_another(&self, choice: &Choice, words: &[&str], used: usize) -> bool {
        let has_amount = self.command.options.iter().any(|it| !it.keyed && matches!(it.kind, OptKind::Number { .. }));
        let is_stray = |next: &&str| {
            next.contains(char::is_alphabetic)
                && self.keyed(next).is_none()
                && self.open().all(|it| matches!(it.kind, OptKind::Choice(_)) || self.fit(it, &[next]).is_none())
        };
        has_amount && used == 1 && choice.has_word(words[0]) && words.get(1).is_some_and(is_stray)
    }

    fn refuse_split_number(&self, option: &Opt, after: &[&str]) -> Ruling {
        let takes_another = self.open().any(|option| !option.keyed && matches!(option.kind, OptKind::Number { .. }));
        let is_last_number = matches!(option.kind, OptKind::Number { .. }) && !takes_another;
        if is_last_number { self.check_ends_number(option, after) } else { Ok(()) }
    }

    /// `spared` words are left for the options that follow.
    fn find_target(&self, words: &[&str], spared: usize) -> Ruling<(Target, usize)> {
        if matches!(fold_name(without_emoji(words[0])).as_str(), "everyone" | "here") {
            return Ok((Target::Everyone, 1));
        }
        let players = &self.turn.players;
        for used in (1..=words.len().saturating_sub(spared).clamp(1, LONGEST_PHRASE)).rev() {
            // Names are compared without their spaces, and `mira 100` must not become the player mira100.
            let has_those_words = |player| {
                let mut names = players[player].accounts.iter().map(|account| account.display_name());
                used == 1 || names.any(|name| name.split(' ').count() == used)
            };
            match self.find_player(&words[..used].join(" ")) {
                Found::One(player) if has_those_words(player) => return Ok((Target::Player(player), used)),
                Found::Several(sources) => return Err(ambiguous(sources)),
                Found::One(_) | Found::Nobody => {}
            }
        }
        let keywords = ["me", "everyone", "all", "moderators", "subscribers"];
        let target = match self.meaning(fold_name(without_emoji(words[0])), &keywords).as_str() {
            "me" | "myself" | "self" => Target::Player(self.call.player),
            "all" | "chat" | "everybody" | "everyone" => Target::Everyone,
            "mods" | "moderators" => Target::Group(self.turn.text(&words!("group-moderators"))),
            "subs" | "subscribers" => Target::Group(self.turn.text(&words!("group-subscribers"))),
            "vips" => Target::Group(self.turn.text(&words!("group-vips"))),
            _ => Target::Stranger,
        };
        Ok((target, 1))
    }

    /// An IRC nick can have brackets of its own, so the name as typed comes first.
    fn find_player(&self, typed: &str) -> Found {
        let bare = unbracketed(without_emoji(typed));
        match self.turn.players.find(typed, self.source) {
            Found::Nobody if bare != typed && !bare.is_empty() => self.turn.players.find(bare, self.source),
            found => found,
        }
    }

    fn checked_target(&self, option: &Opt, target: Target) -> Ruling<Value> {
        match (option.kind, &target) {
            (OptKind::Target, _) | (OptKind::Player, Target::Player(_)) => Ok(Value::Target(target)),
            (OptKind::Player, Target::Stranger) => Err(words!("option-unknown-player").into()),
            (OptKind::Player, _) => Err(words!("option-not-one-player").into()),
            _ => Err(self.usage()),
        }
    }
}

fn ambiguous(mut sources: Vec<Text>) -> Refusal {
    sources.sort();
    sources.dedup();
    if sources.len() == 1 {
        return words!("option-namesakes").into();
    }
    let examples = Words::or_each(sources.iter().take(4).map(|platform| words!("option-name-on-platform", platform)));
    words!("option-namesakes-across-platforms", examples).into()
}
