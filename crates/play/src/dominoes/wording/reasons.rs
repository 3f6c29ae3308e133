//! Why a hand needs the extras that it does.

use triptych_core::dominoes::{Bone, DominoEvidence, HandSurvey, Shape};
use triptych_core::{Argument, Message, msg};

use super::{bone_list, value_list};
use crate::NarratedReason;

pub fn reason(shape: Shape, evidence: DominoEvidence) -> NarratedReason<DominoEvidence> {
    NarratedReason { message: message(shape, &evidence), evidence }
}

/// The answer in a few words. `extras` is `None` if there is no solution.
pub fn headline(shape: Shape, evidence: &DominoEvidence, extras: Option<&[Bone]>) -> Message {
    match extras {
        None => msg!("dominoes-headline-impossible", shape),
        Some(_) if *evidence == DominoEvidence::Empty => msg!("dominoes-headline-empty"),
        Some([]) => msg!("dominoes-headline-ready"),
        Some(extras) => msg!("dominoes-headline-extras", extras = extras.len(), list = bone_list(extras)),
    }
}

/// In how many `ways` a chain of `count` bones can be arranged.
pub fn arrangements(shape: Shape, count: usize, ways: u64) -> Message {
    match count {
        1 => msg!("dominoes-arrangements-of-one", shape, ways),
        _ => msg!("dominoes-arrangements", shape, count, ways),
    }
}

pub(super) fn message(shape: Shape, evidence: &DominoEvidence) -> Message {
    match evidence {
        DominoEvidence::Empty => msg!("dominoes-reason-empty"),
        DominoEvidence::Ready { survey } | DominoEvidence::Counting { survey } => counting(shape, survey),
        DominoEvidence::Pairing { survey, held, .. } => {
            let (odd, fewest) = (value_list(&survey.odd), evidence.fewest().unwrap_or(0));
            msg!("dominoes-reason-bound", extras = survey.bound).then(already_in_hand(held)).then(msg!(
                "dominoes-reason-pairing",
                shape,
                odd,
                fewest
            ))
        }
        DominoEvidence::TwoLoops { link, .. } => two_loops(link.len()),
        DominoEvidence::Stranded { islands, .. } => stranded(islands).then(msg!("dominoes-reason-ends", shape)),
        &DominoEvidence::LoneDouble { value, .. } => {
            msg!("dominoes-reason-lone-double", value, double = Bone(value, value))
        }
    }
}

/// The counting argument, from the components and the odd degrees to the lower bound.
pub(super) fn counting(shape: Shape, survey: &HandSurvey) -> Message {
    let (odd, components) = (value_list(&survey.odd), survey.even_components());
    let cause = match (survey.bound, survey.odd.is_empty()) {
        (0, true) => return msg!("dominoes-reason-all-even", shape),
        (0, false) => return msg!("dominoes-reason-two-odd", odd),
        (_, true) => msg!("dominoes-reason-components", components),
        (_, false) => msg!("dominoes-reason-odd", odd)
            .then_some((components > 0).then(|| msg!("dominoes-reason-even-components", components))),
    };
    cause.then(match survey.runs {
        1 => msg!("dominoes-reason-close-ring"),
        chains => msg!("dominoes-reason-gaps", chains, shape, extras = survey.bound),
    })
}

pub(super) fn already_in_hand(bones: &[Bone]) -> Message {
    msg!("dominoes-reason-in-hand", count = bones.len(), list = bone_list(bones))
}

pub(super) fn two_loops(extras: usize) -> Message {
    msg!("dominoes-reason-two-loops").then(msg!("dominoes-reason-link", extras))
}

fn stranded(islands: &[Vec<u8>]) -> Message {
    if islands.iter().all(|island| island.len() == 1) {
        return msg!("dominoes-reason-stuck-values", odd = value_list(&islands.concat()));
    }
    let sets = islands.iter().map(|island| msg!("dominoes-set-of-values", values = value_list(island)));
    msg!("dominoes-reason-stuck-sets", count = islands.len(), sets = Argument::list(sets, islands.len()))
}
