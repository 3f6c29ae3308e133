//! How a rectangle was tiled, why a board cannot be, and why a position cannot be finished.

use triptych_core::trominoes::{Board, Construction, DeadEnd, Patch, Square, TrominoEvidence, size};
use triptych_core::{Message, msg};

use crate::NarratedReason;

pub fn by_strips(built: &Construction) -> Message {
    match (built.strips.len(), built.core_tiles.is_empty()) {
        (0, _) => msg!("trominoes-by-search"),
        (strips, true) => msg!("trominoes-by-strips", strips),
        (strips, false) => msg!("trominoes-by-strips-and-core", strips, size = size(built.core.rows, built.core.cols)),
    }
}

/// The label of a strip, or of the core.
pub fn region_name(patch: Patch, is_strip: bool) -> Message {
    let size = size(patch.rows, patch.cols);
    if is_strip { msg!("trominoes-strip", size) } else { msg!("trominoes-core", size) }
}

pub fn reason(board: Board, evidence: TrominoEvidence) -> NarratedReason<TrominoEvidence> {
    let message = match evidence {
        TrominoEvidence::Area { squares, remainder } => msg!("trominoes-reason-area", squares, remainder),
        TrominoEvidence::WidthOne => msg!("trominoes-reason-width-one"),
        TrominoEvidence::WidthTwo { blocks, stranded } => msg!(
            "trominoes-reason-width-two",
            end = if board.rows == 2 { "left" } else { "top" }
        )
        .then(msg!("trominoes-reason-blocked", blocks, square = Square::new(stranded.top, stranded.left))),
        TrominoEvidence::MarkedSquares { marked, tiles } => msg!("trominoes-reason-marks", marks = marked, tiles)
            .then_some(board.hole.map(|_| msg!("trominoes-reason-hole-on-mark"))),
        TrominoEvidence::CutOffCorner { square, corners: [first, second] } => {
            msg!("trominoes-reason-corner", square, first, second)
        }
    };
    NarratedReason { evidence, message }
}

pub fn dead_end_cause(dead_end: &DeadEnd) -> Message {
    match dead_end {
        DeadEnd::ShutIn { square } => msg!("trominoes-dead-shut-in", square = *square),
        DeadEnd::Region { squares } => msg!("trominoes-dead-region", square = squares[0], squares = squares.len()),
    }
}
