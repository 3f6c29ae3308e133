//! Hints, each in three grades: where to look, why, and the move.

use triptych_core::trominoes::{Board, Square, Tromino, TrominoEvidence};
use triptych_core::{Message, msg};

use super::reason;

/// Of the `count` tiles that fit on the square, `bad` lead straight to a dead end.
pub fn place_tile(square: Square, count: u32, bad: u32, tile: Tromino) -> [Message; 3] {
    let why = match (count, bad) {
        (1, _) => msg!("trominoes-hint-forced", square),
        (_, 0) => msg!("trominoes-hint-fewest-choices", square, count),
        _ => msg!("trominoes-hint-some-fail", square, count, bad),
    };
    [msg!("trominoes-hint-look", square), why, msg!("trominoes-hint-move", tile)]
}

pub fn impossible(board: Board, evidence: TrominoEvidence) -> [Message; 3] {
    let look = match evidence {
        TrominoEvidence::Area { .. } => msg!("trominoes-hint-area"),
        TrominoEvidence::WidthOne => msg!("trominoes-hint-width-one"),
        TrominoEvidence::WidthTwo { .. } => msg!("trominoes-hint-width-two"),
        TrominoEvidence::MarkedSquares { .. } => msg!("trominoes-hint-marks"),
        TrominoEvidence::CutOffCorner { .. } => msg!("trominoes-hint-corner"),
    };
    [look, reason(board, evidence).message, msg!("trominoes-hint-claim")]
}
