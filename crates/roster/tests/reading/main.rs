//! Rosters as people type and save them.

mod forms;
mod layouts;
mod limits;
mod mangled;
mod misreads;
mod options;
mod questions;
mod refusals;

use triptych_core::trips::{Pair, Roster};
use triptych_core::{Error, Result};
use triptych_roster::{Parsed, Question, Reading, read_roster};

fn read_as(text: &str, reading: &Reading) -> Result<Parsed> {
    read_roster(text, reading, |name| name.replace("e\u{301}", "é"))
}

fn read(text: &str) -> Result<Parsed> {
    read_as(text, &Reading::default())
}

fn readings(error: &Error) -> Vec<Reading> {
    Question::of(error).unwrap().choices.iter().map(|choice| choice.reading.clone()).collect()
}

/// The pairs as `a=b`, and then the people who have none.
fn outline(roster: &Roster) -> String {
    let pairs = roster.pairs().iter().map(|&[a, b]| format!("{}={}", roster.name(a), roster.name(b)));
    let lone = (0..roster.people()).filter(|person| !roster.pairs().iter().any(|pair| pair.contains(person)));
    pairs.chain(lone.map(|person| roster.name(person).into())).collect::<Vec<_>>().join(" / ")
}

/// As [`outline`] but in alphabetical order, with `a+b` for a pair to keep together.
fn sorted_outline(Parsed { roster, together, .. }: &Parsed) -> String {
    let join = |pair: &Pair, mark| {
        let [a, b] = pair.map(|person| roster.name(person));
        [a.min(b), a.max(b)].join(mark)
    };
    let is_lone = |person: &u32| !roster.pairs().iter().chain(together).any(|pair| pair.contains(person));
    let mut items: Vec<_> = (0..roster.people()).filter(is_lone).map(|person| roster.name(person).into()).collect();
    items.extend(roster.pairs().iter().map(|pair| join(pair, "=")));
    items.extend(together.iter().map(|pair| join(pair, "+")));
    items.sort();
    items.join(" / ")
}

/// What each choice of a question gives.
fn offered(text: &str, error: &Error) -> Vec<String> {
    assert_eq!(error.code, triptych_core::ErrorCode::Ambiguous, "{text:?}: {error}");
    readings(error).iter().filter_map(|reading| read_as(text, reading).ok()).map(|own| sorted_outline(&own)).collect()
}
