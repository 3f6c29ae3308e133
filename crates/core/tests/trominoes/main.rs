//! Holds the tromino solvers against the checker, brute forces and each other.

mod boards;
mod completion;
mod printed;
mod steps;

use triptych_core::Verdict;
use triptych_core::trominoes::{Attempt, Board, Square, Tiling, check_tiling};

/// The whole board, and the board with each hole.
fn boards(rows: u32, cols: u32) -> impl Iterator<Item = Board> {
    let whole = Board { rows, cols, hole: None };
    whole.patch().squares().map(move |hole| Board { hole: Some(hole), ..whole }).chain([whole])
}

fn holed(rows: u32, cols: u32, row: u32, col: u32) -> Board {
    Board::new(rows, cols, Some(Square::new(row, col))).unwrap()
}

/// Reads the tiles from the bare numbers, so that a gap in them shows too.
fn assert_tiled(tiling: &Tiling) {
    let board = tiling.board();
    let mut tiles = vec![Vec::new(); board.to_cover() as usize / 3];
    for (square, &id) in board.patch().squares().zip(tiling.cells()).filter(|(_, id)| **id > 0) {
        tiles[id as usize - 1].push([square.row.into(), square.col.into()]);
    }
    let tiles: Vec<Attempt> = tiles.into_iter().map(|squares| squares.try_into().unwrap()).collect();
    assert_eq!(check_tiling(board, &tiles), Ok(Verdict::Correct), "{board:?}");
}
