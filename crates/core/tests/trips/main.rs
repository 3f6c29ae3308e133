//! The rules of the two trips, against brute force.

mod check;
mod finish;
mod generate;
mod solve;
mod steps;

use triptych_core::Rng;
use triptych_core::trips::{Graph, Pair, Person, Roster, RosterBuilder, Trip};

/// People `0..people`, named by their numbers.
fn roster(people: u32, pairs: &[Pair]) -> Roster {
    let mut builder = RosterBuilder::default();
    for person in 0..people {
        builder.person(&person.to_string()).unwrap();
    }
    for &[a, b] in pairs {
        builder.pair(a, b).unwrap();
    }
    builder.finish()
}

/// Pairs written as `Ann-Bob Bob-Cy`.
fn named(pairs: &str) -> Roster {
    let mut builder = RosterBuilder::default();
    for (a, b) in pairs.split_whitespace().filter_map(|pair| pair.split_once('-')) {
        let [a, b] = [a, b].map(|name| builder.person(name).unwrap());
        builder.pair(a, b).unwrap();
    }
    builder.finish()
}

fn ring(people: std::ops::Range<u32>) -> Vec<Pair> {
    people.clone().zip(people.cycle().skip(1)).map(Into::into).collect()
}

/// Seeded rosters of up to `most` people, sparse enough that many have a split.
fn small_rosters(count: u64, most: u32) -> impl Iterator<Item = (Roster, Rng)> {
    (0..count).map(move |seed| {
        let mut rng = Rng::new(seed);
        let people = rng.between(0, most);
        let pairs: Vec<Pair> = (0..rng.below(2 * people)).map(|_| [rng.below(people), rng.below(people)]).collect();
        (roster(people, &pairs), rng)
    })
}

/// Every split, found by trying every placing.
fn every_split(roster: &Roster) -> Vec<Vec<Trip>> {
    let placing = |bits: usize| (0..roster.people()).map(|person| Trip::BOTH[bits >> person & 1]).collect();
    let apart = |bits: &usize| roster.pairs().iter().all(|[a, b]| (bits >> a ^ bits >> b) & 1 == 1);
    (0..1 << roster.people()).filter(apart).map(placing).collect()
}

/// Every odd cycle, from each of its people and in both directions.
fn every_odd_cycle(roster: &Roster) -> Vec<Vec<Person>> {
    let graph = Graph::of(roster);
    let mut paths: Vec<_> = (0..roster.people()).map(|person| vec![person]).collect();
    let mut cycles = Vec::new();
    while let Some(path) = paths.pop() {
        for &next in graph.co_workers(path[path.len() - 1]) {
            if !path.contains(&next) {
                paths.push([&path[..], &[next]].concat());
            } else if next == path[0] && path.len() % 2 == 1 {
                cycles.push(path.clone());
            }
        }
    }
    cycles
}
