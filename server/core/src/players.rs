//! Players: what is stored of them, finding the one behind an event, and making two into one.

pub use crate::defaults::is_default;
pub use crate::identify::{create_anonymous, identify};
pub use crate::merge::merge;
pub use crate::parts::Periods;
pub use crate::stored::players::{ANONYMOUS, Account, Change, Flags, Found, PAGE_SIZE, Player, Players, Progress};
