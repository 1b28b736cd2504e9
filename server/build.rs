//! Builds the pages for WASM and gathers them, with the assets they use, in `OUT_DIR/site` for the binary to embed.
//! The manual goes there too.

#[path = "build/manual.rs"]
mod manual;

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use lightningcss::bundler::{Bundler, FileProvider};
use lightningcss::stylesheet::{ParserOptions, PrinterOptions};
use lightningcss::targets::Browsers;
use lightningcss::traits::ToCss;
use lightningcss::values::string::CSSString;
use wasm_bindgen_cli_support::Bindgen;

const WASM: &str = "wasm32-unknown-unknown";
/// The browser in OBS 28 to 30.
const OLDEST_CHROMIUM: u32 = 103;
/// The programs in `overlay/Cargo.toml`.
const PAGES: [&str; 3] = ["overlay", "panel", "play"];
/// The folders of `assets/` whose files browsers load one by one.
const PAGE_ASSETS: [&str; 5] = ["art", "fonts", "icons", "pages", "sounds"];

fn main() -> Result<()> {
    let root = path_from("CARGO_MANIFEST_DIR")?.parent().context("the server is not in a workspace")?.to_owned();
    let out = path_from("OUT_DIR")?;
    let site = out.join("site");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }

    for folder in PAGE_ASSETS {
        println!("cargo::rerun-if-changed=../assets/{folder}");
        embed_folder(&root.join("assets").join(folder), &site.join(folder))?;
    }

    for (name, content) in manual::render(&root)? {
        embed(&site.join("manual").join(name), content)?;
    }

    println!("cargo::rerun-if-changed=../assets/css");
    println!("cargo::rerun-if-changed=../assets/panel");
    let overlay = import(&root.join("assets/css/overlay.css"))?
        + &imports_of(&root.join("assets/css/widgets"))?
        + &imports_of(&root.join("overlay/obs/games"))?;
    let panel = imports_of(&root.join("assets/panel"))? + &imports_of(&root.join("overlay/panel/games"))?;
    let play = import(&root.join("assets/css/play.css"))?;
    for (name, imports) in [("overlay.css", overlay), ("panel.css", panel), ("play.css", play)] {
        let sheet = out.join(name);
        fs::write(&sheet, imports)?;
        // Bundling leaves addresses as they are, so every sheet writes them from two folders below `assets/`.
        embed(&site.join("css/bundles").join(name), bundle_styles(&sheet)?.into())?;
    }

    println!("cargo::rerun-if-changed=windows");
    embed_resource::compile("windows/rampart.rc", embed_resource::NONE).manifest_optional()?;

    println!("cargo::rerun-if-changed=../shared");
    println!("cargo::rerun-if-changed=../overlay");
    // Only what the pages are sent of a game is part of them, so an edit to its rules does not rebuild them.
    for game in fs::read_dir("games")? {
        let view = game?.path().join("view");
        if view.exists() {
            println!("cargo::rerun-if-changed={}", view.display());
        }
    }
    // OUT_DIR is TARGET/PROFILE/build/PACKAGE/out. Check, clippy and test each have their own, and share this folder.
    let target = out.ancestors().nth(4).context("OUT_DIR is not in a target folder")?.join("front-end");
    let compiled = compile(&root, &target)?;
    for page in PAGES {
        embed_folder(&bind(&compiled.join(page).with_extension("wasm"))?, &site.join("code"))?;
    }
    Ok(())
}

fn path_from(variable: &str) -> Result<PathBuf> {
    env::var_os(variable).map(PathBuf::from).with_context(|| format!("{variable} is not set"))
}

fn is_release() -> bool {
    env::var("PROFILE").is_ok_and(|profile| profile == "release")
}

/// Runs Cargo for the front end, and returns the folder that holds its modules.
fn compile(root: &Path, target: &Path) -> Result<PathBuf> {
    let libraries = Command::new(path_from("RUSTC")?).args(["--print", "target-libdir", "--target", WASM]).output()?;
    ensure!(
        Path::new(String::from_utf8_lossy(&libraries.stdout).trim()).is_dir(),
        "Rampart's pages need Rust's WASM target. Run `rustup target add {WASM}`, or build with `scripts/run`"
    );

    let (profile, folder) = if is_release() { ("front-end", "front-end") } else { ("dev", "debug") };
    let status = Command::new(path_from("CARGO")?)
        .current_dir(root)
        .args(["build", "--package", "rampart-overlay", "--bins", "--target", WASM, "--profile", profile])
        .arg("--target-dir")
        .arg(target)
        // These are meant for the server: its CPU's flags, and clippy.
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTFLAGS")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    ensure!(status.success(), "the pages in overlay/ did not compile; the errors are above");
    Ok(target.join(WASM).join(folder))
}

/// Makes a module loadable by a browser, unless that is done already, and returns the folder with the result.
fn bind(module: &Path) -> Result<PathBuf> {
    let bundle = module.with_extension("bundle");
    let stamp = module.with_extension("bound");
    let version = format!("{:?}", fs::metadata(module)?.modified()?);
    if fs::read_to_string(&stamp).is_ok_and(|bound| bound == version) {
        return Ok(bundle);
    }
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(false)
        .omit_default_module_path(false)
        .demangle(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&bundle)
        .with_context(|| format!("cannot bind {}", module.display()))?;
    fs::write(stamp, version)?;
    Ok(bundle)
}

/// Imports every style sheet under a folder, so that none needs registering. Subfolders come first, and then the
/// folder's own sheets, each in order of name.
fn imports_of(folder: &Path) -> Result<String> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.is_dir() || path.extension().is_some_and(|extension| extension == "css"));
    paths.sort_by_cached_key(|path| (!path.is_dir(), path.clone()));
    paths.iter().map(|path| if path.is_dir() { imports_of(path) } else { import(path) }).collect()
}

fn import(sheet: &Path) -> Result<String> {
    let address = CSSString(sheet.to_string_lossy().into_owned().into());
    Ok(format!("@import {};\n", address.to_css_string(PrinterOptions::default())?))
}

fn bundle_styles(sheet: &Path) -> Result<String> {
    let files = FileProvider::new();
    let mut bundler = Bundler::new(&files, None, ParserOptions::default());
    let bundle = bundler.bundle(sheet).map_err(|error| anyhow!("{error}"))?;
    let targets = Browsers { chrome: Some(OLDEST_CHROMIUM << 16), ..Browsers::default() }.into();
    Ok(bundle.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() })?.code)
}

/// Stores a file under its own name, or as `NAME.gz` if packing it is worth it.
fn embed(path: &Path, content: Vec<u8>) -> Result<()> {
    fs::create_dir_all(path.parent().context("an asset has no folder")?)?;
    // An unoptimised module is too large to pack at every build.
    let packs =
        |kind: &OsStr| ["css", "js", "svg"].iter().any(|text| kind == *text) || (kind == "wasm" && is_release());
    if !path.extension().is_some_and(packs) {
        return Ok(fs::write(path, content)?);
    }
    let level = if is_release() { Compression::best() } else { Compression::fast() };
    let mut packer = GzEncoder::new(fs::File::create(path.with_added_extension("gz"))?, level);
    packer.write_all(&content)?;
    Ok(packer.try_finish()?)
}

fn embed_folder(from: &Path, to: &Path) -> Result<()> {
    for entry in fs::read_dir(from).with_context(|| format!("cannot read {}", from.display()))? {
        let entry = entry?;
        let copy = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            embed_folder(&entry.path(), &copy)?;
        } else {
            embed(&copy, fs::read(entry.path())?)?;
        }
    }
    Ok(())
}
