//! What a game puts on the list to perform.

use leptos::prelude::Memo;

#[derive(Clone, Copy)]
pub struct Owing {
    pub lines: Memo<Vec<Owed>>,
    /// The line that was last ticked off, which can be put back.
    pub last_done: Memo<Option<Owed>>,
}

#[derive(Clone, PartialEq)]
pub struct Owed {
    pub id: u64,
    /// Lower ones come first.
    pub rank: (u8, i64),
    pub icon: &'static str,
    pub what: String,
    /// These two read as a sentence: `Prize won by`, `Mira`.
    pub how: String,
    pub who: String,
    pub times: u64,
    /// What declining it does, if it can be declined.
    pub if_declined: Option<String>,
}
