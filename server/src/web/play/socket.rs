//! One page's socket: its token, then its presses and whatever the room has for it.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use futures_util::SinkExt;
use rampart_core::event::{Event, EventKind, Origin, Press, User};
use rampart_core::sign_in::CODE_SECONDS;
use rampart_core::words;
use rampart_core::words::{Tag, Words};
use rampart_shared::Text;
use rampart_shared::page::{FrameKind, Look, Request, Status};
use tokio::time::timeout;

use super::host::{Host, preferred_language, session_key};
use super::limits::{LARGEST_FRAME, LONGEST_ID, MOST_EXCESS};
use super::render::{self, Frame, Sent};
use crate::page_address::PROBE;
use crate::room::{Answer, Mail, Phone, Submission, Visit, language_of};
use crate::web::common::error::ApiError;
use crate::web::common::pages::build_id;
use crate::web::common::websocket::STALLED_AFTER;

const TOKEN_WITHIN: Duration = Duration::from_secs(10);
/// A room that has drawn nothing in this long is being reloaded, and the page may as well connect again.
const ROOM_WITHIN: Duration = Duration::from_secs(20);
/// Requests are tiny, and the default would be most of what a phone costs.
const READ_BUFFER: usize = 256;

pub async fn upgrade(State(host): State<Arc<Host>>, request: HeaderMap, upgrade: WebSocketUpgrade) -> Response {
    if !host.limits.admits_socket(&request) {
        return ApiError::new(StatusCode::TOO_MANY_REQUESTS, "too many sockets; try again in a moment").into_response();
    }
    let language = preferred_language(&request);
    let upgrade = upgrade.max_message_size(LARGEST_FRAME).max_frame_size(LARGEST_FRAME).read_buffer_size(READ_BUFFER);
    upgrade.on_upgrade(async move |mut socket| {
        if let Some(phone) = greet(&host, &mut socket, language).await {
            let mut link =
                Link { host: &host, socket, phone, sent: Sent::default(), shared: None, source: None, excess: 0 };
            link.run().await;
        }
    })
}

async fn greet(host: &Host, socket: &mut WebSocket, language: Option<Tag>) -> Option<Arc<Phone>> {
    let pushed_out = host.limits.await_token();
    let first = tokio::select! {
        biased;
        first = timeout(TOKEN_WITHIN, socket.recv()) => first.ok()??.ok()?,
        () = pushed_out.notified() => return None,
    };
    let Request { token, language: asked, tab, .. } = serde_json::from_str(first.to_text().ok()?).ok()?;
    let token = token?;
    if token == *PROBE {
        write(socket, vec![signal(FrameKind::Pong)]).await;
        return None;
    }
    let (session, language) = (session_key(&token), asked.and_then(|asked| Tag::preferred(&asked)).or(language));
    host.limits.admits_frame(session).then(|| host.room.phones().open(session, language, tab.unwrap_or_default()))
}

struct Link<'h> {
    host: &'h Host,
    socket: WebSocket,
    phone: Arc<Phone>,
    sent: Sent,
    /// The room-wide frame that it was last sent.
    shared: Option<Utf8Bytes>,
    /// The platform that it was signed in from, once it has been.
    source: Option<Text>,
    /// How many frames it is over its limit.
    excess: u32,
}

impl Drop for Link<'_> {
    fn drop(&mut self) {
        self.host.room.phones().close(&self.phone);
    }
}

