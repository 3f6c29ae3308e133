//! Orders of people, and graphs renumbered to follow them.
//!
//! The searches work only on renumbered graphs, whose lists of co-workers rise and have no repeats.

use super::pace::Pace;
use crate::trips::{Graph, Person};

/// Smallest-last order: whoever has the fewest co-workers goes last, and so on among the rest. Linear time.
pub async fn hardest_first(graph: &Graph, pace: &Pace) -> Vec<Person> {
    const TAKEN: usize = usize::MAX;
    let people = graph.people() as usize;
    let mut counts: Vec<usize> = (0..graph.people()).map(|person| graph.co_workers(person).len()).collect();
    // People are filed again whenever their count falls. Only repeated pairs can reach the last file.
    let mut files = vec![Vec::new(); people + 1];
    for person in 0..graph.people() {
        files[counts[person as usize].min(people)].push(person);
    }
    let mut order = Vec::with_capacity(people);
    let mut fewest = 0;
    while order.len() < people {
        match files[fewest].pop() {
            None => fewest += 1,
            Some(person) if counts[person as usize] == TAKEN => {}
            Some(person) => {
                counts[person as usize] = TAKEN;
                order.push(person);
                for &other in graph.co_workers(person) {
                    let count = &mut counts[other as usize];
                    if *count != TAKEN {
                        *count -= 1;
                        files[people.min(*count)].push(other);
                        fewest = fewest.min(*count);
                    }
                }
                pace.spend(4 * graph.co_workers(person).len()).await;
            }
        }
    }
    order.reverse();
    order
}

/// Everyone still `waiting` whom `start` can reach, nearest first. They wait no more.
pub async fn breadth_first(graph: &Graph, start: Person, waiting: &mut [bool], pace: &Pace) -> Vec<Person> {
    let mut order = vec![start];
    waiting[start as usize] = false;
    let mut next = 0;
    while let Some(&person) = order.get(next) {
        next += 1;
        for &other in graph.co_workers(person) {
            if waiting.get_mut(other as usize).is_some_and(std::mem::take) {
                order.push(other);
            }
        }
        pace.spend(graph.co_workers(person).len()).await;
    }
    order
}

/// The graph among `members`, numbered in that order. Their new numbers are left in `numbers`.
pub async fn renumber(graph: &Graph, members: &[Person], numbers: &mut [Person], pace: &Pace) -> Graph {
    for (number, &member) in (0..).zip(members) {
        numbers[member as usize] = number;
    }
    let most = members.iter().map(|&member| graph.co_workers(member).len()).sum();
    let (mut starts, mut lists, mut list) = (vec![0], Vec::with_capacity(most), Vec::new());
    for &member in members {
        for &other in graph.co_workers(member) {
            let number = numbers[other as usize];
            if members.get(number as usize) == Some(&other) {
                list.push(number);
            }
        }
        list.sort_unstable();
        list.dedup();
        lists.append(&mut list);
        starts.push(lists.len() as u32);
        pace.spend(8 * graph.co_workers(member).len()).await;
    }
    Graph::from_lists(starts, lists)
}

/// The co-workers of `person` whose numbers are below `end`.
pub fn co_workers_below(graph: &Graph, person: Person, end: Person) -> &[Person] {
    let all = graph.co_workers(person);
    &all[..all.partition_point(|&other| other < end)]
}

pub fn are_co_workers(graph: &Graph, person: Person, other: Person) -> bool {
    graph.co_workers(person).binary_search(&other).is_ok()
}

/// How many people, from the first, need a search to fit `trips` trips.
///
/// Each of the others has fewer than `trips` co-workers before them, so seated in order they always find a trip.
pub fn hard_people(graph: &Graph, trips: u32) -> u32 {
    let is_hard = |&person: &Person| co_workers_below(graph, person, person).len() >= trips as usize;
    (0..graph.people()).rfind(is_hard).map_or(0, |last| last + 1)
}
