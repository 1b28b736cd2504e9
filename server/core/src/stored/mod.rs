//! All that a room stores, and how each fact changes it. The rules that record facts are outside this folder, in
//! modules that pass on the types which are theirs.

pub mod arrivals;
pub mod corrections;
pub mod dates;
pub mod erasures;
pub mod fact;
pub mod imports;
pub mod link_requests;
pub mod players;
pub mod pulse;
pub mod reader;
pub mod register;
pub mod retired;
pub mod settings;
pub mod show;
pub mod state;
pub mod tips;
pub mod waiting;
