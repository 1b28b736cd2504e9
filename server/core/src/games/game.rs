use std::fmt::Debug;

use garde::Validate;
use rampart_shared::panel::players::GameRecord;
use rampart_shared::{GameCue, Period, PlayerId, Seq, ShowTime, Text, Tone, UtcTime};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::page::Page;
use super::{Control, Data, Happening, MilestoneKind, Moment, ObsOrder, Teller};
use crate::amount::Tokens;
use crate::boards::{Board, Standings};
use crate::calendar::{Day, Mend, Now};
use crate::commands::{Choice, Command};
use crate::dice::Dice;
use crate::players::Periods;
use crate::reader::Reader;
use crate::settings::{Settings, SettingsError};
use crate::tips::Payment;
use crate::view::{AnyCue, Cue};
use crate::words::Words;
use crate::{State, Turn, World};
use rampart_shared::panel::show::StartWith;

/// What a game tells the room. It states only what differs from the defaults, and has no SQL and no platform code.
///
/// A type that a game has no use for is [`Nothing`], or [`Never`] where it would be an enum.
pub trait Game: Sized + Send + Sync + 'static {
    /// What the game keeps for the room, changed only by its facts.
    type State: Data + Default;
    type Fact: Data;
    /// What the game keeps for each player, changed only by its changes. The default takes no memory.
    type Progress: Data + Default;
    type Change: Data;
    /// Its section of the [`Settings`].
    type Settings: Data + Default + Validate<Context = ()>;
    /// An enum of what can happen in the game, with players by their ids. See [`Turn::happened`].
    type Happening: Data;
    /// Its sections of what the overlay is sent, a field for each.
    type View: Default + Serialize;
    type Cue: GameCue + Debug + Serialize + Send + Sync;
    /// The fields that it adds to what the panel's Live page is sent.
    type Live: Default + Serialize;
    /// The fields that it adds to `GET /api/state`.
    type Report: for<'a> Reported<&'a Reader>;
    /// The fields that it adds to a player in the API.
    type PlayerReport: Reported<PlayerId>;

    /// The key of its settings and of all that it stores, so it never changes.
    const NAME: &'static str;
    /// The heading of its settings.
    const TITLE: &'static str;
    /// A drawing in `assets/icons`, for its events on the Live page.
    const ICON: &'static str;
    /// The key of its cues on the overlay's socket.
    const CUE_NAME: &'static str = Self::NAME;
    /// Its English catalogue.
    const WORDS: &'static str;
    const COMMANDS: &'static [Command];
    /// Whether `help` lists its commands before the core's own.
    const IS_LISTED_FIRST: bool = false;
    /// Whether the one line of `help` names it as something to start with.
    const IS_WAY_IN: bool = true;
    /// The name and the title of each of its widgets on the overlay.
    const WIDGETS: &'static [(&'static str, &'static str)] = &[];
    /// The name in `assets/sounds` and the title of each of its sounds, which the streamer can replace.
    const SOUNDS: &'static [(&'static str, &'static str)] = &[];
    const CONTROLS: &'static [Control] = &[];
    /// The milestones that [`Game::tell`] sends, which reactions are offered beside its happenings.
    const MILESTONES: &'static [MilestoneKind] = &[];

    fn apply(state: &mut Self::State, fact: &Self::Fact);

    fn apply_change(progress: &mut Self::Progress, change: &Self::Change);

    /// Adds a merged player's progress to the survivor's. Nothing that either owned may be lost.
    fn combine(progress: &mut Self::Progress, other: &Self::Progress, periods: Periods, now: Now);

    /// Undoes [`Game::combine`]: takes out as much as is left of what a linked player `brought`, and returns it.
    fn separate(_progress: &mut Self::Progress, _brought: &Self::Progress, _now: Now) -> Self::Progress {
        Self::Progress::default()
    }

    /// Moves every day and UTC time that is kept for a player, when the computer's clock has been set.
    fn mend(_progress: &mut Self::Progress, _mend: &Mend) {}

    /// Makes the replies, cues and milestones of a happening. It runs as it happens, and never at a start.
    fn tell(happening: &Self::Happening, teller: &mut Teller);

    /// How the Live page shows a happening, where the game's icon and its reply would not do.
    fn recap(_happening: &Self::Happening, _state: &State) -> Option<Recap> {
        None
    }

    /// Another game's happening, at the end of its turn. Like [`Game::tell`], it never runs at a start.
    fn observe(_turn: &mut Turn, _happening: &Happening) {}

    /// The very end of every turn while it is on, when the games have seen each other's happenings. It must be quick.
    fn turn_ended(_turn: &mut Turn) {}

    /// Names the things in one of its happenings that [`Game::content`] does not list.
    fn name_things(_state: &State, _moment: &mut Moment) {}

    /// OBS did not do what [`Turn::order`] asked. The reason is for staff.
    fn obs_failed(_turn: &mut Turn, _order: &ObsOrder, _reason: &str) {}

    /// A line of chat, a slash command or a press, once any command in it has run. Returns whether the game took
    /// that command as a move of its own, which is then not refused.
    ///
    /// It is called for every line, so it must be quick. Nothing that is said in answer to mere talk reaches anyone.
    fn hear(_turn: &mut Turn, _heard: &Heard) -> bool {
        false
    }

    /// Another streamer has brought their audience.
    fn raided(_turn: &mut Turn, _raider: PlayerId, _viewers: u32) {}

    fn is_on(_settings: &Settings) -> bool {
        true
    }

    /// Refuses settings that contradict each other, and fills in what the server gives, such as ids.
    fn check_settings(_settings: &mut Self::Settings, _before: &World) -> Result<(), SettingsError> {
        Ok(())
    }

    /// Each thing that the streamer can remove. See [`crate::content`].
    fn content(_settings: &Self::Settings) -> Vec<Thing> {
        Vec::new()
    }

    /// Each thing that the streamer can rename. An id need only be its own within its list.
    fn named(settings: &Self::Settings) -> Vec<Thing> {
        Self::content(settings)
    }

    /// Corrects its own part of settings that are about to be stored, where that names another game's things.
    fn follow_renames(_settings: &mut Settings, _before: &Settings) {}

    /// Describes an item that the game defines, or once did. Bags are shared, so no two games may use one id.
    fn item(_state: &State, _id: &str) -> Option<ItemInfo> {
        None
    }

    /// How viewers name the items that [`Game::item`] describes.
    fn items(_state: &State) -> Vec<Choice> {
        Vec::new()
    }

    /// Brings what is in progress in line with new settings.
    fn settings_changed(_turn: &mut Turn, _before: &Settings) {}

    fn show_started(_turn: &mut Turn, _start: StartWith) {}

    fn show_ended(_turn: &mut Turn) {}

    /// What the record of a show keeps of a fact. It is asked of old ones too, so it must read nothing else.
    fn feat(_fact: &Self::Fact) -> Option<Feat> {
        None
    }

    /// What is still to be won, for the announcement of the last call.
    fn last_call(_state: &State) -> Option<Words> {
        None
    }

    /// Asked before every event, so it must be quick.
    fn next_deadline(_state: &State) -> Option<ShowTime> {
        None
    }

    /// Acts on the deadline that [`Game::next_deadline`] gave, which must move or remove it.
    fn fire(_turn: &mut Turn) {}

    /// Ends whatever the room keeps with a UTC deadline.
    fn clock_stepped_back(_turn: &mut Turn) {}

    /// Returns whether the game acted on the payment and said so.
    fn spend(_turn: &mut Turn, _payment: &Payment) -> bool {
        false
    }

    /// What [`Game::spend`] would do on average, for staff to read, or `None` if it would not act.
    fn foresee(_state: &State, _payment: &Payment) -> Option<Words> {
        None
    }

    /// What payments are striking at, if this game spends them.
    fn stake(_state: &State) -> Option<Stake> {
        None
    }

    /// Adds to a payment that another game has spent. Returns the damage for that game to deal, up to the `blow`'s.
    fn support(_turn: &mut Turn, _payment: &Payment, _blow: Blow) -> u64 {
        0
    }

    /// Whether [`Game::give_back`] would undo anything now. If no game would, a restored tip does not play again.
    fn can_give_back(_turn: &Turn, _tip: Seq, _facts: &[&Self::Fact]) -> bool {
        false
    }

    /// Undoes what a tip did, as far as that still stands. The facts are its own, in order. Returns whether that
    /// undid what other games had added to it.
    fn give_back(_turn: &mut Turn, _tip: Seq, _facts: &[&Self::Fact]) -> bool {
        false
    }

    /// What [`Game::support`] added to a tip has been given back.
    fn support_returned(_turn: &mut Turn, _facts: &[&Self::Fact]) {}

    /// A tip has been given back, and plays again if it is restored. The facts are this game's from the whole turn in
    /// which it played, so some may be another tip's.
    fn tip_unplayed(_turn: &mut Turn, _tip: Seq, _facts: &[&Self::Fact]) {}

    /// A void tip counts again. It is heard even while the game is off.
    fn tip_restored(_turn: &mut Turn, _tip: Seq) {}

    /// Whether the player is in the middle of something that they could gain by having called off.
    fn is_playing(_state: &State, _player: PlayerId) -> bool {
        false
    }

    /// What to type instead, when another game's `command` may have been meant for this one.
    fn other_meaning(_turn: &Turn, _player: PlayerId, _command: &str) -> Option<Words> {
        None
    }

    /// Calls off what one player, or everyone, has in progress, at no cost to them. Returns how many things that was.
    fn cancel(_turn: &mut Turn, _player: Option<PlayerId>) -> usize {
        0
    }

    /// Leaves nothing in progress that names `source`, who is about to become `target`.
    fn before_merge(turn: &mut Turn, _target: PlayerId, source: PlayerId) {
        Self::cancel(turn, Some(source));
    }

    /// The names that the game books points under, and whether each is on.
    fn scored(_settings: &Settings) -> Vec<(&'static str, bool)> {
        Vec::new()
    }

    /// What a board calls one of its scored names, where that is not the name itself.
    fn score_title(_scored: &str) -> Option<Words> {
        None
    }

    /// Erases the records that go with the scores of one scored name, or of all.
    fn reset_scores(_progress: &mut Self::Progress, _scored: Option<&str>) {}

    /// Everyone's scores in every game have just been reset.
    fn all_scores_reset(_turn: &mut Turn) {}

    /// Whether a player with no points is on a board all the same.
    fn took_part(_progress: &Self::Progress, _board: &Board, _today: Day) -> bool {
        false
    }

    /// How many plays a board shows beside a player's points.
    fn plays(_progress: &Self::Progress, _board: &Board, _today: Day) -> i64 {
        0
    }

    /// The run of successes that a board shows beside a player's name.
    fn streak(_progress: &Self::Progress, _board: &Board) -> u32 {
        0
    }

    /// The awards under a board of points: the title of each, and what its holders lead.
    fn awards(_points: &Board) -> Vec<(Words, Board)> {
        Vec::new()
    }

    /// What a player's scoreboard says after their points under one scored name.
    fn score_figures(_progress: &Self::Progress, _scored: &str, _period: Period, _today: Day) -> Vec<Words> {
        Vec::new()
    }

    /// What a player's scoreboard ends with.
    fn score_remark(_state: &State, _player: PlayerId, _now: Now) -> Option<Words> {
        None
    }

    /// A player has said their first line of the show, which makes `streak` shows in a row.
    fn turned_up(_turn: &mut Turn, _player: PlayerId, _streak: u16) {}

    /// A player's score has just moved by `points`, in any game.
    fn points_awarded(_turn: &mut Turn, _player: PlayerId, _points: i64) {}

    fn title_of(_state: &State, _player: PlayerId) -> Option<Text> {
        None
    }

    /// The names of its classes. See [`crate::classes`].
    fn classes(_settings: &Self::Settings) -> Vec<Text> {
        Vec::new()
    }

    /// The id of the class that a player has chosen for all the games, if this game takes that choice.
    fn class_of(_state: &State, _player: PlayerId) -> Option<Text> {
        None
    }

    /// A player has chosen the class of this name in another game.
    fn adopt_class(_turn: &mut Turn, _player: PlayerId, _name: &str) {}

    /// Whether one of its commands serves other games too, and so stays on while this one is off.
    fn lends_command(_settings: &Settings, _command: &str) -> bool {
        false
    }

    /// The exact tips that it gives a meaning to. No two games may use one.
    fn token_prices(_settings: &Self::Settings) -> Vec<TokenPrice> {
        Vec::new()
    }

    /// Whether a payment is the exact price of something that [`Game::paid`] hands over.
    fn sells(_state: &State, _payment: &Payment) -> bool {
        false
    }

    /// A payment has come, whether it plays now or waits. Unlike [`Game::spend`], it is called once for each.
    fn paid(_turn: &mut Turn, _payment: &Payment) {}

    /// The game's cards on a player's profile in the panel.
    fn records(_state: &State, _player: PlayerId, _now: Now) -> Vec<GameRecord> {
        Vec::new()
    }

    /// Called after every commit while the game is on.
    fn draw(_scene: &mut Scene) -> Self::View {
        Self::View::default()
    }

    /// How to play, for the overlay to show one at a time.
    fn hints(_state: &State) -> Vec<Words> {
        Vec::new()
    }

    /// One viewer's own sections of their page.
    fn page(_page: &mut Page, _player: PlayerId) {}

    /// The sections of the page that are the same for every viewer. It is drawn by itself a few times a second.
    fn room_page(_page: &mut Page) {}

    /// What a viewer is in the middle of, if anything, starting with a `Layout::Title`. It takes the Play tab's place.
    fn page_in_play(_page: &mut Page, _player: PlayerId) {}

    fn live(_state: &State, _now: Now) -> Self::Live {
        Self::Live::default()
    }

    /// What pretend viewers do in this game, asked about twice a second for the demo and for rehearsals.
    fn pretend(_state: &State, _now: Now, _crowd: &[PlayerId], _dice: &mut Dice) -> Vec<CrowdMove> {
        Vec::new()
    }

    fn cue(cue: Self::Cue) -> Cue {
        Cue::Game(AnyCue::of::<Self>(cue))
    }
}

