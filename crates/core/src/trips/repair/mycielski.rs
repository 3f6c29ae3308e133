//! A bound on the trips that goes beyond cliques, by finding Mycielski's construction inside the graph.
//!
//! Take a subgraph that needs k trips. A *shadow* of a member has worked with all that member's co-workers in the
//! subgraph. If some *hub* has worked with a shadow of every member, the subgraph needs k + 1 trips once they are added:
//! with only k, each member on the hub's trip could move to their shadow's trip, which would leave the old subgraph on
//! k - 1. Subgraphs are grown greedily from cliques. A round reads the co-workers of every shadow.

use super::cliques::Clique;
use super::component::Component;
use super::sorted::are_co_workers;
use crate::trips::Person;

/// Shared among the starts by the square of their size, as large cliques cost more and seldom grow.
const EFFORT: usize = 1_000;

/// The cliques must have two or more members, and all the same number.
pub async fn raise_bound(component: &Component, cliques: &[Clique]) {
    let size = cliques.first().map_or(1, Vec::len);
    for clique in cliques.iter().take(EFFORT / (size * size)) {
        let mut subgraph = Subgraph(vec![Vec::new(); component.graph.people() as usize]);
        for (index, &member) in clique.iter().enumerate() {
            clique[..index].iter().for_each(|&other| subgraph.link(member, other));
        }
        let mut trips = size as u32;
        while subgraph.grow(component).await {
            trips += 1;
            component.raise_bound(trips);
        }
    }
}

/// Each person's co-workers within the subgraph; none for those outside it.
struct Subgraph(Vec<Vec<Person>>);

impl Subgraph {
    fn link(&mut self, a: Person, b: Person) {
        if !self.0[a as usize].contains(&b) {
            self.0[a as usize].push(b);
            self.0[b as usize].push(a);
        }
    }

    /// Adds a hub and its shadows, if there is one.
    async fn grow(&mut self, component: &Component) -> bool {
        let Component { graph, pace, .. } = component;
        pace.spend(4 * self.0.len()).await;
        // For each person, how many members in a row they could be the hub for.
        let mut served = vec![0; self.0.len()];
        let mut members = Vec::new();
        for links in self.0.iter().filter(|links| !links.is_empty()) {
            let mut shadows = Vec::new();
            for &person in graph.co_workers(links[0]) {
                let known = links.iter().take_while(|&&other| are_co_workers(graph, person, other)).count();
                if known == links.len() {
                    shadows.push(person);
                    for &hub in graph.co_workers(person) {
                        served[hub as usize] += usize::from(served[hub as usize] == members.len());
                    }
                    pace.charge(graph.co_workers(person).len());
                }
                pace.spend(6 * (known + 1)).await;
            }
            members.push((links.clone(), shadows));
        }
        // People of high degree leave the most ways to grow further.
        let degree = |&person: &Person| graph.co_workers(person).len();
        let (mut top_score, mut hub, mut best_shadows) = (0, 0, Vec::new());
        for candidate in (0..graph.people()).filter(|&person| served[person as usize] == members.len()) {
            let mut chosen = Vec::new();
            for (_, shadows) in &members {
                let known = shadows.iter().copied().filter(|&person| are_co_workers(graph, candidate, person));
                chosen.extend(known.max_by_key(degree));
                pace.spend(6 * shadows.len()).await;
            }
            let score = chosen.iter().chain([&candidate]).map(degree).sum();
            if score > top_score {
                (top_score, hub, best_shadows) = (score, candidate, chosen);
            }
        }
        for ((links, _), shadow) in members.into_iter().zip(best_shadows) {
            for &other in links.iter().chain([&hub]) {
                self.link(shadow, other);
                pace.spend(self.0[shadow as usize].len()).await;
            }
        }
        top_score > 0
    }
}
