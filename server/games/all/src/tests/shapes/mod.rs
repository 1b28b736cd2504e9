//! Tests that hold what is stored to the fixtures of each data version.

mod describe;
mod recorded;
mod samples;

use std::path::{Path, PathBuf};

/// The newest data version that has been released. Raise it with each release, which freezes that version's shapes.
const NEWEST_RELEASED: u32 = 1;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/fixtures").join(name)
}
