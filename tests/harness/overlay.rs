//! The overlay as the audience sees it.

use std::ops::Deref;

use anyhow::Result;

use crate::browser::Browser;

/// Keeps the text of everything that passes, since a slow test could look too late to see it.
const RECORDER: &str = "window.passed = [];
    const passing = '.feed-line, .reply, .refusal, .number, .crit, .attack, .shards, .board, .deed';
    new MutationObserver(changes => changes.flatMap(change => [...change.addedNodes])
        .filter(node => node.matches?.(passing))
        .forEach(node => passed.push(node.cloneNode(true)))
    ).observe(document, {childList: true, subtree: true});";

const COUNT_COVERED: &str = "const png = Uint8Array.from(atob(arguments[0]), letter => letter.charCodeAt(0));
    return createImageBitmap(new Blob([png])).then(picture => {
        const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
        canvas.drawImage(picture, 0, 0);
        const pixels = new Uint32Array(canvas.getImageData(0, 0, picture.width, picture.height).data.buffer);
        return 100 * pixels.reduce((count, pixel) => count + (pixel != 0), 0) / pixels.length;
    })";

pub struct OverlayPage(Browser);

impl Deref for OverlayPage {
    type Target = Browser;

    fn deref(&self) -> &Browser {
        &self.0
    }
}

impl OverlayPage {
    /// Opens the overlay at 1920×1080 and waits for its snapshot.
    pub async fn open(url: &str) -> Result<OverlayPage> {
        let page = OverlayPage::blank().await?;
        page.load(url).await?;
        Ok(page)
    }

    /// A browser that has not gone anywhere yet.
    pub async fn blank() -> Result<OverlayPage> {
        let browser = Browser::start(1920, 1080).await?;
        browser.devtools("Page.addScriptToEvaluateOnNewDocument", serde_json::json!({ "source": RECORDER })).await?;
        Ok(OverlayPage(browser))
    }

    pub async fn load(&self, url: &str) -> Result<()> {
        self.goto(url).await?;
        self.until_seq(0).await
    }

    /// Waits until every event up to `seq` is on screen.
    pub async fn until_seq(&self, seq: u64) -> Result<()> {
        self.until_true(&format!("Number(document.querySelector('#stage[data-link=up]')?.dataset.seq) >= {seq}")).await
    }

    pub async fn until_disconnected(&self) -> Result<()> {
        self.until_true("document.querySelector('#stage[data-link=down]')").await
    }

    /// Waits until no word is cut off or too faint. Whatever is sliding in has time to arrive.
    pub async fn until_readable(&self) -> Result<()> {
        let faults = async || self.eval(include_str!("reading.js")).await;
        self.until("every word to be readable", faults, |faults| *faults == serde_json::json!([])).await.map(drop)
    }

    /// How much of the screen is not fully clear, counted in the pixels of a screenshot.
    pub async fn covered_percent(&self) -> Result<f64> {
        let clear = serde_json::json!({"color": {"r": 0, "g": 0, "b": 0, "a": 0}});
        self.devtools("Emulation.setDefaultBackgroundColorOverride", clear).await?;
        let png = self.devtools("Page.captureScreenshot", serde_json::json!({"optimizeForSpeed": true})).await?;
        Ok(serde_json::from_value(self.execute(COUNT_COVERED, vec![png["data"].clone()]).await?)?)
    }

    /// The health of each barrier, from the top.
    pub async fn barrier_health(&self) -> Result<Vec<u64>> {
        let health = "[...document.querySelectorAll('.barrier')].map(barrier => Number(barrier.dataset.health))";
        Ok(serde_json::from_value(self.eval(health).await?)?)
    }

    /// Waits for the health of the barrier at `place`, counted from 0, to be right, and returns it.
    pub async fn until_health(&self, place: usize, is_right: impl Fn(u64) -> bool) -> Result<u64> {
        let is_right = |health: &Vec<u64>| health.get(place).copied().is_some_and(&is_right);
        Ok(self.until("a barrier's health", async || self.barrier_health().await, is_right).await?[place])
    }

    /// Waits until the feed has shown a line containing `wanted`, and returns the line.
    pub async fn until_feed(&self, wanted: &str) -> Result<String> {
        self.until_passed(".feed-line", wanted).await
    }

    pub async fn until_reply(&self, wanted: &str) -> Result<String> {
        self.until_passed(".reply, .refusal", wanted).await
    }

    /// The text of each passing line, number or effect that matched since the page loaded, on screen still or not.
    pub async fn passed(&self, selector: &str) -> Result<Vec<String>> {
        let texts = format!("passed.filter(node => node.matches({selector:?})).map(node => node.textContent)");
        Ok(serde_json::from_value(self.eval(&texts).await?)?)
    }

    pub async fn until_passed(&self, selector: &str, wanted: &str) -> Result<String> {
        let has_it = |text: &String| text.contains(wanted);
        let what = format!("{wanted:?} in {selector}");
        let texts = self.until(&what, async || self.passed(selector).await, |texts| texts.iter().any(has_it)).await?;
        Ok(texts.into_iter().find(has_it).unwrap_or_default())
    }
}
