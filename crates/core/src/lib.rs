//! The rules of three puzzles, with no browser, no clock and no pictures.
//!
//! - [`dominoes`]: the fewest extra bones that let a hand lie in one row.
//! - [`trips`]: two trips on which no past co-workers travel together.
//! - [`trominoes`]: L-shaped tiles on a board that lacks one square.
//!
//! Answers come with their reasons as data; `triptych-play` chooses a [`Message`] for each. Every solver has a
//! checker that shares no search code with it. Long work is [`Resumable`], and bad input is an [`Error`].

pub mod dominoes;
pub mod limits;
pub mod printed;
pub mod sort;
pub mod terminal;
pub mod trips;
pub mod trominoes;

mod collect;
mod error;
mod message;
mod pace;
mod resumable;
mod rng;
mod sat;
mod verdict;

pub use collect::CollectVec;
pub use error::{Error, ErrorCode, Position, Result};
pub use message::{Argument, Message, intern};
pub use resumable::{Progress, Resumable};
pub use rng::Rng;
pub use verdict::Verdict;
