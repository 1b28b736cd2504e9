//! Finding the player behind a typed name.

use foldhash::HashMap;
use rampart_shared::{PlayerId, Text};
use smallvec::SmallVec;

use super::{Account, Players};
use crate::text::fold_name;

#[derive(Clone, Debug, PartialEq)]
pub enum Found {
    One(PlayerId),
    /// The platforms that the matches are on.
    Several(Vec<Text>),
    Nobody,
}

/// Who goes by each folded login or display name.
#[derive(Debug, Default)]
pub(super) struct Names(HashMap<Text, SmallVec<[PlayerId; 4]>>);

impl Names {
    /// More namesakes than this are ambiguous anyway, and an unbounded list would make each rename slow.
    const MOST_NAMESAKES: usize = 64;

    pub fn with_capacity(capacity: usize) -> Names {
        Names(HashMap::with_capacity_and_hasher(capacity, Default::default()))
    }

    pub fn add(&mut self, account: &Account, player: PlayerId) {
        for (name, is_login) in [(&account.login, true), (&account.name, false)] {
            let is_theirs = !(is_login && account.login_taken);
            if is_theirs && !name.is_empty() {
                let owners = self.0.entry(fold_name(name)).or_default();
                if (is_login || owners.len() < Self::MOST_NAMESAKES) && !owners.contains(&player) {
                    owners.push(player);
                }
            }
        }
    }

    pub fn remove(&mut self, account: &Account, player: PlayerId) {
        for name in [fold_name(&account.login), fold_name(&account.name)] {
            if let Some(owners) = self.0.get_mut(&name) {
                owners.retain(|owner| *owner != player);
                if owners.is_empty() {
                    self.0.remove(&name);
                }
            }
        }
    }
}

impl Players {
    /// Matches login, then display name: on the speaker's platform first, then on any. `twitch:mira` names the
    /// platform, and takes an account id too.
    pub fn find(&self, typed: &str, speakers_source: &str) -> Found {
        // The platform's form goes first, so that nobody can take it over with a display name.
        if let Some((source, rest)) = typed.trim_start_matches('@').split_once(':') {
            let found = self.find_among(&fold_name(rest), |account| account.source.eq_ignore_ascii_case(source));
            match (found, self.by_account(source, rest)) {
                (Found::Nobody, None) => {}
                (Found::Nobody, Some((player, _))) => return Found::One(player),
                (found, _) => return found,
            }
        }
        let name = fold_name(typed);
        let here = self.find_among(&name, |account| account.source == speakers_source);
        if here == Found::Nobody { self.find_among(&name, |_| true) } else { here }
    }

    /// The accounts that hold `login` now.
    pub(crate) fn with_login(&self, login: &str) -> impl Iterator<Item = (PlayerId, &Account)> {
        let login = fold_name(login);
        self.named(&login).filter(move |(_, account)| !account.login_taken && fold_name(&account.login) == login)
    }

    fn named<'a>(&'a self, folded: &str) -> impl Iterator<Item = (PlayerId, &'a Account)> + use<'a> {
        let owners = self.names.0.get(folded).into_iter().flatten();
        owners.flat_map(|&player| self[player].accounts.iter().map(move |account| (player, account)))
    }

    pub fn find_among(&self, name: &str, wanted: impl Fn(&Account) -> bool) -> Found {
        let mut matches: Vec<_> = self.with_login(name).filter(|(_, account)| wanted(account)).collect();
        if matches.is_empty() {
            matches.extend(self.named(name).filter(|(_, account)| wanted(account) && fold_name(&account.name) == name));
        }
        match matches.first() {
            None => Found::Nobody,
            Some(&(first, _)) if matches.iter().all(|(player, _)| *player == first) => Found::One(first),
            Some(_) => Found::Several(matches.iter().map(|(_, account)| account.source.clone()).collect()),
        }
    }
}
