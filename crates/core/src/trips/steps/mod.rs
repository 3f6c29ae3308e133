//! Five methods, run one step at a time.
//!
//! [`Run`] yields the steps in order. [`Replay`] can also seek, and shows the working data as a
//! [`Snapshot`]. [`effort`] counts what a method costs on a roster.

mod machine;
mod placing;
mod replay;
mod spreading;
mod step;

pub use machine::{Effort, Ending, Run, Snapshot, effort};
pub use replay::Replay;
pub use step::{Method, Phase, TripStep};

/// Backtracking can take exponential time, so it stops after this many undos.
pub const MOST_UNDOS: u32 = 20_000;
