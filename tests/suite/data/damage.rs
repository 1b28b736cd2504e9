//! Data that is damaged, emptied or gone.

use rampart_tests::{Start, eventually};

use super::harm::{Harm::*, *};
use super::*;

/// 300 tips, and a checkpoint after them.
async fn server_with_a_past() -> Server {
    let server = Server::start().await;
    tip_times(&server, "Mira", 300).await;
    server.send(chat("Manager", "!points add mira 50")).await;
    checkpoint(&server).await;
    server
}

async fn tips_on_record(server: &Server) -> usize {
    exported(server, "tips").await.lines().count() - 1
}

/// Backups, exports and erasure all read the whole journal.
async fn assert_fully_usable(server: &Server, tokens: u64) {
    let other = Server::start().await;
    assert_eq!(other.upload("/api/restore", server.download("/api/backup").await).await.0, 200);
    assert_eq!([tipped(server, "mira").await, tipped(&other, "mira").await], [tokens; 2]);
    assert_eq!(tips_on_record(&other).await, tips_on_record(server).await);
    erase(server, "mira").await;
}

#[tokio::test]
async fn a_flipped_bit_or_a_ruined_checkpoint_is_repaired_with_a_warning_and_no_loss() {
    for (part, harm) in [(EARLY_ENTRIES, OneBit), (CHECKPOINT, OneBit), (CHECKPOINT, ManyBytes)] {
        let mut server = server_with_a_past().await;
        let tips = exported(&server, "tips").await;
        server.stop().await;
        spoil(&database(&server), part, harm).await;
        server.restart().await;
        assert_says(warnings(&server).await, &["was found damaged. It has been repaired. The disk may be failing"]);
        assert_says(server.output(), &["Warning: Rampart's database"]);
        assert_eq!((exported(&server, "tips").await, points(&server, "shop/mira").await), (tips, json!(30 + 50)));
        assert_eq!(stored(&server, "unreadable").await.len(), 1);
        assert_fully_usable(&server, 300).await;
    }
}

#[tokio::test]
async fn a_warning_lasts_until_an_admin_dismisses_it_and_is_then_in_the_audit_log() {
    let mut server = server_with_a_past().await;
    server.stop().await;
    spoil(&database(&server), EARLY_ENTRIES, OneBit).await;
    server.restart().await;
    server.restart().await;
    assert_eq!(server.get("/api/warnings").await.as_array().unwrap().len(), 1);
    assert!(holds(&server.download("/metrics").await, "rampart_data_warnings 1"));
    let by_a_manager = server.request(Method::DELETE, "/api/warnings").bearer_auth(server.token("manager").await);
    assert_eq!(by_a_manager.send().await.unwrap().status(), 403);
    server.ok("DELETE /api/warnings", Value::Null).await;
    server.restart().await;
    assert_eq!(warnings(&server).await, "");
    assert_says(&server.get("/api/audit?action=dismiss").await["entries"][0]["reason"], &["was found damaged"]);
}

#[tokio::test]
async fn entries_lost_before_the_checkpoint_are_counted_and_change_no_total() {
    let mut server = Server::start().await;
    let tips: Value = (0..300).map(|_| tip("Mira", 1)).collect();
    server.ok("POST /api/events", tips.clone()).await;
    // A restore that carries the tips over leaves them in rows of the usual size.
    let empty = Server::start().await.download("/api/backup").await;
    assert_eq!(server.upload("/api/restore", empty).await.0, 200);
    server.stop().await;
    spoil(&database(&server), LATE_ENTRIES, ManyBytes).await;
    server.restart().await;

    let lost = 300 - tips_on_record(&server).await;
    assert_says(warnings(&server).await, &[&format!("The record of {lost} events"), "That changes no total"]);
    assert_eq!(stored(&server, "rescue").await.len(), 1);
    checkpoint(&server).await;
    server.ok("POST /api/events", tips).await;
    assert_fully_usable(&server, 300).await;
}

