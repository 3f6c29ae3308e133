//! The domino chain on the page.

pub mod wording;

mod controls;
mod game;
mod input;
mod picture;
mod target;
mod watch;

use triptych_core::dominoes::{ChainCount, Hand, Rules, Solution, solve};

pub use input::{DominoPanel, SHAPES, SUPPLIES, fields};

pub struct Dominoes {
    hand: Hand,
    solution: Solution,
    /// Of the rows that the finished chain's bones can form, where that is within the limit.
    count: Option<ChainCount>,
    run: Option<watch::Run>,
    position: game::Position,
    /// The bone that the learner has picked up, turned as they hold it.
    held: Option<target::Held>,
    /// The page that each section of the picture is on.
    pages: [u32; target::Section::COUNT],
}

impl Dominoes {
    fn new(hand: Hand) -> Self {
        let solution = solve(&hand);
        let chain = solution.answer.as_ref().filter(|answer| !answer.chain.is_empty());
        let count = chain.and_then(|answer| ChainCount::new(&Hand::new(answer.bones(), hand.rules()).ok()?).ok());
        let position = game::Position::start(&hand);
        Dominoes { hand, solution, count, run: None, position, held: None, pages: Default::default() }
    }

    fn rules(&self) -> Rules {
        self.hand.rules()
    }
}

impl Default for Dominoes {
    fn default() -> Self {
        Dominoes::new(Hand::default())
    }
}
