//! Everything that a learner reads about this puzzle.

mod game;
mod page;
mod reasons;
mod steps;
#[cfg(test)]
mod tests;
mod verdicts;

pub(super) use game::*;
pub(super) use page::*;
pub use reasons::{dead_end_cause, reason};
pub use steps::{code_line, method_title, phase_title, pseudocode, tell};
pub use verdicts::verdict;

use triptych_core::phrase::number;
use triptych_core::trominoes::Tromino;

/// `4 × 8`, rows first.
pub fn size(rows: u32, cols: u32) -> String {
    format!("{} × {}", number(rows.into()), number(cols.into()))
}

/// `(0, 0), (0, 1) and (1, 0)`.
pub fn squares_of(tile: Tromino) -> String {
    let [first, second, third] = tile.squares();
    format!("{first}, {second} and {third}")
}

/// `1 tile`, `5 tiles`. Large boards have more of these than a `usize` holds.
fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
}
