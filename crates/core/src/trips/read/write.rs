//! A roster as text that someone can go on editing.

use super::{Format, Reading, read_roster};
use crate::trips::{Person, Roster};

/// A pair a line, with people who have none alone. The text gives the same people in the same order and the same
/// pairs, with or without the reading. Names that would be misread that way get a heading or, failing that, JSON.
pub fn write_roster(roster: &Roster) -> (String, Reading) {
    for heading in ["", "Name, Worked with\n"] {
        let text = lines(roster, heading);
        let reads_back = |reading: &Reading| {
            read_roster(&text, reading, |name| name.into()).is_ok_and(|read| read.roster == *roster)
        };
        let reading =
            Reading { header: Some(!heading.is_empty()), delimiter: Some(",".into()), ..Reading::of(Format::Pairs) };
        if reads_back(&Reading::default()) && reads_back(&reading) {
            return (text, reading);
        }
    }
    (json(roster), Reading::of(Format::Json))
}

fn lines(roster: &Roster, heading: &str) -> String {
    let mut text = String::from(heading);
    let mut line = |a: Person, b: Option<Person>| {
        text += &cell(roster.name(a));
        match b {
            Some(b) => text += &format!(", {}", cell(roster.name(b))),
            // Or “Ann Lee” would be two people.
            None if roster.pairs().is_empty() && roster.name(a).contains([' ', '-']) => text.push(','),
            None => {}
        }
        text.push('\n');
    };
    // Whoever would otherwise appear out of order is first named alone.
    let mut next = 0;
    for &[a, b] in roster.pairs() {
        (next..if a + 1 == b { a } else { a.max(b) }).for_each(|person| line(person, None));
        next = next.max(a.max(b) + 1);
        line(a, Some(b));
    }
    (next..roster.people()).for_each(|person| line(person, None));
    text
}

fn cell(name: &str) -> String {
    let is_safe = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b' ' | b'_' | b'.' | b'\'' | b'-' | 128..);
    if name.bytes().all(is_safe) && !name.starts_with(['\'', '-', '“', '‘']) && super::rows::first_link(name).is_none()
    {
        return name.into();
    }
    in_quotes(name, &|letter| (letter == '"').then(|| "\"\"".into()))
}

fn in_quotes(name: &str, escape: &dyn Fn(char) -> Option<String>) -> String {
    let mut text = String::from('"');
    for letter in name.chars() {
        match escape(letter) {
            Some(escaped) => text += &escaped,
            None => text.push(letter),
        }
    }
    text + "\""
}

fn json(roster: &Roster) -> String {
    let escape = |letter| match letter {
        '"' | '\\' => Some(format!("\\{letter}")),
        ..' ' => Some(format!("\\u{:04x}", letter as u32)),
        _ => None,
    };
    let name = |person| in_quotes(roster.name(person), &escape);
    let people: Vec<_> = (0..roster.people()).map(name).collect();
    let pairs: Vec<_> = roster.pairs().iter().map(|&[a, b]| format!("[{}, {}]", name(a), name(b))).collect();
    format!("{{\"people\": [{}],\n\"pairs\": [\n{}\n]}}\n", people.join(", "), pairs.join(",\n"))
}
