//! A signed POST for each milestone, in order.

use std::collections::VecDeque;
use std::sync::Mutex;

use aws_lc_rs::hmac;
use garde::Validate;
use rampart_core::settings::SettingsError;
use reqwest::Method;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::sync::Notify;

use super::{Notice, Notices, about, check_strength, conceal};
use crate::platforms::core::{About, Adapter, Attempt, Context, Secret, SecretAddress, net};
use crate::room::utc_now;
use crate::sync::lock;

const PART: &str = "Delivery";
const MOST_TRIES: u32 = 5;
const MOST_WAITING: usize = 1000;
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
    /// Each with the number of times that it has been tried.
    #[serde(skip)]
    waiting: Mutex<VecDeque<(Notice, u32)>>,
    #[serde(skip)]
    arrived: Notify,
}

impl Adapter for Webhook {
    const ABOUT: About = about(
        "webhook",
        "Events out: webhook",
        &[
            "Enter the address that your tool listens at, and make up a secret.",
            "It gets a POST for each goal reached, critical hit, duel won and rare find, signed with the secret.",
        ],
    );

    fn check(&mut self) -> Result<(), SettingsError> {
        self.url.expose().require("url", "http")?;
        check_strength("secret", &self.secret)
    }

    async fn run(&self, context: &Context) -> Attempt {
        loop {
            let Some((mut notice, tries)) = lock(&self.waiting).pop_front() else {
                context.connected();
                self.arrived.notified().await;
                continue;
            };
            if tries == MOST_TRIES || utc_now().ms_since(notice.at) > FRESH_FOR_MS {
                context.warn(PART, Some("The receiver did not take an event, and it was given up."));
                continue;
            }
            conceal(context, std::slice::from_mut(&mut notice)).await;
            let posted = self.post(context, &notice).await;
            posted.inspect_err(|_| lock(&self.waiting).push_front((notice, tries + 1)))?;
            context.connected();
            context.saw_event();
            context.warn(PART, None);
        }
    }

    async fn run_beside(&self, context: &Context) {
        let mut notices = Notices::new(context);
        loop {
            notices.next().await.into_iter().for_each(|notice| self.add(notice));
        }
    }
}

impl Webhook {
    fn add(&self, notice: Notice) {
        let mut waiting = lock(&self.waiting);
        waiting.push_back((notice, 0));
        if waiting.len() > MOST_WAITING {
            // A raid brings these by the thousand, and they must not push out the goal that it reaches.
            let least_missed = waiting.iter().position(|(notice, _)| notice.milestone.kind == "critical_hit");
            waiting.remove(least_missed.unwrap_or(0));
        }
        self.arrived.notify_one();
    }

    async fn post(&self, context: &Context, notice: &Notice) -> Attempt {
        let (body, seconds) = (json!(notice).to_string(), utc_now().0 / 1000);
        let key = hmac::Key::new(hmac::HMAC_SHA256, self.secret.expose().as_bytes());
        let signature = hmac::sign(&key, format!("{seconds}.{body}").as_bytes());
        let hex: String = signature.as_ref().iter().map(|byte| format!("{byte:02x}")).collect();
        let request = context
            .request(Method::POST, (**self.url.expose()).clone())?
            .header("Content-Type", "application/json")
            .header("Rampart-Timestamp", seconds)
            .header("Rampart-Signature", format!("sha256={hex}"));
        net::success(request.body(body).send().await?).map(drop)
    }
}
