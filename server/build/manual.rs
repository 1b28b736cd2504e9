//! Makes the README and `docs/` into the pages of `/manual`, with the pictures and files that they link to.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

const INDEX: &str = "README.md";
const PICTURES: [&str; 5] = [".gif", ".jpg", ".png", ".svg", ".webp"];

/// Returns each file of the manual by its name in the site's `manual` folder.
pub fn render(root: &Path) -> Result<BTreeMap<String, Vec<u8>>> {
    let frame = fs::read_to_string(root.join("assets/pages/manual.html"))?;
    println!("cargo::rerun-if-changed=../docs");
    let mut links = Links { root, wanted: BTreeSet::from([INDEX.to_owned()]) };
    for entry in fs::read_dir(root.join("docs"))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".md") {
            links.wanted.insert(format!("docs/{name}"));
        }
    }

    let (mut done, mut files) = (BTreeSet::new(), BTreeMap::new());
    while let Some(path) = links.wanted.pop_first() {
        if !done.insert(path.clone()) {
            continue;
        }
        println!("cargo::rerun-if-changed=../{path}");
        if is_picture(&path) {
            files.insert(path.clone(), fs::read(root.join(&path))?);
            continue;
        }
        let text = fs::read_to_string(root.join(&path)).with_context(|| format!("the manual cannot show {path}"))?;
        let events = if path.ends_with(".md") { markdown(&text, &path, &mut links) } else { listing(&text, &path) };
        files.insert(format!("{}.html", page_name(&path)), page(&frame, events).into_bytes());
    }
    Ok(files)
}

fn is_picture(path: &str) -> bool {
    PICTURES.iter().any(|ending| path.ends_with(ending))
}

/// What follows `/manual/` in the address of a file's page.
fn page_name(path: &str) -> String {
    match path.strip_suffix(".md") {
        Some(name) => name.trim_start_matches("docs/").to_lowercase(),
        None => format!("files/{path}"),
    }
}

struct Links<'a> {
    root: &'a Path,
    /// The files still to be rendered, by their paths in the repository.
    wanted: BTreeSet<String>,
}

impl Links<'_> {
    /// Where a link in the file `from` leads once it is served. A folder has no page, and so no address.
    fn address(&mut self, from: &str, link: &str) -> Option<String> {
        let (target, anchor) = link.split_at(link.find('#').unwrap_or(link.len()));
        if target.is_empty() || target.starts_with('/') || target.contains([':', '@']) {
            return Some(link.to_owned());
        }
        let mut parts: Vec<&str> = from.split('/').collect();
        parts.pop();
        for part in target.split('/').filter(|part| *part != ".") {
            if part == ".." {
                parts.pop()?;
            } else {
                parts.push(part);
            }
        }
        let path = parts.join("/");
        let file = self.root.join(&path);
        if file.is_dir() {
            return None;
        }
        // A link to a missing file fails the manual's test, which is no reason to fail the build.
        if file.exists() {
            self.wanted.insert(path.clone());
        }
        Some(if is_picture(&path) {
            format!("/assets/{{build}}/manual/{path}")
        } else if path == INDEX {
            format!("/manual{anchor}")
        } else {
            format!("/manual/{}{anchor}", page_name(&path))
        })
    }
}

fn markdown<'a>(text: &'a str, path: &str, links: &mut Links) -> Vec<Event<'a>> {
    let mut events = Vec::new();
    let mut is_unlinked = false;
    for mut event in Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH) {
        match &mut event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                let Some(address) = links.address(path, dest_url) else {
                    is_unlinked = true;
                    continue;
                };
                *dest_url = address.into();
            }
            Event::End(TagEnd::Link | TagEnd::Image) if is_unlinked => {
                is_unlinked = false;
                continue;
            }
            // A wide table scrolls by itself, so that the text around it still fits a phone.
            Event::Start(Tag::Table(_)) => events.push(Event::Html("<div class=\"manual-table\">".into())),
            Event::End(TagEnd::Table) => {
                events.extend([Event::End(TagEnd::Table), Event::Html("</div>".into())]);
                continue;
            }
            _ => {}
        }
        events.push(event);
    }
    events
}

/// Shows a licence or a source file as it is.
fn listing<'a>(text: &'a str, path: &str) -> Vec<Event<'a>> {
    vec![
        Event::Start(Tag::Heading { level: HeadingLevel::H1, id: None, classes: Vec::new(), attrs: Vec::new() }),
        Event::Text(path.to_owned().into()),
        Event::End(TagEnd::Heading(HeadingLevel::H1)),
        Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)),
        Event::Text(text.into()),
        Event::End(TagEnd::CodeBlock),
    ]
}

/// Gives each heading its anchor, and puts the text in the frame with its title and a list of its sections.
fn page(frame: &str, mut events: Vec<Event<'_>>) -> String {
    let (mut title, mut sections, mut used) = (None, String::new(), HashMap::new());
    let mut rest = events.as_mut_slice();
    while let Some((event, after)) = rest.split_first_mut() {
        if let Event::Start(Tag::Heading { level, id, .. }) = event {
            let words = heading_words(after);
            let anchor = anchor(&words, &mut used);
            let label = to_html(vec![Event::Text(words.into())]);
            if *level == HeadingLevel::H2 {
                sections += &format!("<a href=\"#{anchor}\">{label}</a>");
            }
            title.get_or_insert(label);
            *id = Some(anchor.into());
        }
        rest = after;
    }
    frame
        .replace("{version}", env!("CARGO_PKG_VERSION"))
        .replace("{title}", &title.unwrap_or_default())
        .replace("{sections}", &sections)
        .replace("{body}", &to_html(events))
}

fn heading_words(events: &[Event<'_>]) -> String {
    let mut words = String::new();
    for event in events {
        match event {
            Event::Text(text) | Event::Code(text) => words.push_str(text),
            Event::End(TagEnd::Heading(_)) => break,
            _ => {}
        }
    }
    words
}

/// Follows GitHub's rule, so that one link works both there and here.
fn anchor(heading: &str, used: &mut HashMap<String, usize>) -> String {
    let mut anchor = heading.to_lowercase().replace(' ', "-");
    anchor.retain(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'));
    match *used.entry(anchor.clone()).and_modify(|repeats| *repeats += 1).or_insert(0) {
        0 => anchor,
        repeats => format!("{anchor}-{repeats}"),
    }
}

/// Braces in the text are escaped, so that none is taken for a placeholder. The one in a picture's address is restored.
fn to_html(events: Vec<Event<'_>>) -> String {
    let mut text = String::new();
    html::push_html(&mut text, events.into_iter());
    text.replace('{', "&#123;").replace("/assets/%7Bbuild%7D/", "/assets/{build}/")
}
