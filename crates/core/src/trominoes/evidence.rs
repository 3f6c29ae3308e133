//! Which rectangles can be tiled, and why the others cannot.

use serde::Serialize;
use ts_rs::TS;

use super::{Board, Patch, Square};

/// Why a board cannot be tiled. Each kind is a whole proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum TrominoEvidence {
    /// The number of squares to cover is no multiple of 3.
    Area { squares: u64, remainder: u32 },
    /// The board is one square wide, and a tile needs two.
    WidthOne,
    /// On a board two squares wide the tiles pair up into 2 x 3 blocks from the end, which strands a 2 x 2 patch.
    WidthTwo { blocks: u32, stranded: Patch },
    /// No tile covers two squares whose row and column are both even, and there are more of those than tiles.
    /// This rules out 3 x odd boards, and most holes of the 5 x 5 board.
    MarkedSquares { marked: u32, tiles: u32 },
    /// Only two tiles can cover `square`, which lies between the hole and the edge, and each cuts off one of `corners`.
    CutOffCorner { square: Square, corners: [Square; 2] },
}

impl TrominoEvidence {
    /// Whether a picture of the argument marks this square, in O(1).
    pub fn marks(self, at: Square) -> bool {
        match self {
            Self::Area { .. } | Self::WidthOne => false,
            Self::WidthTwo { stranded, .. } => stranded.contains(at),
            Self::MarkedSquares { .. } => is_marked(at),
            Self::CutOffCorner { square, corners } => at == square || corners.contains(&at),
        }
    }
}

fn is_marked(square: Square) -> bool {
    (square.row | square.col) & 1 == 0
}

/// Decides in O(1) whether a board can be tiled: `None` means that it can.
///
/// That these are the only obstacles is due to Chu and Johnsonbaugh, and to Ash and Golomb.
pub fn why_impossible(board: Board) -> Option<TrominoEvidence> {
    let squares = board.to_cover();
    if !squares.is_multiple_of(3) {
        return Some(TrominoEvidence::Area { squares, remainder: (squares % 3) as u32 });
    }
    // The arguments are made with the long side across, and their squares are then turned back.
    let upright = board.rows > board.cols;
    let Board { rows, cols, hole } = if upright { board.transposed() } else { board };
    let place = |row, col| if upright { Square::new(col, row) } else { Square::new(row, col) };
    match (rows, hole) {
        (1, _) if squares > 0 => Some(TrominoEvidence::WidthOne),
        (2, Some(hole)) if hole.col % 3 == 2 => {
            let Square { row: top, col: left } = place(0, hole.col - 2);
            Some(TrominoEvidence::WidthTwo { blocks: hole.col / 3, stranded: Patch { top, left, rows: 2, cols: 2 } })
        }
        (3, None) if cols % 2 == 1 => Some(TrominoEvidence::MarkedSquares { marked: cols + 1, tiles: cols }),
        (5, Some(hole)) if cols == 5 && !is_marked(hole) => {
            Some(TrominoEvidence::MarkedSquares { marked: 9, tiles: 8 })
        }
        (5, Some(Square { row: 2, col })) if col == 1 || col == cols - 2 => {
            let edge = if col == 1 { 0 } else { cols - 1 };
            Some(TrominoEvidence::CutOffCorner { square: place(2, edge), corners: [place(0, edge), place(4, edge)] })
        }
        _ => None,
    }
}

/// Whether the board can be tiled with its hole on this square, in O(1).
pub fn hole_allowed(rows: u32, cols: u32, square: Square) -> bool {
    square.row < rows && square.col < cols && why_impossible(Board { rows, cols, hole: Some(square) }).is_none()
}
