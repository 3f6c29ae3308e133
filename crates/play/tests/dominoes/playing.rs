use triptych_core::dominoes::fewest;
use triptych_play::SessionEvent;
use triptych_play::dominoes::DominoCommand;
use triptych_play::{HintStatus, Mark};

use super::*;

/// Tries random moves, and returns the chain that the legal ones leave.
fn wander(session: &mut Session, rules: Rules, rng: &mut Rng) -> Vec<Bone> {
    let mut chain = Vec::new();
    for _ in 0..rng.below(40) {
        let mut value = || rng.below(u32::from(rules.max_pips) + 1) as u8;
        let bone = Bone(value(), value());
        match rng.below(12) {
            0 if session.make_move("take left") => drop(chain.remove(0)),
            1..6 if session.make_move(&format!("left {bone}")) => chain.insert(0, bone),
            6.. if session.make_move(&format!("right {bone}")) => chain.push(bone),
            _ => {}
        }
    }
    chain
}

#[test]
fn after_any_moves_the_hints_lead_to_correct() {
    for (hand, mut rng) in hands(400, 9) {
        let mut session = playing(&hand);
        wander(&mut session, hand.rules(), &mut rng);
        if rng.below(6) == 0 {
            let is_open = session.check().unwrap().verdict == Mark::Incomplete;
            assert_eq!(session.make_move("impossible"), is_open);
        }
        let mut hints = 0;
        while hint(&mut session, 3).status != HintStatus::Finished {
            hints += 1;
            assert!(session.follow_hint() && hints < 80, "{hand:?}");
        }
        assert_eq!((session.check().unwrap().verdict, session.hints_used()), (Mark::Correct, hints));
        assert_eq!(open(&session.state()).check(), session.check());
    }
}

/// Whether some `room` further bones at the ends take in all that is `left` of the hand.
fn can_finish(rules: Rules, ends: Bone, left: &[Bone], laid: &[Bone], room: usize) -> bool {
    if left.is_empty() && (rules.shape == Shape::Row || ends.is_double()) {
        return true;
    }
    let is_free = |bone: &Bone| rules.supply == Supply::Unlimited || laid.iter().all(|other| other.sorted() != *bone);
    room >= left.len().max(1)
        && rules.set().filter(is_free).any(|bone| {
            let mut rest = left.to_vec();
            rest.iter().position(|other| other.sorted() == bone).map(|at| rest.remove(at));
            [ends, ends.turned()].into_iter().any(|Bone(kept, open)| {
                let next = bone.starting_with(open).map(|turned| Bone(kept, turned.1));
                next.is_some_and(|ends| can_finish(rules, ends, &rest, &[laid, &[bone]].concat(), room - 1))
            })
        })
}

#[test]
fn spoiled_agrees_with_a_brute_force() {
    let mut spoiled = 0;
    for (hand, mut rng) in hands(1500, 4).filter(|(hand, _)| hand.bones().len() <= 6) {
        let mut session = playing(&hand);
        let chain = wander(&mut session, hand.rules(), &mut rng);
        let (Some(fewest), Some(first), Some(last)) = (fewest(&hand), chain.first(), chain.last()) else { continue };
        let mut left = hand.bones().to_vec();
        for bone in &chain {
            left.iter().position(|other| other.sorted() == bone.sorted()).map(|at| left.remove(at));
        }
        let room = (hand.bones().len() + fewest as usize).checked_sub(chain.len());
        let on_track = room.is_some_and(|room| can_finish(hand.rules(), Bone(first.0, last.1), &left, &chain, room));
        assert_eq!(hint(&mut session, 1).status == HintStatus::Spoiled, !on_track, "{hand:?} {chain:?}");
        spoiled += u32::from(!on_track);
    }
    assert!(spoiled > 100);
}

fn four_bones(moves: &[&str]) -> Session {
    let mut session = session(&[("bones", "3-6 2-4 4-6 1-1"), ("mode", "play")]);
    assert!(moves.iter().all(|a_move| session.make_move(a_move)));
    session
}

