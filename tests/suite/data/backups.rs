use rampart_tests::events::tip;
use rampart_tests::panel::Panel;
use rampart_tests::{Stored, eventually};
use serde_json::json;

use super::*;

const FROM_THE_FUTURE: &str = "INSERT INTO _sqlx_migrations VALUES (9999, 'later', '', 1, x'', 0)";

async fn server_with_a_tip() -> Server {
    let server = Server::start().await;
    server.send(tip("Mira", 25)).await;
    server
}

#[tokio::test]
async fn a_backup_that_leaves_the_data_folder_holds_no_secret() {
    let (server, outside) = (server_with_a_tip().await, tempfile::tempdir().unwrap());
    for token in ["FORMERTOKEN", "PRESENTTOKEN"] {
        server
            .ok(
                "PUT /api/connections/room",
                json!({"kind": "chaturbate", "url": server.url(&format!("/events/demo/{token}/"))}),
            )
            .await;
    }
    let (cookie, overlay) = (server.member("Owner", "admin").await, server.overlay_url().await);
    server.ok("POST /api/backups", Value::Null).await;
    let name = &stored(&server, "manual").await[0];
    let kept_here = std::fs::read(server.folder().join("backups").join(name)).unwrap();
    assert!(Stored::in_backup(&kept_here).await.holds("PRESENTTOKEN"));
    let file = outside.path().join("copy.db");
    command(server.folder(), &["backup", file.to_str().unwrap()]).unwrap();

    let older = server.download(&format!("/api/backup?name={name}")).await;
    for backup in [server.download("/api/backup").await, older, std::fs::read(&file).unwrap()] {
        let stored = Stored::in_backup(&backup).await;
        for secret in ["FORMERTOKEN", "PRESENTTOKEN", overlay.split_once("key=").unwrap().1] {
            assert!(!stored.holds(secret), "{secret}");
        }
        let other = Server::start().await;
        assert_eq!(other.upload("/api/restore", backup).await.0, 200);
        assert_eq!(tipped(&other, "mira").await, 25);
        let session = other.request(Method::GET, "/api/state").header("cookie", &cookie);
        assert_eq!(session.send().await.unwrap().status(), 401);
    }
}

#[tokio::test]
async fn a_restore_goes_back_while_seq_goes_on_and_access_stays_as_it_is() {
    let mut server = Server::start().await;
    let (early, revoked) = (tip("Mira", 25), server.token("viewer").await);
    server.send(early.clone()).await;
    let backup = server.download("/api/backup").await;
    let token = server.get("/api/team").await["tokens"][0]["id"].clone();
    server.ok(&format!("DELETE /api/team/tokens/{token}"), Value::Null).await;
    let (cookie, overlay) = (server.member("Owner", "admin").await, server.overlay_url().await);
    server.send(tip("Mira", 30)).await;
    let seq = server.send(tip("Mira", 40)).await["seq"].as_u64();

    let (status, restored) = server.upload("/api/restore", backup).await;
    assert_eq!(status, 200, "{restored}");
    assert_eq!(tipped(&server, "mira").await, 95);
    assert_eq!(server.send(early).await["status"], "duplicate");
    assert!(server.send(tip("Mira", 1)).await["seq"].as_u64() > seq);
    server.restart().await;
    assert_eq!((tipped(&server, "mira").await, server.overlay_url().await), (json!(96), overlay));
    assert_eq!(exported(&server, "tips").await.lines().count(), 5);
    let state = || server.request(Method::GET, "/api/state");
    assert_eq!(state().header("cookie", cookie).send().await.unwrap().status(), 200);
    assert_eq!(state().bearer_auth(revoked).send().await.unwrap().status(), 401);

    server.ok(&format!("POST /api/restore?name={}", restored["kept"].as_str().unwrap()), Value::Null).await;
    assert_eq!(tipped(&server, "mira").await, 96);
    assert_eq!(server.get("/api/audit").await["entries"][0]["action"], "restore");
}

