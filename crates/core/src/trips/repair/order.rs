//! Orders in which to take people.

use crate::CollectVec;
use crate::pace::Pace;
use crate::trips::{Graph, Person};

/// Smallest-last (degeneracy) order: whoever has the fewest co-workers goes last, and so on among the rest. Linear time.
pub async fn smallest_last(graph: &Graph, pace: &Pace) -> Vec<Person> {
    const TAKEN: usize = usize::MAX;
    let people = graph.people() as usize;
    let mut degrees: Vec<usize> = (0..graph.people()).map(|person| graph.co_workers(person).len()).collect_vec();
    // A bucket queue: people are added again whenever their degree falls. Only repeated pairs reach the last bucket.
    let mut buckets = vec![Vec::new(); people + 1];
    for person in 0..graph.people() {
        buckets[degrees[person as usize].min(people)].push(person);
    }
    let mut order = Vec::with_capacity(people);
    let mut fewest = 0;
    while order.len() < people {
        match buckets[fewest].pop() {
            None => fewest += 1,
            Some(person) if degrees[person as usize] == TAKEN => {}
            Some(person) => {
                degrees[person as usize] = TAKEN;
                order.push(person);
                for &other in graph.co_workers(person) {
                    let degree = &mut degrees[other as usize];
                    if *degree != TAKEN {
                        *degree -= 1;
                        buckets[people.min(*degree)].push(other);
                        fewest = fewest.min(*degree);
                    }
                }
                pace.spend(4 * graph.co_workers(person).len()).await;
            }
        }
    }
    order.reverse();
    order
}

/// Breadth-first search from `start` among the `unvisited`, nearest first. Linear time.
pub async fn breadth_first(graph: &Graph, start: Person, unvisited: &mut [bool], pace: &Pace) -> Vec<Person> {
    let mut order = vec![start];
    unvisited[start as usize] = false;
    let mut next = 0;
    while let Some(&person) = order.get(next) {
        next += 1;
        for &other in graph.co_workers(person) {
            if unvisited.get_mut(other as usize).is_some_and(std::mem::take) {
                order.push(other);
            }
        }
        pace.spend(graph.co_workers(person).len()).await;
    }
    order
}
