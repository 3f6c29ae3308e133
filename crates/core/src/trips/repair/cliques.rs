//! Large cliques: sets in which everyone has worked with everyone else. No two members can share a trip.

use super::bitset::BitSet;
use super::component::Component;
use super::sorted::{are_co_workers, co_workers_below};
use crate::trips::Person;

pub type Clique = Vec<Person>;

/// Dense graphs have far too many cliques to list. A missed one only weakens a bound.
const KEPT_PER_PERSON: usize = 16;

/// The largest few cliques of at least `smallest` people whose last member is `last`, and which no one else could join.
///
/// Bron and Kerbosch's search with a pivot, on bit sets of the co-workers who come before `last`; smallest-last order
/// keeps those few. It gives up after trying `budget` members.
pub async fn ending_at(component: &Component, last: Person, mut smallest: usize, budget: u32) -> Vec<Clique> {
    let Component { graph, pace, .. } = component;
    let earlier = co_workers_below(graph, last, last);
    let mut found: Vec<Clique> = Vec::new();
    pace.spend(20).await;
    if earlier.len() + 1 < smallest {
        return found;
    }
    let adjacency = adjacency_among(component, earlier).await;
    let mut everyone = BitSet::empty(earlier.len());
    (0..earlier.len()).for_each(|index| everyone.flip(index));

    let mut clique = vec![last];
    let mut stack = vec![Choice::among(everyone, &adjacency, component)];
    for _ in 0..budget {
        let Some(choice) = stack.last_mut() else { break };
        let next = choice.untried.members().next();
        let Some(next) = next.filter(|_| clique.len() + choice.candidates.len() >= smallest) else {
            stack.pop();
            clique.pop();
            continue;
        };
        choice.untried.flip(next);
        choice.candidates.flip(next);
        let candidates = choice.candidates.masked(&adjacency[next], 0);
        clique.push(earlier[next]);
        if candidates.len() == 0 && clique.len() >= smallest && is_maximal(component, &clique) {
            found.insert(found.partition_point(|other| other.len() >= clique.len()), clique.clone());
            found.truncate(KEPT_PER_PERSON);
            smallest = found.get(KEPT_PER_PERSON - 1).map_or(smallest, |least| least.len() + 1);
        }
        stack.push(Choice::among(candidates, &adjacency, component));
        pace.spend(60).await;
    }
    found
}

/// For each of `people`, the positions of their co-workers in that same list.
async fn adjacency_among(component: &Component, people: &[Person]) -> Vec<BitSet> {
    let mut adjacency = vec![BitSet::empty(people.len()); people.len()];
    for (index, &person) in people.iter().enumerate() {
        let co_workers = co_workers_below(&component.graph, person, person);
        let mut at = 0;
        for &other in co_workers {
            // Both lists rise, and `person` stops the walk.
            while people[at] < other {
                at += 1;
            }
            if people[at] == other {
                adjacency[index].flip(at);
                adjacency[at].flip(index);
            }
        }
        component.pace.spend(co_workers.len() + at + 20).await;
    }
    adjacency
}

fn is_maximal(component: &Component, clique: &[Person]) -> bool {
    !component.graph.co_workers(clique[0]).iter().any(|&other| {
        clique[1..].iter().rev().all(|&member| {
            component.pace.charge(6);
            are_co_workers(&component.graph, member, other)
        })
    })
}

/// The choice of one more member.
struct Choice {
    candidates: BitSet,
    untried: BitSet,
}

impl Choice {
    /// A maximal clique holds the pivot or someone who is not a co-worker of the pivot, so only those need trying.
    fn among(candidates: BitSet, adjacency: &[BitSet], component: &Component) -> Choice {
        component.pace.charge(candidates.len() * (candidates.words() + 2));
        let pivot = candidates.members().max_by_key(|&index| candidates.shared_with(&adjacency[index]));
        let untried = candidates.masked(pivot.map_or(&candidates, |pivot| &adjacency[pivot]), u64::MAX);
        Choice { candidates, untried }
    }
}
