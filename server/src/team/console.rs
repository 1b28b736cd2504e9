//! Sign-in links for whoever has the server's terminal.

use std::path::Path;

use anyhow::Result;
use rampart_shared::Role;

use super::address::Addresses;
use super::invites::{self, COMMAND_LINE, FIRST_START};
use super::{Team, TeamResult, members};
use crate::desktop;
use crate::store::Database;

/// `rampart invite`. A running server reads invites from the database, so it needs no telling.
pub async fn print_invite(folder: &Path, role: Role) -> Result<()> {
    let database = Database::open_existing(folder).await?;
    let addresses = Addresses::read(&database).await?;
    let mut change = database.change().await?;
    let (code, entry) = invites::add(&mut change, COMMAND_LINE, role, "", None).await?;
    entry.write(&mut change).await?;
    change.commit().await?;
    database.close().await;

    println!("{}", invites::link(addresses.best(), &code));
    if addresses.usable_public().is_some() {
        eprintln!("On this computer, the same link is {}", invites::link(&addresses.local, &code));
    }
    Ok(())
}

/// Leads to the panel of the server that is running on `folder`.
pub async fn show_running(folder: &Path) -> Result<()> {
    let database = Database::open_existing(folder).await?;
    let addresses = Addresses::read(&database).await?;
    database.close().await;
    println!("Rampart is running already. To restart or upgrade it, stop it first.");
    show_panel(&addresses, true);
    Ok(())
}

fn show_panel(addresses: &Addresses, open: bool) {
    let link = format!("{}/panel", addresses.local);
    println!("Control panel: {link}");
    if open {
        desktop::open_in_browser(&link);
    }
}

/// Says where the panel is. Until there is an admin, that is a link which makes one, and it is always opened.
pub async fn welcome(team: &Team, open: bool) {
    let addresses = team.memory.addresses.borrow().clone();
    match first_invite(&team.database).await {
        Ok(None) => show_panel(&addresses, open),
        Ok(Some(code)) => {
            let link = invites::link(addresses.best(), &code);
            println!("Control panel (this link signs you in as its admin, once): {link}");
            desktop::open_in_browser(&link);
        }
        Err(error) => tracing::warn!("no sign-in link could be stored: {error:#}"),
    }
}

/// Each start replaces the link of the one before.
async fn first_invite(database: &Database) -> TeamResult<Option<String>> {
    let mut change = database.change().await?;
    if members::count_admins(&mut change).await? > 0 {
        return Ok(None);
    }
    invites::withdraw_all(&mut change, FIRST_START).await?;
    let (code, _made_by_nobody) = invites::add(&mut change, FIRST_START, Role::Admin, "", None).await?;
    change.commit().await?;
    Ok(Some(code))
}
