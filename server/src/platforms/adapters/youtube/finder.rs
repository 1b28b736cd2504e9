//! Finding tonight's stream. A search costs a hundred units, and a look at the channel's latest uploads one or two.

use std::collections::BTreeSet;
use std::time::Duration;

use rampart_shared::{Text, UtcTime};
use serde_json::Value;

use super::cursor::ChatCursor;
use super::{YouTube, api};
use crate::platforms::core::payload::{items, time, word};
use crate::platforms::core::{Context, Failure, Prompt};
use crate::sync::lock;

/// With the pasted stream and the last one read, this keeps within the 50 videos that one request can name.
const UPLOADS_LOOKED_AT: &str = "45";
const SHORTEST_WAIT: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub(super) struct Live {
    pub video: Text,
    pub chat: Text,
    pub started: UtcTime,
}

#[derive(Default)]
pub(super) struct Found {
    /// The stream that was being read when the link broke.
    pub live: Option<Live>,
    /// The playlist of the channel's uploads.
    uploads: Option<Text>,
    /// Videos that have ended, or never were streams.
    over: BTreeSet<Text>,
    /// Whether the pasted stream has ended or gone, so that its channel's next one is wanted.
    has_moved_on: bool,
}

pub(super) async fn until_live(config: &YouTube, context: &Context) -> Result<Live, Failure> {
    loop {
        config.search_budget.until_paid().await;
        config.search_budget.charge(SHORTEST_WAIT);
        let live = look(config, context).await;
        let text = "No stream is live. The next one is read within about two minutes of its start.".into();
        context.prompt(matches!(live, Ok(None)).then(|| Prompt { text, ..Prompt::default() }));
        let live = live?;
        context.heard();
        context.connected();
        if let Some(live) = live {
            return Ok(live);
        }
        context.stream_listed(false);
    }
}

async fn look(config: &YouTube, context: &Context) -> Result<Option<Live>, Failure> {
    let mut place = ChatCursor::load(config, context).await?;
    let ids = candidates(config, context, &place).await?;
    let videos = match ids.is_empty() {
        true => Value::Null,
        false => {
            config.list(context, "videos", &[("part", "snippet,liveStreamingDetails"), ("id", &ids.join(","))]).await?
        }
    };
    let is_pasted = |video: &Value| config.video.as_deref().is_some_and(|id| video["id"] == id);
    let (mut live, mut is_pasted_awaited) = (Vec::new(), false);
    for video in items(&videos) {
        let (id, details) = (word(&video["id"]).unwrap_or_default(), &video["liveStreamingDetails"]);
        let [started, ended] = ["actualStartTime", "actualEndTime"].map(|it| details[it].as_str().and_then(time));
        if is_pasted(video) && place.channel.is_empty() {
            place.channel = word(&video["snippet"]["channelId"]).unwrap_or_default();
            place.commit(context, Vec::new()).await;
        }
        if let Some(ended) = ended.filter(|_| id == place.video) {
            place.close(context, ended).await;
        }
        if ended.is_some() || !details.is_object() {
            lock(&config.found).over.insert(id);
        } else {
            is_pasted_awaited |= is_pasted(video);
            // A stream's chat is open before it starts, and reading it would use up the quota before the show.
            live.extend(started.map(|started| (is_pasted(video), started, id, word(&details["activeLiveChatId"]))));
        }
    }
    lock(&config.found).has_moved_on = !is_pasted_awaited;
    if !is_pasted_awaited && config.channel.is_none() && place.channel.is_empty() {
        return Err(Failure::fatal(
            "YouTube has no public or unlisted stream at that link. Enter your channel instead.",
        ));
    }
    let several = "The channel has several live at once. Only the newest is read, or the one whose link you entered.";
    context.warn("Streams", (live.len() > 1).then_some(several));
    let Some((_, started, video, chat)) = live.into_iter().max() else { return Ok(None) };
    Ok(Some(Live { video, started, chat: chat.ok_or_else(api::chat_is_off)? }))
}

/// The videos that may be live, or whose end has yet to be noted.
async fn candidates(config: &YouTube, context: &Context, place: &ChatCursor) -> Result<Vec<Text>, Failure> {
    let has_moved_on = lock(&config.found).has_moved_on;
    let channel = config.channel.as_deref().or(Some(&*place.channel).filter(|it| has_moved_on && !it.is_empty()));
    let mut ids: BTreeSet<Text> = config.video.iter().map(Text::from).collect();
    ids.extend((!place.is_end && !place.video.is_empty()).then(|| place.video.clone()));
    if let Some(channel) = channel {
        let playlist = uploads(config, context, channel).await?;
        let query = [("part", "contentDetails"), ("playlistId", &playlist), ("maxResults", UPLOADS_LOOKED_AT)];
        let latest = config.list(context, "playlistItems", &query).await?;
        ids.extend(items(&latest).iter().filter_map(|item| word(&item["contentDetails"]["videoId"])));
    }
    let over = &mut lock(&config.found).over;
    over.retain(|id| ids.contains(id));
    Ok(ids.difference(over).cloned().collect())
}

async fn uploads(config: &YouTube, context: &Context, channel: &str) -> Result<Text, Failure> {
    let known = lock(&config.found).uploads.clone();
    if let Some(uploads) = known {
        return Ok(uploads);
    }
    let by = if channel.starts_with('@') { "forHandle" } else { "id" };
    let found = config.list(context, "channels", &[("part", "contentDetails"), (by, channel)]).await?;
    let unknown =
        || Failure::fatal(format!("YouTube has no channel {channel}. Copy the handle from the channel's page."));
    let uploads = word(&found[0]["contentDetails"]["relatedPlaylists"]["uploads"]).ok_or_else(unknown)?;
    lock(&config.found).uploads = Some(uploads.clone());
    Ok(uploads)
}
