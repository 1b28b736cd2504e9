//! Which replies a connection hears.

use std::sync::Arc;

use rampart_core::event::{Channel, Event};
use rampart_core::outcome::{Audience, Reply};
use tokio::sync::broadcast::Receiver;
use tokio::sync::broadcast::error::{RecvError, TryRecvError};

use crate::platforms::core::Context;
use crate::room::Played;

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
    commits: Receiver<Arc<[Arc<Played>]>>,
}

impl ReplyStream {
    pub fn new(context: &Context) -> ReplyStream {
        ReplyStream { context: context.clone(), commits: context.room.commits() }
    }

    /// Waits for at least one reply. Dropping the future may lose some, so keep it out of a `select!` in a loop.
    pub async fn next(&mut self) -> Vec<RoutedReply> {
        let mut routed = Vec::new();
        while routed.is_empty() {
            match self.commits.recv().await {
                Ok(commit) => self.route(&commit, &mut routed),
                Err(RecvError::Lagged(_)) => {}
                Err(RecvError::Closed) => std::future::pending().await,
            }
            for _ in 0..self.commits.len() {
                match self.commits.try_recv() {
                    Ok(commit) => self.route(&commit, &mut routed),
                    Err(TryRecvError::Lagged(_) | TryRecvError::Empty | TryRecvError::Closed) => {}
                }
            }
        }
        self.context.conceal(routed.iter_mut().map(|each| &mut each.reply).collect()).await;
        routed
    }

    fn route(&self, commit: &[Arc<Played>], routed: &mut Vec<RoutedReply>) {
        let ReplyStream { context, .. } = self;
        for played in commit {
            let from = played.event.as_ref().map(|event| &event.origin);
            let here = from.filter(|origin| origin.connection == context.name);
            if here.is_none() && from.is_some_and(|origin| !context.sharing.shares_plays(&origin.connection)) {
                continue;
            }
            // The overlay cannot stand in for a private reply.
            let is_said = |reply: &&Reply| !context.options.quiet || reply.audience == Audience::Private;
            for reply in played.outcome.replies.iter().filter(is_said) {
                let others =
                    reply.also_to.iter().filter(|place| !reply.is_private() && place.connection == context.name);
                let mut places: Vec<_> = here.into_iter().chain(others).map(|place| place.channel.clone()).collect();
                if places.is_empty() && reply.audience == Audience::Announcement {
                    places.push(None);
                }
                routed.extend(places.into_iter().enumerate().map(|(place, channel)| RoutedReply {
                    played: played.clone(),
                    reply: reply.clone(),
                    channel: channel.map(|channel| *channel),
                    is_answer: place == 0 && here.is_some(),
                }));
            }
        }
    }
}
