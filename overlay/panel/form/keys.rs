//! Following the entries of a list as they move, whoever moves them, so that an open form stays with its entry.

use leptos::prelude::*;
use rampart_shared::form::origins;
use serde_json::Value;

use super::BoundField;

/// What an entry is known by on this page. An id will not do, since one that is not saved yet has none.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(u32);

/// The keys of a list's entries, in their order.
pub type Keys = Memo<Vec<Key>>;

#[derive(Default, PartialEq)]
struct Seen {
    entries: Vec<Value>,
    keys: Vec<Key>,
    keys_made: u32,
    own_edits: u32,
}

impl Seen {
    fn then(&self, entries: Vec<Value>, own_edits: u32) -> Seen {
        let changed = self.entries.iter().zip(&entries).filter(|(old, new)| old != new).count();
        // An entry that is typed into here stays itself, even if what is typed is its id.
        let is_typing = own_edits != self.own_edits && changed == 1;
        if entries.len() == self.entries.len() && (changed == 0 || is_typing) {
            return Seen { entries, own_edits, keys: self.keys.clone(), keys_made: self.keys_made };
        }
        let mut keys_made = self.keys_made;
        let key = |origin: Option<usize>| {
            keys_made += u32::from(origin.is_none());
            origin.map_or(Key(keys_made), |at| self.keys[at])
        };
        let keys = origins(&self.entries, &entries).into_iter().map(key).collect();
        Seen { entries, keys, keys_made, own_edits }
    }
}

impl BoundField {
    pub fn keys(self) -> Keys {
        let seen = Memo::new(move |last: Option<&Seen>| {
            let entries = self.with(|list| list.as_array().cloned().unwrap_or_default());
            last.unwrap_or(&Seen::default()).then(entries, self.editor.own_edits.get_value())
        });
        Memo::new(move |_| seen.read().keys.clone())
    }

    /// Once the entry is gone it reads as null, and takes no edits.
    pub fn entry(self, keys: Keys, key: Key) -> BoundField {
        self.child_at(move || place_of(keys, key).map_or("gone".into(), |place| place.to_string()))
    }
}

pub fn place_of(keys: Keys, key: Key) -> Option<usize> {
    keys.read().iter().position(|other| *other == key)
}