/// Someone spoke. What they said is left out, so that no game can store it.
#[derive(Clone, Copy)]
pub struct Heard {
    pub player: PlayerId,
    /// The command that it was, if it was one that is switched on.
    pub command: Option<&'static Command>,
    /// The platform's timestamp, where it gave one.
    pub sent_at: Option<UtcTime>,
}

/// What payments are striking at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stake {
    /// The price of the whole of their present target.
    pub target: Tokens,
    /// What the streamer expects of a show.
    pub earnings: Tokens,
}

/// The most that other games may add to a payment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blow {
    pub damage: u64,
    /// What that much damage costs.
    pub worth: Tokens,
    /// The price of the whole of the barrier that it would land on.
    pub target: Tokens,
    /// The payment is too small for a line of its own in chat.
    pub is_minor: bool,
}

/// Fields that the API gives about the room, to a [`Reader`], or about a player.
pub trait Reported<Subject>: Default + Serialize + JsonSchema {
    fn read(state: &State, subject: Subject, now: Now) -> Self;
}

/// No fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
pub struct Nothing {}

impl<Subject> Reported<Subject> for Nothing {
    fn read(_: &State, _: Subject, _: Now) -> Nothing {
        Nothing {}
    }
}

/// No variants.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub enum Never {}

impl GameCue for Never {}

