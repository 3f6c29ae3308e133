//! Graphs whose lists of co-workers are sorted and have no repeats. The searches work only on these.

use crate::pace::Pace;
use crate::trips::{Graph, Person};

/// The subgraph induced by `members`, numbered in that order. Their new numbers are left in `numbers`.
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
        crate::sort::numbers(&mut list);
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

/// The size of the k-core for k = `trips`. In smallest-last order it comes first, and only it needs a search.
///
/// Each of the others has fewer than `trips` co-workers before them, so placed in order they always find a trip.
pub fn core_size(graph: &Graph, trips: u32) -> u32 {
    let is_in_core = |&person: &Person| co_workers_below(graph, person, person).len() >= trips as usize;
    (0..graph.people()).rfind(is_in_core).map_or(0, |last| last + 1)
}
