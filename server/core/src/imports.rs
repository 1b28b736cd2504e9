//! Balances brought from another bot, as points or as coins. The two are kept apart.
//!
//! One entry takes in a whole file, whose earlier parts have been staged. Known players are then credited a slice at a
//! time, and the rest when they first appear.
//!
//! An account has one imported balance, which a later file replaces, so nothing is ever counted twice.

pub use crate::stored::imports::{ImportFact, Imports, Plan, Tag};
use compact_str::format_compact;
pub use rampart_shared::panel::data::ImportTo;
use rampart_shared::{PlayerId, Text};

use crate::bag::{self, Bag, Direction, Goods};
use crate::existing::existing;
use crate::ledger::{MANUAL, book, check_unprotected};
use crate::players::{ANONYMOUS, Account, Found};
use crate::stored::corrections;
use crate::text::fold_name;
use crate::{Key, State, Turn};

const WHY: &str = "imported";

/// A row of a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Balance {
    pub name: Text,
    /// The platform's id. Where a file has it, the name decides nothing.
    pub id: Option<Text>,
    pub points: u32,
}

/// What the room knows of the viewer in a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Known { player: PlayerId, account: Tag, imported: u32 },
    Unseen { held: u32 },
    Protected,
    Ambiguous,
}

impl Balance {
    pub fn tag(&self, source: &str) -> Tag {
        self.id.as_ref().map_or_else(|| Tag::of_name(source, &self.name), |id| Tag::of_id(source, id))
    }

    /// What points may be held under for this viewer, in the order that they are claimed.
    pub fn tags(&self, source: &str) -> [Tag; 2] {
        [Tag::of_name(source, &self.name), self.tag(source)]
    }

    pub fn standing(&self, state: &State, source: &str, to: ImportTo) -> Standing {
        let players = &state.players;
        let found = match &self.id {
            Some(id) => players.by_account(source, id).map_or(Found::Nobody, |(player, _)| Found::One(player)),
            None => players.find_among(&fold_name(&self.name), |account| self.is_for(source, account)),
        };
        let known = match found {
            Found::One(player) => players[player].accounts.iter().find(|it| self.is_for(source, it)).zip(Some(player)),
            Found::Several(_) => return Standing::Ambiguous,
            Found::Nobody => None,
        };
        match known {
            Some((_, player)) if is_protected(state, player, to) => Standing::Protected,
            Some((account, player)) => {
                Standing::Known { player, account: Tag::of_id(source, &account.id), imported: imported(account, to) }
            }
            None => {
                let held = self.tags(source).into_iter().find_map(|tag| Imports::of(state, to).held.get(&tag));
                Standing::Unseen { held: held.copied().unwrap_or(0) }
            }
        }
    }

    fn is_for(&self, source: &str, account: &Account) -> bool {
        let wanted = self.tag(source);
        account.source == source && tags(account).any(|tag| tag == wanted)
    }
}

/// What a file may call an account. Anyone can pick a display name, so one counts only where no login could spell it.
fn tags(account: &Account) -> impl Iterator<Item = Tag> {
    let login = (!account.login_taken).then_some(&account.login);
    let names = login.into_iter().chain((!account.name.is_ascii()).then_some(&account.name));
    names.map(|name| Tag::of_name(&account.source, name)).chain([Tag::of_id(&account.source, &account.id)])
}

impl Plan {
    /// An empty plan for these rows.
    pub fn new<'a>(source: &str, balances: impl Iterator<Item = &'a Balance>) -> Plan {
        let hashes =
            balances.map(|it| Key::new(source, &format_compact!("{} {}", it.tag(source).0, it.points)).0 as u64);
        Plan { fingerprint: hashes.fold(0, u64::wrapping_add), ..Plan::default() }
    }

    pub fn add(&mut self, source: &str, balance: &Balance, standing: Standing) {
        match standing {
            Standing::Known { player, account, .. } => self.owed.push((player, account, balance.points)),
            Standing::Unseen { .. } => {
                // An earlier file may have known the same viewer by name.
                self.held.extend(balance.id.as_ref().map(|_| (Tag::of_name(source, &balance.name), 0)));
                self.held.push((balance.tag(source), balance.points));
            }
            Standing::Protected | Standing::Ambiguous => {}
        }
    }

    /// Takes back a balance that an earlier file gave.
    pub fn take_back(&mut self, Earlier { player, tag }: Earlier) {
        match player {
            Some(player) => self.owed.push((player, tag, 0)),
            None => self.held.push((tag, 0)),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.held.is_empty() && self.owed.is_empty()
    }

    /// Parts of about `most` rows: those to [`stage`] in order, and the last one, to [`take`].
    pub fn split(self, most: usize) -> (Vec<Plan>, Plan) {
        let (mut held, mut owed) = (self.held.chunks(most), self.owed.chunks(most));
        let count = held.len().max(owed.len()).max(1);
        let mut part = |follows: usize| Plan {
            fingerprint: self.fingerprint,
            held: held.next().unwrap_or_default().to_vec(),
            owed: owed.next().unwrap_or_default().to_vec(),
            follows,
        };
        let earlier = (0..count - 1).map(&mut part).collect();
        (earlier, part(count - 1))
    }

    /// Whether all the parts before this one are staged. A reset of everyone's scores drops them.
    pub fn is_complete(&self, state: &State, to: ImportTo) -> bool {
        Imports::of(state, to).staged.len() >= self.follows
    }

    /// Whether these rows were the last to be taken in. Their viewers may have been renamed or erased since, and must
    /// not be given the points anew.
    pub fn is_repeat(&self, state: &State, to: ImportTo) -> bool {
        Imports::of(state, to).files.iter().eq([&self.fingerprint])
    }
}

