//! A roster as text that someone can go on editing.

use super::{Format, Reading};
use crate::trips::Roster;

/// A pair a line, and people without pairs alone. With the reading, the text gives the same roster back.
pub fn write_roster(roster: &Roster) -> (String, Reading) {
    let mut text = String::new();
    let mut line = |people: &[u32]| {
        text += &people.iter().map(|&person| roster.name(person)).collect::<Vec<_>>().join(", ");
        text.push('\n');
    };
    let mut next = 0;
    for &[a, b] in roster.pairs() {
        let first_new = if a + 1 == b { a } else { a.max(b) };
        (next..first_new).for_each(|person| line(&[person]));
        next = next.max(a.max(b) + 1);
        line(&[a, b]);
    }
    (next..roster.people()).for_each(|person| line(&[person]));
    (text, Reading { format: Some(Format::Pairs), header: Some(false), delimiter: Some(",".into()), columns: None })
}
