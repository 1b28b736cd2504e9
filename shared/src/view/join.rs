//! The way to the viewer's page, as the overlay shows it.

use serde::{Deserialize, Serialize};

use crate::Text;

/// It is empty while the page has no public address.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct JoinView {
    pub address: Text,
    /// How many modules wide the QR code is, without its margin.
    pub size: u32,
    /// Its dark modules, as an SVG path of lines that are one module thick.
    pub path: Text,
}
