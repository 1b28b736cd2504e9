//! The platforms, each against its stand-in.

/// Runs a [`Peer`](rampart_tests::mocks::Peer) through the common suite, or through the cases that are named.
macro_rules! common_suite {
    ($peer:ty) => {
        common_suite!($peer: normal_flow, repeats, dropped_link, stalled_link, bad_credentials, rate_limit, restart);
    };
    ($peer:ty: $($case:ident),+) => {$(
        #[tokio::test]
        async fn $case() {
            $crate::platforms::common::$case::<$peer>().await;
        }
    )+};
}

mod chaturbate;
mod common;
mod discord;
mod events_out;
mod forms;
mod fuzz;
mod irc;
mod kick;
mod kofi;
mod ngircd;
mod obs;
mod obs_source;
mod setup;
mod streamelements;
mod streamlabs;
mod traffic;
mod trust;
mod twitch;
mod twitch_notices;
mod twitch_signed_in;
mod unreadable;
mod youtube;
