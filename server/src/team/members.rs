//! The people on the team, and their sessions.

use std::time::Instant;

use rampart_core::text::fold_name;
use rampart_shared::panel::team::{Member, PasswordChange, SignIn};
use rampart_shared::{Role, Text, UtcTime};
use serde_json::json;
use sqlx::SqliteConnection;

use super::access::{ADMIN_TOKEN_NAME, Session};
use super::invites::{self, COMMAND_LINE, FIRST_START};
use super::terms::{self, SESSION};
use super::{Caller, Entry, Team, TeamError, TeamResult, check_panel_role, invalid, stored_role, tidy, tokens};
use crate::room::utc_now;
use crate::secret;
use crate::store::{Change, Database};

const MOST_SESSIONS_EACH: u32 = 20;

pub(super) struct Name {
    shown: String,
    pub login: Text,
}

impl Name {
    pub fn chosen(typed: &str) -> TeamResult<Name> {
        let shown = tidy("name", typed)?;
        let login = fold_name(&shown);
        if login.is_empty() {
            return invalid("choose a name");
        }
        // The audit log has these for actors who are not members, and a colon in the name of a token.
        if shown.contains(':') || [ADMIN_TOKEN_NAME, COMMAND_LINE, FIRST_START].map(fold_name).contains(&login) {
            return invalid("choose another name, without a colon; that one could be mistaken in the audit log");
        }
        Ok(Name { shown, login })
    }
}

pub(super) async fn list(database: &Database) -> sqlx::Result<Vec<Member>> {
    let rows: Vec<(i64, String, String, i64)> =
        sqlx::query_as("SELECT id, name, role, seen_at FROM members ORDER BY login").fetch_all(&database.pool).await?;
    let member = |(id, name, role, seen_at): (_, _, String, _)| Member {
        id,
        name,
        role: stored_role(&role),
        seen_at: UtcTime(seen_at),
    };
    Ok(rows.into_iter().map(member).collect())
}

pub(super) async fn count_admins(connection: &mut SqliteConnection) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT count(*) FROM members WHERE role = 'admin'").fetch_one(connection).await
}

/// A member's id, name and password hash.
type Login = (i64, String, String);

pub(super) async fn by_login(connection: &mut SqliteConnection, login: &str) -> sqlx::Result<Option<Login>> {
    let query = sqlx::query_as("SELECT id, name, password FROM members WHERE login = ?");
    query.bind(login).fetch_optional(connection).await
}

pub(super) async fn by_id(connection: &mut SqliteConnection, id: i64) -> TeamResult<(String, Role)> {
    let row = sqlx::query_as("SELECT name, role FROM members WHERE id = ?").bind(id).fetch_optional(connection);
    let (name, role): (String, String) = row.await?.ok_or(TeamError::Missing("no member has that id"))?;
    Ok((name, stored_role(&role)))
}

/// Adds a member, or gives the one of that name a fresh start. Returns their id and name.
pub(super) async fn enrol(
    change: &mut SqliteConnection,
    name: &Name,
    role: Role,
    password: &str,
) -> sqlx::Result<(i64, String)> {
    let query = "INSERT INTO members (name, login, role, password, seen_at) VALUES (?1, ?2, ?3, ?4, 0)
        ON CONFLICT (login) DO UPDATE SET role = ?3, password = ?4 RETURNING id, name";
    let query = sqlx::query_as(query).bind(&name.shown).bind(name.login.as_str()).bind(role.name()).bind(password);
    let (id, shown) = query.fetch_one(&mut *change).await?;
    sqlx::query("DELETE FROM sessions WHERE member = ?").bind(id).execute(change).await?;
    Ok((id, shown))
}

/// Returns the session's secret.
pub(super) async fn start_session(change: &mut SqliteConnection, member: i64) -> sqlx::Result<String> {
    terms::settle(change).await?;
    let surplus = "DELETE FROM sessions WHERE digest IN
        (SELECT digest FROM sessions WHERE member = ?1 ORDER BY expires_at DESC LIMIT -1 OFFSET ?2 - 1)";
    sqlx::query(surplus).bind(member).bind(MOST_SESSIONS_EACH).execute(&mut *change).await?;
    let session = secret::generate();
    let digest = secret::digest(&session);
    sqlx::query("INSERT INTO sessions VALUES (?, ?, 0)").bind(&digest).bind(member).execute(&mut *change).await?;
    prolong(change, &digest, member).await?;
    Ok(session)
}

async fn prolong(change: &mut SqliteConnection, digest: &[u8], member: i64) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE sessions SET expires_at = ? WHERE digest = ?");
    query.bind(SESSION.end_from_now().0).bind(digest).execute(&mut *change).await?;
    let query = sqlx::query("UPDATE members SET seen_at = ? WHERE id = ?");
    query.bind(utc_now().0).bind(member).execute(change).await.map(drop)
}

