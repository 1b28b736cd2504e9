//! What the bot says without being asked: timers' updates, moves from other chats, announcements and the audit log.

use std::sync::Arc;

use rampart_core::event::Origin;
use rampart_core::fact::Fact;
use rampart_core::outcome::{Audience, Reply};
use rampart_core::words;
use rampart_shared::Seq;
use serde_json::Value;
use tokio::sync::broadcast::Receiver;
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::mpsc;

use super::api::{Method, Refused};
use super::bot::Bot;
use super::recap;
use super::render::{Mentions, render};
use super::wire::Snowflake;
use crate::platforms::core::outgoing::{ReplyStream, RoutedReply, audit_line};
use crate::room::Played;
use crate::sync::lock;

/// Each stream of notices holds this many. The panel's audit log has whatever does not fit.
const MOST_WAITING: usize = 256;

/// Posts a message of the bot's own, and returns it.
pub async fn post(bot: &Bot, channel: Snowflake, body: &Value) -> Option<Value> {
    let posted = bot.api.call(Method::POST, &format!("channels/{channel}/messages"), body).await;
    report(bot, channel, &posted);
    posted.ok()
}

pub fn report(bot: &Bot, channel: Snowflake, sent: &Result<Value, Refused>) {
    let problem = sent.as_ref().err().map(|refused| format!("One did not reach channel {channel}, because {refused}."));
    bot.context.warn("Messages", problem.as_deref());
}

/// Notices that are posted in order, without holding up the messages of games. An erasure drops those that wait.
struct Queue(mpsc::Sender<(Snowflake, Seq, Value)>);

impl Queue {
    fn start(bot: &Arc<Bot>) -> Queue {
        let (queue, mut waiting) = mpsc::channel(MOST_WAITING);
        bot.spawn(|bot| async move {
            while let Some((channel, seq, body)) = waiting.recv().await {
                if seq >= *bot.context.room.erasure().borrow() {
                    post(&bot, channel, &body).await;
                }
            }
        });
        Queue(queue)
    }

    fn add(&self, bot: &Bot, channel: Snowflake, seq: Seq, reply: &Reply) {
        let _ = self.0.try_send((channel, seq, render(reply, &bot.settings(), &Mentions::new())));
    }
}

/// Says what is meant for this connection and answers no interaction.
pub async fn speak(bot: Arc<Bot>, mut replies: ReplyStream) {
    let queue = Queue::start(&bot);
    loop {
        for RoutedReply { played, reply, channel, is_answer } in replies.next().await {
            let place = channel.as_ref().map_or(bot.config.announce_channel.map(|it| it.0), |it| it.id.parse().ok());
            match place.filter(|_| !is_answer && !reply.is_private()) {
                Some(place) if reply.topic.is_some() => update(&bot, place, played.outcome.seq, reply),
                Some(place) => queue.add(&bot, place, played.outcome.seq, &reply),
                None => {}
            }
        }
    }
}

fn update(bot: &Arc<Bot>, channel: Snowflake, seq: Seq, reply: Reply) {
    let Some(queued) = bot.posts.queue_edit(&reply, channel, seq) else { return };
    bot.spawn(|bot| async move {
        let mut mentions = Mentions::new();
        // A challenge from another chat pings its target, and is not posted unless someone here can answer it.
        if reply.audience == Audience::Announcement {
            mentions = bot.mentions(std::slice::from_ref(&reply)).await;
        }
        let is_addressed = reply.also_to.iter().any(|origin| channel_of(&bot, origin) == Some(channel));
        let may_post = is_addressed || !mentions.is_empty();
        if let Some(post_editor) = queued.take().await.filter(|post_editor| may_post || post_editor.message().is_some())
        {
            post_editor.draw(&bot, &render(&reply, &bot.settings(), &mentions)).await;
        }
    });
}

fn channel_of(bot: &Bot, origin: &Origin) -> Option<Snowflake> {
    origin.channel.as_ref().filter(|_| origin.connection == bot.context.name)?.id.parse().ok()
}

/// Follows the room for what no reply tells: changed settings, goals and the audit log.
pub async fn watch(bot: Arc<Bot>, mut commits: Receiver<Arc<[Arc<Played>]>>) {
    let queue = Queue::start(&bot);
    loop {
        match commits.recv().await {
            Ok(commit) => {
                if commit.iter().any(|played| changes_settings(played)) {
                    read_settings(&bot).await;
                }
                for played in commit.iter() {
                    log(&bot, &queue, played);
                    follow_strays(&bot, played);
                    recap::follow(&bot, played);
                }
            }
            // The settings may have changed in what was missed.
            Err(RecvError::Lagged(_)) => read_settings(&bot).await,
            Err(RecvError::Closed) => return,
        }
    }
}

fn changes_settings(played: &Played) -> bool {
    played.facts().any(|fact| matches!(fact, Fact::Settings(_) | Fact::SettingsChanged(_)))
}

async fn read_settings(bot: &Bot) {
    if let Ok(settings) = bot.context.room.settings().await {
        *lock(&bot.settings) = settings;
        bot.commands_changed.notify_one();
    }
}

/// Updates a topic's messages in the channels that its game does not know of, such as an announced challenge's.
fn follow_strays(bot: &Arc<Bot>, Played { event, outcome }: &Played) {
    for reply in outcome.replies.iter().filter(|reply| reply.audience == Audience::Public) {
        let told = || reply.also_to.iter().chain(event.as_ref().map(|event| &event.origin));
        let channels = reply.topic.iter().flat_map(|topic| bot.posts.channels(topic));
        for channel in channels.filter(|channel| told().all(|origin| channel_of(bot, origin) != Some(*channel))) {
            let (seq, mut reply) = (outcome.seq, reply.clone());
            bot.spawn(|bot| async move {
                bot.context.conceal(vec![&mut reply]).await;
                update(&bot, channel, seq, reply);
            });
        }
    }
}

fn log(bot: &Bot, queue: &Queue, Played { outcome, .. }: &Played) {
    if let Some(channel) = bot.config.audit_channel {
        outcome.audit.iter().for_each(|entry| queue.add(bot, channel.0, outcome.seq, &audit_line(entry)));
    }
    if let Some(channel) = bot.config.announce_channel.filter(|_| !bot.context.options.quiet) {
        // The player goes unnamed, since they may be from a chat whose names stay at home.
        for goal in outcome.milestones.iter().filter(|milestone| milestone.kind == "goal_reached") {
            queue.add(bot, channel.0, outcome.seq, &words!("discord-goal-reached", goal = &goal.subject).into());
        }
    }
}
