//! Some empty squares of a board as an exact cover problem.

use crate::pace::Pace;
use crate::sat::Literal;
use crate::trominoes::{Corner, Square, Tiling, Tromino};

/// The literal that says that a tile is laid.
pub fn laid(tile: u32) -> Literal {
    Literal::positive(tile)
}

/// Squares and tiles are known by their indices in these lists.
pub struct Problem {
    pub tiles: Vec<Tromino>,
    /// The squares of each tile.
    pub squares_of: Vec<[u32; 3]>,
    /// The tiles on each square.
    pub tiles_on: Vec<Vec<u32>>,
    /// The squares below this must be covered. The others may be.
    pub required: u32,
}

impl Problem {
    /// `squares` are empty squares of `start`, of which the first `required` must be covered.
    ///
    /// `indices` is a zero for each square of the board, and is left so.
    pub async fn new(start: &Tiling, squares: &[Square], required: usize, indices: &mut [u32], pace: &Pace) -> Self {
        let (mut tiles, mut squares_of) = (Vec::new(), Vec::new());
        let mut tiles_on = vec![Vec::new(); squares.len()];
        for (index, &square) in (1..).zip(squares) {
            indices[start.index(square)] = index;
        }
        let index_of = |square| start.board.has(square).then(|| indices[start.index(square)])?.checked_sub(1);
        for &square in squares {
            pace.spend(100).await;
            for missing in Corner::ALL {
                // Each tile is met once, at its first square.
                let Some(col) = square.col.checked_sub(u32::from(missing == Corner::TopLeft)) else { continue };
                let tile = Tromino { block: Square::new(square.row, col), missing };
                if let [Some(a), Some(b), Some(c)] = tile.squares().map(index_of) {
                    [a, b, c].iter().for_each(|&index| tiles_on[index as usize].push(tiles.len() as u32));
                    tiles.push(tile);
                    squares_of.push([a, b, c]);
                }
            }
        }
        squares.iter().for_each(|&square| indices[start.index(square)] = 0);
        Problem { tiles, squares_of, tiles_on, required: required as u32 }
    }

    /// Calls `visit` with each connected component of the squares that `usable` tiles join, in breadth-first order.
    pub fn regions(&self, usable: &dyn Fn(u32) -> bool, visit: &mut dyn FnMut(&[u32])) {
        let mut seen = vec![false; self.tiles_on.len()];
        let mut region = Vec::new();
        for start in 0..self.required {
            if std::mem::replace(&mut seen[start as usize], true) {
                continue;
            }
            region.clear();
            region.push(start);
            let mut next = 0;
            while let Some(&square) = region.get(next) {
                for &tile in self.tiles_on[square as usize].iter().filter(|&&tile| usable(tile)) {
                    let squares = self.squares_of[tile as usize].into_iter();
                    region.extend(squares.filter(|&other| !std::mem::replace(&mut seen[other as usize], true)));
                }
                next += 1;
            }
            visit(&region);
        }
    }
}
