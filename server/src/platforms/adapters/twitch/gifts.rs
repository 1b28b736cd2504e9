//! A bundle of gifted subs is announced once, and then again for each recipient. Only the bundle counts.

use std::collections::{HashSet, VecDeque};
use std::time::{Duration, Instant};

use crate::platforms::core::irc_line::IrcLine;

const BUNDLES_KEPT: usize = 64;
const PARTS_FOLLOW_WITHIN: Duration = Duration::from_secs(120);

struct Bundle {
    id: String,
    gifter: String,
    size: usize,
    opened: Instant,
    parts: HashSet<String>,
}

#[derive(Default)]
pub(super) struct Bundles(VecDeque<Bundle>);

impl Bundles {
    pub fn open(&mut self, line: &IrcLine, size: usize) {
        let (id, gifter) = ids(line);
        if !is_tagged(line) && self.0.iter().all(|bundle| bundle.id != id) {
            self.0.push_front(Bundle { id, gifter, size, opened: Instant::now(), parts: HashSet::new() });
            self.0.truncate(BUNDLES_KEPT);
        }
    }

    /// Whether a gift is part of a bundle. The tag that says so is undocumented, so without it parts are counted off.
    pub fn covers(&mut self, gift: &IrcLine) -> bool {
        let (id, gifter) = ids(gift);
        if is_tagged(gift) {
            // This gifter's parts say so themselves, so a gift of theirs that does not is one of its own.
            self.0.retain(|bundle| bundle.gifter != gifter);
            return true;
        }
        if self.0.iter().any(|bundle| bundle.parts.contains(&id)) {
            return true;
        }
        let awaits = |bundle: &&mut Bundle| {
            bundle.gifter == gifter && bundle.parts.len() < bundle.size && bundle.opened.elapsed() < PARTS_FOLLOW_WITHIN
        };
        self.0.iter_mut().rev().find(awaits).is_some_and(|bundle| bundle.parts.insert(id))
    }
}

fn is_tagged(line: &IrcLine) -> bool {
    line.tag("msg-param-community-gift-id").is_some()
}

fn ids(line: &IrcLine) -> (String, String) {
    (line.tag("id").unwrap_or_default().into(), line.tag("user-id").unwrap_or_default().into())
}
