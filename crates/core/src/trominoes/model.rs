//! Squares, tiles and boards.

use serde::Serialize;
use ts_rs::TS;

use crate::{Argument, Error, Result, limits, msg};

/// [row, column], both from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(into = "[u32; 2]")]
#[ts(as = "[u32; 2]")]
pub struct Square {
    pub row: u32,
    pub col: u32,
}

impl Square {
    pub const fn new(row: u32, col: u32) -> Self {
        Square { row, col }
    }

    pub(super) fn transposed(self) -> Self {
        Square::new(self.col, self.row)
    }
}

impl From<Square> for [u32; 2] {
    fn from(square: Square) -> Self {
        [square.row, square.col]
    }
}

impl std::fmt::Display for Square {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "({}, {})", self.row, self.col)
    }
}

impl From<Square> for Argument {
    fn from(square: Square) -> Self {
        Argument::no_break(square.to_string())
    }
}

/// The size of a board in a message, rows first.
pub fn size(rows: u32, cols: u32) -> Argument {
    Argument::no_break(msg!("trominoes-size", rows, cols))
}

/// A corner of a 2 x 2 block, or a quadrant of a board. `corner as usize` is its place in [`Corner::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corner {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl Corner {
    /// In reading order, which is also the order of the recursion.
    pub const ALL: [Corner; 4] = [Corner::TopLeft, Corner::TopRight, Corner::BottomLeft, Corner::BottomRight];

    pub fn new(bottom: bool, right: bool) -> Self {
        Corner::ALL[2 * usize::from(bottom) + usize::from(right)]
    }

    pub fn name(self) -> &'static str {
        ["top-left", "top-right", "bottom-left", "bottom-right"][self as usize]
    }

    /// The square `by` rows below `from` for a bottom corner, and `by` columns along for a right one.
    pub fn offset(self, from: Square, by: u32) -> Square {
        Square::new(from.row + (self as u32 >> 1) * by, from.col + (self as u32 & 1) * by)
    }
}

impl From<Corner> for Argument {
    fn from(corner: Corner) -> Self {
        Self::Keyword(corner.name())
    }
}

/// An L-shaped tile: three squares of one 2 x 2 block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(into = "[Square; 3]")]
#[ts(as = "[Square; 3]")]
pub struct Tromino {
    /// The top left square of its block.
    pub block: Square,
    /// The corner of the block that it leaves out, which is its orientation.
    pub missing: Corner,
}

impl Tromino {
    /// The tile on these squares, given in any order, if they form an L.
    pub fn on(squares: [Square; 3]) -> Option<Self> {
        let [a, b, c] = squares;
        let block = Square::new(a.row.min(b.row).min(c.row), a.col.min(b.col).min(c.col));
        if block.row == u32::MAX || block.col == u32::MAX {
            return None;
        }
        let mut tiles = Corner::ALL.into_iter().map(|missing| Tromino { block, missing });
        tiles.find(|tile| tile.squares().iter().all(|square| squares.contains(square)))
    }

    /// In reading order.
    pub fn squares(self) -> [Square; 3] {
        [0, 1, 2].map(|at| Corner::ALL[at + usize::from(at >= self.missing as usize)].offset(self.block, 1))
    }

    pub fn covers(self, square: Square) -> bool {
        self.squares().contains(&square)
    }
}

impl From<Tromino> for [Square; 3] {
    fn from(tile: Tromino) -> Self {
        tile.squares()
    }
}

impl From<Tromino> for Argument {
    fn from(tile: Tromino) -> Self {
        let [a, b, c] = tile.squares();
        msg!("trominoes-tile-squares", a, b, c).into()
    }
}

/// A rectangle of squares within a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Patch {
    pub top: u32,
    pub left: u32,
    pub rows: u32,
    pub cols: u32,
}

impl Patch {
    pub fn contains(self, square: Square) -> bool {
        square.row.wrapping_sub(self.top) < self.rows && square.col.wrapping_sub(self.left) < self.cols
    }

    /// In reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (self.top..self.top + self.rows)
            .flat_map(move |row| (self.left..self.left + self.cols).map(move |col| Square::new(row, col)))
    }

    pub(super) fn transposed(self) -> Self {
        Patch { top: self.left, left: self.top, rows: self.cols, cols: self.rows }
    }
}

/// A rectangle that is whole or lacks one square. [`Board::new`] checks one that comes from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(optional_fields)]
pub struct Board {
    pub rows: u32,
    pub cols: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hole: Option<Square>,
}

impl Board {
    /// Refuses an empty board, a side past 2^26 and a hole off the board.
    pub fn new(rows: u32, cols: u32, hole: Option<Square>) -> Result<Self> {
        if rows == 0 || cols == 0 {
            return Err(Error::invalid(msg!("trominoes-no-squares", size = size(rows, cols))));
        }
        limits::within(msg!("trominoes-side-too-long"), rows.max(cols).into(), 1 << limits::LOOKUP_ORDER)?;
        let board = Board { rows, cols, hole };
        match hole.filter(|&hole| !board.patch().contains(hole)) {
            Some(square) => {
                Err(Error::invalid(msg!("trominoes-hole-off-board", square, row = rows - 1, col = cols - 1)))
            }
            None => Ok(board),
        }
    }

    /// The 2^order board.
    pub fn of_order(order: u32, hole: Square) -> Result<Self> {
        let side = 1 << limits::within(msg!("trominoes-order-too-large"), order.into(), limits::LOOKUP_ORDER)?;
        Board::new(side, side, Some(hole))
    }

    /// Refuses a square off the board.
    pub fn require(self, square: Square) -> Result<()> {
        if self.patch().contains(square) {
            return Ok(());
        }
        Err(Error::invalid(msg!("trominoes-square-off-board", square, row = self.rows - 1, col = self.cols - 1)))
    }

    /// The area, hole included; refuses a board that is too large to hold square by square.
    pub fn held_area(self) -> Result<usize> {
        let area = u64::from(self.rows) * u64::from(self.cols);
        Ok(limits::within(msg!("trominoes-too-many-squares"), area, limits::RECTANGLE_SQUARES)? as usize)
    }

    /// The number of squares to cover.
    pub fn to_cover(self) -> u64 {
        u64::from(self.rows) * u64::from(self.cols) - u64::from(self.hole.is_some())
    }

    pub fn patch(self) -> Patch {
        Patch { top: 0, left: 0, rows: self.rows, cols: self.cols }
    }

    /// Whether the square is on the board and is not the hole.
    pub fn has(self, square: Square) -> bool {
        self.patch().contains(square) && Some(square) != self.hole
    }

    /// The squares of the board that share an edge with this one.
    pub(super) fn beside(self, Square { row, col }: Square) -> impl Iterator<Item = Square> {
        [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)]
            .into_iter()
            .map(|(row, col)| Square::new(row, col))
            .filter(move |&square| self.has(square))
    }

    pub(super) fn transposed(self) -> Self {
        Board { rows: self.cols, cols: self.rows, hole: self.hole.map(Square::transposed) }
    }
}
