use rampart_shared::{PlayerId, Role, Text, UtcTime};

use crate::State;

/// One use of a command, with its options read and checked. A required option is always present.
#[derive(Clone, Debug)]
pub struct Call {
    pub player: PlayerId,
    /// The place of the speaking account among the player's.
    pub account: usize,
    /// What the speaker may do here and now.
    pub role: Role,
    /// Whether the platform vouches for who is speaking, as a tip service does not.
    pub(crate) is_verified: bool,
    /// The platform's timestamp, where it gave one.
    pub sent_at: Option<UtcTime>,
    pub(crate) values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Target(Target),
    Text(Text),
    /// A word that is none of the option's choices.
    Unknown(Text),
    Number(u32),
    Flag(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Player(PlayerId),
    /// A role, by a name that is safe to show.
    Group(Text),
    Everyone,
    Bot,
    /// A name that nobody here has.
    Stranger,
}

impl Call {
    fn value(&self, option: &str) -> Option<&Value> {
        self.values.iter().find(|(name, _)| *name == option).map(|(_, value)| value)
    }

    pub(crate) fn has(&self, option: &str) -> bool {
        self.value(option).is_some()
    }

    /// Whether `other` has an account on the speaker's platform. If not, nobody knows which chat they are reading.
    pub fn shares_platform(&self, state: &State, other: PlayerId) -> bool {
        let source = &state.players[self.player].accounts[self.account].source;
        state.players[other].accounts.iter().any(|account| account.source == *source)
    }

    pub fn target(&self, option: &str) -> Option<&Target> {
        if let Value::Target(target) = self.value(option)? { Some(target) } else { None }
    }

    pub fn player_in(&self, option: &str) -> Option<PlayerId> {
        if let Target::Player(player) = self.target(option)? { Some(*player) } else { None }
    }

    /// A choice's own value, or the text of a channel, a word or the rest.
    pub fn text(&self, option: &str) -> Option<&str> {
        if let Value::Text(text) = self.value(option)? { Some(text) } else { None }
    }

    /// What was typed in place of a choice, for an option that passes it on. Never repeat it.
    pub fn unknown(&self, option: &str) -> Option<&str> {
        if let Value::Unknown(typed) = self.value(option)? { Some(typed) } else { None }
    }

    pub fn number(&self, option: &str) -> Option<u32> {
        if let Value::Number(number) = self.value(option)? { Some(*number) } else { None }
    }

    pub fn flag(&self, option: &str) -> Option<bool> {
        if let Value::Flag(flag) = self.value(option)? { Some(*flag) } else { None }
    }
}
