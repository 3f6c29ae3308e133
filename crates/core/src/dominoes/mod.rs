//! Domino chain: the fewest extra bones that let a hand lie in one row or ring.
//!
//! Pip values are the vertices of a graph and bones are its edges, so a row is an Euler path and a ring is an Euler
//! circuit. A value is *odd* if its vertex has odd degree. A bone is *spare* if it is in the set but not in the hand.
//!
//! ```
//! use triptych_core::dominoes::{Rules, fewest, read_hand};
//!
//! let hand = read_hand("0-1 0-2 0-3 1-2 1-3 2-3", Rules::default()).unwrap();
//! assert_eq!(fewest(&hand), Some(2));
//! ```

mod check;
mod count;
mod evidence;
mod extras;
mod finish;
mod generate;
mod graph;
mod model;
mod pairing;
mod read;
mod solve;
mod steps;
mod walk;

pub use check::{ChainFault, check_chain, unlaid};
pub use count::ChainCount;
pub use evidence::{DominoEvidence, ExtraPurpose, HandSurvey};
pub use finish::{DeadEnd, End, Finish, Lead, NextMove, Outlook, Why};
pub use generate::{HandSpec, generate};
pub use model::{Bone, Hand, Laid, Rules, Shape, Supply, Tally};
pub use read::{read_bone, read_chain, read_count, read_hand};
pub use solve::{Answer, Solution, fewest, solve};
pub use steps::{DominoStep, Phase, Snapshot, Steps};
