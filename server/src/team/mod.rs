//! Who may use the panel and the API: members and their sessions, invites, and tokens.

mod access;
mod address;
pub mod console;
mod invites;
mod members;
mod password;
mod terms;
mod throttle;
mod tokens;

use std::net::SocketAddr;

pub use access::Caller;
use access::Grants;
use address::Addresses;
pub use address::parse_origin;
use anyhow::Context;
pub use invites::COMMAND_LINE;
use password::Passwords;
use rampart_core::text;
use rampart_core::words::{Words, english};
use rampart_shared::Role;
use rampart_shared::panel::audit::AuditEntry;
use rampart_shared::panel::team::Roster;
use serde_json::Value;
use sqlx::SqliteConnection;
use throttle::Throttle;
use tokio::sync::{Mutex, watch};

use crate::room::utc_now;
use crate::store::{Change, Database, audit};

const LONGEST_NAME: usize = 40;

#[derive(Debug, thiserror::Error)]
pub enum TeamError {
    #[error("{0}")]
    Invalid(String),
    #[error("{0}")]
    Missing(&'static str),
    #[error("that name and password do not match")]
    WrongPassword,
    #[error("too many tries; wait {}", Words::duration(*wait_ms).to_text(english()))]
    Throttled { wait_ms: i64 },
    #[error(transparent)]
    Failed(#[from] anyhow::Error),
}

impl From<sqlx::Error> for TeamError {
    fn from(error: sqlx::Error) -> TeamError {
        TeamError::Failed(error.into())
    }
}

type TeamResult<T> = Result<T, TeamError>;

fn invalid<T>(reason: impl Into<String>) -> TeamResult<T> {
    Err(TeamError::Invalid(reason.into()))
}

#[derive(Clone)]
pub struct Team {
    database: Database,
    memory: std::sync::Arc<Memory>,
}

/// What is kept outside the database, so that no request has to wait for it to learn who is calling.
struct Memory {
    grants: Grants,
    addresses: watch::Sender<Addresses>,
    /// This is held while reading the two above, so that an older reading never replaces a newer one.
    reloading: Mutex<()>,
    passwords: Passwords,
    throttle: Throttle,
}

impl Team {
    pub async fn load(database: Database, listening: SocketAddr) -> anyhow::Result<Team> {
        let memory = Memory {
            grants: Grants::from_environment()?,
            addresses: watch::Sender::new(Addresses::record(&database, listening).await?),
            reloading: Mutex::default(),
            passwords: Passwords::default(),
            throttle: Throttle::default(),
        };
        let team = Team { database, memory: memory.into() };
        team.reload().await?;
        team.keep_terms().await;
        Ok(team)
    }

    /// Takes up what the database now says, and cuts off every caller whose access differs.
    pub async fn reload(&self) -> anyhow::Result<()> {
        let _one_at_a_time = self.memory.reloading.lock().await;
        self.memory.grants.reload(&self.database).await?;
        self.memory.addresses.send_replace(Addresses::read(&self.database).await?);
        Ok(())
    }

    pub async fn roster(&self) -> TeamResult<Roster> {
        let Addresses { local, public, fault } = self.memory.addresses.borrow().clone();
        Ok(Roster {
            members: members::list(&self.database).await?,
            invites: invites::list(&self.database).await?,
            tokens: tokens::list(&self.database).await?,
            local_url: local,
            public_url: public,
            public_fault: fault,
        })
    }

    /// Stores a change with its entry in the audit log, and puts it into effect.
    async fn commit(&self, mut change: Change, entry: Entry) -> TeamResult<()> {
        entry.write(&mut change).await?;
        let team = self.clone();
        // A task of its own, so that a caller who hangs up cannot leave a revocation stored but not in effect.
        let finishing = tokio::spawn(async move {
            change.commit().await?;
            team.reload().await
        });
        Ok(finishing.await.context("the change was interrupted")??)
    }
}

/// A line for the audit log.
struct Entry(AuditEntry);

impl Entry {
    fn new(actor: &str, action: &str) -> Entry {
        Entry(AuditEntry { at: utc_now(), actor: actor.into(), action: action.into(), ..AuditEntry::default() })
    }

    fn target(self, target: &str) -> Entry {
        Entry(AuditEntry { target: (!target.is_empty()).then(|| target.into()), ..self.0 })
    }

    fn before(self, before: Value) -> Entry {
        Entry(AuditEntry { before: Some(before), ..self.0 })
    }

    fn after(self, after: Value) -> Entry {
        Entry(AuditEntry { after: Some(after), ..self.0 })
    }

    async fn write(self, connection: &mut SqliteConnection) -> anyhow::Result<()> {
        audit::insert(connection, &[self.0]).await
    }
}

/// A role that is not known grants nothing.
fn stored_role(name: &str) -> Role {
    Role::named(name).unwrap_or_default()
}

fn check_panel_role(role: Role) -> TeamResult<()> {
    if role == Role::Viewer { invalid("the role must be moderator, manager or admin") } else { Ok(()) }
}

/// A name or note without stray spaces and invisible marks.
fn tidy(what: &str, typed: &str) -> TeamResult<String> {
    let tidied = text::clean(typed);
    if tidied.chars().count() > LONGEST_NAME {
        return invalid(format!("the {what} can be at most {LONGEST_NAME} characters long"));
    }
    Ok(tidied.into())
}
