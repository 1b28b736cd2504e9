//! What a game puts on the viewer's page: sections of cards with buttons. The page knows no game, and draws these.
//!
//! `W` is the type of the words: keys with arguments while a game writes them, and lines once they are sent.

use serde::{Deserialize, Serialize};

use crate::{ShowTime, Text, UtcTime};

/// How a section lays its cards out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// A row for each card: art, title, bar, detail, and its figure or buttons at the end.
    #[default]
    Rows,
    /// A framed poster with large art.
    Banner,
    /// Stays above the tabs on every tab, for what must be answered soon.
    Pinned,
    /// Three across, with a picture on top. The whole card is its first button, as in the next four.
    Tiles,
    /// Three across, with the art beside the words.
    Chips,
    /// Small squares, with the figure in a corner.
    Slots,
    /// Large buttons, two across.
    Moves,
    /// Four by four.
    Board,
    /// The picture that heads a tab: the section's backdrop, with the card's art and words on it.
    Header,
    /// A backdrop with the cards' art standing in it, and the section's title on a ribbon.
    Scene,
    /// Two fighters face each other under their bars.
    Versus,
    /// Small plates side by side, each with a title over a figure.
    Figures,
    /// Beads on a string. The marked ones are done.
    Steps,
    /// The lines of one plate: art, title and figure.
    Lines,
    /// Names a game in progress in the page's header. A card's button there leaves the game.
    Title,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    /// On a button, the colour of a command.
    #[default]
    Plain,
    Quiet,
    /// Coins and rewards.
    Gold,
    Red,
    Blue,
    Violet,
    Orange,
    Green,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(
    default,
    bound(serialize = "W: Serialize + Default + PartialEq", deserialize = "W: Deserialize<'de> + Default")
)]
pub struct Section<W> {
    /// No two sections have the same, in any game.
    pub id: Text,
    /// Lower ones come first.
    pub order: u8,
    pub layout: Layout,
    #[serde(skip_serializing_if = "is_default")]
    pub title: W,
    #[serde(skip_serializing_if = "is_default")]
    pub note: W,
    /// The picture behind it, named as a card's art is.
    #[serde(skip_serializing_if = "is_default")]
    pub backdrop: Text,
    #[serde(skip_serializing_if = "is_default")]
    pub timer: Option<Timer>,
    pub cards: Vec<Card<W>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(
    default,
    bound(serialize = "W: Serialize + Default + PartialEq", deserialize = "W: Deserialize<'de> + Default")
)]
pub struct Card<W> {
    /// Only a card that viewers can have marked needs one.
    #[serde(skip_serializing_if = "is_default")]
    pub id: Text,
    /// The name of a drawing in `assets/icons`, a path under `assets/art` without its `.svg`, or an emoji.
    #[serde(skip_serializing_if = "is_default")]
    pub art: Text,
    #[serde(skip_serializing_if = "is_default")]
    pub backdrop: Text,
    #[serde(skip_serializing_if = "is_default")]
    pub title: W,
    #[serde(skip_serializing_if = "is_default")]
    pub detail: W,
    #[serde(skip_serializing_if = "is_default")]
    pub figure: W,
    /// A few words that stand out: a hero's title, a rank, the damage just taken.
    #[serde(skip_serializing_if = "is_default")]
    pub badge: W,
    #[serde(skip_serializing_if = "is_default")]
    pub colour: Colour,
    /// So much of so much.
    #[serde(skip_serializing_if = "is_default")]
    pub bar: Option<(u64, u64)>,
    #[serde(skip_serializing_if = "is_default")]
    pub timer: Option<Timer>,
    /// Chosen, done, or the viewer's own.
    #[serde(skip_serializing_if = "is_default")]
    pub is_marked: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub buttons: Vec<Button<W>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(
    default,
    bound(serialize = "W: Serialize + Default + PartialEq", deserialize = "W: Deserialize<'de> + Default")
)]
pub struct Button<W> {
    #[serde(skip_serializing_if = "is_default")]
    pub label: W,
    pub action: Action<W>,
    #[serde(skip_serializing_if = "is_default")]
    pub colour: Colour,
    /// A price, shown with a coin.
    #[serde(skip_serializing_if = "is_default")]
    pub coins: Option<u64>,
    /// Why it cannot be pressed.
    #[serde(skip_serializing_if = "is_default")]
    pub off: W,
    /// It counts down to this, and can be pressed from then on.
    #[serde(skip_serializing_if = "is_default")]
    pub ready_at: Option<UtcTime>,
    /// What is asked before it acts.
    #[serde(skip_serializing_if = "is_default")]
    pub question: W,
    /// What it reads while its card is marked, when it cannot be pressed.
    #[serde(skip_serializing_if = "is_default")]
    pub when_marked: W,
    /// Filled in from the command's declaration.
    #[serde(skip_serializing_if = "is_default")]
    pub needs: Needs,
}

