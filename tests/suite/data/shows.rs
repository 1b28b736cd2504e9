//! The record of shows, through everything that can happen to the journal that it is read from.

use rampart_tests::Start;

use super::*;

async fn show(server: &Server, action: &str) {
    let start = json!({"action": "start", "barriers": "reset"});
    server.ok("POST /api/show", if action == "start" { start } else { json!({"action": action}) }).await;
}

async fn next_show(server: &Server) {
    show(server, "end").await;
    show(server, "start").await;
}

/// These fields of each of a list's items.
fn pick(list: &Value, fields: &[&str]) -> Value {
    let picked = |item: &Value| Value::from_iter(fields.iter().map(|field| item.pointer(field).cloned()));
    list.as_array().unwrap().iter().map(picked).collect()
}

async fn listed(server: &Server, fields: &[&str]) -> Value {
    pick(&server.get("/api/shows").await["shows"], fields)
}

/// `place` counts from the newest.
async fn detail(server: &Server, place: usize) -> Value {
    server.get(&format!("/api/shows/{}", server.get("/api/shows").await["shows"][place]["id"])).await
}

async fn supporters(server: &Server, place: usize) -> Value {
    pick(&detail(server, place).await["supporters"], &["/player/name", "/earned", "/is_new"])
}

async fn attendance(server: &Server) -> Value {
    pick(&server.get("/api/roster?order=shows").await["players"], &["/name", "/shows"])
}

/// Everything that is said of the shows, which must be the same when it is worked out afresh.
async fn assert_rebuilds(server: &mut Server) {
    let all = async |server: &Server| {
        let mut all = vec![server.get("/api/shows").await, attendance(server).await];
        for place in 0..all[0]["shows"].as_array().unwrap().len() {
            all.push(detail(server, place).await);
        }
        all
    };
    let before = all(server).await;
    server.stop().await;
    std::fs::write(server.folder().join("rampart.shows"), "not a database ".repeat(999)).unwrap();
    server.restart().await;
    assert_eq!(all(server).await, before);
}

fn paid(name: &str, amount: &str, currency: &str) -> Value {
    with(tip(name, amount), json!({"currency": currency}))
}

async fn with_a_weak_goal() -> Server {
    let server = Server::with_settings(rampart_tests::events::steady_battle()).await;
    server.set(json!({"barrier": {"goals": [{"name": "Karaoke song", "trigger": 25, "health": 20}]}})).await;
    server
}