/// A balance that a file has given to a player, or that is held.
#[derive(Clone, Copy, Debug)]
pub struct Earlier {
    player: Option<PlayerId>,
    pub tag: Tag,
}

impl Earlier {
    pub fn held(state: &State, to: ImportTo) -> Vec<Earlier> {
        Imports::of(state, to).held.keys().map(|&tag| Earlier { player: None, tag }).collect()
    }

    /// Those of a slice of the players, or `None` past the last of them.
    pub fn credited(state: &State, to: ImportTo, skipped: usize, most: usize) -> Option<Vec<Earlier>> {
        let ids = skipped..state.players.next_id().index().min(skipped + most);
        if ids.is_empty() {
            return None;
        }
        let players = ids.map(|id| PlayerId(id as u32)).map(|id| (id, &state.players[id]));
        let players = players.filter(|(id, player)| *id != ANONYMOUS && player.merged_into.is_none());
        let accounts = players.flat_map(|(id, player)| player.accounts.iter().map(move |account| (id, account)));
        let credited = accounts.filter(|(id, it)| imported(it, to) != 0 && !is_protected(state, *id, to));
        Some(credited.map(|(id, it)| Earlier { player: Some(id), tag: Tag::of_id(&it.source, &it.id) }).collect())
    }
}

fn imported(account: &Account, to: ImportTo) -> u32 {
    match to {
        ImportTo::Points => account.imported,
        ImportTo::Coins => account.imported_coins,
    }
}

/// Only scores are protected. Coins put nobody on a board.
fn is_protected(state: &State, player: PlayerId, to: ImportTo) -> bool {
    match to {
        ImportTo::Points => check_unprotected(state, player).is_err(),
        ImportTo::Coins => existing(state, player).is_err(),
    }
}

fn record(turn: &mut Turn, to: ImportTo, fact: ImportFact) {
    turn.record(match to {
        ImportTo::Points => corrections::Fact::Import(fact),
        ImportTo::Coins => corrections::Fact::CoinImport(fact),
    });
}

/// Stores a part of a file, to no effect as yet. Only one file may be staged at a time.
pub fn stage(turn: &mut Turn, part: Plan, to: ImportTo) {
    record(turn, to, ImportFact::Staged(part));
}

/// Drops the parts of any file that was never taken in.
pub fn abandon_staged(turn: &mut Turn) {
    for to in ImportTo::ALL {
        if !Imports::of(turn, to).staged.is_empty() {
            record(turn, to, ImportFact::Abandoned);
        }
    }
}

/// Takes in a file, given as a whole or by its last part. Follow it with [`settle`].
pub fn take(turn: &mut Turn, plan: Plan, to: ImportTo) {
    record(turn, to, ImportFact::Taken(plan));
}

/// Unpacks one part of a file, or else credits up to `most` known players. Returns whether there may be more to do.
pub fn settle(turn: &mut Turn, most: usize) -> bool {
    if let Some(to) = ImportTo::ALL.into_iter().find(|to| !Imports::of(turn, *to).queued.is_empty()) {
        record(turn, to, ImportFact::Unpacked);
        return true;
    }
    let unsettled = |state: &State| ImportTo::ALL.into_iter().find(|to| !Imports::of(state, *to).owed.is_empty());
    let Some(to) = unsettled(turn) else { return false };
    let slice: Vec<_> = Imports::of(turn, to).owed.iter().take(most).copied().collect();
    record(turn, to, ImportFact::Settled(slice.len()));
    for (player, tag, balance) in slice {
        let player = turn.players.current(player);
        if let Some(place) = turn.players[player].accounts.iter().position(|it| Tag::of_id(&it.source, &it.id) == tag) {
            credit(turn, player, place, balance, to);
        }
    }
    unsettled(turn).is_some()
}

/// Hands an account what is held for it. One that has a balance already cannot take another by changing its name.
pub fn claim(turn: &mut Turn, player: PlayerId, place: usize) {
    for to in ImportTo::ALL {
        let (Imports { held, queued, .. }, account) = (Imports::of(turn, to), &turn.players[player].accounts[place]);
        // A queued part may replace what is held, so the claim is left for their next line.
        if held.is_empty() || !queued.is_empty() || imported(account, to) != 0 {
            continue;
        }
        let theirs: Vec<_> = tags(account).filter_map(|tag| Some((tag, *held.get(&tag)?))).collect();
        if let Some(&(_, balance)) = theirs.first() {
            theirs.into_iter().for_each(|(tag, _)| record(turn, to, ImportFact::Claimed(tag)));
            credit(turn, player, place, balance, to);
        }
    }
}

fn credit(turn: &mut Turn, player: PlayerId, place: usize, balance: u32, to: ImportTo) {
    let before = imported(&turn.players[player].accounts[place], to);
    if balance == before || is_protected(turn, player, to) {
        return;
    }
    let account = turn.players[player].accounts[place].clone();
    match to {
        ImportTo::Points => {
            turn.change(player, Account { imported: balance, ..account });
            // It has no floor at zero, so that the next file moves exactly as much back.
            book(turn, player, MANUAL, [0, 0, 0, 0, i64::from(balance) - i64::from(before)], WHY);
        }
        ImportTo::Coins => {
            // What has been spent cannot be taken back, so it still counts as imported and no later file gives it again.
            let held = u32::try_from(Bag::of(turn, player).coins).unwrap_or(u32::MAX);
            let after = balance.max(before.saturating_sub(held));
            let direction = if after > before { Direction::Gained } else { Direction::Lost };
            turn.change(player, Account { imported_coins: after, ..account });
            bag::record(turn, bag::CORE, player, direction, Goods::Coins(after.abs_diff(before).into()), WHY);
        }
    }
}
