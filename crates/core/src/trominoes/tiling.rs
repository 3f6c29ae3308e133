//! Numbered tiles on a board, held square by square.

use super::{Board, Corner, Square, Tromino};
use crate::{CollectVec, Error, Result, msg};

/// A tiling, whole or partial. Tiles are numbered from 1 without gaps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tiling {
    pub(super) board: Board,
    pub(super) cells: Vec<u32>,
    pub(super) count: u32,
}

impl Tiling {
    /// The board with these tiles, numbered in order. [`check_tiling`](super::check_tiling) says more of a refusal.
    pub fn of(board: Board, tiles: &[Tromino]) -> Result<Self> {
        let mut tiling = Tiling { board, cells: vec![0; board.held_area()?], count: 0 };
        for &tile in tiles {
            if !tiling.fits(tile) {
                let number = tiling.count + 1;
                return Err(Error::invalid(msg!("trominoes-tile-does-not-fit", number)));
            }
            tiling.lay(tile);
        }
        Ok(tiling)
    }

    pub fn board(&self) -> Board {
        self.board
    }

    /// Each square's tile number, row by row; 0 for the hole and for an empty square.
    pub fn cells(&self) -> &[u32] {
        &self.cells
    }

    /// The number of the tile on a square; 0 if there is none, or off the board.
    pub fn id_at(&self, square: Square) -> u32 {
        if self.board.patch().contains(square) { self.cells[self.index(square)] } else { 0 }
    }

    /// The tile on a square, in O(1), so that a painter can visit only the squares in view.
    pub fn tile_at(&self, square: Square) -> Option<Tromino> {
        let id = self.id_at(square);
        if id == 0 {
            return None;
        }
        blocks_around(square).find_map(|block| {
            let mut others = Corner::ALL.into_iter().filter(|corner| self.id_at(corner.offset(block, 1)) != id);
            let missing = others.next()?;
            others.next().is_none().then_some(Tromino { block, missing })
        })
    }

    /// Every tile; number `id` is at `id - 1`.
    pub fn tiles(&self) -> Vec<Tromino> {
        let mut tiles = vec![None; self.count as usize + 1];
        for (square, &id) in self.board.patch().squares().zip(&self.cells) {
            if tiles[id as usize].is_none() {
                tiles[id as usize] = self.tile_at(square);
            }
        }
        tiles.into_iter().flatten().collect_vec()
    }

    /// Whether a square is still to be covered.
    pub fn is_free(&self, square: Square) -> bool {
        self.board.has(square) && self.cells[self.index(square)] == 0
    }

    /// The squares that are still to be covered, in reading order.
    pub(super) fn free_squares(&self) -> impl Iterator<Item = Square> {
        self.board.patch().squares().filter(|&square| self.is_free(square))
    }

    pub fn fits(&self, tile: Tromino) -> bool {
        self.board.patch().contains(tile.block) && tile.squares().into_iter().all(|square| self.is_free(square))
    }

    /// The tiles that could be laid on a square: at most 12.
    pub fn fitting(&self, square: Square) -> impl Iterator<Item = Tromino> {
        blocks_around(square)
            .flat_map(|block| Corner::ALL.map(|missing| Tromino { block, missing }))
            .filter(move |&tile| self.fits(tile) && tile.covers(square))
    }

    /// Lays a tile that fits, under the next number.
    pub(super) fn lay(&mut self, tile: Tromino) {
        self.count += 1;
        for square in tile.squares() {
            let at = self.index(square);
            self.cells[at] = self.count;
        }
    }

    pub(super) fn index(&self, square: Square) -> usize {
        square.row as usize * self.board.cols as usize + square.col as usize
    }
}

/// The top left squares of the 2 x 2 blocks that hold a square.
fn blocks_around(square: Square) -> impl Iterator<Item = Square> {
    (0..4).filter_map(move |at| Some(Square::new(square.row.checked_sub(at >> 1)?, square.col.checked_sub(at & 1)?)))
}
