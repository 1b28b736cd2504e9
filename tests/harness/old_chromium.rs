//! The Chromium in Debian's Qt 6. On Debian 12 that is version 102, one before the browser in OBS 28 to 30.

use std::fs::{self, File};
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};
use tokio::time::timeout;

use crate::screen::Screen;
use crate::{PATIENCE, eventually};

const FLAGS: &str = "--disable-gpu --disable-dev-shm-usage --autoplay-policy=no-user-gesture-required";

/// Killed when dropped.
pub struct OldChromium {
    requests: ChildStdin,
    answers: Lines<BufReader<ChildStdout>>,
    _process: Child,
    _screen: Screen,
    home: TempDir,
}

impl OldChromium {
    pub fn start() -> OldChromium {
        let (screen, home) = (Screen::start(), TempDir::new().unwrap());
        let mut process = Command::from(screen.command("/usr/bin/python3", home.path()))
            .args(["-c", include_str!("old_chromium.py")])
            .envs([("QTWEBENGINE_DISABLE_SANDBOX", "1"), ("QTWEBENGINE_CHROMIUM_FLAGS", FLAGS)])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(File::create(home.path().join("log")).unwrap())
            .kill_on_drop(true)
            .spawn()
            .unwrap();
        let (requests, answers) =
            (process.stdin.take().unwrap(), BufReader::new(process.stdout.take().unwrap()).lines());
        OldChromium { requests, answers, _process: process, _screen: screen, home }
    }

    /// The requests are those of `old_chromium.py`.
    pub async fn ask(&mut self, name: &str, argument: Value) -> Value {
        self.requests.write_all(format!("{}\n", json!([name, argument])).as_bytes()).await.unwrap();
        let line = timeout(PATIENCE, self.answers.next_line()).await.expect("the browser did not answer").unwrap();
        serde_json::from_str(
            &line.unwrap_or_else(|| {
                panic!("Qt's browser stopped: {:?}", fs::read_to_string(self.home.path().join("log")))
            }),
        )
        .unwrap()
    }

    /// Waits for a JavaScript expression to be neither null nor false, and returns it.
    pub async fn until(&mut self, expression: &str) -> Value {
        let ask = async || Some(self.ask("eval", expression.into()).await).filter(|it| !it.is_null() && *it != false);
        eventually(expression, ask).await
    }

    /// Waits until a box of the matching element has been drawn on the screen itself, whatever the page believes.
    pub async fn until_painted(&mut self, selector: &str) {
        let area = format!(
            "[...document.querySelectorAll({selector:?})].map(it => it.getBoundingClientRect())
                .filter(it => it.width > 20 && it.height > 10).map(it => [it.x, it.y, it.width, it.height].map(Math.round))[0]"
        );
        let is_painted = async || {
            let area = self.ask("eval", area.as_str().into()).await;
            area.as_array()?;
            (self.ask("painted", area).await.as_f64()? > 0.05).then_some(())
        };
        eventually(&format!("{selector} to be painted"), is_painted).await;
    }
}
