//! Solves every double-six hand: `cargo run --release -p triptych-core --example domino_census`.
//!
//! Relabelling the pips changes nothing. So take one graph of each class of the 21 non-doubles, weighted by the
//! size of its class, with each of the 128 choices of doubles. Every chain goes through the checker.

use std::collections::{BTreeMap, BTreeSet};

use triptych_core::Verdict;
use triptych_core::dominoes::{Bone, Hand, HandSpec, HandSurvey, Rules, Shape, check_chain, generate, solve};
use triptych_english::english;

/// Non-empty hands by the fewest extras for a row, as a brute force counts them.
const ROWS: [u64; 7] = [85_029_931, 144_672_857, 37_873_003, 852_635, 6_937, 91, 1];
const ROWS_BEYOND_COUNTING: u64 = 2_347_632;

/// The non-doubles of one graph from each class, and the size of the class.
fn classes() -> Vec<(Vec<Bone>, u64)> {
    let plain: Vec<Bone> = Rules::default().set().filter(|bone| !bone.is_double()).collect();
    // A swap and a rotation of the values generate every relabelling.
    let relabellings = [[1, 0, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6, 0]].map(|to: [u8; 7]| {
        let image = |bone: &Bone| Bone(to[bone.0 as usize], to[bone.1 as usize]).sorted();
        plain.iter().map(|bone| plain.binary_search(&image(bone)).unwrap()).collect::<Vec<_>>()
    });
    let places = |graph: usize| (0..21).filter(move |place| graph >> place & 1 == 1);
    let (mut seen, mut classes) = (vec![false; 1 << 21], Vec::new());
    for first in 0..seen.len() {
        let (mut waiting, mut size) = (vec![first], 0);
        while let Some(graph) = waiting.pop() {
            if !std::mem::replace(&mut seen[graph], true) {
                size += 1;
                waiting.extend(relabellings.iter().map(|to| places(graph).map(|place| 1 << to[place]).sum::<usize>()));
            }
        }
        if size > 0 {
            classes.push((places(first).map(|place| plain[place]).collect(), size));
        }
    }
    classes
}

fn main() {
    let classes = classes();
    for shape in [Shape::Row, Shape::Ring] {
        let rules = Rules { shape, ..Rules::default() };
        let (mut hands, mut beyond_counting, mut kinds) = (BTreeMap::new(), 0, BTreeSet::new());
        for ((plain, weight), doubles) in classes.iter().flat_map(|class| (0..128).map(move |doubles| (class, doubles)))
        {
            let doubles = (0..7).filter(|value| doubles >> value & 1 == 1).map(|value| Bone(value, value));
            let hand = Hand::new(plain.iter().copied().chain(doubles).collect(), rules).unwrap();
            if hand.bones().is_empty() {
                continue;
            }
            let fewest = solve(&hand).answer.map(|answer| {
                assert_eq!(check_chain(&hand, &answer.bones()), Verdict::Correct);
                answer.extras.len() as u32
            });
            let beyond = fewest > Some(HandSurvey::of(&hand).bound);
            *hands.entry(fewest).or_insert(0) += weight;
            beyond_counting += if beyond { *weight } else { 0 };
            kinds.extend(fewest.map(|fewest| (hand.bones().len() as u32, fewest, beyond)));
        }

        println!("{shape:?}s");
        for (fewest, &count) in &hands {
            println!("{:>12} {:>12}", fewest.map_or("impossible".into(), |fewest| fewest.to_string()), english(&count));
        }
        println!("Counting is too low on {} hands.", english(&beyond_counting));
        assert_eq!(hands.values().sum::<u64>(), (1 << 28) - 1);
        if shape == Shape::Row {
            assert_eq!(
                (hands.into_values().collect::<Vec<_>>(), beyond_counting),
                (ROWS.to_vec(), ROWS_BEYOND_COUNTING)
            );
        }

        for (seed, &(bones, fewest, beyond)) in (0..20).flat_map(|seed| kinds.iter().map(move |kind| (seed, kind))) {
            let spec =
                HandSpec { seed, rules, bones: Some(bones), fewest: Some(fewest), beyond_counting: Some(beyond) };
            assert!(generate(spec).is_ok(), "{spec:?}");
        }
        println!("The generator meets all {} kinds of spec that some hand meets.\n", kinds.len());
    }
}
