//! Who may call what.

use rampart_tests::panel::PASSWORD;
use rampart_tests::{ADMIN_TOKEN, Server};
use reqwest::{Method, RequestBuilder, StatusCode};
use serde_json::{Value, json};

const ROLES: [&str; 4] = ["viewer", "moderator", "manager", "admin"];

/// Each of these checks a secret of its own, or tells nothing. A new one belongs here only after thought.
const OPEN: &[&str] = &[
    "GET /healthz",
    "GET /hooks/{name}",
    "GET /ws/hello",
    "GET /ws/overlay",
    "POST /api/invite/join",
    "POST /api/invite/offer",
    "POST /api/session",
    "POST /hooks/{name}",
];

struct Route {
    method: Method,
    path: String,
    /// An index into `ROLES`.
    needs: Option<usize>,
}

impl Route {
    fn line(&self) -> String {
        format!("{} {}", self.method, self.path)
    }

    /// With ids that name nothing and a broken body, so that a caller who is let in changes little.
    fn request(&self, server: &Server) -> RequestBuilder {
        let parts: Vec<_> = self.path.split('/').map(|part| if part.starts_with('{') { "999" } else { part }).collect();
        let request = server.request(self.method.clone(), &parts.join("/"));
        match self.method {
            Method::GET if self.path.starts_with("/ws/") => as_socket(request),
            Method::GET => request,
            _ => request.body("{"),
        }
    }

    /// The lowest role that a route of this kind may be declared with.
    fn floor(&self) -> &'static str {
        let is_under = |roots: &[&str]| roots.iter().any(|root| self.path.starts_with(root));
        let changes = self.method != Method::GET;
        if is_under(&["/api/team", "/api/import", "/api/export", "/api/backup"])
            || changes && is_under(&["/api/connections"])
            || self.path.ends_with("/traffic")
        {
            "admin"
        } else if changes && self.path != "/api/events" || is_under(&["/api/audit", "/api/settings", "/api/overlay"]) {
            "moderator"
        } else {
            "viewer"
        }
    }
}

fn as_socket(request: RequestBuilder) -> RequestBuilder {
    let request = request.header("connection", "upgrade").header("upgrade", "websocket");
    request.header("sec-websocket-version", "13").header("sec-websocket-key", "AAAAAAAAAAAAAAAAAAAAAA==")
}

fn rank(role: &str) -> usize {
    ROLES.iter().position(|known| *known == role).unwrap()
}

async fn routes(server: &Server) -> Vec<Route> {
    let mut routes = Vec::new();
    for (path, methods) in server.get("/api/openapi.json").await["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let needs = operation["x-role"].as_str().map(rank);
            routes.push(Route { method: method.to_uppercase().parse().unwrap(), path: path.clone(), needs });
        }
    }
    // Signing out ends the sessions that the others need.
    routes.sort_by_key(|route| (route.line() == "DELETE /api/session", route.line()));
    routes
}

async fn status(request: RequestBuilder) -> u16 {
    request.send().await.unwrap().status().as_u16()
}

#[tokio::test]
async fn every_route_and_socket_takes_its_role_and_none_below() {
    let server = Server::start().await;
    let mut callers = vec![
        (None, "accept", "*/*".to_owned()),
        (None, "authorization", "Bearer not-a-token".into()),
        (None, "cookie", server.member("Nobody", "admin").await + "x"),
    ];
    for role in ROLES {
        callers.push((Some(rank(role)), "authorization", format!("Bearer {}", server.token(role).await)));
        if role != "viewer" {
            callers.push((Some(rank(role)), "cookie", server.member(role, role).await));
        }
    }

    let (open, guarded): (Vec<_>, Vec<_>) = routes(&server).await.into_iter().partition(|route| route.needs.is_none());
    assert_eq!(open.iter().map(Route::line).collect::<Vec<_>>(), OPEN);
    for route in guarded {
        assert!(route.needs >= Some(rank(route.floor())), "{} is declared with too low a role", route.line());
        for (role, header, value) in &callers {
            let status = status(route.request(&server).header(*header, value)).await;
            let is_right = match role {
                None => status == 401,
                _ if *role < route.needs => status == 403,
                _ => !matches!(status, 401 | 403 | 500..),
            };
            assert!(is_right, "{} answered {status} to {:?} by {header}", route.line(), role.map(|role| ROLES[role]));
        }
    }
}

