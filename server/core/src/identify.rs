//! From the user on an event to a player.

use rampart_shared::PlayerId;

use crate::event::User;
use crate::stored::players::{ANONYMOUS, Account, Change, Flags};
use crate::text::{clean_name, fold_name};
use crate::{Turn, imports};

pub fn create_anonymous(turn: &mut Turn) {
    turn.change(ANONYMOUS, Account { login: "Anonymous".into(), ..Account::default() });
    turn.change(ANONYMOUS, Change::Flags(Flags { excluded: true, ..Flags::default() }));
}

/// The user's player and the place of their account, recording the account if it is new or has changed.
pub fn identify(turn: &mut Turn, source: &str, user: &User) -> (PlayerId, usize) {
    if user.unverified {
        return identify_typed(turn, source, user);
    }
    let known = turn.players.by_account(source, &user.id);
    let before = known.map(|(player, place)| &turn.players[player].accounts[place]);
    let account = updated(before, source, user, turn);
    let (player, place) = known.unwrap_or((turn.players.next_id(), 0));
    if before != Some(&account) {
        release_login(turn, &account);
        match known {
            Some(_) => turn.change(player, account),
            None => create(turn, account),
        }
    }
    imports::claim(turn, player, place);
    (player, place)
}

/// Someone who was erased comes back as a new player, but not free of a ban.
fn create(turn: &mut Turn, account: Account) {
    let (player, erasures) = (turn.players.next_id(), &turn.world.erasures);
    let flags = if erasures.is_empty() { Flags::default() } else { erasures.flags_of(&account) };
    turn.change(player, account);
    if flags != Flags::default() {
        turn.change(player, Change::Flags(flags));
    }
}

fn updated(before: Option<&Account>, source: &str, user: &User, turn: &Turn) -> Account {
    let mut account =
        before.cloned().unwrap_or_else(|| Account { source: source.into(), id: user.id.clone(), ..Account::default() });
    let (login, name) = (clean_name(&user.login), clean_name(&user.name));
    if !login.is_empty() {
        // An event that gives no display name keeps the known one, unless the login shows that it is out of date.
        if login != account.login {
            account.name.clear();
        }
        account.login = login;
        account.login_taken = false;
    } else if account.login.is_empty() {
        account.login = if name.is_empty() { "viewer".into() } else { name.clone() };
    }
    if !name.is_empty() {
        account.name = if name == account.login { "".into() } else { name };
    }
    account.name_allowed &= before.is_some_and(|before| before.display_name() == account.display_name());
    // A sender can neither give nor take away a role above its own.
    let cap = turn.origin.role_cap;
    if let Some(role) = user.role.filter(|_| account.role <= cap) {
        account.role = role.min(cap);
    }
    if user.avatar.is_some() {
        account.avatar.clone_from(&user.avatar);
    }
    account
}

/// A login has one owner on a platform, so whoever held it before has been renamed.
fn release_login(turn: &mut Turn, claimant: &Account) {
    let rivals = turn
        .players
        .with_login(&claimant.login)
        .filter(|(_, held)| held.source == claimant.source && held.id != claimant.id);
    let released: Vec<_> =
        rivals.map(|(player, held)| (player, Account { login_taken: true, ..held.clone() })).collect();
    released.into_iter().for_each(|(player, account)| turn.change(player, account));
}

/// A freely typed name credits the one chat player with that login, else a player of the service that sent it.
fn identify_typed(turn: &mut Turn, source: &str, user: &User) -> (PlayerId, usize) {
    if let Some(known) = user.known_as.as_deref().and_then(|(source, id)| turn.players.by_account(source, id)) {
        return known;
    }
    let name = clean_name(&user.login);
    let id = fold_name(&name);
    let mut chatters: Vec<_> =
        turn.players.with_login(&name).filter(|(_, held)| !held.unverified).map(|(player, _)| player).collect();
    chatters.dedup();
    match (&chatters[..], turn.players.by_account(source, &id)) {
        _ if id.is_empty() => (ANONYMOUS, 0),
        (&[only], _) => (only, 0),
        (_, Some(known)) => known,
        (_, None) => {
            let player = turn.players.next_id();
            create(turn, Account { source: source.into(), id, login: name, unverified: true, ..Account::default() });
            (player, 0)
        }
    }
}