#[test]
fn a_spoiled_position_names_the_move_and_goes_back_there() {
    let mut session = four_bones(&["right 3-6", "right 6-5", "take right", "right 6-4", "left 0-3", "right 4-2"]);
    let told = hint(&mut session, 1);
    assert_eq!(told.status, HintStatus::Spoiled);
    assert!(
        english(&told.message).starts_with("The mistake was move 5: Borrowed 0-3 and placed it at the end"),
        "{}",
        english(&told.message)
    );
    assert!(session.follow_hint());
    assert_eq!(session.scene().description, "A row of 2 dominoes: 3-6 and 6-4. In the hand: 2-4 and 1-1.");
    assert!(session.view().game.unwrap().can_redo);
}

#[test]
fn a_search_that_is_cut_off_is_not_sure_and_costs_no_hint() {
    let mut session = four_bones(&["right 3-6", "right 6-5"]);
    session.ask_hint(3).unwrap();
    session.give_up_hint();
    assert_eq!((session.hint().unwrap().status, session.hints_used()), (HintStatus::Unknown, 0));
    assert!(!session.follow_hint());
}

#[test]
fn each_grade_says_more_and_counts_once() {
    let mut session = four_bones(&["right 3-6"]);
    let told = [1, 1, 2, 3].map(|grade| english(&hint(&mut session, grade).message));
    assert_eq!(told[0], "Look at the end that shows 6.");
    assert_eq!((told[3].as_str(), session.hints_used()), ("Place 6-4 at the end that shows 6.", 3));
    assert!(told[0] == told[1] && told[1] != told[2]);
}

#[test]
fn an_illegal_move_names_its_rule_and_changes_nothing() {
    let mut session = four_bones(&["right 3-6"]);
    let before = session.state();
    for (a_move, rule) in
        [("right 4-2", "must be equal"), ("right 6-3", "already in the chain"), ("left 9-3", "not a move")]
    {
        assert!(!session.make_move(a_move));
        let notice = session.view().notice;
        assert!(notice.refusal && english(&notice.message).contains(rule), "{}", english(&notice.message));
    }
    assert_eq!(session.state(), before);
}

#[test]
fn undo_redo_and_restart_walk_one_history() {
    use Command::{Redo, Restart, Undo};
    let mut session = four_bones(&["right 3-6", "right 6-4"]);
    let [start, one, two] =
        [&[][..], &["right 3-6"], &["right 3-6", "right 6-4"]].map(|moves| four_bones(moves).state());
    for (command, expected) in [(Undo, &one), (Redo, &two), (Redo, &two), (Restart, &start), (Redo, &one)] {
        session.command(&command);
        assert_eq!(&session.state(), expected);
    }
    session.make_move("left 2-3");
    assert!(!session.view().game.unwrap().can_redo);
}

#[test]
fn too_many_extras_are_valid_but_the_fewest_stays_hidden() {
    let session = four_bones(&["right 3-6", "right 6-4", "right 4-2", "right 2-5", "right 5-1", "right 1-1"]);
    let check = session.check().unwrap();
    assert_eq!(check.verdict, Mark::NotFewest);
    assert_eq!(english(&check.message), "This row is valid and uses 2 extra dominoes, but it can be done with fewer.");
}

#[test]
fn a_claim_is_judged_and_a_true_one_is_explained() {
    assert_eq!(four_bones(&["impossible"]).check().unwrap().rule, Some("false-claim"));
    let mut session = session(&[("bones", "0-1 0-2 0-3 1-2 1-3 2-3"), ("max-pips", "3"), ("mode", "play")]);
    session.command(&Command::Dominoes(DominoCommand::ClaimImpossible));
    let game = session.view().game.unwrap();
    let solved = SessionEvent::Solved { state: session.state(), verdict: Mark::Correct, hints: 0 };
    assert_eq!((session.take_events(), session.take_events()), (vec![solved], vec![]));
    assert!(english(&game.debrief).contains("a row has only two ends"));
}

