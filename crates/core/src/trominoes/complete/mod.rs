//! Finishes someone's own start, or proves that it cannot be finished.

mod agenda;
mod clauses;
mod cover;
mod rooms;
mod search;

use self::cover::Cover;
use self::search::Search;
use super::{Board, Square, Tiling, Tromino, tile_rectangle, why_impossible};
use crate::Resumable;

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

/// What a search has been asked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    /// Can all the empty squares be covered?
    All,
    /// Can those near the start be covered, if tiles may stick out? If not, nothing can.
    Near,
    /// Can the gap be covered that is left when the ready-made tiling gives up its tiles near the start?
    Gap,
}

/// Small boards are searched whole. A large one starts from the tiling of the empty board, and only the squares near
/// the start are searched, out to a margin that doubles until there is a tiling or a proof that none exists.
pub struct Completion {
    start: Tiling,
    ready_made: Option<Tiling>,
    margin: u32,
    /// Scratch space: a zero for each square.
    places: Vec<u32>,
    search: Option<(Question, Search)>,
    outcome: Option<Outcome>,
}

impl Completion {
    pub fn new(start: Tiling) -> Self {
        let outcome = why_impossible(start.board).map(|_| Outcome::Impossible);
        Completion { start, ready_made: None, margin: 1, places: Vec::new(), search: None, outcome }
    }

    pub fn outcome(&self) -> &Outcome {
        self.outcome.as_ref().unwrap_or(&Outcome::Unknown)
    }

    fn ask(&mut self, question: Question, squares: &[Square], required: usize) {
        if squares.len() > LARGEST {
            return self.outcome = Some(Outcome::Unknown);
        }
        self.places.resize(self.start.cells.len(), 0);
        self.search = Some((question, Search::new(Cover::new(&self.start, squares, required, &mut self.places))));
    }

    /// Asks the question that follows one that decided nothing.
    fn ask_next(&mut self, last: Option<Question>) {
        let board = self.start.board;
        let empty = board.to_cover() - 3 * u64::from(self.start.count);
        if self.start.count == 0 {
            return self.outcome = Some(ready_made(board).map_or(Outcome::Impossible, Outcome::Completed));
        }
        if last != Some(Question::Gap) {
            self.margin *= 2;
        }
        let (mut squares, near) = if empty > SMALL { self.near_start() } else { Default::default() };
        if empty <= SMALL || 2 * near as u64 > empty && empty <= LARGEST as u64 || self.margin > board.rows + board.cols
        {
            let squares = free_squares(&self.start);
            return self.ask(Question::All, &squares, squares.len());
        }
        if last == Some(Question::Gap) {
            return self.ask(Question::Near, &squares, near);
        }
        if self.ready_made.is_none() {
            self.ready_made = ready_made(board);
        }
        // The gap takes the near squares, and the rest of each ready-made tile that they break into.
        squares.truncate(near);
        self.mark(&squares, 1);
        for at in 0..near {
            let broken = self.ready_made.as_ref().and_then(|tiling| tiling.tile_at(squares[at]));
            broken.into_iter().flat_map(Tromino::squares).for_each(|square| self.reach(square, &mut squares));
        }
        self.mark(&squares, 0);
        self.ask(Question::Gap, &squares, squares.len());
    }

    /// The empty squares within the margin of a laid tile, and their number; then those up to two steps farther.
    fn near_start(&mut self) -> (Vec<Square>, usize) {
        let board = self.start.board;
        self.places.resize(self.start.cells.len(), 0);
        let mut squares = Vec::new();
        for at in 0..self.start.cells.len() as u32 {
            if self.start.cells[at as usize] > 0 {
                board
                    .beside(Square::new(at / board.cols, at % board.cols))
                    .for_each(|next| self.reach(next, &mut squares));
            }
        }
        let (mut done, mut near) = (0, 0);
        for distance in 1..self.margin + 2 {
            let ring = done..squares.len();
            done = ring.end;
            if distance <= self.margin {
                near = done;
            }
            if done > LARGEST {
                break;
            }
            for at in ring {
                board.beside(squares[at]).for_each(|next| self.reach(next, &mut squares));
            }
        }
        self.mark(&squares, 0);
        (squares, near)
    }

    /// Adds an empty square to the list and marks it, unless it is marked already.
    fn reach(&mut self, square: Square, squares: &mut Vec<Square>) {
        if self.start.is_free(square) && std::mem::replace(&mut self.places[self.start.index(square)], 1) == 0 {
            squares.push(square);
        }
    }

    fn mark(&mut self, squares: &[Square], mark: u32) {
        squares.iter().for_each(|&square| self.places[self.start.index(square)] = mark);
    }

    /// The start, then the tiles found, then the ready-made tiles on the squares that are still empty.
    fn assemble(&self, search: &Search) -> Tiling {
        let mut tiling = self.start.clone();
        search.tiles().for_each(|tile| tiling.lay(tile));
        if let Some(ready_made) = &self.ready_made {
            let mut numbers = vec![0; ready_made.count as usize + 1];
            for (cell, &id) in
                tiling.cells.iter_mut().zip(&ready_made.cells).filter(|(cell, id)| **cell == 0 && **id > 0)
            {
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

impl Resumable for Completion {
    /// Setting up a search is not sliced, and takes a few passes over the board.
    fn advance(&mut self, work: u32) -> bool {
        let mut left = u64::from(work);
        while self.outcome.is_none() && left > 0 {
            let Some((question, mut search)) = self.search.take() else {
                self.ask_next(None);
                continue;
            };
            // A search near the start may fail to decide anything, so it is not given for ever.
            let patience = if question == Question::All { u64::MAX } else { search.patience() };
            let before = search.work;
            while search.found.is_none() && search.work < patience.min(before + left) {
                search.step();
            }
            left = left.saturating_sub(search.work - before);
            match (question, search.found) {
                (Question::All | Question::Gap, Some(true)) => {
                    self.outcome = Some(Outcome::Completed(self.assemble(&search)))
                }
                (Question::All | Question::Near, Some(false)) => self.outcome = Some(Outcome::Impossible),
                (_, None) if search.work < patience => self.search = Some((question, search)),
                _ => self.ask_next(Some(question)),
            }
        }
        self.outcome.is_some()
    }
}

fn ready_made(board: Board) -> Option<Tiling> {
    tile_rectangle(board).ok()?.ok()
}

fn free_squares(tiling: &Tiling) -> Vec<Square> {
    tiling.board.patch().squares().filter(|&square| tiling.is_free(square)).take(LARGEST + 1).collect()
}

/// The tiles of a small board that can be tiled, in reading order.
pub(super) fn tile_small(board: Board) -> Vec<Tromino> {
    let mut places = vec![0; (board.rows * board.cols) as usize];
    let empty = Tiling { board, cells: places.clone(), count: 0 };
    let squares = free_squares(&empty);
    let mut search = Search::new(Cover::new(&empty, &squares, squares.len(), &mut places));
    while search.found.is_none() {
        search.step();
    }
    search.tiles().collect()
}
