//! What is right or wrong with someone's own answer.

use triptych_core::Verdict;
use triptych_core::phrase::{count, quoted};
use triptych_core::trips::{Person, Roster, TripFault};

use super::{name, trip_name};
use crate::{Check, Place};

/// Words for what [`check_trips`](triptych_core::trips::check_trips) found.
pub fn trips_verdict(roster: &Roster, verdict: &Verdict<TripFault>) -> Check {
    let message = match verdict {
        Verdict::Wrong(fault) => return wrong(roster, fault),
        Verdict::Incomplete { left } => {
            format!("No clash so far, but {} on neither trip.", count(*left as usize, "person is", "people are"))
        }
        _ => "Correct: everyone is on one trip, and no two co-workers travel together.".into(),
    };
    Check::new(verdict.into(), message)
}

/// Words for what [`check_odd_cycle`](triptych_core::trips::check_odd_cycle) found in `cycle`.
pub fn cycle_verdict(roster: &Roster, cycle: &[Person], verdict: &Verdict<TripFault>) -> Check {
    let message = match (verdict, cycle) {
        (Verdict::Wrong(fault), _) => return wrong(roster, fault),
        (Verdict::Incomplete { .. }, &[first, _, .., last]) => format!(
            "Each has worked with the next, but the cycle is still open: {} has not worked with {}.",
            name(roster, last),
            name(roster, first)
        ),
        (Verdict::Incomplete { .. }, _) => "An odd cycle needs at least 3 people.".into(),
        _ => "Correct: trips cannot alternate round this odd cycle, so there is no split.".into(),
    };
    Check::new(verdict.into(), message)
}

fn wrong(roster: &Roster, fault: &TripFault) -> Check {
    let name = |person| name(roster, person);
    let at = |person| Some(roster.name(person).to_owned());
    let (at, message) = match *fault {
        TripFault::Stranger { ref name } => {
            (Some(name.clone()), format!("The roster has nobody called {}.", quoted(name)))
        }
        TripFault::Repeated { person } => (at(person), format!("{} is named twice.", name(person))),
        TripFault::OnBothTrips { person } => {
            (at(person), format!("{} is on both trips, but everyone goes on exactly one.", name(person)))
        }
        TripFault::Clash { pair: [a, b], trip } => {
            (at(b), format!("{} and {} have worked together, but both are on {}.", name(a), name(b), trip_name(trip)))
        }
        TripFault::NotCoWorkers { pair: [a, b] } => {
            (at(b), format!("{} and {} are neighbours in the cycle, but have not worked together.", name(a), name(b)))
        }
        TripFault::EvenCycle { length } => {
            let people = count(length as usize, "person", "people");
            (None, format!("This cycle has {people}, an even number, so trips can alternate round it."))
        }
    };
    Check::wrong(fault.rule(), at.map(Place::Name), message)
}
