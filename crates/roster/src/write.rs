//! A roster as text that someone can go on editing.

use triptych_core::CollectVec;
use triptych_core::trips::{Person, Roster};

use crate::json::LONGEST_NUMBER;
use crate::read::read_roster;
use crate::reading::{Format, Reading};
use crate::rows::first_link;
use crate::text::is_whole;

/// In bytes. Nobody edits a longer text, and writing every name in every pair would cost their product.
const LONGEST_PLAIN: u64 = 200_000;

/// A pair a line, with people who have none alone. The text gives the same people in the same order and the same
/// pairs, with or without the reading. Names that would be misread that way get a heading or, failing that, JSON.
pub fn write_roster(roster: &Roster) -> (String, Reading) {
    let size = |&person: &Person| roster.name(person).len() as u64 + 2;
    let in_pairs: u64 = roster.pairs().as_flattened().iter().map(size).sum();
    let alone: u64 = (0..roster.people()).map(|person| size(&person)).sum();
    if in_pairs + alone > LONGEST_PLAIN {
        return (compact_json(roster), Reading::of(Format::Json));
    }
    for heading in ["", "Name, Worked with\n"] {
        let text = lines(roster, heading);
        if let Some(read) =
            read_roster(&text, &Reading::default(), str::to_owned).ok().filter(|read| read.roster == *roster)
        {
            return (text, read.reading);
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
    let is_bare = name.bytes().all(is_safe) && !name.starts_with(['\'', '-', '“', '‘']) && first_link(name).is_none();
    if is_bare { name.into() } else { in_quotes(name) }
}

/// A cell in the quotes of CSV.
pub fn in_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

pub fn json_string(text: &str) -> String {
    let escape = |letter| match letter {
        '"' | '\\' => format!("\\{letter}"),
        ..' ' => format!("\\u{:04x}", letter as u32),
        _ => letter.into(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

fn json_names(roster: &Roster) -> Vec<String> {
    (0..roster.people()).map(|person| json_string(roster.name(person))).collect_vec()
}

fn json(roster: &Roster) -> String {
    let names = json_names(roster);
    let pairs =
        roster.pairs().iter().map(|&[a, b]| format!("[{}, {}]", names[a as usize], names[b as usize])).collect_vec();
    format!("{{\"people\": [{}],\n\"pairs\": [\n{}\n]}}\n", names.join(", "), pairs.join(",\n"))
}

/// Node-link JSON, in which each name stands once. People who are all numbers stand for themselves in the links.
fn compact_json(roster: &Roster) -> String {
    let is_number = |person| is_whole(roster.name(person)) && roster.name(person).len() <= LONGEST_NUMBER;
    let names = json_names(roster);
    let ends = if (0..roster.people()).all(is_number) {
        names.clone()
    } else {
        (0..roster.people()).map(|place| place.to_string()).collect_vec()
    };
    let mut text = format!("{{\"nodes\":[{}],\n\"links\":[", names.join(","));
    for run in roster.pairs().chunk_by(|one, next| one[0] == next[0]) {
        let (source, targets) = (&ends[run[0][0] as usize], run.iter().map(|pair| ends[pair[1] as usize].as_str()));
        if run.len() < 8 {
            targets.for_each(|target| text.extend(["[", source, ",", target, "],"]));
        } else {
            text.extend(["{\"source\":", source, ",\"target\":[", &targets.collect_vec().join(","), "]},"]);
        }
    }
    text.truncate(text.trim_end_matches(',').len());
    text + "]}\n"
}
