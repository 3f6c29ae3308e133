//! Why there is a split, or none.

use triptych_core::trips::{Person, Roster, TripEvidence};
use triptych_core::{Argument, CollectVec, Message, msg};

use super::{MOST_NAMED, name};
use crate::NarratedReason;

pub fn reason(roster: &Roster, evidence: TripEvidence) -> NarratedReason<TripEvidence> {
    let split = |&[people, second]: &[u32; 2]| {
        let [trip, away] = super::both_trips(roster);
        msg!("trips-reason-split", people, second, trip, away)
    };
    let message = match &evidence {
        _ if roster.people() == 0 => msg!("trips-reason-empty"),
        TripEvidence::NoClash { .. } if roster.pairs().is_empty() => msg!("trips-reason-no-pairs"),
        TripEvidence::NoClash { sizes, .. } => split(sizes),
        TripEvidence::MostEven { sizes, groups } => split(sizes).then(match groups {
            _ if sizes[0].abs_diff(sizes[1]) <= 1 => msg!("trips-reason-even"),
            1 => msg!("trips-reason-one-component"),
            _ => msg!("trips-reason-most-even"),
        }),
        TripEvidence::OddCycle { cycle, .. } => odd_cycle(roster, cycle),
    };
    NarratedReason { evidence, message }
}

/// Whether [`odd_cycle`] names everyone.
pub fn is_named_in_full(cycle: &[Person]) -> bool {
    cycle.len() <= MOST_NAMED + 3
}

/// Spells out the cycle, and why it rules out a split.
pub fn odd_cycle(roster: &Roster, cycle: &[Person]) -> Message {
    let (name, last) = (|at: usize| name(roster, cycle[at % cycle.len()]), cycle.len() - 1);
    let link = |at: usize| msg!("trips-reason-link", first = name(at), second = name(at + 1));
    let named = if is_named_in_full(cycle) { last } else { MOST_NAMED / 2 };
    let skipped = (named < last).then(|| msg!("trips-reason-and-so-on", last = name(last)));
    let links =
        Argument::List((1..named).map(link).chain(skipped).chain([link(last)]).map(Argument::from).collect_vec());
    msg!("trips-reason-cycle", first = name(0), second = name(1), links)
        .then(msg!("trips-reason-odd", people = cycle.len()))
}

pub(super) fn power_of_two(exponent: u32) -> String {
    let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth((digit - b'0').into());
    std::iter::once('2').chain(exponent.to_string().bytes().filter_map(raised)).collect()
}

/// How many splits there are, and why.
pub fn split_count(components: u32) -> Message {
    match components {
        0 => msg!("trips-splits-none"),
        1 => msg!("trips-splits-two"),
        2..=40 => msg!("trips-splits", components, power = power_of_two(components), total = 1_u64 << components),
        _ => msg!("trips-splits-many", components, power = power_of_two(components)),
    }
}
