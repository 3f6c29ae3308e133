//! A bound on the trips that goes beyond cliques, by finding Mycielski's construction inside the graph.
//!
//! Take a part of the graph that needs k trips. A *stand-in* for a member has worked with all that member's co-workers
//! in the part. If some *hub* has worked with a stand-in for every member, the part needs k + 1 trips once they are
//! added: with only k, each member on the hub's trip could move to their stand-in's trip, which would leave the old
//! part on k - 1. Parts are grown greedily from cliques. A round reads the co-workers of every stand-in.

use super::Group;
use super::cliques::Clique;
use super::order::are_co_workers;
use crate::trips::Person;

/// Shared among the starts by the square of their size, as large cliques cost more and seldom grow.
const EFFORT: usize = 1_000;

/// The cliques must have two or more members, and all the same number.
pub async fn raise_bound(group: &Group, cliques: &[Clique]) {
    let size = cliques.first().map_or(1, Vec::len);
    for clique in cliques.iter().take(EFFORT / (size * size)) {
        let mut part = Part(vec![Vec::new(); group.graph.people() as usize]);
        for (index, &member) in clique.iter().enumerate() {
            clique[..index].iter().for_each(|&other| part.link(member, other));
        }
        let mut trips = size as u32;
        while part.grow(group).await {
            trips += 1;
            group.raise_bound(trips);
        }
    }
}

/// Each person's co-workers within the part; none for those outside it.
struct Part(Vec<Vec<Person>>);

impl Part {
    fn link(&mut self, a: Person, b: Person) {
        if !self.0[a as usize].contains(&b) {
            self.0[a as usize].push(b);
            self.0[b as usize].push(a);
        }
    }

    /// Adds a hub and its stand-ins, if there is one.
    async fn grow(&mut self, group: &Group) -> bool {
        let Group { graph, pace, .. } = group;
        pace.spend(4 * self.0.len()).await;
        // For each person, how many members in a row they could be the hub for.
        let mut served = vec![0; self.0.len()];
        let mut roles = Vec::new();
        for links in self.0.iter().filter(|links| !links.is_empty()) {
            let mut stand_ins = Vec::new();
            for &person in graph.co_workers(links[0]) {
                let known = links.iter().take_while(|&&other| are_co_workers(graph, person, other)).count();
                if known == links.len() {
                    stand_ins.push(person);
                    for &hub in graph.co_workers(person) {
                        served[hub as usize] += usize::from(served[hub as usize] == roles.len());
                    }
                    pace.charge(graph.co_workers(person).len());
                }
                pace.spend(6 * (known + 1)).await;
            }
            roles.push((links.clone(), stand_ins));
        }
        // Busy people leave the most ways to grow further.
        let busyness = |&person: &Person| graph.co_workers(person).len();
        let (mut top_score, mut hub, mut cast) = (0, 0, Vec::new());
        for candidate in (0..graph.people()).filter(|&person| served[person as usize] == roles.len()) {
            let mut chosen = Vec::new();
            for (_, stand_ins) in &roles {
                let known = stand_ins.iter().copied().filter(|&person| are_co_workers(graph, candidate, person));
                chosen.extend(known.max_by_key(busyness));
                pace.spend(6 * stand_ins.len()).await;
            }
            let score = chosen.iter().chain([&candidate]).map(busyness).sum();
            if score > top_score {
                (top_score, hub, cast) = (score, candidate, chosen);
            }
        }
        for ((links, _), stand_in) in roles.into_iter().zip(cast) {
            for &other in links.iter().chain([&hub]) {
                self.link(stand_in, other);
                pace.spend(self.0[stand_in as usize].len()).await;
            }
        }
        top_score > 0
    }
}
