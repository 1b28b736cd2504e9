//! The anonymous link to chat.

use std::pin::pin;
use std::time::Duration;

use tokio::time::timeout;

use super::{Twitch, lines};
use crate::platforms::core::irc_line::IrcLine;
use crate::platforms::core::net::Socket;
use crate::platforms::core::{Attempt, Context, Failure};
use crate::room::utc_now;

const SUSPENDED_WAIT: Duration = Duration::from_secs(30);

/// What a frame said about the link itself.
#[derive(Default)]
struct Signals {
    joined: bool,
    move_on: bool,
}

pub(super) async fn read(config: &Twitch, context: &Context) -> Attempt {
    config.paid_months.load(context).await?;
    let mut link = ChatLink::join(config, context).await?;
    context.connected();
    loop {
        while !link.next().await?.move_on {}
        // The old link is read until the new one has joined. What comes on both counts once, by its id.
        let mut joining = pin!(ChatLink::join(config, context));
        link = loop {
            tokio::select! {
                biased;
                read = link.next() => if read.is_err() {
                    let lost = utc_now();
                    let fresh = joining.await?;
                    context.may_have_missed_tips(Some(lost));
                    break fresh;
                },
                fresh = &mut joining => break fresh?,
            }
        };
    }
}

struct ChatLink<'a> {
    config: &'a Twitch,
    context: &'a Context,
    socket: Socket,
}

impl<'a> ChatLink<'a> {
    async fn join(config: &'a Twitch, context: &'a Context) -> Result<ChatLink<'a>, Failure> {
        let mut socket = Socket::connect(context, &config.chat_url).await?;
        socket.probe = Some("PING :rampart\r\n".into());
        socket.send("CAP REQ :twitch.tv/tags twitch.tv/commands\r\n").await?;
        socket.send(format!("NICK justinfan{}\r\n", rand::random_range(10_000..100_000))).await?;
        socket.send(format!("JOIN #{}\r\n", config.channel)).await?;
        let mut link = ChatLink { config, context, socket };
        let joined = async {
            while !link.next().await?.joined {}
            Ok::<(), Failure>(())
        };
        // Joining a channel that does not exist gets no answer at all.
        let unanswered =
            |_| Failure::retry(format!("Twitch did not let us into #{}. Check its spelling.", config.channel));
        timeout(context.stall_limit(), joined).await.map_err(unanswered)??;
        Ok(link)
    }

    /// Reads a frame. Its events are delivered before anything is awaited, so none is lost to a `select!`.
    async fn next(&mut self) -> Result<Signals, Failure> {
        let frame = self.socket.text().await?;
        let lines: Vec<_> = frame.lines().filter_map(IrcLine::parse).collect();
        for event in lines.iter().filter_map(|line| lines::event(self.config, self.context, line)) {
            self.config.avatars.want(self.config, &event);
            self.context.deliver(event);
        }
        let mut signals = Signals::default();
        for line in lines {
            match line.command {
                "PING" => self.socket.send(format!("PONG :{}\r\n", line.param(0))).await?,
                "ROOMSTATE" => signals.joined = true,
                "RECONNECT" => signals.move_on = true,
                "NOTICE" => heed(&line)?,
                _ => {}
            }
        }
        Ok(signals)
    }
}

fn heed(notice: &IrcLine) -> Attempt {
    if notice.tag("msg-id").is_some_and(|id| id == "msg_channel_suspended") {
        Err(Failure::wait(
            "Twitch says that this channel is suspended or does not exist. Check its spelling.",
            SUSPENDED_WAIT,
        ))
    } else if notice.param(0) == "*" && notice.param(1).contains("auth") {
        Err(Failure::fatal("Twitch refused to let its chat be read anonymously. If that lasts, report it as a bug."))
    } else {
        Ok(())
    }
}
