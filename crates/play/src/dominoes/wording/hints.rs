//! Hints, each in three grades: where to look, why, and the move.

use triptych_core::dominoes::{DeadEnd, DominoEvidence, Lead, NextMove, Shape, Why};

use super::moves::end_name;
use super::{extras, reasons, shape_name, values};

/// `open` is the value at the move's end, unless nothing is laid yet.
pub fn next_move(next: NextMove, open: Option<u8>) -> [String; 3] {
    let (NextMove { bone, why, .. }, end) = (next, end_name(next.end));
    let Some(open) = open else {
        return [
            "Begin with a bone of the hand.".into(),
            "Any of them will do, since the chain can grow at both ends.".into(),
            format!("Lay {bone} first."),
        ];
    };
    let because = match why {
        Why::Double => {
            format!("The hand has the double of {open}. A double leaves the end as it is, so it does no harm.")
        }
        Why::First | Why::OnlyFit => format!("Just one bone of the hand shows {open}, and it can go here."),
        Why::Choice { fits } => {
            format!("{fits} bones of the hand show {open}. Choose one after which the others are still within reach.")
        }
        Why::ClosesRing => "The hand is all laid, but the two ends differ. Only borrowing can close the ring.".into(),
        Why::Borrow { lead, hand_fits } => {
            let hand = if hand_fits { "An extra is needed sooner or later" } else { "No bone of the hand fits here" };
            let aim = match lead {
                Lead::OtherGroup => "leads to bones of the hand that the chain cannot reach yet",
                Lead::OddValue => "leads to a value that the hand shows an odd number of times",
                Lead::EvenValue => "leads back to a bone of the hand",
                Lead::NextExtra => "leads on to another extra, as one is not enough here",
            };
            format!("{hand}. Borrow one that shows {open} and {aim}.")
        }
    };
    let verb = if next.borrowed { format!("Borrow {bone} and lay it") } else { format!("Lay {bone}") };
    [format!("Look at the {end} end, which shows {open}."), because, format!("{verb} at the {end} end.")]
}

pub fn impossible(shape: Shape, evidence: &DominoEvidence) -> [String; 3] {
    [
        "Count how often each value occurs in the hand, and see which bones are left to borrow.".into(),
        reasons::message(shape, evidence),
        format!("Claim that no {} can be made.", shape_name(shape)),
    ]
}

pub fn false_claim(shape: Shape) -> String {
    format!("This hand can form a {}.", shape_name(shape))
}

pub fn too_many(needed: u32, fewest: u32) -> String {
    format!("From here it takes {} in all, but the hand can be laid with {}.", extras(needed), extras(fewest))
}

pub fn dead(why: &DeadEnd) -> String {
    let cause = match why {
        DeadEnd::OutOfReach { values: beyond } => format!("no unused bones lead from its ends to {}", values(beyond)),
        DeadEnd::Stranded { .. } => "too many values are left odd, and no spare bone can pair them off".into(),
        DeadEnd::Exhausted => "no way of joining what is left takes in the whole hand".into(),
    };
    format!("This chain cannot be finished: {cause}.")
}
