use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::flavour::{self, LEANINGS, PLACEHOLDERS};
use super::{Pastime, Verdict};
use rampart_core::dice::Dice;
use rampart_core::settings::SettingsError;
use rampart_core::text::{clean, fold_word};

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
    pub per_minute: u32,
    /// # Scored plays a day
    /// For one player in each game, or 0 for no cap. Later plays are just for fun.
    #[default = 20]
    #[garde(range(max = Self::MOST_PLAYS))]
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
    /// # Game
    pub game: Pastime,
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
    pub outcome: Verdict,
    /// # Only for this kind
    /// Left blank, the line suits every kind.
    #[serde(default)]
    pub kind: String,
    /// # Text
    /// `{actor}`, `{target}` and `{kind}` are filled in.
    #[garde(length(chars, min = 1, max = 250))]
    pub text: String,
}

impl Odds {
    pub(super) fn roll(&self, dice: &mut Dice, [success, failure, backfire]: [Verdict; 3]) -> Verdict {
        let weighted = [(success, self.success), (failure, self.failure), (backfire, self.backfire)];
        dice.weighted(&weighted, |(_, weight)| f64::from(*weight)).map_or(success, |(verdict, _)| *verdict)
    }
}

impl SocialSettings {
    pub const LONGEST_COOLDOWN: u32 = 86_400;
    pub const MOST_PLAYS: u32 = 1_000_000;
    pub const LONGEST_SHIELD: u32 = 7 * 24 * 60;

    pub(super) fn check(&mut self) -> Result<(), SettingsError> {
        let AllOdds { throw, feed, doom, rescue, .. } = &self.odds;
        for (name, odds) in [("throw", throw), ("feed", feed), ("doom", doom), ("rescue", rescue)] {
            if odds.success + odds.failure + odds.backfire == 0 {
                return Err(SettingsError::new(format!("social.odds.{name}"), "needs one weight above zero"));
            }
        }
        self.kinds.iter_mut().for_each(FlavourKind::fill_in);
        for (index, kind) in self.kinds.iter().enumerate() {
            self.check_spellings(kind).map_err(|why| SettingsError::new(format!("social.kinds[{index}].name"), why))?;
        }
        for index in 0..self.lines.len() {
            self.lines[index] = self
                .checked_line(&self.lines[index])
                .map_err(|(field, why)| SettingsError::new(format!("social.lines[{index}].{field}"), why))?;
        }
        Ok(())
    }

    fn check_spellings(&self, kind: &FlavourKind) -> Result<(), String> {
        for spelling in kind.spellings() {
            let folded = fold_word(spelling);
            let owners = flavour::kinds(self, kind.game).filter(|other| other.answers_to(spelling)).count();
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
    fn checked_line(&self, line: &FlavourLine) -> Result<FlavourLine, (&'static str, &'static str)> {
        let text = clean(&line.text).into_owned();
        if text.is_empty() {
            return Err(("text", "cannot be blank"));
        }
        if PLACEHOLDERS.iter().fold(text.clone(), |text, name| text.replace(name, "_")).contains(['{', '}']) {
            return Err(("text", "can have only {actor}, {target} and {kind} in braces"));
        }
        let kind = match flavour::kinds(self, line.outcome.row().game).find(|kind| kind.answers_to(&line.kind)) {
            _ if line.kind.trim().is_empty() => String::new(),
            None => return Err(("kind", "is not a kind in the game that has this outcome")),
            Some(kind) if line.outcome == if kind.harmful { Verdict::Healed } else { Verdict::Poisoned } => {
                return Err(("outcome", "must be healed for a helpful potion, and poisoned for a harmful one"));
            }
            Some(kind) => kind.name.clone(),
        };
        Ok(FlavourLine { outcome: line.outcome, kind, text })
    }
}

impl FlavourKind {
    fn spellings(&self) -> impl Iterator<Item = &String> {
        self.also.iter().chain([&self.name])
    }

    fn answers_to(&self, typed: &str) -> bool {
        self.spellings().any(|spelling| fold_word(spelling) == fold_word(typed))
    }

    fn fill_in(&mut self) {
        for text in [&mut self.name, &mut self.phrase, &mut self.emoji] {
            *text = clean(text).into_owned();
        }
        if self.phrase.is_empty() {
            let vowel = self.name.to_lowercase().starts_with(['a', 'e', 'i', 'o', 'u']);
            self.phrase = format!("{} {}", if vowel { "an" } else { "a" }, self.name);
        }
        if self.emoji.is_empty() {
            self.emoji = self.game.emoji().into();
        }
    }
}
