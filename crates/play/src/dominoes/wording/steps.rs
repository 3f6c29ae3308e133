//! A message, a phase and a line of pseudocode for each step.

use triptych_core::dominoes::{Bone, DominoStep, ExtraPurpose, Phase, Shape};
use triptych_core::{Argument, CollectVec, Message, msg};

use super::reasons::{self, already_in_hand, counting, two_loops};
use super::{bone_list, value_list};
use crate::NarratedStep;

/// The line of the pseudocode that a step carries out, from 0.
pub fn code_line(step: &DominoStep) -> Option<usize> {
    Some(match (step, step.phase()) {
        (DominoStep::Start { .. }, _) => return None,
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

pub fn narrate(shape: Shape, step: DominoStep) -> NarratedStep<DominoStep> {
    NarratedStep { phase: phase_name_and_title(step.phase()).0, message: message(shape, &step), step }
}

fn message(shape: Shape, step: &DominoStep) -> Message {
    use DominoStep::*;
    match *step {
        Start { bones } => msg!("dominoes-step-start", shape, count = bones),
        Edge { bone, .. } if bone.is_double() => msg!("dominoes-step-loop", domino = bone, value = bone.0),
        Edge { bone, .. } => msg!("dominoes-step-edge", domino = bone, from = bone.0, to = bone.1),
        Group { index, ref values } => {
            msg!("dominoes-step-component", number = index + 1, size = values.len(), values = value_list(values))
        }
        Odd { ref values } if values.is_empty() => msg!("dominoes-step-all-even"),
        Odd { ref values } => msg!("dominoes-step-odd", odd = value_list(values)),
        Bound { ref survey } => counting(shape, survey),
        Held { ref bones } => msg!("dominoes-step-not-enough").then(already_in_hand(bones)),
        Pair { ref path } => {
            let count = path.len() - 1;
            msg!("dominoes-step-pair", from = path[0], to = path[count], count, list = bones_along(path))
        }
        Raise { fewest, ref ends } => {
            let best = msg!("dominoes-step-best-pairing", shape, extras = fewest);
            if ends.is_empty() { best } else { msg!("dominoes-step-ends", ends = value_list(ends)).then(best) }
        }
        Link { ref values } => two_loops(values.len())
            .then(msg!("dominoes-step-link", list = bones_along(&[values, &values[..1]].concat()))),
        Extra { bone, purpose, groups, ref odd, .. } => extra(bone, purpose).then(match odd[..] {
            [] => msg!("dominoes-step-now-even", components = groups),
            _ => msg!("dominoes-step-now-odd", components = groups, odd = value_list(odd)),
        }),
        Walk { value, odd: true } => msg!("dominoes-step-start-odd", value),
        Walk { value, odd: false } => msg!("dominoes-step-start-anywhere", value),
        Detour { value, at } => msg!("dominoes-step-detour", value, position = at),
        Lay { bone, .. } if bone.is_double() => msg!("dominoes-step-follow-loop", domino = bone, value = bone.0),
        Lay { bone, extra: true, .. } => msg!("dominoes-step-follow-extra", domino = bone, from = bone.0, to = bone.1),
        Lay { bone, .. } => msg!("dominoes-step-follow", domino = bone, from = bone.0, to = bone.1),
        Stuck { value, length, left } => {
            msg!("dominoes-step-stuck", value, count = length).then(msg!("dominoes-step-unused", count = left))
        }
        Splice { value, length, left, .. } => {
            msg!("dominoes-step-insert", value, count = length).then(msg!("dominoes-step-unused", count = left))
        }
        Done { length: 0, .. } => msg!("dominoes-reason-empty"),
        Done { fewest, length } => msg!("dominoes-step-done", shape, count = length, extras = fewest),
        Impossible { ref evidence } => msg!("dominoes-step-impossible", shape).then(reasons::message(shape, evidence)),
    }
}

fn extra(domino: Bone, purpose: ExtraPurpose) -> Message {
    match purpose {
        ExtraPurpose::JoinsGroups => msg!("dominoes-step-extra-joins", domino),
        ExtraPurpose::PairsOdd => msg!("dominoes-step-extra-pairs", domino, from = domino.0, to = domino.1),
        ExtraPurpose::SteppingStone => msg!("dominoes-step-extra-path", domino),
    }
}

fn bones_along(path: &[u8]) -> Argument {
    bone_list(&path.windows(2).map(|ends| Bone(ends[0], ends[1])).collect_vec())
}
