use crate::common::changes;
use triptych_core::ErrorCode;
use triptych_core::trominoes::{Board, Square};
use triptych_english::english;
use triptych_play::Command;
use triptych_play::trominoes::TrominoCommand;
use triptych_play::trominoes::TrominoPanel;
use triptych_play::{Panel, Session};

use crate::{configure, reopened, session, tap};

pub fn panel(session: &mut Session) -> TrominoPanel {
    let Panel::Trominoes(panel) = session.view().panel else { panic!("another puzzle's panel") };
    panel
}

#[test]
fn a_power_of_two_has_a_hole_and_a_rectangle_is_whole_unless_told() {
    let board = |rows, cols, hole: Option<(u32, u32)>| Board { rows, cols, hole: hole.map(|(a, b)| Square::new(a, b)) };
    for (settings, expected) in [
        ("", board(8, 8, Some((3, 4)))),
        ("n=0", board(1, 1, Some((0, 0)))),
        ("n=2", board(4, 4, Some((1, 2)))),
        ("n=2 hole=[3,1]", board(4, 4, Some((3, 1)))),
        ("n=2 hole=none", board(4, 4, None)),
        ("n=2 rows=5 cols=6", board(5, 6, None)),
        ("rows=7 hole=(0,6)", board(7, 7, Some((0, 6)))),
    ] {
        assert_eq!(panel(&mut session(settings)).board, expected, "{settings}");
    }
}

#[test]
fn bad_settings_are_refused_and_change_nothing() {
    let mut session = session("");
    let before = session.state();
    for settings in ["n=-1", "n=2.5", "hole=8,0", "hole=3", "hole=1,2,3", "rows=0", "n=4 palette=red", "method=magic"] {
        assert_eq!(configure(&mut session, settings).unwrap_err().code, ErrorCode::Invalid, "{settings}");
    }
    for settings in ["n=27", "n=4294967299", "rows=4097 cols=4098", "rows=4294967297"] {
        assert_eq!(configure(&mut session, settings).unwrap_err().code, ErrorCode::TooLarge, "{settings}");
    }
    assert_eq!(session.state(), before);
}

#[test]
fn a_state_brings_back_the_same_picture() {
    for settings in [
        "n=26 hole=5,67108863 palette=depth",
        "n=3 hole=none",
        "rows=7 cols=10 hole=2,2 numbers=true allowed=true palette=orientation",
        "n=4 mode=watch method=levels step=2",
    ] {
        let mut session = session(settings);
        let mut opened = reopened(&session);
        assert_eq!((opened.state(), &opened.scene().items), (session.state(), &session.scene().items));
    }
}

#[test]
fn a_tap_moves_the_hole() {
    let mut session = session("rows=5 cols=5");
    tap(&mut session, Square::new(2, 4), [0.5, 0.5]);
    assert_eq!(changes(&mut session), [("hole", Some("2,4"))]);
    assert!(session.view().summary.unwrap().possible);
}

#[test]
fn a_small_count_runs_unasked_and_a_large_one_can_be_cancelled() {
    let mut small = session("n=3 hole=0,0");
    while !small.advance(1000) {}
    assert!(english(&panel(&mut small).count).contains("30,355"));

    let mut large = session("rows=12 cols=100");
    assert!(!large.is_busy() && panel(&mut large).can_count);
    large.command(&Command::Trominoes(TrominoCommand::Count));
    assert!(!large.advance(100_000) && panel(&mut large).counting.unwrap().done > 0);
    large.command(&Command::Trominoes(TrominoCommand::CancelCount));
    assert!(!large.is_busy() && panel(&mut large).can_count);
}
