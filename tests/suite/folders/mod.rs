//! No folder imports a folder or file beside it that imports it back, directly or through others.
//!
//! A parent's `mod.rs` is a file like any other, so it may use its subfolder or be used by it, but not both. A
//! re-exported item belongs to the file that defines it. Files in one folder may import each other, and unit tests may
//! import anything.

mod cycles;
mod imports;

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

#[test]
fn no_folder_imports_a_sibling_that_imports_it() -> Result<()> {
    let (workspace, roots) = crate_roots()?;
    let mut imports = BTreeSet::new();
    for root in roots {
        imports.extend(imports::of_crate(&root)?);
    }
    let cycles = cycles::find(&imports);
    let short = |path: &Path| path.strip_prefix(&workspace).unwrap_or(path).display().to_string();

    let mut faults = String::new();
    for (folder, cycle) in &cycles {
        writeln!(faults, "{} is on a cycle:", short(folder))?;
        cycle.iter().try_for_each(|(from, to)| writeln!(faults, "    {} imports {}", short(from), short(to)))?;
    }
    assert!(faults.is_empty(), "\n{faults}");
    Ok(())
}

/// The workspace's folder, and the root file of every library, program and test in it.
fn crate_roots() -> Result<(PathBuf, Vec<PathBuf>)> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--offline", "--format-version=1"]).current_dir(env!("CARGO_MANIFEST_DIR"));
    let output = cargo.output()?;
    ensure!(output.status.success(), "cargo metadata failed: {}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    let path = |value: &Value| Ok(Path::new(value.as_str().context("cargo metadata lacks a path")?).canonicalize()?);
    let packages = metadata["packages"].as_array().context("cargo metadata lists no packages")?;
    let targets = packages.iter().filter_map(|package| package["targets"].as_array()).flatten();
    Ok((path(&metadata["workspace_root"])?, targets.map(|target| path(&target["src_path"])).collect::<Result<_>>()?))
}

/// The folders on cycles in a crate whose `lib.rs` declares the folders `a`, `b` and `c`.
fn tangled(lib: &str, a: &str, b: &str, c: &str) -> Result<String> {
    let source = tempfile::tempdir()?;
    let root = source.path().join("lib.rs");
    std::fs::write(&root, format!("mod a; mod b; pub(crate) mod c; {lib}"))?;
    for (name, code) in [("a", a), ("b", b), ("c", c)] {
        std::fs::create_dir(source.path().join(name))?;
        std::fs::write(source.path().join(name).join("mod.rs"), code)?;
    }
    let cycles = cycles::find(&imports::of_crate(&root)?);
    Ok(cycles.keys().filter_map(|folder| folder.file_name()?.to_str()).collect())
}

#[test]
fn a_cycle_is_found_however_it_is_written() -> Result<()> {
    for import in [
        "use crate::a::A;",
        "use super::a::*;",
        "pub use crate::{c::C, a::{self as other}};",
        "use crate::Renamed;",
        "fn f() { println!(\"{}\", crate::a::A); }",
        "mod inner { use super::super::a::A; }",
    ] {
        assert_eq!(tangled("pub use a::A as Renamed;", "use crate::b::B;", import, "")?, "ab", "{import}");
    }
    assert_eq!(tangled("", "use crate::b::B;", "use crate::c::C;", "use crate::a::A;")?, "abc");
    assert_eq!(tangled("struct List(a::A);", "use crate::List;", "", "use crate::List;")?, "a");
    Ok(())
}

#[test]
fn tests_comments_visibility_and_reexports_make_no_cycle() -> Result<()> {
    let lib = "pub use {a::A, c::C}; #[cfg(test)] mod testing;";
    for harmless in [
        "#[cfg(test)] mod tests { use crate::a::A; }",
        "/// See [`crate::a::A`].\nconst TEXT: &str = \"use crate::a::A;\";",
        "pub(in crate::a) struct B;",
        "use crate::C;",
        "#[cfg(test)] use crate::testing::NOW;",
        "use other_crate::a::A;",
    ] {
        assert_eq!(tangled(lib, "use crate::b::B;", harmless, "")?, "", "{harmless}");
    }
    Ok(())
}
