//! The viewer's page.

#[cfg(unix)]
mod address;
mod browser;
mod limits;
mod secrets;
mod sessions;
