//! Headless Chromium, driven through the `chromedriver` on `PATH`.

use std::fmt::Debug;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::ops::Deref;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use axum::http::Method;
use fantoccini::wd::WebDriverCompatibleCommand;
use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tempfile::TempDir;
use url::{ParseError, Url};

use crate::PATIENCE;

const FLAGS: [&str; 9] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
    // As in OBS.
    "--autoplay-policy=no-user-gesture-required",
];

/// A browser of its own, which is closed when dropped. It derefs to the WebDriver client.
pub struct Browser {
    client: Client,
    _driver: Driver,
    _profile: TempDir,
}

impl Deref for Browser {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Browser {
    pub async fn start(width: u32, height: u32) -> Result<Browser> {
        let driver = tokio::task::spawn_blocking(Driver::start).await??;
        let profile = TempDir::new()?;
        let mut flags = Vec::from(FLAGS.map(String::from));
        flags.push(format!("--user-data-dir={}", profile.path().display()));
        flags.extend(is_owned_by_root(profile.path()).then(|| "--no-sandbox".into()));
        let capabilities = [
            ("goog:chromeOptions".into(), json!({ "args": flags })),
            ("goog:loggingPrefs".into(), json!({"browser": "SEVERE"})),
        ];
        let client = ClientBuilder::new(HttpConnector::new())
            .capabilities(capabilities.into_iter().collect())
            .connect(&format!("http://127.0.0.1:{}", driver.port))
            .await
            .context("Chromium did not start")?;
        let browser = Browser { client, _driver: driver, _profile: profile };
        browser.resize(width, height).await?;
        Ok(browser)
    }

    /// Sets the size of the page itself, whatever the window's.
    pub async fn resize(&self, width: u32, height: u32) -> Result<()> {
        let size = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.devtools("Emulation.setDeviceMetricsOverride", size).await.map(drop)
    }

    /// The value of a JavaScript expression.
    pub async fn eval(&self, expression: &str) -> Result<Value> {
        Ok(self.execute(&format!("return ({expression})"), Vec::new()).await?)
    }

    /// The text of every element that matches.
    pub async fn texts(&self, selector: &str) -> Result<Vec<String>> {
        let texts = format!("[...document.querySelectorAll({})].map(each => each.textContent)", json!(selector));
        Ok(serde_json::from_value(self.eval(&texts).await?)?)
    }

    /// Reads until the reading is right, and returns it. A reading may fail meanwhile, as it does during a reload.
    pub async fn until<T: Debug>(
        &self,
        what: &str,
        read: impl AsyncFn() -> Result<T>,
        is_right: impl Fn(&T) -> bool,
    ) -> Result<T> {
        let started = Instant::now();
        loop {
            match read().await {
                Ok(reading) if is_right(&reading) => return Ok(reading),
                last if started.elapsed() > PATIENCE => {
                    bail!("gave up waiting for {what}; last saw {last:?}; console: {:?}", self.errors().await)
                }
                _ => tokio::time::sleep(Duration::from_millis(50)).await,
            }
        }
    }

    /// Waits for a JavaScript expression to be truthy.
    pub async fn until_true(&self, expression: &str) -> Result<()> {
        let truthy = format!("Boolean({expression})");
        self.until(expression, async || self.eval(&truthy).await, |value| *value == true).await.map(drop)
    }

    /// Waits for a matching element whose text contains `wanted`, and returns all of its text.
    pub async fn until_text(&self, selector: &str, wanted: &str) -> Result<String> {
        let has_it = |text: &String| text.contains(wanted);
        let what = format!("{wanted:?} in {selector}");
        let texts = self.until(&what, async || self.texts(selector).await, |texts| texts.iter().any(has_it)).await?;
        texts.into_iter().find(has_it).context(what)
    }

    pub async fn save_screenshot(&self, file: impl AsRef<Path>) -> Result<()> {
        Ok(std::fs::write(file, self.screenshot().await?)?)
    }

    /// The console's errors since the last call, failed and forbidden requests among them.
    pub async fn errors(&self) -> Result<Vec<String>> {
        let log = self.issue_cmd(ChromeCommand("se/log", json!({"type": "browser"}))).await?;
        Ok(log.as_array().into_iter().flatten().map(|entry| entry["message"].to_string()).collect())
    }

    /// Sends a DevTools command to the current page.
    pub async fn devtools(&self, command: &str, parameters: Value) -> Result<Value> {
        Ok(self.issue_cmd(ChromeCommand("goog/cdp/execute", json!({"cmd": command, "params": parameters}))).await?)
    }
}

/// A route that chromedriver has beyond the standard ones, and its body.
#[derive(Debug)]
struct ChromeCommand(&'static str, Value);

impl WebDriverCompatibleCommand for ChromeCommand {
    fn endpoint(&self, driver: &Url, session: Option<&str>) -> Result<Url, ParseError> {
        driver.join(&format!("session/{}/{}", session.unwrap_or_default(), self.0))
    }

    fn method_and_body(&self, _: &Url) -> (Method, Option<String>) {
        (Method::POST, Some(self.1.to_string()))
    }
}

struct Driver {
    process: Child,
    port: u16,
}

impl Driver {
    /// The driver needs one port on both IPv4 and IPv6, and gives up if another test has it on either.
    fn start() -> Result<Driver> {
        Driver::try_a_port().or_else(|_| Driver::try_a_port()).or_else(|_| Driver::try_a_port())
    }

    fn try_a_port() -> Result<Driver> {
        let mut process = Command::new("chromedriver")
            .arg("--port=0")
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .context("chromedriver is not on PATH; scripts/test installs it")?;
        let mut lines = BufReader::new(process.stdout.take().context("no output")?).lines().map_while(Result::ok);
        let port =
            lines.find_map(|line| line.split_once("successfully on port ")?.1.trim_end_matches('.').parse().ok());
        std::thread::spawn(|| lines.count());
        Ok(Driver { port: port.context("chromedriver did not say which port it took")?, process })
    }
}

impl Drop for Driver {
    /// Killing the driver would leave its browser running, so it is first asked to close both.
    fn drop(&mut self) {
        if let Ok(mut stream) = TcpStream::connect(("127.0.0.1", self.port)) {
            stream.set_read_timeout(Some(PATIENCE)).ok();
            stream.write_all(b"GET /shutdown HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n").ok();
            BufReader::new(stream).read_line(&mut String::new()).ok();
        }
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// Chromium refuses to start as root with its sandbox on.
#[cfg(unix)]
fn is_owned_by_root(path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    path.metadata().is_ok_and(|metadata| metadata.uid() == 0)
}

#[cfg(not(unix))]
fn is_owned_by_root(_: &Path) -> bool {
    false
}
