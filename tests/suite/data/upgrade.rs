//! Data from an earlier release, and from a later one.

use rampart_tests::Start;

use super::harm::*;
use super::*;

/// Writes the record that names a file's version, whose form never changes.
async fn make_newer(file: &Path) {
    let release = zstd::bulk::compress(b"9.1.0", 1).unwrap();
    let covered = [&0_i64.to_le_bytes()[..], &99_i64.to_le_bytes(), &release].concat();
    let checksum = crc32fast::hash(&[b"about", &covered[..]].concat()).to_le_bytes();
    let mut connection = sqlx::SqliteConnection::connect(file.to_str().unwrap()).await.unwrap();
    let update = sqlx::query("UPDATE about SET record = ?").bind([&checksum, &covered[..]].concat());
    update.execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

#[tokio::test]
async fn newer_data_is_refused_by_name_and_left_alone_and_a_restore_is_the_way_back() {
    const BY_NAME: &[&str] = &["from a newer release of Rampart (9.1.0, data version 99)"];
    let mut server = Server::start().await;
    server.send(tip("Mira", 25)).await;
    let backup = server.folder().join("backups").join(back_up(&server).await);
    server.stop().await;
    make_newer(&database(&server)).await;
    let newer = std::fs::read(database(&server)).unwrap();
    assert_says(refusal(&server), BY_NAME);
    for arguments in [&["repair"][..], &["export", "tips"], &["invite", "--role", "admin"]] {
        assert_says(command(server.folder(), arguments).unwrap_err(), BY_NAME);
    }
    assert!(newer == std::fs::read(database(&server)).unwrap());

    command(server.folder(), &["restore", backup.to_str().unwrap()]).unwrap();
    server.restart().await;
    assert_eq!((tipped(&server, "mira").await, stored(&server, "unreadable").await.len()), (json!(25), 1));
    assert_says(&server.upload("/api/restore", newer).await.1, BY_NAME);
}

#[tokio::test]
async fn the_backup_before_an_upgrade_is_the_older_file_itself_and_restores() {
    let older = fixture("first-release.db");
    let server = Server::started(Start { data: Some(&older), ..Start::default() }).await;
    let [backup] = stored(&server, "upgrade").await.try_into().unwrap();
    let kept = std::fs::read(server.folder().join("backups").join(&backup)).unwrap();
    // Its checksum is in the header.
    assert!(kept[100..] == std::fs::read(older).unwrap()[100..]);
    restore(&server, &backup).await;
    assert_eq!((tipped(&server, "mira").await, warnings(&server).await), (json!(150), String::new()));
}

#[tokio::test]
async fn a_moderator_can_save_in_a_room_from_before_a_command_was_added() {
    let outside = tempfile::tempdir().unwrap();
    let file = outside.path().join("rampart.db");
    std::fs::copy(fixture("erased-in-version-1/before.db"), &file).unwrap();
    let forget = "UPDATE journal SET entries = json_remove(entries, '$.facts[2].settings.commands.bag') WHERE seq = 1";
    edit_database(&file, forget).await;
    let server = Server::started(Start { data: Some(&file), ..Start::default() }).await;
    let save = server.request(Method::PATCH, "/api/settings").bearer_auth(server.token("moderator").await);
    assert_eq!(save.json(&json!({"social": {"per_minute": 9}})).send().await.unwrap().status(), 200);
    assert_eq!(server.get("/api/settings").await["commands"]["bag"]["role"], "viewer");
}
