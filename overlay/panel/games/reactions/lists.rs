//! What the server and OBS have to choose from.

use std::time::Duration;

use leptos::prelude::*;
use rampart_shared::panel::reactions::{ObsContents, Trigger, Triggers};
use serde_json::Value;

use crate::ui::Fetched;

const OBS_EVERY: Duration = Duration::from_secs(4);

#[derive(Clone, Copy)]
pub struct Lists {
    pub triggers: Memo<Vec<Trigger>>,
    /// `None` until it has been asked.
    pub obs: Memo<Option<ObsContents>>,
}

impl Lists {
    pub fn fetch() -> Lists {
        let triggers = Fetched::<Triggers>::new(|| "/api/triggers".into());
        let obs = Fetched::<ObsContents>::new(|| "/api/obs".into()).every(OBS_EVERY);
        Lists {
            triggers: Memo::new(move |_| triggers.get().map(|all| all.triggers).unwrap_or_default()),
            obs: Memo::new(move |_| obs.get()),
        }
    }

    pub fn trigger_of(self, rule: &Value) -> Trigger {
        self.triggers.read().iter().find(|trigger| rule["when"] == trigger.key).cloned().unwrap_or_default()
    }
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn entries(value: &Value) -> &[Value] {
    value.as_array().map_or(&[][..], Vec::as_slice)
}
