mod adjust;
mod boards;
mod combine;
mod import;
mod manage;
mod reset;
mod simulation;

use rampart_core::outcome::AuditEntry;
use rampart_core::testing::Table;

use super::social_plays::{BAD, GOOD, SocialPlays, table};

const DAY: i64 = 86_400;

/// The one audit entry that a command writes.
fn audited(table: &mut Table, who: &str, text: &str) -> AuditEntry {
    let [entry] = table.chat(who, text).audit.try_into().unwrap();
    entry
}
