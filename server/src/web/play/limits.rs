//! What a page may ask for. Behind a tunnel every client has the same address, so no limit depends on one.

use std::collections::VecDeque;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, Weak};

use axum::http::HeaderMap;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota};
use rampart_core::session::SessionKey;
use tokio::sync::{Notify, Semaphore};

use crate::room::MOST_PRESSES;
use crate::sync::lock;
use crate::web::common::listen::most_phones;

pub const LARGEST_FRAME: usize = 1024;
pub const LONGEST_ID: usize = 64;
/// A socket is closed once it is this many frames over its limit.
pub const MOST_EXCESS: u32 = 100;

const NEW_SESSIONS: Quota = quota(250, 2500);
/// What a tunnel says of the client can be forged, so it only ever narrows the limit above. It keeps one script from
/// using all of that up, and leaves room for the many phones that a mobile network puts behind one address.
const NEW_SESSIONS_OF_ONE_CLIENT: Quota = Quota::per_minute(nonzero(20)).allow_burst(nonzero(40));
const SOCKETS_OF_ONE_CLIENT: Quota = quota(2, 60);
const DOWNLOADS_OF_ONE_CLIENT: Quota = quota(5, 400);
/// Each holds a file open, and the database must never be short of those.
const MOST_DOWNLOADS: usize = 256;
const FRAMES_OF_ONE_SESSION: Quota = quota(10, 40);
/// When twice this many sockets have yet to give their token, the older half is closed.
const MOST_SILENT: usize = 1024;
/// A limiter forgets its idle keys each time that it has grown by this many.
const SWEEP_EVERY: usize = 4096;

const fn quota(per_second: u32, burst: u32) -> Quota {
    Quota::per_second(nonzero(per_second)).allow_burst(nonzero(burst))
}

const fn nonzero(number: u32) -> NonZeroU32 {
    NonZeroU32::new(number).unwrap()
}

pub struct Limits {
    new_sessions: DefaultDirectRateLimiter,
    clients: DefaultKeyedRateLimiter<IpAddr>,
    sockets: DefaultKeyedRateLimiter<IpAddr>,
    downloaders: DefaultKeyedRateLimiter<IpAddr>,
    frames: DefaultKeyedRateLimiter<SessionKey>,
    silent: Mutex<VecDeque<Weak<Notify>>>,
    /// Pages that wait for their code get only some of the sockets, so that they never lock players out.
    pub waiting: Semaphore,
    pub presses: Semaphore,
    pub downloads: Arc<Semaphore>,
}

impl Limits {
    pub fn new() -> Limits {
        Limits {
            new_sessions: DefaultDirectRateLimiter::direct(NEW_SESSIONS),
            clients: DefaultKeyedRateLimiter::keyed(NEW_SESSIONS_OF_ONE_CLIENT),
            sockets: DefaultKeyedRateLimiter::keyed(SOCKETS_OF_ONE_CLIENT),
            downloaders: DefaultKeyedRateLimiter::keyed(DOWNLOADS_OF_ONE_CLIENT),
            frames: DefaultKeyedRateLimiter::keyed(FRAMES_OF_ONE_SESSION),
            silent: Mutex::default(),
            waiting: Semaphore::new(most_phones() / 3),
            presses: Semaphore::new(MOST_PRESSES),
            downloads: Arc::new(Semaphore::new(most_phones().min(MOST_DOWNLOADS))),
        }
    }

    pub fn admits_session(&self, request: &HeaderMap) -> bool {
        client(request).is_none_or(|client| admits(&self.clients, client)) && self.new_sessions.check().is_ok()
    }

    pub fn admits_socket(&self, request: &HeaderMap) -> bool {
        client(request).is_none_or(|client| admits(&self.sockets, client))
    }

    pub fn admits_download(&self, request: &HeaderMap) -> bool {
        client(request).is_none_or(|client| admits(&self.downloaders, client))
    }

    /// The count goes by session, so that opening another socket does not start it afresh.
    pub fn admits_frame(&self, session: SessionKey) -> bool {
        admits(&self.frames, session)
    }

    /// Gives what tells a new socket that it has been silent for too long, with so many others coming.
    pub fn await_token(&self) -> Arc<Notify> {
        let (mut silent, pushed_out) = (lock(&self.silent), Arc::new(Notify::new()));
        if silent.len() >= 2 * MOST_SILENT {
            silent.retain(|socket| socket.strong_count() > 0);
            let too_many = silent.len().saturating_sub(MOST_SILENT);
            silent.drain(..too_many).filter_map(|oldest| oldest.upgrade()).for_each(|oldest| oldest.notify_one());
        }
        silent.push_back(Arc::downgrade(&pushed_out));
        pushed_out
    }
}

/// The last entry is the one that the nearest proxy added. With IPv6, one home has every address in its network.
fn client(request: &HeaderMap) -> Option<IpAddr> {
    let last = request.get("x-forwarded-for")?.to_str().ok()?.rsplit(',').next()?;
    Some(match last.trim().parse::<IpAddr>().ok()?.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    })
}

fn admits<K: Clone + Eq + std::hash::Hash>(limiter: &DefaultKeyedRateLimiter<K>, key: K) -> bool {
    let before = limiter.len();
    let is_admitted = limiter.check_key(&key).is_ok();
    if limiter.len() > before && limiter.len().is_multiple_of(SWEEP_EVERY) {
        limiter.retain_recent();
    }
    is_admitted
}
