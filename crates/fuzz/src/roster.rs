//! The input is a file's bytes. If it begins with `@`, the next six bytes choose how to read the rest.

use triptych_core::trips::steps::Method;
use triptych_core::trips::{Roster, Solution, check_odd_cycle, check_trips, solve};
use triptych_core::{Error, ErrorCode, Result, Verdict};
use triptych_english::english;
use triptych_play::{Kind, Session};
use triptych_roster::{Format, Parsed, Question, Reading, Role, Sheet, decode, read_roster, wording, write_roster};

use crate::{refusal, tour::tour};

const DELIMITERS: [&str; 13] = [",", ";", "\t", " ", "|", "-", " - ", "->", ":", " and ", "&", "é", "("];
/// A few bytes can declare two million people. Going on with those would take all the time.
const MOST_PEOPLE: u32 = 5000;
/// Drawing takes far longer than reading, and would starve the search for odd texts.
const DRAWN_ONE_IN: usize = 16;

pub fn check(input: &[u8]) {
    let (wanted, bytes) = match input {
        [b'@', rest @ ..] if rest.len() >= 6 => (chosen(&rest[..6]), &rest[6..]),
        _ => (Reading::default(), input),
    };
    let text = match decode(bytes, None) {
        Ok((text, _)) => text,
        Err(error) => return refusal::check(&error, ""),
    };
    let parsed = match read(&text, &wanted) {
        Ok(parsed) if parsed.roster.people() <= MOST_PEOPLE => parsed,
        Ok(_) => return,
        Err(error) => {
            for choice in &readings(&error) {
                let again = read(&text, choice).err().filter(|error| error.code == ErrorCode::Ambiguous);
                assert!(again.is_none_or(|again| !readings(&again).contains(choice)), "{choice:?} settles nothing");
            }
            return refusal::check(&error, &text);
        }
    };
    let Parsed { roster, reading, .. } = &parsed;
    assert!(!english(&wording::describe(reading, parsed.preview.as_ref())).is_empty());
    assert!(parsed.notes.iter().all(|note| english(&wording::note_with_options(note, &wanted)).ends_with('.')));
    assert_reads_as(&text, reading, roster);
    check_together(&parsed);
    check_sheet(&text, &wanted, roster);
    let (written, written_as) = write_roster(roster);
    assert_reads_as(&written, &written_as, roster);
    assert_reads_as(&written, &Reading::default(), roster);

    let verdict = match solve(roster) {
        Solution::Split(split) => check_trips(roster, split.trips().each_ref().map(Vec::as_slice)),
        Solution::OddCycle(cycle) => check_odd_cycle(roster, &cycle.people),
    };
    assert_eq!(verdict, Verdict::Correct);

    if !input.iter().map(|&byte| usize::from(byte)).sum::<usize>().is_multiple_of(DRAWN_ONE_IN) {
        return;
    }
    let method = Method::ALL[input.len() % Method::ALL.len()].name();
    let mut session = Session::new(Kind::Trips, str::to_owned, english);
    session.configure(&[("pairs", Some(&written)), ("method", Some(method))]).unwrap();
    tour(&mut session);
}

/// No pair is both apart and together.
fn check_together(parsed: &Parsed) {
    let apart = parsed.roster.pairs();
    assert!(parsed.together.iter().take(100).all(|&[a, b]| !apart.contains(&[a, b]) && !apart.contains(&[b, a])));
}

/// Every place that an edit would use lies in the text, and names someone.
fn check_sheet(text: &str, wanted: &Reading, roster: &Roster) {
    let Some(sheet) = Sheet::of(text, wanted, str::to_owned) else { return };
    for row in sheet.heading.iter().chain(&sheet.rows) {
        let mut spans = row.cells.iter().map(|(span, _)| span).chain([&row.span]);
        assert!(spans.all(|span| sheet.text.get(span.start..span.end).is_some()));
        assert!(row.mentions.iter().all(|mention| mention.person < roster.people()));
    }
}

/// A byte that is past the end of its choices leaves that option to be detected.
fn chosen(bytes: &[u8]) -> Reading {
    let &[format, header, delimiter, columns, roles, more_roles] = bytes else { return Reading::default() };
    let column = |bits: u8| [0, 1, 2, 3, 4, 5, u32::MAX - 1, u32::MAX][usize::from(bits % 8)];
    let roles = [roles % 16, roles / 16, more_roles % 16, more_roles / 16];
    let roles = roles.iter().filter_map(|&at| Role::ALL.get(usize::from(at))).map(|&(_, role)| role);
    Reading {
        format: Format::ALL.get(usize::from(format % 12)).map(|&(_, format)| format),
        header: [false, true].get(usize::from(header % 4)).copied(),
        exact_names: (header / 4 % 4 == 0).then_some(true),
        delimiter: DELIMITERS.get(usize::from(delimiter % 32)).map(|&mark| mark.into()),
        columns: (columns >= 128).then(|| [column(columns), column(columns / 8)]),
        roles: (columns < 64).then(|| roles.collect()),
        encoding: None,
    }
}

fn readings(error: &Error) -> Vec<Reading> {
    Question::of(error).iter().flat_map(|own| &own.choices).map(|choice| choice.reading.clone()).collect()
}

fn read(text: &str, reading: &Reading) -> Result<Parsed> {
    read_roster(text, reading, str::to_owned)
}

fn assert_reads_as(text: &str, reading: &Reading, roster: &Roster) {
    assert_eq!(read(text, reading).map(|parsed| parsed.roster).as_ref(), Ok(roster), "{text:?} as {reading:?}");
}
