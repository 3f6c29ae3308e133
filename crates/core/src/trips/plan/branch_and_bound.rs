//! The exact search: branch and bound with Russian doll search. Exponential at worst.
//!
//! Parties are placed in a fixed order. The bound at a node is the clashes so far, plus each later party's fewest
//! clashes with those placed, plus the fewest clashes among the later parties themselves. That last number is known
//! because the search first solves the last party alone, then the last two, and so on. The packing of `bounds.rs`
//! gives a second bound, which is the better one for tables of teams.

use std::cell::RefCell;

use super::bounds::Subgraph;
use super::incumbent::Incumbent;
use super::parties::Party;
use super::problem::Problem;
use super::state::State;
use crate::pace::Pace;
use crate::{CollectVec, Rng};

/// Proves the fewest clashes, and then the fewest moves.
pub async fn prove(problem: &Problem<'_>, packed: &RefCell<Vec<Subgraph>>, best: &Incumbent, rng: Rng, pace: &Pace) {
    let (order, linked) = order(problem, pace).await;
    let (state, dolls) = (State::new(problem, &[], pace).await, vec![0; order.len() + 1]);
    let (twins, included) = (twins(problem, &order[..linked], pace).await, vec![false; problem.parties.count()]);
    let mut tree = Tree {
        problem,
        packed,
        twins,
        included,
        best,
        pace,
        rng,
        state,
        order,
        linked,
        dolls,
        stack: Vec::new(),
        cutoff: 0,
    };
    for first in (0..linked).rev() {
        tree.included[tree.order[first]] = true;
        tree.dolls[first] = tree.dolls[first + 1];
        tree.search(first, Pass::Doll).await;
        tree.dolls[first] = tree.cutoff - problem.fixed;
        best.raise_bound(tree.cutoff);
    }
    tree.state = State::new(problem, &problem.parties.pins, pace).await;
    tree.search(0, Pass::Clashes).await;
    // With plans excluded, the search says nothing of the clashes that all plans have.
    if !best.wants_another() {
        best.raise_bound(best.clashes());
        tree.search(0, Pass::Moves).await;
    }
    best.is_exhausted.set(true);
}

/// The movable parties in maximum adjacency order: next is whichever has the most pairs with those before it.
/// Parties with no edges come last, the largest first. Also returns how many have edges.
async fn order(problem: &Problem<'_>, pace: &Pace) -> (Vec<Party>, usize) {
    let parties = problem.parties;
    let mut scores: Vec<u64> = problem.edges.iter().map(|edges| edges.len() as u64).collect_vec();
    let (mut waiting, mut lone): (Vec<Party>, Vec<Party>) = parties.movable().partition(|&party| scores[party] > 0);
    let mut order: Vec<Party> = (0..parties.pins.len()).collect_vec();
    for next in 0.. {
        if next == order.len() {
            let Some(at) = (0..waiting.len()).max_by_key(|&at| scores[waiting[at]]) else { break };
            order.push(waiting.swap_remove(at));
        }
        problem.edges[order[next]].iter().for_each(|edge| scores[edge.other()] += u64::from(edge.weight) << 16);
        pace.spend(3 * waiting.len()).await;
    }
    order.drain(..parties.pins.len());
    let linked = order.len();
    order.extend(lone.extract_if(.., |party| parties.size(*party) > 1));
    order.append(&mut lone);
    (order, linked)
}

/// For each party in `order`, the latest one before it that has the same size and the same edges to all others.
async fn twins(problem: &Problem<'_>, order: &[Party], pace: &Pace) -> Vec<Option<Party>> {
    let edges = |party: Party, except: Party| {
        problem.edges[party].iter().map(|edge| (edge.other(), edge.weight)).filter(move |edge| edge.0 != except)
    };
    let are_twins = |a, b| problem.parties.size(a) == problem.parties.size(b) && edges(a, b).eq(edges(b, a));
    let mut twins = Vec::new();
    for (at, &party) in order.iter().enumerate() {
        twins.push(order[..at].iter().copied().rfind(|&other| are_twins(party, other)));
        pace.spend(at * (4 + problem.edges[party].len())).await;
    }
    twins
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    /// The fewest clashes among the last parties alone.
    Doll,
    Clashes,
    /// The fewest moves among the plans with the fewest clashes.
    Moves,
}

struct Branch {
    depth: usize,
    trip: usize,
    /// A lower bound on the clashes below it.
    bound: u32,
    /// The smallest is tried first.
    rank: u64,
}

struct Tree<'a> {
    problem: &'a Problem<'a>,
    packed: &'a RefCell<Vec<Subgraph>>,
    best: &'a Incumbent,
    pace: &'a Pace,
    rng: Rng,
    state: State<'a>,
    order: Vec<Party>,
    /// How many in `order` have edges.
    linked: usize,
    twins: Vec<Option<Party>>,
    /// Whether each party with edges is in the present search.
    included: Vec<bool>,
    /// The fewest clashes among the parties from each place in `order` on.
    dolls: Vec<u32>,
    stack: Vec<Branch>,
    /// Only plans with fewer clashes are of use.
    cutoff: u32,
}

