//! Takes a session through its three modes, and draws each.

use triptych_english::english;
use triptych_play::{Command, HintStatus, Mark, Session};
use triptych_scene::{Palette, to_svg, to_tikz};

use crate::refusal;

/// For each slice of a count, a search or a hint. None of them need finish.
const WORK: u32 = 2000;

pub fn tour(session: &mut Session) {
    reopen(session);
    export(session, Palette::Monochrome);
    session.set_canvas(400.0, 300.0, true, false);

    enter(session, "solve");
    session.command(&Command::Trips(triptych_play::trips::TripCommand::FewestHome));
    session.advance(WORK);
    draw(session);

    enter(session, "watch");
    for command in [Command::Forward, Command::NextPhase, Command::Last] {
        session.command(&command);
        session.view();
    }
    session.command(&Command::Back);
    draw(session);

    enter(session, "play");
    session.command(&Command::Undo);
    session.command(&Command::Redo);
    (0..3).for_each(|_| follow_hint(session));
    draw(session);
    export(session, Palette::Colour);
    reopen(session);
}

fn enter(session: &mut Session, mode: &str) {
    session.configure(&[("mode", Some(mode))]).expect("any puzzle can change its mode");
}

fn draw(session: &mut Session) {
    english(&session.view().notice.message);
    for item in &session.scene().items {
        let bounds = item.shape.bounds();
        assert!((bounds.x + bounds.y + bounds.width + bounds.height).is_finite(), "{item:?}");
    }
    session.accessible_targets();
}

/// The move of a hint is legal, and never makes the attempt wrong.
fn follow_hint(session: &mut Session) {
    if session.ask_hint(3).is_err() {
        return;
    }
    session.advance(WORK);
    session.give_up_hint();
    if session.hint().is_some_and(|hint| hint.status == HintStatus::OnTrack) {
        let was_wrong = session.check().unwrap().verdict == Mark::Wrong;
        assert!(session.follow_hint(), "{:?}", session.hint());
        assert!(was_wrong || session.check().unwrap().verdict != Mark::Wrong, "{:?}", session.check());
    }
}

/// Names stay text: they open no tag or group, and bring in no character that the format forbids.
fn export(session: &mut Session, palette: Palette) {
    let scene = match session.figure(palette) {
        Ok(scene) => scene,
        Err(error) => return refusal::check(&error, ""),
    };
    let (svg, tikz) = (to_svg(&scene, palette), to_tikz(&scene, palette, str::to_owned));
    let count = |text: &str, mark: u8| text.bytes().filter(|&byte| byte == mark).count();
    assert_eq!(count(&svg, b'<'), count(&svg, b'>'), "{svg}");
    assert_eq!(count(&tikz, b'{') - tikz.matches("\\{").count(), count(&tikz, b'}') - tikz.matches("\\}").count());
    assert!([svg, tikz].iter().all(|text| text.bytes().all(|byte| byte >= b' ' || byte == b'\n')));
}

fn reopen(session: &Session) {
    let state = session.state();
    let opened = Session::open(&state, str::to_owned, english).expect("a session's own state opens");
    assert_eq!((opened.state(), opened.check()), (state, session.check()));
}
