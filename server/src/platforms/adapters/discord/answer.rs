//! Plays one interaction, and answers it.

use std::sync::Arc;

use rampart_core::commands::{self, Kind, OptKind};
use rampart_core::event::EventKind;
use rampart_core::outcome::{Audience, Reply, Status};
use rampart_core::text::fold_loosely;
use rampart_core::words;
use rampart_core::words::Words;
use rampart_shared::{PlayerId, Seq};
use serde_json::{Value, json};

use super::bot::Bot;
use super::posts::QueuedEdit;
use super::render::{Mentions, length, render};
use super::responder::Responder;
use super::wire::{EPHEMERAL, Interaction};
use super::{Discord, components, intake, notices, slash};
use crate::platforms::core::Adapter;

const MOST_CHOICES: usize = 25;
const LONGEST_CHOICE: usize = 100;

fn busy() -> Words {
    words!("discord-busy")
}

fn gone() -> Words {
    words!("discord-command-gone")
}

#[derive(Default)]
struct Answer {
    seq: Seq,
    replies: Vec<Reply>,
    mentions: Mentions,
}

pub async fn answer(bot: Arc<Bot>, interaction: Interaction) {
    let settings = bot.settings();
    let mut responder = Responder::new(&bot.api, &interaction, settings.language());
    match interaction.kind {
        Interaction::AUTOCOMPLETE => responder.suggest(choices(&bot, &interaction).await.unwrap_or_default()).await,
        Interaction::COMMAND | Interaction::COMPONENT => match responder.in_time(play(&bot, &interaction)).await {
            Ok(Some(answer)) => tell(&bot, &interaction, &mut responder, answer).await,
            Ok(None) => {}
            Err(reason) => responder.whisper(render(&reason.into(), &bot.settings(), &Mentions::new())).await,
        },
        _ => {}
    }
}

/// Returns `None` for an interaction that has been played before.
async fn play(bot: &Bot, interaction: &Interaction) -> Result<Option<Answer>, Words> {
    let (kind, pings) = if interaction.kind == Interaction::COMPONENT {
        let (owners, command) = components::pressed(&interaction.data).ok_or_else(gone)?;
        check_owner(bot, interaction, owners).await?;
        (EventKind::Chat(format!("/{}", commands::spell(&bot.settings(), command))), false)
    } else {
        let (entry, filled) = slash::used(&bot.settings(), &interaction.data).ok_or_else(gone)?;
        (intake::command(bot, interaction, entry.command, filled), entry.command.kind == Kind::Play)
    };
    let played = bot.context.ask(intake::event(bot, interaction, kind)).await.ok_or_else(busy)?;
    let (seq, mut replies) = (played.outcome.seq, played.outcome.replies.clone());
    match played.outcome.status {
        Status::Duplicate => return Ok(None),
        Status::Ignored | Status::Invalid => return Err(gone()),
        Status::Applied | Status::Refused => {}
    }
    bot.context.conceal(replies.iter_mut().collect()).await;
    let pings = pings && replies.iter().any(|reply| !reply.is_private());
    let mentions = if pings { bot.mentions(&replies).await } else { Mentions::new() };
    Ok(Some(Answer { seq, replies, mentions }))
}

async fn check_owner(bot: &Bot, interaction: &Interaction, owners: Vec<PlayerId>) -> Result<(), Words> {
    if owners.is_empty() {
        return Ok(());
    }
    let user = interaction.member.user.id.to_string();
    let is_owner = bot.context.room.read(move |engine| {
        let players = &engine.state().players;
        let presser = players.by_account(Discord::ABOUT.kind, &user).map(|(player, _)| player);
        owners.into_iter().any(|owner| players.get(owner).is_some() && Some(players.current(owner)) == presser)
    });
    let help = || format!("/{}", commands::spell(&bot.settings(), "help"));
    if is_owner.await.map_err(|_| busy())? { Ok(()) } else { Err(words!("discord-not-your-button", help = help())) }
}

async fn tell(bot: &Bot, interaction: &Interaction, responder: &mut Responder<'_>, answer: Answer) {
    let Answer { seq, mut replies, mentions } = answer;
    let (channel, settings) = (interaction.channel.id, bot.settings());
    if bot.context.options.quiet {
        replies.iter_mut().for_each(|reply| reply.audience = Audience::Private);
    }
    // A press updates its own message first. A command is answered in private first, which keeps a move secret.
    replies.sort_by_key(|reply| reply.is_private() == interaction.message.is_some());
    for reply in &replies {
        let body = render(reply, &settings, &mentions);
        if reply.is_private() {
            responder.whisper(body).await;
        } else if let Some(queued) = bot.posts.queue_edit(reply, channel, seq) {
            draw(bot, interaction, responder, queued, &body).await;
        } else if responder.say(&body).await.is_none() {
            notices::post(bot, channel, &body).await;
        }
    }
    if responder.owes_words() {
        // The answer went into a message that may have scrolled away.
        let line = replies.pop().map_or(words!("discord-done"), |reply| reply.line);
        responder.whisper(render(&line.into(), &settings, &Mentions::new())).await;
    }
    responder.defer().await;
}

/// Shows a reply in its topic's message, by way of the interaction where that is possible.
async fn draw(bot: &Bot, interaction: &Interaction, responder: &mut Responder<'_>, queued: QueuedEdit, body: &Value) {
    let Some(post_editor) = responder.in_time(queued.take()).await else { return };
    let pressed = interaction.message.as_ref().filter(|it| it.flags.unwrap_or(0) & EPHEMERAL == 0).map(|it| it.id);
    let editor = match post_editor.message() {
        held if pressed.is_some() && held.is_none_or(|held| Some(held) == pressed) => responder.update(body).await,
        None => responder.say(body).await,
        Some(_) => None,
    };
    match editor {
        Some(editor) => post_editor.drawn_through(bot, editor, pressed).await,
        None => responder.in_time(post_editor.draw(bot, body)).await,
    }
}

/// The choices that hold what has been typed, with those that start with it first.
async fn choices(bot: &Bot, interaction: &Interaction) -> Option<Vec<Value>> {
    let settings = bot.settings();
    let ((entry, filled), language) = (slash::used(&settings, &interaction.data)?, settings.language());
    let focused = filled.iter().find(|option| option.focused)?;
    let OptKind::Choice(list) = slash::option_named(entry.command, &focused.name, language)?.kind else {
        return None;
    };
    let typed = fold_loosely(focused.value.as_str()?);
    let all = bot.context.room.read(move |engine| list(engine.state())).await.ok()?;
    let ranked = all.iter().filter(|choice| length(&choice.value) <= LONGEST_CHOICE).filter_map(|choice| {
        let spellings = choice.also.iter().chain(language.keyword_spellings(&choice.value)).chain([&choice.value]);
        Some((spellings.filter_map(|spelling| fold_loosely(spelling).find(&*typed)).min()?, &choice.value))
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort_by_key(|(at, _)| *at > 0);
    Some(
        ranked
            .into_iter()
            .take(MOST_CHOICES)
            .map(|(_, value)| json!({"name": language.keyword(value), "value": value}))
            .collect(),
    )
}
