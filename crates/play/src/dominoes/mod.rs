//! The domino chain on the page.

pub mod wording;

mod controls;
mod game;
mod input;
mod picture;
mod questions;
mod review;
mod target;
mod walking;
mod watch;

use std::rc::Rc;

use triptych_core::dominoes::{Bone, ChainCount, Hand, Rules, Solution, solve};
use triptych_scene::Point;

use crate::puzzle::Mode;

pub use controls::DominoCommand;
pub use input::{DominoPanel, SHAPES, SUPPLIES, fields};

pub struct Dominoes {
    hand: Hand,
    words: Rc<wording::Words>,
    /// The setting as it was written.
    value_names: Option<String>,
    solution: Solution,
    /// Of the rows that the finished chain's bones can form, where that is within the limit.
    count: Option<ChainCount>,
    review: Option<review::Review>,
    run: Option<watch::Run>,
    position: game::Position,
    /// The bone that the learner has picked up, turned as they hold it.
    held: Option<target::Held>,
    /// The vertex that the learner has chosen for a walk that has no edge yet.
    start: Option<u8>,
    swaps: Vec<walking::Swap>,
    /// Where the last picture put the left and the right half of the learner's first bone.
    first_halves: [Point; 2],
    /// The page that each section of the picture is on.
    pages: [target::Page; target::Section::COUNT],
}

impl Dominoes {
    fn new(hand: Hand) -> Self {
        let solution = solve(&hand);
        let chain = solution.answer.as_ref().filter(|answer| !answer.chain.is_empty());
        let count = chain.and_then(|answer| ChainCount::new(&Hand::new(answer.bones(), hand.rules()).ok()?).ok());
        let position = game::Position::start(&hand);
        Dominoes {
            words: Rc::default(),
            value_names: None,
            start: None,
            swaps: Vec::new(),
            hand,
            solution,
            count,
            review: None,
            run: None,
            position,
            held: None,
            first_halves: Default::default(),
            pages: Default::default(),
        }
    }

    /// Whether the bone at this place of the chain that is shown is an extra, although the hand may have one like it.
    fn is_extra(&self, place: u32, bone: Bone, mode: Mode) -> bool {
        let (place, dealt) = (place as usize, self.position.dealt[bone]);
        let is_alike = |other: &&Bone| other.sorted() == bone.sorted();
        if let Some(chain) = self.own_chain().filter(|_| mode == Mode::Solve) {
            return chain.get(place).is_some_and(|&(_, extra)| extra);
        }
        match (mode, &self.solution.answer) {
            (Mode::Solve, Some(answer)) => answer.chain.get(place).is_some_and(|laid| laid.extra),
            (Mode::Play, _) => self.position.chain.iter().take(place).filter(is_alike).count() >= dealt as usize,
            _ => dealt == 0,
        }
    }

    /// The chain of the setting `answer`.
    fn own_chain(&self) -> Option<&[(Bone, bool)]> {
        self.review.as_ref()?.chain.as_deref()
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
