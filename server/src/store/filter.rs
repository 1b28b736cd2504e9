//! A blocked Bloom filter. It is written here because its bits are stored: a library that changed its layout would
//! forget old tips, and count them twice.

use anyhow::{Result, ensure};
use rampart_core::Key;

/// How many keys a filter is sized for. At 14 bits each, about one new key in 300 has to be looked up on disk.
pub(super) const CAPACITY: usize = 1 << 19;
/// A key's bits all lie in one block, so a test costs one cache miss.
const BLOCK_BYTES: usize = 64;
const BLOCKS: usize = CAPACITY * 14 / 8 / BLOCK_BYTES;
/// A generation's keys are stored in this many rows, each of which has a whole number of blocks to itself.
pub(super) const BUCKETS: usize = 2048;
const _: () = assert!(BLOCKS.is_multiple_of(BUCKETS));

pub(super) struct Filter {
    pub keys: usize,
    pub bits: Vec<u8>,
}

impl Filter {
    pub fn new() -> Filter {
        Filter { keys: 0, bits: vec![0; BLOCKS * BLOCK_BYTES] }
    }

    pub fn stored(keys: usize, bits: Vec<u8>) -> Result<Filter> {
        ensure!(bits.len() == BLOCKS * BLOCK_BYTES, "the index of event ids is damaged");
        Ok(Filter { keys, bits })
    }

    pub fn add(&mut self, key: Key) {
        self.keys += 1;
        positions(key).for_each(|(byte, mask)| self.bits[byte] |= mask);
    }

    /// Whether any key of this bucket has been added.
    pub fn uses(&self, bucket: usize) -> bool {
        const SIZE: usize = BLOCKS / BUCKETS * BLOCK_BYTES;
        self.bits[bucket * SIZE..][..SIZE] != [0; SIZE]
    }

    pub fn may_hold(&self, key: Key) -> bool {
        positions(key).all(|(byte, mask)| self.bits[byte] & mask != 0)
    }
}

fn block_of(key: Key) -> usize {
    (((key.0 >> 96) as u64 * BLOCKS as u64) >> 32) as usize
}

pub(super) fn bucket_of(key: Key) -> usize {
    block_of(key) / (BLOCKS / BUCKETS)
}

/// One bit in each eighth of a block. Keys are hashes already: the top picks the block, and the low bytes the bits.
fn positions(key: Key) -> impl Iterator<Item = (usize, u8)> {
    let block = block_of(key);
    let picks = (key.0 as u64).to_le_bytes().into_iter().enumerate();
    picks.map(move |(eighth, pick)| (block * BLOCK_BYTES + eighth * 8 + usize::from(pick >> 3 & 7), 1 << (pick & 7)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_filter_holds_all_its_keys_and_few_others() {
        let key = |n: usize| Key::new("shop", &n.to_string());
        let mut filter = Filter::new();
        (0..CAPACITY).for_each(|n| filter.add(key(n)));
        assert!((0..CAPACITY).all(|n| filter.may_hold(key(n))));
        assert!((CAPACITY..CAPACITY + 100_000).filter(|n| filter.may_hold(key(*n))).count() < 400);
    }

    #[test]
    fn the_stored_layout_has_not_changed() {
        let key = Key::new("twitch", "t-71");
        assert_eq!((key.0, positions(key).next()), (10350967868213342053167849243051217651, Some((27910, 8))));
    }
}
