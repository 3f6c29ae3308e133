//! Some empty squares of a board as an exact-cover problem.

use crate::trominoes::{Corner, Square, Tiling, Tromino};

/// Squares and tiles are known by their places in these lists.
pub struct Cover {
    pub tiles: Vec<Tromino>,
    /// The squares of each tile.
    pub squares_of: Vec<[u32; 3]>,
    /// The tiles on each square.
    pub tiles_on: Vec<Vec<u32>>,
    /// The squares below this must be covered. The others may be.
    pub required: u32,
}

impl Cover {
    /// `squares` are empty squares of `start`, of which the first `required` must be covered.
    ///
    /// `places` is a zero for each square of the board, and is left so.
    pub fn new(start: &Tiling, squares: &[Square], required: usize, places: &mut [u32]) -> Self {
        let (mut tiles, mut squares_of) = (Vec::new(), Vec::new());
        let mut tiles_on = vec![Vec::new(); squares.len()];
        for (place, &square) in (1..).zip(squares) {
            places[start.index(square)] = place;
        }
        let place_of = |square| start.board.has(square).then(|| places[start.index(square)])?.checked_sub(1);
        for &square in squares {
            for missing in Corner::ALL {
                // Each tile is met once, at its first square.
                let Some(col) = square.col.checked_sub(u32::from(missing == Corner::TopLeft)) else { continue };
                let tile = Tromino { block: Square::new(square.row, col), missing };
                if let [Some(a), Some(b), Some(c)] = tile.squares().map(place_of) {
                    [a, b, c].iter().for_each(|&place| tiles_on[place as usize].push(tiles.len() as u32));
                    tiles.push(tile);
                    squares_of.push([a, b, c]);
                }
            }
        }
        squares.iter().for_each(|&square| places[start.index(square)] = 0);
        Cover { tiles, squares_of, tiles_on, required: required as u32 }
    }

    /// Calls `visit` with each group of squares that `usable` tiles join, nearest to its first square first.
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
