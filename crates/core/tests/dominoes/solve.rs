use triptych_core::dominoes::*;
use triptych_core::{Rng, Verdict};

use crate::brute::*;

/// Solves, and holds the chain and the evidence against the rules.
fn checked_fewest(hand: &Hand) -> Option<u32> {
    let Solution { evidence, answer } = solve(hand);
    assert_eq!(evidence.fewest(), fewest(hand), "{hand:?}");
    assert_eq!(answer.as_ref().map(|answer| answer.extras.len() as u32), fewest(hand), "{hand:?}");
    if let Some(answer) = answer {
        assert_eq!(check_chain(hand, &answer.bones()), Verdict::Correct, "{hand:?}");
        let all = [hand.bones(), &answer.extras].concat();
        let mut seen = vec![false; all.len()];
        assert_eq!(answer.chain.len(), all.len());
        for Laid { bone, index, extra } in answer.chain {
            assert_eq!((bone.sorted(), extra), (all[index as usize].sorted(), index as usize >= hand.bones().len()));
            assert!(!std::mem::replace(&mut seen[index as usize], true));
        }
    }
    check_evidence(hand, &evidence);
    fewest(hand)
}

fn check_evidence(hand: &Hand, evidence: &DominoEvidence) {
    let holds = |a, b| hand.bones().iter().any(|bone| bone.sorted() == Bone(a, b).sorted());
    let free = if hand.rules().shape == Shape::Row { 2 } else { 0 };
    match evidence {
        DominoEvidence::Pairing { survey, paths, ends, held } => {
            assert!(paths.iter().flat_map(|path| path.windows(2)).all(|step| !holds(step[0], step[1])));
            let mut met: Vec<u8> = paths.iter().flat_map(|path| [path[0], path[path.len() - 1]]).collect();
            met.extend(ends);
            met.sort();
            assert_eq!((&met, ends.len()), (&survey.odd, free));
            assert!(!held.is_empty() && held.iter().all(|bone| holds(bone.0, bone.1)), "{hand:?}");
        }
        DominoEvidence::TwoLoops { survey, link } => {
            assert!((0..link.len()).all(|at| !holds(link[at], link[(at + 1) % link.len()])));
            assert!(survey.groups.iter().all(|component| link.iter().any(|value| component.contains(value))));
        }
        DominoEvidence::Stranded { survey, islands } => {
            assert!(islands.len() > free);
            for island in islands {
                assert_eq!(island.iter().filter(|value| survey.odd.contains(value)).count() % 2, 1);
                let mut leaving =
                    hand.rules().set().filter(|bone| island.contains(&bone.0) != island.contains(&bone.1));
                assert!(leaving.all(|bone| holds(bone.0, bone.1)));
            }
        }
        DominoEvidence::LoneDouble { value, .. } => {
            let mut spare = hand.rules().set().filter(|bone| !bone.is_double() && !holds(bone.0, bone.1));
            assert!(holds(*value, *value) && spare.all(|bone| bone.starting_with(*value).is_some()));
        }
        _ => {}
    }
}

#[test]
fn every_hand_up_to_double_4_agrees_with_a_brute_force() {
    for (max_pips, shape) in (0..=4).flat_map(|max_pips| SHAPES.map(|shape| (max_pips, shape))) {
        let rules = rules(max_pips, shape, Supply::Set);
        let set: Vec<Bone> = rules.set().collect();
        // A hand needs nothing, or one more than the best hand that has one more bone.
        let mut needs: Vec<Option<u32>> = vec![None; 1 << set.len()];
        for chosen in (0..needs.len()).rev() {
            let bones = subset(&set, chosen);
            let larger = (0..set.len()).filter_map(|at| needs[chosen | 1 << at]).min();
            needs[chosen] = if lies(&bones, shape) { Some(0) } else { larger.map(|extras| extras + 1) };
            assert_eq!(checked_fewest(&Hand::new(bones.clone(), rules).unwrap()), needs[chosen], "{rules:?} {bones:?}");
        }
    }
}

