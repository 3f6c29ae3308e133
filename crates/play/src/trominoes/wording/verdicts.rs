//! Verdicts on someone's own tiles. Sentences count tiles from 1, as the picture does; `at` is an index.

use triptych_core::Verdict;
use triptych_core::trominoes::{Board, Fault};

use super::{counted, size};
use crate::{Check, Mark, Place};

pub fn verdict(board: Board, verdict: &Verdict<Fault>) -> Check {
    match *verdict {
        // Every tiling of a board has the same number of tiles, so none can have too many.
        Verdict::Correct | Verdict::NotFewest { .. } => {
            let tiles = counted(board.to_cover() / 3, "tile");
            Check::new(Mark::Correct, format!("Correct: the board is covered with {tiles}, and none overlap."))
        }
        Verdict::Incomplete { left } => Check::new(
            Mark::Incomplete,
            format!("No rule is broken, with {} still to cover.", counted(left.into(), "square")),
        ),
        Verdict::Wrong(fault) => {
            let (rule, at, what) = match fault {
                Fault::OffBoard { at, square: [row, col] } => (
                    "off-board",
                    at,
                    format!("covers ({row}, {col}), which is off the {} board", size(board.rows, board.cols)),
                ),
                Fault::NotAnL { at } => {
                    ("not-an-l", at, "is not an L: it must be three squares of one 2 × 2 block".into())
                }
                Fault::OnHole { at, square } => {
                    ("on-hole", at, format!("covers the hole at {square}, which must stay empty"))
                }
                Fault::Overlap { at, other, square } => {
                    ("overlap", at, format!("overlaps tile {} at {square}", other + 1))
                }
            };
            Check::wrong(rule, Some(Place::Index(at)), format!("Tile {} {what}.", at + 1))
        }
    }
}