/// 100 tips that are in a backup, then points and 300 tips that are not, of which some cannot be read.
async fn server_with_lost_entries() -> Server {
    let mut server = Server::with_settings(json!({"barrier": {"points_per_dollar": 0}})).await;
    tip_times(&server, "Mira", 100).await;
    back_up(&server).await;
    server.send(chat("Manager", "!points add mira 50")).await;
    tip_times(&server, "Mira", 300).await;
    server.send(chat("Manager", "!points add mira 7")).await;
    server.stop().await;
    spoil(&database(&server), LATE_ENTRIES, ManyBytes).await;
    server
}

#[tokio::test]
async fn serve_refuses_games_that_cannot_be_worked_out_and_repair_goes_on_from_before_the_loss() {
    let mut server = server_with_lost_entries().await;
    let damaged = std::fs::read(database(&server)).unwrap();
    let refusal = refusal(&server);
    // The backup is from before the loss, so it would only lose more.
    assert_says(&refusal, &["cannot be worked out in full", "Nothing has been changed", "No backup here would help"]);
    assert!(damaged == std::fs::read(database(&server)).unwrap());

    assert_says(command(server.folder(), &["repair"]).unwrap(), &["Rampart can start"]);
    server.restart().await;
    let kept = tips_on_record(&server).await;
    assert_says(
        warnings(&server).await,
        &[&format!("The record of {} events", 400 - kept), "go on from how they were"],
    );
    assert_eq!(points(&server, "shop/mira").await, 50);
    let [aside] = stored(&server, "unreadable").await.try_into().unwrap();
    assert!(damaged == std::fs::read(server.folder().join("backups").join(aside)).unwrap());
    assert_fully_usable(&server, kept as u64).await;
}

#[tokio::test]
async fn a_restore_over_lost_entries_keeps_the_tips_that_can_be_read_and_counts_the_rest() {
    let mut server = server_with_lost_entries().await;
    // The other is the daily one, from before the first hundred tips or among them.
    let mut backups = std::fs::read_dir(server.folder().join("backups")).unwrap().map(|file| file.unwrap().path());
    let backup = backups.find(|path| !path.to_string_lossy().ends_with("daily.db")).unwrap();
    let told = command(server.folder(), &["restore", backup.to_str().unwrap()]).unwrap();
    server.restart().await;
    let kept = tips_on_record(&server).await;
    let lost = format!("are lost. That includes at least {0} tips, worth {0} tokens", 400 - kept);
    assert_says(&told, &[&format!("{0} tips, worth {0} tokens", kept - 100), &lost, "unreadable.db"]);
    assert!(!told.contains("can be undone"), "{told}");
    assert_says(warnings(&server).await, &[&lost]);
    assert_eq!(tipped(&server, "mira").await, kept);
}

#[tokio::test]
async fn an_emptied_or_missing_database_is_no_first_start() {
    for found in ["found empty", "found to be missing", "found damaged"] {
        let mut server = Server::start().await;
        tip_times(&server, "Mira", 20).await;
        back_up(&server).await;
        tip_times(&server, "Mira", 3).await;
        ruin(&mut server).await;
        match found {
            "found empty" => std::fs::write(database(&server), "").unwrap(),
            "found to be missing" => std::fs::remove_file(database(&server)).unwrap(),
            _ => {}
        }
        let refusal = refusal(&server);
        assert_says(&refusal, &[found, "None of its players", "at least 3 tips, worth 3 tokens", "rampart repair"]);
        restore_as_offered(&server, &refusal);
        server.restart().await;
        assert_eq!(tipped(&server, "mira").await, 20);
    }
}

