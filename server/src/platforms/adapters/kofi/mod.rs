//! Ko-fi, which posts each payment to a webhook until it is answered with 200.

use axum::http::{Method, StatusCode};
use axum::response::{IntoResponse, Response};
use garde::Validate;
use rampart_core::event::{Event, Tip, TipKind};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::platforms::core::payload::{self, word};
use crate::platforms::core::payment::{decimal, money};
use crate::platforms::core::{About, Adapter, Attempt, Context, Hook, Secret};

/// Ko-fi's test payments carry no flag, only this transaction and this payer.
const TEST_TRANSACTION: &str = "00000000-1111-2222-3333-444444444444";
const TEST_EMAIL: &str = "jo.example@example.com";

#[derive(Serialize, Deserialize, JsonSchema, Validate)]
#[garde(allow_unvalidated)]
pub struct Kofi {
    /// # Verification token
    /// From Ko-fi's webhooks page, under Advanced.
    verification_token: Secret,
    /// # Count purchases
    /// Treat shop orders and commissions as tips too.
    #[serde(default)]
    purchases: bool,
}

impl Adapter for Kofi {
    const ABOUT: About = About {
        takes_hooks: true,
        ..About::new(
            "kofi",
            "Ko-fi",
            &[
                "Give Rampart a public https:// address, with a tunnel or a reverse proxy.",
                "At https://ko-fi.com/manage/webhooks, enter that address followed by /hooks/ and this \
                 connection's name.",
                "Paste the verification token from the same page here.",
                "Send a test from there. It shows as the last event, and is not counted.",
            ],
        )
    };

    async fn run(&self, context: &Context) -> Attempt {
        context.connected();
        std::future::pending().await
    }

    async fn hook(&self, context: &Context, Hook { request, body }: Hook) -> Response {
        if request.method == Method::GET {
            return "This address reaches Rampart. Enter it on Ko-fi's webhooks page.".into_response();
        }
        let data = payload::form_field(&body, "data");
        let Some(payment) = data.map(|json| payload::parse(json.as_bytes())).filter(Value::is_object) else {
            return (StatusCode::BAD_REQUEST, "data: must be a form field that holds a JSON object").into_response();
        };
        let is_genuine = payment["verification_token"].as_str().is_some_and(|it| self.verification_token.matches(it));
        let advice = "One came with another verification token. If it was Ko-fi's, paste the token again.";
        context.warn("Webhooks", (!is_genuine).then_some(advice));
        if !is_genuine {
            return (StatusCode::UNAUTHORIZED, "verification_token: is not this connection's").into_response();
        }
        context.acknowledge(self.tip(context, &payment)).await
    }
}

impl Kofi {
    fn tip(&self, context: &Context, payment: &Value) -> Option<Event> {
        if payment["kofi_transaction_id"] == TEST_TRANSACTION || payment["email"] == TEST_EMAIL {
            return None;
        }
        let kind = match payment["type"].as_str().unwrap_or_default() {
            "Donation" | "Tip" => TipKind::Tip,
            "Subscription" => TipKind::Subscription,
            "Commission" | "Shop Order" => self.purchases.then_some(TipKind::Tip)?,
            _ => context.legible(None)?,
        };
        let anonymous = payment["is_public"] == false;
        let note = if anonymous { &Value::Null } else { &payment["message"] };
        let tip = money(decimal(&payment["amount"]), &payment["currency"], note);
        let id = word(&payment["message_id"]).or_else(|| word(&payment["kofi_transaction_id"]));
        let mut event = context.typed_tip(id, &payment["from_name"], tip.map(|tip| Tip { kind, anonymous, ..tip }))?;
        // A supporter who has connected Discord to Ko-fi is known by that account, whatever name they type.
        event.user.known_as = word(&payment["discord_userid"]).map(|id| Box::new(("discord".into(), id)));
        Some(event)
    }
}
