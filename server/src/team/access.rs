//! Which secrets let someone in, and as whom.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use rampart_core::Key;
use rampart_shared::{Role, Text, UtcTime};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::{Team, stored_role, terms, tokens};
use crate::secret;
use crate::store::Database;

const ADMIN_TOKEN: &str = "RAMPART_ADMIN_TOKEN";
const SHORTEST_ADMIN_TOKEN: usize = 24;
pub(super) const ADMIN_TOKEN_NAME: &str = "admin token";

/// Handlers behind a role get this as an `Extension`.
#[derive(Clone, Debug)]
pub struct Caller {
    /// The audit log knows the caller by this name.
    pub name: Text,
    pub role: Role,
    /// The sources that they may send events for, or `None` for any.
    sources: Option<Vec<String>>,
    pub may_tip: bool,
    /// What the request at hand names its action, if it does.
    pub action: Option<Key>,
    /// A token has none.
    pub(super) session: Option<Session>,
    revoked: CancellationToken,
}

#[derive(Clone, Debug)]
pub(super) struct Session {
    pub digest: Vec<u8>,
    pub member: i64,
    expires_at: UtcTime,
}

impl Caller {
    /// A signed-in person speaks for no source, or a moderator could make up a platform's tips and users.
    pub fn speaks_for(&self, source: &str) -> bool {
        self.session.is_none() && self.is_allowed(source)
    }

    /// Whether they may enter a tip by hand, under the panel's own `source`. A signed-in person may.
    pub fn may_enter_tips(&self, source: &str) -> bool {
        self.may_tip && self.is_allowed(source)
    }

    fn is_allowed(&self, source: &str) -> bool {
        self.sources.as_ref().is_none_or(|allowed| allowed.iter().any(|it| it == source))
    }

    pub fn is_admin_token(&self) -> bool {
        self.session.is_none() && self.name == ADMIN_TOKEN_NAME
    }

    fn new(name: impl Into<Text>, role: Role) -> Caller {
        Caller {
            name: name.into(),
            role,
            sources: None,
            may_tip: true,
            action: None,
            session: None,
            revoked: Default::default(),
        }
    }

    /// Drops `work` the moment that this caller is signed out, removed or given another role. Every socket runs in it.
    pub async fn until_revoked<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            biased;
            () = self.revoked.cancelled() => None,
            done = work => Some(done),
        }
    }

    pub fn is_revoked(&self) -> bool {
        self.revoked.is_cancelled()
    }
}

/// Callers by the digest of their secret.
type Callers = HashMap<Vec<u8>, Caller>;

pub(super) struct Grants {
    admin_token: Option<Vec<u8>>,
    callers: watch::Sender<Callers>,
}

impl Grants {
    pub fn from_environment() -> Result<Grants> {
        let token = std::env::var(ADMIN_TOKEN).unwrap_or_default();
        let token = Some(token.trim()).filter(|token| !token.is_empty());
        let is_long_enough = token.is_none_or(|token| token.chars().count() >= SHORTEST_ADMIN_TOKEN);
        ensure!(is_long_enough, "{ADMIN_TOKEN} must be at least {SHORTEST_ADMIN_TOKEN} characters long");
        Ok(Grants { admin_token: token.map(secret::digest), callers: watch::Sender::default() })
    }

    pub async fn reload(&self, database: &Database) -> Result<()> {
        let mut fresh = sessions(database).await?;
        for (digest, token) in tokens::with_digests(database).await? {
            let terms = token.terms;
            let caller = Caller::new(super::tokens::caller_name(&terms.name), terms.role);
            fresh.insert(digest, Caller { sources: terms.sources, may_tip: terms.may_tip, ..caller });
        }
        fresh.extend(self.admin_token.clone().map(|digest| (digest, Caller::new(ADMIN_TOKEN_NAME, Role::Admin))));
        self.callers.send_modify(|callers| {
            for (digest, old) in callers.drain() {
                match fresh.get_mut(&digest) {
                    Some(new) if new.role == old.role => new.revoked = old.revoked,
                    _ => old.revoked.cancel(),
                }
            }
            *callers = fresh;
        });
        Ok(())
    }
}

async fn sessions(database: &Database) -> Result<Callers> {
    let query = "SELECT digest, expires_at, id, name, role FROM sessions JOIN members ON id = member";
    let rows: Vec<(Vec<u8>, i64, i64, String, String)> = sqlx::query_as(query).fetch_all(&database.pool).await?;
    let callers = rows.into_iter().map(|(digest, expires_at, member, name, role)| {
        let session = Session { digest: digest.clone(), member, expires_at: UtcTime(expires_at) };
        (digest, Caller { session: Some(session), ..Caller::new(name, stored_role(&role)) })
    });
    Ok(callers.collect())
}

impl Team {
    pub fn by_token(&self, token: &str) -> Option<Caller> {
        self.by_secret(token).filter(|caller| caller.session.is_none())
    }

    pub fn by_session(&self, cookie: &str) -> Option<Caller> {
        let is_running = |session: &Session| terms::SESSION.is_running(session.expires_at);
        self.by_secret(cookie).filter(|caller| caller.session.as_ref().is_some_and(is_running))
    }

    fn by_secret(&self, offered: &str) -> Option<Caller> {
        self.memory.grants.callers.borrow().get(&secret::digest(offered)).cloned()
    }
}
