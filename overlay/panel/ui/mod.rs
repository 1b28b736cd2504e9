//! The pieces that pages are made of. Their styles are in `assets/panel/base`.
//!
//! Some need no component. A `<button>` or `a.button` takes `primary`, `danger` or `quiet`; `pause` is the one gold
//! button. A list is `ul.rows` with a `.grow` in each row. `.columns`, `.stack` and `.actions` lay things out, `.chip`
//! (with `good` or `warning`) shows a state, and `.muted` and `.visually-hidden` are for text.

mod badge;
mod choice;
mod click;
mod copy;
mod dialog;
mod download;
mod fetched;
mod file;
mod focus;
mod form;
mod guide;
mod layout;
mod pager;
mod role;
mod step;
mod time;
mod toast;
mod typing;

pub use badge::badge;
pub use choice::choice;
pub use click::{ignore_stray_taps, is_repeat};
pub use copy::CopyField;
pub use dialog::{Confirmation, Dialog, confirm};
pub use download::Download;
pub use fetched::Fetched;
pub use file::file_button;
pub use focus::{focus_soon, keep_focus};
pub use form::{Form, Select, Switch, TextField};
pub use guide::tunnel_guide;
pub use layout::{Card, Empty, Glyph, Problem, set_title};
pub use pager::Pager;
pub use role::{for_role, only};
pub use step::step_form;
pub use time::RelativeTime;
pub use toast::{Toasts, attempt, toast};
pub use typing::on_typing;
