//! The page that someone who only double-clicks gets when data is gone.

use anyhow::Result;
use rampart_tests::panel::{PASSWORD, Panel};

use super::harm::*;
use super::*;

/// The server waits at the link that is returned.
async fn ruined_server() -> (Server, String) {
    let mut server = Server::start().await;
    server.member("Marlow", "admin").await;
    server.send(tip("Mira", 25)).await;
    back_up(&server).await;
    server.send(tip("Mira", 5)).await;
    ruin(&mut server).await;
    let link = server.restart_to_recovery().await;
    (server, link)
}

#[tokio::test]
async fn a_double_click_offers_the_newest_good_backup_and_leads_on_to_the_panel() -> Result<()> {
    let (server, link) = ruined_server().await;
    let panel = Panel::start(&server).await?;
    panel.goto(&link).await?;
    panel.until_text("main", "None of its players, points or tips can be read.").await?;
    panel.until_text("form", "at least 1 tip, worth 5 tokens").await?;
    panel.press("Restore it").await?;
    panel.fill("Name", "Marlow").await?;
    panel.fill("Password", PASSWORD).await?;
    panel.press("Sign in").await?;
    panel.until_text(".data-warning", "enter what is missing by hand").await?;
    assert_eq!(tipped(&server, "mira").await, 25);
    panel.press("Dismiss").await?;
    panel.until_true("!document.querySelector('.data-warning')").await
}

#[tokio::test]
async fn only_the_printed_link_can_choose_and_no_tip_is_taken_meanwhile() {
    let (server, link) = ruined_server().await;
    assert_eq!(server.call("POST /api/events", tip("Ada", 5)).await.0, 503);
    assert_eq!(server.call("GET /healthz", Value::Null).await.0, 503);
    for (method, path) in [(Method::GET, "/panel"), (Method::GET, "/recover"), (Method::POST, "/recover?choice=go_on")]
    {
        let page = server.request(method, path).send().await.unwrap().text().await.unwrap();
        assert!(page.contains("has the link") && !page.contains("key="), "{page}");
    }
    assert_says(command(server.folder(), &["invite", "--role", "admin"]).unwrap_err(), &["its window says how"]);

    let chosen = rampart_tests::http().post(format!("{link}&choice=go_on")).send().await.unwrap();
    assert_eq!((chosen.status().as_u16(), chosen.url().path()), (200, "/panel"));
    assert!(!server.knows("shop/mira").await);
    assert_eq!([stored(&server, "rescue").await.len(), stored(&server, "unreadable").await.len()], [1, 1]);
}

/// Windows cannot rename a file that is open. Here a handle that outlived the rename would still be listed.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn no_damaged_or_replaced_file_is_left_open() {
    let open_files = |server: &Server| -> Vec<String> {
        let handles = std::fs::read_dir(format!("/proc/{}/fd", server.pid())).unwrap().flatten();
        let files = handles.filter_map(|handle| std::fs::read_link(handle.path()).ok());
        files.filter_map(|file| Some(file.strip_prefix(server.folder()).ok()?.to_str()?.to_owned())).collect()
    };
    let (server, link) = ruined_server().await;
    assert_eq!(open_files(&server), ["rampart.lock"]);
    rampart_tests::http().post(format!("{link}&choice=restore")).send().await.unwrap();
    restore(&server, &back_up(&server).await).await;
    assert_eq!(tipped(&server, "mira").await, 25);
    let open = open_files(&server);
    let is_stale =
        |file: &String| file.contains("unreadable") || file.starts_with("rampart") && file.contains("deleted");
    assert!(open.contains(&"rampart.db".into()) && !open.iter().any(is_stale), "{open:?}");
}
