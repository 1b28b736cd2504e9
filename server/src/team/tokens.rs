//! Named tokens for scripts and other tools.

use anyhow::Result;
use rampart_shared::UtcTime;
use rampart_shared::panel::team::{NewToken, Token};
use serde_json::{Value, json};
use sqlx::SqliteConnection;

use super::{Caller, Entry, Team, TeamError, TeamResult, invalid, invites, stored_role, tidy};
use crate::room::utc_now;
use crate::secret;
use crate::store::Database;

const MOST_SOURCES: usize = 50;

pub(super) async fn with_digests(database: &Database) -> Result<Vec<(Vec<u8>, Token)>> {
    type Row = (Vec<u8>, i64, String, String, String, bool, String, i64);
    let query = "SELECT digest, id, name, role, sources, may_tip, made_by, made_at FROM tokens ORDER BY name";
    let rows: Vec<Row> = sqlx::query_as(query).fetch_all(&database.pool).await?;
    let tokens = rows.into_iter().map(|(digest, id, name, role, sources, may_tip, made_by, made_at)| {
        let terms = NewToken { name, role: stored_role(&role), sources: serde_json::from_str(&sources)?, may_tip };
        Ok((digest, Token { id, terms, made_by, made_at: UtcTime(made_at) }))
    });
    tokens.collect()
}

pub(super) async fn list(database: &Database) -> Result<Vec<Token>> {
    Ok(with_digests(database).await?.into_iter().map(|(_, token)| token).collect())
}

fn checked(token: NewToken) -> TeamResult<NewToken> {
    let name = tidy("name", &token.name)?;
    if name.is_empty() {
        return invalid("give the token a name");
    }
    if token.sources.as_ref().is_some_and(|sources| sources.len() > MOST_SOURCES) {
        return invalid(format!("a token can have at most {MOST_SOURCES} sources"));
    }
    let tidy_all = |sources: Vec<String>| sources.iter().map(|source| tidy("source", source)).collect();
    Ok(NewToken { name, sources: token.sources.map(tidy_all).transpose()?, ..token })
}

fn powers(token: &NewToken) -> Value {
    json!({"role": token.role, "sources": token.sources, "may_tip": token.may_tip})
}

impl Team {
    /// Returns the token's secret.
    pub async fn make_token(&self, actor: &Caller, token: NewToken) -> TeamResult<String> {
        let token = checked(token)?;
        // The prefix tells whoever finds one in a file what it is.
        let secret = format!("rampart_{}", secret::generate());
        let mut change = self.database.change().await?;
        let query = "INSERT INTO tokens (digest, name, role, sources, may_tip, made_by, made_at)
            VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING";
        let inserted = sqlx::query(query)
            .bind(secret::digest(&secret))
            .bind(&token.name)
            .bind(token.role.name())
            .bind(json!(token.sources).to_string())
            .bind(token.may_tip)
            .bind(actor.name.as_str())
            .bind(utc_now().0)
            .execute(&mut *change)
            .await?;
        if inserted.rows_affected() == 0 {
            return invalid("another token already has that name");
        }
        self.commit(change, Entry::new(&actor.name, "make token").target(&token.name).after(powers(&token))).await?;
        Ok(secret)
    }

    pub async fn revoke_token(&self, actor: &Caller, id: i64) -> TeamResult<()> {
        let found = list(&self.database).await?.into_iter().find(|token| token.id == id);
        let Token { terms: token, made_by, .. } = found.ok_or(TeamError::Missing("no token has that id"))?;
        let mut change = self.database.change().await?;
        sqlx::query("DELETE FROM tokens WHERE id = ?").bind(id).execute(&mut *change).await?;
        invites::withdraw_all(&mut change, &caller_name(&token.name)).await?;
        // The tokens that it made pass to its own maker, so that they still end when that admin leaves.
        let pass_on = sqlx::query("UPDATE tokens SET made_by = ? WHERE made_by = ?");
        pass_on.bind(made_by).bind(caller_name(&token.name)).execute(&mut *change).await?;
        self.commit(change, Entry::new(&actor.name, "revoke token").target(&token.name).before(powers(&token))).await
    }
}

/// Ends the invites and the tokens that an admin made, and in turn those that were made with their tokens.
pub(super) async fn end_grants_of(change: &mut SqliteConnection, actor: &Caller, admin: &str) -> TeamResult<()> {
    let mut makers = vec![admin.to_owned()];
    while let Some(maker) = makers.pop() {
        invites::withdraw_all(change, &maker).await?;
        let query = sqlx::query_scalar("DELETE FROM tokens WHERE made_by = ? RETURNING name");
        let revoked: Vec<String> = query.bind(maker).fetch_all(&mut *change).await?;
        for name in revoked {
            Entry::new(&actor.name, "revoke token").target(&name).write(change).await?;
            makers.push(caller_name(&name));
        }
    }
    Ok(())
}

/// A token as the audit log and its invites name it.
pub(super) fn caller_name(token: &str) -> String {
    format!("token: {token}")
}
