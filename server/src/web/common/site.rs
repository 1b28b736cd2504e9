//! Keeps other sites' pages from acting through a browser that can reach this server.

use axum::http::{HeaderMap, StatusCode};
use url::{Host, Url};

use super::App;
use super::error::{ApiError, ApiResult};

/// Nobody can register a name under these, so nobody outside can point one at this server.
const PRIVATE_SUFFIXES: [&str; 5] = [".localhost", ".local", ".lan", ".internal", ".home.arpa"];

fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

/// Refuses another site's request. Every request that signs in or carries a session must pass this.
pub fn check(app: &App, headers: &HeaderMap) -> ApiResult<()> {
    let refusal = refusal(app.team.public_url().as_deref(), headers);
    refusal.map_or(Ok(()), |reason| Err(ApiError::new(StatusCode::FORBIDDEN, reason)))
}

fn refusal(public: Option<&str>, headers: &HeaderMap) -> Option<&'static str> {
    let host = header(headers, "host").unwrap_or_default();
    if !is_ours(host, public) {
        return Some("Rampart does not answer to this Host; an admin can make it the public address, on the Team page");
    }
    // A proxy may rewrite the host, but never the origin.
    let is_own = |origin: &str| Some(origin) == public || origin.split_once("://").is_some_and(|(_, it)| it == host);
    let is_foreign = header(headers, "origin").is_some_and(|origin| !is_own(origin))
        || matches!(header(headers, "sec-fetch-site"), Some("cross-site" | "same-site"));
    is_foreign
        .then_some("this Origin is another site; if it is your proxy, make it the public address on the Team page")
}

/// A page that has rebound its own name to this server still sends that name.
fn is_ours(host: &str, public: Option<&str>) -> bool {
    let host_of = |url: &str| Url::parse(url).ok()?.host().map(|host| host.to_owned());
    match host_of(&format!("http://{host}")) {
        Some(Host::Domain(name)) => {
            let is_private = !name.contains('.') || PRIVATE_SUFFIXES.iter().any(|suffix| name.ends_with(suffix));
            is_private || public.and_then(host_of) == Some(Host::Domain(name))
        }
        address => address.is_some(),
    }
}

/// Whether the browser's own connection, to a proxy, is encrypted.
pub fn is_secure(headers: &HeaderMap) -> bool {
    header(headers, "origin").is_some_and(|origin| origin.starts_with("https:"))
        || header(headers, "x-forwarded-proto") == Some("https")
}

/// The scheme and host that the caller reached this server by.
pub fn origin(app: &App, headers: &HeaderMap) -> String {
    let scheme = if is_secure(headers) { "https" } else { "http" };
    format!("{scheme}://{}", header(headers, "host").map_or_else(|| app.address.to_string(), String::from))
}

#[cfg(test)]
mod tests {
    use super::is_ours;

    #[test]
    fn only_addresses_private_names_and_the_public_one_are_ours() {
        let public = Some("https://show.example.com");
        for host in ["127.0.0.1:7420", "[::1]:7420", "192.168.1.20", "studio-pc:7420", "mac.local", "Show.Example.com"]
        {
            assert!(is_ours(host, public), "{host}");
        }
        for host in ["", "example.com", "show.example.com.example.net", "127.0.0.1.example.net", "localhost.example"] {
            assert!(!is_ours(host, public), "{host}");
        }
    }
}
