//! What every adapter must get right.

use std::time::Duration;

use rampart_tests::events::{steady_battle, with};
use rampart_tests::mocks::{Caller, EMAIL, Mock, Peer, post_hook};
use rampart_tests::{Server, eventually};
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

/// A server with a steady battle, connected to a stand-in under the name `peer`.
pub struct Rig<P> {
    pub server: Server,
    pub peer: P,
}

impl<P: Peer> Rig<P> {
    pub async fn start() -> Rig<P> {
        Rig::with(json!({})).await
    }

    /// `options` are added to the stand-in's config.
    pub async fn with(options: Value) -> Rig<P> {
        let rig = Rig::<P>::unconnected().await;
        rig.server.connect("peer", with(rig.peer.config(), options)).await;
        rig
    }

    pub async fn unconnected() -> Rig<P> {
        Rig { server: Server::with_settings(steady_battle()).await, peer: P::start().await }
    }

    /// Sends these numbers, and waits until exactly `total` have counted.
    async fn send(&self, numbers: &[u64], total: u64) {
        for &number in numbers {
            self.peer.send(&self.server, number).await;
        }
        let enough = async || Some(self.peer.counted(&self.server).await).filter(|counted| *counted >= total);
        assert_eq!(eventually("events to count", enough).await, total);
    }

    async fn health(&self) -> Value {
        self.server.connection("peer").await["health"].take()
    }

    /// Waits for a link that is newer than the one in `before`.
    async fn until_reconnected(&self, before: &Value) -> Value {
        let is_new = |health: &Value| health["state"] == "connected" && health["since"] != before["since"];
        self.server.until_health("peer", "a new link", is_new).await
    }

    pub async fn assert_no_secret_shows(&self) {
        let (connections, audit) = (self.server.get("/api/connections").await, self.server.get("/api/audit").await);
        let shown = format!("{connections} {audit} {}", self.server.output());
        assert!(self.peer.secrets().iter().all(|secret| !shown.contains(secret)), "{shown}");
    }

