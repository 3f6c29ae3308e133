use petgraph::algo::connected_components;
use petgraph::graph::UnGraph;
use triptych_core::trips::{OddCycle, Pair, Solution, Swaps, balance, check_odd_cycle, solve, split, split_graph};
use triptych_core::{ErrorCode, Rng, Verdict};

use crate::{every_odd_cycle, every_split, ring, roster, small_rosters};

fn odd_cycle(people: u32, pairs: &[Pair]) -> OddCycle {
    match split_graph(people, pairs.as_flattened()).unwrap() {
        Solution::OddCycle(cycle) => cycle,
        Solution::Split(_) => panic!("there is no split"),
    }
}

#[test]
fn the_answer_is_every_split_or_a_shortest_odd_cycle() {
    for (roster, _) in small_rosters(2000, 10) {
        let splits = every_split(&roster);
        match solve(&roster) {
            Solution::Split(split) => {
                let listed: Vec<_> = split.all().map(|split| split.trip_of).collect();
                assert_eq!(listed.len(), splits.len(), "{roster:?}");
                assert!(splits.iter().all(|split| listed.contains(split)), "{roster:?}");
            }
            Solution::OddCycle(cycle) => {
                assert_eq!(check_odd_cycle(&roster, &cycle.people), Verdict::Correct);
                assert_eq!(Some(cycle.people.len()), every_odd_cycle(&roster).iter().map(Vec::len).min());
                assert!(cycle.shortest && splits.is_empty());
            }
        }
    }
}

#[test]
fn large_splits_part_every_pair_and_have_the_groups_that_petgraph_counts() {
    let mut rng = Rng::new(1);
    for count in [1000, 3000, 20_000] {
        let pairs: Vec<Pair> = (0..count).map(|_| [2 * rng.below(2500), 2 * rng.below(2500) + 1]).collect();
        let split = split(&roster(5000, &pairs)).unwrap();
        for [a, b] in pairs.iter().map(|pair| pair.map(|person| person as usize)) {
            assert!(split.trip_of[a] != split.trip_of[b] && split.group_of[a] == split.group_of[b]);
        }
        let graph = UnGraph::<(), ()>::from_edges(pairs.iter().map(|&[a, b]| (a, b)).chain([(4999, 4999)]));
        assert_eq!(split.groups as usize, connected_components(&graph));
    }
}

#[test]
fn a_short_cycle_is_found_behind_long_ones() {
    let pairs = [ring(0..100_001), ring(100_001..100_008), ring(100_008..100_013)].concat();
    assert_eq!(odd_cycle(100_013, &pairs), OddCycle { people: (100_008..100_013).collect(), shortest: true });
}

#[test]
fn one_stray_pair_in_a_large_roster_is_tracked_down() {
    let mut rng = Rng::new(2);
    let proper = (0..200_000).map(|_| [2 * rng.below(20_000), 2 * rng.below(20_000) + 1]);
    let pairs: Vec<Pair> = [[0, 2]].into_iter().chain(proper).chain([[0, 1], [1, 2]]).collect();
    assert_eq!(odd_cycle(40_000, &pairs).people, [0, 1, 2]);
}

#[test]
fn a_search_that_is_cut_short_does_not_claim_the_shortest() {
    // A torus, where every search has to go far and there are many to make.
    let side = 401;
    let rows = (0..side).flat_map(|row| ring(row * side..(row + 1) * side));
    let pairs: Vec<Pair> = rows.chain((0..side * side).map(|at| [at, (at + side) % (side * side)])).collect();
    let cycle = odd_cycle(side * side, &pairs);
    assert_eq!((cycle.people.len(), cycle.shortest), (401, false));
}

#[test]
fn typed_arrays_may_hold_loops_and_repeats_but_no_strangers() {
    assert!(matches!(split_graph(2, &[0, 0, 0, 1, 1, 0]), Ok(Solution::Split(_))));
    assert!(matches!(split_graph(0, &[]), Ok(Solution::Split(_))));
    assert_eq!(odd_cycle(3, &[[1, 1], [2, 1], [1, 2], [0, 2], [1, 0]]).people, [0, 1, 2]);
    let code = |count, edges: &[u32]| split_graph(count, edges).unwrap_err().code;
    assert_eq!([code(2, &[0, 2]), code(2, &[0]), code(0, &[0, 0])], [ErrorCode::Invalid; 3]);
    assert_eq!(code(u32::MAX, &[]), ErrorCode::TooLarge);
}

#[test]
fn swaps_count_both_ways_and_come_round() {
    let mut swaps = Swaps::none(2);
    assert!(!swaps.back());
    assert_eq!(swaps.0, [true, true]);
    assert!(swaps.back());
    assert_eq!(swaps.0, [false, true]);
    assert!(swaps.forward() && !swaps.forward());
    assert_eq!(swaps, Swaps::none(2));
}

#[test]
fn balancing_stars_agrees_with_a_plain_subset_sum() {
    for seed in 0..300 {
        let mut rng = Rng::new(seed);
        let (most, scale) = (rng.between(1, 70), rng.between(1, 3));
        let (mut people, mut pairs, mut sizes) = (0, Vec::new(), vec![0]);
        for _ in 0..rng.below(14) {
            let leaves = scale * rng.below(most);
            let hub = people + rng.between(0, leaves);
            pairs.extend((people..=people + leaves).map(|leaf| [hub, leaf]));
            people += leaves + 1;
            sizes = sizes.iter().flat_map(|size| [size + 1, size + leaves]).collect();
        }
        let larger = sizes.into_iter().map(|size| size.max(people - size)).min().unwrap();
        let split = split(&roster(people, &pairs)).unwrap();
        assert_eq!(split.swapped(&balance(&split)).sizes(), [larger, people - larger], "seed {seed}");
    }
}
