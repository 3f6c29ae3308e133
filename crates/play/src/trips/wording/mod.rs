//! Chooses the messages for this puzzle. Their text is in `www/locales/en/trips.ftl`.

mod answer;
mod data;
mod hints;
mod picture;
mod plan;
mod reasons;
mod steps;
#[cfg(test)]
mod tests;
mod verdicts;

pub use plan::plan_reason;
pub use reasons::reason;
pub use steps::narrate;
pub use verdicts::{cycle_verdict, trips_verdict};

pub(super) use reasons::{is_named_in_full, odd_cycle, split_count};
pub(super) use steps::{code_line, method_title, phase_title, pseudocode};
pub(super) use {answer::*, data::*, hints::*, picture::*};

use triptych_core::trips::{Person, Roster, Trip};
use triptych_core::{Argument, Message, msg};

/// How many people a sentence names before it only counts the rest.
const MOST_NAMED: usize = 8;

/// A person's name, cut short so that it cannot swamp a sentence.
pub fn name(roster: &Roster, person: Person) -> String {
    shortened(roster.name(person), 40)
}

/// The author's name for a trip, if it has one.
fn trip_name(roster: &Roster, trip: usize) -> Option<Message> {
    let name = roster.trip_names.get(trip).filter(|name| !name.trim().is_empty())?;
    Some(msg!("trips-name", name = shortened(name, 40)))
}

/// The value of `$trip` or `$away`: the trip's name, or else its number.
pub fn trip(roster: &Roster, trip: Trip) -> Argument {
    trip_name(roster, trip.index()).map_or(trip.index().into(), Argument::from)
}

/// `$trip` and `$away` for a sentence about the first trip and the second.
pub fn both_trips(roster: &Roster) -> [Argument; 2] {
    [trip(roster, Trip::First), trip(roster, Trip::Second)]
}

pub(super) fn shortened(name: &str, letters: usize) -> String {
    match name.char_indices().nth(letters) {
        Some((cut, _)) => format!("{}…", &name[..cut]),
        None => name.to_owned(),
    }
}

/// "Ann, Bob and Cy", or the first few and a count of the rest, or "nobody".
pub fn names(roster: &Roster, people: &[Person]) -> Argument {
    match people {
        [] => msg!("trips-nobody").into(),
        _ => Argument::list(people.iter().map(|&person| name(roster, person)), MOST_NAMED),
    }
}
