//! Tiling a board by hand: making moves, and judging them.

use std::any::Any;

use triptych_core::trominoes::{Attempt, check_tiling};
use triptych_core::{CollectVec, Message, msg};

use super::position::{CLAIM, Position};
use super::{Trominoes, hints, wording};
use crate::puzzle::{Advisor, Game};
use crate::{Check, Mark};

impl Trominoes {
    /// Whether the learner has claimed, rightly, that there is no tiling.
    pub(super) fn is_refuted(&self) -> bool {
        self.position.claimed && self.solution.evidence().is_some()
    }
}

impl Game for Trominoes {
    fn restart(&mut self) {
        self.position = Position::default();
    }

    fn save(&self) -> Box<dyn Any> {
        Box::new(self.position.clone())
    }

    fn restore(&mut self, saved: &dyn Any) {
        if let Some(position) = saved.downcast_ref() {
            self.position.clone_from(position);
        }
    }

    fn play(&mut self, a_move: &str) -> Result<Message, Message> {
        let claim = a_move == CLAIM;
        if self.is_refuted() || claim && self.position.claimed {
            return Err(msg!("trominoes-already-claimed"));
        }
        let description = if claim { msg!("trominoes-claimed") } else { self.position.play(self.board, a_move)? };
        self.position.claimed = claim;
        Ok(description)
    }

    fn is_false_claim(&self, a_move: &str) -> bool {
        a_move == CLAIM && self.solution.evidence().is_none()
    }

    fn verdict(&self) -> Check {
        if self.is_refuted() {
            return Check::new(Mark::Correct, msg!("trominoes-true-claim"));
        }
        if self.position.claimed {
            return Check::wrong(Check::FALSE_CLAIM, None, msg!("trominoes-false-claim"));
        }
        let attempts: Vec<Attempt> = self.position.tiles.iter().map(|&tile| tile.into()).collect_vec();
        match check_tiling(self.board, &attempts) {
            Ok(verdict) => wording::verdict(self.board, &verdict),
            Err(too_large) => Check::new(Mark::Incomplete, too_large.message.clone()),
        }
    }

    fn debrief(&self) -> Option<Message> {
        self.solution.evidence().map(|evidence| wording::reason(self.board, evidence).message)
    }

    fn advisor(&self) -> Box<dyn Advisor> {
        hints::advisor(self.board, &self.position)
    }
}
