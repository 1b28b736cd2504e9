//! The latest events, kept as they came out of the room. Nothing is put into words until a panel asks.

pub mod erased;
mod topic;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use rampart_shared::Seq;
use rampart_shared::panel::live::{EVENTS_KEPT, Topic};
use tokio::sync::broadcast::Receiver;
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;

use crate::room::{Played, Room, Unavailable};
use crate::sync::lock;

const TOPICS: [Topic; 3] = [Topic::Tips, Topic::Games, Topic::Staff];

#[derive(Clone, Copy, Default)]
struct PerTopic<T> {
    tips: T,
    games: T,
    staff: T,
}

impl<T> PerTopic<T> {
    fn of(&mut self, topic: Topic) -> &mut T {
        match topic {
            Topic::Tips => &mut self.tips,
            Topic::Games => &mut self.games,
            Topic::Staff => &mut self.staff,
        }
    }
}

/// Each topic is kept apart, so that a flood of plays pushes out no tip.
type Topics = Arc<Mutex<PerTopic<Recent>>>;

pub struct Feed {
    topics: Topics,
    erasure: watch::Receiver<Seq>,
    _filling: AbortOnDropHandle<()>,
}

#[derive(Default)]
struct Recent {
    latest: VecDeque<Arc<Played>>,
    count: u64,
}

/// What a panel has been told of.
#[derive(Clone, Copy)]
pub struct Bookmark {
    /// How many events of each topic it has been told.
    counts: PerTopic<u64>,
    pub erasure: Seq,
}

pub struct News {
    pub topic: Topic,
    pub played: Arc<Played>,
    /// How many were left out just before it.
    pub unlisted: u64,
    /// The latest erasure, which the feed may not have caught up with.
    pub erasure: Seq,
}

impl Feed {
    pub fn follow(room: &Room) -> Feed {
        let topics = Topics::default();
        let filling = tokio::spawn(fill(topics.clone(), room.clone(), room.commits()));
        Feed { topics, erasure: room.erasure(), _filling: AbortOnDropHandle::new(filling) }
    }

    /// What has come since `bookmark`, newest first and at most `most` of a topic.
    /// With none, or after an erasure, it is all that is kept.
    pub fn since(&self, bookmark: Option<Bookmark>, most: usize) -> (Vec<News>, Bookmark) {
        let mut topics = lock(&self.topics);
        let erasure = *self.erasure.borrow();
        let (bookmark, mut news) = (bookmark.filter(|told| told.erasure == erasure), Vec::new());
        let mut counts = PerTopic::default();
        for topic in TOPICS {
            let recent = topics.of(topic);
            *counts.of(topic) = recent.count;
            let new = bookmark.map_or(recent.latest.len() as u64, |mut told| recent.count - *told.counts.of(topic));
            let listed = if bookmark.is_some() { new.min(most as u64) } else { new };
            news.extend((1..=listed).zip(recent.latest.iter().rev()).map(|(place, played)| News {
                topic,
                played: played.clone(),
                unlisted: if place == listed { new - listed } else { 0 },
                erasure,
            }));
        }
        news.sort_by_key(|each| std::cmp::Reverse(each.played.outcome.seq));
        (news, Bookmark { counts, erasure })
    }
}

async fn fill(topics: Topics, room: Room, mut commits: Receiver<Arc<[Arc<Played>]>>) {
    let (erasures, mut forgotten) = (room.erasure(), 0);
    loop {
        match commits.recv().await {
            Ok(commit) => add(&topics, &commit),
            Err(RecvError::Lagged(count)) => {
                tracing::warn!("the Live page's lists fell behind, and lack {count} commits")
            }
            Err(RecvError::Closed) => return,
        }
        // With no commit waiting, all that came before the erasure is in the lists.
        let erasure = *erasures.borrow();
        if erasure != forgotten && commits.is_empty() && forget(topics.clone(), &room, erasure).await.is_ok() {
            forgotten = erasure;
        }
    }
}

fn add(topics: &Topics, commit: &[Arc<Played>]) {
    let mut topics = lock(topics);
    for (topic, played) in commit.iter().filter_map(|each| Some((topic::of(each)?, each))) {
        let recent = topics.of(topic);
        if recent.latest.len() == EVENTS_KEPT {
            recent.latest.pop_front();
        }
        recent.latest.push_back(played.clone());
        recent.count += 1;
    }
}

/// Lets go of what may no longer be told.
async fn forget(topics: Topics, room: &Room, erasure: Seq) -> Result<(), Unavailable> {
    room.read(move |engine| {
        let mut topics = lock(&topics);
        for topic in TOPICS {
            topics.of(topic).latest.retain(|played| erased::may_tell(engine.state(), played, erasure));
        }
    })
    .await
}