#[tokio::test]
async fn a_damaged_or_newer_backup_is_refused_with_the_live_data_untouched() {
    let (server, outside) = (server_with_a_tip().await, tempfile::tempdir().unwrap());
    let (sound, file) = (server.download("/api/backup").await, outside.path().join("edited.db"));
    server.send(tip("Mira", 5)).await;
    let edited = async |sql| {
        std::fs::write(&file, &sound).unwrap();
        edit_database(&file, sql).await;
        std::fs::read(&file).unwrap()
    };
    let mut one_bit_off = sound.clone();
    *one_bit_off.last_mut().unwrap() ^= 1;
    for (backup, reason) in [
        (b"Username,Points".to_vec(), "not a Rampart backup"),
        (Vec::new(), "not a Rampart backup"),
        (sound[..sound.len() / 2].to_vec(), "damaged"),
        (one_bit_off, "damaged"),
        (edited("UPDATE journal SET record = x'7b'").await, "damaged"),
        (edited(FROM_THE_FUTURE).await, "newer release"),
    ] {
        let (status, answer) = server.upload("/api/restore", backup).await;
        assert!(status == 400 && answer["error"].as_str().unwrap().contains(reason), "{reason}: {answer}");
        assert_eq!(tipped(&server, "mira").await, 30);
    }
}

#[tokio::test]
async fn the_command_line_restores_a_stopped_server_even_over_a_ruined_database() {
    let (mut server, outside) = (server_with_a_tip().await, tempfile::tempdir().unwrap());
    let (file, live) = (outside.path().join("copy.db"), server.folder().join("rampart.db"));
    let file = file.to_str().unwrap();
    assert!(command(server.folder(), &["backup", live.to_str().unwrap()]).unwrap_err().contains("is not a backup"));
    command(server.folder(), &["backup", file]).unwrap();
    for verb in ["restore", "import"] {
        assert!(command(server.folder(), &[verb, file]).unwrap_err().contains("the panel's Data page"));
    }
    for (is_ruined, kept, total) in [(false, "restore", 30), (true, "unreadable", 25)] {
        let seq = server.send(tip("Mira", 5)).await["seq"].as_u64();
        server.stop().await;
        if is_ruined {
            std::fs::write(&live, [7; 5000]).unwrap();
        }
        command(server.folder(), &["restore", file]).unwrap();
        server.restart().await;
        assert_eq!((tipped(&server, "mira").await, stored(&server, kept).await.len()), (json!(total), 1));
        assert!(server.get("/api/state").await["seq"].as_u64() >= seq);
    }
}

#[tokio::test]
async fn backups_are_daily_rotated_by_reason_and_private() {
    let mut server = server_with_a_tip().await;
    server.restart().await;
    eventually("the daily backup", async || stored(&server, "daily").await.pop()).await;
    server.restart().await;
    for _ in 0..9 {
        server.ok("POST /api/backups", Value::Null).await;
    }
    assert_eq!((stored(&server, "daily").await.len(), stored(&server, "manual").await.len()), (1, 7));
    #[cfg(unix)]
    for folder in [server.folder().to_owned(), server.folder().join("backups")] {
        for file in std::fs::read_dir(folder).unwrap().flatten() {
            let mode = std::os::unix::fs::PermissionsExt::mode(&file.metadata().unwrap().permissions());
            assert_eq!(mode & 0o077, 0, "{file:?}");
        }
    }
}

#[tokio::test]
async fn a_failed_daily_backup_shows_in_the_panel_and_the_metrics() -> anyhow::Result<()> {
    let mut server = server_with_a_tip().await;
    server.kill();
    let in_the_way = server.folder().join("backups");
    let _ = std::fs::remove_dir_all(&in_the_way);
    std::fs::write(in_the_way, "")?;
    server.restart().await;
    let panel = Panel::signed_in(&server, "Marlow", "moderator").await?;
    panel.until_text("main", "Today's backup failed, and will be tried again: cannot create").await?;
    assert!(holds(&server.download("/metrics").await, "rampart_backup_failing 1"));
    Ok(())
}

