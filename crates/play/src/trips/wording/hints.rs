//! Hints: where to look, why, and the move; or why the position cannot be finished.

use triptych_core::trips::{Cause, Person, Roster, Trip};
use triptych_core::{Message, msg};

use super::{name, names};

pub fn placing_hint(roster: &Roster, person: Person, trip: Trip, cause: Cause) -> [Message; 3] {
    let person = &*name(roster, person);
    let (trip, away) = (super::trip(roster, trip), super::trip(roster, trip.other()));
    let why = match cause {
        Cause::Forced { by } => msg!("trips-hint-forced", person, other = name(roster, by), away),
        Cause::Free => msg!("trips-hint-free", person),
    };
    [msg!("trips-hint-look", person), why, msg!("trips-hint-place", person, trip)]
}

pub fn claim_hint(roster: &Roster, on_cycle: Person) -> [Message; 3] {
    let person = &*name(roster, on_cycle);
    [msg!("trips-hint-cycles", person), msg!("trips-hint-cycle-why", person), msg!("trips-hint-claim")]
}

pub fn picking_hint(roster: &Roster, cycle: &[Person], next: Person) -> [Message; 3] {
    let (person, picked) = (&*name(roster, next), cycle.len());
    let parity = if picked % 2 == 1 { "even" } else { "odd" };
    let (look, why) = match cycle.first().zip(cycle.last()) {
        None => (msg!("trips-hint-look", person), msg!("trips-hint-on-cycle", person)),
        Some((&first, &last)) => (
            msg!("trips-hint-co-workers", person = name(roster, last)),
            msg!("trips-hint-way-back", picked, first = name(roster, first), parity, person),
        ),
    };
    [look, why, msg!("trips-hint-pick", person)]
}

/// `path` runs from one placed person to another, through unplaced co-workers.
pub fn spoiled_placing(roster: &Roster, path: &[Person]) -> Message {
    let (first, last) = (name(roster, path[0]), name(roster, path[path.len() - 1]));
    match &path[1..path.len() - 1] {
        [] => msg!("trips-spoiled-clash", first, last),
        rest => msg!("trips-spoiled-path", first, last, between = names(roster, rest), same = rest.len() % 2 == 1),
    }
}
