//! The learner's moves, with undo and redo.

use triptych_core::Result;

use super::Session;
use crate::puzzle::Mode;
use crate::{Check, Mark, state, wording};

const MOST_MOVES: usize = 20_000;

#[derive(Default)]
pub struct History {
    /// Each move and what it did. Those past `made` can be redone.
    moves: Vec<(String, String)>,
    pub made: usize,
    /// Rises each time that a move finishes the puzzle.
    pub finishes: u32,
}

impl History {
    pub fn written(&self) -> Option<String> {
        let made: Vec<&str> = self.moves[..self.made].iter().map(|(a_move, _)| a_move.as_str()).collect();
        (!made.is_empty()).then(|| made.join(";"))
    }

    pub fn can_redo(&self) -> bool {
        self.made < self.moves.len()
    }

    /// What the move at this place did.
    pub fn told(&self, place: usize) -> &str {
        &self.moves[place].1
    }
}

impl Session {
    pub(super) fn load_moves(&mut self, written: &str) -> Result<()> {
        for a_move in written.split_terminator(';') {
            self.refuse_obstacle(Mode::Play)?;
            self.record(a_move).map_err(|_| state::damaged())?;
        }
        Ok(())
    }

    fn record(&mut self, a_move: &str) -> std::result::Result<String, String> {
        if self.history.made >= MOST_MOVES {
            return Err(wording::too_many_moves(MOST_MOVES));
        }
        let told = self.puzzle.play(a_move)?;
        self.history.moves.truncate(self.history.made);
        self.history.moves.push((a_move.into(), told.clone()));
        self.history.made += 1;
        Ok(told)
    }

    /// Returns whether the move was legal.
    pub fn make_move(&mut self, a_move: &str) -> bool {
        let outcome = self.record(a_move);
        let is_legal = outcome.is_ok();
        match outcome {
            Ok(told) => {
                let is_false_claim = self.moved_forward(told).rule == Some(Check::FALSE_CLAIM);
                self.false_claims = self.false_claims.saturating_add(is_false_claim.into());
            }
            Err(rule) => self.refuse(rule),
        }
        is_legal
    }

    /// How often the learner has claimed that a puzzle with a solution has none.
    pub fn false_claims(&self) -> u32 {
        self.false_claims
    }

    fn moved_forward(&mut self, told: String) -> Check {
        let check = self.puzzle.verdict();
        self.history.finishes += u32::from(matches!(check.verdict, Mark::Correct | Mark::NotFewest));
        self.moved(told);
        check
    }

    fn moved(&mut self, told: String) {
        self.hint = None;
        self.say(told);
        self.stage.animate();
    }

    /// Puts the puzzle in the position after so many moves. The history stays as it is.
    pub(super) fn replay(&mut self, moves: usize) {
        self.puzzle.restart();
        for (a_move, _) in &self.history.moves[..moves] {
            let replayed = self.puzzle.play(a_move);
            debug_assert!(replayed.is_ok(), "a move that was legal once is legal again");
        }
    }

    /// Later moves can still be redone.
    pub(super) fn go_back_to(&mut self, moves: usize, told: String) {
        self.history.made = moves;
        self.replay(moves);
        self.moved(told);
    }

    pub(super) fn undo(&mut self) {
        if let Some(last) = self.history.made.checked_sub(1) {
            self.go_back_to(last, wording::undone(self.history.told(last)));
        }
    }

    pub(super) fn redo(&mut self) {
        if self.history.can_redo() {
            self.history.made += 1;
            self.replay(self.history.made);
            self.moved_forward(self.history.told(self.history.made - 1).into());
        }
    }

    pub(super) fn restart(&mut self) {
        if self.history.made > 0 {
            self.go_back_to(0, wording::RESTARTED.into());
        }
    }
}
