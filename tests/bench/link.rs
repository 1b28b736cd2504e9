//! The load generator's socket. It shares the cores with what it measures, so it parses no JSON.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::{FutureExt, SinkExt, StreamExt};
use rampart_tests::Socket;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};

pub const IN_FLIGHT: usize = 2000;
const TIP_EVERY: Duration = Duration::from_millis(5);

pub struct Link {
    socket: Socket,
    /// For Socket.IO, the number of the next acknowledgement.
    next_ack: Option<u64>,
}

/// An event with a random id from one of the numbered players.
fn event(player: usize, fields: std::fmt::Arguments) -> String {
    let id = rand::random::<u128>();
    format!(r#"{{"id":"{id:032x}","source":"bench","user":{{"id":"{player}","login":"player{player}"}},{fields}}}"#)
}

pub fn chat(player: usize, text: &str) -> String {
    event(player, format_args!(r#""type":"chat","text":"{text}""#))
}

/// An attack on any of the three barriers, by any of `players`.
pub fn random_tip(players: usize) -> String {
    event(rand::random_range(0..players), format_args!(r#""type":"tip","amount":"{}""#, 25 * rand::random_range(1..=3)))
}

pub fn seq_of(frame: &str) -> u64 {
    let digits = frame.split_once(r#""seq":"#).map_or("", |(_, rest)| rest).bytes().take_while(u8::is_ascii_digit);
    digits.fold(0, |seq, digit| seq * 10 + u64::from(digit - b'0'))
}

impl Link {
    pub async fn plain(url: &str, token: Option<&str>) -> Link {
        Link { socket: Socket::connect(url, token).await.unwrap(), next_ack: None }
    }

    pub async fn socket_io(url: &str) -> Link {
        let mut link = Link::plain(url, None).await;
        assert!(link.next().await.starts_with('0'));
        link.send("40".into()).await;
        assert!(link.next().await.starts_with("40"));
        Link { next_ack: Some(0), ..link }
    }

    pub fn into_socket(self) -> Socket {
        self.socket
    }

    async fn feed(&mut self, mut event: String) {
        if let Some(ack) = &mut self.next_ack {
            event = format!(r#"42{ack}["event",{event}]"#);
            *ack += 1;
        }
        self.socket.0.feed(event.into()).await.unwrap();
    }

    pub async fn send(&mut self, event: String) {
        self.feed(event).await;
        self.socket.0.flush().await.unwrap();
    }

    pub async fn next(&mut self) -> Utf8Bytes {
        loop {
            if let Message::Text(text) = self.socket.0.next().await.expect("the server closed the socket").unwrap() {
                return text;
            }
        }
    }

    /// Sends `count` events with the window kept full, and waits for every answer. Returns how many were applied.
    pub async fn pump(&mut self, count: usize, mut event: impl FnMut(usize) -> String) -> usize {
        let (mut sent, mut answered, mut applied) = (0, 0, 0);
        while answered < count {
            while sent < count.min(answered + IN_FLIGHT) {
                self.feed(event(sent)).await;
                sent += 1;
            }
            self.socket.0.flush().await.unwrap();
            let mut next = Some(self.next().await);
            while let Some(answer) = next {
                applied += usize::from(answer.contains(r#""status":"applied""#));
                answered += 1;
                next = self.next().now_or_never();
            }
        }
        applied
    }

    /// Times one tip after another for as long as `work` lasts, and at least one.
    pub async fn tips_during(&mut self, players: usize, work: impl Future) -> Vec<Duration> {
        let (is_done, mut times) = (Cell::new(false), Vec::new());
        let tipping = async {
            while times.is_empty() || !is_done.get() {
                let started = Instant::now();
                self.send(random_tip(players)).await;
                self.next().await;
                times.push(started.elapsed());
                tokio::time::sleep(TIP_EVERY).await;
            }
        };
        let working = async {
            work.await;
            is_done.set(true);
        };
        tokio::join!(tipping, working);
        times
    }

    /// Has each of `players` choose a class, which a relay stores as it does any event.
    pub async fn enrol(&mut self, players: usize) {
        let choose = |player: usize| chat(player, ["!class knight", "!class ranger", "!class wizard"][player % 3]);
        assert_eq!(self.pump(players, choose).await, players);
    }
}
