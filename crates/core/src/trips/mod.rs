//! Two trips: split people so that no past co-workers travel together.

pub mod read;
pub mod repair;

mod graph;
mod names;
mod roster;

pub use graph::Graph;
pub use read::Reading;
pub use roster::{Pair, Person, Roster, RosterBuilder};
