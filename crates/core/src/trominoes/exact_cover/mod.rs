//! Tiling as an exact cover problem, solved by CDCL.
//!
//! There is a variable for each tile that fits, and a clause for each square. Unlike Knuth's Algorithm X, the search
//! learns from conflicts, so a hard spot in one corner is not solved again for each way of tiling the others. Clauses
//! cannot count, so now and then it also looks for a region or a room whose size is no multiple of 3. The cost is
//! exponential at worst; memory is bounded.

mod problem;
mod rooms;
mod search;
mod vmtf;

pub use problem::Problem;
pub use search::{Answer, solve};

use super::{Board, Tiling, Tromino};
use crate::pace::Job;
use crate::{CollectVec, Resumable};

/// The tiles of a small board that can be tiled, in reading order.
pub fn tile_small(board: Board) -> Vec<Tromino> {
    let mut job = Job::new(async move |pace| {
        let mut indices = vec![0; (board.rows * board.cols) as usize];
        let empty = Tiling { board, cells: indices.clone(), count: 0 };
        let squares = empty.free_squares().collect_vec();
        solve(Problem::new(&empty, &squares, squares.len(), &mut indices, pace).await, u64::MAX, pace).await
    });
    job.finish();
    if let Some(Answer::Covered(tiles)) = job.output { tiles } else { Vec::new() }
}
