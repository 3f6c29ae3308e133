//! Writes out the recursive tiling about as fast as memory takes it.

use wide::u32x4;

use super::{Corner, Square, SubBoard};

/// Patterns are 64 x 64: few enough stamps that finding them costs little, in a band of at most a megabyte.
const PATTERN_ORDER: u32 = 6;
const SIDE: usize = 1 << PATTERN_ORDER;

/// Hands `take` the tile numbers of a whole board, row by row, a band of rows at a time; the hole is 0.
///
/// Every sub-board off the path to the hole lacks a corner, so up to an offset in the numbers there are only four of
/// each order. Those are stored, and the fill is a vector addition. Memory is one band. The order is at most 16.
pub fn fill_bands(whole: SubBoard, take: &mut dyn FnMut(&[u32])) {
    let patterns = if whole.order > PATTERN_ORDER { Corner::ALL.map(pattern).to_vec() } else { Vec::new() };
    let mut band = Band::new(whole.side());
    while band.top < whole.side() {
        band.fill(whole, &patterns);
        band.set(whole.taken, 0);
        take(&band.cells);
        band.top += band.rows;
    }
}

/// The sub-board that lacks this corner, numbered from 0.
fn pattern(corner: Corner) -> Vec<u32> {
    let taken = corner.offset(Square::new(0, 0), SIDE as u32 - 1);
    let mut band = Band::new(SIDE as u32);
    band.fill(SubBoard { top: 0, left: 0, order: PATTERN_ORDER, depth: 0, taken, first_id: 0 }, &[]);
    band.cells
}

struct Band {
    top: u32,
    rows: u32,
    cols: usize,
    cells: Vec<u32>,
}

impl Band {
    fn new(side: u32) -> Self {
        let rows = side.min(SIDE as u32);
        Band { top: 0, rows, cols: side as usize, cells: vec![0; (rows * side) as usize] }
    }

    /// Leaves the taken square for the caller to write.
    fn fill(&mut self, call: SubBoard, patterns: &[Vec<u32>]) {
        if call.order == 0 || call.top >= self.top + self.rows || call.top + call.side() <= self.top {
            return;
        }
        let centre = call.centre_tile();
        let corner = centre.missing.offset(Square::new(call.top, call.left), call.side() - 1);
        match patterns.get(centre.missing as usize) {
            Some(pattern) if call.order == PATTERN_ORDER && call.taken == corner => self.stamp(call, pattern),
            _ => {
                for corner in Corner::ALL {
                    self.fill(call.quadrant(corner), patterns);
                }
                for square in centre.squares() {
                    self.set(square, call.first_id as u32);
                }
            }
        }
    }

    /// The vectors are spelt out, as a build for size does not vectorise loops.
    fn stamp(&mut self, call: SubBoard, pattern: &[u32]) {
        let offset = u32x4::splat(call.first_id as u32);
        for (row, numbers) in pattern.chunks_exact(SIDE).enumerate() {
            let cells = &mut self.cells[row * self.cols + call.left as usize..][..SIDE];
            for (four, numbers) in cells.as_chunks_mut().0.iter_mut().zip(numbers.as_chunks().0) {
                *four = (u32x4::new(*numbers) + offset).to_array();
            }
        }
    }

    fn set(&mut self, square: Square, id: u32) {
        let row = square.row.wrapping_sub(self.top);
        if row < self.rows {
            self.cells[row as usize * self.cols + square.col as usize] = id;
        }
    }
}
