//! Compares a crate's uses of `words!` with its catalogue.

use std::collections::BTreeSet;
use std::path::Path;

use fluent_bundle::FluentResource;
use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

use super::arg::Value;
use super::language::keys_in;
use super::{ABOUT, Language, WORDS, english};

/// Panics unless each `words!` under `folder` names a message of `catalogue` or of the core, with just the arguments
/// that it reads, and each message of `catalogue` is used. Test files do not count, and
/// help is left to [`check_help`].
///
/// `check(concat!(env!("CARGO_MANIFEST_DIR"), "/src"), WORDS)`
pub fn check(folder: impl AsRef<Path>, catalogue: &str) {
    let is_test = |path: &Path| path.file_stem().is_some_and(|name| name == "tests");
    let files = WalkDir::new(folder).into_iter().filter_entry(|entry| !is_test(entry.path()));
    let paths = files.map(|entry| entry.expect("the sources can be listed").into_path());
    let sources = paths.filter(|path| path.extension().is_some_and(|it| it == "rs"));
    let faults = faults(sources.map(|path| std::fs::read_to_string(path).expect("a source can be read")), catalogue);
    assert!(faults.is_empty(), "the code and its catalogue disagree:\n{}", faults.join("\n"));
}

/// Panics unless the catalogues have help for just these commands and options.
pub fn check_help(wanted: impl Iterator<Item = super::Words>) {
    let key = |help: super::Words| {
        if let Value::Message(key, _) = help.0 { String::from(key) } else { unreachable!("help is a message") }
    };
    let wanted: BTreeSet<_> = wanted.map(key).collect();
    let held: BTreeSet<_> = english().messages.keys().filter(|key| key.starts_with(ABOUT)).cloned().collect();
    let (missing, unused) = (Vec::from_iter(wanted.difference(&held)), Vec::from_iter(held.difference(&wanted)));
    assert!(missing.is_empty() && unused.is_empty(), "missing help: {missing:?}\nunused help: {unused:?}");
}

pub(super) fn faults(sources: impl Iterator<Item = String>, catalogue: &str) -> Vec<String> {
    let language = match Language::new("en", BTreeSet::from([WORDS, catalogue])) {
        Ok(language) => language,
        Err(error) => return vec![error.to_string()],
    };
    let mut uses = Vec::new();
    sources.for_each(|source| find_uses(source.parse().expect("a source is Rust"), &mut uses));

    let mut unused = keys_in(&FluentResource::try_new(catalogue.into()).expect("it has been read once"));
    let mut faults = Vec::new();
    for (key, given) in uses {
        let Some(message) = language.messages.get(&key) else {
            faults.push(format!("{key} is not in the catalogue"));
            continue;
        };
        unused.retain(|other| *other != key && !message.reads.included.contains(other));
        let read: BTreeSet<_> = message.reads.variables.iter().map(|variable| variable.name.clone()).collect();
        faults.extend(read.difference(&given).map(|name| format!("{key} is not given ${name}")));
        faults.extend(given.difference(&read).map(|name| format!("{key} does not read ${name}")));
    }
    faults.extend(unused.iter().filter(|key| !key.starts_with(ABOUT)).map(|key| format!("{key} is never used")));
    faults
}

/// Collects the key and the argument names of each call, including those within another's arguments.
fn find_uses(tokens: TokenStream, uses: &mut Vec<(String, BTreeSet<String>)>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if matches!(&tokens[..index], [.., TokenTree::Ident(name), bang] if name == "words" && is(bang, '!')) {
            uses.extend(call(&group.stream().into_iter().collect::<Vec<_>>()));
        }
        find_uses(group.stream(), uses);
    }
}

fn call(tokens: &[TokenTree]) -> Option<(String, BTreeSet<String>)> {
    let [TokenTree::Literal(key), args @ ..] = tokens else { return None };
    let names = args.split(|token| is(token, ',')).filter_map(|arg| match arg {
        [TokenTree::Ident(name)] => Some(name.to_string()),
        [TokenTree::Ident(name), equals, ..] if is(equals, '=') => Some(name.to_string()),
        _ => None,
    });
    Some((key.to_string().trim_matches('"').into(), names.collect()))
}

fn is(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}
