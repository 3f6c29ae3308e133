//! The exact search for the fewest trips.
//!
//! Cliques give the first bounds. The solver is then asked for a plan with that many trips: each refusal raises the
//! bound by one, and the first plan is the best.

use super::cliques::{self, Clique};
use super::seating::{Answer, Claim, Solver};
use super::{Group, mycielski, order};
use crate::trips::Person;

const TRIES_PER_CLIQUE_SEARCH: u32 = 20_000;
/// The solver takes some 100 bytes for each person on each trip. Past this, only the other bounds can finish a proof.
const MOST_SEATS: u32 = 1 << 19;
/// How often to see whether another group has raised the bound.
const GUESSES_PER_LOOK: u32 = 100_000;

pub async fn prove(group: &Group) {
    let cliques = largest_cliques(group).await;
    mycielski::raise_bound(group, &cliques).await;
    while !group.is_settled() {
        let trips = group.lower_bound();
        let people = order::hard_people(&group.graph, trips);
        if people * trips > MOST_SEATS {
            return;
        }
        let mut solver = Solver::new(group, people, trips).await;
        for person in 0..people {
            solver.require(&(0..trips).map(|trip| Solver::seat(person, trip, trips)).collect::<Vec<_>>());
            group.pace.spend(1).await;
        }
        let is_hard = |clique: &&Clique| clique.iter().all(|&member| member < people);
        // Clause learning is slow to see for itself that a clique as large as the number of trips fills every trip.
        for clique in cliques.iter().filter(is_hard).filter(|clique| clique.len() == trips as usize) {
            for trip in 0..trips {
                solver.require(&clique.iter().map(|&member| Solver::seat(member, trip, trips)).collect::<Vec<Claim>>());
                group.pace.spend(1).await;
            }
        }
        // Trips can be numbered in the order in which any list of people first uses them.
        let busyness =
            |clique: &&Clique| clique.iter().map(|&member| group.graph.co_workers(member).len()).sum::<usize>();
        let start = cliques.iter().filter(is_hard).max_by_key(busyness).map_or(&[][..], Vec::as_slice);
        for (latest, person) in (0..).zip(leaders(group, start, people, trips).await) {
            for trip in latest + 1..trips {
                solver.require(&[!Solver::seat(person, trip, trips)]);
            }
            group.pace.spend(1).await;
        }
        while group.lower_bound() == trips {
            match solver.solve(&[], GUESSES_PER_LOOK).await {
                Answer::Plan(places) => return group.complete_and_offer(places, trips).await,
                Answer::Core(_) => group.raise_bound(trips + 1),
                Answer::Unknown => {}
            }
        }
    }
}

/// The cliques of the largest size found, which becomes the bound.
async fn largest_cliques(group: &Group) -> Vec<Clique> {
    let (mut largest, mut size) = (Vec::new(), 2);
    for last in 0..group.graph.people() {
        for clique in cliques::ending_at(group, last, size, TRIES_PER_CLIQUE_SEARCH).await {
            if clique.len() > size {
                size = clique.len();
                largest.clear();
                group.raise_bound(size as u32);
            }
            if clique.len() == size {
                largest.push(clique);
            }
        }
    }
    largest
}

/// One of the first `people` for each trip: `start`, then whoever has the most co-workers among those chosen.
async fn leaders(group: &Group, start: &[Person], people: u32, trips: u32) -> Vec<Person> {
    let mut scores: Vec<usize> = (0..people).map(|person| group.graph.co_workers(person).len()).collect();
    let mut leaders = Vec::new();
    for index in 0..trips.min(people) as usize {
        let keenest = || (0..people).max_by_key(|&person| scores[person as usize]).unwrap_or(0);
        let leader = start.get(index).copied().unwrap_or_else(keenest);
        leaders.push(leader);
        scores[leader as usize] = 0;
        for &other in order::co_workers_below(&group.graph, leader, people) {
            if scores[other as usize] > 0 {
                scores[other as usize] += people as usize;
            }
        }
        group.pace.spend(people as usize).await;
    }
    leaders
}