#[test]
fn every_hand_up_to_double_3_agrees_with_a_brute_force_when_bones_may_repeat() {
    fn within(bones: &mut Vec<Bone>, spare: &[Bone], extras: u32, shape: Shape) -> bool {
        if extras == 0 {
            return lies(bones, shape);
        }
        (0..spare.len()).any(|at| {
            bones.push(spare[at]);
            let enough = within(bones, &spare[at..], extras - 1, shape);
            bones.pop();
            enough
        })
    }
    for shape in SHAPES {
        let rules = rules(3, shape, Supply::Unlimited);
        let set: Vec<Bone> = rules.set().collect();
        for chosen in 0..1 << set.len() {
            let mut bones = subset(&set, chosen);
            let needs = (0..).find(|&extras| within(&mut bones, &set, extras, shape));
            assert_eq!(checked_fewest(&Hand::new(bones, rules).unwrap()), needs);
        }
    }
}

#[test]
fn hands_of_every_set_pass_the_checker() {
    let mut rng = Rng::new(2);
    for _ in 0..1500 {
        let rules = random_rules(&mut rng, 21);
        checked_fewest(&random_hand(&mut rng, rules));
    }
}

#[test]
fn each_kind_of_reason_has_its_hand() {
    use DominoEvidence::*;
    let evidence = |text, max_pips, shape| solve(&typed(text, max_pips, shape)).evidence;
    assert_eq!(evidence("", 6, Shape::Ring), Empty);
    assert!(matches!(evidence("1-2 2-3", 6, Shape::Row), Ready { .. }));
    let survey = HandSurvey { groups: vec![vec![1], vec![2, 3, 4, 6]], odd: vec![2, 3], runs: 2, bound: 1 };
    assert_eq!(evidence("3-6 2-4 4-6 1-1", 6, Shape::Row), Counting { survey });
    assert!(matches!(evidence("0-1 0-2 0-3 1-2 1-3 2-3", 6, Shape::Row), Pairing { held, .. } if held.len() == 6));
    assert!(matches!(evidence("1-1 2-2", 6, Shape::Ring), TwoLoops { link, .. } if link.len() == 3));
    assert!(matches!(evidence("0-1 1-2 2-0 3-4 4-5 5-3", 5, Shape::Ring), TwoLoops { link, .. } if link.len() == 4));
    assert!(matches!(evidence("0-1 1-2 2-0 3-3", 3, Shape::Ring), LoneDouble { value: 3, .. }));
    assert!(
        matches!(evidence("0-1 0-2 0-3 1-2 1-3 2-3", 3, Shape::Row), Stranded { islands, .. } if islands.len() == 4)
    );
}

#[test]
fn the_largest_hands_are_solved() {
    let double_19 = rules(19, Shape::Row, Supply::Set).set().collect();
    assert_eq!(checked_fewest(&Hand::new(double_19, rules(20, Shape::Row, Supply::Set)).unwrap()), Some(18));
    let bones = (0..100_000).map(|at| Bone((at % 11 * 2) as u8, (at % 11 * 2 + 1) as u8)).collect();
    assert_eq!(checked_fewest(&Hand::new(bones, rules(21, Shape::Ring, Supply::Unlimited)).unwrap()), Some(11));
}

#[test]
fn the_checker_names_the_first_broken_rule() {
    let hand = typed("3-6 2-4 4-6 1-1", 6, Shape::Row);
    let check = |hand: &Hand, text| {
        check_chain(hand, read_hand(text, rules(9, Shape::Row, Supply::Unlimited)).unwrap().bones())
    };
    assert_eq!(check(&hand, "3-6 6-4 4-2 2-1 1-1"), Verdict::Correct);
    assert_eq!(check(&hand, "3-6 6-4 4-2 2-5 5-1 1-1"), Verdict::NotFewest { used: 2, fewest: 1 });
    assert_eq!(check(&hand, "3-6 6-5"), Verdict::Incomplete { left: 3 });
    assert_eq!(check(&typed("1-2 2-3", 6, Shape::Ring), "1-2 2-3"), Verdict::Incomplete { left: 0 });
    for (text, rule) in [("3-6 4-6", "ends-differ"), ("3-6 6-3", "repeated-bone"), ("3-6 6-7 1-1", "outside-set")] {
        assert!(matches!(check(&hand, text), Verdict::Wrong(fault) if (fault.rule(), fault.at()) == (rule, 1)));
    }
}
