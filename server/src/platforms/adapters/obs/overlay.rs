//! The overlay's browser sources: adding one, and keeping the addresses of all of them right.

use rampart_shared::panel::reactions::AddedOverlay;
use serde_json::json;
use url::{Host, Url};

use super::link::{Link, Refusal};
use super::memory::Memory;
use crate::platforms::core::Context;
use crate::secret::REHEARSAL_PREFIX;

const BROWSER: &str = "browser_source";
const NAME: &str = "Rampart";
const NAME_TAKEN: u64 = 601;
const UNKNOWN_KIND: u64 = 605;
const MOST_NAMES_TRIED: usize = 9;

pub struct Overlay<'a> {
    pub context: &'a Context,
    pub link: &'a Link,
    /// Whether OBS reaches Rampart where Rampart listens.
    pub is_on_this_computer: bool,
}

pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        name => name == Some(Host::Domain("localhost")),
    }
}

fn option(url: &Url, name: &str) -> Option<String> {
    url.query_pairs().find(|(key, _)| key == name).map(|(_, value)| value.into())
}

impl Overlay<'_> {
    /// Gives each of the overlay's sources its right address. With `refreshes`, it reloads those that had it already,
    /// since OBS never tries again to load a page that was not there.
    pub async fn mend(&self, memory: &mut Memory, refreshes: bool) -> Result<(), Refusal> {
        memory.add_key(&self.key());
        memory.save(self.context);
        for (name, url) in self.sources(memory).await? {
            let right = self.corrected(&url);
            if right != url {
                self.set_address(&name, &right).await?;
            } else if refreshes {
                let button = json!({"inputName": name, "propertyName": "refreshnocache"});
                // Trying again would reload the sources before this one, on air.
                match self.link.ask("PressInputPropertiesButton", button).await {
                    Err(refusal) if refusal.may_pass() => return Err(refusal),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// A source that shows the whole overlay is used again, so that each scene shares one page.
    pub async fn add(&self, memory: &Memory, callers_origin: &str) -> Result<AddedOverlay, Refusal> {
        let scene = self.link.scene_on_air().await?;
        let whole = self.sources(memory).await?.into_iter().find(|(_, url)| option(url, "widgets").is_none());
        let Some((source, url)) = whole else {
            return Ok(AddedOverlay { source: self.create(&scene, callers_origin).await?, scene });
        };
        if self.corrected(&url) != url {
            self.set_address(&source, &self.corrected(&url)).await?;
        }
        match self.link.item(&scene, &source).await? {
            Some(item) => self.link.set_visible(&scene, item, true).await?,
            None => drop(self.link.ask("CreateSceneItem", json!({"sceneName": scene, "sourceName": source})).await?),
        }
        Ok(AddedOverlay { source, scene })
    }

    async fn create(&self, scene: &str, callers_origin: &str) -> Result<String, Refusal> {
        let own_origin = format!("http://{}", self.context.host.address);
        let origin = if self.is_on_this_computer { &own_origin } else { callers_origin };
        let canvas = self.link.ask("GetVideoSettings", json!({})).await?;
        let settings = json!({
            "url": format!("{origin}/overlay?key={}", self.key()),
            "width": canvas["baseWidth"],
            "height": canvas["baseHeight"],
            "reroute_audio": true,
        });
        for number in 1..=MOST_NAMES_TRIED {
            let name = if number == 1 { NAME.into() } else { format!("{NAME} {number}") };
            let input = json!({
                "sceneName": scene,
                "inputName": name,
                "inputKind": BROWSER,
                "inputSettings": settings,
                "sceneItemEnabled": true,
            });
            match self.link.ask("CreateInput", input).await {
                Ok(_) => return Ok(name),
                Err(refusal) if refusal.is(NAME_TAKEN) => {}
                Err(refusal) => {
                    let advice = "This build of OBS has no browser source. The one from obsproject.com has.";
                    return Err(refusal.explained(&[UNKNOWN_KIND], advice));
                }
            }
        }
        Err(Refusal::Explained(format!("OBS has too many sources called {NAME}. Rename or remove some.")))
    }

    /// The browser sources that show this room's overlay, whoever made them. No other is ever given the key.
    async fn sources(&self, memory: &Memory) -> Result<Vec<(String, Url)>, Refusal> {
        let mut own = Vec::new();
        for name in self.link.inputs(Some(BROWSER)).await? {
            let input = self.link.ask("GetInputSettings", json!({"inputName": name})).await?;
            let settings = &input["inputSettings"];
            let url = settings["url"].as_str().and_then(|url| Url::parse(url).ok());
            let is_own = |url: &Url| {
                let key = option(url, "key").unwrap_or_default();
                let is_here = self.is_direct(url) && url.port() == Some(self.context.host.address.port());
                url.path() == "/overlay" && (memory.knows_key(&key) || (is_here && !key.starts_with(REHEARSAL_PREFIX)))
            };
            own.extend(url.filter(|url| settings["is_local_file"] != true && is_own(url)).map(|url| (name, url)));
        }
        Ok(own)
    }

    fn is_direct(&self, url: &Url) -> bool {
        self.is_on_this_computer && url.scheme() == "http" && is_loopback(url)
    }

    /// With today's key, and today's port if it is reached directly. Its options stay as they were typed.
    fn corrected(&self, url: &Url) -> Url {
        let (mut right, key) = (url.clone(), format!("key={}", self.key()));
        let mut options: Vec<_> = url.query().unwrap_or_default().split('&').filter(|it| !it.is_empty()).collect();
        match options.iter_mut().find(|option| option.starts_with("key=")) {
            Some(old) => *old = &key,
            None => options.insert(0, &key),
        }
        right.set_query(Some(&options.join("&")));
        if self.is_direct(url) {
            let _ = right.set_port(Some(self.context.host.address.port()));
        }
        right
    }

    async fn set_address(&self, source: &str, url: &Url) -> Result<(), Refusal> {
        let change = json!({"inputName": source, "inputSettings": {"url": url}, "overlay": true});
        self.link.ask("SetInputSettings", change).await.map(drop)
    }

    fn key(&self) -> String {
        self.context.host.overlay_key.borrow().clone()
    }
}
