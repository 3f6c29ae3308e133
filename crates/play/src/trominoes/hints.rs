//! Hints: finish the learner's own position by a search, and point at the square with the fewest choices.

use triptych_core::trominoes::{Board, Completion, Outcome, Tiling, dead_end, tightest_square, why_impossible};
use triptych_core::{CollectVec, Resumable, msg};

use super::position::{CLAIM, Pose, Position};
use super::{spot_of, wording};
use crate::puzzle::{Advice, Advisor, Prospect};

pub fn advisor(board: Board, position: &Position) -> Box<dyn Advisor> {
    let prospect = match (why_impossible(board), Tiling::of(board, &position.tiles)) {
        // The claim can be made whatever has been laid.
        (Some(evidence), _) => Prospect::OnTrack(Advice {
            sentences: wording::hints::impossible(board, evidence),
            spots: board.patch().squares().filter(|&square| evidence.marks(square)).map(spot_of).collect_vec(),
            next: CLAIM.into(),
        }),
        _ if position.claimed => Prospect::Spoiled(msg!("trominoes-hint-possible")),
        (_, Err(_)) => Prospect::Unknown,
        (_, Ok(start)) => match dead_end(&start) {
            Some(cause) => Prospect::Spoiled(wording::dead_end_cause(&cause)),
            None => return Box::new(Finishing { completion: Completion::new(start.clone()), start }),
        },
    };
    Box::new(prospect)
}

struct Finishing {
    start: Tiling,
    completion: Completion,
}

impl Finishing {
    fn advice(&self, finished: &Tiling) -> Option<Advice> {
        let (square, fitting) = tightest_square(&self.start)?;
        let (tile, laid) = (finished.tile_at(square)?, self.start.tiles());
        let dead_ends = self.start.fitting(square).filter(|&other| {
            Tiling::of(self.start.board(), &[&laid[..], &[other]].concat()).is_ok_and(|next| dead_end(&next).is_some())
        });
        Some(Advice {
            sentences: wording::hints::place_tile(square, fitting, dead_ends.count() as u32, tile),
            spots: vec![spot_of(square)],
            next: Pose::from(tile).written("put"),
        })
    }
}

impl Resumable for Finishing {
    fn advance(&mut self, work: u32) -> bool {
        self.completion.advance(work)
    }
}

impl Advisor for Finishing {
    fn prospect(&self) -> Prospect {
        match self.completion.outcome() {
            Outcome::Completed(finished) => self.advice(finished).map_or(Prospect::Unknown, Prospect::OnTrack),
            Outcome::Impossible => Prospect::Spoiled(msg!("trominoes-dead-search")),
            Outcome::Unknown => Prospect::Unknown,
        }
    }
}
