use rampart_tests::events::{chat, with};
use rampart_tests::mocks::twitch::{BITS_USED, CLIENT_ID, REDEEMED, Twitch, USER_CODE, line, user_id};
use rampart_tests::mocks::{Peer, chaturbate};
use serde_json::{Value, json};

use super::common::Rig;
use super::twitch::account;

impl Rig<Twitch> {
    pub async fn signed_in(login: &str, options: Value) -> Rig<Twitch> {
        let rig = Rig::<Twitch>::with(with(options, json!({"client_id": CLIENT_ID}))).await;
        rig.enter_code(login).await;
        rig.until_signed_in().await;
        rig
    }

    async fn enter_code(&self, login: &str) {
        self.server.until_health("peer", "a code", |health| health["prompt"]["code"] == USER_CODE).await;
        self.peer.change(|world| world.code_entered_by = Some(login.into()));
    }

    async fn until_signed_in(&self) {
        let is_in = async || self.server.output().contains("signed in to Twitch as").then_some(());
        rampart_tests::eventually("the sign-in", is_in).await;
    }

    /// Waits for a line in chat with `wanted` in it, and returns all the lines so far.
    async fn until_said(&self, wanted: &str) -> Vec<String> {
        self.peer
            .until(wanted, |world| world.said.iter().any(|it| it.contains(wanted)).then(|| world.said.clone()))
            .await
    }

    async fn until_warned(&self, wanted: &str) {
        self.server.until_warned("peer", wanted).await;
    }
}

fn by_pebble(event: Value) -> Value {
    with(event, json!({"user_id": user_id("pebble"), "user_login": "pebble", "user_name": "Pebble"}))
}

#[tokio::test]
async fn cheers_count_while_the_code_waits_and_replies_go_to_chat_after() {
    let rig = Rig::<Twitch>::with(json!({"client_id": CLIENT_ID})).await;
    let Rig { server, peer } = &rig;
    peer.until("a poll", |world| (world.early_polls > 0).then_some(())).await;
    peer.cheer("early", 25);
    server.until_tips(1).await;
    rig.enter_code("helper").await;
    rig.until_signed_in().await;

    peer.say("pebble", "!class ranger");
    assert!(rig.until_said("Pebble").await[0].starts_with("» Pebble"));
    for count in [2, 3] {
        peer.say("pebble", "!barriers");
        peer.until("the same answer again", |world| (world.said.len() == count).then_some(())).await;
    }
    peer.say("helper", "!doom pebble");
    peer.cheer("pebble", 25);
    rig.until_said("Ranger Pebble cheers 25 bits").await;
    peer.push([line("PRIVMSG", "moss", "bits=25", "!class ranger Cheer25")]);
    rig.until_said("Ranger Moss cheers 25 bits").await;
    assert!(!server.knows(&account("helper")).await, "its own lines were read");
    assert_eq!(server.connection("peer").await["health"]["prompt"], Value::Null);
    rig.assert_no_secret_shows().await;
}

#[tokio::test]
async fn a_refused_token_is_refreshed_and_the_new_one_outlasts_a_crash() {
    let mut rig = Rig::signed_in("demo", json!({})).await;
    for (grants, viewer, name) in [(3, "first", "First"), (4, "second", "Second")] {
        rig.peer.change(|world| world.is_expired = true);
        rig.peer.say(viewer, "!class ranger");
        rig.until_said(name).await;
        assert_eq!(rig.peer.until("the grants", |world| Some(world.grants)).await, grants);
        rig.server.restart().await;
        rig.server.until_state("peer", "connected").await;
        rig.until_signed_in().await;
    }
}

#[tokio::test]
async fn validation_notices_a_withdrawn_sign_in_and_asks_again() {
    let rig = Rig::<Twitch>::with(json!({"client_id": CLIENT_ID})).await;
    rig.peer.change(|world| world.expires_in = Some(1));
    rig.enter_code("demo").await;
    rig.peer.until("a second validation", |world| (world.validations > 1).then_some(())).await;
    rig.peer.change(|world| world.account = None);
    rig.until_warned("Sign-in: Twitch has ended the sign-in").await;
    rig.enter_code("demo").await;
    let is_well = |health: &Value| health["warnings"] == json!([]) && health["prompt"].is_null();
    assert_eq!(rig.server.until_health("peer", "a new sign-in", is_well).await["state"], "connected");
}

#[tokio::test]
async fn power_ups_and_rewards_count_once_and_a_cheer_only_from_chat() {
    let rig = Rig::signed_in("demo", json!({"rewards": [{"title": "Hit the wall!", "tokens": 50}]})).await;
    let Rig { server, peer } = &rig;
    let subscribed = |sessions| {
        peer.until("subscriptions", move |it| (it.sessions == sessions && it.subscriptions.len() == 6).then_some(()))
    };
    subscribed(1).await;
    peer.cheer("pebble", 25);
    server.until_tips(1).await;
    let redemption =
        |id, title| by_pebble(json!({"id": id, "user_input": "", "reward": {"title": title, "cost": 900}}));
    let power_up = by_pebble(json!({"type": "power_up", "bits": 25, "message": null}));
    peer.notify("m1", BITS_USED, by_pebble(json!({"type": "cheer", "bits": 25, "message": {"text": "Cheer25"}})));
    peer.notify("m2", REDEEMED, redemption("r1", "hit the wall"));
    peer.notify("m3", REDEEMED, redemption("r1", "hit the wall"));
    peer.notify("m4", REDEEMED, redemption("r2", "Drink water"));
    peer.notify("m5", BITS_USED, json!("nonsense"));
    peer.notify("m6", BITS_USED, power_up.clone());
    peer.notify("m6", BITS_USED, power_up.clone());
    peer.notify("m7", BITS_USED, json!({"type": "custom_power_up", "bits": 25, "user_id": null}));
    server.until_tips(3).await;
    assert_eq!(server.until_player(&account("pebble"), |_| true).await["tipped"], 50);
    assert_eq!(server.health(0).await, 999_950);

    peer.move_eventsub();
    subscribed(2).await;
    peer.notify("m8", BITS_USED, power_up.clone());
    server.until_tips(4).await;
    assert_eq!(server.connection("peer").await["health"]["gaps"], json!([]));
    peer.mock().relay.cut();
    subscribed(3).await;
    peer.notify("m9", BITS_USED, power_up);
    server.until_tips(5).await;
}

