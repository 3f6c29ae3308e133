//! The number of tilings, counted behind the page.

use triptych_core::trominoes::{Board, Count, why_impossible};
use triptych_core::{Resumable, limits};

/// A count of up to this many additions takes a moment, and starts unasked.
const QUICK: u32 = 1 << 20;

pub enum Tally {
    /// There is no tiling, or the board is past the limits.
    Unavailable,
    Offered,
    /// The count is made with the first slice, so that typing a size allocates nothing.
    Running(Option<Box<Count>>),
    Done(String),
}

impl Tally {
    pub fn of(board: Board) -> Self {
        let (width, length) = (board.rows.min(board.cols), board.rows.max(board.cols));
        if width > limits::COUNTED_WIDTH || length > limits::COUNTED_LENGTH || why_impossible(board).is_some() {
            Tally::Unavailable
        } else if (width * length) << width <= QUICK {
            Tally::Running(None)
        } else {
            Tally::Offered
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Tally::Running(_))
    }

    /// Starts or cancels it, where that makes sense.
    pub fn run(&mut self, wanted: bool) {
        match self {
            Tally::Offered if wanted => *self = Tally::Running(None),
            Tally::Running(_) if !wanted => *self = Tally::Offered,
            _ => {}
        }
    }

    pub fn advance(&mut self, board: Board, work: u32) {
        if let Tally::Running(None) = self {
            *self = Count::new(board).map_or(Tally::Unavailable, |count| Tally::Running(Some(Box::new(count))));
        }
        if let Tally::Running(Some(count)) = self
            && count.advance(work)
        {
            *self = Tally::Done(count.digits());
        }
    }
}