#[tokio::test]
async fn a_damaged_backup_is_passed_over_for_an_older_one() {
    let mut server = Server::start().await;
    let mut names = Vec::new();
    for _ in 0..2 {
        server.send(tip("Mira", 5)).await;
        names.push(back_up(&server).await);
    }
    ruin(&mut server).await;
    spoil(&server.folder().join("backups").join(&names[1]), "SELECT record FROM journal", OneBit).await;
    let refusal = refusal(&server);
    assert_says(&refusal, &[&names[0]]);
    restore_as_offered(&server, &refusal);
    server.restart().await;
    let (status, answer) = server.call(&format!("GET /api/backup?name={}", names[1]), Value::Null).await;
    assert_says(format!("{status} {answer}"), &["400", "this backup is damaged"]);
}

#[tokio::test]
async fn the_backups_of_a_room_that_started_afresh_never_push_out_the_last_good_one() {
    let mut server = Server::start().await;
    server.send(tip("Mira", 25)).await;
    back_up(&server).await;
    ruin(&mut server).await;
    command(server.folder(), &["repair"]).unwrap();
    server.restart().await;
    assert_says(warnings(&server).await, &["Rampart starts afresh", "is kept for good"]);
    assert!(!server.knows("shop/mira").await);
    server.send(tip("Ada", 5)).await;
    for _ in 0..8 {
        back_up(&server).await;
    }
    restore(&server, &stored(&server, "rescue").await[0]).await;
    assert_eq!([tipped(&server, "mira").await, tipped(&server, "ada").await], [25, 5]);
}

#[tokio::test]
async fn a_lost_log_is_told_in_tips_and_brings_back_no_revoked_token() {
    for is_deleted in [true, false] {
        let mut server = Server::start().await;
        let revoked = server.token("viewer").await;
        server.stop().await;
        server.restart().await;
        let token = server.get("/api/team").await["tokens"][0]["id"].take();
        server.ok(&format!("DELETE /api/team/tokens/{token}"), Value::Null).await;
        let first = tip("Mira", 1);
        server.send(first.clone()).await;
        tip_times(&server, "Mira", 199).await;
        let seq = server.get("/api/state").await["seq"].as_u64();
        server.kill();
        let log = server.folder().join("rampart.db-wal");
        let mut bytes = std::fs::read(&log).unwrap();
        bytes[100] ^= 1;
        if is_deleted { std::fs::remove_file(log) } else { std::fs::write(log, bytes) }.unwrap();

        server.restart().await;
        assert_says(warnings(&server).await, &["missing: 200 events", "at least 200 tips, worth 200 tokens"]);
        assert_eq!(server.request(Method::GET, "/api/state").bearer_auth(revoked).send().await.unwrap().status(), 401);
        let again = server.send(first).await;
        assert!(again["status"] == "applied" && again["seq"].as_u64() > seq, "{again}");
        server.restart().await;
        assert_eq!(server.get("/api/warnings").await.as_array().unwrap().len(), 1);
    }
}

#[tokio::test]
async fn a_backup_that_holds_the_lost_end_is_offered() {
    let mut server = Server::start().await;
    tip_times(&server, "Mira", 20).await;
    back_up(&server).await;
    server.kill();
    std::fs::remove_file(server.folder().join("rampart.db-wal")).unwrap();
    let refusal = refusal(&server);
    assert_says(&refusal, &["at least 20 tips"]);
    restore_as_offered(&server, &refusal);
    server.restart().await;
    assert_eq!((tipped(&server, "mira").await, warnings(&server).await), (json!(20), String::new()));
}

#[tokio::test]
async fn a_backup_that_is_copied_into_place_opens_whole_and_brings_back_nobody_erased() {
    let mut server = server_with_a_past().await;
    let paid = tip("Ada", 5);
    server.send(paid.clone()).await;
    checkpoint(&server).await;
    let backup = server.folder().join("backups").join(back_up(&server).await);
    let elsewhere = Server::started(Start { data: Some(&backup), ..Start::default() }).await;
    assert_eq!((tipped(&elsewhere, "mira").await, warnings(&elsewhere).await), (json!(300), String::new()));
    assert_eq!(elsewhere.send(paid).await["status"], "duplicate");

    erase(&server, "ada").await;
    server.stop().await;
    std::fs::copy(backup, database(&server)).unwrap();
    server.restart().await;
    assert_says(warnings(&server).await, &["an older rampart.db"]);
    assert!(server.knows("shop/mira").await && !server.knows("shop/ada").await);
}

