use triptych_core::Rng;
use triptych_core::trips::{Graph, Pair, RosterSpec, Trip, generate};

use super::geometry::{bounds, distance, mean, sub};
use super::untangle::{Drawing, cross};
use super::*;

fn path(people: u32) -> Vec<Pair> {
    (1..people).map(|person| [person - 1, person]).collect()
}

fn random_pairs(people: u32, count: u32) -> Vec<Pair> {
    let mut rng = Rng::new(count.into());
    (0..count).map(|_| [rng.below(people), rng.below(people)]).collect()
}

fn assert_spaced(points: &[Point]) {
    for (at, &point) in points.iter().enumerate() {
        assert!(point[0].is_finite() && point[1].is_finite());
        assert!(points[..at].iter().all(|&other| distance(point, other) >= 0.99 * GAP), "{at} of {}", points.len());
    }
}

fn crossings(pairs: &[Pair], points: &[Point]) -> usize {
    let lines: Vec<_> = pairs.iter().map(|pair| pair.map(|person| points[person as usize])).collect();
    lines.iter().enumerate().map(|(at, &line)| lines[..at].iter().filter(|&&other| cross(line, other)).count()).sum()
}

#[test]
fn nobody_is_crowded_whatever_the_graph() {
    let star = (1..500).map(|leaf| [0, leaf]).collect();
    let clique = (0..40).flat_map(|a| (0..a).map(move |b| [a, b])).collect();
    let random = [(0, 0), (1, 0), (9, 12), (50, 30), (120, 400), (700, 1000)].map(|(n, m)| (n, random_pairs(n, m)));
    for (people, pairs) in random.into_iter().chain([(500, star), (40, clique)]) {
        let graph = Graph::new(people, &pairs);
        assert_spaced(&network(&graph, 1.6, &[]));
        assert_spaced(&network(&graph, f32::NAN, &vec![Some([0.0; 2]); people as usize * 2 / 3]));
        assert_spaced(&columns(&graph, &(0..people as usize).map(|at| Trip::BOTH[at % 3 % 2]).collect::<Vec<_>>()));
    }
}

#[test]
fn paths_are_straight_and_rings_and_stars_are_round() {
    assert_eq!(network(&Graph::new(4, &path(4)), 1.6, &[]), [[0.0, 0.0], [2.0, 0.0], [4.0, 0.0], [6.0, 0.0]]);
    let (ring, star) = ([path(7), vec![[6, 0]]].concat(), (0..7).map(|leaf| [7, leaf]).collect());
    for (people, pairs) in [(7, ring), (8, star)] {
        let points = network(&Graph::new(people, &pairs), 1.6, &[]);
        let radius = |at: usize| distance(points[at], mean(&points));
        assert!((0..7).all(|at| (radius(at) - radius(0)).abs() < 1e-3));
        assert_eq!(crossings(&pairs, &points), 0);
    }
}

#[test]
fn a_grid_unfolds_and_homework_is_nearly_always_clear() {
    for side in [5, 20] {
        let across = path(side * side).into_iter().filter(|[_, b]| b % side != 0);
        let grid: Vec<_> = across.chain((side..side * side).map(|at| [at - side, at])).collect();
        assert_eq!(crossings(&grid, &network(&Graph::new(side * side, &grid), 1.0, &[])), 0);
    }
    let is_clear = |&seed: &u64| {
        let graph = Graph::of(&generate(RosterSpec { seed, odd_cycle: Some(5), ..RosterSpec::default() }).unwrap());
        Drawing::of(&graph).tangle(&network(&graph, 1.6, &[])) == 0
    };
    assert!((0..40).filter(is_clear).count() >= 36);
}

#[test]
fn groups_are_packed_to_the_aspect() {
    let graph = Graph::new(90, &random_pairs(90, 25));
    for aspect in [0.5, 1.0, 2.0] {
        let [low, high] = bounds(&network(&graph, aspect, &[]));
        let [width, height] = sub(high, low);
        assert!((0.7..1.4).contains(&(width / height / aspect)), "{width} x {height}");
    }
}

#[test]
fn an_edit_moves_nobody_unless_it_tangles_a_small_picture() {
    let pairs = random_pairs(60, 90);
    let before = network(&Graph::new(60, &pairs), 1.6, &[]);
    let earlier: Vec<_> = before.iter().copied().map(Some).collect();
    let after = network(&Graph::new(64, &[pairs, vec![[3, 40], [5, 60], [61, 62]]].concat()), 1.6, &earlier);
    assert_eq!(after[..60], before);
    assert!(distance(after[60], after[5]) < 3.0 * LINE);
    assert_spaced(&after);

    let line: Vec<_> = network(&Graph::new(4, &path(4)), 1.6, &[]).into_iter().map(Some).collect();
    let ring = Graph::new(4, &[path(4), vec![[3, 0]]].concat());
    assert_eq!(Drawing::of(&ring).tangle(&network(&ring, 1.6, &line)), 0);
}

#[test]
fn shuffled_paths_cross_nowhere_in_columns() {
    let mut people: Vec<u32> = (0..30).collect();
    Rng::new(1).shuffle(&mut people);
    let pairs: Vec<_> =
        path(30).into_iter().filter(|&[a, _]| a != 10).map(|pair| pair.map(|at| people[at as usize])).collect();
    let mut trip_of = [Trip::First; 30];
    for &person in people.iter().step_by(2) {
        trip_of[person as usize] = Trip::Second;
    }
    let points = columns(&Graph::new(30, &pairs), &trip_of);
    assert_eq!(crossings(&pairs, &points), 0);
    assert!(points.iter().zip(trip_of).all(|(point, trip)| (point[0] == 0.0) == (trip == Trip::First)));
}
