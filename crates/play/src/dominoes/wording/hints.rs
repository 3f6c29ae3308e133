//! Hints, each in three grades: where to look, why, and the move.

use triptych_core::dominoes::{Bone, DeadEnd, DominoEvidence, End, Lead, NextMove, Why};
use triptych_core::{Message, msg};

use super::{Words, reasons};

/// `open` is the value at the move's end, unless the chain is empty.
pub fn next_move(words: &Words, next: NextMove, open: Option<u8>) -> [Message; 3] {
    let NextMove { bone: domino, why, end, borrowed } = next;
    let Bone(from, to) = if end == End::Left { domino.turned() } else { domino };
    let the_move = match open {
        _ if words.graph => msg!("dominoes-hint-walk", from = words.value(from), to = words.value(to)),
        None => msg!("dominoes-hint-begin-move", domino),
        Some(_) => msg!("dominoes-hint-move", domino, value = from, borrowed),
    };
    let Some(value) = open else {
        return [
            msg!("dominoes-hint-begin", graph = words.graph),
            msg!("dominoes-hint-begin-why", graph = words.graph),
            the_move,
        ];
    };
    let value = words.value(value);
    let look = msg!("dominoes-hint-look", graph = words.graph, value = value.clone());
    let because = match why {
        Why::Double => msg!("dominoes-hint-double", graph = words.graph, value),
        Why::First | Why::OnlyFit => msg!("dominoes-hint-only-fit", graph = words.graph, value),
        Why::Choice { fits } => msg!("dominoes-hint-choice", graph = words.graph, count = fits, value),
        _ if words.graph => msg!("dominoes-hint-add-edge", value),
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
    [look, because, the_move]
}

pub fn impossible(words: &Words, evidence: &DominoEvidence) -> [Message; 3] {
    [
        msg!("dominoes-hint-count", graph = words.graph, supply = words.supply),
        reasons::message(words, evidence),
        msg!("dominoes-hint-claim", graph = words.graph, shape = words.shape),
    ]
}

pub fn dead_end(words: &Words, why: &DeadEnd) -> Message {
    match why {
        DeadEnd::OutOfReach { values } => {
            msg!("dominoes-dead-out-of-reach", graph = words.graph, values = words.values(values))
        }
        DeadEnd::Stranded { .. } => msg!("dominoes-dead-odd"),
        DeadEnd::Exhausted => msg!("dominoes-dead-exhausted"),
    }
}
