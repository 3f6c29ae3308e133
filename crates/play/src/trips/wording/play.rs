//! What moves do, why some are refused, and hints.

use triptych_core::phrase::{count, number};
use triptych_core::trips::{Cause, Person, Roster, Trip};

use super::{name, names, trip_name};

pub const YOUR_CYCLE: &str = "Your cycle";
pub const CLAIMED: &str = "You claim that there is no split. To prove it, pick out an odd cycle.";
pub const WITHDRAWN: &str = "You take the claim back, and go on placing people.";
pub const NO_SUCH_MOVE: &str = "That move cannot be made here.";
pub const CYCLE_IS_CLOSED: &str = "The cycle is closed already.";
pub const NO_ODD_CYCLE: &str = "There is no odd cycle to find: these people can be split.";

pub fn placed(roster: &Roster, person: Person, trip: Option<Trip>, clashes: &[Person]) -> String {
    let who = name(roster, person);
    match trip.map(trip_name) {
        None => format!("{who} is on neither trip now."),
        Some(trip) if clashes.is_empty() => format!("{who} goes on {trip}."),
        Some(trip) => format!("{who} goes on {trip}, and clashes with {}.", names(roster, clashes)),
    }
}

pub fn picked(roster: &Roster, person: Person, place: usize) -> String {
    match place {
        1 => format!("The cycle starts at {}.", name(roster, person)),
        _ => format!("{} joins the cycle, which makes {}.", name(roster, person), count(place, "person", "people")),
    }
}

pub fn unpicked(roster: &Roster, people: &[Person]) -> String {
    format!("{} {} out of the cycle.", names(roster, people), if people.len() == 1 { "is" } else { "are" })
}

pub fn not_next(roster: &Roster, last: Person, person: Person) -> String {
    let (last, who) = (name(roster, last), name(roster, person));
    format!("{who} has not worked with {last}. Each person in a cycle must be a co-worker of the one before.")
}

pub fn picked_already(roster: &Roster, person: Person, first: Person) -> String {
    let (who, first) = (name(roster, person), name(roster, first));
    format!(
        "{who} is in the cycle already. A cycle takes 3 or more people, once each, before it comes back to {first}."
    )
}

pub fn even_so_far(length: u32) -> String {
    format!("These {} people would close a cycle, but an even one, which proves nothing.", number(length.into()))
}

pub fn placing_hint(roster: &Roster, person: Person, trip: Trip, cause: Cause) -> [String; 3] {
    let who = name(roster, person);
    let why = match cause {
        Cause::Forced { by } => {
            format!("{who} has worked with {}, who is on {}.", name(roster, by), trip_name(trip.other()))
        }
        Cause::Free => format!("Nobody who is linked to {who} has been placed yet, so either trip will do."),
    };
    [format!("Look at {who}."), why, format!("Put {who} on {}.", trip_name(trip))]
}

pub fn claim_hint(roster: &Roster, on_cycle: Person) -> [String; 3] {
    let who = name(roster, on_cycle);
    [
        format!("Look at the cycles of co-workers that pass through {who}."),
        format!("Trips must alternate round a cycle, and one through {who} has an odd number of people."),
        "Claim that there is no split, and then pick out an odd cycle.".into(),
    ]
}

pub fn picking_hint(roster: &Roster, cycle: &[Person], next: Person) -> [String; 3] {
    let who = name(roster, next);
    let (look, why) = match cycle.first().zip(cycle.last()) {
        None => (format!("Look at {who}."), format!("A cycle with an odd number of people passes through {who}.")),
        Some((&first, &last)) => (
            format!("Look at the co-workers of {}.", name(roster, last)),
            format!(
                "With {} picked, you need a way back to {} through an {} number of others. One starts at {who}.",
                number(cycle.len() as u64),
                name(roster, first),
                if cycle.len() % 2 == 1 { "even" } else { "odd" }
            ),
        ),
    };
    [look, why, format!("Pick {who}.")]
}

/// `chain` runs from one placed person to another, through unplaced co-workers.
pub fn spoiled_placing(roster: &Roster, chain: &[Person]) -> String {
    let &[first, ref between @ .., last] = chain else { return String::new() };
    let (first, last) = (name(roster, first), name(roster, last));
    match between {
        [] => format!("{first} and {last} have worked together, but are on the same trip."),
        _ => format!(
            "This cannot be finished: trips must alternate from {first} through {} to {last}, so {first} and {last} need {}.",
            names(roster, between),
            if between.len() % 2 == 1 { "the same trip" } else { "different trips" }
        ),
    }
}

pub fn spoiled_cycle(roster: &Roster, start: &[Person]) -> String {
    match start {
        [_] => format!("No odd cycle passes through {}.", names(roster, start)),
        _ => format!("No odd cycle runs through {} in that order.", names(roster, start)),
    }
}