#[tokio::test]
async fn each_show_has_its_own_totals_in_the_streamers_money_and_time() {
    // 2 January 2027, at one in the morning in UTC.
    let mut server = Server::started(Start { date_ms: Some(1_798_851_600_000), ..Start::default() }).await;
    let money = json!({"currency": "EUR", "rates": {"EUR": 125}});
    server.set(json!({"money": money, "time": {"zone": "America/New_York"}})).await;
    server.send(paid("Mira", "5.10", "EUR")).await;
    server.send(with(paid("Ada", "250", "BITS"), json!({"source": "twitch"}))).await;
    server.send(with(tip("Ghost", 125), json!({"anonymous": true}))).await;
    server.send(chat("Pip", "!class wizard")).await;
    show(&server, "end").await;
    server.send(paid("Mira", "2", "EUR")).await;
    assert_eq!(listed(&server, &["/tips"]).await, json!([[3]]));
    show(&server, "start").await;
    server.set(json!({"money": {"rates": {"EUR": 50}}})).await;
    server.send(paid("=Tobbin", "3", "USD")).await;

    let fields = ["/tips", "/tokens", "/earned", "/supporters", "/players", "/new_players", "/plays"];
    assert_eq!(listed(&server, &fields).await, json!([[2, 550, 8.0, 2, 2, 1, 0], [3, 1012.5, 8.1, 2, 3, 3, 1]]));
    let (now, state) = (detail(&server, 0).await, server.get("/api/state").await);
    ["id", "started", "ended", "tips", "tokens"].iter().for_each(|it| assert_eq!(now["show"][it], state["show"][it]));
    assert_eq!((&now["usual"]["earned"], &now["usual"]["players"]), (&json!(8.1), &json!(3.0)));
    assert_eq!(supporters(&server, 0).await, json!([["=Tobbin", 6.0, true], ["Mira", 2.0, false]]));
    let first = detail(&server, 1).await;
    assert_eq!((&first["show"]["day"], &first["chart"][0]["time"]), (&json!("Fri 1 Jan 2027"), &json!("20:00")));
    let takings = pick(&first["takings"], &["/platform", "/kind", "/tips", "/earned"]);
    assert_eq!(takings, json!([["shop", "tip", 2, 6.1], ["Twitch", "bits", 1, 2.0]]));

    let newest = server.get("/api/shows?limit=1").await;
    let older = server.get(&format!("/api/shows?limit=1&before={}", newest["next"])).await;
    assert_eq!((&older["shows"], &older["next"]), (&json!([first["show"]]), &Value::Null));
    assert_eq!(server.call("GET /api/shows?limit=0", Value::Null).await.0, 400);
    assert_eq!(server.call("GET /api/shows/2", Value::Null).await.0, 404);
    let csv = async |path: &str| String::from_utf8(server.download(path).await).unwrap();
    assert_says(csv("/api/shows.csv").await, &["1,\"2027-01-01 20:00\",", ",8.1,\"EUR\",1012.5,3,2,3,3,1,"]);
    let own = csv(&format!("/api/shows/{}/csv", now["show"]["id"])).await;
    assert_says(own, &[r#""supporter","","'=Tobbin","new",1,"",6,"EUR""#]);

    server.set(json!({"money": {"currency": "USD"}})).await;
    assert_eq!(listed(&server, &["/earned"]).await, json!([[5.5], [10.13]]));
    assert_rebuilds(&mut server).await;
}

#[tokio::test]
async fn voids_and_reassignments_reach_back_into_the_show_that_a_tip_was_in() {
    let mut server = with_a_weak_goal().await;
    server.send(chat("Ada", "!class ranger")).await;
    let (felling, other) = (server.send(paid("Mira", "1", "USD")).await, server.send(paid("Pip", "2", "USD")).await);
    let goals = async |server: &Server, place| pick(&detail(server, place).await["goals"], &["/name", "/by/name"]);
    assert_eq!(goals(&server, 0).await, json!([["Karaoke song", "Mira"]]));
    next_show(&server).await;
    server.send(paid("Mira", "0.10", "USD")).await;

    reassign(&server, &felling["seq"], "ada").await;
    void(&server, &other["seq"]).await;
    assert_eq!(supporters(&server, 1).await, json!([["Ada", 1.0, true]]));
    assert_eq!(supporters(&server, 0).await, json!([["Mira", 0.1, true]]));
    assert_eq!(goals(&server, 1).await, json!([["Karaoke song", "Ada"]]));
    assert_eq!(listed(&server, &["/tips", "/tokens", "/players"]).await, json!([[1, 10, 1], [1, 100, 1]]));
    server.ok(&format!("POST /api/tips/{}", other["seq"]), json!({"action": "restore"})).await;
    void(&server, &felling["seq"]).await;
    assert_eq!(supporters(&server, 1).await, json!([["Pip", 2.0, true]]));
    assert_eq!(goals(&server, 1).await, json!([["Karaoke song", null]]));

    let mistake = server.send(paid("Pip", "500", "USD")).await;
    assert_eq!(detail(&server, 0).await["crown"]["name"], "Pip");
    assert_eq!(goals(&server, 0).await, json!([["Karaoke song", "Pip"]]));
    server.ok(&format!("POST /api/tips/{}", mistake["seq"]), json!({"action": "void", "give_back": true})).await;
    let now = detail(&server, 0).await;
    assert_eq!((&now["goals"], &now["crown"], &now["show"]["earned"]), (&json!([]), &Value::Null, &json!(0.1)));
    assert_rebuilds(&mut server).await;
}

#[tokio::test]
async fn linked_players_are_one_until_they_part_and_an_erased_one_is_anonymous() {
    let mut server = Server::start().await;
    let on_discord = |event| with(event, json!({"source": "discord"}));
    server.send(on_discord(paid("Knight", "1", "USD"))).await;
    next_show(&server).await;
    server.send(on_discord(paid("Knight", "2", "USD"))).await;
    server.send(paid("Zq_mira", "3", "USD")).await;
    server.send(paid("Ada", "4", "USD")).await;
    assert_eq!(attendance(&server).await, json!([["Knight", 2], ["Zq_mira", 1], ["Ada", 1]]));

    link(&server, "Knight", "Zq_mira").await;
    assert_eq!(supporters(&server, 0).await, json!([["Zq_mira", 5.0, false], ["Ada", 4.0, true]]));
    assert_eq!(listed(&server, &["/players", "/new_players"]).await, json!([[2, 1], [1, 1]]));
    next_show(&server).await;
    server.send(paid("Zq_mira", "6", "USD")).await;
    assert_eq!(attendance(&server).await, json!([["Zq_mira", 3], ["Ada", 1]]));
    assert_eq!(server.send(chat("Zq_mira", "!unlink")).await["status"], "applied");
    assert_eq!(attendance(&server).await, json!([["Knight", 2], ["Zq_mira", 2], ["Ada", 1]]));

    erase(&server, "zq_mira").await;
    let left = json!([["Ada", 4.0, true], ["Anonymous", 3.0, false], ["Knight", 2.0, false]]);
    assert_eq!(supporters(&server, 1).await, left);
    assert_eq!(listed(&server, &["/earned", "/players"]).await, json!([[6.0, 0], [9.0, 2], [1.0, 1]]));
    assert_rebuilds(&mut server).await;
    server.stop().await;
    assert!(!holds(&std::fs::read(server.folder().join("rampart.shows")).unwrap(), "zq_mira"));
}

#[tokio::test]
async fn a_restore_keeps_later_shows_with_their_tips_and_takes_back_their_goals() {
    let mut server = with_a_weak_goal().await;
    let early = server.send(paid("Mira", "0.10", "USD")).await;
    let backup = back_up(&server).await;
    void(&server, &early["seq"]).await;
    next_show(&server).await;
    server.send(paid("Ada", "2", "USD")).await;
    assert_eq!(listed(&server, &["/tokens", "/goals"]).await, json!([[200, 1], [0, 0]]));

    restore(&server, &backup).await;
    assert_eq!(listed(&server, &["/tokens", "/goals"]).await, json!([[200, 0], [0, 0]]));
    assert_eq!(detail(&server, 0).await["show"]["id"], server.get("/api/state").await["show"]["id"]);
    assert_eq!(supporters(&server, 0).await, json!([["Ada", 2.0, true]]));
    assert_rebuilds(&mut server).await;
}

#[tokio::test]
async fn a_restore_leaves_a_payment_between_shows_with_the_next() {
    let server = Server::start().await;
    server.send(paid("Mira", "1", "USD")).await;
    let backup = back_up(&server).await;
    server.ok("POST /api/show", json!({"action": "end"})).await;
    server.send(paid("Ada", "50", "USD")).await;
    next_show(&server).await;
    server.send(paid("Ada", "2", "USD")).await;
    restore(&server, &backup).await;
    assert_eq!(listed(&server, &["/tokens"]).await, json!([[5200], [100]]));
}

#[tokio::test]
async fn a_goal_that_is_given_back_leaves_the_record_whoever_felled_it() {
    let server = Server::start().await;
    server
        .set(json!({"barrier": {"goals": [{"name": "Song", "trigger": 25, "health": 1000}], "classes": [
        {"name": "ranger", "min_damage": 10, "max_damage": 10}]}}))
        .await;
    let most = server.send(paid("Mira", "24", "USD")).await["seq"].take();
    server.send(paid("Ada", "2", "USD")).await;
    assert_eq!(listed(&server, &["/goals"]).await, json!([[1]]));
    server.ok(&format!("POST /api/tips/{most}"), json!({"action": "void", "give_back": true})).await;
    assert_eq!(listed(&server, &["/goals"]).await, json!([[0]]));
}

#[tokio::test]
async fn a_goal_that_is_given_back_leaves_the_record_under_any_name() {
    let server = with_a_weak_goal().await;
    let felling = server.send(paid("Mira", "5", "USD")).await["seq"].take();
    assert_eq!(listed(&server, &["/goals"]).await, json!([[1]]));
    let mut goals = server.get("/api/settings").await["barrier"]["goals"].take();
    goals[0]["name"] = json!("Duet");
    server.set(json!({"barrier": {"goals": goals}})).await;
    server.ok(&format!("POST /api/tips/{felling}"), json!({"action": "void", "give_back": true})).await;
    assert_eq!(listed(&server, &["/goals"]).await, json!([[0]]));
}

#[tokio::test]
async fn a_released_room_has_every_tip_that_counts_in_one_of_its_shows() {
    let file = fixture("version-1/rampart.db");
    let server = Server::started(Start { data: Some(&file), ..Start::default() }).await;
    next_show(&server).await;
    let tips = exported(&server, "tips").await;
    let left_out = [r#""true""#, r#""reward""#, r#""before_connection""#];
    let counted = tips.lines().skip(1).filter(|line| !left_out.iter().any(|mark| line.contains(mark))).count();
    let shows = server.get("/api/shows").await["shows"].take();
    let sum = |field: &str| shows.as_array().unwrap().iter().map(|show| show[field].as_u64().unwrap()).sum::<u64>();
    assert_eq!(sum("tips"), counted as u64, "{shows}");
    assert!(sum("tips") > 0 && sum("goals") > 0 && sum("plays") > 0, "{shows}");
}
