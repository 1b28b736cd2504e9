//! Players and the accounts that point to them.

pub mod attendance;
pub mod bag;
mod change;
mod names;
mod player;
mod progress;
pub mod scores;
pub mod ties;

use std::ops::Index;

use foldhash::HashMap;
use names::Names;
use rampart_shared::{Period, PlayerId, Seq};

use crate::Key;
use crate::amount::Tokens;
use crate::calendar::Day;
use crate::session::SessionKey;

pub use change::Change;
pub use names::Found;
pub use player::{Account, Flags, Player};
pub use progress::Progress;

/// Plays for everyone who tips without a name.
pub const ANONYMOUS: PlayerId = PlayerId(0);

/// Players are saved in pages of this many. It is part of the stored format.
pub const PAGE_SIZE: usize = 32;

#[derive(Debug, Default)]
pub struct Players {
    /// All but the last are full. One long list would be copied whole each time that it grew.
    pages: Vec<Vec<Player>>,
    by_account: HashMap<Key, PlayerId>,
    by_session: HashMap<SessionKey, PlayerId>,
    names: Names,
    /// While loading, the entry that each page was saved after. Empty once loaded.
    saved_after: Vec<Seq>,
    changed_pages: Vec<bool>,
    /// Who changed lately, for rankings to catch up from. `forgotten` counts those dropped from the front.
    touched: Vec<PlayerId>,
    forgotten: u64,
    /// The sum of everyone's all-time tips, which no other total of tips can pass.
    tipped: i128,
}

impl PartialEq for Players {
    fn eq(&self, other: &Players) -> bool {
        self.pages == other.pages && self.by_account == other.by_account
    }
}

impl Index<PlayerId> for Players {
    type Output = Player;

    fn index(&self, id: PlayerId) -> &Player {
        in_pages(&self.pages, id)
    }
}

/// Borrows only the pages, so that the indexes can change meanwhile.
fn in_pages(pages: &[Vec<Player>], id: PlayerId) -> &Player {
    &pages[id.index() / PAGE_SIZE][id.index() % PAGE_SIZE]
}

fn ever_tipped(player: &Player) -> i128 {
    player.tipped.get(Period::All, Day::default()).into()
}