#[test]
fn a_false_claim_is_remembered_after_it_is_undone() {
    let mut session = four_bones(&["impossible"]);
    session.command(&Command::Undo);
    let opened = open(&session.state());
    assert_eq!((opened.check().unwrap().verdict, opened.false_claims()), (Mark::Incomplete, 1));
}

#[test]
fn a_dragged_bone_is_turned_to_fit_and_a_tapped_end_bone_comes_back() {
    let mut session = four_bones(&["right 3-6"]);
    let (from, to) = (place_of(&mut session, "4-6, in the hand"), place_of(&mut session, "After the last"));
    assert!(session.pointer_down(from, false));
    session.pointer_move(to);
    session.pointer_up(to);
    assert_eq!(session.state(), four_bones(&["right 3-6", "right 6-4"]).state());
    tap(&mut session, "3-6, domino 1");
    assert!(session.scene().description.starts_with("A row of 1 domino: 6-4."));
}

#[test]
fn a_finished_row_cannot_be_claimed_impossible_but_such_a_stored_game_opens() {
    let laid = ["right 3-6", "right 6-4", "right 4-2"];
    for ending in [&["right 2-1", "right 1-1"][..], &["right 2-5", "right 5-1", "right 1-1"]] {
        let moves = [&laid, ending].concat();
        let mut session = four_bones(&moves);
        let before = session.state();
        session.command(&Command::Dominoes(DominoCommand::ClaimImpossible));
        assert_eq!((session.state(), session.false_claims(), session.view().notice.refusal), (before, 0, true));

        let stored = triptych_play::Settings::default().with("bones", "3-6 2-4 4-6 1-1");
        let stored = stored.with("moves", &format!("{};impossible", moves.join(";")));
        assert_eq!(open(&Session::fresh_state(Kind::Dominoes, stored)).check().unwrap().rule, Some("false-claim"));
    }
}

#[test]
fn undo_and_redo_reach_every_position_of_a_long_game() {
    let (mut session, mut rng) = (four_bones(&[]), Rng::new(5));
    let mut positions = vec![session.scene().description.clone()];
    for _ in 0..3000 {
        let made = session.view().game.unwrap().moves as usize;
        let bone = Bone(rng.below(7) as u8, rng.below(7) as u8);
        match rng.below(16) {
            0 => drop(session.command(&Command::Undo)),
            1 => drop(session.command(&Command::Redo)),
            roll if session.make_move(&if roll < 4 { "take left".into() } else { format!("right {bone}") }) => {
                positions.truncate(made + 1);
                positions.push(session.scene().description.clone());
            }
            _ => {}
        }
        let made = session.view().game.unwrap().moves as usize;
        assert_eq!(session.scene().description, positions[made]);
    }
    assert!(positions.len() > 100);
}

#[test]
fn each_half_of_a_lone_bone_is_its_own_end() {
    for (bone, toward, result) in [("4-6", 1.0, "right 6-4"), ("2-3", -1.0, "left 2-3")] {
        for by_dragging in [false, true] {
            let mut session = four_bones(&["right 3-6"]);
            let from = place_of(&mut session, bone);
            let to = place_of(&mut session, "3-6, domino 1") + Point::new(toward * 15.0, 0.0);
            session.pointer_down(from, false);
            if by_dragging {
                session.pointer_move(to);
            } else {
                session.pointer_up(from);
                session.pointer_down(to, false);
            }
            session.pointer_up(to);
            assert_eq!(session.state(), four_bones(&["right 3-6", result]).state());
        }
    }
}

