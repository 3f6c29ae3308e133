//! What a learner is told about their own chain.

use triptych_core::Verdict;
use triptych_core::dominoes::{Bone, ChainFault, Rules};
use triptych_core::phrase::number;

use super::{bone_count, extras, shape_name};
use crate::{Check, Mark, Place};

/// `verdict` is the checker's judgement of `chain`.
pub fn verdict(rules: Rules, chain: &[Bone], verdict: &Verdict<ChainFault>) -> Check {
    let shape = shape_name(rules.shape);
    let message = match *verdict {
        Verdict::Wrong(fault) => {
            return Check::wrong(fault.rule(), Some(Place::Index(fault.at())), broken(rules, fault));
        }
        Verdict::Correct => format!("Correct: the whole hand lies in one {shape}, and fewer extras cannot do it."),
        Verdict::NotFewest { used, fewest } => {
            format!("This {shape} is valid, but it uses {}, and it can be done with {}.", extras(used), extras(fewest))
        }
        Verdict::Incomplete { left } => match (chain.first(), chain.last()) {
            (Some(first), Some(last)) if left == 0 => {
                format!("The whole hand is laid, but the ring is still open: its ends are {} and {}.", first.0, last.1)
            }
            (None, _) => format!("Nothing is laid yet. The hand has {}.", bone_count(left)),
            _ => format!("Legal so far, with {} of the hand still to lay.", bone_count(left)),
        },
    };
    Check::new(Mark::from(verdict), message)
}

fn broken(rules: Rules, fault: ChainFault) -> String {
    let place = |at: u32| number(u64::from(at) + 1);
    match fault {
        ChainFault::OutsideSet { at, bone } => {
            format!("Bone {} of the chain, {bone}, is not in the double-{} set.", place(at), rules.max_pips)
        }
        ChainFault::Repeated { at, bone, first } => format!(
            "The set has {bone} only once, but the chain uses it twice, as bones {} and {}.",
            place(first),
            place(at)
        ),
        ChainFault::Mismatch { at, bone, before } => format!(
            "Touching ends must be equal, but {before} ends with {}, and bone {} of the chain, {bone}, begins with {}.{}",
            before.1,
            place(at),
            bone.0,
            if bone.1 == before.1 { " Turn it round." } else { "" },
        ),
    }
}
