use petgraph::algo::connected_components;
use petgraph::graph::UnGraph;
use triptych_core::ErrorCode;
use triptych_core::trips::{RosterSpec, Solution, generate, solve};

#[test]
fn every_spec_with_room_is_met_exactly() {
    for (seed, people) in (0..).zip((1..30).chain([200])) {
        for groups in 1..7 {
            for odd_cycle in [None, Some(3), Some(5), Some(9)] {
                let spec = RosterSpec { seed, people: Some(people), groups: Some(groups), odd_cycle };
                if people < odd_cycle.unwrap_or(1) + groups - 1 {
                    assert_eq!(generate(spec).unwrap_err().code, ErrorCode::Invalid);
                    continue;
                }
                let roster = generate(spec).unwrap();
                let pairs = roster.pairs().iter().map(|&[a, b]| (a, b));
                let graph = UnGraph::<(), ()>::from_edges(pairs.chain([(people - 1, people - 1)]));
                assert_eq!((roster.people(), connected_components(&graph)), (people, groups as usize));
                match solve(&roster) {
                    Solution::Split(_) => assert_eq!(odd_cycle, None),
                    Solution::OddCycle(cycle) => assert_eq!(odd_cycle, Some(cycle.people.len() as u32)),
                }
                let is_forest = roster.pairs().len() as u32 == people - groups;
                assert!(!is_forest || people < groups + 3, "{spec:?}");
            }
        }
    }
}

#[test]
fn what_is_left_out_makes_room_and_seeds_differ() {
    assert_eq!(generate(RosterSpec::default()).unwrap().people(), 10);
    assert!(generate(RosterSpec { groups: Some(20), odd_cycle: Some(31), ..RosterSpec::default() }).is_ok());
    let rosters: Vec<_> = (0..30).map(|seed| generate(RosterSpec { seed, ..RosterSpec::default() }).unwrap()).collect();
    assert!((0..30).all(|at| !rosters[..at].iter().any(|earlier| earlier.pairs() == rosters[at].pairs())));
    assert_eq!(rosters[7], generate(RosterSpec { seed: 7, ..RosterSpec::default() }).unwrap());
}

#[test]
fn specs_that_make_no_sense_are_refused() {
    let code =
        |people, groups, odd_cycle| generate(RosterSpec { seed: 0, people, groups, odd_cycle }).unwrap_err().code;
    let invalid =
        [code(Some(0), None, None), code(None, Some(0), None), code(None, None, Some(4)), code(None, None, Some(1))];
    assert_eq!(invalid, [ErrorCode::Invalid; 4]);
    let huge = Some(u32::MAX);
    assert_eq!([code(huge, None, None), code(None, huge, None), code(None, None, huge)], [ErrorCode::TooLarge; 3]);
}
