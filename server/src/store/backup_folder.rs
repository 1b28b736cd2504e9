//! Where backups are kept, and what they are called.

use std::path::{Path, PathBuf};

pub(super) const FOLDER: &str = "backups";
/// The reason in the name of a damaged database that was set aside. These are never rotated.
pub(super) const UNREADABLE: &str = "unreadable";
pub(super) const TIME_IN_NAME: &str = "%Y-%m-%d-%H%M%S%.3f";

pub(super) fn files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    std::fs::read_dir(folder.join(FOLDER)).into_iter().flatten().flatten().map(|file| file.path())
}

/// Where a file made now for this reason goes.
pub(super) fn place(folder: &Path, reason: &str) -> PathBuf {
    folder.join(FOLDER).join(format!("rampart-{}-{reason}.db", jiff::Timestamp::now().strftime(TIME_IN_NAME)))
}
