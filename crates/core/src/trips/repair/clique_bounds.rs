//! First lower bounds, from cliques that are found greedily in about linear time.

use super::sorted::{are_co_workers, co_workers_below};
use crate::CollectVec;
use crate::pace::Pace;
use crate::trips::{Graph, Person};

/// The size of a clique, in which everyone has worked with everyone else, grown from the first person.
pub async fn clique_size(graph: &Graph, pace: &Pace) -> u32 {
    let mut candidates: Vec<Person> = (0..graph.people()).collect_vec();
    let mut size = 0;
    while let Some(&member) = candidates.first() {
        candidates.retain(|&other| are_co_workers(graph, member, other));
        size += 1;
        pace.spend(12 * candidates.len()).await;
    }
    size
}

/// Partitions everyone into cliques, and counts those beyond the two from each who could travel.
pub async fn surplus_in_cliques(graph: &Graph, pace: &Pace) -> u32 {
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
        pace.spend(4 * graph.co_workers(person).len()).await;
    }
    sizes.iter().map(|size| size.saturating_sub(2)).sum()
}
