use std::collections::{BTreeMap, BTreeSet};

use rampart_shared::ShowTime;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// At most one deadline per key, with the earliest always at hand.
#[derive(Clone, Debug, PartialEq, schemars::JsonSchema)]
#[schemars(with = "BTreeSet<(ShowTime, K)>")]
pub struct Deadlines<K> {
    by_key: BTreeMap<K, ShowTime>,
    in_order: BTreeSet<(ShowTime, K)>,
}

impl<K> Default for Deadlines<K> {
    fn default() -> Self {
        Deadlines { by_key: BTreeMap::new(), in_order: BTreeSet::new() }
    }
}

impl<K: Ord + Copy> Deadlines<K> {
    pub fn set(&mut self, key: K, at: ShowTime) {
        if let Some(before) = self.by_key.insert(key, at) {
            self.in_order.remove(&(before, key));
        }
        self.in_order.insert((at, key));
    }

    pub fn remove(&mut self, key: K) {
        if let Some(at) = self.by_key.remove(&key) {
            self.in_order.remove(&(at, key));
        }
    }

    pub fn get(&self, key: K) -> Option<ShowTime> {
        self.by_key.get(&key).copied()
    }

    pub fn first(&self) -> Option<(ShowTime, K)> {
        self.in_order.first().copied()
    }

    /// Earliest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (ShowTime, K)> + ExactSizeIterator {
        self.in_order.iter().copied()
    }
}

impl<K: Serialize> Serialize for Deadlines<K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.in_order.serialize(serializer)
    }
}

impl<'de, K: Deserialize<'de> + Ord + Copy> Deserialize<'de> for Deadlines<K> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let in_order = BTreeSet::<(ShowTime, K)>::deserialize(deserializer)?;
        Ok(Deadlines { by_key: in_order.iter().map(|&(at, key)| (key, at)).collect(), in_order })
    }
}