#[tokio::test]
async fn a_session_is_of_no_use_to_another_sites_page() {
    let server = Server::start().await;
    let cookie = server.member("Marlow", "admin").await;
    let pause =
        || server.request(Method::POST, "/api/show").header("cookie", &cookie).json(&json!({"action": "pause"}));
    let socket = || as_socket(server.request(Method::GET, "/ws/ingest")).header("cookie", &cookie);
    for origin in ["https://other.example", "http://127.0.0.1:1", "null"] {
        assert_eq!(status(pause().header("origin", origin)).await, 403, "{origin}");
        assert_eq!(status(socket().header("origin", origin)).await, 403, "{origin}");
    }
    assert_eq!(status(pause().header("sec-fetch-site", "same-site")).await, 403);
    assert_eq!(status(pause().header("origin", server.url(""))).await, 200);
    assert_eq!(status(socket().header("origin", server.url(""))).await, 101);
}

#[tokio::test]
async fn only_known_host_names_may_sign_in_but_a_token_works_under_any() {
    let server = Server::start().await;
    server.member("Marlow", "admin").await;
    let sign_in = async |scheme: &str, host: &str| {
        let request = server.request(Method::POST, "/api/session").header("host", host);
        let request = request.header("origin", format!("{scheme}://{host}"));
        request.json(&json!({"name": "Marlow", "password": PASSWORD})).send().await.unwrap()
    };
    assert_eq!(sign_in("https", "show.example").await.status(), StatusCode::FORBIDDEN);
    let state = server.request(Method::GET, "/api/state").header("host", "show.example");
    assert_eq!(status(state.bearer_auth(ADMIN_TOKEN)).await, 200);

    let attributes = |response: reqwest::Response| {
        response.headers()["set-cookie"].to_str().unwrap().split_once("; ").unwrap().1.to_owned()
    };
    assert_eq!(
        attributes(sign_in("http", "192.168.1.20:7420").await),
        "HttpOnly; SameSite=Strict; Path=/; Max-Age=34560000"
    );
    server.ok("PUT /api/team/public-url", json!({"url": "show.example"})).await;
    assert!(attributes(sign_in("https", "show.example").await).contains("; Secure"));
    assert!(server.invite_link("moderator").await.starts_with("https://show.example/panel#invite="));
}

#[tokio::test]
async fn the_check_passes_only_an_address_that_leads_to_this_server() {
    let (server, mut other) = (Server::start().await, Server::start().await);
    let check = async |url: String| {
        server.ok("PUT /api/team/public-url", json!({"url": url})).await;
        server.call("POST /api/team/public-url/check", Value::Null).await
    };
    assert_eq!(check(server.url("/panel")).await.0, StatusCode::OK);
    assert!(check(other.url("")).await.1["error"].as_str().unwrap().contains("leads to another server"));
    other.kill();
    assert!(check(other.url("")).await.1["error"].as_str().unwrap().contains("cannot be reached"));
}

#[tokio::test]
async fn the_panel_runs_only_its_own_code_and_cannot_be_framed() {
    let server = Server::start().await;
    let page = server.request(Method::GET, "/panel/team").send().await.unwrap();
    let policy = page.headers()["content-security-policy"].to_str().unwrap();
    for rule in ["default-src 'self';", "script-src 'self' 'wasm-unsafe-eval';", "frame-ancestors 'none'"] {
        assert!(policy.contains(rule), "{policy}");
    }
}
