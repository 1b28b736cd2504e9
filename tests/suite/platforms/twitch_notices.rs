//! What Twitch tells of besides chat and cheers.

use rampart_tests::mocks::Peer;
use rampart_tests::mocks::twitch::{Twitch, line, user_id};
use rampart_tests::overlay::OverlayPage;
use serde_json::{Value, json};

use super::common::Rig;
use super::twitch::account;

/// Each of `tags` gets the prefix `msg-param-`.
fn notice(login: &str, kind: &str, tags: &str) -> String {
    let tags: String = tags.split_whitespace().map(|tag| format!(";msg-param-{tag}")).collect();
    line("USERNOTICE", login, &format!("badge-info=subscriber/4;msg-id={kind};msg-param-sub-plan=1000{tags}"), "")
}

impl Rig<Twitch> {
    /// What each has paid, once all that was sent before has been read.
    async fn paid<const N: usize>(&self, logins: [&str; N]) -> [u64; N] {
        let last = format!("last{}", rand::random::<u32>());
        self.peer.say(&last, "!class ranger");
        self.server.until_player(&account(&last), |_| true).await;
        let mut paid = [0; N];
        for (login, paid) in logins.iter().zip(&mut paid) {
            let (_, player) = self.server.call(&format!("GET /api/players/{}", account(login)), Value::Null).await;
            *paid = player["tipped"].as_u64().unwrap_or(0);
        }
        paid
    }

    async fn until_subscribed(&self, count: usize) {
        self.peer.until("subscriptions", |world| (world.subscriptions.len() == count).then_some(())).await;
    }
}

#[tokio::test]
async fn each_month_counts_once_and_for_whoever_paid() {
    let mut rig = Rig::<Twitch>::start().await;
    rig.peer.push([
        notice("lucky", "resub", "was-gifted=true cumulative-months=2 gift-months=3"),
        notice("keen", "sub", "cumulative-months=1 multimonth-duration=6 multimonth-tenure=0"),
        notice("loyal", "resub", "was-gifted=false cumulative-months=24 multimonth-duration=24 multimonth-tenure=23"),
        notice("upgrader", "giftpaidupgrade", ""),
        notice("primed", "primepaidupgrade", ""),
    ]);
    assert_eq!(rig.paid(["lucky", "keen", "loyal", "upgrader", "primed"]).await, [0, 3000, 500, 500, 500]);

    rig.server.restart().await;
    rig.server.until_state("peer", "connected").await;
    let month = |month: u32| {
        notice(
            "keen",
            "resub",
            &format!("cumulative-months={month} multimonth-duration=6 multimonth-tenure={}", month - 1),
        )
    };
    rig.peer.push(
        (2..=6).map(month).chain([5, 6].map(|it| notice("upgrader", "resub", &format!("cumulative-months={it}")))),
    );
    assert_eq!(rig.paid(["keen", "upgrader"]).await, [3000, 1000]);
}

#[tokio::test]
async fn a_sponsors_gifts_play_in_nobodys_totals_and_charity_counts() {
    let rig = Rig::<Twitch>::start().await;
    rig.peer.push([
        notice("brand", "submysterygift", "mass-gift-count=2 gift-match=bonus community-gift-id=7"),
        notice("brand", "subgift", "community-gift-id=7"),
        notice("kind", "charitydonation", "donation-amount=1250 donation-currency=USD exponent=2"),
    ]);
    assert_eq!(rig.paid(["brand", "kind"]).await, [0, 1250]);
    assert_eq!((rig.server.tips().await, rig.server.health(0).await), (2, 1_000_000 - 10 * 2250 / 25));
}

#[tokio::test]
async fn a_raid_is_welcomed_once() {
    let rig = Rig::<Twitch>::start().await;
    let mut overlay = rig.server.overlay_socket().await;
    let raid = notice("noodle", "raid", "viewerCount=42");
    rig.peer.push([raid.clone(), raid]);
    rig.peer.cheer("last", 25);
    let mut cues = String::new();
    while !cues.contains("Last") {
        cues += &overlay.next().await.unwrap()["cues"].to_string();
    }
    assert_eq!(cues.matches(r#""viewers":42"#).count(), 1, "{cues}");
}

#[tokio::test]
async fn a_suspended_channel_is_tried_again() {
    let Rig { server, peer } = Rig::<Twitch>::unconnected().await;
    peer.change(|world| world.is_suspended = true);
    server.ok("PUT /api/connections/peer", peer.config()).await;
    assert!(server.until_state("peer", "retrying").await["message"].as_str().unwrap().contains("suspended"));
}

#[tokio::test]
async fn any_sign_in_brings_pictures_and_the_streams_state() {
    let mut rig = Rig::signed_in("helper", json!({})).await;
    rig.until_subscribed(2).await;
    rig.peer.cheer("pebble", 25);
    rig.server.until_stored(&format!("jtv_user_pictures/{}.png", user_id("pebble"))).await;
    let tell = async |live| {
        rig.peer.notify(
            &rand::random::<u64>().to_string(),
            if live { "stream.online" } else { "stream.offline" },
            json!({}),
        )
    };
    rig.assert_shows_follow_the_stream(tell).await;

    rig.server.ok("POST /api/show", json!({"action": "end"})).await;
    rig.peer.change(|world| world.is_live = true);
    rig.server.restart().await;
    let starts = async || rig.server.get("/api/audit").await.to_string().matches("The stream started").count();
    rampart_tests::eventually("a start that was not heard", async || (starts().await == 3).then_some(())).await;
}

#[tokio::test]
async fn the_channels_own_sign_in_brings_follows_and_unbans() {
    let rig = Rig::signed_in("demo", json!({})).await;
    let Rig { server, peer } = &rig;
    rig.until_subscribed(5).await;
    let by = |login: &str| json!({"user_id": user_id(login), "user_login": login, "user_name": login});
    peer.notify("m1", "channel.follow", by("fan"));
    server.until_player(&account("fan"), |_| true).await;

    peer.push([line("CLEARCHAT", "demo", &format!("target-user-id={}", user_id("rude")), "rude")]);
    server.until_player(&account("rude"), |_| true).await;
    peer.notify("m2", "channel.unban", by("rude"));
    peer.notify("m3", "channel.follow", by("after"));
    server.until_player(&account("after"), |_| true).await;
    peer.say("rude", "!class ranger");
    server.until_player(&account("rude"), |player| player["class"] == "ranger").await;
}

#[tokio::test]
async fn the_compact_layout_names_who_gave_many_subs_in_every_language() -> anyhow::Result<()> {
    let rig = Rig::<Twitch>::start().await;
    let page = OverlayPage::open(&rig.server.overlay_url().await).await?;
    for (language, giver) in [("de", "pixelritter"), ("es", "caballeropixel"), ("pt-BR", "dompixelote")] {
        rig.server.set(json!({"language": language, "overlay": {"layout": "compact"}})).await;
        rig.peer.push([notice(giver, "submysterygift", &format!("mass-gift-count=100 community-gift-id={giver}"))]);
        let name = "document.querySelector('.striker .name')";
        page.until_true(&format!("{name}?.textContent.toLowerCase() == '{giver}' && {name}.clientWidth > 100")).await?;
    }
    Ok(())
}
