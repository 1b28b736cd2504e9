use std::collections::HashMap;

use rampart_tests::events::with;
use rampart_tests::mocks::kick::{BOT, BROADCASTER, Kick, chat, signed, user};
use rampart_tests::mocks::{Caller, Peer, in_seconds, post_hook};
use rampart_tests::{Server, eventually};
use reqwest::Method;
use serde_json::json;
use url::Url;

use super::common::Rig;

common_suite!(Kick: normal_flow, repeats, bad_credentials, rate_limit, restart);
common_suite!(Kick: dropped_hook, stalled_hook, burst_of_hooks);

#[tokio::test]
async fn only_what_kick_signed_for_this_channel_counts() {
    let Rig { server, peer } = Rig::<Kick>::start().await;
    let (headers, body) = peer.webhook(1);
    assert_eq!(post_hook(&server, (headers.clone(), body.replace(":25", ":2500"))).await, 401);
    for name in ["kick-event-signature", "kick-event-message-id", "kick-event-message-timestamp"] {
        let mut headers = headers.clone();
        headers.remove(name);
        assert_eq!(post_hook(&server, (headers, body.clone())).await, 401);
    }
    let elsewhere = json!({"broadcaster": user(7, "Other"), "sender": user(2002, "Pebble"), "gift": {"amount": 25}});
    assert_eq!(post_hook(&server, signed("kicks.gifted", elsewhere)).await, 200);
    for kind in ["kicks.gifted", "channel.subscription.new", "channel.subscription.gifts", "something.new"] {
        let (mut headers, body) = chat(user(2002, "Pebble"), "hello");
        headers.insert("kick-event-type", kind.parse().unwrap());
        assert_eq!(post_hook(&server, (headers, body)).await, 200);
    }
    assert_eq!(server.tips().await, 0);
}

#[tokio::test]
async fn chat_subs_gifts_and_rewards_play() {
    let Rig { server, .. } = Rig::<Kick>::with(json!({"rewards": [{"title": "Big hit!", "tokens": 25}]})).await;
    let moderator = with(user(3, "Mod"), json!({"identity": {"badges": [{"type": "moderator"}]}}));
    let redemption = |id, status| {
        let fields = json!({"id": id, "status": status, "reward": {"title": "big hit"}, "redeemer": user(6, "Saver")});
        signed("channel.reward.redemption.updated", fields)
    };
    let nobody = json!({"is_anonymous": true, "user_id": null, "username": null});
    for hook in [
        chat(user(BROADCASTER, "Demo"), "hello"),
        chat(moderator, "[emote:1:Hi] !class ranger[emote:123:Wave]"),
        signed("channel.subscription.renewal", json!({"subscriber": user(4, "Fan"), "duration": 3})),
        signed(
            "channel.subscription.gifts",
            json!({"gifter": user(5, "Giver"), "giftees": [user(8, "A"), user(9, "B")]}),
        ),
        signed("channel.subscription.gifts", json!({"gifter": nobody, "giftees": [user(8, "A")]})),
        redemption("r1", "pending"),
        redemption("r1", "accepted"),
        redemption("r2", "rejected"),
    ] {
        assert_eq!(post_hook(&server, hook).await, 200);
    }
    let player = async |id: u64| server.get(&format!("/api/players/kick/{id}")).await;
    assert_eq!(player(BROADCASTER).await["role"], "admin");
    assert!(player(3).await["role"] == "moderator" && player(3).await["class"] == "ranger");
    for (id, tipped) in [(4, 500), (5, 1000), (6, 0)] {
        assert_eq!(player(id).await["tipped"], tipped);
    }
    assert_eq!((server.tips().await, server.health(0).await), (3, 1_000_000 - 10 * (2000 + 25) / 25));
}

#[tokio::test]
async fn a_start_restores_lost_subscriptions_and_takes_webhooks_before_the_api_answers() {
    let Rig { mut server, peer } = Rig::<Kick>::start().await;
    let before = peer.world.borrow().subscriptions.clone();
    peer.world.send_modify(|world| world.subscriptions.truncate(2));
    peer.mock().limit_rate(true);
    server.restart().await;
    peer.send(&server, 1).await;
    assert_eq!(server.tips().await, 1);
    peer.mock().limit_rate(false);
    server.until_state("peer", "connected").await;
    assert_eq!((&peer.world.borrow().subscriptions, before.len()), (&before, 8));
}

#[tokio::test]
async fn only_a_permanent_ban_takes_a_player_out_of_the_games() {
    let Rig { server, .. } = Rig::<Kick>::start().await;
    for (id, expires_at, class) in [(21, json!(null), json!(null)), (22, json!(in_seconds(600)), json!("ranger"))] {
        let (rude, metadata) =
            (user(id, &format!("Rude{id}")), json!({"created_at": in_seconds(0), "expires_at": expires_at}));
        post_hook(&server, signed("moderation.banned", json!({"banned_user": rude, "metadata": metadata}))).await;
        post_hook(&server, chat(rude, "!class ranger")).await;
        assert_eq!(server.get(&format!("/api/players/kick/{id}")).await["class"], class);
    }
}

