//! The kinds and lines that plays are told with: the built-in data files, and the streamer's own on top.

use crate::Social;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use foldhash::HashMap;
use rampart_shared::{Line, Part, phrase};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::settings::{FlavourKind, FlavourLine};
use super::{Pastime, SocialSettings, Verdict};
use rampart_core::commands::Choice;
use rampart_core::text::capitalised;
use rampart_core::{State, Turn};

/// By [`Pastime`].
const FILES: [&str; 4] = [
    include_str!("../../../../assets/flavour/potion.toml"),
    include_str!("../../../../assets/flavour/food.toml"),
    include_str!("../../../../assets/flavour/doom.toml"),
    include_str!("../../../../assets/flavour/rescue.toml"),
];
pub(super) const PLACEHOLDERS: [&str; 3] = ["{actor}", "{target}", "{kind}"];
/// Ways to ask for a potion without naming one, and whether each harms.
pub(super) const LEANINGS: [(&str, bool); 2] = [("helpful", false), ("harmful", true)];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    /// Lines that suit every kind.
    any: BTreeMap<Verdict, Vec<String>>,
    kind: Vec<FileKind>,
}

#[derive(Deserialize)]
struct FileKind {
    name: String,
    also: Vec<String>,
    phrase: String,
    emoji: String,
    #[serde(default)]
    harmful: bool,
    #[serde(flatten)]
    lines: BTreeMap<Verdict, Vec<String>>,
}

#[derive(Default)]
pub(super) struct BuiltIn {
    pub kinds: Vec<FlavourKind>,
    pub lines: BTreeMap<Verdict, Vec<FlavourLine>>,
}

pub(super) static BUILT_IN: LazyLock<BuiltIn> = LazyLock::new(|| {
    let mut all = BuiltIn::default();
    for (game, text) in Pastime::EACH.into_iter().zip(FILES) {
        let file: File = toml::from_str(text).expect("the built-in flavour is valid");
        all.add_lines("", file.any);
        for FileKind { name, also, phrase, emoji, harmful, lines } in file.kind {
            all.add_lines(&name, lines);
            all.kinds.push(FlavourKind { game, name, also, phrase, emoji, harmful });
        }
    }
    all
});

impl BuiltIn {
    fn add_lines(&mut self, kind: &str, lines: BTreeMap<Verdict, Vec<String>>) {
        for (outcome, texts) in lines {
            let lines = texts.into_iter().map(|text| FlavourLine { outcome, kind: kind.into(), text });
            self.lines.entry(outcome).or_default().extend(lines);
        }
    }
}

pub(super) fn kinds(settings: &SocialSettings, game: Pastime) -> impl Iterator<Item = &FlavourKind> {
    settings.kinds.iter().chain(&BUILT_IN.kinds).filter(move |kind| kind.game == game)
}

pub(super) fn choices(state: &State, game: Pastime) -> Vec<Choice> {
    let leanings = LEANINGS.iter().filter(|_| game == Pastime::Potion).map(|(word, _)| Choice::new(word));
    let named = kinds(state.world.settings.of::<Social>(), game);
    leanings
        .chain(named.map(|kind| kind.also.iter().fold(Choice::new(&kind.name), |choice, also| choice.or(also))))
        .collect()
}

/// What the player asked for, if anything.
#[derive(Clone, Copy)]
pub(super) struct Wish<'s> {
    kind: Option<&'s FlavourKind>,
    pub harmful: Option<bool>,
}

impl<'s> Wish<'s> {
    pub fn read(settings: &'s SocialSettings, game: Pastime, chosen: Option<&str>) -> Wish<'s> {
        let kind = chosen.and_then(|name| kinds(settings, game).find(|kind| kind.name == name));
        let leaning = LEANINGS.into_iter().find(|(word, _)| Some(*word) == chosen).map(|(_, harmful)| harmful);
        Wish { kind, harmful: kind.map(|kind| kind.harmful).or(leaning) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    /// The line with this hash was used.
    Told(u32),
}

/// When each line was last used, so that none comes round again before the others have had their turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Told {
    count: u64,
    last: HashMap<u32, u64>,
}

impl Told {
    /// More than there can be lines at once, so only deleted ones add up to it.
    const MOST_KEPT: usize = 4096;

    pub(super) fn apply(&mut self, Fact::Told(line): &Fact) {
        if self.last.len() >= Self::MOST_KEPT {
            self.last.clear();
        }
        self.count += 1;
        self.last.insert(*line, self.count);
    }
}

pub(super) struct Story<'s> {
    text: &'s str,
    kind: &'s FlavourKind,
}

/// Chooses the line that has waited longest among those that fit. The outcome is already settled, so adding lines
/// never changes the odds.
pub(super) fn choose<'s>(turn: &mut Turn, settings: &'s SocialSettings, verdict: Verdict, wish: Wish<'s>) -> Story<'s> {
    let harmful = match verdict {
        Verdict::Healed | Verdict::Poisoned => Some(verdict == Verdict::Poisoned),
        _ => wish.harmful,
    };
    let fitting: Vec<_> = match wish.kind {
        Some(kind) => vec![kind],
        None => {
            kinds(settings, verdict.row().game).filter(|kind| harmful.is_none_or(|it| it == kind.harmful)).collect()
        }
    };
    let kind_of = |line: &FlavourLine| fitting.iter().find(|kind| kind.name == line.kind);
    let own = settings.lines.iter().filter(|line| line.outcome == verdict);
    let lines = own.chain(&BUILT_IN.lines[&verdict]).filter(|line| line.kind.is_empty() || kind_of(line).is_some());

    // Mixing in a roll shuffles the lines that have never been used.
    let shuffle = turn.dice.below(u32::MAX as usize) as u32;
    let told = &turn.world.games.of::<Social>().last;
    let hashed = lines.map(|line| (xxh3_64(line.text.as_bytes()) as u32, line));
    let (hash, line) =
        hashed.min_by_key(|(hash, _)| (told.get(hash), hash ^ shuffle)).expect("each outcome has lines for any kind");
    turn.record(Fact::Told(hash));
    let kind = kind_of(line).or_else(|| turn.dice.pick(&fitting)).expect("each game has kinds of each sort");
    Story { text: &line.text, kind }
}

impl Story<'_> {
    /// The emoji goes first, so that no viewer's name starts a line of chat.
    pub fn told_of(&self, actor: &Part, target: &Part) -> Line {
        let mut line = phrase![&self.kind.emoji, " "];
        let mut rest = self.text;
        while let Some((before, after)) = rest.find('{').map(|at| rest.split_at(at)) {
            let Some(place) = PLACEHOLDERS.iter().position(|name| after.starts_with(name)) else { break };
            let opens_sentence = before.ends_with(". ") || before.ends_with("! ") || after.len() == self.text.len();
            line.0.extend((!before.is_empty()).then(|| before.into()));
            line.push(match [actor.clone(), target.clone(), Part::from(&self.kind.phrase)][place].clone() {
                Part::Text(words) if opens_sentence => capitalised(&words).into(),
                part => part,
            });
            rest = &after[PLACEHOLDERS[place].len()..];
        }
        line.push(rest);
        line
    }
}
