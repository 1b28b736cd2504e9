//! The kinds and lines that plays are told with: the built-in data files, and the streamer's own on top.

use foldhash::HashMap;
use rampart_shared::{Line, Part, Text};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::happening::Play;
use super::jokes::built_in;
use super::settings::{FlavourKind, FlavourLine};
use super::{PlayOutcome, Social, SocialGame};
use rampart_core::commands::Choice;
use rampart_core::settings::Settings;
use rampart_core::text::capitalised;
use rampart_core::words::{Select, Words};
use rampart_core::{State, Turn, words};

pub(super) const PLACEHOLDERS: [&str; 3] = ["{actor}", "{target}", "{kind}"];
/// Ways to ask for a potion without naming one, and whether each harms.
pub(super) const LEANINGS: [(&str, bool); 2] = [("helpful", false), ("harmful", true)];

/// What a play is told with when no line fits it.
const PLAIN_LINE: u32 = 0;

pub(super) fn kinds(settings: &Settings, game: SocialGame) -> impl Iterator<Item = &FlavourKind> {
    settings.of::<Social>().kinds_with(built_in(settings.language), game)
}

pub(super) fn choices(state: &State, game: SocialGame) -> Vec<Choice> {
    let leanings = LEANINGS.iter().filter(|_| game == SocialGame::Potion).map(|(word, _)| Choice::new(word));
    let named = kinds(&state.world.settings, game);
    leanings
        .chain(named.map(|kind| kind.also.iter().fold(Choice::new(&kind.name), |choice, also| choice.or(also))))
        .collect()
}

/// What the player asked for, if anything.
#[derive(Clone, Copy)]
pub(super) struct Request<'s> {
    kind: Option<&'s FlavourKind>,
    pub harmful: Option<bool>,
}

impl<'s> Request<'s> {
    pub fn read(settings: &'s Settings, game: SocialGame, chosen: Option<&str>) -> Request<'s> {
        let kind = chosen.and_then(|name| kinds(settings, game).find(|kind| kind.name == name));
        let leaning = LEANINGS.into_iter().find(|(word, _)| Some(*word) == chosen).map(|(_, harmful)| harmful);
        Request { kind, harmful: kind.map(|kind| kind.harmful).or(leaning) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub enum Fact {
    /// The line with this hash was used.
    #[serde(rename = "told")]
    LineUsed(u32),
}

/// When each line was last used, so that none comes round again before the others have had their turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct LineHistory {
    count: u64,
    last: HashMap<u32, u64>,
}

impl LineHistory {
    /// More than there can be lines at once, so only deleted ones add up to it.
    const MOST_KEPT: usize = 4096;

    pub(super) fn apply(&mut self, Fact::LineUsed(line): &Fact) {
        if self.last.len() >= Self::MOST_KEPT {
            self.last.clear();
        }
        self.count += 1;
        self.last.insert(*line, self.count);
    }
}

/// Gives the streamer's lines for an outcome, and then the built-in ones.
fn lines(settings: &Settings, outcome: PlayOutcome) -> impl Iterator<Item = &FlavourLine> {
    let jokes = built_in(settings.language).lines.get(&outcome).filter(|_| settings.words.jokes);
    settings.of::<Social>().lines.iter().filter(move |line| line.outcome == outcome).chain(jokes.into_iter().flatten())
}

/// A line is known by its text alone, so a reworded line is a new one.
fn hash(line: &FlavourLine) -> u32 {
    xxh3_64(line.text.as_bytes()) as u32
}

/// Draws the line that has waited longest among those that fit, and returns its kind's id and its hash. The outcome is
/// already settled, so adding lines never changes the odds.
pub(super) fn draw<'s>(
    turn: &mut Turn,
    settings: &'s Settings,
    outcome: PlayOutcome,
    request: Request<'s>,
) -> (Text, u32) {
    let harmful = match outcome {
        PlayOutcome::Healed | PlayOutcome::Poisoned => Some(outcome == PlayOutcome::Poisoned),
        _ => request.harmful,
    };
    let fitting: Vec<_> = match request.kind {
        Some(kind) => vec![kind],
        None => {
            kinds(settings, outcome.scoring().game).filter(|kind| harmful.is_none_or(|it| it == kind.harmful)).collect()
        }
    };
    let kind_of = |line: &FlavourLine| fitting.iter().find(|kind| kind.id == line.kind);
    let lines = lines(settings, outcome).filter(|line| line.kind.is_empty() || kind_of(line).is_some());

    // Mixing in a roll shuffles the lines that have never been used.
    let shuffle = turn.dice.below(u32::MAX as usize) as u32;
    let used = &turn.world.games.of::<Social>().last;
    let hashed = lines.map(|line| (hash(line), line));
    let drawn = hashed.min_by_key(|(hash, _)| (used.get(hash), hash ^ shuffle));
    let kind = drawn.and_then(|(_, line)| kind_of(line)).or_else(|| turn.dice.pick(&fitting));
    (Text::from(&kind.expect("each game has kinds of each sort").id), drawn.map_or(PLAIN_LINE, |(hash, _)| hash))
}

/// Fills in the line that a play drew. The emoji goes first, so that no viewer's name starts a line of chat.
pub(super) fn story(settings: &Settings, play: &Play, actor: &Part, target: &Part) -> Words {
    let kind = kinds(settings, play.outcome.scoring().game).find(|kind| kind.id == play.kind);
    let kind = kind.expect("a play is told under the settings that it drew from");
    let Some(FlavourLine { text, .. }) = lines(settings, play.outcome).find(|line| hash(line) == play.line) else {
        let (outcome, emoji) = (Select(play.outcome.name()), &kind.emoji);
        return words!("social-plain", emoji, outcome, player = actor, target, kind = &kind.phrase);
    };
    let mut line = Line(vec![Part::from(&kind.emoji), " ".into()]);
    let mut rest = text.as_str();
    while let Some((before, after)) = rest.find('{').map(|at| rest.split_at(at)) {
        let Some(place) = PLACEHOLDERS.iter().position(|name| after.starts_with(name)) else { break };
        let opens_sentence =
            [". ", "! ", "? ", "¡", "¿"].iter().any(|end| before.ends_with(end)) || after.len() == text.len();
        line.0.extend((!before.is_empty()).then(|| before.into()));
        line.0.push(match [actor.clone(), target.clone(), Part::from(&kind.phrase)][place].clone() {
            Part::Text(words) if opens_sentence => capitalised(&words).into(),
            part => part,
        });
        rest = &after[PLACEHOLDERS[place].len()..];
    }
    line.0.push(rest.into());
    Words::own(line)
}
