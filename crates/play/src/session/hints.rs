//! Hints from the learner's own position. If it is spoiled, earlier positions are tried, latest first,
//! until one can be finished: the move after that one is where it went wrong.

use serde::Serialize;
use triptych_core::{Error, Message, Result, msg};
use ts_rs::TS;

use super::Session;
use crate::Mark;
use crate::puzzle::{Advice, Advisor, Mode, Prospect};

pub struct Hint {
    pub grade: u8,
    pub finding: Finding,
}

pub enum Finding {
    /// About the position after `moves` moves. `spoiled` says why the present one cannot be finished.
    Searching {
        advisor: Box<dyn Advisor>,
        moves: usize,
        spoiled: Option<Message>,
    },
    OnTrack(Advice),
    Spoiled {
        message: Message,
        back_to: usize,
    },
    Finished,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum HintStatus {
    OnTrack,
    Spoiled,
    Finished,
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct HintView {
    pub status: HintStatus,
    pub message: Message,
    pub grade: u8,
}

impl Session {
    /// Begins a hint of grade 1 to 3, which [`Session::advance`] works out. Each that helps counts as one used.
    pub fn ask_hint(&mut self, grade: u8) -> Result<()> {
        if self.without_solution {
            return Err(Error::invalid(msg!("hint-unavailable")));
        }
        self.refuse_obstacle(Mode::Play)?;
        let grade = grade.clamp(1, 3);
        match &mut self.hint {
            Some(Hint { grade: given, finding: Finding::OnTrack(_) }) => {
                self.hints_used = self.hints_used.saturating_add(u32::from(grade > *given));
                *given = grade.max(*given);
            }
            _ => self.hint = Some(Hint { grade, finding: self.search(self.history.made, None) }),
        }
        self.clear_notice();
        self.stage.redraw();
        Ok(())
    }

    fn search(&mut self, moves: usize, spoiled: Option<Message>) -> Finding {
        let earlier = moves < self.history.made;
        let present = earlier.then(|| self.puzzle.save());
        if earlier {
            self.replay(moves);
        }
        let advisor = (self.puzzle.verdict().verdict != Mark::Correct).then(|| self.puzzle.advisor());
        if let Some(present) = present {
            self.puzzle.restore(&*present);
        }
        match (advisor, spoiled) {
            (Some(advisor), spoiled) => Finding::Searching { advisor, moves, spoiled },
            (None, Some(why)) => self.blame(why, moves, true),
            (None, None) => Finding::Finished,
        }
    }

    /// Blames the move after `back_to` moves. Unless that `is_first_mistake`, an earlier move may be one too.
    fn blame(&self, why: Message, back_to: usize, is_first_mistake: bool) -> Finding {
        let (number, description) = (back_to + 1, self.history.description(back_to));
        let mistake = match is_first_mistake {
            true => msg!("hint-mistake-at", number, description),
            false => msg!("hint-mistake-by", number, description),
        };
        Finding::Spoiled { message: mistake.then(why), back_to }
    }

    pub fn is_hinting(&self) -> bool {
        matches!(self.hint, Some(Hint { finding: Finding::Searching { .. }, .. }))
    }

    pub(super) fn advance_hint(&mut self, work: u32) {
        if let Some(Hint { finding: Finding::Searching { advisor, .. }, .. }) = &mut self.hint
            && advisor.advance(work)
        {
            let prospect = advisor.prospect();
            self.conclude(prospect);
        }
    }

    /// Ends the search when time has run out. That never makes a position "spoiled".
    pub fn give_up_hint(&mut self) {
        self.conclude(Prospect::Unknown);
    }

    fn conclude(&mut self, prospect: Prospect) {
        let Some(Hint { grade, finding: Finding::Searching { moves, spoiled, .. } }) = &mut self.hint else { return };
        let (grade, moves) = (*grade, *moves);
        let finding = match (prospect, spoiled.take()) {
            (Prospect::OnTrack(advice), None) => Finding::OnTrack(advice),
            (Prospect::OnTrack(_), Some(why)) => self.blame(why, moves, true),
            (Prospect::Spoiled(now), why) if moves > 0 => self.search(moves - 1, why.or(Some(now))),
            (_, Some(why)) => self.blame(why, moves, false),
            (_, None) => Finding::Unknown,
        };
        let helps = matches!(finding, Finding::OnTrack(_) | Finding::Spoiled { .. });
        self.hints_used = self.hints_used.saturating_add(helps.into());
        self.hint = Some(Hint { grade, finding });
    }

    /// `None` if none was asked for, or it is still being worked out.
    pub fn hint(&self) -> Option<HintView> {
        let Hint { grade, finding } = self.hint.as_ref()?;
        let (status, message) = match finding {
            Finding::Searching { .. } => return None,
            Finding::OnTrack(advice) => (HintStatus::OnTrack, advice.sentences[usize::from(*grade) - 1].clone()),
            Finding::Spoiled { message, .. } => (HintStatus::Spoiled, message.clone()),
            Finding::Finished => (HintStatus::Finished, msg!("hint-finished")),
            Finding::Unknown => (HintStatus::Unknown, msg!("hint-unknown")),
        };
        Some(HintView { status, message, grade: *grade })
    }

    pub(super) fn hint_so_far(&self) -> Option<Message> {
        let Some(Hint { grade, finding: Finding::OnTrack(advice) }) = &self.hint else { return None };
        advice.sentences[..usize::from(*grade) - 1].iter().cloned().reduce(Message::then)
    }

    /// Makes the move of a grade 3 hint, or goes back to before things went wrong. Returns whether it could.
    pub fn follow_hint(&mut self) -> bool {
        match &self.hint {
            Some(Hint { grade: 3, finding: Finding::OnTrack(advice) }) => self.make_move(&advice.next.clone()),
            &Some(Hint { finding: Finding::Spoiled { back_to, .. }, .. }) => {
                self.go_back_to(back_to, msg!("went-back", moves = back_to));
                true
            }
            _ => false,
        }
    }
}
