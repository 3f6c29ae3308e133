//! What is right or wrong with someone's own answer.

use triptych_core::trips::{Person, Roster, TripFault};
use triptych_core::{Argument, Verdict, msg};

use super::name;
use crate::{Check, Place};

/// For what [`check_trips`](triptych_core::trips::check_trips) found.
pub fn trips_verdict(roster: &Roster, verdict: &Verdict<TripFault>) -> Check {
    let message = match verdict {
        Verdict::Wrong(fault) => return wrong(roster, fault),
        Verdict::Incomplete { left } => msg!("trips-incomplete", people = *left),
        _ => msg!("trips-correct-split"),
    };
    Check::new(verdict.into(), message)
}

/// For what [`check_odd_cycle`](triptych_core::trips::check_odd_cycle) found in `cycle`.
pub fn cycle_verdict(roster: &Roster, cycle: &[Person], verdict: &Verdict<TripFault>) -> Check {
    let message = match (verdict, cycle) {
        (Verdict::Wrong(fault), _) => return wrong(roster, fault),
        (Verdict::Incomplete { .. }, &[first, _, .., last]) => {
            msg!("trips-cycle-open", first = name(roster, first), last = name(roster, last))
        }
        (Verdict::Incomplete { .. }, _) => msg!("trips-cycle-short"),
        _ => msg!("trips-correct-cycle"),
    };
    Check::new(verdict.into(), message)
}

fn wrong(roster: &Roster, fault: &TripFault) -> Check {
    let name = |person| name(roster, person);
    let at = |person| Some(roster.name(person).to_owned());
    let (at, message) = match *fault {
        TripFault::Stranger { ref name } => {
            (Some(name.clone()), msg!("trips-fault-stranger", name = Argument::quoted(name)))
        }
        TripFault::Repeated { person } => (at(person), msg!("trips-fault-repeated", person = name(person))),
        TripFault::OnBothTrips { person } => (at(person), msg!("trips-fault-both", person = name(person))),
        TripFault::Clash { pair: [a, b], trip } => {
            (at(b), msg!("trips-fault-clash", first = name(a), second = name(b), trip = super::trip(roster, trip)))
        }
        TripFault::NotCoWorkers { pair: [a, b] } => {
            (at(b), msg!("trips-fault-not-co-workers", first = name(a), second = name(b)))
        }
        TripFault::EvenCycle { length } => (None, msg!("trips-fault-even", people = length)),
    };
    Check::wrong(fault.rule(), at.map(Place::Name), message)
}
