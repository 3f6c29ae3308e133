//! The repair searches on graphs whose answers are known.

use triptych_core::trips::repair::{Goal, Plan, Repair, check_plan};
use triptych_core::trips::{Graph, Pair};
use triptych_core::{Resumable, limits};

fn graph_where(people: u32, are_co_workers: impl Fn(u32, u32) -> bool) -> Graph {
    let all = (0..people).flat_map(|b| (0..b).map(move |a| [a, b]));
    Graph::new(people, &all.filter(|&[a, b]| are_co_workers(a, b)).collect::<Vec<_>>())
}

fn proved(graph: &Graph, goal: Goal) -> u32 {
    let mut repair = Repair::new(graph, goal).unwrap();
    assert!(repair.advance(100_000_000), "between {} and {}", repair.lower_bound(), repair.best());
    assert!(check_plan(graph, &repair.plan()));
    repair.best()
}

fn both(graph: &Graph) -> [u32; 2] {
    [Goal::FewestLeftHome, Goal::FewestTrips].map(|goal| proved(graph, goal))
}

#[test]
fn a_clique_leaves_all_but_two_home_or_takes_a_trip_each() {
    for people in [0, 1, 2, 3, 300] {
        assert_eq!(both(&graph_where(people, |_, _| true)), [people.saturating_sub(2), people]);
    }
}

#[test]
fn the_largest_rosters_are_proved_and_larger_ones_refused() {
    let people = limits::SEARCH_PEOPLE;
    let rings =
        |size: u32| -> Vec<Pair> { (0..people / size * size).map(|a| [a, a - a % size + (a + 1) % size]).collect() };
    assert_eq!(both(&Graph::new(people, &rings(people))), [0, 2]);
    assert_eq!(both(&Graph::new(people, &rings(people - 1))), [1, 3]);
    assert_eq!(both(&Graph::new(people, &rings(5))), [people / 5, 3]);
    assert!(Repair::new(&Graph::new(people + 1, &[]), Goal::FewestTrips).is_err());
}

#[test]
fn queens_need_more_trips_than_any_clique_shows() {
    for (side, trips) in [(5, 5), (6, 7), (7, 7), (8, 9)] {
        let attack = |a: u32, b: u32| {
            let (down, across) = (b / side - a / side, (a % side).abs_diff(b % side));
            down == 0 || across == 0 || down == across
        };
        assert_eq!(proved(&graph_where(side * side, attack), Goal::FewestTrips), trips);
    }
}

#[test]
fn each_round_of_mycielskis_construction_adds_a_trip() {
    let (mut people, mut pairs) = (2, vec![[0, 1]]);
    for trips in 3..=7 {
        let shadows: Vec<Pair> = pairs.iter().flat_map(|&[a, b]| [[a, b + people], [b, a + people]]).collect();
        pairs.extend(shadows.into_iter().chain((people..2 * people).map(|shadow| [shadow, 2 * people])));
        people = 2 * people + 1;
        assert_eq!(proved(&Graph::new(people, &pairs), Goal::FewestTrips), trips);
    }
}

#[test]
fn overlapping_teams_are_counted_together() {
    // Each row and each column of a grid is a team, so at most two travel from each of the 12 rows.
    let grid = graph_where(12 * 15, |a, b| a / 15 == b / 15 || a % 15 == b % 15);
    assert_eq!(proved(&grid, Goal::FewestLeftHome), 12 * 15 - 2 * 12);
}

#[test]
fn the_checker_refuses_each_kind_of_bad_plan() {
    let triangle = graph_where(3, |_, _| true);
    let passes = |first: &[u32], home: &[u32]| {
        check_plan(&triangle, &Plan { trips: vec![first.to_vec(), vec![0]], home: home.to_vec() })
    };
    assert!(passes(&[1], &[2]) && passes(&[], &[1, 2]));
    assert!(!passes(&[1, 2], &[]), "co-workers together");
    assert!(!passes(&[1], &[]), "someone missing");
    assert!(!passes(&[1], &[1, 2]), "someone twice");
    assert!(!passes(&[1], &[2, 3]), "a stranger");
}
