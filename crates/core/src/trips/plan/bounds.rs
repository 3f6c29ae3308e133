//! Lower bounds on the clashes that need no exhaustive search.
//!
//! The main one is an edge-disjoint packing. A clique with more members than there are trips must have clashes, and
//! so must an odd cycle on two trips. If no two such subgraphs share a pair, their clashes add up. The packing is built
//! greedily, and improved by taking a few neighbouring subgraphs out and packing again.

use std::cell::RefCell;

use super::incumbent::Incumbent;
use super::parties::Party;
use super::problem::{Edge, Problem, find_edge};
use super::sizes::Sizes;
use crate::pace::Pace;
use crate::trips::Graph;
use crate::{CollectVec, Rng};

/// The packing stops after this many tries for each party have gained nothing.
const FAILURES_PER_PARTY: usize = 30;

/// Someone with few people who are not co-workers must share even the smallest trip with some co-workers.
pub fn degree_bound(graph: &Graph, sizes: &Sizes) -> u32 {
    let smallest = sizes.least.iter().copied().min().unwrap_or(0);
    let forced = |person| (graph.co_workers(person).len() as u32 + smallest).saturating_sub(graph.people());
    let each = (0..graph.people()).map(forced);
    each.clone().sum::<u32>().div_ceil(2).max(each.max().unwrap_or(0))
}

/// `packed` is a valid packing at every pause, so branch and bound can use it meanwhile.
pub async fn raise_by_packing(
    problem: &Problem<'_>,
    packed: &RefCell<Vec<Subgraph>>,
    best: &Incumbent,
    rng: Rng,
    pace: &Pace,
) {
    let (count, seats) = (problem.parties.count(), &problem.parties.empty.most);
    // A clique has the fewest clashes when it is spread as evenly as the seats allow.
    let levels =
        (0..count as u32).flat_map(|level| seats.iter().filter(move |&&most| most > level).map(move |_| level));
    let mut packing = Packing {
        unused: Vec::new(),
        next_clashes: levels.take(count).collect_vec(),
        has_two_trips: seats.len() == 2,
        marks: vec![0; count],
        parents: vec![0; count],
        rng,
        pace,
    };
    for edges in &problem.edges {
        packing.unused.push(edges.clone());
        pace.spend(20 + edges.len()).await;
    }
    let total = |subgraphs: &[Subgraph]| subgraphs.iter().map(|subgraph| subgraph.clashes).sum::<u32>();
    packed.replace(packing.fill((0..count).collect_vec()).await);
    let (mut bound, mut failures) = (problem.fixed + total(&packed.borrow()), 0);
    best.raise_bound(bound);
    while failures < FAILURES_PER_PARTY * count {
        let centre = packing.rng.below(count as u32) as Party;
        let edges = &problem.edges[centre];
        let neighbour = edges.get(packing.rng.below(edges.len() as u32) as usize);
        let centres = [centre, neighbour.map_or(centre, |edge| edge.other())];
        pace.charge(packed.borrow().iter().map(|subgraph| 2 * subgraph.members.len()).sum());
        let is_near = |subgraph: &mut Subgraph| centres.iter().any(|centre| subgraph.members.contains(centre));
        let old: Vec<Subgraph> = packed.borrow_mut().extract_if(.., is_near).collect_vec();
        packing.adjust_all(&old, 1).await;
        let mut new =
            packing.fill(old.iter().flat_map(|subgraph| &subgraph.members).copied().chain(centres).collect_vec()).await;
        failures = if total(&new) > total(&old) { 0 } else { failures + 1 };
        if total(&new) >= total(&old) {
            bound += total(&new) - total(&old);
            best.raise_bound(bound);
        } else {
            packing.adjust_all(&new, 1).await;
            packing.adjust_all(&old, -1).await;
            new = old;
        }
        packed.borrow_mut().append(&mut new);
    }
}

/// Some parties and edges among them, of which `clashes` are within a trip in every plan.
pub struct Subgraph {
    members: Vec<Party>,
    edges: Vec<[u16; 2]>,
    clashes: u32,
}

impl Subgraph {
    /// The clashes still to come in a partial plan, if only the `waiting` members are placed as well. `counts` is
    /// scratch space, one for each trip.
    pub fn clashes_to_come(&self, trips: &[u8], waiting: &[bool], counts: &mut [u32], pace: &Pace) -> u32 {
        let (size, mut left, mut clashes) = (self.members.len(), 0, 0);
        counts.fill(0);
        for &member in &self.members {
            match counts.get_mut(usize::from(trips[member])) {
                Some(count) => *count += 1,
                None => left += u32::from(waiting[member]),
            }
        }
        // At best, each joins the trip that has the fewest members so far.
        let mut level = 0;
        while left > 0 {
            let joining = left.min(counts.iter().filter(|&&count| count <= level).count() as u32);
            (left, clashes, level) = (left - joining, clashes + joining * level, level + 1);
        }
        pace.charge(2 * size + (1 + level as usize) * counts.len());
        clashes.saturating_sub((size * (size - 1) / 2 - self.edges.len()) as u32)
    }
}