/// A happening as a row of the Live page.
#[derive(Clone, Debug, PartialEq)]
pub struct Recap {
    pub icon: &'static str,
    /// In place of the reply, where that is too long for a row.
    pub line: Option<Words>,
    /// At the end of the row, in place of the points that were scored.
    pub figure: Option<(Words, Tone)>,
}

/// What a show is remembered for, on the Shows page and in its credits.
#[derive(Clone, Debug, PartialEq)]
pub enum Feat {
    Goal {
        /// It tells goals of one name apart. Old facts have none.
        id: Option<u32>,
        name: Text,
        by: Option<PlayerId>,
    },
    /// The payment that is being given back had reached this goal, which then had this name.
    GoalTakenBack {
        id: Option<u32>,
        name: Text,
    },
    Crowned(PlayerId),
    /// Who wears the crown now that a payment has been given back.
    CrownReturned(Option<PlayerId>),
}

/// What a view is drawn from.
pub struct Scene<'a> {
    pub state: &'a State,
    pub now: Now,
    pub boards: Standings<'a>,
}

/// Something that a pretend viewer does.
pub type CrowdMove = (PlayerId, Act);

#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    /// Types a command, given without its prefix.
    Type(String),
    /// Has a pretend moderator type one.
    Moderate(String),
    TipTokens(u32),
    Cheer(u32),
    TipDollars(u32),
    GiftSubs(u32),
}

