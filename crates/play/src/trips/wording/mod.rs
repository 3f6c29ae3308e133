//! Everything that a learner reads about this puzzle.

mod answer;
mod data;
mod editing;
mod picture;
mod play;
mod reasons;
mod steps;
#[cfg(test)]
mod tests;
mod verdicts;

pub use reasons::reason;
pub use steps::tell;
pub use verdicts::{cycle_verdict, trips_verdict};

pub(super) use reasons::{is_told_in_full, odd_cycle, split_count};
pub(super) use steps::{code_line, method_title, phase_title, pseudocode};
pub(super) use {answer::*, data::*, editing::*, picture::*, play::*};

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
    shortened(roster.name(person), 40)
}

pub(super) fn shortened(name: &str, letters: usize) -> String {
    match name.char_indices().nth(letters) {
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
