use triptych_core::ErrorCode;
use triptych_play::Settings;
use triptych_play::puzzle::Mode;

use super::*;

#[test]
fn a_refused_change_leaves_everything_as_it_was() {
    let mut session = session(&[("bones", "1-2")]);
    let before = session.state();
    for (name, value, code) in [
        ("bones", "1-", ErrorCode::Syntax),
        ("max-pips", "22", ErrorCode::TooLarge),
        ("max-pips", "2.5", ErrorCode::Invalid),
        ("shape", "loop", ErrorCode::Invalid),
        ("step", "x", ErrorCode::Invalid),
        ("colour", "red", ErrorCode::Invalid),
    ] {
        let error = session.configure(&[("mode", Some("watch")), (name, Some(value))]).unwrap_err();
        assert_eq!((error.code, session.state()), (code, before.clone()), "{name}");
    }
}

#[test]
fn moves_outlive_a_respelling_and_a_change_of_mode_but_not_another_hand() {
    let mut session = session(&[("bones", "1-2 2-3"), ("mode", "play")]);
    session.make_move("right 1-2");
    let begun = session.state();
    session.configure(&[("bones", Some("[1|2][2|3]")), ("mode", Some("solve"))]).unwrap();
    session.configure(&[("mode", Some("play"))]).unwrap();
    assert_eq!(session.state(), begun);
    session.configure(&[("bones", Some("1-2"))]).unwrap();
    assert_eq!(session.view().game.unwrap().moves, 0);
}

#[test]
fn a_step_is_clamped_and_reported_back() {
    let mut session = session(&[("bones", "1-2"), ("mode", "watch"), ("step", "99999999999999999999999")]);
    let last = (session.view().shown.unwrap().steps - 1).to_string();
    assert_eq!(changes(&mut session), [("step", Some(last.as_str()))]);
    session.configure(&[("step", Some("-4"))]).unwrap();
    assert_eq!(changes(&mut session), [("step", Some("0"))]);
}

#[test]
fn without_the_solution_there_is_only_play_and_no_hint() {
    let mut session = open(&session(&[("bones", "1-1 2-2"), ("without-solution", "true")]).state());
    session.configure(&[("mode", Some("watch"))]).unwrap();
    let view = session.view();
    assert!(view.mode == Mode::Play && view.summary.is_none() && view.shown.is_none());
    assert!(session.ask_hint(3).is_err() && !session.command(&Command::Hint));
    assert_eq!(session.scene().description, "In the hand: 1-1 and 2-2.");
}

#[test]
fn a_state_with_an_illegal_move_or_an_unknown_field_is_refused() {
    for (name, value, words) in [("moves", "right 1-2;right 5-5", "damaged"), ("sparkle", "true", "newer version")] {
        let state = Session::fresh_state(Kind::Dominoes, Settings::default().with("bones", "1-2").with(name, value));
        assert!(english(&Session::open(&state, str::to_owned, english).err().unwrap().message).contains(words));
    }
}

#[test]
fn clicks_on_the_set_toggle_a_bone_or_repeat_it() {
    let mut session = session(&[("bones", "(2,1)")]);
    tap(&mut session, "3-4, not in the hand");
    tap(&mut session, "1-2, in the hand");
    assert_eq!(changes(&mut session), [("bones", Some("3-4"))]);
    session.configure(&[("supply", Some("unlimited"))]).unwrap();
    tap(&mut session, "3-4, in the hand");
    assert_eq!(changes(&mut session), [("bones", Some("3-4 3-4"))]);
}

#[test]
fn a_click_on_an_extra_leaves_the_hand_alone() {
    let mut session = session(&[("bones", "1-2"), ("supply", "unlimited"), ("shape", "ring")]);
    session.scene();
    let names: Vec<_> = session.accessible_targets().into_iter().map(|target| english(&target.name)).collect();
    let laid = |extra| names.iter().find(|name| name.contains(", domino ") && name.contains("extra") == extra).unwrap();
    tap(&mut session, laid(true));
    assert_eq!(changes(&mut session), []);
    tap(&mut session, laid(false));
    assert_eq!(changes(&mut session), [("bones", Some(""))]);
}