fn session_of(caller: &Caller) -> TeamResult<&Session> {
    caller.session.as_ref().map_or_else(|| invalid("this is for a signed-in member, not a token"), Ok)
}

/// The name and role of a member who is about to lose that role. Invites and tokens that they made go with it.
async fn relieve(
    change: &mut SqliteConnection,
    actor: &Caller,
    id: i64,
    next: Option<Role>,
) -> TeamResult<(String, Role)> {
    let (name, role) = by_id(change, id).await?;
    if role == Role::Admin && next != Some(Role::Admin) {
        if count_admins(change).await? == 1 {
            return invalid(format!("{name} is the last admin; make someone else an admin first"));
        }
        tokens::end_grants_of(change, actor, &name).await?;
    }
    Ok((name, role))
}

impl Team {
    /// Returns a session's secret.
    pub async fn sign_in(&self, SignIn { name, password }: SignIn) -> TeamResult<String> {
        let (mut change, (id, name, _)) = self.prove(&name, password).await?;
        let session = start_session(&mut change, id).await?;
        self.commit(change, Entry::new(&name, "sign in")).await?;
        Ok(session)
    }

    /// Checks a password, and begins a change in which it is still that member's.
    async fn prove(&self, name: &str, password: String) -> TeamResult<(Change, Login)> {
        let login = fold_name(&tidy("name", name)?);
        let place = self.memory.passwords.join_queue()?;
        self.memory.throttle.attempt(&login, Instant::now())?;
        let found = by_login(&mut *self.database.pool.acquire().await?, &login).await?;
        if !place.verify(password, found.as_ref().map(|(_, _, hash)| hash.clone())).await? {
            return Err(TeamError::WrongPassword);
        }
        self.memory.throttle.forgive(&login);
        let mut change = self.database.change().await?;
        let still = by_login(&mut change, &login).await?.filter(|still| Some(still) == found.as_ref());
        Ok((change, still.ok_or(TeamError::WrongPassword)?))
    }

    /// Keeps a session going for as long as it is used.
    pub async fn note_visit(&self, caller: &Caller) -> anyhow::Result<()> {
        let Some(Session { digest, member, .. }) = &caller.session else { return Ok(()) };
        let mut change = self.database.change().await?;
        terms::settle(&mut change).await?;
        prolong(&mut change, digest, *member).await?;
        change.commit().await?;
        self.reload().await
    }

    pub async fn sign_out(&self, caller: &Caller) -> TeamResult<()> {
        let digest = &session_of(caller)?.digest;
        let mut change = self.database.change().await?;
        sqlx::query("DELETE FROM sessions WHERE digest = ?").bind(digest).execute(&mut *change).await?;
        self.commit(change, Entry::new(&caller.name, "sign out")).await
    }

    /// Signs the member out everywhere else.
    pub async fn change_password(&self, caller: &Caller, passwords: PasswordChange) -> TeamResult<()> {
        let Session { digest, member, .. } = session_of(caller)?;
        let hash = self.memory.passwords.hash(passwords.new).await?;
        let (mut change, _) = match self.prove(&caller.name, passwords.current).await {
            Err(TeamError::WrongPassword) => return invalid("the current password is wrong"),
            proof => proof?,
        };
        let query = sqlx::query("UPDATE members SET password = ? WHERE id = ?");
        query.bind(hash).bind(member).execute(&mut *change).await?;
        let query = sqlx::query("DELETE FROM sessions WHERE member = ? AND digest != ?");
        query.bind(member).bind(digest).execute(&mut *change).await?;
        invites::withdraw_password_link(&mut change, *member).await?;
        self.commit(change, Entry::new(&caller.name, "change password")).await
    }

    pub async fn set_role(&self, actor: &Caller, id: i64, role: Role) -> TeamResult<()> {
        check_panel_role(role)?;
        let mut change = self.database.change().await?;
        let (name, old) = relieve(&mut change, actor, id, Some(role)).await?;
        if old == role {
            return Ok(());
        }
        sqlx::query("UPDATE members SET role = ? WHERE id = ?")
            .bind(role.name())
            .bind(id)
            .execute(&mut *change)
            .await?;
        let entry = Entry::new(&actor.name, "change role").target(&name);
        self.commit(change, entry.before(json!({"role": old})).after(json!({"role": role}))).await
    }

    pub async fn remove_member(&self, actor: &Caller, id: i64) -> TeamResult<()> {
        let mut change = self.database.change().await?;
        let (name, role) = relieve(&mut change, actor, id, None).await?;
        sqlx::query("DELETE FROM members WHERE id = ?").bind(id).execute(&mut *change).await?;
        self.commit(change, Entry::new(&actor.name, "remove member").target(&name).before(json!({"role": role}))).await
    }
}