/// Holds the reason of a hint against its move, with a count of its own of what is left in the hand.
fn check_reason(reason: &str, left: &[Bone], ends: Bone, [near, far]: [u8; 2]) -> bool {
    let showing = |value: u8| left.iter().filter(|bone| bone.starting_with(value).is_some()).count();
    let halves = left.iter().flat_map(|bone| [bone.0, bone.1]).filter(|&value| value == far).count();
    let mut reached = vec![ends.0, ends.1];
    for _ in left {
        let next = reached.iter().flat_map(|&value| left.iter().filter_map(move |bone| bone.starting_with(value)));
        reached.extend(next.map(|bone| bone.1).collect::<Vec<_>>());
        reached.sort_unstable();
        reached.dedup();
    }
    let claims = [
        ("The hand has the double", near == far && left.contains(&Bone(near, near))),
        ("Only one domino", showing(near) == 1),
        ("dominoes in the hand show", reason.starts_with(&format!("{} dominoes", showing(near)))),
        ("The whole hand is placed", left.is_empty()),
        ("No domino in the hand fits", showing(near) == 0),
        ("cannot reach yet", halves > 0 && !reached.contains(&far)),
        ("an odd number of times", halves % 2 == 1),
        ("leads back to a domino in the hand", halves > 0),
        ("leads to another extra", halves == 0),
    ];
    let made: Vec<_> = claims.iter().filter(|(words, _)| reason.contains(words)).collect();
    let parts = if reason.starts_with("No domino") { 2 } else { 1 };
    made.len() == parts && made.iter().all(|(_, holds)| *holds)
}

#[test]
fn the_reason_of_a_hint_is_true_of_its_move() {
    let ring = Rules { shape: Shape::Ring, ..Rules::default() };
    let example = triptych_core::dominoes::read_hand("0-1 0-6 1-2 2-4 2-6 4-4", ring).unwrap();
    let start = vec![Bone(0, 1), Bone(1, 2), Bone(2, 4), Bone(4, 4)];
    let games = hands(600, 7).filter(|(hand, _)| fewest(hand).is_some()).map(|(hand, _)| {
        let first = vec![hand.bones()[0]];
        (hand, first)
    });
    for (hand, mut chain) in games.chain([(example, start)]) {
        let mut session = playing(&hand);
        assert!(chain.iter().all(|bone| session.make_move(&format!("right {bone}"))));
        while hint(&mut session, 2).status == HintStatus::OnTrack {
            let (reason, told) = (english(&session.hint().unwrap().message), english(&hint(&mut session, 3).message));
            let (a, b) = told.split(' ').nth(1).unwrap().split_once('-').unwrap();
            let bone = Bone(a.parse().unwrap(), b.parse().unwrap());
            let near: u8 = told.strip_suffix('.').unwrap().split_once("end that shows ").unwrap().1.parse().unwrap();
            let at_left = bone.0 != near || chain[chain.len() - 1].1 != near;
            assert!(!at_left || bone.1 == near && chain[0].0 == near, "{chain:?}: {told}");
            let left = triptych_core::dominoes::unlaid(&hand, &chain).unwrap();
            let ends = Bone(chain[0].0, chain[chain.len() - 1].1);
            let halves = if at_left { [bone.1, bone.0] } else { [bone.0, bone.1] };
            assert!(check_reason(&reason, &left, ends, halves), "{hand:?} {chain:?}: {reason} {told}");
            assert!(session.follow_hint());
            chain.insert(if at_left { 0 } else { chain.len() }, bone);
        }
        assert_eq!(session.check().unwrap().verdict, Mark::Correct);
    }
}

#[test]
fn no_end_is_called_left_or_right() {
    let mut session = four_bones(&["right 3-6"]);
    let mut said = Vec::new();
    for a_move in ["right 4-2", "left 4-2", "right 6-4", "left 1-3", "take right", "take left"] {
        session.make_move(a_move);
        said.extend(session.view().notice.message);
        said.extend((1..=3).map(|grade| hint(&mut session, grade).message));
        session.scene();
        said.extend(session.accessible_targets().into_iter().map(|target| target.name));
    }
    let said = said.iter().map(english).collect::<Vec<_>>().join(" ");
    assert!(!said.contains("left") && !said.contains("right"), "{said}");
    for sentence in [
        "This end shows 3, and 4-2 does not match it.",
        "Before the first domino: the end that shows 1",
        "After the last domino: the end that shows 4",
    ] {
        assert!(said.contains(sentence), "{sentence}");
    }
}