    /// Looks through the database, and at what the overlay is sent.
    pub async fn assert_no_address_is_kept(&self) {
        let stored = self.server.stored().await;
        let snapshot = self.server.overlay_socket().await.next().await.unwrap().to_string();
        assert!(stored.holds(r#""currency":"USD","tokens""#) && !stored.holds(EMAIL) && !snapshot.contains(EMAIL));
        self.assert_no_secret_shows().await;
    }

    /// `tell` has the platform say that the stream is live or not. A show that was ended starts only with a new stream.
    pub async fn assert_shows_follow_the_stream(&self, tell: impl AsyncFn(bool)) {
        let server = &self.server;
        let starts = async || server.get("/api/audit").await.to_string().matches("The stream started").count();
        for _ in 0..2 {
            server.ok("POST /api/show", json!({"action": "end"})).await;
            let before = starts().await;
            tell(true).await;
            eventually("the show to start", async || (starts().await > before).then_some(())).await;
            let seq = server.get("/api/state").await["seq"].take();
            tell(false).await;
            eventually("the stop", async || (server.get("/api/state").await["seq"] != seq).then_some(())).await;
        }
    }

    fn assert_outage_shows(health: &Value) {
        let gap = &health["gaps"][0];
        let is_shown = gap["from"].is_u64() && gap["from"].as_u64() <= gap["to"].as_u64();
        assert!(P::CATCHES_UP || !P::CARRIES_TIPS || is_shown, "{health}");
    }
}

pub async fn normal_flow<P: Peer>() {
    let rig = Rig::<P>::start().await;
    rig.send(&[1, 2, 3], 3).await;
    let health = rig.health().await;
    assert!(health["last_event"].is_u64() && health["gaps"] == json!([]), "{health}");
    rig.assert_no_secret_shows().await;
}

pub async fn repeats<P: Peer>() {
    let rig = Rig::<P>::start().await;
    rig.send(&[1, 1, 2, 1, 2, 3], 3).await;
    rig.send(&[3, 4], 4).await;
}

pub async fn dropped_link<P: Peer>() {
    let rig = Rig::<P>::start().await;
    rig.send(&[1], 1).await;
    let before = rig.health().await;
    // A cut between two polls goes unnoticed, and rightly so.
    eventually("the cut to be noticed", async || {
        let is_noticed = rig.health().await["since"] != before["since"];
        if !is_noticed {
            rig.peer.mock().relay.cut();
        }
        is_noticed.then_some(())
    })
    .await;
    if P::CATCHES_UP {
        rig.send(&[2], 2).await;
    }
    Rig::<P>::assert_outage_shows(&rig.until_reconnected(&before).await);
    rig.send(&[1, 2, 3], 3).await;
    rig.assert_no_secret_shows().await;
}

pub async fn stalled_link<P: Peer>() {
    let rig = Rig::<P>::with(json!({"stall_seconds": 2})).await;
    let before = rig.health().await;
    rig.peer.mock().relay.stall();
    Rig::<P>::assert_outage_shows(&rig.until_reconnected(&before).await);
    // On a busy machine so short a limit can drop a sound link too, so the event is repeated until it counts.
    eventually("an event on the new link", async || {
        rig.peer.send(&rig.server, 1).await;
        (rig.peer.counted(&rig.server).await == 1).then_some(())
    })
    .await;
    rig.assert_no_secret_shows().await;
}

pub async fn bad_credentials<P: Peer>() {
    let rig = Rig::<P>::unconnected().await;
    rig.peer.revoke();
    rig.server.ok("PUT /api/connections/peer", rig.peer.config()).await;
    let health = rig.server.until_state("peer", "failed").await;
    assert!(health["message"].as_str().unwrap().ends_with('.'), "{health}");
    let tries = || (rig.peer.mock().relay.links(), rig.peer.mock().requests().len());
    let when_failed = tries();
    // Only time can show that nothing more is tried. A slow machine makes this weaker, and never makes it fail.
    tokio::time::sleep(Duration::from_millis(1500)).await;
    assert!(tries() == when_failed && when_failed.1 <= 10, "{when_failed:?}, then {:?}", tries());
    assert_eq!(rig.health().await, health);
    rig.assert_no_secret_shows().await;
}

pub async fn rate_limit<P: Peer>() {
    let rig = Rig::<P>::unconnected().await;
    rig.peer.mock().limit_rate(true);
    rig.server.ok("PUT /api/connections/peer", rig.peer.config()).await;
    let health = rig.server.until_state("peer", "retrying").await;
    assert!(health["message"].as_str().unwrap().contains("rate limit"), "{health}");
    rig.peer.mock().limit_rate(false);
    rig.server.until_state("peer", "connected").await;
    let requests = rig.peer.mock().requests();
    assert!(requests[1] - requests[0] >= Duration::from_secs(Mock::RETRY_AFTER_SECONDS));
    rig.send(&[1], 1).await;
}

pub async fn restart<P: Peer>() {
    let mut rig = Rig::<P>::start().await;
    rig.send(&[1], 1).await;
    // A clean stop, so that the connection's history is sure to be stored; the second one is not.
    rig.server.signal("TERM");
    assert!(rig.server.exit_status().await.success());
    rig.server.restart().await;
    Rig::<P>::assert_outage_shows(&rig.server.until_state("peer", "connected").await);
    rig.send(&[1, 2], 2).await;
    rig.server.restart().await;
    rig.server.until_state("peer", "connected").await;
    rig.send(&[1, 2, 3], 3).await;
}

/// A webhook whose last byte has not been sent.
async fn half_sent<P: Caller>(rig: &Rig<P>, number: u64) -> TcpStream {
    let (headers, body) = rig.peer.webhook(number);
    let mut request = format!("POST /hooks/peer HTTP/1.1\r\nhost: localhost\r\ncontent-length: {}\r\n", body.len());
    request.extend(headers.iter().map(|(name, value)| format!("{name}: {}\r\n", value.to_str().unwrap())));
    let mut link = TcpStream::connect(&rig.server.address).await.unwrap();
    link.write_all(format!("{request}\r\n{}", &body[..body.len() - 1]).as_bytes()).await.unwrap();
    link
}

/// [`dropped_link`], where it is the platform that calls.
pub async fn dropped_hook<P: Caller>() {
    let rig = Rig::<P>::start().await;
    drop(half_sent(&rig, 1).await);
    rig.send(&[2], 1).await;
    rig.send(&[1], 2).await;
}

/// [`stalled_link`], where it is the platform that calls.
pub async fn stalled_hook<P: Caller>() {
    let rig = Rig::<P>::start().await;
    let _stalled = half_sent(&rig, 1).await;
    rig.send(&[2, 1], 2).await;
}

/// A platform that calls is never told to slow down, and what has been answered with 200 outlasts a crash.
pub async fn burst_of_hooks<P: Caller>() {
    let mut rig = Rig::<P>::start().await;
    let posts = (0..60).map(|number| post_hook(&rig.server, rig.peer.webhook(number / 2)));
    assert!(futures_util::future::join_all(posts).await.iter().all(|status| *status == 200));
    rig.server.restart().await;
    assert_eq!(rig.peer.counted(&rig.server).await, 30);
}
