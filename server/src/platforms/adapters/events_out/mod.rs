//! Milestones for other tools to react to, over a WebSocket or by webhook.

mod feed;
mod webhook;

use std::sync::Arc;

pub use feed::Feed;
use rampart_core::outcome::Milestone;
use rampart_core::reader::{Reader, concealed};
use rampart_core::settings::SettingsError;
use rampart_core::words::Language;
use rampart_shared::{Seq, UtcTime};
use serde::Serialize;
use tokio::sync::broadcast::Receiver;
pub use webhook::Webhook;

use crate::platforms::core::{About, Context, Secret};
use crate::room::{Played, utc_now};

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

fn check_strength(field: &str, secret: &Secret) -> Result<(), SettingsError> {
    let is_long = secret.expose().chars().count() >= SHORTEST_SECRET;
    is_long
        .then_some(())
        .ok_or_else(|| SettingsError::new(field, format!("needs {SHORTEST_SECRET} characters or more")))
}

#[derive(Clone, Serialize)]
struct Notice {
    /// The same on every try, and on both routes.
    id: String,
    seq: Seq,
    at: UtcTime,
    #[serde(flatten)]
    milestone: Milestone,
}

/// Takes out the names that may not be told. It is done just before sending, since a player may have been hidden or
/// erased while their notice waited.
async fn conceal(context: &Context, notices: &mut [Notice]) {
    let named: Vec<_> = notices.iter().map(|notice| notice.milestone.named).collect();
    if named.is_empty() {
        return;
    }
    let reader = Reader::Outsider { unshared: context.sharing.private_sources() };
    let known = context.room.read(move |engine| {
        let may_know = |player| reader.may_know(engine.state(), player);
        named.into_iter().map(|players| players.map(|player| player.is_some_and(may_know))).collect::<Vec<_>>()
    });
    let language = context.room.language();
    let mut known = known.await.unwrap_or_default().into_iter();
    notices.iter_mut().for_each(|notice| keep_only(&mut notice.milestone, known.next().unwrap_or_default(), language));
}

/// `known` says which of its two names stay.
fn keep_only(Milestone { player, subject, named, .. }: &mut Milestone, known: [bool; 2], language: &Language) {
    for (place, name) in [player, subject].into_iter().enumerate() {
        if named[place].is_some() && !known[place] {
            *name = concealed(language).into();
        }
    }
}

struct Notices(Context, Receiver<Arc<[Arc<Played>]>>);

impl Notices {
    fn new(context: &Context) -> Notices {
        Notices(context.clone(), context.room.commits())
    }

    /// Waits for the notices of the next commit, of which there may be none. It is safe to use in `select!`.
    async fn next(&mut self) -> Vec<Notice> {
        let Notices(context, commits) = self;
        let commit = commits.recv().await.unwrap_or_default();
        let language = context.room.language();
        let on_air = commit.iter().filter(|it| it.event.as_ref().is_none_or(|event| event.origin.on_air));
        let notices = on_air.flat_map(|played| {
            let seq = played.outcome.seq;
            let from = played.event.as_ref().map(|event| &event.origin.connection);
            let is_shared = from.is_none_or(|connection| context.sharing.shares_plays(connection));
            let notice = move |(place, mut milestone)| {
                keep_only(&mut milestone, [is_shared; 2], language);
                Notice { id: format!("{seq}-{place}"), seq, at: utc_now(), milestone }
            };
            played.outcome.milestones.iter().cloned().enumerate().map(notice)
        });
        notices.collect()
    }
}
