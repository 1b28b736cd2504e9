//! Files for the media library.

use std::path::{Path, PathBuf};

use reqwest::{Method, StatusCode};
use serde_json::Value;

use crate::{ADMIN_TOKEN, Server};

/// One of `tests/fixtures/media`, or else one of the overlay's own fonts.
pub fn sample_path(name: &str) -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = if name.ends_with(".woff2") { "../assets/fonts" } else { "fixtures/media" };
    root.join(folder).join(name).canonicalize().unwrap()
}

pub fn sample(name: &str) -> Vec<u8> {
    std::fs::read(sample_path(name)).unwrap()
}

impl Server {
    /// Posts a file as it is, with the admin token.
    pub async fn upload(&self, path: &str, file: impl Into<reqwest::Body>) -> (StatusCode, Value) {
        let response = self.request(Method::POST, path).bearer_auth(ADMIN_TOKEN).body(file).send().await.unwrap();
        (response.status(), response.json().await.unwrap_or_default())
    }

    pub async fn download(&self, path: &str) -> Vec<u8> {
        let response = self.request(Method::GET, path).bearer_auth(ADMIN_TOKEN).send().await.unwrap();
        response.error_for_status().unwrap().bytes().await.unwrap().into()
    }

    /// Adds a [`sample`] to the library, and returns its id.
    pub async fn add_media(&self, name: &str) -> String {
        let (status, file) = self.upload(&format!("/api/media?name={name}"), sample(name)).await;
        assert_eq!(status, 200, "{name}: {file}");
        file["id"].as_str().unwrap().into()
    }
}