impl Players {
    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        (id < self.next_id()).then(|| &self[id])
    }

    /// The number that the next new player gets, which is also how many numbers are in use.
    pub fn next_id(&self) -> PlayerId {
        PlayerId(self.pages.last().map_or(0, |last| (self.pages.len() - 1) * PAGE_SIZE + last.len()) as u32)
    }

    /// Everyone but [`ANONYMOUS`] and those merged into another.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (PlayerId, &Player)> {
        let numbered = (0..self.next_id().0).map(|id| (PlayerId(id), &self[PlayerId(id)]));
        numbered.filter(|(id, player)| *id != ANONYMOUS && player.merged_into.is_none())
    }

    /// The player that an account points to, and the account's place among that player's.
    pub fn by_account(&self, source: &str, id: &str) -> Option<(PlayerId, usize)> {
        let player = *self.by_account.get(&Key::new(source, id))?;
        let place = self[player].accounts.iter().position(|account| account.source == source && account.id == id)?;
        Some((player, place))
    }

    /// The player whose page has this session, and the place of the account that signed it in.
    pub fn by_session(&self, key: SessionKey) -> Option<(PlayerId, usize)> {
        let player = *self.by_session.get(&key)?;
        self[player].session.as_ref().filter(|session| session.key == key).map(|session| (player, session.account))
    }

    /// The player that `id` plays as today, after any merges.
    pub fn current(&self, mut id: PlayerId) -> PlayerId {
        while let Some(next) = self[id].merged_into {
            id = next;
        }
        id
    }

    pub fn page(&self, page: usize) -> &[Player] {
        self.pages.get(page).map_or(&[], Vec::as_slice)
    }

    /// Puts back a page that was saved after entry `seq`.
    pub fn load_page(&mut self, page: usize, seq: Seq, players: Vec<Player>) {
        for (place, mut player) in players.into_iter().enumerate() {
            player.shrink();
            *self.slot(PlayerId((page * PAGE_SIZE + place) as u32)) = player;
        }
        self.saved_after.resize(self.saved_after.len().max(page + 1), 0);
        self.saved_after[page] = seq;
    }

    /// Indexes everyone afresh: pages saved at different moments agree only once the journal has been replayed.
    pub fn finish_loading(&mut self) {
        self.saved_after = Vec::new();
        self.by_account = HashMap::with_capacity_and_hasher(self.next_id().index(), Default::default());
        self.by_session = HashMap::default();
        self.names = Names::with_capacity(self.next_id().index());
        (0..self.next_id().0).for_each(|id| self.add_to_indexes(PlayerId(id)));
        self.tipped = self.pages.iter().flatten().map(ever_tipped).sum();
    }

    /// Whether every total would still be exact with `more` in it. A tip may take only half of what is left, so that
    /// absurd ones leave room for real ones.
    pub fn can_count(&self, more: Tokens) -> bool {
        more.is_zero() || self.tipped + 2 * i128::from(more.0) <= i128::from(i64::MAX)
    }

    pub fn take_changed_pages(&mut self) -> Vec<usize> {
        let flags = std::mem::take(&mut self.changed_pages);
        flags.into_iter().enumerate().filter_map(|(page, changed)| changed.then_some(page)).collect()
    }

    /// A count of all changes so far, to pass to [`Players::touched_since`].
    pub fn revision(&self) -> u64 {
        self.forgotten + self.touched.len() as u64
    }

    /// `None` when that was too long ago to tell.
    pub fn touched_since(&self, revision: u64) -> Option<&[PlayerId]> {
        self.touched.get(revision.checked_sub(self.forgotten)? as usize..)
    }

    pub(crate) fn apply(&mut self, id: PlayerId, change: &Change, seq: Seq) {
        if !self.begin_change(id, seq) {
            return;
        }
        let is_indexed = change.touches_accounts() || change.ends_session();
        if is_indexed && id < self.next_id() {
            self.remove_from_indexes(id);
        }
        let player = self.slot(id);
        let before = ever_tipped(player);
        change.apply(player);
        player.last_seq = seq;
        let more = ever_tipped(player) - before;
        self.tipped += more;
        if is_indexed {
            self.add_to_indexes(id);
        }
        self.note_touched(id);
    }

    pub(crate) fn apply_to_all(&mut self, change: &Change, seq: Seq) {
        for id in (0..self.next_id().0).map(PlayerId) {
            if self.begin_change(id, seq) {
                change.apply(self.slot(id));
            }
        }
        self.forgotten = self.revision() + 1;
        self.touched.clear();
    }

    /// Makes room for the player if they are new.
    fn slot(&mut self, id: PlayerId) -> &mut Player {
        for next in self.next_id().index()..=id.index() {
            if next % PAGE_SIZE == 0 {
                self.pages.push(Vec::with_capacity(PAGE_SIZE));
            }
            self.pages[next / PAGE_SIZE].push(Player::default());
        }
        &mut self.pages[id.index() / PAGE_SIZE][id.index() % PAGE_SIZE]
    }

    /// Marks the player's page as changed, unless it was saved with entry `seq` already in it.
    fn begin_change(&mut self, id: PlayerId, seq: Seq) -> bool {
        let page = id.index() / PAGE_SIZE;
        if self.saved_after.get(page).is_some_and(|saved| *saved >= seq) {
            return false;
        }
        self.changed_pages.resize(self.changed_pages.len().max(page + 1), false);
        self.changed_pages[page] = true;
        true
    }

    fn note_touched(&mut self, id: PlayerId) {
        // Past as many changes as there are players, ranking afresh is quicker than catching up.
        let kept = self.next_id().index().max(4096);
        if self.touched.len() >= 2 * kept {
            self.touched.drain(..kept);
            self.forgotten += kept as u64;
        }
        self.touched.push(id);
    }

    fn add_to_indexes(&mut self, id: PlayerId) {
        self.by_session.extend(in_pages(&self.pages, id).session.iter().map(|session| (session.key, id)));
        for account in in_pages(&self.pages, id).accounts.iter().filter(|_| id != ANONYMOUS) {
            self.by_account.insert(Key::new(&account.source, &account.id), id);
            self.names.add(account, id);
        }
    }

    fn remove_from_indexes(&mut self, id: PlayerId) {
        if let Some(session) = &in_pages(&self.pages, id).session {
            self.by_session.remove(&session.key);
        }
        for account in &in_pages(&self.pages, id).accounts {
            self.by_account.remove(&Key::new(&account.source, &account.id));
            self.names.remove(account, id);
        }
    }
}
