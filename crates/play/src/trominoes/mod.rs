//! The tromino board on the page. Nothing here is held square by square, except a board that is played.

pub mod wording;

mod controls;
mod game;
mod hints;
mod input;
mod panel;
mod picture;
mod position;
mod questions;
mod review;
mod solution;
mod squares;
mod tally;
mod watch;

use triptych_core::trominoes::{Board, Method, Square, Steps};
use triptych_scene::Spot;

use crate::puzzle::Show;
use controls::Cursor;
use position::Position;
use review::Review;
use solution::Solution;
use tally::Tally;

pub use controls::TrominoCommand;
pub use input::{METHODS, fields};
pub use panel::TrominoPanel;
pub use review::check_answer;

pub struct Trominoes {
    board: Board,
    looks: Looks,
    solution: Solution,
    review: Option<Review>,
    tally: Tally,
    steps: Steps,
    step: u64,
    position: Position,
    cursor: Cursor,
}

/// How a board is shown.
#[derive(Clone, Copy, Default, PartialEq)]
struct Looks {
    method: Method,
    palette: Colouring,
    numbers: bool,
    /// Whether to shade the squares where a hole is allowed.
    allowed: bool,
    show: Show,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Colouring {
    /// Neighbours differ. The recursion needs only three colours for that.
    #[default]
    Three,
    Depth,
    Orientation,
}

/// The only kind of target is a square.
const SQUARE: u8 = 0;

fn spot_of(square: Square) -> Spot {
    Spot::new(SQUARE, square.row, square.col)
}

fn square_of(spot: Spot) -> Square {
    Square::new(spot.a, spot.b)
}
