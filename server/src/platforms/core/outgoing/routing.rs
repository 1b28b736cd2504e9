//! Which replies a connection hears.

use std::sync::Arc;

use rampart_core::event::{Channel, Event};
use rampart_core::outcome::Reply;
use rampart_core::voice::{Place, Says, Voice};
use rampart_shared::Text;
use tokio::sync::broadcast::Receiver;
use tokio::sync::broadcast::error::{RecvError, TryRecvError};

use crate::platforms::core::Context;
use crate::room::{Played, utc_now};

/// One reply, for one place on this connection.
#[derive(Debug)]
pub struct RoutedReply {
    pub played: Arc<Played>,
    pub reply: Reply,
    /// `None` stands for the connection's only channel, or for wherever it makes announcements.
    pub channel: Option<Channel>,
    /// Whether it answers an event from this very place.
    pub is_answer: bool,
}

impl RoutedReply {
    pub fn is_about_a_tip(&self) -> bool {
        self.played.event.as_ref().is_some_and(Event::is_tip)
    }
}

/// The replies that are meant for one connection.
pub struct ReplyStream {
    context: Context,
    voice: Voice,
    commits: Receiver<Arc<[Arc<Played>]>>,
}

impl ReplyStream {
    pub fn new(context: &Context) -> ReplyStream {
        let says = match (context.options.quiet, context.options.every_step) {
            (true, _) => Says::Nothing,
            (false, true) => Says::Everything,
            (false, false) => Says::Highlights,
        };
        ReplyStream {
            context: context.clone(),
            voice: Voice::new(&context.name, says),
            commits: context.room.commits(),
        }
    }

    /// Waits for at least one reply. Dropping the future may lose some, so keep it out of a `select!` in a loop.
    pub async fn next(&mut self) -> Vec<RoutedReply> {
        let mut routed = Vec::new();
        while routed.is_empty() {
            match self.commits.recv().await {
                Ok(commit) => self.route(&commit, &mut routed),
                Err(RecvError::Lagged(count)) => self.note_missed(count),
                Err(RecvError::Closed) => std::future::pending().await,
            }
            for _ in 0..self.commits.len() {
                match self.commits.try_recv() {
                    Ok(commit) => self.route(&commit, &mut routed),
                    Err(TryRecvError::Lagged(count)) => self.note_missed(count),
                    Err(TryRecvError::Empty | TryRecvError::Closed) => {}
                }
            }
        }
        self.context.conceal(routed.iter_mut().map(|each| &mut each.reply).collect()).await;
        routed
    }

    fn note_missed(&self, commits: u64) {
        tracing::warn!("{}: fell behind, so the replies of {commits} commits were not sent", self.context.name);
    }

    fn route(&mut self, commit: &[Arc<Played>], routed: &mut Vec<RoutedReply>) {
        let (ReplyStream { context, voice, .. }, now) = (self, utc_now());
        let unshared = std::cell::OnceCell::new();
        for played in commit {
            let stays_home = |from: &Text| *from != context.name && !context.sharing.shares_plays(from);
            let is_unshared =
                |source: &Text| *source != context.name && context.unshared_sources().contains(&source.as_str());
            if played.event.as_ref().is_some_and(|event| stays_home(&event.origin.connection)) {
                continue;
            }
            // A press is a play of the platform that its page was signed in from.
            let pressed = played.event.as_ref().filter(|event| event.origin.is_page());
            if pressed
                .is_some_and(|event| unshared.get_or_init(|| context.unshared_sources()).contains(&&*event.source))
            {
                continue;
            }
            for reply in &played.outcome.replies {
                if reply
                    .reacts_to
                    .as_ref()
                    .is_some_and(|from| context.host.is_demo || stays_home(from) || is_unshared(from))
                {
                    continue;
                }
                for Place { channel, is_answer } in voice.places(played.event.as_ref(), reply, now) {
                    routed.push(RoutedReply { played: played.clone(), reply: reply.clone(), channel, is_answer });
                }
            }
        }
    }
}
