//! Finishes someone's own start, or proves that it cannot be finished.

use super::exact_cover::{self, Answer, Problem};
use super::{Board, Square, Tiling, Tromino, tile_rectangle, why_impossible};
use crate::pace::{Job, Pace};
use crate::{CollectVec, Resumable};

/// With up to this many empty squares, the search takes them all at once.
const SMALL: u64 = 1 << 10;
/// The most squares that one search takes, which bounds its memory.
const LARGEST: usize = 1 << 18;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The start's tiles keep their numbers.
    Completed(Tiling),
    Impossible,
    /// The job is not finished, or the start leaves too much to search.
    Unknown,
}

/// An exact cover search. Small boards are searched whole. A large one starts from the tiling of the empty board, and
/// only the squares near the start are searched, out to a margin that doubles until there is a tiling or a proof that
/// none exists. Single passes over the board are not sliced.
pub struct Completion(Job<Outcome>);

impl Completion {
    pub fn new(start: Tiling) -> Self {
        Completion(Job::new(async move |pace| match why_impossible(start.board) {
            Some(_) => Outcome::Impossible,
            None if start.count == 0 => ready_made(start.board).map_or(Outcome::Impossible, Outcome::Completed),
            None => Search { scratch: vec![0; start.cells.len()], start, pace }.run().await,
        }))
    }

    pub fn outcome(&self) -> &Outcome {
        self.0.output.as_ref().unwrap_or(&Outcome::Unknown)
    }
}

impl Resumable for Completion {
    fn advance(&mut self, work: u32) -> bool {
        self.0.advance(work)
    }
}

struct Search<'a> {
    start: Tiling,
    /// A zero for each square, between uses.
    scratch: Vec<u32>,
    pace: &'a Pace,
}

impl Search<'_> {
    async fn run(mut self) -> Outcome {
        let board = self.start.board;
        let empty = board.to_cover() - 3 * u64::from(self.start.count);
        let mut whole = None;
        let mut margin = 2;
        while empty > SMALL && margin <= board.rows + board.cols {
            let (squares, near) = self.near_start(margin).await;
            if 2 * near as u64 > empty && empty <= LARGEST as u64 {
                break;
            }
            let Some(whole) = whole.get_or_insert_with(|| ready_made(board)) else { break };
            let gap = self.gap(&squares[..near], whole);
            // These two searches may decide nothing, so each gets only what is ample for an easy problem.
            let budget = 12_000 * (squares.len() as u64 + 100);
            if let Answer::Covered(tiles) = self.cover(&gap, gap.len(), budget).await {
                return Outcome::Completed(self.assemble(&tiles, Some(whole)));
            }
            if squares.len() > LARGEST {
                return Outcome::Unknown;
            }
            // A relaxation: if the near squares cannot be covered even by tiles that stick out, nothing can.
            if let Answer::Impossible = self.cover(&squares, near, budget).await {
                return Outcome::Impossible;
            }
            margin *= 2;
        }
        let squares = self.start.free_squares().take(LARGEST + 1).collect_vec();
        match self.cover(&squares, squares.len(), u64::MAX).await {
            Answer::Covered(tiles) => Outcome::Completed(self.assemble(&tiles, None)),
            Answer::Impossible => Outcome::Impossible,
            Answer::Unknown => Outcome::Unknown,
        }
    }

    /// Covers the first `required` of `squares`, with tiles that lie within `squares`.
    async fn cover(&mut self, squares: &[Square], required: usize, budget: u64) -> Answer {
        if squares.len() > LARGEST {
            return Answer::Unknown;
        }
        let problem = Problem::new(&self.start, squares, required, &mut self.scratch, self.pace).await;
        exact_cover::solve(problem, budget, self.pace).await
    }

    /// The empty squares within `margin` of a laid tile, and their number; then those up to two steps farther.
    async fn near_start(&mut self, margin: u32) -> (Vec<Square>, usize) {
        let board = self.start.board;
        let mut squares = Vec::new();
        for at in 0..self.start.cells.len() as u32 {
            if self.start.cells[at as usize] > 0 {
                let square = Square::new(at / board.cols, at % board.cols);
                board.beside(square).for_each(|next| self.reach(next, &mut squares));
                self.pace.spend(20).await;
            }
        }
        let (mut done, mut near) = (0, 0);
        for distance in 1..margin + 2 {
            let ring = done..squares.len();
            done = ring.end;
            if distance <= margin {
                near = done;
            }
            if done > LARGEST {
                break;
            }
            for at in ring {
                board.beside(squares[at]).for_each(|next| self.reach(next, &mut squares));
                self.pace.spend(20).await;
            }
        }
        self.mark(&squares, 0);
        (squares, near)
    }

    /// The `near` squares, and the rest of each tile of `whole` that they break into.
    fn gap(&mut self, near: &[Square], whole: &Tiling) -> Vec<Square> {
        let mut gap = near.to_vec();
        self.mark(near, 1);
        let broken = near.iter().filter_map(|&square| whole.tile_at(square));
        broken.flat_map(Tromino::squares).for_each(|square| self.reach(square, &mut gap));
        self.mark(&gap, 0);
        gap
    }

    /// Adds an empty square to the list and marks it, unless it is marked already.
    fn reach(&mut self, square: Square, squares: &mut Vec<Square>) {
        if self.start.is_free(square) && std::mem::replace(&mut self.scratch[self.start.index(square)], 1) == 0 {
            squares.push(square);
        }
    }

    fn mark(&mut self, squares: &[Square], mark: u32) {
        squares.iter().for_each(|&square| self.scratch[self.start.index(square)] = mark);
    }

    /// The start, then `tiles`, then the tiles of `whole` on the squares that are still empty.
    fn assemble(self, tiles: &[Tromino], whole: Option<&Tiling>) -> Tiling {
        let mut tiling = self.start;
        tiles.iter().for_each(|&tile| tiling.lay(tile));
        if let Some(whole) = whole {
            let mut numbers = vec![0; whole.count as usize + 1];
            for (cell, &id) in tiling.cells.iter_mut().zip(&whole.cells).filter(|(cell, id)| **cell == 0 && **id > 0) {
                if numbers[id as usize] == 0 {
                    tiling.count += 1;
                    numbers[id as usize] = tiling.count;
                }
                *cell = numbers[id as usize];
            }
        }
        tiling
    }
}

fn ready_made(board: Board) -> Option<Tiling> {
    tile_rectangle(board).ok()?.ok()
}
