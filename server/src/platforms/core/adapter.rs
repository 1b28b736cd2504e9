//! What a platform declares.

use std::any::Any;
use std::sync::Arc;

use axum::body::Bytes;
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use futures_util::future::BoxFuture;
use garde::Validate;
use rampart_core::event::{Origin, PayForm};
use rampart_core::settings::SettingsError;
use rampart_shared::panel::connections::Platform;
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::config::{self, Fields};
use super::{Attempt, Context};

/// A platform, implemented on its config.
///
/// A field's doc comment is its label (`# Label`) and help in the panel. Secrets and outside addresses are top-level
/// fields of type [`Secret`](super::Secret), [`Address`](super::Address) or [`SecretAddress`](super::SecretAddress).
/// The value lives until the connection is changed, so `#[serde(skip)]` fields can carry state from run to run.
pub trait Adapter: Serialize + DeserializeOwned + JsonSchema + Validate<Context = ()> + Send + Sync + 'static {
    const ABOUT: About;

    /// Tidies what was typed, and refuses what cannot work.
    fn check(&mut self) -> Result<(), SettingsError> {
        Ok(())
    }

    /// Fills in what an earlier release did not store, where the default of a new connection would change it.
    fn upgrade(_stored: &mut Map<String, Value>) {}

    /// The channel or account that is read, which is no secret. With another, the connection starts afresh.
    fn subject(&self) -> String {
        String::new()
    }

    /// Connects, calls [`Context::connected`], and works until the link ends. It may be dropped at any await.
    fn run(&self, context: &Context) -> impl Future<Output = Attempt> + Send;

    /// Work that goes on through the failures of `run`, such as a sign-in. It is started once.
    fn run_beside(&self, _context: &Context) -> impl Future<Output = ()> + Send {
        async {}
    }

    /// Answers a GET or POST to `/hooks/{name}`, which anyone can send, whatever state `run` is in.
    fn hook(&self, _context: &Context, _hook: Hook) -> impl Future<Output = Response> + Send {
        async { (StatusCode::NOT_FOUND, "this connection takes no webhooks").into_response() }
    }
}

pub struct Hook {
    pub request: Parts,
    pub body: Bytes,
}

#[derive(Clone, Copy, Debug)]
pub struct About {
    /// The kind's name, which is also the source of its accounts.
    pub kind: &'static str,
    pub label: &'static str,
    /// The steps of setting it up, in plain text.
    pub instructions: &'static [&'static str],
    /// Whether it is reached at `/hooks/{name}`.
    pub takes_hooks: bool,
    /// Whether viewers chat or tip there, as opposed to a tool that only listens.
    pub has_viewers: bool,
    /// Whether tips sent while the link is down are lost, which makes each outage a gap.
    pub misses_tips: bool,
    /// Each connection's option of this name defaults to this.
    pub stream_delay_seconds: u32,
    /// Each connection's option of this name defaults to this.
    pub share: bool,
    /// Each connection's option of this name defaults to this.
    pub free_play: bool,
    /// What its viewers pay in, if they can pay there.
    pub pays_in: Option<PayForm>,
    /// Each connection's option of this name defaults to this.
    pub every_step: bool,
}

impl About {
    /// The other fields get their usual values.
    pub const fn new(kind: &'static str, label: &'static str, instructions: &'static [&'static str]) -> About {
        let stream_delay_seconds = Origin::USUAL_STREAM_DELAY_MS / 1000;
        About {
            kind,
            label,
            instructions,
            takes_hooks: false,
            has_viewers: true,
            misses_tips: true,
            stream_delay_seconds,
            share: true,
            free_play: false,
            pays_in: Some(PayForm::Money),
            every_step: false,
        }
    }
}

/// An adapter's declarations.
pub struct Kind {
    pub about: About,
    /// The JSON schema of its config. `writeOnly` marks a secret, `x-address` an outside address, `x-common` an option
    /// that every kind has, and `x-order` each field's place in a form.
    pub schema: Value,
    pub(super) parse: fn(Fields) -> Result<Arc<dyn AnyAdapter>, SettingsError>,
    pub(super) upgrade: fn(&mut Fields),
}

impl Kind {
    pub fn describe(&self) -> Platform {
        let About { kind, label, instructions, takes_hooks, has_viewers, .. } = self.about;
        let instructions = instructions.iter().map(|step| step.to_string()).collect();
        Platform {
            kind: kind.into(),
            label: label.into(),
            instructions,
            takes_hooks,
            has_viewers,
            schema: self.schema.clone(),
        }
    }

    pub fn of<A: Adapter>() -> Kind {
        Kind {
            about: A::ABOUT,
            schema: config::schema::<A>(),
            upgrade: A::upgrade,
            parse: |fields| {
                let mut adapter: A = config::read(fields)?;
                adapter.check()?;
                Ok(Arc::new(adapter))
            },
        }
    }
}

/// An [`Adapter`] of whichever type.
pub(super) trait AnyAdapter: Any + Send + Sync {
    fn to_json(&self) -> Value;
    fn subject(&self) -> String;
    fn run<'a>(&'a self, context: &'a Context) -> BoxFuture<'a, Attempt>;
    fn run_beside<'a>(&'a self, context: &'a Context) -> BoxFuture<'a, ()>;
    fn hook<'a>(&'a self, context: &'a Context, hook: Hook) -> BoxFuture<'a, Response>;
}

impl<A: Adapter> AnyAdapter for A {
    fn to_json(&self) -> Value {
        json!(self)
    }

    fn subject(&self) -> String {
        Adapter::subject(self)
    }

    fn run<'a>(&'a self, context: &'a Context) -> BoxFuture<'a, Attempt> {
        Box::pin(Adapter::run(self, context))
    }

    fn run_beside<'a>(&'a self, context: &'a Context) -> BoxFuture<'a, ()> {
        Box::pin(Adapter::run_beside(self, context))
    }

    fn hook<'a>(&'a self, context: &'a Context, hook: Hook) -> BoxFuture<'a, Response> {
        Box::pin(Adapter::hook(self, context, hook))
    }
}
