//! Verdicts on someone's own tiles. Messages count tiles from 1, as the picture does; `at` is an index.

use triptych_core::trominoes::{Board, Fault, size};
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