#[tokio::test]
async fn a_wrong_client_id_or_a_closed_chat_is_a_warning_and_cheers_go_on() {
    let wrong = Rig::<Twitch>::with(json!({"client_id": "wrong"})).await;
    wrong.until_warned("Sign-in: Twitch does not accept this client ID").await;
    wrong.peer.cheer("pebble", 25);
    wrong.server.until_tips(1).await;

    let rig = Rig::signed_in("helper", json!({})).await;
    rig.peer.change(|world| world.drops.extend([("msg_followersonly", "This room is in followers-only mode."); 9]));
    rig.peer.say("pebble", "!barriers");
    rig.until_warned("followers-only").await;
    assert_reply_is_on_the_overlay(&rig).await;
}

#[tokio::test]
async fn a_quiet_connection_leaves_replies_to_the_overlay() {
    let rig = Rig::signed_in("demo", json!({"quiet": true})).await;
    assert_reply_is_on_the_overlay(&rig).await;
    assert_eq!(rig.peer.until("the lines", |world| Some(world.said.len())).await, 0);
}

#[tokio::test]
async fn the_steps_of_a_run_are_said_only_where_the_connection_asks_for_them() {
    for (options, has_steps) in [(json!({}), false), (json!({"every_step": true}), true)] {
        let rig = Rig::signed_in("demo", options).await;
        rig.peer.say("pebble", "!mine");
        rig.peer.say("pebble", "!class ranger");
        let said = rig.until_said("now plays").await.concat();
        assert_eq!([said.contains("is mining"), said.contains("A1 B1")], [has_steps; 2], "{said}");
    }
}

async fn assert_reply_is_on_the_overlay(Rig { server, peer }: &Rig<Twitch>) {
    let mut overlay = server.overlay_socket().await;
    peer.say("moss", "!class ranger");
    while !overlay.next().await.unwrap()["cues"].to_string().contains("Moss") {}
}

#[tokio::test]
async fn a_connection_that_does_not_share_keeps_its_names_out_of_other_chats() {
    let (rig, room) = (Rig::signed_in("demo", json!({})).await, chaturbate::Chaturbate::start().await);
    let Rig { server, peer } = &rig;
    server.connect("room", room.config()).await;
    room.push([chaturbate::tip("nightowl", 25)]);
    server.until_tips(1).await;
    assert_eq!(server.send(chat("Manager", "!points add nightowl 777")).await["status"], "applied");
    peer.say("pebble", "!leaderboard");
    let said = rig.until_said("#1").await.concat();
    assert!(said.contains("Someone") && !said.contains("nightowl"), "{said}");

    server.connect("room", with(room.config(), json!({"share": true}))).await;
    peer.say("moss", "!leaderboard");
    rig.until_said("nightowl").await;
}

#[tokio::test]
async fn a_burst_is_merged_into_few_lines_within_the_limit() {
    let rig = Rig::signed_in("helper", json!({})).await;
    (0..30).for_each(|number| rig.peer.cheer(&format!("raider{number:02}"), 25));
    let said = rig.until_said("Raider29").await;
    assert!(said.len() < 30 && (0..30).all(|number| said.concat().contains(&format!("Raider{number:02}"))), "{said:?}");
}

#[tokio::test]
async fn a_confidential_app_is_told_of_at_once() {
    let rig = Rig::<Twitch>::with(json!({"client_id": CLIENT_ID})).await;
    rig.peer.change(|world| world.is_confidential = true);
    rig.enter_code("demo").await;
    rig.until_warned("Make the app Public").await;
}

#[tokio::test]
async fn a_line_that_comes_too_soon_waits_and_one_that_is_not_unique_goes() {
    let rig = Rig::signed_in("helper", json!({})).await;
    for (code, viewer, name) in [("msg_slowmode", "first", "First"), ("msg_ratelimit", "second", "Second")] {
        rig.peer.change(|world| world.drops.push_back((code, "You will be able to talk again in 1 seconds.")));
        rig.peer.say(viewer, "!class ranger");
        rig.until_said(name).await;
    }
    rig.peer.change(|world| world.drops.push_back(("msg_r9k", "This room is in unique-chat mode.")));
    rig.peer.say("third", "!class ranger");
    rig.peer.until("the drop", |world| world.drops.is_empty().then_some(())).await;
    rig.peer.say("fourth", "!class ranger");
    assert!(!rig.until_said("Fourth").await.concat().contains("Third"));
    assert_eq!(rig.server.connection("peer").await["health"]["warnings"], json!([]));
}
