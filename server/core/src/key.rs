use xxhash_rust::xxh3::xxh3_128_with_seed;

/// A fixed-size stand-in for `(source, id)`. Keys are stored, so the hash must never change.
///
/// At 128 bits, a billion ids collide with odds of about one in 10^20.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(pub u128);

impl Key {
    pub fn new(source: &str, id: &str) -> Key {
        let seed = xxh3_128_with_seed(source.as_bytes(), 0) as u64;
        Key(xxh3_128_with_seed(id.as_bytes(), seed))
    }
}
