use rampart_shared::{Role, Text};

use super::call::Call;
use super::choice::Choice;
use crate::games::AnyGame;
use crate::outcome::Ruling;
use crate::settings::Settings;
use crate::text::{fold_loosely, fold_word};
use crate::words::{Language, Words, is_among};
use crate::{State, Turn};

pub struct Command {
    /// One word, or two for a subcommand: `foodfight throw`.
    pub name: &'static str,
    /// Other ways to type it, of one or two words.
    pub aliases: &'static [&'static str],
    pub kind: Kind,
    /// The lowest role by default.
    pub role: Role,
    /// Required ones first.
    pub options: &'static [Opt],
    /// Whether the viewer's page may run it.
    pub is_on_page: bool,
    pub run: fn(&mut Turn, &Call) -> Ruling,
    /// While this is false, it is as if the command were switched off.
    pub is_offered: fn(&Settings) -> bool,
}

/// Which of the room's rules apply to a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Works anywhere and during a pause, within the general rate limit.
    General,
    /// Starts something in a game: only in the games' channels, in a show or in free play, with the game's own limits.
    Play,
    /// Continues something already started: anywhere, unless the games are paused, with no general limit.
    Move,
}

impl Command {
    pub const fn new(name: &'static str, kind: Kind, run: fn(&mut Turn, &Call) -> Ruling) -> Command {
        Command {
            name,
            aliases: &[],
            kind,
            role: Role::Viewer,
            options: &[],
            is_offered: |_| true,
            is_on_page: false,
            run,
        }
    }

    pub const fn aliases(self, aliases: &'static [&'static str]) -> Command {
        Command { aliases, ..self }
    }

    pub const fn offered_if(self, is_offered: fn(&Settings) -> bool) -> Command {
        Command { is_offered, ..self }
    }

    pub const fn role(self, role: Role) -> Command {
        Command { role, ..self }
    }

    pub const fn options(self, options: &'static [Opt]) -> Command {
        Command { options, ..self }
    }

    /// Anyone can be tricked into signing a stranger's page in, so this is only for what gives nothing away.
    pub const fn on_page(self) -> Command {
        Command { is_on_page: true, ..self }
    }

    /// The message `about-points-add`, for `points add`.
    pub fn help(&self) -> Words {
        Words::about(&self.name.replace(' ', "-"))
    }

    /// The attribute of the command's help that has the option's name.
    pub fn help_for(&self, option: &Opt) -> Words {
        Words::about(&format!("{}.{}", self.name.replace(' ', "-"), option.name))
    }

    pub fn first_word(&self) -> &'static str {
        self.name.split_once(' ').map_or(self.name, |(first, _)| first)
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.aliases.iter().copied().chain([self.name])
    }

    /// The declared name, and then the aliases.
    pub(crate) fn english_names(&self) -> Vec<Text> {
        [self.name].iter().chain(self.aliases).map(|name| Text::const_new(name)).collect()
    }

    /// What one of its options is called in a language.
    pub fn option_name<'l>(&self, option: &Opt, language: &'l Language) -> &'l str {
        language.option_names(self.name, option.name).first().map_or(option.name, Text::as_str)
    }

    pub(crate) fn calls(&self, option: &Opt, typed: &str, language: &Language) -> bool {
        let folded = fold_loosely(typed);
        option.aliases.iter().chain([&option.name]).any(|name| fold_word(name) == folded)
            || is_among(typed, language.option_names(self.name, option.name))
    }

    /// `points add NICK AMOUNT [reason]`
    pub fn usage(&self) -> String {
        let options = self.options.iter().map(|option| match (option.required, option.keyed) {
            (true, _) => format!(" {}", option.name.to_uppercase()),
            (false, true) => format!(" [{}:…]", option.name),
            (false, false) => format!(" [{}]", option.name),
        });
        [self.name.to_owned()].into_iter().chain(options).collect()
    }
}

/// An option of a command. In chat it is given by position or as `name:value`.
pub struct Opt {
    pub name: &'static str,
    pub kind: OptKind,
    pub required: bool,
    /// Given only as `name:value`, never by position.
    pub keyed: bool,
    /// Other names that people give it.
    pub aliases: &'static [&'static str],
    /// Once another option is filled, a word that is nothing like one of its choices is chatter.
    pub skips_chatter: bool,
    /// A word that is none of its choices reaches the command, as [`Call::unknown`], for the command to refuse.
    pub passes_unknown: bool,
    /// One of its choices can be typed in place of the command: `fish` for `gather fish`.
    pub stands_alone: bool,
    /// Its choice takes the rest of the line, and is never guessed from one word of several.
    pub is_strict: bool,
}

impl Opt {
    pub const fn required(name: &'static str, kind: OptKind) -> Opt {
        Opt { required: true, ..Opt::optional(name, kind) }
    }

    pub const fn optional(name: &'static str, kind: OptKind) -> Opt {
        Opt {
            name,
            kind,
            required: false,
            keyed: false,
            aliases: &[],
            skips_chatter: false,
            passes_unknown: false,
            stands_alone: false,
            is_strict: false,
        }
    }

    pub const fn keyed(name: &'static str, kind: OptKind) -> Opt {
        Opt { keyed: true, ..Opt::optional(name, kind) }
    }

    pub const fn aliases(self, aliases: &'static [&'static str]) -> Opt {
        Opt { aliases, ..self }
    }

    /// Only for an option whose absence costs little, since a wrong word is then read as none.
    pub const fn skipping_chatter(self) -> Opt {
        Opt { skips_chatter: true, ..self }
    }

    pub const fn passing_unknown(self) -> Opt {
        Opt { passes_unknown: true, ..self }
    }

    pub const fn standing_alone(self) -> Opt {
        Opt { stands_alone: true, ..self }
    }

    /// For an option where a wrong guess would cost the player something.
    pub const fn strict(self) -> Opt {
        Opt { is_strict: true, ..self }
    }

    pub(crate) fn takes_a_name(&self) -> bool {
        matches!(self.kind, OptKind::Player | OptKind::Target)
    }
}

#[derive(Clone, Copy)]
pub enum OptKind {
    /// Someone who has been seen.
    Player,
    /// A player, a group, everyone or a stranger.
    Target,
    /// One of a list, which may take several words. The list is kept until the settings change.
    Choice(fn(&State) -> Vec<Choice>),
    Number {
        min: u32,
        max: u32,
    },
    /// Yes or no. Its bare name says yes.
    Flag,
    /// A channel's name or id.
    Channel,
    /// Any one word. Never repeat it.
    Word,
    /// The rest of the line. Never repeat it.
    Rest,
}

/// A declared command, and the game that it belongs to unless it is the core's own.
#[derive(Clone, Copy)]
pub struct Registered {
    pub command: &'static Command,
    pub game: Option<&'static dyn AnyGame>,
}

impl Registered {
    pub fn is_on(&self, settings: &Settings) -> bool {
        self.game.is_none_or(|game| game.is_on(settings) || game.lends_command(settings, self.command.name))
            && (self.command.is_offered)(settings)
            && settings.commands.get(self.command.name).is_none_or(|own| own.enabled)
    }

    pub fn role(&self, settings: &Settings) -> Role {
        settings.commands.get(self.command.name).and_then(|own| own.role).unwrap_or(self.command.role)
    }
}
