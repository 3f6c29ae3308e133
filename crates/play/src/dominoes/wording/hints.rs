//! Hints, each in three grades: where to look, why, and the move.

use triptych_core::dominoes::{DeadEnd, DominoEvidence, Lead, NextMove, Shape, Why};
use triptych_core::{Message, msg};

use super::{reasons, value_list};

/// `open` is the value at the move's end, unless the chain is empty.
pub fn next_move(next: NextMove, open: Option<u8>) -> [Message; 3] {
    let NextMove { bone: domino, why, end, borrowed } = next;
    let Some(value) = open else {
        return [
            msg!("dominoes-hint-begin"),
            msg!("dominoes-hint-begin-why"),
            msg!("dominoes-hint-begin-move", domino),
        ];
    };
    let because = match why {
        Why::Double => msg!("dominoes-hint-double", value),
        Why::First | Why::OnlyFit => msg!("dominoes-hint-only-fit", value),
        Why::Choice { fits } => msg!("dominoes-hint-choice", count = fits, value),
        Why::ClosesRing => msg!("dominoes-hint-close-ring"),
        Why::Borrow { lead, hand_fits } => {
            let need = if hand_fits { msg!("dominoes-hint-extra-needed") } else { msg!("dominoes-hint-none-fits") };
            need.then(match lead {
                Lead::OtherComponent => msg!("dominoes-hint-borrow-to-component", value),
                Lead::OddValue => msg!("dominoes-hint-borrow-to-odd", value),
                Lead::EvenValue => msg!("dominoes-hint-borrow-to-even", value),
                Lead::NextExtra => msg!("dominoes-hint-borrow-to-extra", value),
            })
        }
    };
    [msg!("dominoes-hint-look", end, value), because, msg!("dominoes-hint-move", domino, end, borrowed)]
}

pub fn impossible(shape: Shape, evidence: &DominoEvidence) -> [Message; 3] {
    [msg!("dominoes-hint-count"), reasons::message(shape, evidence), msg!("dominoes-hint-claim", shape)]
}

pub fn dead_end(why: &DeadEnd) -> Message {
    match why {
        DeadEnd::OutOfReach { values } => msg!("dominoes-dead-out-of-reach", values = value_list(values)),
        DeadEnd::Stranded { .. } => msg!("dominoes-dead-odd"),
        DeadEnd::Exhausted => msg!("dominoes-dead-exhausted"),
    }
}
