//! One-use links that put someone on the team.

use rampart_shared::panel::team::{Invite, Join, NewInvite, Offer};
use rampart_shared::{Role, UtcTime};
use serde_json::json;
use sqlx::SqliteConnection;

use super::members::{self, Name};
use super::terms::{self, INVITE};
use super::{Caller, Entry, Team, TeamError, TeamResult, check_panel_role, invalid, stored_role, tidy};
use crate::secret;
use crate::store::Database;

pub const COMMAND_LINE: &str = "command line";
pub(super) const FIRST_START: &str = "first start";
const GONE: TeamError = TeamError::Missing("this link has been used, withdrawn or has expired; ask for a new one");

/// The code is in the fragment, which no server or link preview is ever sent.
pub(super) fn link(origin: &str, code: &str) -> String {
    format!("{origin}/panel#invite={code}")
}

/// Returns the new invite's code.
pub(super) async fn add(
    change: &mut SqliteConnection,
    maker: &str,
    role: Role,
    note: &str,
) -> TeamResult<(String, Entry)> {
    check_panel_role(role)?;
    let (code, note) = (secret::generate(), tidy("note", note)?);
    terms::settle(change).await?;
    sqlx::query("INSERT INTO invites (digest, role, note, made_by, expires_at) VALUES (?, ?, ?, ?, ?)")
        .bind(secret::digest(&code))
        .bind(role.name())
        .bind(&note)
        .bind(maker)
        .bind(INVITE.end_from_now().0)
        .execute(change)
        .await?;
    Ok((code, Entry::new(maker, "invite").target(&note).after(json!({"role": role}))))
}

pub(super) async fn withdraw_all(change: &mut SqliteConnection, maker: &str) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM invites WHERE made_by = ?").bind(maker).execute(change).await.map(drop)
}

pub(super) async fn list(database: &Database) -> sqlx::Result<Vec<Invite>> {
    let query = "SELECT id, role, note, made_by, expires_at FROM invites ORDER BY id";
    let rows: Vec<(i64, String, String, String, i64)> = sqlx::query_as(query).fetch_all(&database.pool).await?;
    let invites = rows.into_iter().map(|(id, role, note, made_by, expires_at)| Invite {
        id,
        role: stored_role(&role),
        note,
        made_by,
        expires_at: UtcTime(expires_at),
    });
    Ok(invites.filter(|invite| INVITE.is_running(invite.expires_at)).collect())
}

async fn offer(connection: &mut SqliteConnection, code: &str) -> TeamResult<Offer> {
    let query = sqlx::query_as("SELECT role, made_by, expires_at FROM invites WHERE digest = ?");
    let row = query.bind(secret::digest(code)).fetch_optional(&mut *connection).await?;
    let (role, made_by, _): (String, String, i64) =
        row.filter(|(_, _, end)| INVITE.is_running(UtcTime(*end))).ok_or(GONE)?;
    let role = stored_role(&role);
    // Whoever has the terminal has the database too, so this gives them nothing new.
    let may_reclaim = role == Role::Admin && made_by == COMMAND_LINE;
    Ok(Offer { role, is_first: members::count_admins(connection).await? == 0, may_reclaim })
}

impl Team {
    /// Returns the link: at the public address, or else at `origin`, where the inviter is.
    pub async fn invite(&self, actor: &Caller, invite: &NewInvite, origin: &str) -> TeamResult<String> {
        let mut change = self.database.change().await?;
        let (code, entry) = add(&mut change, &actor.name, invite.role, &invite.note).await?;
        self.commit(change, entry).await?;
        Ok(link(self.public_url().as_deref().unwrap_or(origin), &code))
    }

    pub async fn withdraw_invite(&self, actor: &Caller, id: i64) -> TeamResult<()> {
        let mut change = self.database.change().await?;
        let query = sqlx::query_as("DELETE FROM invites WHERE id = ? RETURNING role, note");
        let row = query.bind(id).fetch_optional(&mut *change).await?;
        let (role, note): (String, String) = row.ok_or(TeamError::Missing("no invite has that id"))?;
        self.commit(change, Entry::new(&actor.name, "withdraw invite").target(&note).before(json!({"role": role})))
            .await
    }

    /// Looks at an invite without spending it.
    pub async fn offer(&self, code: &str) -> TeamResult<Offer> {
        offer(&mut *self.database.pool.acquire().await?, code).await
    }

    /// Spends an invite, and returns a session's secret. A refusal leaves the invite as it was.
    pub async fn join(&self, Join { code, name, password }: Join) -> TeamResult<String> {
        // Checked twice: now so that strangers cannot set Argon2 to work, and again under the lock.
        self.offer(&code).await?;
        let name = Name::chosen(&name)?;
        let password = self.memory.passwords.hash(password).await?;

        let mut change = self.database.change().await?;
        let Offer { role, may_reclaim, .. } = offer(&mut change, &code).await?;
        let is_taken = members::by_login(&mut change, &name.login).await?.is_some();
        if is_taken && !may_reclaim {
            return invalid("someone on the team already has that name");
        }
        sqlx::query("DELETE FROM invites WHERE digest = ?").bind(secret::digest(&code)).execute(&mut *change).await?;
        if role == Role::Admin {
            withdraw_all(&mut change, FIRST_START).await?;
        }
        let (member, shown) = members::enrol(&mut change, &name, role, &password).await?;
        let session = members::start_session(&mut change, member).await?;
        let action = if is_taken { "reset password" } else { "join team" };
        self.commit(change, Entry::new(&shown, action).after(json!({"role": role}))).await?;
        self.memory.throttle.forgive(&name.login);
        Ok(session)
    }
}