#[cfg(unix)]
#[tokio::test]
async fn a_deleted_data_folder_takes_no_more_tips_and_what_it_held_is_saved() {
    let mut server = Server::start().await;
    server.send(tip("Mira", 25)).await;
    std::fs::remove_dir_all(server.folder()).unwrap();
    let late = tip("Mira", 5);
    assert_eq!(server.call("POST /api/events", late.clone()).await.0, 503);
    assert_eq!(server.call("GET /healthz", Value::Null).await.0, 503);
    eventually("a backup", async || server.output().contains("has been saved as").then_some(())).await;
    server.kill();
    restore_as_offered(&server, &refusal(&server));
    server.restart().await;
    server.send(late).await;
    assert_eq!(tipped(&server, "mira").await, 30);
}

#[tokio::test]
async fn damage_under_a_running_server_fails_the_backup_and_is_repaired_with_no_total_lost() {
    let server = Server::start().await;
    tip_times(&server, "Mira", 300).await;
    let good = back_up(&server).await;
    let lose = "UPDATE journal SET record = x'7b' WHERE key = (SELECT key FROM journal ORDER BY key LIMIT 1 OFFSET 1)";
    edit_database(&database(&server), lose).await;
    assert_eq!(server.call("POST /api/backups", Value::Null).await.0, 503);
    // The server stops answering for a moment.
    eventually("the repair", async || server.output().contains("Warning:").then_some(())).await;
    assert_says(warnings(&server).await, &["That changes no total"]);
    assert_eq!(stored(&server, "rescue").await, [good.replace("manual", "rescue")]);
    assert_fully_usable(&server, 300).await;
}

#[tokio::test]
async fn a_team_that_cannot_be_read_comes_from_the_backup() {
    let mut server = Server::start().await;
    server.member("Marlow", "admin").await;
    server.send(tip("Mira", 25)).await;
    back_up(&server).await;
    server.send(tip("Mira", 5)).await;
    server.stop().await;
    edit_database(&database(&server), "UPDATE members SET name = 'Marlov'").await;
    server.restart().await;
    assert_says(warnings(&server).await, &["team members cannot be read", "check the Team page"]);
    assert_eq!(server.get("/api/team").await["members"][0]["name"], "Marlow");
    assert_eq!(tipped(&server, "mira").await, 30);
}

#[tokio::test]
async fn a_damaged_file_of_version_1_is_upgraded_as_far_as_it_can_be_read() {
    let (outside, first) = (tempfile::tempdir().unwrap(), fixture("first-release.db"));
    let tips = tips_on_record(&Server::started(Start { data: Some(&first), ..Start::default() }).await).await;
    let file = outside.path().join("rampart.db");
    for (part, told, lost) in [
        ("SELECT CAST(state AS BLOB) FROM world", "It has been repaired", 0),
        ("SELECT CAST(entries AS BLOB) FROM journal WHERE entries LIKE '%\"t-1\"%'", "The record of 1 event", 1),
    ] {
        std::fs::copy(&first, &file).unwrap();
        spoil(&file, part, ManyBytes).await;
        let server = Server::started(Start { data: Some(&file), ..Start::default() }).await;
        assert_says(warnings(&server).await, &["was found damaged", told]);
        assert_eq!((points(&server, "shop/mira").await, tips_on_record(&server).await), (json!(1500), tips - lost));
        assert_eq!(server.send(with(tip("Mira", 25), json!({"id": "t-1"}))).await["status"], "duplicate");
        assert_eq!((tipped(&server, "mira").await, stored(&server, "unreadable").await.len()), (json!(150), 1));
    }
}