struct Packing<'a> {
    /// The graph, less one of weight for each subgraph that has the edge.
    unused: Vec<Vec<Edge>>,
    /// The clashes that one more member adds to a clique of each size.
    next_clashes: Vec<u32>,
    has_two_trips: bool,
    /// Scratch space for each party. The marks are zero between uses.
    marks: Vec<u32>,
    parents: Vec<Party>,
    rng: Rng,
    pace: &'a Pace,
}

impl Packing<'_> {
    async fn adjust_all(&mut self, subgraphs: &[Subgraph], change: i32) {
        for subgraph in subgraphs {
            for &[a, b] in &subgraph.edges {
                for (party, other) in [(a, b), (b, a)] {
                    let edges = &mut self.unused[usize::from(party)];
                    if let Some(at) = find_edge(edges, other.into()) {
                        edges[at].weight = edges[at].weight.wrapping_add_signed(change);
                    }
                }
                self.pace.spend(24).await;
            }
        }
    }

    /// Takes cliques at each of `starts` while there are any, and then odd cycles.
    async fn fill(&mut self, mut starts: Vec<Party>) -> Vec<Subgraph> {
        self.rng.shuffle(&mut starts);
        let (mut found, mut bipartite) = (Vec::new(), Vec::new());
        for cycles in [false, true].into_iter().take(1 + usize::from(self.has_two_trips)) {
            for &start in &starts {
                while let Some(subgraph) =
                    if cycles { self.odd_cycle(start, &mut bipartite).await } else { self.clique(start).await }
                {
                    found.push(subgraph);
                    self.adjust_all(&found[found.len() - 1..], -1).await;
                }
            }
        }
        bipartite.into_iter().for_each(|party| self.marks[party] = 0);
        found
    }

    /// Grows a clique greedily. It may lack edges, each of which takes one from its clashes.
    async fn clique(&mut self, start: Party) -> Option<Subgraph> {
        const MEMBER: u32 = u32::MAX;
        let mut clique = Subgraph { members: Vec::new(), edges: Vec::new(), clashes: 0 };
        // The other marks count a party's edges to the members.
        let (mut marked, mut next) = (vec![start], Some(start));
        while let Some(member) = next {
            clique.members.push(member);
            self.marks[member] = MEMBER;
            for edge in self.unused[member].iter().filter(|edge| edge.weight > 0) {
                match &mut self.marks[edge.other()] {
                    &mut MEMBER => clique.edges.push([member as u16, edge.other() as u16]),
                    mark => {
                        marked.extend((*mark == 0).then_some(edge.other()));
                        *mark += 1;
                    }
                }
            }
            let candidates = marked.iter().copied().filter(|&party| self.marks[party] != MEMBER);
            let size = clique.members.len();
            next = candidates.max_by_key(|&party| (self.marks[party], self.rng.next_u64())).filter(|&party| {
                let (missing, added) = (size as u32 - self.marks[party], self.next_clashes[size]);
                let is_worth_it = missing == 0 || missing < added;
                clique.clashes += if is_worth_it { added - missing } else { 0 };
                is_worth_it
            });
            self.pace.spend(30 + 3 * self.unused[member].len() + 4 * marked.len()).await;
        }
        marked.into_iter().for_each(|party| self.marks[party] = 0);
        (clique.clashes > 0).then_some(clique)
    }

    /// The first odd cycle that a breadth-first search meets. If there is none, the component stays marked, and is
    /// added to `bipartite`, so that it is not searched again.
    async fn odd_cycle(&mut self, start: Party, bipartite: &mut Vec<Party>) -> Option<Subgraph> {
        if self.marks[start] > 0 {
            return None;
        }
        // A mark is a depth, from 1.
        self.marks[start] = 1;
        let (mut queue, mut next) = (vec![start], 0);
        while let Some(&party) = queue.get(next) {
            next += 1;
            self.pace.spend(10 + 3 * self.unused[party].len()).await;
            for other in self.unused[party].iter().filter(|edge| edge.weight > 0).map(|edge| edge.other()) {
                if self.marks[other] == 0 {
                    (self.marks[other], self.parents[other]) = (self.marks[party] + 1, party);
                    queue.push(other);
                } else if self.marks[other] == self.marks[party] {
                    let (mut ends, mut edges) = ([party, other], vec![[party as u16, other as u16]]);
                    while ends[0] != ends[1] {
                        edges.extend(ends.map(|end| [self.parents[end] as u16, end as u16]));
                        ends = ends.map(|end| self.parents[end]);
                    }
                    queue.into_iter().for_each(|party| self.marks[party] = 0);
                    let members = edges.iter().map(|&[_, end]| end.into()).collect_vec();
                    return Some(Subgraph { members, edges, clashes: 1 });
                }
            }
        }
        bipartite.append(&mut queue);
        None
    }
}
