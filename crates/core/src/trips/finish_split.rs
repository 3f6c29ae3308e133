//! Extends a learner's partial two-colouring, for hints, by breadth-first search from everyone placed.

use super::{Graph, Person, Roster, Trip, split};
use crate::CollectVec;

/// What can become of a partial placing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SplitOutlook {
    /// Everyone is placed, with no clash.
    Finished,
    /// It can be finished, and still can after this placing.
    Next { person: Person, trip: Trip, cause: Cause },
    /// The roster has a split, but not with these placings. `chain` runs from one placed person to another
    /// through unplaced co-workers, and trips cannot alternate along it. A chain of two is a plain clash.
    Spoiled { chain: Vec<Person> },
    /// The roster has no split at all; see [`finish_odd_cycle`](super::finish_odd_cycle).
    NoSplit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The co-worker `by` is on the other trip.
    Forced { by: Person },
    /// Nobody in this person's connected component is placed, so either trip will do.
    Free,
}

/// `placed` gives each person's trip so far; people past its end are unplaced. Linear time.
pub fn finish_split(roster: &Roster, placed: &[Option<Trip>]) -> SplitOutlook {
    if split(roster).is_none() {
        return SplitOutlook::NoSplit;
    }
    let graph = Graph::of(roster);
    let everyone = 0..roster.people();
    let mut trip_of = everyone.clone().map(|person| placed.get(person as usize).copied().flatten()).collect_vec();
    let mut forced_by = vec![None; trip_of.len()];
    let mut queue = everyone.clone().filter_map(|person| Some((person, trip_of[person as usize]?))).collect_vec();

    // The learner's own clashes come before any that only follow from their placings.
    for &pair in roster.pairs() {
        if matches!(pair.map(|person| trip_of[person as usize]), [Some(a), Some(b)] if a == b) {
            return SplitOutlook::Spoiled { chain: pair.to_vec() };
        }
    }
    let mut first_forced = None;
    let mut head = 0;
    while let Some(&(by, taken)) = queue.get(head) {
        head += 1;
        for &person in graph.co_workers(by) {
            if trip_of[person as usize] == Some(taken) {
                let back = |from| std::iter::successors(Some(from), |&at: &Person| forced_by[at as usize]);
                let mut chain = back(by).collect_vec();
                chain.reverse();
                chain.extend(back(person));
                return SplitOutlook::Spoiled { chain };
            } else if trip_of[person as usize].is_none() {
                let trip = taken.other();
                trip_of[person as usize] = Some(trip);
                forced_by[person as usize] = Some(by);
                queue.push((person, trip));
                first_forced.get_or_insert(SplitOutlook::Next { person, trip, cause: Cause::Forced { by } });
            }
        }
    }
    let free = everyone.into_iter().find(|&person| trip_of[person as usize].is_none());
    first_forced
        .or(free.map(|person| SplitOutlook::Next { person, trip: Trip::First, cause: Cause::Free }))
        .unwrap_or(SplitOutlook::Finished)
}
