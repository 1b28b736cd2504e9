//! The page that stands in for the panel when data is gone, until a person has chosen how to go on.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use axum::extract::{Query, State};
use axum::http::header::{CACHE_CONTROL, CONNECTION, CONTENT_SECURITY_POLICY, REFERRER_POLICY};
use axum::http::{Method, StatusCode, Uri};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use html_escape::encode_text;
use serde::Deserialize;
use tokio::net::TcpListener;
use tokio::sync::Mutex;
use tokio_util::sync::CancellationToken;

use crate::data::restore_entry;
use crate::secret;
use crate::store::restore::Staged;
use crate::store::{Database, Trouble, in_plain_words};
use crate::web::common::error::ApiError;
use crate::web::common::listen::listen;
use crate::web::common::pages;

/// Who the audit log says made the choice.
const ACTOR: &str = "recovery page";
const POLICY: &str = "default-src 'none'; style-src 'self'; font-src 'self'; img-src 'self'; form-action 'self'; \
    base-uri 'none'; frame-ancestors 'none'";

pub struct Recovery {
    trouble: Trouble,
    /// The team may be among what is lost, so the right to choose comes with the link that the console prints.
    key: String,
    is_settled: Mutex<bool>,
    settled: CancellationToken,
}

#[derive(Deserialize)]
struct Request {
    #[serde(default)]
    key: String,
    choice: Option<Choice>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Choice {
    Restore,
    GoOn,
}

impl Recovery {
    pub fn new(trouble: Trouble) -> Arc<Recovery> {
        Arc::new(Recovery {
            trouble,
            key: secret::generate(),
            is_settled: false.into(),
            settled: CancellationToken::new(),
        })
    }

    /// Where the page is, after the server's address.
    pub fn path(&self) -> String {
        format!("/recover?key={}", self.key)
    }

    /// Returns once the folder has a database that can be opened.
    pub async fn serve(self: Arc<Recovery>, listener: TcpListener) {
        let router = pages::overlay_routes().route("/recover", get(show).post(choose)).fallback(elsewhere);
        listen(listener, router.with_state(self.clone()), self.settled.clone()).await;
    }

    async fn carry_out(&self, choice: Choice) -> Result<()> {
        let (folder, mut is_settled) = (&self.trouble.folder, self.is_settled.lock().await);
        match (choice, &self.trouble.backup) {
            _ if *is_settled => {}
            (Choice::Restore, Some((backup, _))) => {
                let logged = restore_entry(ACTOR, &file_name(backup));
                Staged::check(folder, backup).await?.put_in_place(folder, logged).await?;
            }
            (Choice::Restore, None) => anyhow::bail!("there is no backup to restore"),
            (Choice::GoOn, _) => Database::open_accepting_losses(folder).await?.close().await,
        }
        *is_settled = true;
        self.settled.cancel();
        Ok(())
    }

    fn choices(&self) -> String {
        let choice = |title: &str, sentences: &[String], choice: &str, button: &str| {
            let action = format!("{}&amp;choice={choice}", self.path());
            format!(r#"<form method="post" action="{action}"><h2>{title}</h2>{}{button}</form>"#, paragraphs(sentences))
        };
        let restore = match &self.trouble.backup {
            Some((_, summary)) => {
                choice("The newest good backup", summary, "restore", r#"<button class="primary">Restore it</button>"#)
            }
            None => "<p>No backup on this computer would help. If you keep one elsewhere, go on without a backup for \
                now, and then restore yours on the panel's Data page.</p>"
                .into(),
        };
        let otherwise = [self.trouble.otherwise.clone()];
        restore + &choice("Without a backup", &otherwise, "go_on", "<button>Go on without a backup</button>")
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

fn paragraphs(sentences: &[String]) -> String {
    sentences.iter().map(|sentence| format!("<p>{}</p>", encode_text(sentence))).collect()
}

fn page(body: &str) -> Response {
    let headers = [(CACHE_CONTROL, "no-store"), (CONTENT_SECURITY_POLICY, POLICY), (REFERRER_POLICY, "same-origin")];
    let html = pages::template("recovery").map(|html| Html(html.replace("{body}", body)));
    (StatusCode::SERVICE_UNAVAILABLE, headers, html).into_response()
}

fn page_without_key() -> Response {
    page("<p>Rampart's window, on the computer that it runs on, says what is gone and has the link to go on from.</p>")
}

async fn show(State(recovery): State<Arc<Recovery>>, Query(request): Query<Request>) -> Response {
    match secret::matches(&recovery.key, &request.key) {
        true => page(&(paragraphs(&[recovery.trouble.losses.join(" ")]) + &recovery.choices())),
        false => page_without_key(),
    }
}

async fn choose(State(recovery): State<Arc<Recovery>>, Query(request): Query<Request>) -> Response {
    let Some(choice) = request.choice.filter(|_| secret::matches(&recovery.key, &request.key)) else {
        return page_without_key();
    };
    // A task of its own, so that closing the page does not leave the work half done.
    let doing = recovery.clone();
    match tokio::spawn(async move { doing.carry_out(choice).await }).await.unwrap_or_else(|panic| Err(panic.into())) {
        // The next request waits at the port until the room has started.
        Ok(()) => ([(CONNECTION, "close")], Redirect::to("/panel")).into_response(),
        Err(error) => {
            let problem = format!(r#"<p class="problem" role="alert">{}</p>"#, encode_text(&in_plain_words(&error)));
            page(&(problem + &recovery.choices()))
        }
    }
}

async fn elsewhere(method: Method, uri: Uri) -> Response {
    match uri.path() {
        path if method == Method::GET && (path == "/" || path.starts_with("/panel")) => page_without_key(),
        _ => ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "data is missing; see Rampart's window").into_response(),
    }
}
