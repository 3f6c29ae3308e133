use triptych_scene::{Palette, Role, Shape as Drawn};

use super::*;

#[test]
fn forward_back_and_seeking_show_the_same_step() {
    for (hand, mut rng) in hands(40, 6) {
        let mut session = playing(&hand);
        session.configure(&[("mode", Some("watch"))]).unwrap();
        let look = |session: &mut Session| (session.view().shown, session.scene().items.clone(), session.state());
        let mut forward = vec![look(&mut session)];
        for _ in 1..session.view().shown.unwrap().steps {
            session.command(&Command::Forward);
            forward.push(look(&mut session));
        }
        for expected in forward.iter().rev() {
            assert!(look(&mut session) == *expected);
            session.command(&Command::Back);
        }
        let step = rng.below(forward.len() as u32) as usize;
        assert!(look(&mut open(&forward[step].2)) == forward[step]);
        assert!(forward.windows(2).all(|pair| pair[0].0 != pair[1].0));
    }
}

#[test]
fn a_value_that_the_hand_lacks_appears_with_the_first_path_through_it() {
    let values = |step: &str| {
        let mut session = session(&[("bones", "0-1 0-2 0-3 1-2 1-3 2-3"), ("mode", "watch"), ("step", step)]);
        session.scene();
        session.accessible_targets().iter().filter(|target| english(&target.name).starts_with("Vertex")).count()
    };
    assert_eq!(["0", "10", "11", "99"].map(values), [4, 4, 5, 5]);
}

#[test]
fn every_target_is_in_view_on_a_phone_and_on_a_desktop() {
    for (hand, _) in hands(60, 21) {
        for (mode, width, height) in [("solve", 342.0, 580.0), ("play", 342.0, 440.0), ("solve", 890.0, 570.0)] {
            let mut session = playing(&hand);
            session.configure(&[("mode", Some(mode))]).unwrap();
            session.set_canvas(width, height, true, false);
            session.key("End", false);
            for target in session.accessible_targets() {
                let [x, y, across, down] = target.area;
                assert!(
                    x >= 0.0 && y >= 0.0 && x + across <= width && y + down <= height,
                    "{} in {mode}",
                    english(&target.name)
                );
            }
        }
    }
}

#[test]
fn no_size_of_canvas_is_too_small() {
    for (hand, mut rng) in hands(60, 9) {
        for mode in ["solve", "watch", "play"] {
            let mut session = playing(&hand);
            session.configure(&[("mode", Some(mode)), ("step", Some(&rng.below(90).to_string()))]).unwrap();
            session.set_canvas(rng.between(1, 120) as f32, rng.between(1, 120) as f32, true, false);
            assert!(session.scene().items.iter().all(|item| item.shape.bounds().width.is_finite()));
        }
    }
}

/// How many bones and how many edges are lit.
fn lit(session: &mut Session) -> (usize, usize) {
    let items = &session.scene().items;
    let accented = || items.iter().filter(|item| item.paint.stroke.is_some_and(|stroke| stroke.role == Role::Accent));
    let bones = accented().filter(|item| matches!(item.shape, Drawn::Rect { .. })).count();
    (bones, accented().count() - bones)
}

#[test]
fn pointing_at_a_bone_lights_its_edge_and_the_reverse() {
    let mut session = session(&[("bones", "1-2 2-3")]);
    assert_eq!(lit(&mut session), (0, 0));
    let edge = place_of(&mut session, "Vertex 1").towards(place_of(&mut session, "Vertex 2"), 0.5);
    for at in [place_of(&mut session, "1-2, domino"), edge] {
        session.pointer_move(at);
        assert_eq!(lit(&mut session), (2, 1), "the bone in the chain and in the set, and its edge");
    }
}

#[test]
fn the_largest_hand_is_drawn_a_page_at_a_time() {
    let mut session = session(&[("bones", &"1-2 ".repeat(100_000)), ("supply", "unlimited")]);
    assert!(session.scene().items.len() < 3000);
    tap(&mut session, "Next page");
    session.scene();
    assert!(session.accessible_targets().iter().all(|target| !english(&target.name).contains("domino 1 of")));
    assert!(session.figure(Palette::Colour).is_ok());
}
