//! A square as text, in settings and in moves.

use triptych_core::trominoes::Square;

pub fn written(square: Square) -> String {
    format!("{},{}", square.row, square.col)
}

/// `3,4`, `3 4`, `(3, 4)` or `[3,4]`.
pub fn read_square(text: &str) -> Option<Square> {
    let inner = text.trim_ascii().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
    let (row, col) = inner.split_once(',').or_else(|| inner.trim_ascii().split_once(' '))?;
    Some(Square::new(row.trim_ascii().parse().ok()?, col.trim_ascii().parse().ok()?))
}
