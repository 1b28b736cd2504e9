//! What each data version changed. A change to any stored shape, a new game or a new command adds a step here.

mod bag_in_core;
mod barrier_class_ids;
mod core_apart;
mod duel_rewards;
mod gathering_words;
mod payments;
mod social_kind_ids;
mod vertical_layout;

use rampart_core::upgrade::Step;

/// In order. A version may have several.
pub const STEPS: &[Step] = &[
    core_apart::STEP,
    bag_in_core::STEP,
    barrier_class_ids::STEP,
    gathering_words::STEP,
    duel_rewards::STEP,
    social_kind_ids::STEP,
    payments::STEP,
    vertical_layout::STEP,
];

/// The version of the data that this release writes.
pub const DATA_VERSION: u32 = STEPS[STEPS.len() - 1].version;
