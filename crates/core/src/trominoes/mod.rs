//! Tromino board: L-shaped tiles on a board that is whole or lacks one square.
//!
//! - A 2^n board with a hole is a [`SubBoard`], tiled by divide and conquer: descend into it, look up one tile, or
//!   fill it with [`fill_bands`].
//! - Any other rectangle has a [`Construction`], or [`TrominoEvidence`] that it cannot be tiled.
//! - [`Count`] counts tilings, [`Completion`] finishes someone's start, and [`check_tiling`] judges it.
//! - [`Steps`] tells how a board is tiled, one step at a time and in any order.
//!
//! ```
//! use triptych_core::trominoes::{Board, Square, tile_rectangle};
//!
//! let board = Board::new(5, 5, Some(Square::new(2, 2)))?;
//! assert_eq!(tile_rectangle(board)?.unwrap().tiles().len(), 8);
//! # Ok::<(), triptych_core::Error>(())
//! ```

mod bands;
mod check;
mod colour;
mod complete;
mod count;
mod evidence;
mod exact_cover;
mod generate;
mod grid;
mod model;
mod outlook;
mod read;
mod recursion;
mod solve;
mod steps;
mod tiling;

pub use bands::fill_bands;
pub use check::{Attempt, Fault, check_tiling};
pub use colour::{COLOURS, colours, colours_as_laid};
pub use complete::{Completion, Outcome};
pub use count::Count;
pub use evidence::{TrominoEvidence, hole_allowed, why_impossible};
pub use generate::{BoardSpec, PLAYABLE_SIDE, generate};
pub use grid::{Grid, GridFault};
pub use model::{Board, Corner, Patch, Square, Tromino, size};
pub use outlook::{DeadEnd, dead_end, tightest_square};
pub use read::{Printed, read_tiling};
pub use recursion::SubBoard;
pub use solve::{Construction, Strip, tile_rectangle};
pub use steps::{Laid, Method, Steps, TrominoCall, TrominoStep};
pub use tiling::Tiling;
