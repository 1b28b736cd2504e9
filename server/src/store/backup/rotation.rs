//! Which backups of one kind to let go of.

use rampart_shared::panel::data::Backup;
use rampart_shared::{Seq, UtcTime};

use super::Reason;

const KEPT: usize = 7;
/// A backup from outside these four weeks may be from before a long break, or the date may be wrong now or have been
/// wrong then. So recent backups never push it out.
const RECENT_MS: i64 = 28 * 24 * 60 * 60 * 1000;

/// `backups` are newest first by their dates, each with the last entry that it holds.
pub(super) fn surplus(backups: Vec<(Backup, Seq)>, reason: Reason, now: UtcTime) -> Vec<Backup> {
    let is_recent = |(backup, _): &(Backup, Seq)| (0..RECENT_MS).contains(&now.ms_since(backup.at));
    let (mut recent, mut others): (Vec<_>, Vec<_>) = backups.into_iter().partition(is_recent);
    if !matches!(reason, Reason::Daily | Reason::Manual) {
        // In a run of restores or resets, the first backups are those that undo it all.
        recent.truncate(recent.len().saturating_sub(KEPT));
    }
    // The numbers of entries only ever rise, whatever the clock does.
    others.sort_by_key(|(_, seq)| std::cmp::Reverse(*seq));
    [recent, others].into_iter().flat_map(|group| group.into_iter().skip(KEPT)).map(|(backup, _)| backup).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY_MS: i64 = 24 * 60 * 60 * 1000;

    /// Takes a backup on each of these days, and returns the numbers of those that are left.
    fn left_after(reason: Reason, days: impl IntoIterator<Item = i64>) -> Vec<Seq> {
        let mut stored: Vec<(Backup, Seq)> = Vec::new();
        for (seq, day) in (1..).zip(days) {
            let at = UtcTime(day * DAY_MS + seq as i64);
            stored.push((Backup { name: seq.to_string(), at, reason: String::new(), bytes: 0 }, seq));
            stored.sort_by_key(|(backup, _)| std::cmp::Reverse(backup.at));
            let gone = surplus(stored.clone(), reason, at);
            stored.retain(|(backup, _)| !gone.contains(backup));
        }
        let mut left: Vec<_> = stored.into_iter().map(|(_, seq)| seq).collect();
        left.sort();
        left
    }

    #[test]
    fn a_week_of_daily_backups_is_kept() {
        assert_eq!(left_after(Reason::Daily, 1..=60), Vec::from_iter(54..=60));
    }

    #[test]
    fn a_wrong_year_pushes_out_no_real_backup_then_or_afterwards() {
        for wrong in [1500, -1500] {
            assert_eq!(left_after(Reason::Daily, (1..=7).chain(wrong..wrong + 6)), Vec::from_iter(1..=13));
            let mended = (1..=7).chain(wrong..wrong + 6).chain(14..=16);
            assert_eq!(left_after(Reason::Daily, mended), Vec::from_iter(4..=16));
        }
    }

    #[test]
    fn a_run_of_restores_keeps_its_first_backups_and_its_last() {
        assert_eq!(left_after(Reason::Restore, [5; 30]), Vec::from_iter((1..=7).chain(24..=30)));
    }

    #[test]
    fn backups_that_are_months_apart_do_not_pile_up() {
        assert_eq!(left_after(Reason::Daily, (1..=30).map(|month| month * 30)), Vec::from_iter(23..=30));
    }
}
