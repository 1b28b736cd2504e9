//! A signed POST for each event, in order.

use aws_lc_rs::hmac;
use garde::Validate;
use rampart_core::settings::SettingsError;
use reqwest::Method;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::backlog::Backlog;
use super::notices::{Notice, Notices, bodies};
use super::{about, check_strength, every_happening, keep_to_milestones};
use crate::platforms::core::{About, Adapter, Attempt, Context, Failure, Secret, SecretAddress};
use crate::room::utc_now;

const PART: &str = "Delivery";
/// A light or a sound that comes later than this would only puzzle the audience.
const FRESH_FOR_MS: i64 = 5 * 60_000;

#[derive(Serialize, Deserialize, JsonSchema, Validate)]
#[garde(allow_unvalidated)]
pub struct Webhook {
    /// # Address
    /// Where each event is posted.
    url: SecretAddress,
    /// # Signing secret
    /// Make one up, of 16 characters or more, and give it to the receiver too.
    secret: Secret,
    /// # Every happening
    /// Switch this off to send only the milestones, such as a goal that is reached.
    #[serde(default = "every_happening")]
    every_happening: bool,
    #[serde(skip)]
    backlog: Backlog,
}

impl Adapter for Webhook {
    const ABOUT: About = about(
        "webhook",
        "Events out: webhook",
        &[
            "Enter the address that your tool listens at, and make up a secret.",
            "It gets a POST for each goal reached, raid and follow, and for all else that happens in the games, \
             signed with the secret.",
        ],
    );

    fn check(&mut self) -> Result<(), SettingsError> {
        self.url.expose().require("url", "http")?;
        check_strength("secret", &self.secret)
    }

    fn upgrade(stored: &mut Map<String, Value>) {
        keep_to_milestones(stored);
    }

    async fn run(&self, context: &Context) -> Attempt {
        self.backlog.load(context).await?;
        loop {
            let Some(notice) = self.backlog.first() else {
                context.connected();
                self.backlog.until_added().await;
                continue;
            };
            let is_fresh = utc_now().ms_since(notice.at) <= FRESH_FOR_MS;
            let is_taken =
                is_fresh && self.post(context, &notice).await.inspect_err(|_| self.backlog.note_failure(context))?;
            self.backlog.remove(&notice);
            context.warn(
                PART,
                (!is_taken).then_some("The receiver did not take an event, and it was given up. Check its log."),
            );
            if is_taken {
                context.connected();
                context.saw_event();
            }
        }
    }

    async fn run_beside(&self, context: &Context) {
        let mut notices = Notices::new(context, self.every_happening);
        let collect = async {
            loop {
                notices.next().await.into_iter().for_each(|notice| self.backlog.add(notice));
            }
        };
        tokio::select! {
            () = collect => {}
            never = self.backlog.keep_stored(context) => match never {},
        }
    }
}

impl Webhook {
    /// Returns `false` when the receiver refuses this very event, which trying again would not change.
    async fn post(&self, context: &Context, notice: &Notice) -> Result<bool, Failure> {
        let body = bodies(context, vec![notice.clone()]).await.and_then(|mut bodies| bodies.pop());
        let body =
            body.ok_or_else(|| Failure::retry("The database could not be used. Check that the disk has room."))?;
        let seconds = utc_now().0 / 1000;
        let key = hmac::Key::new(hmac::HMAC_SHA256, self.secret.expose().as_bytes());
        let signature = hmac::sign(&key, format!("{seconds}.{body}").as_bytes());
        let hex: String = signature.as_ref().iter().map(|byte| format!("{byte:02x}")).collect();
        let request = context
            .request(Method::POST, (**self.url.expose()).clone())?
            .header("Content-Type", "application/json")
            .header("Rampart-Timestamp", seconds)
            .header("Rampart-Signature", format!("sha256={hex}"));
        let response = request.body(body).send().await?;
        if matches!(response.status().as_u16(), 400 | 413 | 422) {
            return Ok(false);
        }
        context.success(response).await.map(|_| true)
    }
}
