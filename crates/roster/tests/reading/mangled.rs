//! Damaged text, and names that look like syntax.

use triptych_core::trips::RosterBuilder;
use triptych_core::{ErrorCode, Rng};
use triptych_roster::{Format, Reading, write_roster};

use crate::forms::READ;
use crate::{read, read_as};

fn mangle(rng: &mut Rng, text: &str, edits: u32) -> String {
    let marks: Vec<_> = ",;:|\t\n\r  \"'“”()[]{}<>-=#/\\*&.01axé\u{a0}–".chars().collect();
    let mut letters: Vec<_> = text.chars().collect();
    for _ in 0..edits {
        let at = rng.below(letters.len() as u32 + 1) as usize;
        match rng.below(8) {
            0 => letters.truncate(at),
            1 | 2 if at < letters.len() => drop(letters.remove(at)),
            _ => letters.insert(at, marks[rng.below(marks.len() as u32) as usize]),
        }
    }
    letters.into_iter().collect()
}

#[test]
fn mangled_text_is_read_or_refused_but_never_panics() {
    use Format::*;
    let mut rng = Rng::new(1);
    for round in 0..5000 {
        let text = mangle(&mut rng, READ[round % READ.len()].0, 1 + round as u32 % 7);
        let format = [Pairs, Adjacency, Teams, Matrix, Counted, Dimacs, Dot, Json].get(rng.below(16) as usize).copied();
        let header = [true, false].get(rng.below(8) as usize).copied();
        let result = std::panic::catch_unwind(|| read_as(&text, &Reading { format, header, ..Reading::default() }));
        match result.unwrap_or_else(|_| panic!("{text:?} as {format:?}, {header:?}")) {
            Ok(parsed) => {
                assert!(parsed.roster.pairs().iter().all(|&[a, b]| a != b && a.max(b) < parsed.roster.people()))
            }
            Err(error) => assert!(error.code != ErrorCode::Syntax || error.position.is_some()),
        }
    }
}

#[test]
fn a_written_roster_reads_back_whatever_the_names() {
    let mut rng = Rng::new(2);
    let names = ["Ann", "Bob Ray", "1", "2", "Name", "Total", "Team A", "Mary-Jo", "n/a", "graph {"];
    for round in 0..2000 {
        let mut builder = RosterBuilder::default();
        let mut people = Vec::new();
        for _ in 0..=rng.below(5) {
            let (name, edits) = (names[rng.below(10) as usize], rng.below(1 + round % 3));
            let name = mangle(&mut rng, name, edits);
            people.push(builder.person(if name.is_empty() { "x" } else { &name }).unwrap());
        }
        for _ in 0..rng.below(5) {
            let [a, b] = [(); 2].map(|()| people[rng.below(people.len() as u32) as usize]);
            builder.pair(a, b).unwrap();
        }
        let roster = builder.finish();
        let (text, reading) = write_roster(&roster);
        assert_eq!(read_as(&text, &reading).unwrap().roster, roster, "{text}");
        assert_eq!(read(&text).unwrap().roster, roster, "{text}");
    }
    assert_eq!(write_roster(&read("{(Ann,Bob),Dee}").unwrap().roster).0, "Ann, Bob\nDee\n");
}
