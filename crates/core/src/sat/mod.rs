//! The kernel of a SAT solver: conflict-driven clause learning (CDCL).
//!
//! A solver decides a variable, and propagates what follows. On a conflict it learns a clause that rules out the
//! cause, and jumps back to where that clause first applies. The cost is exponential at worst; memory is bounded.
//!
//! [`Cdcl`] has the assignment, the clauses and the learning. Each puzzle writes the main loop, with its own
//! decisions and restarts, and propagates its at-most-one constraints itself, as there are too many to store as clauses.
//! Graph colouring is in `trips/repair/sat.rs`, and exact cover in `trominoes/exact_cover`.

mod cdcl;
mod clauses;
mod trail;
mod vsids;

pub use cdcl::Cdcl;
pub use trail::{Conflict, Literal, Reason, Trail};
pub use vsids::Vsids;
