//! Milestones and happenings for other tools to react to, over a WebSocket or by webhook.

mod backlog;
mod feed;
mod notices;
mod webhook;

pub use feed::Feed;
use rampart_core::settings::SettingsError;
use serde_json::{Map, Value};
pub use webhook::Webhook;

use crate::platforms::core::{About, Secret};

const SHORTEST_SECRET: usize = 16;

const fn about(kind: &'static str, label: &'static str, instructions: &'static [&'static str]) -> About {
    About {
        has_viewers: false,
        misses_tips: false,
        stream_delay_seconds: 0,
        pays_in: None,
        ..About::new(kind, label, instructions)
    }
}

fn every_happening() -> bool {
    true
}

/// A tool that was set up when there were only milestones may act on whatever it is sent.
fn keep_to_milestones(stored: &mut Map<String, Value>) {
    stored.entry("every_happening").or_insert(false.into());
}

fn check_strength(field: &str, secret: &Secret) -> Result<(), SettingsError> {
    let is_long = secret.expose().chars().count() >= SHORTEST_SECRET;
    is_long
        .then_some(())
        .ok_or_else(|| SettingsError::new(field, format!("needs {SHORTEST_SECRET} characters or more")))
}
