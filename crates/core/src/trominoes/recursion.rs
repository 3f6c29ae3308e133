//! The divide-and-conquer tiling of a 2^n board, without building the board.
//!
//! This is Golomb's proof by induction. One tile is found in O(n), and all of them in time linear in the area.

use super::{Board, Corner, Patch, Square, Tromino};

/// One call of the recursion: a square of side 2^order in which one square is already taken.
///
/// The call lays one tile at its centre, on the three quadrants that lack the taken square, and then tiles each
/// quadrant. So calls and tiles correspond one to one, and a sub-board also stands for its centre tile: `first_id`,
/// `depth` and [`colour`](Self::colour) are that tile's. A painter starts from [`SubBoard::of`], descends into the
/// [`quadrants`](Self::quadrants) that are in view, and may stop at any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SubBoard {
    pub top: u32,
    pub left: u32,
    /// At order 0 there is only the taken square, and no tile.
    pub order: u32,
    /// 0 for the whole board.
    pub depth: u32,
    /// The hole, or the square that an earlier tile covers. In the board's coordinates.
    pub taken: Square,
    /// The number of the centre tile. The other tiles of the sub-board follow it without gaps.
    pub first_id: u64,
}

impl SubBoard {
    /// The whole board, if it is a 2^n square with a hole.
    pub fn of(board: Board) -> Option<Self> {
        let taken = board.hole.filter(|_| board.rows == board.cols && board.rows.is_power_of_two())?;
        Some(SubBoard { top: 0, left: 0, order: board.rows.ilog2(), depth: 0, taken, first_id: 1 })
    }

    pub fn side(self) -> u32 {
        1 << self.order
    }

    pub fn patch(self) -> Patch {
        Patch { top: self.top, left: self.left, rows: self.side(), cols: self.side() }
    }

    pub fn tile_count(self) -> u64 {
        tiles_in(self.order)
    }

    /// The quadrant in which a square of this sub-board lies.
    pub fn quadrant_of(self, square: Square) -> Corner {
        let half = self.side() / 2;
        Corner::new(square.row >= self.top + half, square.col >= self.left + half)
    }

    /// The order must be at least 1. Scaled up by half the side, this tile is the large L of the three full quadrants.
    pub fn centre_tile(self) -> Tromino {
        let reach = self.side() / 2 - 1;
        Tromino { block: Square::new(self.top + reach, self.left + reach), missing: self.quadrant_of(self.taken) }
    }

    /// The order must be at least 1.
    pub fn quadrant(self, corner: Corner) -> SubBoard {
        let (centre, order) = (self.centre_tile(), self.order - 1);
        let Square { row: top, col: left } = corner.offset(Square::new(self.top, self.left), 1 << order);
        let taken = if corner == centre.missing { self.taken } else { corner.offset(centre.block, 1) };
        let first_id = self.first_id + 1 + corner as u64 * tiles_in(order);
        SubBoard { top, left, order, depth: self.depth + 1, taken, first_id }
    }

    /// In the order in which they are tiled. The order must be at least 1.
    pub fn quadrants(self) -> [SubBoard; 4] {
        Corner::ALL.map(|corner| self.quadrant(corner))
    }

    /// The centre tile's colour, from 0 to 2; tiles that share an edge differ.
    ///
    /// Each aligned 2 x 2 block holds one smallest tile, so those alternate like a chessboard. No two others touch.
    pub fn colour(self) -> u8 {
        if self.order == 1 { ((self.top ^ self.left) >> 1 & 1) as u8 } else { 2 }
    }

    /// The call whose centre tile covers a square, in O(order); `None` for the taken square or one outside.
    pub fn covering(self, square: Square) -> Option<SubBoard> {
        if square == self.taken || !self.patch().contains(square) {
            return None;
        }
        let mut call = self;
        while !call.centre_tile().covers(square) {
            call = call.quadrant(call.quadrant_of(square));
        }
        Some(call)
    }

    /// The calls from this one down to the one that lays tile `id`, which must be one of its tiles.
    pub(super) fn calls_to(self, id: u64) -> impl Iterator<Item = SubBoard> {
        std::iter::successors(Some(self), move |call| {
            let later = (id - call.first_id).checked_sub(1)?;
            Some(call.quadrant(Corner::ALL[(later / tiles_in(call.order - 1)) as usize]))
        })
    }
}

/// The tiles of a board of this order, and also those in the first `order` levels of a larger one.
pub(super) fn tiles_in(order: u32) -> u64 {
    ((1 << (2 * order)) - 1) / 3
}
