//! Finding someone by a part of their name, typed without its capitals or accents.

use triptych_core::trips::{Person, Roster};
use triptych_roster::unaccented;

/// A whole name comes first, and otherwise the next after `last` that holds `words`, so that asking again moves on.
pub fn next(roster: &Roster, words: &str, last: Option<Person>) -> Option<Person> {
    let (wanted, after) = (unaccented(words), last.map_or(0, |last| last + 1));
    let contains = |&person: &Person| unaccented(roster.name(person)).contains(&wanted);
    let exact = roster.find(words).filter(|&person| Some(person) != last);
    exact.or_else(|| (after..roster.people()).chain(0..after).find(contains)).filter(|_| !words.is_empty())
}
