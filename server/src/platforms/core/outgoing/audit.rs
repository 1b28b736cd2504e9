//! The audit log, as a log channel shows it.

use rampart_core::outcome::{AuditEntry, Reply};
use rampart_core::words;
use rampart_core::words::Words;

/// Old and new values are left to the panel, where some are for admins only.
pub fn audit_line(AuditEntry { actor, action, target, amount, reason, .. }: &AuditEntry) -> Reply {
    let line = words!("audit-entry", action, actor, target = target.as_ref(), amount = *amount);
    Reply::from(line).with_small(Words::own(reason.as_ref()))
}
