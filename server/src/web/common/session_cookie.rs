//! The cookie that holds a session.

use axum::http::{HeaderMap, header};
use cookie::Cookie;

use super::App;

/// Browsers share cookies between ports, and one computer may run a server for each of several channels.
pub fn name(app: &App) -> String {
    format!("rampart_{}", app.address.port())
}

pub fn read(app: &App, headers: &HeaderMap) -> Option<String> {
    let name = name(app);
    let lines = headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let found = lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == name)?;
    Some(found.value().into())
}
