//! Why there is a split, or none.

use triptych_core::phrase::{count, number};
use triptych_core::trips::{Person, Roster, TripEvidence};

use super::{MOST_NAMED, name};
use crate::NarratedReason;

pub fn reason(roster: &Roster, evidence: TripEvidence) -> NarratedReason<TripEvidence> {
    let message = match &evidence {
        _ if roster.people() == 0 => "There is nobody to place, so both trips are empty.".into(),
        TripEvidence::NoClash { .. } if roster.pairs().is_empty() => {
            "Nobody has worked with anybody, so any split will do.".into()
        }
        TripEvidence::NoClash { sizes, .. } => no_clash(*sizes),
        TripEvidence::MostEven { sizes, groups } => {
            let why = match groups {
                _ if sizes[0].abs_diff(sizes[1]) <= 1 => "The trips could not be more even.",
                1 => "Everyone is in one group, where one choice fixes the rest, so no split is more even.",
                _ => "No way of swapping groups between the trips makes them more even.",
            };
            format!("{} {why}", no_clash(*sizes))
        }
        TripEvidence::OddCycle { cycle, .. } => odd_cycle(roster, cycle),
    };
    NarratedReason { evidence, message: message.into() }
}

fn no_clash([first, second]: [u32; 2]) -> String {
    format!(
        "With {} on the first trip and {} on the second, no two co-workers travel together.",
        count(first as usize, "person", "people"),
        number(second.into())
    )
}

/// Whether [`odd_cycle`] names everyone.
pub fn is_told_in_full(cycle: &[Person]) -> bool {
    cycle.len() <= MOST_NAMED + 3
}

/// Spells out the ring, and why it rules out a split.
pub fn odd_cycle(roster: &Roster, cycle: &[Person]) -> String {
    let name = |at: usize| cycle.get(at).map(|&person| name(roster, person)).unwrap_or_default();
    let last = cycle.len().saturating_sub(1);
    let told = if is_told_in_full(cycle) { last } else { MOST_NAMED / 2 };
    let mut ring = format!("{} worked with {}", name(0), name(1));
    for at in 1..told {
        ring += &format!(", {} with {}", name(at), name(at + 1));
    }
    if told < last {
        ring += &format!(", and so on round to {}", name(last));
    }
    format!(
        "{ring}, and {} with {}. Trips must alternate round this cycle, but it has {} people, an odd number, so two \
         co-workers always end up together.",
        name(last),
        name(0),
        number(cycle.len() as u64)
    )
}

pub(super) fn power_of_two(exponent: u32) -> String {
    let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth((digit - b'0').into());
    std::iter::once('2').chain(exponent.to_string().bytes().filter_map(raised)).collect()
}

/// How many splits there are, and why.
pub fn split_count(groups: u32) -> String {
    match groups {
        0 => "With nobody to place there is 1 split.".into(),
        1 => "Everyone is in one group, so there are just 2 splits: this one, and the trips swapped.".into(),
        _ => {
            let total = if groups <= 40 { format!(" = {}", number(1 << groups)) } else { String::new() };
            let (power, groups) = (power_of_two(groups), number(groups.into()));
            format!("Each of the {groups} separate groups can go either way round, so there are {power}{total} splits.")
        }
    }
}
