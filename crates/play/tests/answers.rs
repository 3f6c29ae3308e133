//! The setting `answer`: someone's own answer, in place of the solver's.

use triptych_english::english;
use triptych_play::trominoes::TrominoCommand;
use triptych_play::{Command, Kind, Mark, Session};
use triptych_scene::{Palette, Role, Shape};

const TILING: &str = "2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5";

fn session(kind: Kind, settings: &[(&str, &str)]) -> Session {
    let mut session = Session::new(kind, str::to_owned, english);
    session.set_canvas(800.0, 500.0, true, false);
    session.configure(&settings.iter().map(|&(name, value)| (name, Some(value))).collect::<Vec<_>>()).unwrap();
    session
}

/// The verdict and the reason, which must be the same once the state is opened.
fn judged(session: &mut Session) -> (Mark, String) {
    let read = |session: &mut Session| {
        let view = session.view();
        (view.review.unwrap(), english(&view.summary.unwrap().reason))
    };
    let mut opened = Session::open(&session.state(), str::to_owned, english).unwrap();
    assert_eq!((read(&mut opened), opened.state()), (read(session), session.state()));
    read(session)
}

fn alert_strokes(session: &mut Session) -> usize {
    session
        .scene()
        .items
        .iter()
        .filter(|item| item.paint.stroke.is_some_and(|stroke| stroke.role == Role::Alert))
        .count()
}

fn assert_judged(kind: Kind, puzzle: &[(&str, &str)], cases: &[(&str, Mark, &str, bool)]) {
    for &(answer, mark, words, is_marked) in cases {
        let mut session = session(kind, &[puzzle, &[("answer", answer)]].concat());
        let (verdict, reason) = judged(&mut session);
        assert!(verdict == mark && reason.contains(words), "{answer}: {reason}");
        assert_eq!(alert_strokes(&mut session) > 0, is_marked, "{answer}");
        assert!(session.scene().description.ends_with(&reason));
        let figure = session.figure(Palette::Colour).unwrap();
        let text = |shape: &Shape| if let Shape::Text(text) = shape { text.words.clone() } else { String::new() };
        assert!(figure.items.iter().map(|item| text(&item.shape)).collect::<String>().ends_with(&reason), "{answer}");
    }
}

#[test]
fn chains_and_counts() {
    assert_judged(
        Kind::Dominoes,
        &[("bones", "1-2 3-4")],
        &[
            ("Extras: 1\nChain: [1|2] -> [2|3] -> [3|4]", Mark::Correct, "Correct", false),
            ("1-2 2-5 5-3 3-4", Mark::NotFewest, "fewest possible is 1", false),
            ("1-2 3-2 3-4", Mark::Wrong, "Turn it round", true),
            ("1-2 2-1", Mark::Wrong, "twice", true),
            ("1-2 2-9", Mark::Wrong, "double-6", true),
            ("[[1,2]]", Mark::Incomplete, "3-4", true),
            ("[]", Mark::Incomplete, "2 dominoes", true),
            ("Enter n: Fewest: 1\r\n", Mark::Correct, "needs 1 extra", false),
            ("0", Mark::Wrong, "says 0, but this hand needs 1", false),
            ("IMPOSSIBLE", Mark::Wrong, "can make a row", false),
        ],
    );
}

#[test]
fn splits_and_claims() {
    assert_judged(
        Kind::Trips,
        &[("pairs", "1-2, 2-3, 3-4")],
        &[
            ("1 3\n2 4", Mark::Correct, "Correct", false),
            ("1 4\n2 3", Mark::Wrong, "2 and 3 have worked together", true),
            ("1 3\n2", Mark::Incomplete, "4 is on neither", true),
            ("1 3\n2 4 1", Mark::Wrong, "both trips", true),
            ("1 3\n2 4 5", Mark::Wrong, "is called “5”", false),
            ("null", Mark::Wrong, "there is one", false),
        ],
    );
    let mut odd = session(Kind::Trips, &[("pairs", "1-2, 2-3, 3-1"), ("answer", "Impossible\n")]);
    assert_eq!(judged(&mut odd).0, Mark::Correct);
}

#[test]
fn grids_and_tiles() {
    assert_judged(
        Kind::Trominoes,
        &[("n", "2"), ("hole", "1,2")],
        &[
            (TILING, Mark::Correct, "5 tiles", false),
            ("2 2 3 3\n2 1 1 3\n4 0 1 5\n4 4 5 5", Mark::Wrong, "its hole at (2, 1)", true),
            ("2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 4 5", Mark::Wrong, "(2, 0) has 4 squares", true),
            ("0 1\n1 1", Mark::Wrong, "2 × 2", true),
            ("[[[0,0],[0,1],[1,0]],[[0,2],[0,3],[1,2]]]", Mark::Wrong, "Tile 2 covers the hole", true),
            ("IMPOSSIBLE", Mark::Wrong, "there is one", false),
        ],
    );
}

#[test]
fn a_grid_fills_in_only_what_is_not_given() {
    for (settings, mark) in [
        (&[][..], Mark::Correct),
        (&[("n", "2")], Mark::Correct),
        (&[("hole", "0,0")], Mark::Wrong),
        (&[("rows", "4"), ("hole", "none")], Mark::Wrong),
        (&[("n", "26")], Mark::Wrong),
    ] {
        let mut session = session(Kind::Trominoes, &[settings, &[("answer", TILING)]].concat());
        session.scene();
        assert_eq!(judged(&mut session).0, mark, "{settings:?}");
        session.command(&Command::Trominoes(TrominoCommand::TakeBoard(TILING.into())));
        assert_eq!(judged(&mut session).0, Mark::Correct);
    }
}

#[test]
fn an_answer_is_judged_again_after_an_edit_and_shown_only_in_solve_mode() {
    let mut session = session(Kind::Trips, &[("pairs", "1-2, 2-3"), ("answer", "Two trips\n1 3\n2")]);
    for (pairs, mark) in [("1-2, 2-3, 1-3", Mark::Wrong), ("Ann-Bob", Mark::Wrong), ("1-2, 3-2", Mark::Correct)] {
        session.configure(&[("pairs", Some(pairs))]).unwrap();
        assert_eq!(judged(&mut session).0, mark);
    }
    for mode in ["watch", "play"] {
        session.configure(&[("mode", Some(mode))]).unwrap();
        let mut plain = self::session(Kind::Trips, &[("pairs", "1-2, 3-2"), ("mode", mode)]);
        assert_eq!((session.view().review, &session.scene().description), (None, &plain.scene().description));
    }
}

#[test]
fn a_state_has_neither_the_prompts_nor_an_answer_to_homework() {
    let state = |settings: &[(&str, &str)]| session(Kind::Dominoes, &[&[("bones", "1-2")], settings].concat()).state();
    assert_eq!(state(&[("answer", "Secret title: (1,2)")]), state(&[("answer", "1-2")]));
    assert_eq!(state(&[("answer", "1-2"), ("without-solution", "true")]), state(&[("without-solution", "true")]));
    assert_eq!(state(&[("answer", " \n")]), state(&[]));
}

#[test]
fn text_that_is_no_answer_changes_nothing() {
    for &(_, kind) in Kind::ALL {
        let mut session = session(kind, &[]);
        let before = session.state();
        let error = session.configure(&[("answer", Some("Segmentation fault"))]).unwrap_err();
        assert!(english(&error.message).starts_with("The answer cannot be read."));
        assert_eq!(session.state(), before);
    }
}
