//! Streamlabs' Socket API. Only donations are taken: the cheers and subs that it relays count on their platform.

mod socket_io;

use garde::Validate;
use rampart_core::settings::SettingsError;
use rampart_shared::Text;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use socket_io::{Packet, SocketIo};
use tokio::time::timeout;

use crate::platforms::core::payload::word;
use crate::platforms::core::payment::{decimal, money};
use crate::platforms::core::{About, Adapter, Address, Attempt, Context, Failure, Secret};

/// What marks a dashboard's test, or an old alert played again.
const NOT_MONEY: [&str; 4] = ["isTest", "isPreview", "repeat", "forceRepeat"];

#[derive(Serialize, Deserialize, JsonSchema, Validate)]
#[garde(allow_unvalidated)]
pub struct Streamlabs {
    /// # Socket API token
    token: Secret,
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
                Packet::Event(event) if event[0] == "event" => take(context, &event[1]),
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
        Failure::retry("Streamlabs reported an error.")
    }
}

fn take(context: &Context, alert: &Value) {
    // Charity gifts are numbered apart, and their `id` only counts alerts.
    let (series, id_fields): (_, &[_]) = match alert["type"].as_str() {
        Some("donation") => ("", &["id", "donation_id", "_id"]),
        Some("streamlabscharitydonation") => ("charity:", &["charityDonationId", "_id", "id"]),
        _ => return,
    };
    context.saw_event();
    let message = &alert["message"];
    for donation in message.as_array().map_or(std::slice::from_ref(message), Vec::as_slice) {
        if NOT_MONEY.iter().any(|flag| donation[flag] == true || alert[flag] == true) {
            continue;
        }
        let first = |fields: &[&str]| fields.iter().find_map(|field| word(&donation[field]));
        let id = first(id_fields).map(|id| Text::from(series) + &id);
        let name = first(&["name", "from"]).as_deref().into();
        let tip = money(decimal(&donation["amount"]), &donation["currency"], &donation["message"]);
        context.typed_tip(id, &name, tip).into_iter().for_each(|event| context.deliver(event));
    }
}
