//! Where people reach this server.

use std::net::SocketAddr;

use anyhow::Result;
use serde_json::json;
use url::Url;

use super::{Entry, Team, TeamResult, invalid};
use crate::store::Database;

/// Origins, such as `https://rampart.example.com`. They are stored, so that `rampart invite` can make a link.
#[derive(Clone)]
pub(super) struct Addresses {
    pub local: String,
    pub public: Option<String>,
    /// Why the public one failed its latest check.
    pub fault: Option<String>,
}

impl Addresses {
    pub async fn record(database: &Database, listening: SocketAddr) -> Result<Addresses> {
        let query = "INSERT INTO addresses (only, local) VALUES (1, ?1)
            ON CONFLICT DO UPDATE SET local = ?1 WHERE local != ?1";
        let mut change = database.change().await?;
        sqlx::query(query).bind(format!("http://{listening}")).execute(&mut *change).await?;
        change.commit().await?;
        Addresses::read(database).await
    }

    /// Where links for other people lead.
    pub fn best(&self) -> &str {
        self.usable_public().unwrap_or(&self.local)
    }

    pub fn usable_public(&self) -> Option<&str> {
        self.public.as_deref().filter(|_| self.fault.is_none())
    }

    pub async fn read(database: &Database) -> Result<Addresses> {
        let query = sqlx::query_as("SELECT local, public, public_fault FROM addresses");
        let (local, public, fault) = query.fetch_one(&database.pool).await?;
        Ok(Addresses { local, public, fault })
    }
}

impl Team {
    /// The origin that the team and webhooks use from outside, if an admin has set one.
    pub fn public_url(&self) -> Option<String> {
        self.memory.addresses.borrow().public.clone()
    }

    /// An empty address clears it.
    pub async fn set_public_url(&self, actor: &str, typed: &str) -> TeamResult<()> {
        let typed = typed.trim();
        let url = (!typed.is_empty()).then(|| parse_origin(typed)).transpose()?;
        if url == self.public_url() {
            return Ok(());
        }
        let entry = Entry::new(actor, "public address").before(json!(self.public_url())).after(json!(url));
        let mut change = self.database.change().await?;
        sqlx::query("UPDATE addresses SET public = ?, public_fault = NULL").bind(url).execute(&mut *change).await?;
        self.commit(change, entry).await
    }

    /// Keeps the result of a check, unless the address has been changed meanwhile.
    pub async fn note_check(&self, url: &str, fault: Option<&str>) -> Result<()> {
        let mut change = self.database.change().await?;
        let query = sqlx::query("UPDATE addresses SET public_fault = ? WHERE public = ?");
        query.bind(fault).bind(url).execute(&mut *change).await?;
        change.commit().await?;
        self.reload().await
    }
}

/// People paste a bare name, or the whole address of the page that they are on.
pub fn parse_origin(typed: &str) -> TeamResult<String> {
    let parsed = if typed.contains("://") { Url::parse(typed) } else { Url::parse(&format!("https://{typed}")) };
    let Some(url) = parsed.ok().filter(|url| matches!(url.scheme(), "http" | "https")) else {
        return invalid("the public address must look like https://rampart.example.com");
    };
    if !url.username().is_empty() || url.password().is_some() {
        return invalid("the public address cannot hold a user name or password");
    }
    if !matches!(url.path().split('/').nth(1), None | Some("" | "panel")) {
        return invalid("the public address cannot have a path; give Rampart a host name or port of its own");
    }
    Ok(url.origin().ascii_serialization())
}

#[cfg(test)]
mod tests {
    use super::parse_origin;

    #[test]
    fn an_address_is_read_however_it_is_pasted() {
        for typed in ["Show.Example.com", "https://show.example.com/", "https://show.example.com:443/panel/team#x"] {
            assert_eq!(parse_origin(typed).unwrap(), "https://show.example.com");
        }
        assert_eq!(parse_origin("http://192.168.1.20:7420").unwrap(), "http://192.168.1.20:7420");
        for typed in ["ftp://example.com", "https://", "two words", "https://a:b@example.com", "example.com/rampart"] {
            assert!(parse_origin(typed).is_err(), "{typed}");
        }
    }
}
