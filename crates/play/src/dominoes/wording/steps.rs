//! A sentence, a phase and a line of pseudocode for each step.

use triptych_core::dominoes::{Bone, DominoEvidence, DominoStep, ExtraPurpose, Phase, Shape};
use triptych_core::phrase::{count, number};

use super::reasons::{self, already_held, counting, two_loops};
use super::{bone_count, extras, path, shape_name, values};
use crate::Told;

/// Leading spaces are the indent.
pub const PSEUDOCODE: [&str; 10] = [
    "draw each bone as an edge",
    "find the groups and the odd values",
    "count the runs: a bound on the extras",
    "if bones are taken: pair by spare paths",
    "add the extras",
    "while a chain value has unused edges:",
    "  while an unused edge leads on:",
    "    take it, and lay its bone",
    "  splice this walk into the chain",
    "give the chain, or why there is none",
];

/// The line of [`PSEUDOCODE`] that a step carries out, from 0.
pub fn code_line(step: &DominoStep) -> Option<usize> {
    Some(match (step, step.phase()) {
        (DominoStep::Start { .. }, _) => return None,
        (DominoStep::Lay { .. }, _) => 7,
        (DominoStep::Stuck { .. } | DominoStep::Splice { .. }, _) => 8,
        (_, Phase::Graph) => 0,
        (_, Phase::Groups) => 1,
        (_, Phase::Counting) => 2,
        (_, Phase::Pairing) => 3,
        (_, Phase::Extras) => 4,
        (_, Phase::Walk) => 5,
        (_, Phase::Answer) => 9,
    })
}

pub fn phase_title(phase: Phase) -> &'static str {
    phase_words(phase).1
}

/// The stable name, and the title.
fn phase_words(phase: Phase) -> (&'static str, &'static str) {
    match phase {
        Phase::Graph => ("graph", "Draw the graph"),
        Phase::Groups => ("groups", "Groups and odd values"),
        Phase::Counting => ("counting", "Count the runs"),
        Phase::Pairing => ("pairing", "When counting is not enough"),
        Phase::Extras => ("extras", "Add the extras"),
        Phase::Walk => ("walk", "Walk every edge"),
        Phase::Answer => ("answer", "The outcome"),
    }
}

pub fn tell(shape: Shape, step: DominoStep) -> Told<DominoStep> {
    Told { phase: phase_words(step.phase()).0, message: sentence(shape, &step), step }
}

fn sentence(shape: Shape, step: &DominoStep) -> String {
    use DominoStep::*;
    let name = shape_name(shape);
    match *step {
        Start { bones } => format!(
            "Draw the hand's {} as a graph: each value is a vertex, and each bone an edge. A {name} is then a walk \
             that takes every edge once.",
            bone_count(bones)
        ),
        Edge { bone, .. } if bone.is_double() => format!("The double {bone} becomes a loop at {}.", bone.0),
        Edge { bone, .. } => format!("The bone {bone} becomes an edge between {} and {}.", bone.0, bone.1),
        Group { index, values: ref group } => match group[..] {
            [only] => format!("Group {} is {only} alone: no edge leads from it to another value.", index + 1),
            _ => format!("Group {} is {}: edges connect these values, and lead to no other.", index + 1, values(group)),
        },
        Odd { values: ref odd } if odd.is_empty() => {
            "Every value occurs an even number of times, so a walk can always leave a value that it enters.".into()
        }
        Odd { values: ref odd } => format!(
            "The values {} are odd: each occurs an odd number of times. Touching ends come in twos, so each has one \
             left over.",
            values(odd)
        ),
        Bound { ref survey } => counting(shape, survey),
        Held { ref bones } => format!("Counting is not enough here: {}.", already_held(bones)),
        Pair { path: ref along } => {
            let (from, to) = (along[0], along[along.len() - 1]);
            match along.len() {
                2 => format!("Pair {from} with {to}: the bone {from}-{to} is spare."),
                stops => {
                    format!("Pair {from} with {to}. The shortest way takes {} spare bones: {}.", stops - 1, path(along))
                }
            }
        }
        Raise { fewest, ref ends } if ends.is_empty() => {
            format!("Trying every other pairing finds none cheaper, so the ring needs {}.", extras(fewest))
        }
        Raise { fewest, ref ends } => {
            format!(
                "That leaves {} as the ends. Trying every other pairing finds none cheaper, so the row needs {}.",
                values(ends),
                extras(fewest)
            )
        }
        Link { values: ref link } => format!("{} Take {}.", two_loops(link.len()), path(&[link, &link[..1]].concat())),
        Extra { bone, purpose, groups, ref odd, .. } => extra(bone, purpose, groups, odd),
        Walk { value, odd: true } => format!("Begin the walk at {value}: it is odd, so it must be an end of the row."),
        Walk { value, odd: false } => format!("No value is odd, so the walk can begin anywhere. Begin at {value}."),
        Detour { value, at: 0 } => {
            format!("The chain begins with {value}, which still has unused edges. Set out on a detour.")
        }
        Detour { value, at } => format!(
            "Going along the chain, the {value} after bone {} still has unused edges. Set out on a detour.",
            number(at.into())
        ),
        Lay { bone, extra, .. } => {
            let which = if extra { "the extra " } else { "" };
            if bone.is_double() {
                format!("Go round the loop at {}, and lay {bone}.", bone.0)
            } else {
                format!("Walk from {} to {}, and lay {which}{bone}.", bone.0, bone.1)
            }
        }
        Stuck { value, length, left } => {
            format!(
                "No unused edge leaves {value}. This walk of {} is the chain so far.{}",
                bone_count(length),
                unused(left)
            )
        }
        Splice { value, length, left, .. } => format!(
            "The detour is back at {value}, where it began. Splice its {} into the chain there.{}",
            bone_count(length),
            unused(left)
        ),
        Done { length: 0, .. } => reasons::message(shape, &DominoEvidence::Empty),
        Done { fewest: 0, length } => format!("The {name} is complete: {}, with no extras.", bone_count(length)),
        Done { fewest, length } => {
            format!("The {name} is complete: {}, with {}. Fewer cannot do.", bone_count(length), extras(fewest))
        }
        Impossible { ref evidence } => format!("No {name} can be made. {}", reasons::message(shape, evidence)),
    }
}

fn extra(bone: Bone, purpose: ExtraPurpose, groups: u32, odd: &[u8]) -> String {
    let does = match purpose {
        ExtraPurpose::JoinsGroups => "which joins two groups".into(),
        ExtraPurpose::PairsOdd => format!("which makes {} and {} even", bone.0, bone.1),
        ExtraPurpose::SteppingStone => "as one step of a longer path".into(),
    };
    let odd = if odd.is_empty() { "no odd value".into() } else { format!("the odd values {}", values(odd)) };
    format!("Add the extra {bone}, {does}. That leaves {} and {odd}.", count(groups as usize, "group", "groups"))
}

fn unused(left: u32) -> String {
    if left == 0 { " Every edge is now used.".into() } else { format!(" That leaves {} unused.", bone_count(left)) }
}
