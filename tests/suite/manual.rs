//! The manual that the binary serves, and the panel's way to it.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, ensure};
use rampart_tests::Server;
use rampart_tests::browser::Browser;
use rampart_tests::panel::Panel;
use reqwest::{Method, StatusCode};
use serde_json::json;
use url::Url;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// The address of the README and of each page in `docs/`, with its title.
fn pages() -> Result<Vec<(String, String)>> {
    let mut files = vec![("/manual".to_owned(), format!("{ROOT}/README.md"))];
    for entry in fs::read_dir(format!("{ROOT}/docs"))? {
        if let Some(name) = entry?.file_name().to_string_lossy().strip_suffix(".md") {
            files.push((format!("/manual/{name}"), format!("{ROOT}/docs/{name}.md")));
        }
    }
    let mut pages = Vec::new();
    for (address, file) in files {
        let text = fs::read_to_string(&file)?;
        let title = text.lines().find_map(|line| line.strip_prefix("# ")).context(file)?;
        pages.push((address, title.to_owned()));
    }
    Ok(pages)
}

/// Every value of an attribute in a page. Quotes in the text are left as they are, so only tags are searched.
fn values<'a>(html: &'a str, attribute: &str) -> Vec<&'a str> {
    let opening = format!(" {attribute}=\"");
    let tags = html.split('<').filter_map(|part| part.split('>').next());
    tags.filter_map(|tag| tag.split_once(opening.as_str())?.1.split('"').next()).collect()
}

/// Reads a file without signing in.
async fn fetch(server: &Server, path: &str) -> Result<String> {
    let response = server.request(Method::GET, path).send().await?;
    ensure!(response.status() == StatusCode::OK, "{path} answers {}", response.status());
    Ok(String::from_utf8_lossy(&response.bytes().await?).into_owned())
}

#[tokio::test]
async fn every_link_anchor_and_picture_resolves() -> Result<()> {
    let server = Server::start().await;
    let home = Url::parse(&server.url("/manual"))?;
    let mut links: Vec<_> = pages()?.into_iter().map(|(address, _)| (home.clone(), address)).collect();
    let (mut seen, mut faults) = (BTreeMap::<String, String>::new(), Vec::new());
    while let Some((from, link)) = links.pop() {
        let to = from.join(&link)?;
        if to.origin() != home.origin() {
            continue;
        }
        if !seen.contains_key(to.path()) {
            let body = fetch(&server, to.path()).await.unwrap_or_else(|error| {
                faults.push(format!("{}: {error}", from.path()));
                String::new()
            });
            if to.path().starts_with("/manual") {
                let found = [values(&body, "href"), values(&body, "src")].concat();
                links.extend(found.into_iter().map(|link| (to.clone(), link.to_owned())));
            }
            seen.insert(to.path().to_owned(), body);
        }
        if to.fragment().is_some_and(|anchor| !values(&seen[to.path()], "id").contains(&anchor)) {
            faults.push(format!("{}: no heading for {link}", from.path()));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(seen["/manual/files/LICENSE-MIT"].contains("Permission is hereby granted"));
    assert!(seen.keys().any(|path| path.contains("/manual/docs/")), "no picture was found");
    assert_eq!(server.request(Method::GET, "/manual/nothing").send().await?.status(), StatusCode::NOT_FOUND);
    Ok(())
}

#[tokio::test]
async fn every_page_is_served_and_fits_a_phone_under_the_panels_policy() -> Result<()> {
    let server = Server::start().await;
    let policy = async |path: &str| {
        server.request(Method::GET, path).send().await.unwrap().headers()["content-security-policy"].clone()
    };
    assert_eq!(policy("/manual/install").await, policy("/panel").await);

    let browser = Browser::start(1440, 900).await?;
    browser.resize(320, 568).await?;
    let found = "[document.querySelector('h1').textContent, document.documentElement.scrollWidth <= innerWidth,
        [...document.images].filter(it => !it.naturalWidth).map(it => it.src)]";
    for (address, title) in pages()? {
        browser.goto(&server.url(&address)).await?;
        assert_eq!(browser.eval(found).await?, json!([title, true, []]), "{address}");
        assert_eq!(browser.errors().await?, Vec::<String>::new(), "{address}");
    }
    Ok(())
}

#[tokio::test]
async fn the_panel_shows_its_version_and_each_page_links_to_its_help() -> Result<()> {
    let server = Server::start().await;
    let panel = Panel::signed_in(&server, "Marlow", "admin").await?;
    let version = concat!("Version ", env!("CARGO_PKG_VERSION"));
    panel.until_text(".sidebar .about", version).await?;

    let listed = "[...document.querySelectorAll('.sidebar a[href^=\"/panel/\"]')].map(it => it.pathname.slice(7))";
    let listed: Vec<String> = serde_json::from_value(panel.eval(listed).await?)?;
    for page in listed.iter().map(String::as_str).chain(["start"]) {
        panel.open(page).await?;
        let help = panel.eval("document.querySelector('.sidebar .page-help').pathname").await?;
        let help = help.as_str().context("the link has no path")?;
        assert!(help.starts_with("/manual/"), "{page}: {help}");
        fetch(&server, help).await?;
    }

    panel.resize(390, 844).await?;
    panel.open("live").await?;
    panel.eval("document.querySelector('.tabs button').click()").await?;
    panel.until_text("dialog[open] .about", version).await?;
    panel.until_true("document.querySelector('dialog[open] a[href=\"/manual\"]').checkVisibility()").await
}

/// `cargo install --git` reads no settings from the repository, so the manual's command has to repeat them.
#[test]
fn the_install_command_builds_sqlite_as_a_clone_does() -> Result<()> {
    let flags = |file: &str, opening: &str, closing: char| -> Result<Vec<String>> {
        let text = fs::read_to_string(format!("{ROOT}/{file}"))?;
        let (_, rest) = text.split_once(opening).with_context(|| format!("{file} lacks {opening}"))?;
        let (list, _) = rest.split_once(closing).context("the flags have no end")?;
        Ok(list.split_whitespace().filter(|word| *word != "\\").map(String::from).collect())
    };
    assert_eq!(
        flags("docs/install.md", "--config \"env.LIBSQLITE3_FLAGS='", '\'')?,
        flags(".cargo/config.toml", "LIBSQLITE3_FLAGS = \"\"\"", '"')?
    );
    Ok(())
}
