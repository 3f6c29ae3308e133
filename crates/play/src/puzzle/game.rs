//! Solving a puzzle oneself. A position is only ever the result of printable moves from the start.

use std::any::Any;

use triptych_core::{Message, Resumable};
use triptych_scene::Spot;

use crate::Check;

pub trait Game {
    /// Back to the position before any move.
    fn restart(&mut self);

    /// A copy of the position, for [`Game::restore`] on the same puzzle.
    fn save(&self) -> Box<dyn Any>;

    fn restore(&mut self, saved: &dyn Any);

    /// Makes a move and says what it did, or changes nothing and names the rule that it breaks. The move may be
    /// any text from a link, and has no `;` in it. Opening a link replays every move, so each must be cheap.
    fn play(&mut self, a_move: &str) -> Result<Message, Message>;

    /// Whether the move claims that there is no solution, although there is one.
    fn is_false_claim(&self, a_move: &str) -> bool;

    /// Judges the position. Until it is finished, the message must not give the answer away.
    fn verdict(&self) -> Check;

    /// The reason to show once the puzzle is solved, such as why it is impossible.
    fn debrief(&self) -> Option<Message>;

    /// Begins to work out the prospect of the present position.
    fn advisor(&self) -> Box<dyn Advisor>;
}

pub trait Advisor: Resumable {
    /// Once it is finished. It is asked of positions that are not "correct" only.
    fn prospect(&self) -> Prospect;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Prospect {
    /// It can still end at "correct". Following the advice again and again gets there.
    OnTrack(Advice),
    /// It cannot, without taking something back. The message says why.
    Spoiled(Message),
    /// The search gave up.
    Unknown,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// The three grades: where to look, why, and the move.
    pub sentences: [Message; 3],
    pub spots: Vec<Spot>,
    pub next: String,
}

/// A prospect that takes no search is its own advisor.
impl Advisor for Prospect {
    fn prospect(&self) -> Prospect {
        self.clone()
    }
}

impl Resumable for Prospect {
    fn advance(&mut self, _work: u32) -> bool {
        true
    }
}
