//! Why a hand needs the extras that it does.

use triptych_core::dominoes::{Bone, DominoEvidence, HandSurvey};
use triptych_core::{Argument, Message, msg};

use super::{LISTED, Words};
use crate::NarratedReason;

pub fn reason(words: &Words, evidence: DominoEvidence) -> NarratedReason<DominoEvidence> {
    NarratedReason { message: message(words, &evidence), evidence }
}

/// The answer in a few words. `extras` is `None` if there is no solution.
pub fn headline(words: &Words, evidence: &DominoEvidence, extras: Option<&[Bone]>) -> Message {
    match extras {
        None => msg!("dominoes-headline-impossible", graph = words.graph, shape = words.shape),
        Some(_) if *evidence == DominoEvidence::Empty => msg!("dominoes-headline-empty"),
        Some([]) => msg!("dominoes-headline-ready", graph = words.graph, shape = words.shape),
        Some(extras) => msg!(
            "dominoes-headline-extras",
            graph = words.graph,
            extras = extras.len(),
            list = words.bones(extras, LISTED)
        ),
    }
}

/// In how many `ways` a chain of `count` bones can be arranged.
pub fn arrangements(words: &Words, count: usize, ways: u64) -> Message {
    match count {
        1 => msg!("dominoes-arrangements-of-one", graph = words.graph, shape = words.shape, ways),
        _ => msg!("dominoes-arrangements", shape = words.shape, count, ways),
    }
}

pub(super) fn message(words: &Words, evidence: &DominoEvidence) -> Message {
    match evidence {
        DominoEvidence::Empty => msg!("dominoes-reason-empty"),
        DominoEvidence::Ready { survey } | DominoEvidence::Counting { survey } => counting(words, survey),
        DominoEvidence::Pairing { survey, held, .. } => {
            let (odd, fewest) = (words.values(&survey.odd), evidence.fewest().unwrap_or(0));
            msg!("dominoes-reason-bound", graph = words.graph, extras = survey.bound)
                .then(already_in_hand(words, held))
                .then(msg!("dominoes-reason-pairing", shape = words.shape, odd, fewest))
        }
        DominoEvidence::TwoLoops { link, .. } => two_loops(words, link.len()),
        DominoEvidence::Stranded { islands, .. } => {
            stranded(words, islands).then(msg!("dominoes-reason-ends", graph = words.graph, shape = words.shape))
        }
        &DominoEvidence::LoneDouble { value, .. } => {
            msg!("dominoes-reason-lone-double", value = words.value(value), double = words.bone(Bone(value, value)))
        }
        DominoEvidence::NotEulerian { survey } => {
            let components = survey.groups.len();
            let apart = msg!("dominoes-reason-components", graph = words.graph, components).then(msg!(
                "dominoes-reason-apart",
                graph = words.graph,
                shape = words.shape
            ));
            let odd = msg!("dominoes-reason-odd", graph = words.graph, odd = words.values(&survey.odd));
            // Either fault is enough, and components are the easier to see.
            if components > 1 {
                apart
            } else {
                odd.then(msg!("dominoes-reason-ends", graph = words.graph, shape = words.shape))
            }
        }
    }
}

/// The counting argument, from the components and the odd degrees to the lower bound.
pub(super) fn counting(words: &Words, survey: &HandSurvey) -> Message {
    let (odd, components) = (words.values(&survey.odd), survey.even_components());
    let cause = match (survey.bound, survey.odd.is_empty()) {
        (0, true) => return msg!("dominoes-reason-all-even", graph = words.graph, shape = words.shape),
        (0, false) => return msg!("dominoes-reason-two-odd", graph = words.graph, odd),
        (_, true) => msg!("dominoes-reason-components", graph = words.graph, components),
        (_, false) => msg!("dominoes-reason-odd", graph = words.graph, odd).then_some(
            (components > 0).then(|| msg!("dominoes-reason-even-components", graph = words.graph, components)),
        ),
    };
    cause.then(match survey.runs {
        1 => msg!("dominoes-reason-close-ring", graph = words.graph, shape = words.shape),
        chains => msg!("dominoes-reason-gaps", graph = words.graph, chains, shape = words.shape, extras = survey.bound),
    })
}

pub(super) fn already_in_hand(words: &Words, bones: &[Bone]) -> Message {
    msg!("dominoes-reason-in-hand", count = bones.len(), list = words.bones(bones, LISTED))
}

pub(super) fn two_loops(words: &Words, extras: usize) -> Message {
    msg!("dominoes-reason-two-loops").then(msg!("dominoes-reason-link", graph = words.graph, extras))
}

fn stranded(words: &Words, islands: &[Vec<u8>]) -> Message {
    if islands.iter().all(|island| island.len() == 1) {
        return msg!("dominoes-reason-stuck-values", odd = words.values(&islands.concat()));
    }
    let sets = islands.iter().map(|island| msg!("dominoes-set-of-values", values = words.values(island)));
    msg!("dominoes-reason-stuck-sets", count = islands.len(), sets = Argument::list(sets, islands.len()))
}