/// Regrets past this count as this.
const MOST_REGRET: usize = 7;

impl Tree<'_> {
    /// Depth-first search over the parties from `first` on. It leaves the state as it was.
    async fn search(&mut self, first: usize, pass: Pass) {
        let end = if pass == Pass::Doll { self.linked } else { self.order.len() };
        let (mut depth, mut bound) = (first, 0);
        self.cutoff = u32::MAX;
        loop {
            self.pace.spend(20).await;
            self.cutoff = self.cutoff.min(self.best.clashes() + u32::from(pass == Pass::Moves));
            if depth < end {
                self.expand(depth, bound, pass);
            } else if pass == Pass::Doll {
                self.cutoff = self.cutoff.min(self.state.cost.clashes);
            } else {
                self.pace.charge(self.order.len());
                self.best.offer(&self.state.trips, self.state.cost);
            }
            let branch = std::iter::from_fn(|| self.stack.pop()).find(|branch| branch.bound < self.cutoff);
            while depth > branch.as_ref().map_or(first, |branch| branch.depth) {
                depth -= 1;
                self.state.remove(self.order[depth]);
            }
            let Some(branch) = branch else { return };
            self.state.place(self.order[depth], branch.trip);
            (depth, bound) = (depth + 1, branch.bound);
        }
    }

    /// Pushes a branch for each trip that the party at `depth` could take, unless the bound rules them out.
    fn expand(&mut self, depth: usize, known: u32, pass: Pass) {
        let (problem, state, order) = (self.problem, &self.state, &self.order);
        let (party, later) = (order[depth], &order[depth..self.linked.max(depth)]);
        let (sizes, trips) = (&state.sizes, problem.parties.trips());
        self.pace.charge((later.len() + 8) * (trips + 2));
        if pass == Pass::Moves {
            self.pace.charge(order.len() - depth);
            let unavoidable: u32 = order[depth..].iter().map(|&party| problem.earlier.fewest_moves(party)).sum();
            if state.cost.moves + unavoidable >= self.best.cost.get().moves {
                return;
            }
        }
        let fewest = |party: Party| state.clashes(party).iter().copied().min().unwrap_or(0);
        let base = state.cost.clashes + self.dolls[depth] + later.iter().map(|&party| fewest(party)).sum::<u32>();
        if base >= self.cutoff {
            return;
        }
        let (mut by_packing, mut counts) = (state.cost.clashes, vec![0; trips]);
        for subgraph in self.packed.borrow().iter() {
            by_packing += subgraph.clashes_to_come(&state.trips, &self.included, &mut counts, self.pace);
        }
        if by_packing >= self.cutoff {
            return;
        }
        let bound = known.max(by_packing).max(base + self.regrets(later));
        // Symmetry breaking: twins take their trips in rising order, unless it matters who is where.
        let twin =
            self.twins.get(depth).copied().flatten().filter(|_| pass != Pass::Moves && !self.best.wants_another());
        let lowest = twin.map(|twin| usize::from(state.trips[twin])).filter(|&trip| trip < trips).unwrap_or(0);
        let start = self.stack.len();
        for trip in (lowest..trips).filter(|&trip| problem.parties.size(party) <= sizes.room(trip)) {
            // Likewise, of empty trips with equal seats, only the first is tried. Moves tell them apart.
            let is_alike = |other: usize| sizes.loads[other] == 0 && sizes.most[other] == sizes.most[trip];
            if pass != Pass::Moves && sizes.loads[trip] == 0 && (0..trip).any(is_alike) {
                continue;
            }
            let (clashes, moves) = (state.clashes(party)[trip], problem.earlier.moves(party, trip));
            let rank = u64::from(clashes) << 32 | u64::from(moves << 16 | self.rng.below(1 << 16));
            let at = start + self.stack[start..].partition_point(|other| other.rank > rank);
            self.stack.insert(at, Branch { depth, trip, bound: bound.max(base + clashes - fewest(party)), rank });
        }
    }

    /// What the sizes add to the bound. A party's *regret* on a trip is its clashes there beyond its fewest. Each trip
    /// must still get some people, and at best they are those with the least regret.
    fn regrets(&self, later: &[Party]) -> u32 {
        let (parties, state) = (self.problem.parties, &self.state);
        let accounted: u32 =
            state.sizes.loads.iter().sum::<u32>() + later.iter().map(|&at| parties.size(at)).sum::<u32>();
        let without_regret = parties.party_of.len() as u32 - accounted;
        let mut total = 0;
        for trip in (0..parties.trips()).filter(|&trip| state.sizes.shortfall(trip) > without_regret) {
            let mut people = [0; MOST_REGRET + 1];
            for &party in later {
                let (clashes, size) = (state.clashes(party), parties.size(party));
                let regret = clashes[trip] - clashes.iter().copied().min().unwrap_or(0);
                people[MOST_REGRET.min((regret / size) as usize)] += size;
            }
            self.pace.charge(later.len() * (parties.trips() + 2));
            let mut needed = state.sizes.shortfall(trip) - without_regret;
            for count in &people[..MOST_REGRET] {
                needed = needed.saturating_sub(*count);
                total += needed;
            }
        }
        total
    }
}
