//! Two trips: split people so that no past co-workers travel together.
//!
//! For a [`Roster`], [`solve()`] gives a [`Split`] or an [`OddCycle`]; [`Swaps`] names the other
//! splits, and [`balance()`] picks the most even. [`repair`] is for rosters with no split. [`steps`] runs five
//! methods for watching, and [`finish_split`] and [`finish_odd_cycle`] carry on from a learner's start.

pub mod repair;
pub mod steps;

mod balance;
mod check;
mod finish;
mod generate;
mod graph;
mod names;
mod odd_cycle;
mod roster;
mod solve;
mod split;

pub use balance::balance;
pub use check::{TripFault, check_odd_cycle, check_trips};
pub use finish::{Cause, CycleOutlook, SplitOutlook, finish_odd_cycle, finish_split};
pub use generate::{Wish, generate};
pub use graph::Graph;
pub use names::Names;
pub use odd_cycle::OddCycle;
pub use roster::{Pair, Person, Roster, RosterBuilder};
pub use solve::{Solution, TripEvidence, solve, split, split_graph};
pub use split::{Split, Swaps, Trip};
