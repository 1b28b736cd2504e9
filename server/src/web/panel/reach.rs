//! Whether the public address leads to this server, WebSockets and all.

use std::sync::LazyLock;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{Message, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use rampart_shared::Role;
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use crate::secret;
use crate::web::common::error::{ApiError, ApiResult};
use crate::web::common::route::{Access, Route};
use crate::web::common::{App, site};

const PATIENCE: Duration = Duration::from_secs(10);

/// This tells this process from any other that an address might lead to. It opens nothing.
static GREETING: LazyLock<String> = LazyLock::new(|| format!(r#"{{"server":"{}"}}"#, secret::generate()));

pub fn routes() -> Vec<Route> {
    vec![
        Route::new(
            "POST /api/team/public-url/check",
            Role::Admin,
            "Goes out to the public address, and says what is wrong unless it leads back here.",
            check,
        ),
        Route::new("GET /ws/hello", Access::Open, "A WebSocket that names this process, for that check.", greet),
    ]
}

async fn greet(State(app): State<App>, headers: HeaderMap, upgrade: WebSocketUpgrade) -> ApiResult<Response> {
    site::check(&app, &headers)?;
    Ok(upgrade.on_upgrade(async |mut socket| drop(socket.send(Message::text(GREETING.as_str())).await)))
}

async fn check(State(app): State<App>) -> ApiResult<()> {
    let origin = app.team.public_url().ok_or_else(|| ApiError::bad_request("no public address is set"))?;
    let probe = Probe { path: "/ws/hello", greeting: None, answer: &GREETING, port: "this server's port" };
    let fault = fault_of(&origin, probe).await;
    app.team.note_check(&origin, fault.as_deref()).await?;
    fault.map_or(Ok(()), |fault| Err(ApiError::bad_request(fault)))
}

/// A WebSocket to open, with what to say to it and what only this process would answer.
pub struct Probe<'a> {
    pub path: &'a str,
    pub greeting: Option<String>,
    pub answer: &'a str,
    /// Where the address should lead, for the advice.
    pub port: &'a str,
}

pub async fn fault_of(origin: &str, Probe { path, greeting, answer, port }: Probe<'_>) -> Option<String> {
    let fault = match tokio::time::timeout(PATIENCE, call(origin, path, greeting)).await {
        Ok(Ok(heard)) if heard == answer => return None,
        Ok(Ok(_)) => format!("leads to another server; point it at {port}"),
        Ok(Err(error)) => explain(&error, port),
        Err(_) => format!("did not answer within {} seconds", PATIENCE.as_secs()),
    };
    Some(format!("the address {origin} {fault}"))
}

/// Connects to the address as a browser would.
async fn call(origin: &str, path: &str, greeting: Option<String>) -> Result<String, Box<Error>> {
    let mut request = format!("{}{path}", origin.replacen("http", "ws", 1)).into_client_request()?;
    request.headers_mut().insert(header::ORIGIN, origin.parse().map_err(Error::from)?);
    let small = WebSocketConfig::default().max_message_size(Some(1024)).max_frame_size(Some(1024));
    let (mut socket, _) = tokio_tungstenite::connect_async_with_config(request, Some(small), true).await?;
    if let Some(greeting) = greeting {
        socket.send(greeting.into()).await?;
    }
    Ok(socket.next().await.transpose()?.map(|message| message.to_string()).unwrap_or_default())
}

fn explain(error: &Error, port: &str) -> String {
    let Error::Http(response) = error else {
        return format!("cannot be reached; check that the tunnel or proxy is running ({error})");
    };
    let advice = match response.status() {
        StatusCode::BAD_REQUEST | StatusCode::UPGRADE_REQUIRED => "let the proxy pass WebSockets",
        StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => "let the proxy pass requests, with their Host unchanged",
        status if status.is_redirection() => "use the address that it redirects to",
        _ => &format!("point the tunnel or proxy at {port}"),
    };
    format!("answered {}; {advice}", response.status())
}