async fn until_answered(server: &Server, peer: &Kick, id: u64, name: &str) {
    eventually("the sign-in", async || server.output().contains("signed in to Kick").then_some(())).await;
    post_hook(server, chat(user(id, name), "!class ranger")).await;
    eventually("a reply", async || peer.world.borrow().said.iter().any(|line| line.contains(name)).then_some(())).await;
}

#[tokio::test]
async fn a_sign_in_brings_replies_and_outlasts_its_token_and_a_restart() {
    let mut rig = Rig::<Kick>::with(json!({"redirect_url": "http://localhost:1/hooks/peer"})).await;
    let Rig { server, peer } = &mut rig;
    let health = server.until_health("peer", "a prompt", |health| health["prompt"].is_object()).await;
    let url: Url = health["prompt"]["url"].as_str().unwrap().parse().unwrap();
    let asked: HashMap<_, _> = url.query_pairs().collect();
    for (state, status) in [("another", 400), (&asked["state"], 200), (&asked["state"], 400)] {
        let back = format!("/hooks/peer?code={}&state={state}", asked["code_challenge"]);
        assert_eq!(server.request(Method::GET, &back).send().await.unwrap().status(), status);
    }
    until_answered(server, peer, 11, "Pebble").await;
    post_hook(server, chat(user(BOT, "Helper"), "!doom pebble")).await;
    assert!(!server.knows(&format!("kick/{BOT}")).await, "the bot's account played");
    peer.world.send_modify(|world| world.access_has_expired = true);
    until_answered(server, peer, 12, "Moss").await;
    server.restart().await;
    until_answered(server, peer, 13, "Fern").await;
    assert_eq!(peer.world.borrow().grants, 3);
    rig.assert_no_secret_shows().await;
}

#[tokio::test]
async fn an_erased_viewers_id_is_left_in_no_tip_or_ban() {
    let Rig { server, .. } = Rig::<Kick>::start().await;
    let viewer = user(918_273_645_546, "Pebble");
    let ban = json!({"banned_user": viewer, "metadata": {"created_at": in_seconds(0)}});
    post_hook(&server, signed("kicks.gifted", json!({"sender": viewer, "gift": {"amount": 25}}))).await;
    post_hook(&server, signed("moderation.banned", ban)).await;
    let player = server.get("/api/erase?name=pebble").await["player"].take();
    server.ok(&format!("POST /api/erase/{player}"), json!(null)).await;
    assert_eq!((server.tips().await, server.stored().await.holds("918273645546")), (1, false));
}

#[tokio::test]
async fn a_large_gift_counts_once_a_moderator_has_confirmed_it() {
    let Rig { server, .. } = Rig::<Kick>::start().await;
    for first in [100, 200] {
        let giftees = Vec::from_iter((first..first + 10).map(|id| user(id, "Lucky")));
        let gift = json!({"gifter": user(5, "Giver"), "giftees": giftees});
        assert_eq!(post_hook(&server, signed("channel.subscription.gifts", gift)).await, 200);
    }
    let tipped = async || server.get("/api/players/kick/5").await["tipped"].take();
    assert_eq!((tipped().await, server.health(0).await), (json!(0), 1_000_000));
    let id = &server.get("/api/waiting").await["payments"][0]["id"];
    server.ok("POST /api/waiting", json!({"action": "play", "ids": [id]})).await;
    assert_eq!((tipped().await, server.health(0).await), (json!(5000), 998_000));
}

#[tokio::test]
async fn a_rejected_reward_is_void_whichever_word_comes_first() {
    let Rig { mut server, peer: _peer } = Rig::<Kick>::with(json!({"rewards": [{"title": "Hit", "tokens": 25}]})).await;
    let redemption = |id, status| {
        let fields = json!({"id": id, "status": status, "reward": {"title": "Hit"}, "redeemer": user(6, "Saver")});
        signed("channel.reward.redemption.updated", fields)
    };
    post_hook(&server, redemption("r1", "pending")).await;
    assert_eq!(server.health(0).await, 999_990);
    server.restart().await;
    for (id, status) in [("r1", "rejected"), ("r1", "rejected"), ("r2", "rejected"), ("r2", "pending")] {
        assert_eq!(post_hook(&server, redemption(id, status)).await, 200);
    }
    let rows = server.tip_rows().await;
    assert_eq!((rows.len(), &rows[0]["void"], server.health(0).await), (1, &json!(true), 1_000_000));
}

#[tokio::test]
async fn a_subscription_that_kick_does_not_list_is_a_warning() {
    let Rig { server, peer } = Rig::<Kick>::unconnected().await;
    peer.world.send_modify(|world| world.loses = Some("kicks.gifted"));
    server.connect("peer", peer.config()).await;
    server.until_warned("peer", "does not list kicks.gifted").await;
}

#[tokio::test]
async fn follows_and_the_streams_state_are_read() {
    let rig = Rig::<Kick>::start().await;
    post_hook(&rig.server, signed("channel.followed", json!({"follower": user(31, "Fan")}))).await;
    assert!(rig.server.knows("kick/31").await);
    let tell =
        async |live| _ = post_hook(&rig.server, signed("livestream.status.updated", json!({"is_live": live}))).await;
    rig.assert_shows_follow_the_stream(tell).await;
}
