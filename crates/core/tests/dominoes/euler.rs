//! Euler's question: no extras, and a hand that may repeat bones.

use triptych_core::dominoes::*;
use triptych_core::{Resumable, Rng, Verdict};

use crate::brute::{SHAPES, rules};

/// Tries every way to add the bones at either end. It knows nothing of degrees or components.
fn can_finish(ends: Option<Bone>, left: &[Bone], shape: Shape) -> bool {
    if left.is_empty() {
        return shape == Shape::Row || ends.is_none_or(Bone::is_double);
    }
    (0..left.len()).filter(|&at| !left[..at].contains(&left[at])).any(|at| {
        let rest = [&left[..at], &left[at + 1..]].concat();
        let Some(ends) = ends else { return can_finish(Some(left[at]), &rest, shape) };
        [ends, ends.turned()].into_iter().any(|Bone(far, near)| {
            left[at].starting_with(near).is_some_and(|bone| can_finish(Some(Bone(far, bone.1)), &rest, shape))
        })
    })
}

/// Every hand of up to five bones of the double-3 set, with repeats.
fn small_hands() -> impl Iterator<Item = Hand> {
    let set: Vec<Bone> = rules(3, Shape::Row, Supply::None).set().collect();
    let mut hands = vec![Vec::new()];
    for bone in set {
        let with_copies = |hand: Vec<Bone>| (0..=5 - hand.len()).map(move |n| [hand.clone(), vec![bone; n]].concat());
        hands = hands.into_iter().flat_map(with_copies).collect();
    }
    let ruled = |bones: Vec<Bone>| SHAPES.map(|shape| Hand::new(bones.clone(), rules(3, shape, Supply::None)).unwrap());
    hands.into_iter().flat_map(ruled)
}

#[test]
fn the_answer_its_reason_and_the_last_step_agree_with_a_brute_force() {
    for hand in small_hands() {
        let (shape, Solution { evidence, answer }) = (hand.rules().shape, solve(&hand));
        let expected = can_finish(None, hand.bones(), shape).then_some(0);
        assert_eq!([fewest(&hand), evidence.fewest()], [expected; 2], "{hand:?}");
        let mut steps = Steps::new(hand.clone());
        steps.seek(u32::MAX);
        match (answer, &evidence) {
            (Some(answer), _) => {
                assert_eq!((expected, check_chain(&hand, &answer.bones())), (Some(0), Verdict::Correct));
                assert!(matches!(steps.step(), DominoStep::Done { fewest: 0, .. }));
            }
            (None, DominoEvidence::NotEulerian { survey }) => {
                assert!(survey.groups.len() > 1 || survey.odd.len() > if shape == Shape::Row { 2 } else { 0 });
                assert_eq!(steps.step(), DominoStep::Impossible { evidence });
            }
            _ => panic!("{hand:?} has the reason {evidence:?}"),
        }
    }
}

#[test]
fn the_outlook_of_a_begun_chain_agrees_with_a_brute_force() {
    let (mut rng, mut dead_ends) = (Rng::new(5), 0);
    for hand in small_hands().filter(|hand| fewest(hand).is_some()) {
        let mut chain: Vec<Bone> = Vec::new();
        loop {
            let left = unlaid(&hand, &chain).unwrap();
            let ends = chain.first().zip(chain.last()).map(|(first, last)| Bone(first.0, last.1));
            let mut finish = Finish::new(&hand, &chain).unwrap();
            finish.finish();
            let outlook = finish.outlook().unwrap();
            assert_eq!(!matches!(outlook, Outlook::Dead(_)), can_finish(ends, &left, hand.rules().shape), "{hand:?}");
            match outlook {
                Outlook::Open { extras, next } => assert!(extras.is_empty() && !next.borrowed),
                Outlook::Dead(why) => {
                    assert!(matches!(why, DeadEnd::OutOfReach { .. }));
                    dead_ends += 1;
                }
                Outlook::Finished => {}
            }
            let fits = |bone: &Bone| bone.starting_with(ends.map_or(bone.0, |ends| ends.1));
            let fitting: Vec<Bone> = left.iter().filter_map(fits).collect();
            let Some(&bone) = fitting.get(rng.below(fitting.len() as u32) as usize) else { break };
            chain.push(bone);
        }
    }
    assert!(dead_ends > 20);
}

#[test]
fn the_checker_allows_each_bone_as_often_as_the_hand_has_it() {
    let hand = read_hand("1-2 2-1 2-3", rules(6, Shape::Row, Supply::None)).unwrap();
    let check = |text| check_chain(&hand, &read_chain(text, hand.rules()).unwrap());
    assert_eq!(check("2-1 1-2 2-3"), Verdict::Correct);
    assert_eq!(check("2-1 1-2"), Verdict::Incomplete { left: 1 });
    assert_eq!(check("2-1 1-2 2-1"), Verdict::Wrong(ChainFault::NotInHand { at: 2, bone: Bone(2, 1) }));
    assert_eq!(check("2-3 3-4"), Verdict::Wrong(ChainFault::NotInHand { at: 1, bone: Bone(3, 4) }));
}

#[test]
fn generated_hands_go_both_ways_unless_a_chain_is_asked_for() {
    for shape in SHAPES {
        let spec = |seed| HandSpec { seed, rules: rules(6, shape, Supply::None), ..HandSpec::default() };
        let possible = (0..40).filter(|&seed| fewest(&generate(spec(seed)).unwrap()).is_some()).count();
        assert!((10..=30).contains(&possible), "{possible}");
        for seed in 0..10 {
            let hand = generate(HandSpec { fewest: Some(0), bones: Some(40), ..spec(seed) }).unwrap();
            assert_eq!((hand.bones().len(), hand.rules(), fewest(&hand)), (40, spec(seed).rules, Some(0)));
        }
        assert!(generate(HandSpec { fewest: Some(1), ..spec(0) }).is_err());
        assert!(generate(HandSpec { beyond_counting: Some(true), ..spec(0) }).is_err());
    }
}
