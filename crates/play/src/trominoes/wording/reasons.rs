//! Why a board cannot be tiled, and why a position cannot be finished.

use triptych_core::phrase::number;
use triptych_core::trominoes::{Board, DeadEnd, Square, TrominoEvidence};

use super::counted;
use crate::Reasoned;

pub fn reason(board: Board, evidence: TrominoEvidence) -> Reasoned<TrominoEvidence> {
    let message = match evidence {
        TrominoEvidence::Area { squares, remainder } => format!(
            "Each tile covers 3 squares, but the board has {} to cover, which is not a multiple of 3: {remainder} would \
             be left over.",
            number(squares),
        ),
        TrominoEvidence::WidthOne => "The board is only one square wide, and an L needs two in each direction.".into(),
        TrominoEvidence::WidthTwo { blocks, stranded } => format!(
            "On a board two squares wide, the tiles must pair up into 2 × 3 blocks, starting from the {} end. {} the \
             2 × 2 patch at {}. One tile covers three of its squares, and the hole blocks the only tile that could \
             cover the fourth.",
            if board.rows == 2 { "left" } else { "top" },
            match blocks {
                0 => "The very first block would begin with".into(),
                _ => format!("After {} comes", counted(blocks.into(), "block")),
            },
            Square::new(stranded.top, stranded.left),
        ),
        TrominoEvidence::MarkedSquares { marked, tiles } => format!(
            "Mark each square whose row and column, counted from 0, are both even. No tile can cover two marks, so the \
             {} marks need {0} tiles, but the board has room for only {}.{}",
            number(marked.into()),
            number(tiles.into()),
            if board.hole.is_some() { " The hole would have to be on a mark." } else { "" },
        ),
        TrominoEvidence::CutOffCorner { square, corners: [first, second] } => format!(
            "Square {square} lies between the hole and the edge, so only two tiles can cover it. One leaves no room \
             for a tile on the corner {first}, and the other leaves none on the corner {second}."
        ),
    };
    Reasoned { evidence, message }
}

pub fn dead_end_cause(dead_end: &DeadEnd) -> String {
    match dead_end {
        DeadEnd::ShutIn { square } => format!("Square {square} is shut in: no tile fits on it."),
        DeadEnd::Region { squares } => format!(
            "The empty region around {} has {}, which is not a multiple of 3, so tiles cannot fill it.",
            squares[0],
            counted(squares.len() as u64, "square"),
        ),
    }
}