/// What must hold for a button to work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Needs {
    #[default]
    Nothing,
    NoPause,
    Show,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(
    rename_all = "snake_case",
    bound(serialize = "W: Serialize + Default + PartialEq", deserialize = "W: Deserialize<'de> + Default")
)]
pub enum Action<W> {
    /// Sends a command, without its prefix.
    Press(Text),
    /// Asks whom, and sends the command with their name after it.
    Person(Text),
    /// Shows a line to copy into chat, for what a page may not do.
    Type(Text),
    /// Opens a sheet of rows.
    Menu(Vec<Card<W>>),
    /// Puts a result away.
    #[default]
    Close,
}

/// A countdown on the show clock, which the page runs by itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timer {
    pub until: ShowTime,
    pub length_ms: i64,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Declares builder methods that each set the field of their name.
macro_rules! setters {
    ($($field:ident: $type:ty),*) => {$(
        pub fn $field(self, $field: impl Into<$type>) -> Self {
            Self { $field: $field.into(), ..self }
        }
    )*};
}

impl<W: Default> Section<W> {
    pub fn new(id: &str, order: u8, layout: Layout, cards: impl IntoIterator<Item = Card<W>>) -> Section<W> {
        Section { id: id.into(), order, layout, cards: cards.into_iter().collect(), ..Section::default() }
    }

    setters!(title: W, note: W, backdrop: Text);

    pub fn timer(self, until: ShowTime, length_ms: i64) -> Self {
        Self { timer: Some(Timer { until, length_ms }), ..self }
    }

    pub fn map<V>(self, say: &mut impl FnMut(W) -> V) -> Section<V> {
        let Section { id, order, layout, title, note, backdrop, timer, cards } = self;
        Section { id, order, layout, title: say(title), note: say(note), backdrop, timer, cards: map_cards(cards, say) }
    }
}

impl<W: Default> Card<W> {
    pub fn new(title: impl Into<W>) -> Card<W> {
        Card { title: title.into(), ..Card::default() }
    }

    setters!(id: Text, art: Text, backdrop: Text, detail: W, figure: W, badge: W, colour: Colour);

    pub fn bar(self, value: u64, of: u64) -> Self {
        Self { bar: Some((value, of)), ..self }
    }

    pub fn timer(self, until: ShowTime, length_ms: i64) -> Self {
        Self { timer: Some(Timer { until, length_ms }), ..self }
    }

    pub fn marked(self, is_marked: bool) -> Self {
        Self { is_marked, ..self }
    }

    /// Takes a button, or an `Option` of one.
    pub fn button(mut self, button: impl Into<Option<Button<W>>>) -> Self {
        self.buttons.extend(button.into());
        self
    }
}

impl<W: Default> Button<W> {
    pub fn new(label: impl Into<W>, action: Action<W>) -> Button<W> {
        Button { label: label.into(), action, ..Button::default() }
    }

    pub fn press(label: impl Into<W>, command: impl Into<Text>) -> Button<W> {
        Button::new(label, Action::Press(command.into()))
    }

    pub fn person(label: impl Into<W>, command: impl Into<Text>) -> Button<W> {
        Button::new(label, Action::Person(command.into()))
    }

    /// `command` is without its prefix, as for [`Button::press`].
    pub fn type_in_chat(label: impl Into<W>, command: impl Into<Text>) -> Button<W> {
        Button::new(label, Action::Type(command.into()))
    }

    pub fn menu(label: impl Into<W>, cards: impl IntoIterator<Item = Card<W>>) -> Button<W> {
        Button::new(label, Action::Menu(cards.into_iter().collect()))
    }

    setters!(colour: Colour, question: W, when_marked: W, ready_at: Option<UtcTime>);

    pub fn coins(self, price: u64) -> Self {
        Self { coins: Some(price), colour: Colour::Gold, ..self }
    }

    /// Takes the reason, if there is one.
    pub fn off(self, reason: Option<W>) -> Self {
        Self { off: reason.unwrap_or_default(), ..self }
    }

    fn map<V>(self, say: &mut impl FnMut(W) -> V) -> Button<V> {
        let Button { label, action, colour, coins, off, ready_at, question, when_marked, needs } = self;
        let action = match action {
            Action::Press(command) => Action::Press(command),
            Action::Person(command) => Action::Person(command),
            Action::Type(line) => Action::Type(line),
            Action::Menu(cards) => Action::Menu(map_cards(cards, say)),
            Action::Close => Action::Close,
        };
        let (label, off, question, when_marked) = (say(label), say(off), say(question), say(when_marked));
        Button { label, action, colour, coins, off, ready_at, question, when_marked, needs }
    }
}

fn map_cards<W: Default, V>(cards: Vec<Card<W>>, say: &mut impl FnMut(W) -> V) -> Vec<Card<V>> {
    let map = |Card { id, art, backdrop, title, detail, figure, badge, colour, bar, timer, is_marked, buttons }| {
        let (title, detail, figure, badge) = (say(title), say(detail), say(figure), say(badge));
        let buttons = Vec::into_iter(buttons).map(|button: Button<W>| button.map(say)).collect();
        Card { id, art, backdrop, title, detail, figure, badge, colour, bar, timer, is_marked, buttons }
    };
    cards.into_iter().map(map).collect()
}
