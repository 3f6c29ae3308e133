//! What a learner is told as they build a hand or lay a chain.

use triptych_core::dominoes::{Bone, End, Rules, Shape, Supply};
use triptych_core::phrase::number;

use super::{extras, shape_name};
use crate::{Check, Mark};

pub const NO_SUCH_MOVE: &str = "That is not a move of this puzzle.";
pub const NOTHING_LAID: &str = "Nothing is laid, so there is nothing to take back.";
pub const PICK_FIRST: &str = "Pick up a bone first, from the hand or from the rest of the set.";
pub const ONLY_ENDS: &str = "A chain changes only at its two ends.";
pub const PUT_DOWN: &str = "Put the bone down.";

pub fn end_name(end: End) -> &'static str {
    if end == End::Left { "left" } else { "right" }
}

pub fn task(rules: Rules) -> String {
    let source = match rules.supply {
        Supply::Set => format!("from the rest of the double-{} set", rules.max_pips),
        Supply::Unlimited => format!("(any bones up to double-{}, repeats too)", rules.max_pips),
    };
    format!("Lay the whole hand in one {}, borrowing as few extras as you can {source}.", shape_name(rules.shape))
}

pub fn too_large(bones: usize, limit: usize) -> String {
    format!("This hand has {} bones, but the limit for playing is {}.", number(bones as u64), number(limit as u64))
}

pub fn edited(bone: Bone, added: bool) -> String {
    if added { format!("Added {bone} to the hand.") } else { format!("Took {bone} out of the hand.") }
}

pub fn is_an_extra(bone: Bone) -> String {
    format!("This {bone} is an extra, so it cannot be taken out of the hand.")
}

pub fn picked_up(bone: Bone) -> String {
    format!("Holding {bone}. Now choose an end of the chain.")
}

pub fn turned(bone: Bone) -> String {
    format!("Turned it: now holding {bone}.")
}

/// The first bone has no `end`.
pub fn laid(bone: Bone, end: Option<End>, borrowed: bool) -> String {
    let place = end.map_or("as the first bone".into(), |end| format!("at the {} end", end_name(end)));
    if borrowed { format!("Borrowed {bone} and laid it {place}.") } else { format!("Laid {bone} {place}.") }
}

pub fn taken(bone: Bone, end: End) -> String {
    format!("Took {bone} back from the {} end.", end_name(end))
}

pub fn claimed(shape: Shape) -> String {
    format!("Claimed that no {} can be made.", shape_name(shape))
}

pub fn already_laid(bone: Bone) -> String {
    format!("The set has each bone once, and {bone} is already laid.")
}

pub fn ends_differ(bone: Bone, end: End, open: u8) -> String {
    format!("Touching ends must be equal, but the {} end shows {open}, and {bone} does not match it.", end_name(end))
}

pub fn too_long(limit: usize) -> String {
    format!("A chain holds at most {} bones. Take some back.", number(limit as u64))
}

pub fn claim_verdict(shape: Shape, is_true: bool) -> Check {
    let shape = shape_name(shape);
    if is_true {
        Check::new(Mark::Correct, format!("Correct: no {shape} can be made, whatever is borrowed."))
    } else {
        Check::wrong(Check::FALSE_CLAIM, None, format!("Not so: this hand can form a {shape}, with extras if need be."))
    }
}

/// Unlike the checker's own verdict, this keeps the fewest to itself.
pub fn not_fewest(shape: Shape, used: u32) -> Check {
    let message = format!("This {} is valid, with {}, but it can be done with fewer.", shape_name(shape), extras(used));
    Check::new(Mark::NotFewest, message)
}
