//! Judges a plan, straight from the rules. Shares nothing with the searches.

use super::model::{Assignment, Rules, Seats};
use crate::trips::{Pair, Person, Roster};

/// The first hard rule that a plan breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrokenRule {
    /// It does not give each person one of the trips.
    Shape,
    /// Two trips differ in size by more than one.
    Uneven,
    Seats {
        trip: u32,
    },
    Together {
        pair: Pair,
    },
    Pinned {
        person: Person,
    },
}

/// The number of clashes, if the plan keeps every hard rule.
pub fn check_assignment(roster: &Roster, rules: &Rules, Assignment(trip_of): &Assignment) -> Result<u32, BrokenRule> {
    if trip_of.len() != roster.people() as usize || trip_of.iter().any(|&trip| trip >= rules.trips) {
        return Err(BrokenRule::Shape);
    }
    let mut sizes = vec![0; rules.trips as usize];
    trip_of.iter().for_each(|&trip| sizes[trip as usize] += 1);
    let smallest = sizes.iter().copied().min().unwrap_or(0);
    for (trip, &size) in (0..).zip(&sizes) {
        match &rules.seats {
            Seats::Even if size > smallest + 1 => return Err(BrokenRule::Uneven),
            Seats::All(seats) if size > *seats => return Err(BrokenRule::Seats { trip }),
            Seats::Each(seats) if Some(&size) > seats.get(trip as usize) => return Err(BrokenRule::Seats { trip }),
            _ => {}
        }
    }
    let share_a_trip = |&&[a, b]: &&Pair| trip_of.get(a as usize) == trip_of.get(b as usize);
    if let Some(&pair) = rules.together.iter().find(|pair| !share_a_trip(pair)) {
        return Err(BrokenRule::Together { pair });
    }
    if let Some(&(person, _)) = rules.pinned.iter().find(|(person, trip)| trip_of.get(*person as usize) != Some(trip)) {
        return Err(BrokenRule::Pinned { person });
    }
    Ok(roster.pairs().iter().filter(share_a_trip).count() as u32)
}
