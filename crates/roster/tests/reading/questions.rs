//! Texts with two meanings.

use triptych_core::ErrorCode;
use triptych_roster::{Finding, Parsed, Question, Reading, wording};

use crate::{outline, read, read_as, readings};

#[test]
fn two_plausible_readings_are_both_offered_in_different_words() {
    let texts = [
        "Ann,Bob,Cy\nCy,Dee",
        "Ann Lee Bob Ray",
        "Ann,Bob Ray,Cy\nCy,Dee Fox,Eve",
        "4 2\n1 2\n3 4",
        "Mary-Jo,Li-Wei",
        "[Ann-Bob Cy-Dee]",
        "Name,Team,Project\nAnn,Red,Moon\nBob,Red,Sun",
        "[[1,3],[0,2],[1,3],[0,2]]",
        &format!("{}Ann,Bob,Cy", "Ann,Bob\n".repeat(1000)),
    ];
    for text in texts {
        let error = read(text).expect_err(text);
        assert_eq!(error.code, ErrorCode::Ambiguous, "{text}");
        let choices = &Question::of(&error).unwrap().choices;
        let mut words: Vec<_> =
            choices.iter().map(|choice| triptych_english::english(&wording::label(choice, choices))).collect();
        words.sort();
        words.dedup();
        assert!(words.len() > 1 && words.len() == choices.len(), "{text}: {words:?}");
        assert!(readings(&error).iter().all(|reading| read_as(text, reading).is_ok()), "{text}");
    }
}

#[test]
fn a_first_row_that_may_be_an_unknown_heading_is_pointed_out() {
    let doubts = |parsed: &Parsed| parsed.notes.iter().any(|note| note.finding == Finding::MayBeHeading);
    for text in [
        "Tutor,Tutee\nAnn,Bob\nCy,Dee",
        "社員;同僚\nAnn;Bob\nCy;Dee",
        "Tutor - Tutee\nAnn - Bob\nCy - Dee",
        "Luokka 7b\nKuka\tKenen kanssa\nAnn\tBob\nCy\tDee",
    ] {
        assert!(doubts(&read(text).unwrap()), "{text}");
        let [headed, bare] = [true, false].map(|header| Reading { header: Some(header), ..Reading::default() });
        assert_eq!(outline(&read_as(text, &headed).unwrap().roster), "Ann=Bob / Cy=Dee");
        assert!(!doubts(&read_as(text, &bare).unwrap()), "{text}");
    }
    let wide = "Wer,Wen,Wo\nAnn,Bob,Ulm\nCy,Dee,Bonn";
    assert!(readings(&read(wide).unwrap_err()).iter().all(|choice| doubts(&read_as(wide, choice).unwrap())));
    for text in ["Ann,Bob\nCy,Dee\nDee,Ann", "a,b\nc,d", "(Ann,Bob)\n(Cy,Dee)", "Ann,Bob,2020\nCy,Dee,2021"] {
        assert!(!doubts(&read(text).unwrap()), "{text}");
    }
}

#[test]
fn pairs_side_by_side_are_offered_beside_longer_names() {
    for (text, choices) in [
        ("Ann-Bob Ann-Cy", ["Ann=Bob / Ann=Cy", "Ann-Bob=Ann-Cy"]),
        ("Ann-Bob Cy", ["Ann=Bob / Cy", "Ann-Bob=Cy"]),
        ("Ann - Bob Ray - Cy", ["Ann=Bob / Ray=Cy", "Ann=Bob Ray / Bob Ray=Cy"]),
        ("Ann,Bob Bob", ["Ann=Bob", "Ann=Bob Bob"]),
        ("0,1 1,2\n1,2 2,3", ["0=1 / 1=2 / 2=3", "0,1=1,2 / 1,2=2,3"]),
    ] {
        let readings = readings(&read(text).expect_err(text));
        let offered: Vec<_> = readings.iter().map(|reading| outline(&read_as(text, reading).unwrap().roster)).collect();
        assert_eq!(offered, choices, "{text}");
    }
}
