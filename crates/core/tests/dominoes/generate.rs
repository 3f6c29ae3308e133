use std::collections::BTreeSet;

use triptych_core::ErrorCode;
use triptych_core::dominoes::*;
use triptych_english::english;

use crate::brute::*;

/// Generates, and holds the hand against the wish.
fn granted(wish: Wish) -> Hand {
    let hand = generate(wish).unwrap_or_else(|error| panic!("{wish:?}: {error}"));
    let beyond = fewest(&hand) > Some(HandSurvey::of(&hand).bound);
    assert!(wish.bones.is_none_or(|bones| bones as usize == hand.bones().len()), "{wish:?}");
    assert!(wish.fewest.is_none_or(|wished| Some(wished) == fewest(&hand)), "{wish:?}");
    assert!(wish.beyond_counting.is_none_or(|wished| wished == beyond), "{wish:?}");
    hand
}

#[test]
fn every_number_of_extras_is_met_in_every_set() {
    for (max_pips, shape) in [2, 3, 6, 9, 12, 21].into_iter().flat_map(|max_pips| SHAPES.map(|shape| (max_pips, shape)))
    {
        for fewest in 0..=u32::from(max_pips) + u32::from(shape == Shape::Ring) {
            let wish = Wish { seed: fewest.into(), fewest: Some(fewest), ..Wish::default() };
            granted(Wish { rules: rules(max_pips, shape, Supply::Set), ..wish });
            granted(Wish { rules: rules(max_pips, shape, Supply::Unlimited), bones: Some(300), ..wish });
        }
    }
}

#[test]
fn counting_can_be_made_to_fall_short() {
    for (seed, max_pips) in (0..3).flat_map(|seed| (4..=21).map(move |max_pips| (seed, max_pips))) {
        for shape in SHAPES {
            let rules = rules(max_pips, shape, Supply::Set);
            granted(Wish { seed, rules, beyond_counting: Some(true), ..Wish::default() });
        }
    }
}

#[test]
fn every_wish_that_a_double_4_hand_can_meet_is_met() {
    for shape in SHAPES {
        let rules = rules(4, shape, Supply::Set);
        let set: Vec<Bone> = rules.set().collect();
        let mut kinds = BTreeSet::new();
        for hand in (0..1 << set.len()).map(|chosen| Hand::new(subset(&set, chosen), rules).unwrap()) {
            let size = hand.bones().len() as u32;
            kinds.extend(fewest(&hand).map(|fewest| (size, fewest, fewest > HandSurvey::of(&hand).bound)));
        }
        for (bones, fewest, beyond) in kinds {
            granted(Wish { seed: 1, rules, bones: Some(bones), fewest: Some(fewest), beyond_counting: Some(beyond) });
        }
    }
}

#[test]
fn a_seed_fixes_the_hand_and_seeds_differ() {
    let hand = |seed| granted(Wish { seed, ..Wish::default() });
    assert_eq!(hand(1), hand(1));
    assert!((0..100).all(|seed| matches!(fewest(&hand(seed)), Some(1 | 2))));
    let as_set = |seed| hand(seed).bones().iter().map(|bone| bone.sorted()).collect::<BTreeSet<_>>();
    assert!((0..100).map(as_set).collect::<BTreeSet<_>>().len() > 95);
}

#[test]
fn a_size_alone_is_met_even_where_no_chain_can_be_made() {
    let hand = granted(Wish { rules: rules(3, Shape::Row, Supply::Set), bones: Some(10), ..Wish::default() });
    assert_eq!(fewest(&hand), None);
}

#[test]
fn wishes_that_cannot_be_met_are_refused() {
    let wish = Wish::default();
    for (wish, cause) in [
        (Wish { fewest: Some(7), ..wish }, "more than 6 extra dominoes"),
        (Wish { fewest: Some(u32::MAX), ..wish }, "more than 6 extra dominoes"),
        (Wish { bones: Some(29), ..wish }, "only 28 dominoes"),
        (Wish { bones: Some(3), fewest: Some(3), ..wish }, "No double-6 hand was found"),
        (Wish { fewest: Some(1), beyond_counting: Some(true), ..wish }, "at least 2"),
        (Wish { rules: rules(6, Shape::Row, Supply::Unlimited), beyond_counting: Some(true), ..wish }, "always enough"),
    ] {
        let error = generate(wish).unwrap_err();
        assert!(error.code == ErrorCode::Invalid && english(&error.message).contains(cause), "{error}");
    }
}
