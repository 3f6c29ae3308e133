//! The learner's moves, with undo and redo.

use std::any::Any;

use triptych_core::{CollectVec, Message, Result, msg};

use super::quiz::PREDICT;
use super::{Session, SessionEvent};
use crate::puzzle::Mode;
use crate::{Mark, state};

const MOST_MOVES: usize = 20_000;
/// More than all the methods of a puzzle ask for.
const MOST_PREDICTIONS: usize = 200;
/// Undo and hints go back to a checkpoint and replay from there, so their cost does not grow with the game.
const MOVES_PER_CHECKPOINT: usize = 16;

#[derive(Default)]
pub struct History {
    /// Each move and what it did. Those past `made` can be redone.
    moves: Vec<(String, Message)>,
    /// The position before the first move, and before each [`MOVES_PER_CHECKPOINT`]-th after it.
    checkpoints: Vec<Box<dyn Any>>,
    pub made: usize,
    /// The false claims among the moves of the state that was opened, which need not have counted them.
    opened_false_claims: u32,
}

impl History {
    pub fn can_redo(&self) -> bool {
        self.made < self.moves.len()
    }

    /// What the move at this place did.
    pub fn description(&self, place: usize) -> Message {
        self.moves[place].1.clone()
    }
}

impl Session {
    /// The moves of play mode, and then the predictions.
    pub(super) fn written_moves(&self) -> Option<String> {
        let mut made = self.history.moves[..self.history.made].iter().map(|(a_move, _)| a_move.as_str()).collect_vec();
        for a_move in &self.quiz.moves {
            made.push(a_move);
        }
        (!made.is_empty()).then(|| made.join(";"))
    }

    pub(super) fn load_moves(&mut self, written: &str) -> Result<()> {
        for a_move in written.split_terminator(';') {
            if a_move.starts_with(PREDICT) && self.quiz.moves.len() < MOST_PREDICTIONS {
                self.quiz.moves.push(a_move.into());
                continue;
            }
            self.refuse_obstacle(Mode::Play)?;
            self.record(a_move).map_err(|_| state::damaged())?;
            self.history.opened_false_claims += u32::from(self.puzzle.is_false_claim(a_move));
        }
        Ok(())
    }

    fn record(&mut self, a_move: &str) -> std::result::Result<Message, Message> {
        if self.history.made >= MOST_MOVES {
            return Err(msg!("too-many-moves", limit = MOST_MOVES));
        }
        let made = self.history.made;
        let checkpoint = made.is_multiple_of(MOVES_PER_CHECKPOINT).then(|| self.puzzle.save());
        let description = self.puzzle.play(a_move)?;
        self.history.checkpoints.truncate(made.div_ceil(MOVES_PER_CHECKPOINT));
        self.history.checkpoints.extend(checkpoint);
        self.history.moves.truncate(made);
        self.history.moves.push((a_move.into(), description.clone()));
        self.history.made += 1;
        Ok(description)
    }

    /// Returns whether the move was legal.
    pub fn make_move(&mut self, a_move: &str) -> bool {
        let is_false_claim = self.puzzle.is_false_claim(a_move);
        // `Game::play` allows this, because stored games contain such claims.
        let is_accident = is_false_claim && self.is_finished();
        match if is_accident { Err(msg!("already-solved")) } else { self.record(a_move) } {
            Ok(description) => {
                self.moved_forward(description);
                self.false_claims = self.false_claims.saturating_add(is_false_claim.into());
                true
            }
            Err(rule) => {
                self.refuse(rule);
                false
            }
        }
    }

    /// How often the learner has claimed that a puzzle with a solution has none.
    pub fn false_claims(&self) -> u32 {
        self.false_claims.max(self.history.opened_false_claims)
    }

    fn is_finished(&self) -> bool {
        matches!(self.puzzle.verdict().verdict, Mark::Correct | Mark::NotFewest)
    }

    fn moved_forward(&mut self, description: Message) {
        self.moved(description);
        if let verdict @ (Mark::Correct | Mark::NotFewest) = self.puzzle.verdict().verdict {
            self.solved = Some(SessionEvent::Solved { state: self.state(), verdict, hints: self.hints_used });
        }
    }

    fn moved(&mut self, description: Message) {
        // The moves may no longer show them.
        self.false_claims = self.false_claims();
        self.hint = None;
        self.say(description);
        self.stage.animate();
    }

    /// Puts the puzzle in the position after so many moves. The history, which is not empty, stays as it is.
    pub(super) fn replay(&mut self, moves: usize) {
        let checkpoint = moves.saturating_sub(1) / MOVES_PER_CHECKPOINT;
        self.puzzle.restore(&*self.history.checkpoints[checkpoint]);
        for (a_move, _) in &self.history.moves[checkpoint * MOVES_PER_CHECKPOINT..moves] {
            let replayed = self.puzzle.play(a_move);
            debug_assert!(replayed.is_ok(), "a move that was legal once is legal again");
        }
    }

    /// Later moves can still be redone.
    pub(super) fn go_back_to(&mut self, moves: usize, description: Message) {
        self.history.made = moves;
        self.replay(moves);
        self.moved(description);
    }

    pub(super) fn undo(&mut self) {
        if let Some(last) = self.history.made.checked_sub(1) {
            self.go_back_to(last, msg!("undone", description = self.history.description(last)));
        }
    }

    pub(super) fn redo(&mut self) {
        if self.history.can_redo() {
            self.history.made += 1;
            self.replay(self.history.made);
            self.moved_forward(self.history.description(self.history.made - 1));
        }
    }

    pub(super) fn restart(&mut self) {
        if self.history.made > 0 {
            self.go_back_to(0, msg!("restarted"));
        }
    }
}
