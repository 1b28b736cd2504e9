use rampart_tests::events::{chat, steady_battle, tip, with};
use serde_json::json;

use super::*;

#[tokio::test]
async fn what_viewers_typed_is_exported_as_text_by_the_panel_and_the_command_line_alike() {
    let (server, outside) = (Server::start().await, tempfile::tempdir().unwrap());
    let fields =
        json!({"user": {"id": "007", "login": "mira", "name": "=1+1"}, "currency": "USD", "text": "@A1, \"go\""});
    server.send(with(tip("Mira", "5.92"), fields)).await;
    server.send(chat("Manager", "!points add mira 9 -2+3")).await;
    server.send(chat("Manager", "!points remove mira 4")).await;
    std::fs::write(outside.path().join("tips.csv"), "an older and longer export\n".repeat(100)).unwrap();
    command(server.folder(), &["export", "--to", outside.path().to_str().unwrap()]).unwrap();
    for (table, wanted) in [
        ("players", r#"1,"'=1+1","mira","shop","'007","","viewer",592,"#),
        ("tips", r#",1,"'=1+1",5.92,"USD",592,"tip","false","","'@A1, ""go""""#),
        ("ledger", r#","'=1+1","bonus",-4,-4,-4,-4,-4,"points remove","Manager""#),
        ("audit", r#","points add","mira (shop:007)",9,"'-2+3","#),
    ] {
        let csv = exported(&server, table).await;
        assert!(csv.starts_with('\u{FEFF}') && csv.contains(wanted), "{csv}");
        assert_eq!(csv, std::fs::read_to_string(outside.path().join(format!("{table}.csv"))).unwrap());
    }
}

#[tokio::test]
async fn a_long_export_has_every_row_once_and_an_unread_one_holds_up_no_tip() {
    let server = Server::start().await;
    for batch in 0..2 {
        server.ok("POST /api/events", (0..700).map(|n| tip(&format!("v{batch}-{n}"), 1)).collect()).await;
    }
    let _unread = server.request(Method::GET, "/api/export/tips").bearer_auth(ADMIN_TOKEN).send().await.unwrap();
    assert_eq!(server.send(tip("Mira", 1)).await["status"], "applied");
    for table in ["players", "tips"] {
        let csv = exported(&server, table).await;
        assert_eq!([csv.lines().count(), csv.lines().collect::<std::collections::HashSet<_>>().len()], [1402; 2]);
    }
}

#[tokio::test]
async fn exported_settings_and_packs_import_again() {
    let (server, other) = (Server::with_settings(steady_battle()).await, Server::start().await);
    other.set(json!({"social": {"cooldown_seconds": 3}})).await;
    assert_eq!(other.upload("/api/import/settings", exported(&server, "settings").await).await.0, 204);
    assert_eq!(other.upload("/api/gathering/pack?mode=replace", exported(&server, "pack").await).await.0, 200);
    let [mut theirs, mut ours] = [server.get("/api/settings").await, other.get("/api/settings").await];
    // Each server numbers its own goals.
    [&mut theirs, &mut ours].into_iter().for_each(|settings| drop(settings["barrier"]["goals"][0]["id"].take()));
    assert_eq!(theirs, ours);
}

#[tokio::test]
async fn json_that_windows_saved_reads_the_same() {
    let server = Server::start().await;
    let marked = |json: Value| format!("\u{FEFF}{json}");
    let utf16: Vec<_> = marked(tip("Mira", 5)).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [marked(tip("Mira", 25)).into_bytes(), utf16] {
        assert_eq!(server.upload("/api/events", file).await.0, 200);
    }
    assert_eq!(tipped(&server, "mira").await, 30);
    assert_eq!(server.upload("/api/show", marked(json!({"action": "pause"}))).await.0, 200);
}
