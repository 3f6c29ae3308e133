use triptych_core::trips::{
    Cause, CycleOutlook, Graph, Solution, SplitOutlook, Trip, finish_odd_cycle, finish_split, solve,
};

use crate::{every_odd_cycle, every_split, ring, roster, small_rosters};

#[test]
fn a_placing_is_carried_on_exactly_when_some_split_extends_it() {
    for (roster, mut rng) in small_rosters(3000, 9) {
        let (graph, splits) = (Graph::of(&roster), every_split(&roster));
        let mut placed: Vec<_> = (0..roster.people()).map(|_| Trip::BOTH.get(rng.below(6) as usize).copied()).collect();
        let extensions = |placed: &[Option<Trip>]| {
            let extends = |split: &&Vec<Trip>| placed.iter().zip(*split).all(|(a, b)| a.is_none_or(|a| a == *b));
            splits.iter().filter(extends).count()
        };
        loop {
            let before = extensions(&placed);
            match finish_split(&roster, &placed) {
                SplitOutlook::Next { person, trip, cause } => {
                    assert!(before > 0 && placed[person as usize].replace(trip).is_none());
                    if let Cause::Forced { by } = cause {
                        assert!(graph.co_workers(person).contains(&by) && placed[by as usize] == Some(trip.other()));
                    }
                    assert_eq!(extensions(&placed), if cause == Cause::Free { before / 2 } else { before });
                }
                SplitOutlook::Spoiled { chain } => {
                    assert!(before == 0 && !splits.is_empty());
                    assert!(chain.windows(2).all(|pair| graph.co_workers(pair[0]).contains(&pair[1])));
                    let [first, last] = [0, chain.len() - 1].map(|at| placed[chain[at] as usize].unwrap());
                    break assert_eq!(first == last, chain.len() % 2 == 0);
                }
                SplitOutlook::Finished => break assert!(before == 1 && !placed.contains(&None)),
                SplitOutlook::NoSplit => break assert!(splits.is_empty()),
            }
        }
    }
}

#[test]
fn a_path_is_carried_on_exactly_when_some_odd_cycle_starts_with_it() {
    for (roster, mut rng) in small_rosters(6000, 10) {
        let (graph, cycles) = (Graph::of(&roster), every_odd_cycle(&roster));
        let can_finish = |path: &[u32]| cycles.iter().any(|cycle| cycle.starts_with(path));
        let mut path = vec![rng.below(roster.people())];
        for _ in 0..rng.below(5).min(roster.people()) {
            let mut choices = graph.co_workers(path[path.len() - 1]).to_vec();
            choices.retain(|person| !path.contains(person));
            // Now and then the learner breaks the rules.
            let anyone = rng.below(roster.people());
            path.push(choices.get(rng.below(choices.len() as u32) as usize).copied().unwrap_or(anyone));
        }
        loop {
            match finish_odd_cycle(&roster, &path) {
                CycleOutlook::Next { person } => {
                    path.push(person);
                    assert!(can_finish(&path), "{path:?} in {roster:?}");
                }
                CycleOutlook::Spoiled { keep } => {
                    assert!(!can_finish(&path[..=keep as usize]), "{path:?} in {roster:?}");
                    path.truncate(keep as usize);
                    assert!(can_finish(&path), "{path:?} in {roster:?}");
                }
                CycleOutlook::Finished => break assert!(cycles.contains(&path)),
                CycleOutlook::NoOddCycle => break assert!(cycles.is_empty()),
            }
        }
    }
}

#[test]
fn hints_from_nothing_pick_a_shortest_cycle() {
    for (roster, _) in small_rosters(1000, 14) {
        let Solution::OddCycle(shortest) = solve(&roster) else { continue };
        let mut path = Vec::new();
        while let CycleOutlook::Next { person } = finish_odd_cycle(&roster, &path) {
            path.push(person);
        }
        assert_eq!(path.len(), shortest.people.len());
    }
}

#[test]
fn a_long_ring_needs_no_deep_recursion() {
    assert_eq!(finish_odd_cycle(&roster(100_001, &ring(0..100_001)), &[0, 1]), CycleOutlook::Next { person: 2 });
}
