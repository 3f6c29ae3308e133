//! The test for a bipartite graph, which also finds its connected components.

use super::{Pair, Person, Split, Trip};
use crate::CollectVec;

/// Separates each pair in turn, and lists the pairs that were already on one trip. The graph is bipartite exactly when
/// there are none. O(pairs × log people) at worst, and nearly linear in practice.
///
/// This is union-find with parities and path halving. A person's link is twice an earlier member of their
/// component, plus one if the two go on different trips; a component's first member links to themselves.
pub(super) fn two_colour(people: u32, pairs: &[Pair]) -> (Split, Vec<Pair>) {
    let mut links: Vec<u32> = (0..people).map(|person| 2 * person).collect_vec();
    let mut clashing = Vec::new();
    for &[a, b] in pairs {
        // Soon most people link straight to the first of their component, and this is all that a pair costs.
        if links[a as usize] ^ links[b as usize] == 1 {
            continue;
        }
        let (from_a, from_b) = (link_to_first(&mut links, a), link_to_first(&mut links, b));
        if from_a / 2 != from_b / 2 {
            links[from_a.max(from_b) as usize / 2] = (from_a.min(from_b) & !1) | (!(from_a ^ from_b) & 1);
        } else if from_a == from_b && a != b {
            clashing.push([a, b]);
        }
    }

    // Links point backwards, so one pass can turn each into a component number in place.
    let mut trip_of: Vec<Trip> = Vec::with_capacity(links.len());
    let mut groups = 0;
    for person in 0..links.len() {
        let (earlier, apart) = (links[person] as usize / 2, links[person] as usize & 1);
        if earlier == person {
            trip_of.push(Trip::First);
            links[person] = groups;
            groups += 1;
        } else {
            trip_of.push(Trip::BOTH[trip_of[earlier].index() ^ apart]);
            links[person] = links[earlier];
        }
    }
    (Split { trip_of, group_of: links, groups }, clashing)
}

/// The link that would lead from `person` straight to the first of their component.
fn link_to_first(links: &mut [u32], person: Person) -> u32 {
    let (mut at, mut apart) = (person, 0);
    loop {
        let link = links[at as usize];
        let onward = links[link as usize / 2] ^ (link & 1);
        if onward == link {
            return link ^ apart;
        }
        links[at as usize] = onward;
        apart ^= onward & 1;
        at = onward / 2;
    }
}
