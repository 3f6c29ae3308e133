//! Five methods of two-colouring a graph, run one step at a time.
//!
//! [`Run`] yields the steps in order. [`Replay`] can also seek, and shows the working data as a
//! [`Snapshot`]. [`effort()`] counts what a method costs on a roster.

mod effort;
mod machine;
mod placing;
mod replay;
mod snapshot;
mod spreading;
mod step;

pub use effort::{Effort, effort};
pub use machine::{Ending, Run};
pub use placing::MOST_UNDOS;
pub use replay::Replay;
pub use snapshot::Snapshot;
pub use step::{Method, Phase, TripStep};
