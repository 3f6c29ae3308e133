//! How the picture uses the room of a phone and of a desktop.

use triptych_core::Message;
use triptych_scene::{Rect, Role, Shape as Drawn};

use super::*;

const PHONES: [(f32, f32); 3] = [(340.0, 300.0), (370.0, 380.0), (380.0, 270.0)];
const DOZEN: &str = "0-1 1-2 2-3 3-1 1-4 4-4 5-6 2-5 0-6 2-6 3-3 0-5";

fn whole_set() -> String {
    Rules::default().set().map(|bone| format!("{bone} ")).collect()
}

fn sized(bones: &str, mode: &str, (width, height): (f32, f32)) -> Session {
    let mut session = session(&[("bones", bones), ("mode", mode)]);
    session.set_canvas(width, height, true, false);
    session
}

/// The targets in trays, with their names.
fn loose(session: &mut Session) -> Vec<(String, Rect)> {
    session.scene();
    let targets = session.accessible_targets().into_iter().map(|target| {
        let [x, y, width, height] = target.area;
        (english(&target.name), Rect::new(x, y, width, height))
    });
    targets.filter(|(name, _)| name.contains("in the hand") || name.contains("to borrow")).collect()
}

/// The bodies of the bones, which are about twice as long as they are wide.
fn bodies(session: &mut Session) -> Vec<Rect> {
    let is_face = |role| matches!(role, Role::Bone | Role::Extra | Role::Paper);
    let faces = session.scene().items.iter().filter(|item| item.paint.fill.is_some_and(is_face));
    faces.filter_map(|item| if let Drawn::Rect { rect, .. } = item.shape { Some(rect) } else { None }).collect()
}

#[test]
fn a_bone_in_a_tray_is_44_pixels_long_and_its_target_24_wide() {
    for (hand, mut rng) in hands(90, 12) {
        for mode in ["solve", "watch", "play"] {
            let mut session = sized("", mode, PHONES[rng.below(3) as usize]);
            let fields = fields(&hand);
            session.configure(&["bones", "max-pips", "supply"].map(|name| (name, fields.get(name)))).unwrap();
            let (targets, bodies) = (loose(&mut session), bodies(&mut session));
            assert!(!targets.is_empty());
            for (name, area) in targets {
                let body = bodies.iter().find(|body| body.contains(area.centre())).unwrap();
                assert!(body.height > 43.99 && area.width >= 24.0, "{name} in {mode}: {body:?}");
            }
        }
    }
}

#[test]
fn a_tray_turns_to_the_bone_of_a_hint() {
    for (hand, _) in hands(60, 12).filter(|(hand, _)| triptych_core::dominoes::fewest(hand).is_some()) {
        let mut session = playing(&hand);
        session.set_canvas(340.0, 300.0, true, false);
        while hint(&mut session, 3).status == triptych_play::HintStatus::OnTrack {
            let told = english(&session.hint().unwrap().message);
            let (a, b) = told.split(' ').nth(1).unwrap().split_once('-').unwrap();
            let name = format!("{},", Bone(a.parse().unwrap(), b.parse().unwrap()).sorted());
            session.key("End", false);
            assert!(loose(&mut session).iter().any(|(own, _)| own.starts_with(&name)), "{hand:?}: {told}");
            session.follow_hint();
        }
    }
}

#[test]
fn a_tray_turns_to_the_bone_of_a_step_and_the_user_can_turn_it_back() {
    let mut session = sized(&whole_set(), "watch", PHONES[0]);
    let shows = |session: &mut Session, bone: Bone| {
        loose(session).iter().any(|(name, _)| name.starts_with(&format!("{bone},")))
    };
    for bone in Rules::default().set() {
        session.command(&Command::Forward);
        assert!(english(&session.view().shown.unwrap().message).contains(&bone.to_string()));
        assert!(shows(&mut session, bone), "{bone}");
    }
    tap(&mut session, "Previous page");
    assert!(!shows(&mut session, Bone(6, 6)));
}

#[test]
fn on_a_phone_a_dozen_bones_and_all_that_fit_need_no_turning() {
    for size in PHONES {
        let mut session = sized(DOZEN, "play", size);
        assert_eq!(loose(&mut session).iter().filter(|(name, _)| name.contains("in the hand")).count(), 12);
        session.make_move("right 5-6");
        let names: Vec<String> = loose(&mut session).into_iter().map(|(name, _)| name).collect();
        assert!(["5-5, to borrow", "6-6, to borrow"].iter().all(|name| names.contains(&name.to_string())));
    }
}

#[test]
fn a_short_hand_fills_a_desktop() {
    for (mode, step, height, least_width) in
        [("solve", "0", 576.0, 800.0), ("watch", "0", 412.0, 320.0), ("watch", "99", 412.0, 400.0)]
    {
        let mut session = sized("3-6 2-4 4-6 1-1", mode, (892.0, height));
        session.configure(&[("step", Some(step))]).unwrap();
        let large = bodies(&mut session).into_iter().filter(|body| body.width.min(body.height) >= 70.0);
        assert!(large.reduce(Rect::union).unwrap().width >= least_width, "{mode} {step}");
    }
}

#[test]
fn labels_that_are_two_fifths_longer_stay_apart_legible_and_in_view() {
    fn longer(message: &Message) -> String {
        let text = english(message);
        let more: String = text.chars().take(text.len() * 2 / 5).collect();
        text + &more
    }
    for bones in [DOZEN, "0-1 0-2 0-3 1-2 1-3 2-3", &whole_set()] {
        for (width, height) in [PHONES[0], PHONES[1], PHONES[2], (892.0, 412.0)] {
            for (mode, shape, supply) in [
                ("solve", "ring", "set"),
                ("solve", "row", "unlimited"),
                ("watch", "ring", "set"),
                ("play", "row", "set"),
            ] {
                let mut session = Session::new(Kind::Dominoes, str::to_owned, longer);
                let settings = [("bones", bones), ("mode", mode), ("shape", shape), ("supply", supply)];
                session.configure(&settings.map(|(name, value)| (name, Some(value)))).unwrap();
                session.set_canvas(width, height, true, false);
                for _ in 0..session.view().shown.map_or(1, |shown| shown.steps) {
                    let (scene, mut taken) = (session.scene(), Vec::<Rect>::new());
                    for item in &scene.items {
                        let Drawn::Text(text) = &item.shape else { continue };
                        let (area, place) = (text.bounds(), format!("{} in {mode} at {width}", text.words));
                        if text.words.len() > 3 {
                            assert!(text.size >= 9.0, "{place}: {}", text.size);
                            assert!(area.x >= 0.0 && area.right() <= width && area.bottom() <= height, "{place}");
                        }
                        assert!(!taken.iter().any(|other| other.overlaps(area)), "{place}");
                        taken.push(area);
                    }
                    session.command(&Command::Forward);
                }
            }
        }
    }
}
