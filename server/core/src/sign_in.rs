//! Signing in to the viewer's page from a chat, and out again.

use crate::commands::{Call, Command, Kind, Opt, OptKind};
pub use crate::games::entrance::{CODE_LENGTH, CODE_LETTERS, CODE_SECONDS};
use crate::outcome::{Audience, Refusal, Reply, ReplyKind, Ruling, Status};
use crate::players::Change;
use crate::session::Session;
use crate::{Turn, words};

pub(crate) const PLAY: &str = "play";

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("page", Kind::General, give_address),
    Command::new(PLAY, Kind::General, play)
        .options(&[Opt::optional("code", OptKind::Word), Opt::optional("off", OptKind::Flag)])
        .on_page(),
];

fn give_address(turn: &mut Turn, _: &Call) -> Ruling {
    let address = turn.page_address().ok_or_else(|| words!("phone-no-address"))?;
    turn.say(words!("phone-address", address));
    Ok(())
}

fn play(turn: &mut Turn, call: &Call) -> Ruling {
    if call.flag("off") == Some(true) {
        return sign_out(turn, call);
    }
    let typed = call.text("code").unwrap_or_default().trim_matches(|sign: char| !sign.is_ascii_alphanumeric());
    let code = typed.to_ascii_uppercase();
    // Other games use this word too, with words of their own.
    if code.len() != CODE_LENGTH || !code.bytes().all(|letter| CODE_LETTERS.contains(&letter)) {
        turn.outcome.status = Status::Ignored;
        return Ok(());
    }
    if !call.is_verified || turn.origin.is_page() {
        return Err(words!("phone-code-needs-chat").into());
    }
    let key = turn.entrance.take(&code, turn.now.utc).ok_or_else(|| words!("phone-code-unknown"))?;
    turn.change(call.player, Change::Session(Some(Session { key, account: call.account })));
    // It tells someone who was tricked into typing a code how to undo that.
    let line = words!("phone-signed-in", player = turn.name(call.player), off = turn.command("play off"));
    answer(turn, line.into());
    Ok(())
}

fn sign_out(turn: &mut Turn, call: &Call) -> Ruling {
    if !call.is_verified || turn.players[call.player].session.is_none() {
        return Err(Refusal::from(words!("phone-not-signed-in")));
    }
    turn.change(call.player, Change::Session(None));
    answer(turn, words!("phone-signed-out", player = turn.name(call.player)).into());
    Ok(())
}

/// A raid signs in by the hundred, which neither a busy chat nor the overlay should have to say.
fn answer(turn: &mut Turn, reply: Reply) {
    turn.say(Reply { kind: ReplyKind::Minor, has_widget: true, ..reply.to(Audience::speaker_at(turn.origin)) });
}
