//! The control panel as its users see it: controls are found by their labels.

use std::fmt::Debug;
use std::ops::Deref;

use anyhow::{Context, Result};
use fantoccini::Locator;
use fantoccini::elements::Element;
use reqwest::{Method, Response};
use serde_json::{Value, json};

use crate::Server;
use crate::browser::Browser;

pub const PASSWORD: &str = "correct horse battery";

impl Server {
    /// The sign-in link that this start printed, if it did.
    pub fn printed_link(&self) -> Option<String> {
        self.output().split_whitespace().find(|word| word.contains("#invite=")).map(String::from)
    }

    pub async fn invite_link(&self, role: &str) -> String {
        self.ok("POST /api/team/invites", json!({"role": role})).await["link"].as_str().unwrap().into()
    }

    /// Adds a member with [`PASSWORD`], and returns the `Cookie` header of their session.
    pub async fn member(&self, name: &str, role: &str) -> String {
        session_cookie(&self.join(&self.invite_link(role).await, name, PASSWORD).await)
    }

    pub async fn join(&self, link: &str, name: &str, password: &str) -> Response {
        let join = json!({"code": link.trim().split_once("#invite=").unwrap().1, "name": name, "password": password});
        self.request(Method::POST, "/api/invite/join").json(&join).send().await.unwrap()
    }

    /// A token, named after its role, that may tip for any source.
    pub async fn token(&self, role: &str) -> String {
        let token = json!({"name": role, "role": role, "may_tip": true});
        self.ok("POST /api/team/tokens", token).await["token"].as_str().unwrap().into()
    }
}

/// A script that keeps the answers from `path` from the page until [`Panel::release`].
pub fn holding(path: &str) -> String {
    // A page deals with an answer in microtasks, which all run before any timer.
    let hold = "path => {
        const send = fetch, held = new Promise(go => window.release = go);
        window.unheard = 0;
        window.fetch = async (request, ...more) => {
            if (!request.url?.split('?')[0].endsWith(path)) return send(request, ...more);
            window.unheard++;
            const response = await send(request, ...more), read = response.text.bind(response);
            response.text = () => read().finally(() => setTimeout(() => window.unheard--));
            await held;
            return response;
        };
    }";
    format!("({hold})({})", json!(path))
}

/// The `Cookie` header for the session that a response starts.
pub fn session_cookie(response: &Response) -> String {
    assert!(response.status().is_success(), "no session: {}", response.status());
    response.headers()["set-cookie"].to_str().unwrap().split(';').next().unwrap().into()
}

/// It derefs to its browser.
pub struct Panel {
    browser: Browser,
    origin: String,
}

impl Deref for Panel {
    type Target = Browser;

    fn deref(&self) -> &Browser {
        &self.browser
    }
}

impl Panel {
    /// A desktop browser with nobody signed in.
    pub async fn start(server: &Server) -> Result<Panel> {
        Ok(Panel { browser: Browser::start(1440, 900).await?, origin: server.url("") })
    }

    /// A browser in which a new member has just redeemed their invite.
    pub async fn signed_in(server: &Server, name: &str, role: &str) -> Result<Panel> {
        let panel = Panel::start(server).await?;
        panel.join(&server.invite_link(role).await, name).await?;
        Ok(panel)
    }

    pub async fn join(&self, link: &str, name: &str) -> Result<()> {
        self.goto(link).await?;
        self.fill("Name", name).await?;
        self.fill("Password", PASSWORD).await?;
        self.press("Continue").await?;
        self.until_text(".me", name).await.map(drop)
    }

    /// Loads a page by what follows `/panel/`.
    pub async fn open(&self, page: &str) -> Result<()> {
        self.goto(&format!("{}/panel/{page}", self.origin)).await?;
        self.until_true("document.querySelector('h1')").await
    }

    /// Clicks the button, link or switch with this label.
    pub async fn press(&self, label: &str) -> Result<()> {
        let click = async || {
            let control = self.control("button, a, summary, input", label).await?;
            // A click on a button that is not ready does nothing, and would pass for a press.
            anyhow::ensure!(
                control.is_enabled().await? && control.attr("aria-busy").await?.is_none_or(|it| it != "true")
            );
            // At the edge of the window, a bar may cover it.
            self.execute("arguments[0].scrollIntoView({block: 'center'})", vec![json!(control)]).await?;
            Ok(control.click().await?)
        };
        self.until(&format!("{label:?} to take a click"), click, |()| true).await
    }

    /// Saves a page of settings, and waits until that is done.
    pub async fn save(&self) -> Result<()> {
        self.press("Save").await?;
        self.until_true("!document.querySelector('.save-bar')").await
    }

    /// Loads a page with this script run before its own, such as one that wraps `fetch` to lose or delay an answer.
    pub async fn load_with(&self, script: &str, address: &str) -> Result<()> {
        self.devtools("Page.addScriptToEvaluateOnNewDocument", json!({"source": script})).await?;
        Ok(self.goto(address).await?)
    }

    /// Lets through what [`holding`] keeps back, and waits until the page has dealt with it.
    pub async fn release(&self) -> Result<()> {
        self.until_true("window.unheard > 0").await?;
        self.eval("window.release()").await?;
        self.until_true("window.unheard === 0").await
    }

    /// Replaces what is in the field with this label.
    pub async fn fill(&self, label: &str, text: &str) -> Result<()> {
        // Only finding it is tried again, so a field that is redrawn while it is typed into still fails the test.
        let select = async |field: Element| {
            self.execute("arguments[0].select()", vec![json!(field)]).await?;
            Ok(field)
        };
        let field = self.with_field(label, select).await?;
        Ok(field.send_keys(if text.is_empty() { "\u{E003}" } else { text }).await?)
    }

    /// Picks a file for the chooser with this label.
    pub async fn fill_file(&self, label: &str, file: &std::path::Path) -> Result<()> {
        Ok(self.with_field(label, async |field| Ok(field)).await?.send_keys(&file.to_string_lossy()).await?)
    }

    pub async fn choose(&self, label: &str, option: &str) -> Result<()> {
        let option = format!(".//option[.={}]", json!(option));
        self.with_field(label, async |field| Ok(field.select_by(Locator::XPath(&option)).await?)).await
    }

    pub async fn value(&self, label: &str) -> Result<String> {
        self.with_field(label, async |field| field.prop("value").await?.context("the field has no value")).await
    }

    /// Waits until `work` succeeds, since the first field that is found may be on a page that is being left.
    async fn with_field<T: Debug>(&self, label: &str, work: impl AsyncFn(Element) -> Result<T>) -> Result<T> {
        let find = async || work(self.control("input, select, textarea", label).await?).await;
        self.until(&format!("the field {label:?}"), find, |_| true).await
    }

    /// The first visible control with this label, within the dialog if one is open.
    async fn control(&self, kinds: &str, label: &str) -> Result<Element> {
        let script = "const [kinds, wanted] = arguments;
            const within = [...document.querySelectorAll('dialog[open]')].pop() ?? document;
            const names = it => [it.ariaLabel, ...[it.labels?.[0] ?? it].map(it => it.innerText?.trim().split('\\n')[0])];
            return [...within.querySelectorAll(kinds)].find(it => it.checkVisibility() && names(it).includes(wanted))";
        let found: Value = self.execute(script, vec![json!(kinds), json!(label)]).await?;
        let id = found.as_object().and_then(|element| element.values().next()?.as_str()).context("there is none")?;
        Ok(Element::from_element_id((*self.browser).clone(), id.to_owned().into()))
    }
}
