//! First answers, in about linear time.

use super::order::{are_co_workers, co_workers_below};
use super::{HOME, Place};
use crate::trips::{Graph, Person};

/// Puts each of `people` who is at home on the first of `trips` trips that holds none of their co-workers, if any does.
pub fn seat(graph: &Graph, people: &mut dyn Iterator<Item = Person>, trips: u32, places: &mut [Place]) {
    let mut closed_to = vec![Person::MAX; trips as usize];
    for person in people {
        if places[person as usize] != HOME {
            continue;
        }
        for &other in graph.co_workers(person) {
            if let Some(mark) = closed_to.get_mut(places[other as usize] as usize) {
                *mark = person;
            }
        }
        places[person as usize] = closed_to.iter().position(|&mark| mark != person).map_or(HOME, |trip| trip as Place);
    }
}

/// The size of a clique, in which everyone has worked with everyone else, grown from the first person.
pub fn clique_size(graph: &Graph) -> u32 {
    let mut candidates: Vec<Person> = (0..graph.people()).collect();
    let mut size = 0;
    while let Some(&member) = candidates.first() {
        candidates.retain(|&other| are_co_workers(graph, member, other));
        size += 1;
    }
    size
}

/// Splits everyone into cliques, and counts those beyond the two from each who could travel.
pub fn surplus_in_cliques(graph: &Graph) -> u32 {
    // Each clique is numbered after its first member.
    let mut clique_of: Vec<usize> = Vec::new();
    let mut sizes = vec![0u32; graph.people() as usize];
    let mut known = sizes.clone();
    for person in 0..graph.people() {
        let cliques = || co_workers_below(graph, person, person).iter().map(|&other| clique_of[other as usize]);
        cliques().for_each(|clique| known[clique] += 1);
        let open = cliques().filter(|&clique| known[clique] == sizes[clique]);
        let joined = open.max_by_key(|&clique| sizes[clique]).unwrap_or(person as usize);
        cliques().for_each(|clique| known[clique] = 0);
        sizes[joined] += 1;
        clique_of.push(joined);
    }
    sizes.iter().map(|size| size.saturating_sub(2)).sum()
}
