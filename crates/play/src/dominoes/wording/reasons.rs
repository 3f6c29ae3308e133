//! Why a hand needs the extras that it does.

use triptych_core::dominoes::{Bone, DominoEvidence, HandSurvey, Shape};
use triptych_core::phrase::{count, number};

use super::{bones, extras, shape_name, values};
use crate::Reasoned;

pub fn reason(shape: Shape, evidence: DominoEvidence) -> Reasoned<DominoEvidence> {
    Reasoned { message: message(shape, &evidence), evidence }
}

/// The answer in a few words. `borrowed` is `None` if no extras will do.
pub fn headline(shape: Shape, evidence: &DominoEvidence, borrowed: Option<&[Bone]>) -> String {
    match borrowed {
        None => format!("No {} can be made", shape_name(shape)),
        Some(_) if *evidence == DominoEvidence::Empty => "The hand is empty".into(),
        Some([]) => "No extra bones are needed".into(),
        Some(borrowed) => format!("{}: {}", count(borrowed.len(), "extra bone", "extra bones"), bones(borrowed)),
    }
}

pub fn row_count(shape: Shape, bones: usize, rows: u64) -> String {
    match bones {
        1 => format!("This bone lies in a {} in {}.", shape_name(shape), count(rows as usize, "way", "ways")),
        _ if shape == Shape::Ring => {
            format!("These {bones} bones close a ring in {} ways, counting each start and direction.", number(rows))
        }
        _ => format!("These {bones} bones lie in a row in {} ways, if a reversed row counts as another.", number(rows)),
    }
}

pub(super) fn message(shape: Shape, evidence: &DominoEvidence) -> String {
    let fewest = evidence.fewest().unwrap_or(0);
    match evidence {
        DominoEvidence::Empty => "The hand is empty, so there is nothing to join.".into(),
        DominoEvidence::Ready { survey } | DominoEvidence::Counting { survey } => counting(shape, survey),
        DominoEvidence::Pairing { survey, held, .. } => format!(
            "Counting says {}, but {}. Pairing off {}the odd values ({}) with spare bones takes at least {fewest}.",
            extras(survey.bound),
            already_held(held),
            if shape == Shape::Row { "all but two of " } else { "" },
            values(&survey.odd),
        ),
        DominoEvidence::TwoLoops { link, .. } => two_loops(link.len()),
        DominoEvidence::Stranded { islands, .. } => stranded(shape, islands),
        DominoEvidence::LoneDouble { value, .. } => format!(
            "Apart from doubles, every spare bone shows {value}. A ring needs two of them to reach {value}-{value} \
             and leave it, which makes their other values odd, and no spare bone can mend that."
        ),
    }
}

/// The counting argument, from the groups and odd values to the bound.
pub(super) fn counting(shape: Shape, survey: &HandSurvey) -> String {
    let (name, odd) = (shape_name(shape), values(&survey.odd));
    if survey.bound == 0 {
        let ends = match survey.odd[..] {
            [] => "every value occurs an even number of times".into(),
            _ => format!("only {odd} occur an odd number of times and can be the two ends"),
        };
        return format!("The bones are all connected, and {ends}. So they form a {name} with no extras.");
    }
    let odd_values = format!("The values {odd} occur an odd number of times, so each must end a run of bones");
    if survey.runs == 1 {
        return format!("{odd_values}. A ring has no ends, so it needs at least 1 extra to close it.");
    }
    let found = match (survey.odd.len(), survey.even_groups()) {
        (0, groups) => format!("The hand falls into {groups} groups with no value in common"),
        (_, 0) => odd_values,
        (_, groups) => {
            format!(
                "{odd_values}, and the hand also has {} with no odd value",
                count(groups as usize, "group", "groups")
            )
        }
    };
    format!(
        "{found}. That makes {} separate runs. An extra fills only one gap, so a {name} needs at least {}.",
        survey.runs,
        extras(survey.bound),
    )
}

pub(super) fn already_held(held: &[Bone]) -> String {
    match held {
        [only] => format!("the bone that would do, {only}, is already in the hand"),
        _ => format!("the bones that would do ({}) are already in the hand", bones(held)),
    }
}

pub(super) fn two_loops(fewest: usize) -> String {
    let triangle = if fewest > 3 { "No three spare bones form a loop, so" } else { "So" };
    format!(
        "The hand forms two separate loops. To link them with 2 extras would take the same bone twice, there and \
         back, and the set has it only once. {triangle} a ring needs {fewest}."
    )
}

fn stranded(shape: Shape, islands: &[Vec<u8>]) -> String {
    let ends = if shape == Shape::Row { "a row has only two ends" } else { "a ring has no ends" };
    if islands.iter().all(|island| island.len() == 1) {
        return format!(
            "The values {} each occur an odd number of times, and no spare bone can change that. Each would have \
             to be an end, but {ends}.",
            values(&islands.concat())
        );
    }
    let sets: Vec<String> = islands.iter().map(|island| format!("({})", values(island))).collect();
    format!(
        "No spare bone leads out of any of these {} sets of values: {}. Each holds an odd number of odd values, so \
         one of them stays unpaired and would have to be an end, but {ends}.",
        sets.len(),
        sets.join(", "),
    )
}
