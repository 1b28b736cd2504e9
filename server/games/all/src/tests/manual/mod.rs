//! Tests that hold the pages in `docs/` to the rules.

mod examples;
mod reference;

use std::path::{Path, PathBuf};

fn path(page: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../docs").join(page)
}

fn read(page: &str) -> String {
    std::fs::read_to_string(path(page)).unwrap().replace("\r\n", "\n")
}
