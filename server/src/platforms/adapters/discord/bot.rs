//! What the parts of one Discord connection share.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use rampart_core::outcome::Reply;
use rampart_core::settings::Settings;
use serde::{Deserialize, Serialize};
use tokio::sync::{Notify, Semaphore};

use super::api::Api;
use super::gateway::Resume;
use super::guilds::Guilds;
use super::posts::{Posts, SavedPost};
use super::render::Mentions;
use super::wire::Snowflake;
use super::{Discord, notices, registry};
use crate::platforms::core::outgoing::ReplyStream;
use crate::platforms::core::{Adapter, Context, Failure};
use crate::sync::lock;

/// At most this many answers and updates are under way. Past that, Discord is not keeping up.
const MOST_ERRANDS: usize = 4096;

pub struct Bot {
    pub config: Discord,
    pub context: Context,
    pub api: Api,
    pub guilds: Mutex<Guilds>,
    pub posts: Posts,
    pub resume: Mutex<Resume>,
    pub settings: Mutex<Arc<Settings>>,
    /// The servers that hold commands of this connection's, to take them back from one that is no longer chosen.
    pub registered: Mutex<BTreeSet<Snowflake>>,
    pub commands_changed: Notify,
    pub memory_changed: Notify,
    errands: Arc<Semaphore>,
}

/// What outlasts a restart. It is stored as the connection's cursor.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Memory {
    posts: Vec<SavedPost>,
    registered: BTreeSet<Snowflake>,
}

impl Bot {
    pub async fn start(config: Discord, context: Context) -> Result<Arc<Bot>, Failure> {
        // Listening comes first, since a timer that a restart interrupted may be about to fire.
        let (replies, commits) = (ReplyStream::new(&context), context.room.commits());
        let memory = context.cursor().await?.and_then(|json| serde_json::from_str(&json).ok());
        let Memory { posts, registered } = memory.unwrap_or_default();
        let settings = context.room.settings().await;
        let bot = Arc::new(Bot {
            api: Api::new(&config, &context),
            guilds: Mutex::default(),
            posts: Posts::load(posts),
            resume: Mutex::default(),
            settings: Mutex::new(settings.map_err(|_| Failure::retry("The database could not be used."))?),
            registered: Mutex::new(registered),
            commands_changed: Notify::new(),
            memory_changed: Notify::new(),
            errands: Arc::new(Semaphore::new(MOST_ERRANDS)),
            config,
            context,
        });
        bot.spawn(|bot| notices::speak(bot, replies));
        bot.spawn(|bot| notices::watch(bot, commits));
        bot.spawn(registry::keep_registered);
        bot.spawn(Bot::keep_memory);
        Ok(bot)
    }

    /// Runs beside the link until the connection stops, or not at all under overload.
    pub fn spawn<F: Future<Output = ()> + Send + 'static>(self: &Arc<Bot>, errand: impl FnOnce(Arc<Bot>) -> F) {
        let Ok(permit) = self.errands.clone().try_acquire_owned() else { return };
        let errand = self.context.stopping.clone().run_until_cancelled_owned(errand(self.clone()));
        tokio::spawn(async move {
            errand.await;
            drop(permit);
        });
    }

    pub fn settings(&self) -> Arc<Settings> {
        lock(&self.settings).clone()
    }

    /// The Discord accounts of the players that these replies name.
    pub async fn mentions(&self, replies: &[Reply]) -> Mentions {
        let mut players = Vec::new();
        replies.iter().for_each(|reply| reply.line.for_each_part(&mut |part| players.extend(part.player())));
        let found = self.context.room.read(move |engine| {
            let state = engine.state();
            let id_of = |player| {
                let account = state.players.get(player)?.accounts.iter().find(|it| it.source == Discord::ABOUT.kind)?;
                Some((player, account.id.parse().ok().filter(|_| state.may_show(player))?))
            };
            players.into_iter().filter_map(id_of).collect()
        });
        found.await.unwrap_or_default()
    }

    async fn keep_memory(self: Arc<Bot>) {
        loop {
            self.memory_changed.notified().await;
            let memory = Memory { posts: self.posts.save(), registered: lock(&self.registered).clone() };
            // A cursor is tried until it is stored, so this fails only when the connection is stopping.
            let _ = self.context.commit(Vec::new(), serde_json::to_string(&memory).ok()).await;
        }
    }
}
