//! Seeded, aimless use of every puzzle. Nothing may panic, the state must always open as it was left, and every
//! command must be taken at some time.

use triptych_core::Rng;
use triptych_english::english;
use triptych_play::dominoes::DominoCommand;
use triptych_play::trips::TripCommand;
use triptych_play::trominoes::TrominoCommand;
use triptych_play::{Command, PanDirection};
use triptych_play::{Kind, Session};
use triptych_scene::{Palette, Point};

const KEYS: &str = "ArrowLeft ArrowRight ArrowUp ArrowDown Enter Enter Enter Home End Escape Delete + - r n x w h 1 2";

type Choices = &'static [(&'static str, &'static str)];

/// Each setting's values are separated by `|`.
const COMMON: Choices =
    &[("mode", "solve|watch|play"), ("mode", "solve|play"), ("step", "0|3|17|999999999"), ("ask", "true|false")];
const DOMINOES: Choices = &[
    ("bones", "|0-0|3-6 2-4 4-6 1-1|0-1 0-2 0-3 1-2 1-3 2-3|0-1 1-2 2-0 3-3|1-2 1-2 2-2 2-2|1-"),
    ("answer", "-|-|-|-|-|-|2|[]|3-6 6-4 2-4|1-1 1-9|1-2 2-1 1-2"),
    ("max-pips", "0|3|6|21"),
    ("shape", "row|ring"),
    ("supply", "set|unlimited|none"),
    ("show", "-|-|graph|graph answer legend|hand graph|chain answer|hand chain"),
    ("value-names", r#"-|{"1":"Island","2":"A rather long name for a vertex"}|{"30":"x"}"#),
];
const TRIPS: Choices = &[
    ("pairs", "|Ann|1-2, 2-3, 3-4, 5-6|a-b, b-c, c-a, c-d, e-f|1-2, 5-6, 2-3, 3-4, 4-5|1-2, 2-3, 3-4, 4-5, 5-1|{(1,"),
    ("pairs", "Team,Name\nX,Ann\nX,Bob\nX,\"Cy, Jr\"\nX,Dee\nY,Dee\nY,Eve\nZ,=1+1"),
    ("method", "greedy|backtracking|propagation|bfs|dfs"),
    ("answer", "-|-|-|-|-|-|null|1 3\n2 4|a b\nb z"),
    ("balance", "true|false"),
    ("layout", "network|columns"),
];
const TROMINOES: Choices = &[
    ("n", "0|1|2|3|7|26|27"),
    ("rows", "1|2|3|5|8|40|-"),
    ("cols", "1|2|5|6|8|11|-"),
    ("hole", "none|0,0|2,1|1,1|-"),
    ("method", "calls|levels|induction"),
    ("palette", "three|depth|orientation"),
    ("answer", "-|-|-|-|-|-|null|0 1\n1 1|AAB\nACC|(0,0) (0,1) (-1,9)"),
    ("numbers", "true|false"),
    ("allowed", "true|false"),
];

fn pick<'a>(words: impl Iterator<Item = &'a str>, rng: &mut Rng) -> &'a str {
    let words: Vec<&str> = words.collect();
    words[rng.below(words.len() as u32) as usize]
}

/// The commands that a puzzle has.
fn commands(kind: Kind) -> Vec<Command> {
    use Command::*;
    let mut commands =
        vec![First, Back, Forward, Last, PreviousPhase, NextPhase, Undo, Redo, Restart, Hint, FollowHint];
    if kind != Kind::Dominoes {
        commands.extend([ZoomIn, ZoomOut, Fit, Pan(PanDirection::Left), Pan(PanDirection::Down)]);
    }
    commands.extend(match kind {
        Kind::Dominoes => [DominoCommand::Turn, DominoCommand::ClaimImpossible].map(Dominoes).to_vec(),
        Kind::Trips => {
            use TripCommand::*;
            let solving = [NextSplit, PreviousSplit, FewestHome, FewestTrips, Stop, ShowCycle, Find("a".into())];
            let others = [Tidy, AddPerson, Swap, Move, Remove, ClaimImpossible, Withdraw, ClearCycle];
            solving.into_iter().chain(others).map(Trips).collect()
        }
        Kind::Trominoes => {
            use TrominoCommand::*;
            [Turn, ClaimImpossible, Place, Remove, GoToHole, Count, CancelCount].map(Trominoes).to_vec()
        }
    });
    commands
}

