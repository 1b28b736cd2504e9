//! The audit log, as a log channel shows it.

use rampart_core::outcome::{AuditEntry, Reply};
use rampart_shared::{Line, Part, phrase};

/// Old and new values are left to the panel, where some are for admins only.
pub fn audit_line(AuditEntry { actor, action, target, amount, reason, .. }: &AuditEntry) -> Reply {
    let mut line = phrase![Part::strong(action), " by ", actor];
    target.iter().for_each(|target| line.append(phrase![": ", target]));
    amount.iter().for_each(|amount| line.append(phrase![" (", *amount, ")"]));
    Reply::from(line).with_small(reason.as_deref().map(Line::from).unwrap_or_default())
}
