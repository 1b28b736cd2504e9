use rampart_tests::events::{chat, tip, with};
use serde_json::json;

use super::*;

const LOGINS: [&str; 3] = ["miravale", "tobbin", "8675309"];

async fn appear(server: &Server, viewer: usize) {
    let user = json!({"id": (41_000_001 + viewer).to_string(), "login": LOGINS[viewer]});
    server.send(with(chat("", "hello"), json!({"source": "twitch", "user": user}))).await;
}

#[tokio::test]
async fn every_bots_file_credits_the_known_holds_for_the_unseen_and_counts_once() {
    for (name, layout, more) in [
        ("phantombot.csv", "PhantomBot", ""),
        ("firebot.csv", "Firebot", "&column=embers"),
        ("mixitup.txt", "Mix It Up", ""),
        ("streamlabs.xlsx", "Streamlabs Chatbot", ""),
        ("streamelements.json", "StreamElements", ""),
        ("spreadsheet.csv", "spreadsheet", ""),
    ] {
        let (mut server, file) = (Server::start().await, std::fs::read(fixture("points").join(name)).unwrap());
        appear(&server, 0).await;
        let preview = server.upload(&format!("/api/import?source=twitch{more}"), file.clone()).await.1;
        assert_eq!(
            json!([preview["layout"], preview["credited"], preview["held"]]),
            json!([layout, 1, 2]),
            "{preview}"
        );
        assert_eq!(points(&server, "twitch/41000001").await, 0);

        let path = format!("/api/import?source=twitch&apply=true{more}");
        assert_eq!(server.upload(&path, file.clone()).await.1["applied"], true);
        appear(&server, 1).await;
        assert_eq!(server.upload(&path, file).await.1["repeated"], true);
        server.restart().await;
        appear(&server, 2).await;
        for (id, all) in [(41_000_001, 1500), (41_000_002, 42), (41_000_003, 7)] {
            let points = server.get(&format!("/api/players/twitch/{id}")).await["points"].take();
            assert_eq!(points, json!({"day": 0, "week": 0, "month": 0, "year": 0, "all": all}), "{name}");
        }
        assert_eq!(stored(&server, "import").await.len(), 1);
    }
}

#[tokio::test]
async fn where_several_columns_fit_nothing_is_imported_until_one_is_chosen() {
    let (server, file) = (Server::start().await, std::fs::read(fixture("points/firebot.csv")).unwrap());
    let preview = server.upload("/api/import", file.clone()).await.1;
    assert_eq!((&preview["column"], &preview["columns"]), (&Value::Null, &json!(["Embers", "Tickets"])));
    let (status, refusal) = server.upload("/api/import?apply=true", file).await;
    assert_eq!(status, 400);
    assert_eq!(refusal["error"], "column: choose the one that holds the points, from: Embers, Tickets");
}

#[tokio::test]
async fn each_refused_row_is_reported_by_its_line() {
    let server = Server::start().await;
    server.ok("POST /api/events", json!([chat("Manager", "hi"), chat("Mira", "hi"), chat("Ada", "hi")])).await;
    let report = import(&server, "Name,Points\nmanager,5\nmira,10\n\nbo,1.5\n@MIRA,20\nada,\"1,000\"\n").await;
    let refused = report["rows"].as_array().unwrap().iter().filter(|row| row["status"] == "refused");
    assert_eq!(
        refused.map(|row| format!("{} {}", row["line"], row["reason"].as_str().unwrap())).collect::<Vec<_>>(),
        [
            "2 protected: nobody can change the points of a manager or an admin",
            "5 the points, 1.5, must be a whole number in plain digits, such as 1500",
            "6 line 3 is the same viewer",
        ]
    );
    for (account, all) in [("shop/manager", 0), ("shop/mira", 10), ("shop/ada", 1000)] {
        assert_eq!(points(&server, account).await, all);
    }
}

#[tokio::test]
async fn a_wrong_import_is_undone_by_the_right_file() {
    let server = Server::start().await;
    server.ok("POST /api/events", json!([chat("Ann", "hi"), chat("Ben", "hi")])).await;
    let right = "ID,Username,Points\n3,ann,1000\n1,cy,400";
    import(&server, right).await;
    import(&server, "Name,Points\nann,10\nben,20\ncy,30\ndi,40").await;
    let again = import(&server, right).await;
    assert_eq!(json!([again["credited"], again["held"], again["others"]]), json!([1, 1, 2]));
    assert_eq!([points(&server, "shop/ann").await, points(&server, "shop/ben").await], [1000, 20]);

    let unreadable = "Name,Points\nann,#REF!\ncy,400";
    let (status, refusal) = server.upload("/api/import?source=shop&apply=true&replace=true", unreadable).await;
    assert!(status == 400 && refusal["error"].as_str().unwrap().starts_with("replace: line 2 "), "{refusal}");
    let replaced = server.upload("/api/import?source=shop&apply=true&replace=true", right).await.1;
    assert_eq!(json!([replaced["applied"], replaced["taken_back"]]), json!([true, 2]));
    server.ok("POST /api/events", json!([chat("Cy", "hi"), chat("Di", "hi")])).await;
    for (account, all) in [("shop/ann", 1000), ("shop/ben", 0), ("shop/cy", 400), ("shop/di", 0)] {
        assert_eq!(points(&server, account).await, all, "{account}");
    }
}

#[tokio::test]
async fn the_same_file_by_another_column_replaces_its_points() {
    let server = Server::start().await;
    server.send(chat("Ann", "hi")).await;
    for (column, all) in [(2, 1000), (3, 10), (2, 1000)] {
        server.upload(&format!("/api/import?source=shop&apply=true&column={column}"), "ann,1000,10").await;
        assert_eq!(points(&server, "shop/ann").await, all);
    }
}

#[tokio::test]
async fn a_hundred_thousand_rows_go_in_among_tips() {
    let mut server = Server::start().await;
    server.ok("POST /api/events", (0..1000).map(|n| chat(&format!("v{n}"), "hi")).collect()).await;
    let rows: String = (0..100_000).map(|n| format!("v{n},60,{}\n", n + 1)).collect();
    let tips = async {
        for _ in 0..20 {
            assert_eq!(server.send(tip("Mira", 1)).await["status"], "applied");
        }
    };
    let (report, ()) = tokio::join!(import(&server, format!("Username,Seconds,Points\n{rows}")), tips);
    assert_eq!(json!([report["credited"], report["held"]]), json!([1000, 99_000]));
    server.restart().await;
    server.send(chat("V99999", "hi")).await;
    assert_eq!([points(&server, "shop/v999").await, points(&server, "shop/v99999").await], [1000, 100_000]);
}

#[tokio::test]
async fn the_command_line_previews_and_then_applies() {
    let (mut server, file) = (Server::start().await, fixture("points/phantombot.csv"));
    appear(&server, 0).await;
    server.kill();
    let run = |more: &[&str]| command(server.folder(), &[&["import", file.to_str().unwrap()], more].concat()).unwrap();
    let preview = run(&[]);
    assert!(preview.contains("line 2: miravale 1500, credited") && preview.contains("add --apply"), "{preview}");
    assert!(run(&["--apply"]).ends_with("Imported.\n"));
    assert!(run(&["--apply"]).ends_with("so nothing changes.\n"));
    server.restart().await;
    assert_eq!(points(&server, "twitch/41000001").await, 1500);
}
