//! Believing a webhook: its signature is checked on the raw bytes, before anything in it is read.

use aws_lc_rs::signature::{RSA_PKCS1_2048_8192_SHA256, UnparsedPublicKey};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::events::Delivery;
use super::{Kick, Known};
use crate::platforms::core::{Context, Hook, payload};

pub(super) async fn take(config: &Kick, context: &Context, Hook { request, body }: Hook) -> Response {
    let Some(known) = known(config, context).await else {
        return (StatusCode::SERVICE_UNAVAILABLE, "Kick's key has not been fetched yet").into_response();
    };
    let header = |name| request.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let (id, timestamp) = (header("kick-event-message-id"), header("kick-event-message-timestamp"));
    let signed = [id.as_bytes(), timestamp.as_bytes(), &body].join(&b'.');
    let signature = BASE64_STANDARD.decode(header("kick-event-signature")).unwrap_or_default();
    let is_signed = UnparsedPublicKey::new(&RSA_PKCS1_2048_8192_SHA256, &known.public_key).verify(&signed, &signature);
    let Some(sent_at) = payload::time(timestamp).filter(|_| is_signed.is_ok()) else {
        return (StatusCode::UNAUTHORIZED, "Kick-Event-Signature: does not match").into_response();
    };
    let body = payload::parse(&body);
    // One key signs for every channel. Another's event is answered as taken, or Kick would end its subscription.
    if body["broadcaster"]["user_id"] != known.broadcaster {
        return StatusCode::OK.into_response();
    }
    let delivery = Delivery { kind: header("kick-event-type"), id, sent_at, body };
    if let Some(id) = delivery.rejected_reward(config)
        && context.reverse(id, "Rejected on Kick").await.is_err()
    {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    context.acknowledge(delivery.event(config, context)).await
}

async fn known(config: &Kick, context: &Context) -> Option<Known> {
    let fetched = config.known.borrow().clone();
    if fetched.is_some() { fetched } else { serde_json::from_str(&context.cursor().await.ok()??).ok() }
}
