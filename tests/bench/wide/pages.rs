//! The panel's pages, in Chromium.

use std::time::Duration;

use anyhow::{Context, Result};
use rampart_tests::Server;
use rampart_tests::panel::Panel;
use serde_json::json;

use super::{Notes, ROUNDS};

const LINKS: &str = "document.querySelectorAll('.sidebar .menu a')";

/// From a click in the sidebar to the first frame in which nothing is still loading.
pub async fn time(server: &Server, notes: &mut Notes) -> Result<()> {
    let panel = Panel::signed_in(server, "Bench", "admin").await?;
    let click = format!(
        "const [place, done] = arguments, link = {LINKS}[place], started = performance.now();
        const look = () => document.querySelector('.loading')
            ? requestAnimationFrame(look)
            : setTimeout(() => done([link.pathname, performance.now() - started]));
        link.click();
        requestAnimationFrame(look)"
    );
    let count = panel.eval(&format!("{LINKS}.length")).await?.as_u64().context("the sidebar has no links")?;
    for place in (0..ROUNDS).flat_map(|_| (0..count).rev()) {
        let (path, ms): (String, f64) = serde_json::from_value(panel.execute_async(&click, vec![json!(place)]).await?)?;
        notes.add(format!("The page `{path}`"), Duration::from_secs_f64(ms / 1000.0));
    }
    Ok(())
}
