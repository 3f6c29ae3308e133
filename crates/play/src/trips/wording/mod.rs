//! Everything that a learner reads about this puzzle.

mod reasons;
mod steps;
#[cfg(test)]
mod tests;
mod verdicts;

pub use reasons::{reason, split_count};
pub use steps::{code_line, method_title, phase_title, pseudocode, tell};
pub use verdicts::{cycle_verdict, trips_verdict};

use triptych_core::phrase::{list, number};
use triptych_core::trips::{Person, Roster, Trip};

/// How many people a sentence names before it only counts the rest.
const MOST_NAMED: usize = 8;

/// The trips are not numbered or lettered, as people often are.
pub fn trip_name(trip: Trip) -> &'static str {
    match trip {
        Trip::First => "the first trip",
        Trip::Second => "the second trip",
    }
}

/// A person's name, cut short so that it cannot swamp a sentence.
pub fn name(roster: &Roster, person: Person) -> String {
    let name = roster.name(person);
    match name.char_indices().nth(40) {
        Some((cut, _)) => format!("{}…", &name[..cut]),
        None => name.to_owned(),
    }
}

/// `Ann, Bob and Cy`, or `Ann, Bob, ... and 20 more`, or `nobody`.
pub fn names(roster: &Roster, people: &[Person]) -> String {
    let first = |count| people.iter().take(count).map(|&person| name(roster, person)).collect::<Vec<_>>();
    match people.len() {
        0 => "nobody".into(),
        count if count <= MOST_NAMED + 1 => list(&first(count), count),
        count => format!("{} and {} more", first(MOST_NAMED).join(", "), number((count - MOST_NAMED) as u64)),
    }
}
