//! Playing on the graph.

use triptych_play::dominoes::DominoCommand;
use triptych_play::{HintStatus, Mark};
use triptych_scene::{Role, Shape as Drawn};

use super::*;

fn notice(session: &mut Session) -> String {
    english(&session.view().notice.message)
}

fn walk(session: &mut Session, places: &str) {
    places.split(' ').for_each(|place| tap(session, &format!("Vertex {place}")));
}

/// The middles of the edges whose names begin so, each with whether it is used.
fn edges(session: &mut Session, name: &str) -> Vec<(Point, bool)> {
    session.scene();
    let named = session.accessible_targets().into_iter().map(|target| (english(&target.name), target.area));
    let middle = |[x, y, width, height]: [f32; 4]| Point::new(x + width / 2.0, y + height / 2.0);
    named.filter(|(own, _)| own.starts_with(name)).map(|(own, area)| (middle(area), own.ends_with("used"))).collect()
}

fn tap_at(session: &mut Session, at: Point) {
    session.pointer_down(at, false);
    session.pointer_up(at);
}

#[test]
fn a_walk_makes_the_same_moves_as_placing_its_dominoes() {
    let mut walked = bridges(&[("mode", "play")]);
    walk(&mut walked, "Island North Island East");
    assert_eq!(notice(&mut walked), "Walked from Island to East.");
    let mut placed = bridges(&[("mode", "play")]);
    assert!(["right 3-0", "right 0-3", "right 3-1"].iter().all(|a_move| placed.make_move(a_move)));
    assert_eq!(walked.state(), placed.state());
    assert_eq!(
        open(&walked.state()).figure(triptych_scene::Palette::Colour).unwrap().items.len(),
        walked.figure(triptych_scene::Palette::Colour).unwrap().items.len()
    );
}

#[test]
fn a_used_or_missing_edge_is_refused() {
    let mut session = bridges(&[("mode", "play")]);
    walk(&mut session, "East North East");
    assert_eq!(notice(&mut session), "There is no unused edge North–East.");
    walk(&mut session, "South");
    assert_eq!(notice(&mut session), "There is no unused edge North–South.");
    tap(&mut session, "Edge South–Island");
    assert_eq!(notice(&mut session), "The walk is at North, and that edge does not begin there.");
    assert_eq!(session.view().game.unwrap().moves, 1);
}

#[test]
fn the_parallel_edge_that_is_tapped_is_the_one_that_is_used() {
    for order in [[2, 0, 1], [1, 2, 0], [0, 2, 1]] {
        let mut session = bridges(&[("bones", "0-3 0-3 0-3"), ("mode", "play")]);
        let (mut expected, lanes) = ([false; 3], edges(&mut session, "Edge"));
        let used = |session: &mut Session| edges(session, "Edge").iter().map(|edge| edge.1).collect::<Vec<_>>();
        for lane in order {
            tap_at(&mut session, lanes[lane].0);
            expected[lane] = true;
            assert_eq!(used(&mut session), expected);
        }
        assert_eq!(session.check().unwrap().verdict, Mark::Correct);
        tap_at(&mut session, lanes[order[2]].0);
        session.command(&Command::Undo);
        session.command(&Command::Undo);
        expected[order[2]] = false;
        assert_eq!(used(&mut session), expected);
    }
}

#[test]
fn loops_the_other_end_and_extra_edges_can_be_walked() {
    let mut session = session(&[("bones", "1-1 1-2 3-4"), ("show", "graph"), ("mode", "play")]);
    walk(&mut session, "1 1 2");
    session.command(&Command::Dominoes(DominoCommand::Turn));
    assert_eq!(notice(&mut session), "Walk on from 1.");
    walk(&mut session, "4");
    assert_eq!(notice(&mut session), "Added an edge, and walked from 1 to 4.");
    tap(&mut session, "Edge 3–4");
    assert_eq!(session.check().unwrap().verdict, Mark::Correct);
}

#[test]
fn every_edge_of_a_hinted_walk_can_be_tapped() {
    for (hand, _) in hands(80, 4) {
        let mut session = playing(&hand);
        let supply = if hand.bones().len() % 2 == 0 { "none" } else { "unlimited" };
        session.configure(&[("show", Some("graph")), ("supply", Some(supply))]).unwrap();
        while hint(&mut session, 3).status == HintStatus::OnTrack {
            let (said, moves) = (english(&session.hint().unwrap().message), session.view().game.unwrap().moves);
            assert!(!said.contains("omino"), "{said}");
            let Some((from, to)) = said.trim_start_matches("Walk from ").trim_end_matches('.').split_once(" to ")
            else {
                assert!(session.follow_hint());
                continue;
            };
            session.scene();
            let is_here = |name: String| name.starts_with(&format!("Vertex {from}")) && name.ends_with("is here");
            if moves == 0 {
                walk(&mut session, from);
            } else if !session.accessible_targets().iter().any(|target| is_here(english(&target.name))) {
                session.key("r", false);
            }
            walk(&mut session, to);
            assert_eq!(session.view().game.unwrap().moves, moves + 1, "{hand:?}");
        }
        assert_eq!(session.check().unwrap().verdict, Mark::Correct, "{hand:?}");
    }
}

#[test]
fn the_claim_is_right_for_the_bridges_and_wrong_with_one_fewer() {
    for (bones, verdict) in [(BRIDGES[0].1, Mark::Correct), ("0-3 0-3 2-3 2-3 0-1 1-2", Mark::Wrong)] {
        let mut session = bridges(&[("bones", bones), ("mode", "play")]);
        let fills = |session: &mut Session| {
            session
                .scene()
                .items
                .iter()
                .filter(|item| item.paint.fill == Some(Role::Ink) && !matches!(item.shape, Drawn::Text(_)))
                .count()
        };
        assert_eq!(fills(&mut session), 0, "no vertex is marked as odd");
        session.command(&Command::Dominoes(DominoCommand::ClaimImpossible));
        assert_eq!(session.check().unwrap().verdict, verdict);
    }
}
