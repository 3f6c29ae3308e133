//! Large cliques: sets in which everyone has worked with everyone else. No two members can share a trip.

use super::Group;
use super::order::{are_co_workers, co_workers_below};
use crate::trips::Person;

pub type Clique = Vec<Person>;

/// Dense graphs have far too many cliques to list. A missed one only weakens a bound.
const KEPT_PER_PERSON: usize = 16;

/// The largest few cliques of at least `smallest` people whose last member is `last`, and which no one else could join.
///
/// Bron and Kerbosch's search with a pivot, on bit sets of the co-workers who come before `last`; smallest-last order
/// keeps those few. It gives up after trying `patience` members.
pub async fn ending_at(group: &Group, last: Person, mut smallest: usize, patience: u32) -> Vec<Clique> {
    let Group { graph, pace, .. } = group;
    let earlier = co_workers_below(graph, last, last);
    let mut found: Vec<Clique> = Vec::new();
    pace.spend(20).await;
    if earlier.len() + 1 < smallest {
        return found;
    }
    let links = links_among(group, earlier).await;
    let mut everyone = Set::empty(earlier.len());
    (0..earlier.len()).for_each(|index| everyone.flip(index));

    let mut clique = vec![last];
    let mut stack = vec![Choice::among(everyone, &links, group)];
    for _ in 0..patience {
        let Some(choice) = stack.last_mut() else { break };
        let next = choice.untried.members().next();
        let Some(next) = next.filter(|_| clique.len() + choice.candidates.len() >= smallest) else {
            stack.pop();
            clique.pop();
            continue;
        };
        choice.untried.flip(next);
        choice.candidates.flip(next);
        let candidates = choice.candidates.masked(&links[next], 0);
        clique.push(earlier[next]);
        if candidates.len() == 0 && clique.len() >= smallest && is_maximal(group, &clique) {
            found.insert(found.partition_point(|other| other.len() >= clique.len()), clique.clone());
            found.truncate(KEPT_PER_PERSON);
            smallest = found.get(KEPT_PER_PERSON - 1).map_or(smallest, |least| least.len() + 1);
        }
        stack.push(Choice::among(candidates, &links, group));
        pace.spend(60).await;
    }
    found
}

/// For each of `people`, the positions of their co-workers in that same list.
async fn links_among(group: &Group, people: &[Person]) -> Vec<Set> {
    let mut links = vec![Set::empty(people.len()); people.len()];
    for (index, &person) in people.iter().enumerate() {
        let co_workers = co_workers_below(&group.graph, person, person);
        let mut at = 0;
        for &other in co_workers {
            // Both lists rise, and `person` stops the walk.
            while people[at] < other {
                at += 1;
            }
            if people[at] == other {
                links[index].flip(at);
                links[at].flip(index);
            }
        }
        group.pace.spend(co_workers.len() + at + 20).await;
    }
    links
}

fn is_maximal(group: &Group, clique: &[Person]) -> bool {
    !group.graph.co_workers(clique[0]).iter().any(|&other| {
        clique[1..].iter().rev().all(|&member| {
            group.pace.charge(6);
            are_co_workers(&group.graph, member, other)
        })
    })
}

/// The choice of one more member.
struct Choice {
    candidates: Set,
    untried: Set,
}

impl Choice {
    /// A maximal clique holds the pivot or a stranger to the pivot, so only those need trying.
    fn among(candidates: Set, links: &[Set], group: &Group) -> Choice {
        group.pace.charge(candidates.len() * (candidates.0.len() + 2));
        let pivot = candidates.members().max_by_key(|&index| candidates.shared_with(&links[index]));
        let untried = candidates.masked(pivot.map_or(&candidates, |pivot| &links[pivot]), u64::MAX);
        Choice { candidates, untried }
    }
}

#[derive(Clone)]
struct Set(Vec<u64>);

impl Set {
    fn empty(size: usize) -> Set {
        Set(vec![0; size.div_ceil(64)])
    }

    fn flip(&mut self, index: usize) {
        self.0[index / 64] ^= 1 << (index % 64);
    }

    fn len(&self) -> usize {
        self.shared_with(self)
    }

    fn shared_with(&self, other: &Set) -> usize {
        self.0.iter().zip(&other.0).map(|(a, b)| (a & b).count_ones() as usize).sum()
    }

    /// The members that are in `other` if `invert` is 0, or outside it if `invert` is all ones.
    fn masked(&self, other: &Set, invert: u64) -> Set {
        Set(self.0.iter().zip(&other.0).map(|(a, b)| a & (b ^ invert)).collect())
    }

    fn members(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(at, &word)| {
            let nonzero = |word: u64| (word != 0).then_some(word);
            std::iter::successors(nonzero(word), move |word| nonzero(word & (word - 1)))
                .map(move |word| at * 64 + word.trailing_zeros() as usize)
        })
    }
}
