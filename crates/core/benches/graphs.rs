//! The native core beside petgraph. Both start from the same list of pairs, so building a graph is part of the time.

use std::hint::black_box;
use std::time::Instant;

use petgraph::algo::{connected_components, dsatur_coloring, is_bipartite_undirected};
use petgraph::graph::UnGraph;
use triptych_core::Rng;
use triptych_core::trips::repair::{Goal, Repair};
use triptych_core::trips::{Graph, Pair, Solution, split_graph};

const ROUNDS: usize = 7;

/// What the work gives, and its median time in milliseconds.
fn time<T>(work: impl Fn() -> T) -> (T, f64) {
    let timed = |_| {
        let began = Instant::now();
        black_box(work());
        began.elapsed().as_secs_f64() * 1000.0
    };
    let mut each: Vec<f64> = (0..ROUNDS).map(timed).collect();
    each.sort_by(f64::total_cmp);
    (work(), each[ROUNDS / 2])
}

fn report(work: &str, ours: f64, theirs: f64) {
    println!("{work:<56} {ours:.1} ms; petgraph {theirs:.1} ms; ours is {:.1}x as fast", theirs / ours);
}

fn petgraph_of(people: u32, pairs: &[Pair]) -> UnGraph<(), ()> {
    let mut graph = UnGraph::with_capacity(people as usize, pairs.len());
    (0..people).for_each(|_| _ = graph.add_node(()));
    graph.extend_with_edges(pairs.iter().map(|&[a, b]| (a, b)));
    graph
}

fn splitting(people: u32, count: u32) {
    let mut rng = Rng::new(1);
    let pairs: Vec<Pair> = (0..count).map(|_| [0, 1].map(|side| 2 * rng.below(people / 2) + side)).collect();
    let (groups, ours) = time(|| match split_graph(people, pairs.as_flattened()) {
        Ok(Solution::Split(split)) => Some(split.groups as usize),
        _ => None,
    });
    // This looks only at the group of one person, which here holds nearly everyone.
    let (splits, testing) = time(|| is_bipartite_undirected(&petgraph_of(people, &pairs), pairs[0][0].into()));
    let (components, counting) = time(|| connected_components(&petgraph_of(people, &pairs)));
    assert_eq!((splits, groups), (true, Some(components)));
    report(&format!("a split, {count} pairs"), ours, testing);
    report(&format!("the groups, {count} pairs"), ours, counting);
}

fn colouring(people: u32, count: u32) {
    let mut rng = Rng::new(2);
    let mut pairs: Vec<Pair> = (0..count).map(|_| [0; 2].map(|_| rng.below(people))).filter(|[a, b]| a < b).collect();
    pairs.sort_unstable();
    pairs.dedup();
    let first_plan = || Repair::new(&Graph::new(people, &pairs), Goal::FewestTrips).map(|repair| repair.plan());
    let (trips, ours) = time(|| first_plan().expect("the size is within the limit").trips.len());
    let (colours, theirs) = time(|| dsatur_coloring(&petgraph_of(people, &pairs)).1);
    report(&format!("a first plan, {} pairs: {trips} trips; DSatur {colours}", pairs.len()), ours, theirs);
}

fn main() {
    splitting(200_000, 1_000_000);
    splitting(2_000_000, 10_000_000);
    colouring(20_000, 400_000);
}