/// Sends commands until one is taken, and returns that one. The others must change nothing.
fn press_a_button(session: &mut Session, untried: &[Command], rng: &mut Rng) -> Option<Command> {
    let (own, before) = (commands(session.kind()), session.state());
    let mut all: Vec<_> = Kind::ALL.iter().flat_map(|&(_, kind)| commands(kind)).collect();
    rng.shuffle(&mut all);
    untried.iter().chain(&all[..8]).find_map(|command| {
        let is_taken = session.command(command);
        assert!(if is_taken { own.contains(command) } else { session.state() == before }, "{command:?}: {is_taken}");
        is_taken.then(|| command.clone())
    })
}

fn anywhere(session: &mut Session, rng: &mut Rng) -> Point {
    let view = session.scene().view;
    let targets = session.accessible_targets();
    match targets.get(rng.below(targets.len() as u32 * 4 / 3 + 1) as usize) {
        Some(target) => Point::new(target.area[0] + target.area[2] * 0.4, target.area[1] + target.area[3] * 0.6),
        None => Point::new(rng.below(view.width as u32) as f32, rng.below(view.height as u32) as f32),
    }
}

fn fiddle(session: &mut Session, settings: Choices, untaken: &mut Vec<Command>, rng: &mut Rng) {
    match rng.below(20) {
        0..3 => {
            let choices = if rng.below(2) == 0 { COMMON } else { settings };
            let (name, values) = choices[rng.below(choices.len() as u32) as usize];
            let (value, before) = (pick(values.split('|'), rng), session.state());
            if session.configure(&[(name, Some(value).filter(|&value| value != "-"))]).is_err() {
                assert_eq!(session.state(), before, "a refused {name} changed something");
            }
        }
        3..9 => {
            // Three hints in a row are too rare to leave to chance.
            for _ in 0..if untaken.contains(&Command::FollowHint) { 3 } else { 0 } {
                session.command(&Command::Hint);
                session.advance(5000);
            }
            let taken = press_a_button(session, untaken, rng);
            untaken.retain(|command| Some(command) != taken.as_ref());
        }
        9..13 => _ = session.key(pick(KEYS.split(' '), rng), rng.below(8) == 0),
        13..18 => {
            let from = anywhere(session, rng);
            let to = if rng.below(4) == 0 { anywhere(session, rng) } else { from };
            session.pointer_move(from);
            session.pointer_down(from, false);
            session.pointer_move(to);
            session.pointer_up(to);
        }
        18 => drop(session.figure(Palette::Monochrome)),
        _ => session.set_canvas(rng.between(1, 500) as f32, rng.between(1, 400) as f32, true, rng.below(4) == 0),
    }
}

fn let_loose(kind: Kind, settings: Choices) {
    let mut untaken = commands(kind);
    for seed in 0..25 {
        let (mut session, mut rng) = (Session::new(kind, str::to_owned, english), Rng::new(seed));
        session.set_canvas(480.0, 360.0, true, false);
        for turn in 0..150 {
            fiddle(&mut session, settings, &mut untaken, &mut rng);
            session.advance(rng.below(3) * 5000);
            session.view();
            session.scene_at(if turn % 3 == 0 { 0.5 } else { 1.0 });
            let state = session.state();
            let opened =
                Session::open(&state, str::to_owned, english).unwrap_or_else(|error| panic!("{state}: {error}"));
            assert_eq!((opened.state(), opened.check()), (state, session.check()), "seed {seed}, turn {turn}");
        }
    }
    assert_eq!(untaken, []);
}

#[test]
fn dominoes_survive() {
    let_loose(Kind::Dominoes, DOMINOES);
}

#[test]
fn trips_survive() {
    let_loose(Kind::Trips, TRIPS);
}

#[test]
fn trominoes_survive() {
    let_loose(Kind::Trominoes, TROMINOES);
}
