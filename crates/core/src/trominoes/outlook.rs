//! What can be seen in a partial tiling without a search. Hints are made of this.

use super::{Square, Tiling};

/// A plain cause for which a position cannot be finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    /// No tile fits on this empty square.
    ShutIn { square: Square },
    /// These empty squares are cut off from all others, and their number is no multiple of 3.
    Region { squares: Vec<Square> },
}

/// The first of the empty squares that the fewest tiles fit, and how many do; `None` on a full board.
pub fn tightest_square(tiling: &Tiling) -> Option<(Square, u32)> {
    let free = tiling.free_squares();
    free.map(|square| (square, tiling.fitting(square).count() as u32)).min_by_key(|&(_, fitting)| fitting)
}

/// A shut-in square, or else the smallest region of a wrong size. `None` does not mean that the position can be
/// finished. A flood fill, linear in the area.
pub fn dead_end(tiling: &Tiling) -> Option<DeadEnd> {
    if let (square, 0) = tightest_square(tiling)? {
        return Some(DeadEnd::ShutIn { square });
    }
    let mut seen = vec![false; tiling.cells.len()];
    let mut is_new = |square| tiling.is_free(square) && !std::mem::replace(&mut seen[tiling.index(square)], true);
    let regions = tiling.board.patch().squares().filter_map(|start| {
        let mut region = is_new(start).then(|| vec![start])?;
        let mut next = 0;
        while let Some(&square) = region.get(next) {
            region.extend(tiling.board.beside(square).filter(|&square| is_new(square)));
            next += 1;
        }
        Some(region)
    });
    regions.filter(|region| region.len() % 3 != 0).min_by_key(Vec::len).map(|squares| DeadEnd::Region { squares })
}
