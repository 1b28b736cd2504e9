//! What the server and its pages both speak: ids, units, lines of text, views and frames. No I/O.

mod cue;
pub mod form;
mod frame;
mod ids;
mod line;
pub mod media;
pub mod money;
pub mod page;
pub mod panel;
pub mod reply_stack;
pub mod text;
mod time;
pub mod view;

pub use cue::{Cue, Cues, FeedLine, GameCue, RaidCue, Tone};
pub use frame::{Frame, PING_EVERY_MS, ShowClock, Update, is_urgent};
pub use ids::{PlayerId, Role, Seq};
pub use line::{Line, Part};
pub use text::Text;
pub use time::{Period, ShowTime, UtcTime};
