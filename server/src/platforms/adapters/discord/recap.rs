//! The recap of a show that has ended.

use std::sync::Arc;

use anyhow::Result;
use rampart_core::calendar::HOUR_MS;
use rampart_core::fact::Fact;
use rampart_core::reader::Reader;
use rampart_core::show::ShowFact;
use rampart_shared::Seq;

use super::bot::Bot;
use super::notices;
use super::render::{Mentions, render};
use super::wire::Snowflake;
use crate::room::{Played, utc_now};

/// An end that is noticed this late, as when the computer has slept, is no news.
const STALE_MS: i64 = 8 * HOUR_MS;

pub fn follow(bot: &Arc<Bot>, played: &Played) {
    let ends_show = |fact: &Fact| matches!(fact, Fact::Show(ShowFact::Ended(at)) if utc_now().ms_since(*at) < STALE_MS);
    let Some(channel) = bot.config.recap_channel.filter(|_| played.facts().any(ends_show)) else { return };
    let ended = played.outcome.seq;
    bot.spawn(|bot| async move {
        let failed = post(&bot, channel.0, ended).await.err();
        bot.context.warn("Recap", failed.map(|error| format!("The last could not be worked out: {error}.")).as_deref());
    });
}

async fn post(bot: &Bot, channel: Snowflake, ended: Seq) -> Result<()> {
    let Some(credits) = bot.context.shows.credits(ended).await? else { return Ok(()) };
    let reader = Reader::Outsider { unshared: bot.context.unshared_sources() };
    let recap = bot.context.room.read(move |engine| credits.recap(engine.state(), &reader)).await?;
    notices::post(bot, channel, &render(&recap.into(), &bot.settings(), &Mentions::new())).await;
    Ok(())
}
