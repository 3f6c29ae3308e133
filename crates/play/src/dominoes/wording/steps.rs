//! A message, a phase and a line of pseudocode for each step.

use triptych_core::dominoes::{Bone, DominoEvidence, DominoStep, ExtraPurpose, Phase};
use triptych_core::{Argument, CollectVec, Message, msg};

use super::reasons::{self, already_in_hand, counting, two_loops};
use super::{LISTED, Words};
use crate::NarratedStep;

/// The line of the pseudocode that a step carries out, from 0.
pub fn code_line(step: &DominoStep) -> Option<usize> {
    Some(match (step, step.phase()) {
        (DominoStep::Start { .. }, _) => return None,
        (DominoStep::Impossible { evidence: DominoEvidence::NotEulerian { .. } }, _) => 4,
        (DominoStep::Lay { .. }, _) => 7,
        (DominoStep::Stuck { .. } | DominoStep::Splice { .. }, _) => 8,
        (_, Phase::Graph) => 0,
        (_, Phase::Components) => 1,
        (_, Phase::Counting) => 2,
        (_, Phase::Pairing) => 3,
        (_, Phase::Extras) => 4,
        (_, Phase::Walk) => 5,
        (_, Phase::Answer) => 9,
    })
}

pub fn phase_title(phase: Phase) -> Message {
    phase_name_and_title(phase).1
}

fn phase_name_and_title(phase: Phase) -> (&'static str, Message) {
    match phase {
        Phase::Graph => ("graph", msg!("dominoes-phase-graph")),
        Phase::Components => ("groups", msg!("dominoes-phase-components")),
        Phase::Counting => ("counting", msg!("dominoes-phase-counting")),
        Phase::Pairing => ("pairing", msg!("dominoes-phase-pairing")),
        Phase::Extras => ("extras", msg!("dominoes-phase-extras")),
        Phase::Walk => ("walk", msg!("dominoes-phase-walk")),
        Phase::Answer => ("answer", msg!("dominoes-phase-answer")),
    }
}

pub fn narrate(words: &Words, step: DominoStep) -> NarratedStep<DominoStep> {
    NarratedStep { phase: phase_name_and_title(step.phase()).0, message: message(words, &step), step }
}

fn message(words: &Words, step: &DominoStep) -> Message {
    use DominoStep::*;
    match *step {
        Start { bones } => msg!("dominoes-step-start", graph = words.graph, shape = words.shape, count = bones),
        Edge { bone, .. } if bone.is_double() => {
            msg!("dominoes-step-loop", graph = words.graph, domino = bone, value = words.value(bone.0))
        }
        Edge { bone, .. } => msg!(
            "dominoes-step-edge",
            graph = words.graph,
            domino = bone,
            from = words.value(bone.0),
            to = words.value(bone.1)
        ),
        Group { index, ref values } => {
            msg!("dominoes-step-component", number = index + 1, size = values.len(), values = words.values(values))
        }
        Odd { ref values } if values.is_empty() => msg!("dominoes-step-all-even"),
        Odd { ref values } => msg!("dominoes-step-odd", odd = words.values(values)),
        Bound { ref survey } => counting(words, survey),
        Held { ref bones } => msg!("dominoes-step-not-enough").then(already_in_hand(words, bones)),
        Pair { ref path } => {
            let count = path.len() - 1;
            msg!(
                "dominoes-step-pair",
                from = words.value(path[0]),
                to = words.value(path[count]),
                count,
                list = bones_along(words, path)
            )
        }
        Raise { fewest, ref ends } => {
            let best = msg!("dominoes-step-best-pairing", graph = words.graph, shape = words.shape, extras = fewest);
            if ends.is_empty() { best } else { msg!("dominoes-step-ends", ends = words.values(ends)).then(best) }
        }
        Link { ref values } => two_loops(words, values.len())
            .then(msg!("dominoes-step-link", list = bones_along(words, &[values, &values[..1]].concat()))),
        Extra { bone, purpose, groups, ref odd, .. } => extra(words, bone, purpose).then(match odd[..] {
            [] => msg!("dominoes-step-now-even", components = groups),
            _ => msg!("dominoes-step-now-odd", components = groups, odd = words.values(odd)),
        }),
        Walk { value, odd: true } => {
            msg!("dominoes-step-start-odd", graph = words.graph, shape = words.shape, value = words.value(value))
        }
        Walk { value, odd: false } => msg!("dominoes-step-start-anywhere", value = words.value(value)),
        Detour { value, at } => {
            msg!("dominoes-step-detour", graph = words.graph, value = words.value(value), position = at)
        }
        Lay { bone, .. } if bone.is_double() => {
            msg!("dominoes-step-follow-loop", graph = words.graph, domino = bone, value = words.value(bone.0))
        }
        Lay { bone, extra: true, .. } => msg!(
            "dominoes-step-follow-extra",
            graph = words.graph,
            domino = bone,
            from = words.value(bone.0),
            to = words.value(bone.1)
        ),
        Lay { bone, .. } => msg!(
            "dominoes-step-follow",
            graph = words.graph,
            domino = bone,
            from = words.value(bone.0),
            to = words.value(bone.1)
        ),
        Stuck { value, length, left } => {
            msg!("dominoes-step-stuck", graph = words.graph, value = words.value(value), count = length)
                .then(msg!("dominoes-step-unused", count = left))
        }
        Splice { value, length, left, .. } => {
            msg!("dominoes-step-insert", graph = words.graph, value = words.value(value), count = length)
                .then(msg!("dominoes-step-unused", count = left))
        }
        Done { length: 0, .. } => msg!("dominoes-reason-empty"),
        Done { fewest, length } => {
            msg!("dominoes-step-done", graph = words.graph, shape = words.shape, count = length, extras = fewest)
        }
        Impossible { ref evidence } => msg!("dominoes-step-impossible", graph = words.graph, shape = words.shape)
            .then(reasons::message(words, evidence)),
    }
}

fn extra(words: &Words, domino: Bone, purpose: ExtraPurpose) -> Message {
    match purpose {
        ExtraPurpose::JoinsGroups => {
            msg!("dominoes-step-extra-joins", graph = words.graph, domino = words.bone(domino))
        }
        ExtraPurpose::PairsOdd => msg!(
            "dominoes-step-extra-pairs",
            graph = words.graph,
            domino = words.bone(domino),
            from = words.value(domino.0),
            to = words.value(domino.1)
        ),
        ExtraPurpose::SteppingStone => {
            msg!("dominoes-step-extra-path", graph = words.graph, domino = words.bone(domino))
        }
    }
}

fn bones_along(words: &Words, path: &[u8]) -> Argument {
    words.bones(&path.windows(2).map(|ends| Bone(ends[0], ends[1])).collect_vec(), LISTED)
}
