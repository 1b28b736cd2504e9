//! A test server's connections.

use serde_json::Value;

use crate::{Server, eventually};

impl Server {
    /// Makes or replaces a connection, and waits until it is up.
    pub async fn connect(&self, name: &str, config: Value) -> Value {
        self.ok(&format!("PUT /api/connections/{name}"), config).await;
        self.until_state(name, "connected").await
    }

    /// What the API says of one connection.
    pub async fn connection(&self, name: &str) -> Value {
        let all = self.get("/api/connections").await;
        all["connections"].as_array().unwrap().iter().find(|it| it["name"] == name).cloned().unwrap_or_default()
    }

    /// Waits for a connection's health to be right, and returns it.
    pub async fn until_health(&self, name: &str, what: &str, is_right: impl Fn(&Value) -> bool) -> Value {
        eventually(what, async || Some(self.connection(name).await["health"].take()).filter(&is_right)).await
    }

    pub async fn until_state(&self, name: &str, state: &str) -> Value {
        self.until_health(name, &format!("{name} to be {state}"), |health| health["state"] == state).await
    }

    /// How many tips the show has had.
    pub async fn tips(&self) -> u64 {
        self.get("/api/state").await["show"]["tips"].as_u64().unwrap()
    }

    /// Waits for so many tips, and fails on more.
    pub async fn until_tips(&self, count: u64) {
        assert_eq!(eventually("tips", async || Some(self.tips().await).filter(|tips| *tips >= count)).await, count);
    }

    /// Waits for an account such as `twitch/2002` to be known and right, and returns its player.
    pub async fn until_player(&self, account: &str, is_right: impl Fn(&Value) -> bool) -> Value {
        eventually(account, async || {
            let (status, player) = self.call(&format!("GET /api/players/{account}"), Value::Null).await;
            (status.is_success() && is_right(&player)).then_some(player)
        })
        .await
    }

    /// The tips as they stand, newest first.
    pub async fn tip_rows(&self) -> Vec<Value> {
        serde_json::from_value(self.get("/api/tips").await["tips"].take()).unwrap()
    }

    pub async fn until_warned(&self, name: &str, wanted: &str) -> Value {
        self.until_health(name, wanted, |health| health["warnings"].to_string().contains(wanted)).await
    }

    /// Waits for the database to hold this text.
    pub async fn until_stored(&self, text: &str) {
        eventually(text, async || self.stored().await.holds(text).then_some(())).await;
    }

    pub async fn knows(&self, account: &str) -> bool {
        self.call(&format!("GET /api/players/{account}"), Value::Null).await.0.is_success()
    }
}
