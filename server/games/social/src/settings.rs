use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::flavour::{LEANINGS, PLACEHOLDERS};
use super::jokes::{BuiltIn, built_in};
use super::{PlayOutcome, Social, SocialGame};
use rampart_core::content::NewIds;
use rampart_core::dice::Dice;
use rampart_core::settings::{self, Settings, SettingsError};
use rampart_core::text::{clean, fold_word};
use rampart_core::words::{Language, Tag};
use rampart_core::{Turn, World, words};

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct SocialSettings {
    /// # On
    /// All four games. Each also has a switch of its own among the commands.
    #[default = true]
    pub enabled: bool,
    /// # Cooldown (seconds)
    /// How long one player waits between two plays of the same game.
    #[default = 20]
    #[garde(range(max = Self::LONGEST_COOLDOWN))]
    pub cooldown_seconds: u32,
    /// # Plays a minute
    /// For one player across all four games, or 0 for no limit.
    #[default = 6]
    #[garde(range(max = Self::MOST_PLAYS))]
    #[schemars(extend("x-zero" = "No limit"))]
    pub per_minute: u32,
    /// # Scored plays a day
    /// For one player in each game, or 0 for no limit. Later plays are just for fun.
    #[default = 20]
    #[garde(range(max = Self::MOST_PLAYS))]
    #[schemars(extend("x-zero" = "No limit"))]
    pub daily_scored_plays: u32,
    /// # Shield (minutes)
    /// How long a rescue shields from the next doom. 0 turns shields off.
    #[default = 60]
    #[garde(range(max = Self::LONGEST_SHIELD))]
    pub shield_minutes: u32,
    /// # Odds
    #[garde(dive)]
    #[schemars(extend("x-role" = "manager"))]
    pub odds: AllOdds,
    /// # Your own kinds
    /// Potions, foods, dooms and rescues, on top of the built-in ones.
    #[garde(length(max = 100), dive)]
    #[schemars(extend("x-role" = "manager"))]
    pub kinds: Vec<FlavourKind>,
    /// # Your own lines
    /// They take turns with the built-in ones, and do not change the odds.
    #[garde(length(max = 500), dive)]
    #[schemars(extend("x-role" = "manager"))]
    pub lines: Vec<FlavourLine>,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct AllOdds {
    /// # Throw
    /// Hit, miss and backfire.
    #[default(Odds { success: 60, failure: 24, backfire: 16 })]
    #[garde(dive)]
    pub throw: Odds,
    /// # Feed
    /// Tasty, gross and spill.
    #[garde(dive)]
    pub feed: Odds,
    /// # Doom
    /// Doomed, escaped and backfired.
    #[garde(dive)]
    pub doom: Odds,
    /// # Rescue
    /// Rescued, caught and sacrificed.
    #[garde(dive)]
    pub rescue: Odds,
    /// # A potion works (%)
    #[default = 70]
    #[garde(range(max = 100))]
    pub potion_works_percent: u32,
    /// # A surprise potion is harmful (%)
    #[default = 50]
    #[garde(range(max = 100))]
    pub potion_harmful_percent: u32,
}

/// Weights, which need not add up to 100.
#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
pub struct Odds {
    /// # Success
    #[default = 60]
    #[garde(range(max = 1000))]
    #[schemars(extend("x-share" = true))]
    pub success: u32,
    /// # Failure
    #[default = 20]
    #[garde(range(max = 1000))]
    #[schemars(extend("x-share" = true))]
    pub failure: u32,
    /// # Backfire
    #[default = 20]
    #[garde(range(max = 1000))]
    #[schemars(extend("x-share" = true))]
    pub backfire: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct FlavourKind {
    /// # Id
    /// Given by the server. Send it back with a new name, and the kind keeps its lines.
    #[serde(default)]
    #[garde(length(chars, max = 40))]
    #[schemars(extend("readOnly" = true))]
    pub id: String,
    /// # Game
    pub game: SocialGame,
    /// # Name
    /// What viewers type, such as `waffle`.
    #[garde(length(chars, min = 1, max = 30))]
    pub name: String,
    /// # Other spellings
    #[serde(default)]
    #[garde(length(max = 5), inner(length(chars, min = 1, max = 30)))]
    pub also: Vec<String>,
    /// # In a sentence
    /// Such as `a soggy waffle`. Left blank, it is made from the name.
    #[serde(default)]
    #[garde(length(chars, max = 60))]
    pub phrase: String,
    /// # Emoji
    /// Left blank, it is the game's own.
    #[serde(default)]
    #[garde(length(chars, max = 12))]
    pub emoji: String,
    /// # Harmful
    /// For a potion: whether it hurts or helps.
    #[serde(default)]
    pub harmful: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct FlavourLine {
    /// # Outcome
    pub outcome: PlayOutcome,
    /// # Only for this kind
    /// Left blank, the line suits every kind. A script may give the kind's name, which is kept as its id.
    #[serde(default)]
    #[schemars(extend("x-refers-to" = "social.kinds", "x-built-in" = built_in_kinds(), "x-placeholder" = "Every kind"))]
    pub kind: String,
    /// # Text
    /// `{actor}`, `{target}` and `{kind}` are filled in.
    #[garde(length(chars, min = 1, max = 250))]
    pub text: String,
}

/// The id and the title of each, for the panel's list.
fn built_in_kinds() -> Vec<(&'static str, String)> {
    built_in(Tag::ENGLISH)
        .kinds
        .iter()
        .map(|kind| (&*kind.id, format!("{} {} ({})", kind.name, kind.emoji, kind.game.name())))
        .collect()
}

impl Odds {
    pub(super) fn roll(&self, dice: &mut Dice, [success, failure, backfire]: [PlayOutcome; 3]) -> PlayOutcome {
        let weighted = [(success, self.success), (failure, self.failure), (backfire, self.backfire)];
        dice.weighted(&weighted, |(_, weight)| f64::from(*weight)).map_or(success, |(outcome, _)| *outcome)
    }
}

impl SocialSettings {
    pub const LONGEST_COOLDOWN: u32 = 86_400;
    pub const MOST_PLAYS: u32 = 1_000_000;
    pub const LONGEST_SHIELD: u32 = 7 * 24 * 60;

    pub(super) fn check(&mut self, before: &World) -> Result<(), SettingsError> {
        let AllOdds { throw, feed, doom, rescue, .. } = &self.odds;
        for (name, odds) in [("throw", throw), ("feed", feed), ("doom", doom), ("rescue", rescue)] {
            if odds.success + odds.failure + odds.backfire == 0 {
                return Err(SettingsError::new(format!("social.odds.{name}"), "needs one weight above zero"));
            }
        }
        self.kinds.iter_mut().for_each(|kind| kind.fill_in(before));
        let jokes = built_in(before.settings.language);
        for (index, kind) in self.kinds.iter().enumerate() {
            // A kind that the streamer had keeps its name when a language brings one like it.
            let is_same = |old: &FlavourKind| old.game == kind.game && old.spellings().eq(kind.spellings());
            let was_there = before.settings.of::<Social>().kinds.iter().any(is_same);
            let rivals = if was_there { &BuiltIn::default() } else { jokes };
            self.check_spellings(kind, rivals)
                .map_err(|why| SettingsError::new(format!("social.kinds[{index}].name"), why))?;
        }
        let sent_ids: Vec<_> = self.kinds.iter().map(|kind| kind.id.clone()).collect();
        SocialGame::EACH.into_iter().for_each(|game| self.give_ids(game, before));
        for (index, kind) in self.kinds.iter().enumerate() {
            if self.kinds[..index].iter().any(|other| (other.game, &other.id) == (kind.game, &kind.id)) {
                return Err(SettingsError::new(format!("social.kinds[{index}].id"), "is the id of another kind"));
            }
        }
        for index in 0..self.lines.len() {
            self.lines[index] = self
                .checked_line(&self.lines[index], &sent_ids, jokes)
                .map_err(|(field, why)| SettingsError::new(format!("social.lines[{index}].{field}"), why))?;
        }
        Ok(())
    }

    /// The streamer's kinds come first.
    pub(super) fn kinds_with<'k>(
        &'k self,
        jokes: &'k BuiltIn,
        game: SocialGame,
    ) -> impl Iterator<Item = &'k FlavourKind> {
        self.kinds.iter().chain(&jokes.kinds).filter(move |kind| kind.game == game)
    }

    fn give_ids(&mut self, game: SocialGame, before: &World) {
        let existing = before.settings.of::<Social>().kinds.iter().filter(|kind| kind.game == game);
        let existing: Vec<_> = existing.map(|kind| (&*kind.id, &*kind.name)).collect();
        let built_in = built_in(Tag::ENGLISH).kinds.iter().filter(|kind| kind.game == game).map(|kind| &*kind.id);
        let own = self.kinds.iter_mut().filter(|kind| kind.game == game).map(|kind| (&mut kind.id, &*kind.name));
        NewIds::new(before, game.kinds_list(), built_in).assign(own.collect(), &existing, |name| clean(name).into());
    }

    /// Finds the kind that a line is for: by the id that the kind was sent with, by the id that it has, or by a name.
    fn kind_of(&self, line: &FlavourLine, sent_ids: &[String], jokes: &'static BuiltIn) -> Option<&FlavourKind> {
        let game = line.outcome.scoring().game;
        let sent = self.kinds.iter().zip(sent_ids).find(|(kind, id)| kind.game == game && **id == line.kind);
        sent.map(|(kind, _)| kind)
            .or_else(|| self.kinds_with(jokes, game).find(|kind| kind.id == line.kind))
            .or_else(|| self.kinds_with(jokes, game).find(|kind| kind.answers_to(&line.kind)))
    }

    fn check_spellings(&self, kind: &FlavourKind, rivals: &BuiltIn) -> Result<(), String> {
        for spelling in kind.spellings() {
            let folded = fold_word(spelling);
            let owners = self.kinds_with(rivals, kind.game).filter(|other| other.answers_to(spelling)).count();
            if folded.is_empty() || spelling.split(' ').count() > 5 {
                return Err("must be one to five words".into());
            }
            if owners > 1 || LEANINGS.iter().any(|(word, _)| *word == folded) {
                return Err(format!("\"{spelling}\" already means something else in this game"));
            }
        }
        Ok(())
    }

    /// The line as it is stored, or the field at fault and why.
    fn checked_line(
        &self,
        line: &FlavourLine,
        sent_ids: &[String],
        jokes: &'static BuiltIn,
    ) -> Result<FlavourLine, (&'static str, &'static str)> {
        let text = clean(&line.text).into_owned();
        if text.is_empty() {
            return Err(("text", "cannot be blank"));
        }
        if PLACEHOLDERS.iter().fold(text.clone(), |text, name| text.replace(name, "_")).contains(['{', '}']) {
            return Err(("text", "can have only {actor}, {target} and {kind} in braces"));
        }
        let kind = match self.kind_of(line, sent_ids, jokes) {
            _ if line.kind.trim().is_empty() => String::new(),
            None => return Err(("kind", "is not a kind in the game that has this outcome")),
            Some(kind) if line.outcome == if kind.harmful { PlayOutcome::Healed } else { PlayOutcome::Poisoned } => {
                return Err(("outcome", "must be healed for a helpful potion, and poisoned for a harmful one"));
            }
            Some(kind) => kind.id.clone(),
        };
        Ok(FlavourLine { outcome: line.outcome, kind, text })
    }
}

/// Makes anew each phrase that was made from its kind's name in the last language.
pub(super) fn follow_language(turn: &mut Turn, before: &Settings) {
    let is_made = |kind: &FlavourKind| kind.phrase == kind.usual_phrase(before.language());
    if before.language != turn.world.settings.language && turn.world.settings.of::<Social>().kinds.iter().any(is_made) {
        // If the settings are refused for some older fault, the phrases only stay as they were.
        let _ = settings::edit(turn, |settings| {
            let kinds = settings.games.of_mut::<Social>().kinds.iter_mut();
            kinds.filter(|kind| is_made(kind)).for_each(|kind| kind.phrase.clear());
        });
    }
}

impl FlavourKind {
    fn spellings(&self) -> impl Iterator<Item = &String> {
        self.also.iter().chain([&self.name])
    }

    fn answers_to(&self, typed: &str) -> bool {
        self.spellings().any(|spelling| fold_word(spelling) == fold_word(typed))
    }

    fn usual_phrase(&self, language: &Language) -> String {
        let vowel = self.name.to_lowercase().starts_with(['a', 'e', 'i', 'o', 'u']);
        words!("social-kind-phrase", vowel, name = &self.name).to_text(language)
    }

    fn fill_in(&mut self, before: &World) {
        for text in [&mut self.name, &mut self.phrase, &mut self.emoji] {
            *text = clean(text).into_owned();
        }
        let (language, mut kinds) = (before.settings.language(), before.settings.of::<Social>().kinds.iter());
        let earlier = kinds.find(|it| (it.game, &it.id) == (self.game, &self.id));
        // A phrase that was made from the name follows the name.
        if self.phrase.is_empty() || earlier.is_some_and(|it| it.usual_phrase(language) == self.phrase) {
            self.phrase = self.usual_phrase(language);
        }
        if self.emoji.is_empty() {
            self.emoji = self.game.emoji().into();
        }
    }
}
