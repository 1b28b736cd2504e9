//! Making and comparing secrets.

use aws_lc_rs::digest::{self, SHA256};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use subtle::ConstantTimeEq;

/// What tells a rehearsal's overlay key from the real one.
pub const REHEARSAL_PREFIX: &str = "rehearsal-";

/// 192 random bits, fit for a URL.
pub fn generate() -> String {
    BASE64_URL_SAFE_NO_PAD.encode(rand::random::<[u8; 24]>())
}

/// Takes as long for a near miss as for a wild one.
pub fn matches(secret: &str, offered: &str) -> bool {
    secret.as_bytes().ct_eq(offered.as_bytes()).into()
}

/// What is stored of a generated secret. It is too random to guess, so a fast hash is enough.
pub fn digest(secret: &str) -> Vec<u8> {
    digest::digest(&SHA256, secret.as_bytes()).as_ref().to_vec()
}