#[tokio::test]
async fn a_backup_taken_among_tips_holds_every_one_acknowledged_before_it() {
    let server = server_with_a_tip().await;
    let tips = async {
        for _ in 0..20 {
            server.ok("POST /api/events", (0..50).map(|_| tip("Mira", 1)).collect()).await;
        }
    };
    let backup = async { (tipped(&server, "mira").await.as_u64().unwrap(), server.download("/api/backup").await) };
    let ((), (least, backup)) = tokio::join!(tips, backup);
    assert_eq!(tipped(&server, "mira").await, 1025);
    let other = Server::start().await;
    assert_eq!(other.upload("/api/restore", backup).await.0, 200);
    let (total, rows) =
        (tipped(&other, "mira").await.as_u64().unwrap(), exported(&other, "tips").await.lines().count());
    assert!(total >= least && total == 25 + rows as u64 - 2, "{total} tokens in {rows} rows");
}

#[tokio::test]
async fn days_under_a_wrong_year_push_out_no_real_backup() {
    let mut server = server_with_a_tip().await;
    let mut real = Vec::new();
    for (taken, day) in (0..3).chain(1500..1508).chain([3]).enumerate() {
        let before = stored(&server, "daily").await;
        server.restart_days_ahead(day).await;
        let is_new = |name: &String| !before.contains(name);
        let name = eventually("the daily backup", async || stored(&server, "daily").await.into_iter().find(is_new));
        let name = name.await;
        real.extend((taken < 3).then_some(name));
        server.send(tip("Mira", 1)).await;
    }
    let left = stored(&server, "daily").await;
    assert!(real.iter().all(|name| left.contains(name)), "{real:?} in {left:?}");

    // The one that holds the most is offered, though others have later dates.
    let latest = back_up(&server).await;
    harm::ruin(&mut server).await;
    assert_says(harm::refusal(&server), &[&latest]);
}

#[tokio::test]
async fn a_damaged_media_file_costs_a_backup_only_that_file() {
    let (server, other) = (server_with_a_tip().await, Server::start().await);
    let (sound, damaged) = (server.add_media("beep.wav").await, server.add_media("red.png").await);
    std::fs::write(server.folder().join("media").join(damaged), "bad sector").unwrap();
    server.ok("POST /api/backups", Value::Null).await;
    let backup = std::fs::read(server.folder().join("backups").join(&stored(&server, "manual").await[0])).unwrap();

    assert_eq!(other.upload("/api/restore", backup).await.0, 200);
    assert_eq!(tipped(&other, "mira").await, 25);
    let media = other.get("/api/media").await["media"].take();
    assert_eq!((media.as_array().unwrap().len(), &media[0]["id"]), (1, &json!(sound)));
}

#[tokio::test]
async fn a_backup_that_only_undoes_something_holds_no_second_library() {
    let server = server_with_a_tip().await;
    let id = server.add_media("beep.wav").await;
    assert_eq!(server.upload("/api/restore", server.download("/api/backup").await).await.0, 200);
    server.ok("POST /api/backups", Value::Null).await;
    for (reason, holds_it) in [("manual", true), ("restore", false)] {
        let backup = std::fs::read(server.folder().join("backups").join(&stored(&server, reason).await[0])).unwrap();
        assert_eq!(holds(&backup, &id), holds_it, "{reason}");
    }
}

#[tokio::test]
async fn a_damaged_backup_that_is_copied_into_place_still_gives_its_sound_media() {
    let mut server = server_with_a_tip().await;
    let sound = server.add_media("beep.mp3").await;
    server.add_media("red.png").await;
    server.ok("POST /api/backups", Value::Null).await;
    let mut backup = std::fs::read(server.folder().join("backups").join(&stored(&server, "manual").await[0])).unwrap();
    let in_picture = backup.windows(4).position(|bytes| bytes == b"IHDR").unwrap();
    backup[in_picture] ^= 1;

    server.stop().await;
    std::fs::remove_dir_all(server.folder().join("media")).unwrap();
    std::fs::remove_file(server.folder().join("rampart.mark")).unwrap();
    std::fs::write(server.folder().join("rampart.db"), backup).unwrap();
    server.restart().await;
    let media = server.get("/api/media").await["media"].take();
    assert_eq!((media.as_array().unwrap().len(), &media[0]["id"]), (1, &json!(sound)));
}