impl Link<'_> {
    /// Every step gives `None` when the socket is to be closed.
    async fn run(&mut self) -> Option<()> {
        // Its first drawing tells whether it has a code to wait for.
        timeout(ROOM_WITHIN, self.phone.bell.notified()).await.ok()?;
        let place = self.phone.is_waiting().then(|| self.host.limits.waiting.try_acquire()).transpose().ok()?;
        self.send_mail().await?;
        if let Some(_place) = place {
            let waiting = async {
                while self.source.is_none() {
                    self.step().await?;
                }
                Some(())
            };
            // Boxed, since a page spends few of its minutes here and all of them in this future.
            Box::pin(timeout(Duration::from_secs(CODE_SECONDS.into()), waiting)).await.ok()??;
        }
        loop {
            self.step().await?;
        }
    }

    async fn step(&mut self) -> Option<()> {
        let message = tokio::select! {
            biased;
            () = self.phone.bell.notified() => None,
            message = self.socket.recv() => Some(message?.ok()?),
        };
        match message {
            None => self.send_mail().await,
            Some(message) => self.take(message).await,
        }
    }

    async fn take(&mut self, message: Message) -> Option<()> {
        let is_admitted = self.host.limits.admits_frame(self.phone.session);
        self.excess = if is_admitted { self.excess.saturating_sub(1) } else { self.excess + 1 };
        let request = match message {
            _ if self.excess > MOST_EXCESS => return None,
            Message::Text(text) => serde_json::from_str::<Request>(&text).ok(),
            Message::Binary(_) => None,
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => return Some(()),
        };
        let Some(Request { tab, people, id, command, .. }) = request else {
            return self.answer(Text::default(), Status::Invalid, words!("socket-unreadable")).await;
        };
        let is_signed_in = self.source.is_some();
        match (id, command) {
            (Some(id), Some(command)) if (1..=LONGEST_ID).contains(&id.len()) => match self.source.clone() {
                _ if !is_admitted => self.answer(id, Status::Refused, words!("socket-too-fast")).await,
                Some(source) => self.press(source, id, command).await,
                None => self.answer(id, Status::Refused, words!("socket-not-signed-in")).await,
            },
            (None, None) if !is_admitted => Some(()),
            (None, None) if is_signed_in && (tab.is_some() || people) => {
                self.host.room.phones().ask(&self.phone, tab, people);
                Some(())
            }
            (None, None) => write(&mut self.socket, vec![signal(FrameKind::Pong)]).await,
            (id, _) => self.answer(id.unwrap_or_default(), Status::Invalid, words!("socket-unreadable")).await,
        }
    }

    /// Its answer comes as mail, behind the drawing that follows from it.
    async fn press(&mut self, source: Text, id: Text, command: Text) -> Option<()> {
        let session = self.phone.session;
        let receipt = {
            let _turn = self.host.limits.presses.acquire().await.ok()?;
            let event = Event {
                id: compact_str::format_compact!("page:{:016x}:{id}", session.0[0]),
                source,
                user: User::default(),
                kind: EventKind::Press(Box::new(Press { session, id: id.clone(), command })),
                origin: Origin::page(),
                sent_at: None,
            };
            let receipt = self.host.room.submit(Submission::of(vec![event])).await.map(drop);
            // Its turn lasts until it is drawn, so that presses never get ahead of the drawing.
            while receipt.is_ok() && !self.phone.has_answer() {
                timeout(ROOM_WITHIN, self.phone.bell.notified()).await.ok()?;
            }
            receipt
        };
        match receipt {
            Ok(()) => self.send_mail().await,
            Err(_) => self.answer(id, Status::Unavailable, words!("socket-unavailable")).await,
        }
    }

    async fn answer(&mut self, id: Text, status: Status, reason: Words) -> Option<()> {
        let language = language_of(&self.host.room.phones().settings(), self.phone.language);
        let frame = render::encode(&render::result(Answer { id, status, replies: vec![(reason, false)] }, &language));
        write(&mut self.socket, vec![frame]).await
    }

    async fn send_mail(&mut self) -> Option<()> {
        let (frames, goes_on) = self.frames_for(self.phone.take_mail());
        write(&mut self.socket, frames).await.filter(|()| goes_on)
    }

    /// Also says whether the socket stays open after them.
    fn frames_for(
        &mut self,
        Mail { visit, answers, notices, ending, people, is_replaced }: Mail,
    ) -> (Vec<Utf8Bytes>, bool) {
        if is_replaced {
            return (vec![signal(FrameKind::Replaced)], false);
        }
        let settings = self.host.room.phones().settings();
        let (language, mut frames) = (language_of(&settings, self.phone.language), Vec::new());
        let has_ended = matches!(visit, Some(Visit::Ended));
        let mut own = match visit {
            Some(Visit::SignedIn(drawn, source)) => {
                self.source = Some(source);
                let (overlay, title) = (&settings.overlay, self.host.status.borrow().title.as_str().into());
                let look =
                    Look { title, theme: overlay.theme, css: overlay.own_css().into(), build: build_id().into() };
                Some(self.sent.changes(*drawn, look, &language))
            }
            Some(Visit::Waiting) => Some(Frame::new(FrameKind::Waiting)),
            Some(Visit::Ended) | None => None,
        };
        if !has_ended && (!notices.is_empty() || !ending.is_empty() || people.is_some()) {
            let own = own.get_or_insert_with(|| Frame::new(FrameKind::Changes));
            own.notices = notices.iter().map(|notice| notice.to_line(&language)).collect();
            (own.ending, own.people) = (render::sections(ending, &language), people);
        }
        frames.extend(own.as_ref().map(render::encode));
        let shared = self.phone.room_tab().filter(|_| self.source.is_some() && !has_ended);
        let shared = shared.and_then(|tab| self.host.frames.get(self.phone.language, tab));
        if shared.is_some() && shared != self.shared {
            frames.extend(shared.clone());
            self.shared = shared;
        }
        frames.extend(answers.into_iter().map(|answer| render::encode(&render::result(answer, &language))));
        frames.extend(has_ended.then(|| signal(FrameKind::Ended)));
        (frames, !has_ended)
    }
}

fn signal(kind: FrameKind) -> Utf8Bytes {
    render::encode(&Frame::new(kind))
}

/// Sends all of the frames in one write. Gives `None` if the socket has closed or stalled.
async fn write(socket: &mut WebSocket, frames: Vec<Utf8Bytes>) -> Option<()> {
    let writing = async {
        for frame in frames {
            socket.feed(Message::Text(frame)).await?;
        }
        socket.flush().await
    };
    timeout(STALLED_AFTER, writing).await.ok()?.ok()
}
