//! One-use links that put someone on the team, or give a member a new password.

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

/// Returns the new invite's code. One for a `member` only sets their password.
pub(super) async fn add(
    change: &mut SqliteConnection,
    maker: &str,
    role: Role,
    note: &str,
    member: Option<i64>,
) -> TeamResult<(String, Entry)> {
    check_panel_role(role)?;
    let (code, note) = (secret::generate(), tidy("note", note)?);
    terms::settle(change).await?;
    sqlx::query("INSERT INTO invites (digest, role, note, made_by, expires_at, member) VALUES (?, ?, ?, ?, ?, ?)")
        .bind(secret::digest(&code))
        .bind(role.name())
        .bind(&note)
        .bind(maker)
        .bind(INVITE.end_from_now().0)
        .bind(member)
        .execute(change)
        .await?;
    let entry = match member {
        Some(_) => Entry::new(maker, "password link"),
        None => Entry::new(maker, "invite").after(json!({"role": role})),
    };
    Ok((code, entry.target(&note)))
}

pub(super) async fn withdraw_all(change: &mut SqliteConnection, maker: &str) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM invites WHERE made_by = ?").bind(maker).execute(change).await.map(drop)
}

pub(super) async fn withdraw_password_link(change: &mut SqliteConnection, member: i64) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM invites WHERE member = ?").bind(member).execute(change).await.map(drop)
}

pub(super) async fn list(database: &Database) -> sqlx::Result<Vec<Invite>> {
    let query = "SELECT id, role, note, made_by, expires_at, member IS NOT NULL FROM invites ORDER BY id";
    let rows: Vec<(i64, String, String, String, i64, bool)> = sqlx::query_as(query).fetch_all(&database.pool).await?;
    let invites = rows.into_iter().map(|(id, role, note, made_by, expires_at, is_reset)| Invite {
        id,
        role: stored_role(&role),
        note,
        made_by,
        expires_at: UtcTime(expires_at),
        is_reset,
    });
    Ok(invites.filter(|invite| INVITE.is_running(invite.expires_at)).collect())
}

async fn offer(connection: &mut SqliteConnection, code: &str) -> TeamResult<Offer> {
    let query = "SELECT coalesce(members.role, invites.role), made_by, name, expires_at
        FROM invites LEFT JOIN members ON members.id = member WHERE digest = ?";
    let row: Option<(String, String, Option<String>, i64)> =
        sqlx::query_as(query).bind(secret::digest(code)).fetch_optional(&mut *connection).await?;
    let (role, made_by, member, _) = row.filter(|(.., end)| INVITE.is_running(UtcTime(*end))).ok_or(GONE)?;
    let role = stored_role(&role);
    // Whoever has the terminal has the database too, so this gives them nothing new.
    let may_reclaim = role == Role::Admin && made_by == COMMAND_LINE;
    Ok(Offer { role, is_first: members::count_admins(connection).await? == 0, may_reclaim, member })
}

impl Team {
    /// Returns the link: at the public address, or else at `origin`, where the inviter is.
    pub async fn invite(&self, actor: &Caller, invite: &NewInvite, origin: &str) -> TeamResult<String> {
        let mut change = self.database.change().await?;
        let (code, entry) = add(&mut change, &actor.name, invite.role, &invite.note, None).await?;
        self.commit(change, entry).await?;
        Ok(self.link(origin, &code))
    }

    /// Returns a link with which a member chooses a new password. It replaces any that they had.
    pub async fn password_link(&self, actor: &Caller, id: i64, origin: &str) -> TeamResult<String> {
        let mut change = self.database.change().await?;
        let (name, role) = members::by_id(&mut change, id).await?;
        withdraw_password_link(&mut change, id).await?;
        let (code, entry) = add(&mut change, &actor.name, role, &name, Some(id)).await?;
        self.commit(change, entry).await?;
        Ok(self.link(origin, &code))
    }

    fn link(&self, origin: &str, code: &str) -> String {
        link(self.memory.addresses.borrow().usable_public().unwrap_or(origin), code)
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
    pub async fn join(&self, Join { code, name, password, is_returning }: Join) -> TeamResult<String> {
        // Checked twice: now so that strangers cannot set Argon2 to work, and again under the lock.
        let name = Name::chosen(&self.offer(&code).await?.member.unwrap_or(name))?;
        let password = self.memory.passwords.hash(password).await?;

        let mut change = self.database.change().await?;
        let Offer { role, may_reclaim, member, .. } = offer(&mut change, &code).await?;
        let is_taken = members::by_login(&mut change, &name.login).await?.is_some();
        if is_taken && !may_reclaim && member.is_none() {
            return invalid(
                "someone on the team already has that name; if that is you, ask an admin to reset your password",
            );
        }
        if is_returning && may_reclaim && !is_taken {
            let names: Vec<_> = members::list(&self.database).await?.into_iter().map(|member| member.name).collect();
            return invalid(format!("nobody on the team has that name; the names are {}", names.join(", ")));
        }
        sqlx::query("DELETE FROM invites WHERE digest = ?").bind(secret::digest(&code)).execute(&mut *change).await?;
        if role == Role::Admin {
            withdraw_all(&mut change, FIRST_START).await?;
        }
        let (member, shown) = members::enrol(&mut change, &name, role, &password).await?;
        withdraw_password_link(&mut change, member).await?;
        let session = members::start_session(&mut change, member).await?;
        let action = if is_taken { "reset password" } else { "join team" };
        self.commit(change, Entry::new(&shown, action).after(json!({"role": role}))).await?;
        self.memory.throttle.forgive(&name.login);
        Ok(session)
    }
}
