//! Stored work keeps opening.

mod common;

use common::changes;
use triptych_english::english;
use triptych_play::{Mark, Session};

#[test]
fn every_state_of_version_1_opens_whole() {
    let lines = include_str!("states-v1.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let lines: Vec<&str> = lines.collect();
    assert!(lines.len() >= 22);
    for [state, expected] in lines.as_chunks().0 {
        let mut session =
            Session::open(state, str::to_owned, english).unwrap_or_else(|error| panic!("{state}: {error}"));
        let verdict = match session.check().map(|check| check.verdict) {
            Ok(Mark::Correct) => "correct",
            Ok(Mark::NotFewest) => "not-fewest",
            Ok(Mark::Incomplete) => "incomplete",
            Ok(Mark::Wrong) => "wrong",
            Err(_) => "too-large",
        };
        // While 1 is the present version, nothing is lost exactly when it is written back as it was.
        assert_eq!(session.state(), *state);
        let (settings, mut expected) = (changes(&mut session), expected.split('|'));
        assert_eq!(Some(verdict), expected.next(), "{state}");
        for wanted in expected {
            let (name, value) = wanted.split_once(['=', '~']).unwrap();
            let found = settings.iter().find(|(known, _)| *known == name).and_then(|(_, value)| *value).unwrap_or("");
            assert!(
                if wanted[name.len()..].starts_with('=') { found == value } else { found.contains(value) },
                "{wanted}: {found}"
            );
        }
    }
}
