//! The viewer's page: its socket as a script would use it, and the page itself as a viewer would.

use std::ops::Deref;

use anyhow::{Context, Result};
use fantoccini::Locator;
use reqwest::StatusCode;
use serde_json::{Value, json};

use crate::browser::Browser;
use crate::events::chat;
use crate::{Server, Socket, eventually, http};

impl Server {
    /// Such as `127.0.0.1:40124`.
    pub fn page_address(&self) -> String {
        let output = self.output();
        let line =
            output.lines().find(|line| line.starts_with("Viewer's page")).expect("the page's address is printed");
        line.rsplit_once("http://").unwrap().1.into()
    }

    /// Starts a server whose page has a port of its own.
    pub async fn with_page() -> Server {
        Server::with_arguments(&["serve", "--play-listen", "127.0.0.1:0"]).await
    }

    /// The answer to `POST /session`, waiting out its limit.
    pub async fn new_session(&self) -> Value {
        let url = format!("http://{}/session", self.page_address());
        eventually("a code", async || {
            let response = self.http.post(&url).send().await.unwrap();
            if response.status() == StatusCode::TOO_MANY_REQUESTS { None } else { Some(response.json().await.unwrap()) }
        })
        .await
    }
}

/// A page's socket, which keeps every frame that it has had.
pub struct Phone {
    pub socket: Socket,
    pub token: Value,
    pub frames: Vec<Value>,
    presses: u32,
}

impl Phone {
    pub async fn open(server: &Server, token: &Value) -> Phone {
        let mut socket = Socket::connect(&format!("ws://{}/socket", server.page_address()), None).await.unwrap();
        socket.send(&json!({"token": token})).await;
        Phone { socket, token: token.clone(), frames: Vec::new(), presses: 0 }
    }

    pub async fn signed_in(server: &Server, name: &str) -> Phone {
        Phone::signed_in_by(server, |line| chat(name, line)).await
    }

    /// `typing` makes the event in which the line is typed.
    pub async fn signed_in_by(server: &Server, typing: impl FnOnce(&str) -> Value) -> Phone {
        let session = server.new_session().await;
        let mut phone = Phone::open(server, &session["token"]).await;
        assert_eq!(server.send(typing(session["line"].as_str().unwrap())).await["status"], "applied");
        phone.until(|frame| frame["type"] == "state").await;
        phone
    }

    pub async fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let frame = self.socket.next().await.expect("the page's socket closed");
            self.frames.push(frame.clone());
            if is_wanted(&frame) {
                return frame;
            }
        }
    }

    /// Returns its result.
    pub async fn press(&mut self, command: &str) -> Value {
        self.presses += 1;
        self.press_as(&format!("press-{}", self.presses), command).await
    }

    pub async fn press_as(&mut self, id: &str, command: &str) -> Value {
        self.socket.send(&json!({"id": id, "command": command})).await;
        self.until(|frame| frame["type"] == "result" && frame["id"] == id).await
    }

    pub async fn applied(&mut self, command: &str) {
        let result = self.press(command).await;
        assert_eq!(result["status"], "applied", "{command}: {result}");
    }
}

/// The page in Chromium at 390 × 844. It derefs to its browser.
pub struct PhonePage(Browser);

impl Deref for PhonePage {
    type Target = Browser;

    fn deref(&self) -> &Browser {
        &self.0
    }
}

impl PhonePage {
    pub async fn open(server: &Server) -> Result<PhonePage> {
        let page = PhonePage(Browser::start(390, 844).await?);
        page.goto(&format!("http://{}/", server.page_address())).await?;
        Ok(page)
    }

    pub async fn signed_in(server: &Server, name: &str) -> Result<PhonePage> {
        let page = PhonePage::open(server).await?;
        server.send(chat(name, &page.until_text(".to-type kbd", "!").await?)).await;
        page.until_text(".welcome", name).await?;
        page.press(".welcome", "That’s me").await?;
        Ok(page)
    }

    /// Clicks, as a finger would, the first button within `scope` that has these words and can be pressed.
    pub async fn press(&self, scope: &str, words: &str) -> Result<()> {
        let clicked =
            async || -> Result<()> { self.try_press(scope, words).await?.then_some(()).context("no such button") };
        self.until(&format!("the button {words:?} in {scope}"), clicked, |()| true).await
    }

    /// Returns whether there was such a button.
    pub async fn try_press(&self, scope: &str, words: &str) -> Result<bool> {
        let usable = format!("{scope} button:not([aria-disabled=true], :disabled)");
        for button in self.find_all(Locator::Css(&usable)).await? {
            // The page may have changed since it was searched.
            if button.prop("textContent").await.is_ok_and(|text| text.unwrap_or_default().contains(words)) {
                return Ok(button.click().await.is_ok());
            }
        }
        Ok(false)
    }

    pub async fn has(&self, selector: &str) -> Result<bool> {
        Ok(!self.texts(selector).await?.is_empty())
    }

    /// At this width and at the narrowest, nothing sticks out sideways, and no button is too small for a finger.
    pub async fn check_fit(&self) -> Result<()> {
        let faults = "[...document.querySelectorAll('body *')].filter(each => {
            const box = each.getBoundingClientRect(), isSmall = each.offsetWidth < 48 || each.offsetHeight < 48;
            const isWords = each.matches('.title, .detail, .why, .label, h1, h2, kbd');
            return box.width && (each.matches('button') && isSmall || isWords && (box.left < -6 || box.right > innerWidth + 6));
        }).map(each => each.outerHTML)";
        for (width, height) in [(320, 568), (390, 844)] {
            self.resize(width, height).await?;
            assert_eq!(self.eval(faults).await?, json!([]), "at {width} pixels");
        }
        Ok(())
    }
}

/// The status of a request to the page's listener.
pub async fn status_on_page(server: &Server, line: &str) -> StatusCode {
    let (method, path) = line.split_once(' ').unwrap();
    let request = http().request(method.parse().unwrap(), format!("http://{}{path}", server.page_address()));
    request.bearer_auth(crate::ADMIN_TOKEN).send().await.unwrap().status()
}
