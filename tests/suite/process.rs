use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};

use rampart_tests::events::tip;
use rampart_tests::{Server, eventually, rampart};
use tokio::io::AsyncWriteExt;
use url::Url;

/// What a command that must fail says.
fn complaint(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && output.stdout.is_empty() && text.lines().count() == 1, "{text}");
    text
}

#[tokio::test]
async fn a_port_in_use_is_one_clear_line() {
    let (server, folder) = (Server::start().await, tempfile::tempdir().unwrap());
    let text = complaint(rampart().args(["--listen", &server.address, "--data"]).arg(folder.path()));
    assert!(text.starts_with(&format!("rampart: {} is already in use", server.address)), "{text}");
}

#[tokio::test]
async fn a_data_folder_that_another_process_holds_is_one_clear_line() {
    let server = Server::start().await;
    let text = complaint(rampart().args(["serve", "--listen", "127.0.0.1:0", "--data"]).arg(server.folder()));
    assert!(text.starts_with("rampart: another Rampart is using the data folder"), "{text}");
}

#[test]
fn a_short_admin_token_is_refused() {
    let text = complaint(rampart().args(["demo", "--listen", "127.0.0.1:0"]).env("RAMPART_ADMIN_TOKEN", "short"));
    assert_eq!(text, "rampart: RAMPART_ADMIN_TOKEN must be at least 24 characters long\n");
}

#[tokio::test]
async fn a_signal_stops_the_server_cleanly_with_sockets_open() {
    for signal in ["TERM", "INT"] {
        let mut server = Server::start().await;
        let _sockets = (server.overlay_socket().await, server.ingest().await);
        server.send(tip("Mira", 25)).await;
        server.signal(signal);
        assert!(server.exit_status().await.success());
        server.restart().await;
        assert_eq!(server.get("/api/players/shop/mira").await["tipped"], 25);
    }
}

/// Rampart with no command, in a terminal on a desktop whose browser only notes what it was asked to open.
fn double_click(desktop: &Path, data: &Path) -> tokio::process::Command {
    let browser = desktop.join("xdg-open");
    fs::write(&browser, "#!/bin/sh\necho \"$1\" >>\"$(dirname \"$0\")/opened\"\n").unwrap();
    fs::set_permissions(&browser, PermissionsExt::from_mode(0o755)).unwrap();
    let line = format!("exec {:?} --listen 127.0.0.1:0 --data {data:?}", rampart().get_program());
    let mut terminal = tokio::process::Command::new("script");
    terminal.args(["--quiet", "--return", "--command", &line, "/dev/null"]).stdin(Stdio::piped()).stdout(Stdio::null());
    terminal.env_clear().env("DISPLAY", ":0").env("PATH", format!("{}:/usr/bin:/bin", desktop.display()));
    terminal.kill_on_drop(true);
    terminal
}

#[tokio::test]
async fn a_double_click_opens_the_panel_and_a_second_one_opens_it_again() {
    let (desktop, data) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let opened = async |count: usize| {
        let link =
            async || Some(fs::read_to_string(desktop.path().join("opened")).ok()?.lines().nth(count)?.to_owned());
        Url::parse(&eventually("the browser to open", link).await).unwrap()
    };
    let mut again = double_click(desktop.path(), data.path());
    let mut running = double_click(desktop.path(), data.path()).spawn().unwrap();
    let invite = opened(0).await;
    assert!(invite.as_str().contains("/panel#invite="), "{invite}");

    assert!(again.status().await.unwrap().success());
    assert_eq!(opened(1).await, invite.join("/panel").unwrap());
    running.stdin.as_mut().unwrap().write_all(b"\x03").await.unwrap();
    assert!(running.wait().await.unwrap().success());
}

#[tokio::test]
async fn the_demo_crowd_attacks_the_barriers() {
    let server = Server::with_arguments(&["demo"]).await;
    eventually("a barrier to be hit", async || (server.health(0).await < 1000).then_some(())).await;
}
