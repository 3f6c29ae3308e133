//! Two trips: split people so that no past co-workers travel together.
//!
//! People are the vertices of a graph, and pairs of co-workers are its edges. A split is a two-colouring. It exists
//! exactly when the graph is bipartite, that is, has no odd cycle. The public results call a connected component a group.
//!
//! For a [`Roster`], [`solve()`] gives a [`Split`] or an [`OddCycle`]; [`Swaps`] names the other
//! splits, and [`balance()`] picks the most even. [`repair`] and [`plan`] are for rosters with no split.
//! [`steps`] runs five methods for watching, and [`finish_split()`] and [`finish_odd_cycle`] carry on from a learner's start.

pub mod plan;
pub mod repair;
pub mod steps;

mod balance;
mod check;
mod finish_cycle;
mod finish_split;
mod generate;
mod graph;
mod names;
mod odd_cycle;
mod roster;
mod solve;
mod split;
mod subset_sum;
mod two_colour;

pub use balance::balance;
pub use check::{TripFault, check_odd_cycle, check_trips};
pub use finish_cycle::{CycleOutlook, finish_odd_cycle};
pub use finish_split::{Cause, SplitOutlook, finish_split};
pub use generate::{RosterSpec, generate};
pub use graph::Graph;
pub use names::Names;
pub use odd_cycle::OddCycle;
pub use roster::{Pair, Person, Roster, RosterBuilder};
pub use solve::{Solution, TripEvidence, solve, split, split_graph};
pub use split::{Split, Swaps, Trip};
