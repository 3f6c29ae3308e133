//! Moves, the rules that they may break, and hints.

use triptych_core::trominoes::{Board, Corner, Square, Tromino, TrominoEvidence};

use super::{reason, squares_of};
use crate::trominoes::game::Misfit;

pub const NOT_A_MOVE: &str = "That is not a move in this puzzle.";
pub const NO_ROOM_TO_TURN: &str = "That tile has no room to turn: it would overlap a tile, the hole or the edge.";
pub const CLAIMED: &str = "Claimed that no tiling exists.";
pub const ALREADY_CLAIMED: &str = "You have already claimed that no tiling exists. Undo takes the claim back.";
pub const TRUE_CLAIM: &str = "Correct: this board has no tiling.";
pub const FALSE_CLAIM: &str = "This board does have a tiling. Undo the claim, or go on laying tiles.";
pub const HAS_A_TILING: &str = "This board does have a tiling.";
pub const SEARCH_FOUND_NONE: &str = "A full search shows that the empty squares can no longer all be covered.";

pub fn moved(what: &str, tile: Tromino) -> String {
    format!("{what} {}.", squares_of(tile))
}

pub fn no_tile(square: Square) -> String {
    format!("There is no tile on {square}.")
}

pub fn cursor_moved(square: Square, covered: bool) -> String {
    format!("The cursor is on {square}. Tap there again, or press {}.", if covered { "Remove" } else { "Place" })
}

pub fn in_hand(way: Corner) -> String {
    let arms = ["up and left", "up and right", "down and left", "down and right"][way as usize];
    format!("The next tile has its arms {arms}.")
}

pub(in crate::trominoes) fn broken_rule(misfit: Misfit) -> String {
    match misfit {
        Misfit::OffBoard => "A tile must lie wholly on the board, and this one would stick out.".into(),
        Misfit::OnHole(square) => format!("The hole must stay empty, and this tile would cover it at {square}."),
        Misfit::Overlap(square) => format!("Tiles may not overlap, and {square} is already covered."),
    }
}

/// Of the `fitting` tiles on the square, `plainly_bad` lead to a dead end that can be seen at once.
pub fn advise_tile(square: Square, fitting: u32, plainly_bad: u32, tile: Tromino) -> [String; 3] {
    let why = match (fitting, plainly_bad) {
        (1, _) => format!("Only one tile fits on {square}, so it is forced."),
        (_, 0) => format!(
            "Only {fitting} tiles fit on {square}. No square has fewer choices, so settle this one before it is shut in."
        ),
        _ => format!(
            "Only {fitting} tiles fit on {square}, and {plainly_bad} of them would leave a gap that tiles cannot fill."
        ),
    };
    [format!("This can still be finished. Look at square {square}."), why, moved("Lay a tile on", tile)]
}

pub fn advise_claim(board: Board, evidence: TrominoEvidence) -> [String; 3] {
    let look = match evidence {
        TrominoEvidence::Area { .. } => "Count the squares that have to be covered.",
        TrominoEvidence::WidthOne => "Look at the width of the board.",
        TrominoEvidence::WidthTwo { .. } => "Work along from the end of the board, as far as the dotted squares.",
        TrominoEvidence::MarkedSquares { .. } => "Look at the dotted squares. How many of them can one tile cover?",
        TrominoEvidence::CutOffCorner { .. } => "Look at the square between the hole and the edge, and at the corners.",
    };
    [look.into(), reason(board, evidence).message, "Claim that no tiling exists.".into()]
}
