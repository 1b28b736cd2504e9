//! Lists the files under `assets/words` for the core to embed, so that a language or a catalogue needs no registering.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../../assets/words");
    let mut files = Vec::new();
    list(Path::new("../../assets/words"), "", &mut files)?;
    files.sort();
    let entries = files.iter().filter_map(|file| {
        let (tag, name) = file.split_once('/')?;
        let path = format!("/../../assets/words/{file}");
        Some(format!("({tag:?}, {name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),\n"))
    });
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(out.join("words.rs"), format!("&[\n{}]", entries.collect::<String>()))
}

fn list(folder: &Path, within: &str, files: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{within}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            list(&entry.path(), &format!("{name}/"), files)?;
        } else if name.ends_with(".ftl") || name.ends_with(".toml") {
            files.push(name);
        }
    }
    Ok(())
}
