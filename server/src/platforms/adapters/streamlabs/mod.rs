//! Streamlabs' Socket API. Only donations are taken: the cheers and subs that it relays count on their platform.

mod socket_io;

use std::time::Duration;

use garde::Validate;
use rampart_core::event::{Tip, TipKind};
use rampart_core::settings::SettingsError;
use rampart_core::text::fold_name;
use rampart_shared::Text;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use socket_io::{Packet, SocketIo};
use tokio::time::{sleep, timeout};

use crate::platforms::core::payload::word;
use crate::platforms::core::payment::{decimal, money};
use crate::platforms::core::{About, Adapter, Address, Attempt, Context, Failure, Secret};

/// What marks a dashboard's test, or an old alert played again.
const NOT_MONEY: [&str; 4] = ["isTest", "isPreview", "repeat", "forceRepeat"];
const REVERSE_AGAIN_AFTER: Duration = Duration::from_secs(1);

#[derive(Serialize, Deserialize, JsonSchema, Validate)]
#[garde(allow_unvalidated)]
pub struct Streamlabs {
    /// # Socket API token
    token: Secret,
    /// # Your name on a charity team
    /// Streamlabs Charity also tells of gifts to your teammates. With this, only those to you count.
    #[garde(length(max = 100))]
    charity_name: Option<String>,
    /// # Socket address
    #[serde(default = "usual_url")]
    url: Address,
}

fn usual_url() -> Address {
    Address::fixed("wss://sockets.streamlabs.com")
}

impl Adapter for Streamlabs {
    const ABOUT: About = About::new(
        "streamlabs",
        "Streamlabs",
        &[
            "In the Streamlabs dashboard, open Settings, API Settings, API Tokens.",
            "Paste the Socket API token here. It is the long one, and not the API access token.",
            "Send a test donation from the Alert Box. It shows as the last event, and is not counted.",
        ],
    );

    fn check(&mut self) -> Result<(), SettingsError> {
        self.url.require("url", "ws")
    }

    async fn run(&self, context: &Context) -> Attempt {
        let mut url = self.url.at(if self.url.path().contains("socket.io") { "" } else { "socket.io/" });
        url.query_pairs_mut().clear().append_pair("token", self.token.expose());
        let mut link = SocketIo::connect(context, url).await?;
        let mut packet = timeout(context.stall_limit(), link.next()).await??;
        loop {
            match packet {
                Packet::Joined => context.connected(),
                Packet::Event(event) if event[0] == "event" => self.take(context, &event[1]),
                Packet::Event(_) => {}
                Packet::Error(reason) => return Err(refused(&reason)),
            }
            packet = link.next().await?;
        }
    }
}

fn refused(reason: &str) -> Failure {
    if ["auth", "token"].iter().any(|word| reason.to_lowercase().contains(word)) {
        Failure::fatal("Streamlabs refused the token. Paste the Socket API token again.")
    } else {
        Failure::retry("Streamlabs reported an error. If that lasts, download the traffic for a bug report.")
    }
}

impl Streamlabs {
    fn take(&self, context: &Context, alert: &Value) {
        let message = &alert["message"];
        let donations = message.as_array().map_or(std::slice::from_ref(message), Vec::as_slice);
        // Charity gifts are numbered apart, and their `id` only counts alerts.
        let (kind, series, id_fields): (_, _, &[_]) = match alert["type"].as_str() {
            Some("donation") => (TipKind::Tip, "", &["id", "donation_id", "_id"]),
            Some("streamlabscharitydonation") => (TipKind::Charity, "charity:", &["charityDonationId", "_id", "id"]),
            Some("donationDelete") => {
                return donations.iter().filter_map(|it| word(&it["id"])).for_each(|id| delete(context, id));
            }
            _ => return,
        };
        context.saw_event();
        for donation in donations {
            let is_money = NOT_MONEY.iter().all(|flag| donation[flag] != true && alert[flag] != true);
            let is_ours = if kind == TipKind::Charity { self.is_ours(context, donation) } else { Some(true) };
            if !is_money || is_ours == Some(false) {
                continue;
            }
            let first = |fields: &[&str]| fields.iter().find_map(|field| word(&donation[field]));
            let id = first(id_fields).map(|id| Text::from(series) + &id);
            let name = first(&["name", "from"]).as_deref().into();
            let tip = money(decimal(&donation["amount"]), &donation["currency"], &donation["message"]);
            let tip = tip.map(|tip| Tip { kind, unconfirmed: is_ours.is_none(), ..tip });
            context.typed_tip(id, &name, tip).into_iter().for_each(|event| context.deliver(event));
        }
    }

    /// Whether a charity gift is to this channel, and not to a teammate. `None` when only the team can tell.
    fn is_ours(&self, context: &Context, gift: &Value) -> Option<bool> {
        let Some(to) = word(&gift["to"]["name"]).filter(|_| !gift["memberId"].is_null()) else { return Some(true) };
        if self.charity_name.is_none() {
            let advice = format!("A gift to {to} waits on the Live page. Press Edit and enter your name on the team.");
            context.warn("Charity", Some(&advice));
        }
        self.charity_name.as_ref().map(|own| fold_name(own) == fold_name(&to))
    }
}

/// Streamlabs says it only once, so it is tried until the room has it.
fn delete(context: &Context, id: Text) {
    let (stopping, context) = (context.stopping.clone(), context.clone());
    tokio::spawn(stopping.run_until_cancelled_owned(async move {
        while context.reverse(id.clone(), "Deleted on Streamlabs").await.is_err() {
            sleep(REVERSE_AGAIN_AFTER).await;
        }
    }));
}
