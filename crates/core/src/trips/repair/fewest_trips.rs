//! The chromatic number, exactly: graph colouring as a series of SAT problems. Exponential at worst.
//!
//! Cliques give the first bounds. The solver is then asked for a plan with that many trips: each refutation raises the
//! bound by one, and the first plan is the best.

use super::cliques::{self, Clique};
use super::component::Component;
use super::sat::{Answer, Solver};
use super::{mycielski, sorted};
use crate::CollectVec;
use crate::trips::Person;

const TRIES_PER_CLIQUE_SEARCH: u32 = 20_000;
/// The solver takes some 100 bytes for each person on each trip. Past this, only the other bounds can finish a proof.
const MOST_VARIABLES: u32 = 1 << 19;
/// How often to see whether another component has raised the bound.
const DECISIONS_PER_LOOK: u32 = 100_000;

pub async fn prove(component: &Component) {
    let cliques = largest_cliques(component).await;
    mycielski::raise_bound(component, &cliques).await;
    while !component.is_solved() {
        let trips = component.lower_bound();
        let people = sorted::core_size(&component.graph, trips);
        if people * trips > MOST_VARIABLES {
            return;
        }
        let mut solver = Solver::new(component, people, trips).await;
        for person in 0..people {
            solver.add_clause(&(0..trips).map(|trip| Solver::takes(person, trip, trips)).collect_vec());
            component.pace.spend(1).await;
        }
        let is_in_core = |clique: &&Clique| clique.iter().all(|&member| member < people);
        // Clause learning is slow to see for itself that a clique as large as the number of trips fills every trip.
        for clique in cliques.iter().filter(is_in_core).filter(|clique| clique.len() == trips as usize) {
            for trip in 0..trips {
                solver.add_clause(&clique.iter().map(|&member| Solver::takes(member, trip, trips)).collect_vec());
                component.pace.spend(1).await;
            }
        }
        // Symmetry breaking: trips can be numbered in the order in which any list of people first uses them.
        let degree =
            |clique: &&Clique| clique.iter().map(|&member| component.graph.co_workers(member).len()).sum::<usize>();
        let start = cliques.iter().filter(is_in_core).max_by_key(degree).map_or(&[][..], Vec::as_slice);
        for (latest, person) in (0..).zip(symmetry_breakers(component, start, people, trips).await) {
            for trip in latest + 1..trips {
                solver.add_clause(&[!Solver::takes(person, trip, trips)]);
            }
            component.pace.spend(1).await;
        }
        while component.lower_bound() == trips {
            match solver.solve(&[], DECISIONS_PER_LOOK).await {
                Answer::Plan(places) => return component.complete_and_offer(places, trips).await,
                Answer::Core(_) => component.raise_bound(trips + 1),
                Answer::Unknown => {}
            }
        }
    }
}

/// The cliques of the largest size found, which becomes the bound.
async fn largest_cliques(component: &Component) -> Vec<Clique> {
    let (mut largest, mut size) = (Vec::new(), 2);
    for last in 0..component.graph.people() {
        for clique in cliques::ending_at(component, last, size, TRIES_PER_CLIQUE_SEARCH).await {
            if clique.len() > size {
                size = clique.len();
                largest.clear();
                component.raise_bound(size as u32);
            }
            if clique.len() == size {
                largest.push(clique);
            }
        }
    }
    largest
}

/// One of the first `people` for each trip: `start`, then whoever has the most co-workers among those chosen.
async fn symmetry_breakers(component: &Component, start: &[Person], people: u32, trips: u32) -> Vec<Person> {
    let mut scores: Vec<usize> = (0..people).map(|person| component.graph.co_workers(person).len()).collect_vec();
    let mut chosen = Vec::new();
    for index in 0..trips.min(people) as usize {
        let most_connected = || (0..people).max_by_key(|&person| scores[person as usize]).unwrap_or(0);
        let person = start.get(index).copied().unwrap_or_else(most_connected);
        chosen.push(person);
        scores[person as usize] = 0;
        for &other in sorted::co_workers_below(&component.graph, person, people) {
            if scores[other as usize] > 0 {
                scores[other as usize] += people as usize;
            }
        }
        component.pace.spend(people as usize).await;
    }
    chosen
}
