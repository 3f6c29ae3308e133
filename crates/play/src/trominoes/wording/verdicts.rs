//! Verdicts on someone's own tiles. Messages count tiles from 1, as the picture does; `at` is an index.

use triptych_core::trominoes::{Board, Fault, Grid, GridFault, size};
use triptych_core::{Argument, Verdict, msg};

use crate::{Check, Mark, Place};

pub fn verdict(board: Board, verdict: &Verdict<Fault>) -> Check {
    match *verdict {
        // Every tiling of a board has the same number of tiles, so none can have too many.
        Verdict::Correct | Verdict::NotFewest { .. } => {
            Check::new(Mark::Correct, msg!("trominoes-correct", tiles = board.to_cover() / 3))
        }
        Verdict::Incomplete { left } => Check::new(Mark::Incomplete, msg!("trominoes-incomplete", squares = left)),
        Verdict::Wrong(fault) => {
            let (rule, at, message) = match fault {
                Fault::OffBoard { at, square: [row, col] } => {
                    // It may be negative, and so is no `Square`.
                    let (square, size) = (Argument::no_break(format!("({row}, {col})")), size(board.rows, board.cols));
                    ("off-board", at, msg!("trominoes-fault-off-board", number = at + 1, square, size))
                }
                Fault::NotAnL { at } => ("not-an-l", at, msg!("trominoes-fault-not-an-l", number = at + 1)),
                Fault::OnHole { at, square } => {
                    ("on-hole", at, msg!("trominoes-fault-on-hole", number = at + 1, square))
                }
                Fault::Overlap { at, other, square } => {
                    ("overlap", at, msg!("trominoes-fault-overlap", number = at + 1, other = other + 1, square))
                }
            };
            Check::wrong(rule, Some(Place::Index(at)), message)
        }
    }
}

/// For a grid, `at` is the index of a square, row by row.
pub fn grid_verdict(board: Board, grid: &Grid, found: &Verdict<GridFault>) -> Check {
    let (rule, square, message) = match *found {
        Verdict::Wrong(GridFault::Size) => {
            let (found, size) = (size(grid.rows, grid.cols), size(board.rows, board.cols));
            return Check::wrong("wrong-size", None, msg!("trominoes-grid-wrong-size", found, size));
        }
        Verdict::Wrong(GridFault::OnHole { ref squares }) => {
            let (square, label) = (squares[0], Argument::quoted(&grid.label(squares[0])));
            let own =
                grid.board().hole.filter(|&own| own != square).map(|square| msg!("trominoes-grid-own-hole", square));
            ("on-hole", square, msg!("trominoes-grid-on-hole", label, square).then_some(own))
        }
        Verdict::Wrong(GridFault::NotAnL { ref squares }) => {
            let (square, label) = (squares[0], Argument::quoted(&grid.label(squares[0])));
            ("not-an-l", square, msg!("trominoes-grid-not-an-l", label, square, count = squares.len()))
        }
        Verdict::Incomplete { left } => return verdict(board, &Verdict::Incomplete { left }),
        _ => return verdict(board, &Verdict::Correct),
    };
    Check::wrong(rule, Some(Place::Index(grid.index(square) as u32)), message)
}