/// An exact tip that means something.
pub struct TokenPrice {
    pub tokens: u32,
    /// The setting that holds it.
    pub path: String,
    /// Such as `a boost price`.
    pub meaning: String,
}

impl TokenPrice {
    /// Refuses an amount that has a meaning among those `taken`.
    pub fn check_free(&self, taken: &[TokenPrice]) -> Result<(), SettingsError> {
        let TokenPrice { tokens, path, meaning } = self;
        taken.iter().find(|other| other.tokens == *tokens).map_or(Ok(()), |other| {
            Err(SettingsError::new(path.clone(), format!("{tokens} cannot be both {} and {meaning}", other.meaning)))
        })
    }
}

/// One thing that the streamer can remove.
pub struct Thing {
    /// The name of its list, such as `gathering.items`.
    pub list: &'static str,
    /// The field of a happening that holds such a thing's id, such as `item`, or nothing.
    pub field: &'static str,
    pub id: Text,
    pub name: Text,
}

impl Thing {
    pub fn new(list: &'static str, id: &str, name: &str) -> Thing {
        Thing { list, field: "", id: id.into(), name: name.into() }
    }

    pub fn in_field(self, field: &'static str) -> Thing {
        Thing { field, ..self }
    }
}

/// What an item is, in the words of the game that defines it.
#[derive(Clone, Debug, PartialEq)]
pub struct ItemInfo {
    pub name: Text,
    /// Its picture in chat, which may be empty.
    pub emoji: Text,
    /// Its picture on the overlay: the name of a drawing in `assets/icons`, or an emoji.
    pub icon: Text,
    /// The coins that one sells for, or 0 if it cannot be sold.
    pub price: u32,
}
