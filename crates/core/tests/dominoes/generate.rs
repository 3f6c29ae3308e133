use std::collections::BTreeSet;

use triptych_core::ErrorCode;
use triptych_core::dominoes::*;
use triptych_english::english;

use crate::brute::*;

/// Generates, and holds the hand against the spec.
fn granted(spec: HandSpec) -> Hand {
    let hand = generate(spec).unwrap_or_else(|error| panic!("{spec:?}: {error}"));
    let beyond = fewest(&hand) > Some(HandSurvey::of(&hand).bound);
    assert!(spec.bones.is_none_or(|bones| bones as usize == hand.bones().len()), "{spec:?}");
    assert!(spec.fewest.is_none_or(|requested| Some(requested) == fewest(&hand)), "{spec:?}");
    assert!(spec.beyond_counting.is_none_or(|requested| requested == beyond), "{spec:?}");
    hand
}

#[test]
fn every_number_of_extras_is_met_in_every_set() {
    for (max_pips, shape) in [2, 3, 6, 9, 12, 21].into_iter().flat_map(|max_pips| SHAPES.map(|shape| (max_pips, shape)))
    {
        for fewest in 0..=u32::from(max_pips) + u32::from(shape == Shape::Ring) {
            let spec = HandSpec { seed: fewest.into(), fewest: Some(fewest), ..HandSpec::default() };
            granted(HandSpec { rules: rules(max_pips, shape, Supply::Set), ..spec });
            granted(HandSpec { rules: rules(max_pips, shape, Supply::Unlimited), bones: Some(300), ..spec });
        }
    }
}

#[test]
fn counting_can_be_made_to_fall_short() {
    for (seed, max_pips) in (0..3).flat_map(|seed| (4..=21).map(move |max_pips| (seed, max_pips))) {
        for shape in SHAPES {
            let rules = rules(max_pips, shape, Supply::Set);
            granted(HandSpec { seed, rules, beyond_counting: Some(true), ..HandSpec::default() });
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
            granted(HandSpec {
                seed: 1,
                rules,
                bones: Some(bones),
                fewest: Some(fewest),
                beyond_counting: Some(beyond),
            });
        }
    }
}

#[test]
fn a_seed_fixes_the_hand_and_seeds_differ() {
    let hand = |seed| granted(HandSpec { seed, ..HandSpec::default() });
    assert_eq!(hand(1), hand(1));
    assert!((0..100).all(|seed| matches!(fewest(&hand(seed)), Some(1 | 2))));
    let as_set = |seed| hand(seed).bones().iter().map(|bone| bone.sorted()).collect::<BTreeSet<_>>();
    assert!((0..100).map(as_set).collect::<BTreeSet<_>>().len() > 95);
}

#[test]
fn a_size_alone_is_met_even_where_no_chain_can_be_made() {
    let hand = granted(HandSpec { rules: rules(3, Shape::Row, Supply::Set), bones: Some(10), ..HandSpec::default() });
    assert_eq!(fewest(&hand), None);
}

#[test]
fn wishes_that_cannot_be_met_are_refused() {
    let spec = HandSpec::default();
    for (spec, cause) in [
        (HandSpec { fewest: Some(7), ..spec }, "more than 6 extra dominoes"),
        (HandSpec { fewest: Some(u32::MAX), ..spec }, "more than 6 extra dominoes"),
        (HandSpec { bones: Some(29), ..spec }, "only 28 dominoes"),
        (HandSpec { bones: Some(3), fewest: Some(3), ..spec }, "No double-6 hand was found"),
        (HandSpec { fewest: Some(1), beyond_counting: Some(true), ..spec }, "at least 2"),
        (
            HandSpec { rules: rules(6, Shape::Row, Supply::Unlimited), beyond_counting: Some(true), ..spec },
            "always enough",
        ),
    ] {
        let error = generate(spec).unwrap_err();
        assert!(error.code == ErrorCode::Invalid && english(&error.message).contains(cause), "{error}");
    }
}
