//! Better plans by simulated annealing, with moves and swaps.
//!
//! A step sends one party to another trip, and then parties either way until both sizes are allowed again, so every
//! state keeps the hard rules. Judging a step takes a few look-ups; making it costs the edges of those moved.

use super::incumbent::Incumbent;
use super::parties::{Party, Trips};
use super::problem::{Problem, find_edge};
use super::state::State;
use crate::pace::Pace;
use crate::{CollectVec, Rng};

/// A temperature is the added cost at which half the steps are made. At this one, 1 in 1,000 may add a clash.
const COLDEST: f32 = 0.1;
const COOLING: f32 = 0.88;
const PARTNERS_TRIED: u32 = 6;
/// Longer exchanges are hardly ever accepted, so they are not judged.
const LONGEST_EXCHANGE: usize = 8;

/// Cools again and again, for longer each time, since nothing tells how much time there is. Two coolings in three
/// start only warm, and so change little. Each starts from the incumbent, or with `stay_near` sometimes from `first`.
pub async fn anneal(
    problem: &Problem<'_>,
    first: &Trips,
    stay_near: bool,
    best: &Incumbent,
    mut rng: Rng,
    pace: &Pace,
) {
    let parties = problem.parties;
    let edges: usize = problem.edges[parties.movable()].iter().map(Vec::len).sum();
    // A party's clashes on different trips differ by about this square root.
    let hot = 0.2 + 0.3 * (edges as f32 / (parties.movable().len() * parties.trips()).max(1) as f32).sqrt();
    let mut sweeps = 2u64;
    for round in u32::from(best.wants_another()) * 2.. {
        let is_hot = round % 3 == 2;
        let is_focused = !best.wants_another() && if stay_near { !is_hot } else { round % 2 == 1 };
        let latest = best.trips.borrow().clone().filter(|_| !stay_near || round % 3 > 0);
        let mut annealer = Annealer::new(problem, latest.as_ref().unwrap_or(first), &mut rng, pace).await;
        let (mut coldest, mut warm) = (COLDEST, 2.0 * COLDEST);
        if stay_near && !best.wants_another() {
            // The true price of a move is next to nothing, but then nothing would pull people back. So prices vary.
            annealer.move_price = 1.0 / (2 << annealer.rng.below(5)) as f32;
            coldest *= annealer.move_price;
            warm = coldest * (1 << annealer.rng.below(3)) as f32;
        }
        let mut temperature = if is_hot { hot } else { warm };
        // Large parties seldom move by themselves.
        for party in parties.movable().filter(|&party| is_hot && parties.size(party) > 2) {
            annealer.pick_trips(party);
            if annealer.propose(party, parties.count()) {
                annealer.make_exchange();
            }
            pace.spend(0).await;
        }
        loop {
            for _ in 0..if is_hot || stay_near { sweeps } else { sweeps.isqrt() + 1 } {
                annealer.sweep(temperature, is_focused, best).await;
            }
            best.offer(&annealer.state.trips, annealer.state.cost);
            pace.spend(100 + parties.count()).await;
            if temperature <= coldest {
                break;
            }
            temperature *= COOLING;
        }
        if is_hot {
            sweeps *= 2;
        }
    }
}

struct Annealer<'a> {
    problem: &'a Problem<'a>,
    pace: &'a Pace,
    rng: &'a mut Rng,
    state: State<'a>,
    /// What moving one person from their earlier trip costs, in clashes.
    move_price: f32,
    /// The movable parties on each trip, and each party's place in its list.
    lists: Vec<Vec<Party>>,
    positions: Vec<usize>,
    /// The two trips of the proposed step, and the parties that would change between them.
    between: [usize; 2],
    exchange: Vec<Party>,
}

impl<'a> Annealer<'a> {
    async fn new(problem: &'a Problem<'a>, trips: &[u8], rng: &'a mut Rng, pace: &'a Pace) -> Annealer<'a> {
        let (mut lists, mut positions) = (vec![Vec::new(); problem.parties.trips()], vec![0; trips.len()]);
        for party in problem.parties.movable() {
            let list = &mut lists[usize::from(trips[party])];
            positions[party] = list.len();
            list.push(party);
        }
        let state = State::new(problem, trips, pace).await;
        Annealer { problem, pace, rng, state, move_price: 0.0, lists, positions, between: [0; 2], exchange: Vec::new() }
    }

    /// Tries a step for each party, or with `is_focused` several for each party that has a cost. That finds the last
    /// few faults in a large plan sooner, and leaves the rest as it is.
    async fn sweep(&mut self, temperature: f32, is_focused: bool, best: &Incumbent) {
        let movable = self.problem.parties.movable();
        let chosen: Vec<Party> = movable.clone().filter(|&party| !is_focused || self.has_cost(party)).collect_vec();
        self.pace.spend(10 + 3 * movable.len()).await;
        let repeats = 1 + movable.len() / (16 * chosen.len()).max(1);
        for &party in chosen.iter().cycle().take(repeats * chosen.len()) {
            let is_changed = (!is_focused || self.has_cost(party)) && self.step(party, temperature);
            // Another plan is offered only between temperatures, so that it differs by more than one swap.
            if is_changed && !best.wants_another() {
                best.offer(&self.state.trips, self.state.cost);
            }
            self.pace.spend(2).await;
        }
    }

    fn has_cost(&self, party: Party) -> bool {
        let (trip, earlier) = (usize::from(self.state.trips[party]), self.problem.earlier);
        self.state.clashes(party)[trip] > 0 || earlier.moves(party, trip) > earlier.fewest_moves(party)
    }

    /// The Metropolis rule. Returns whether the plan changed.
    fn step(&mut self, party: Party, temperature: f32) -> bool {
        // The bits of a float are nearly its logarithm, and unlike `log2` they are the same on every platform.
        let random = (self.rng.next_u64() >> 32) as u32 | 1;
        let halvings = ((159 << 23) - (random as f32).to_bits()) as f32 / (1 << 23) as f32;
        let allowed = temperature * halvings;
        self.pick_trips(party);
        self.pace.charge(12);
        // Most of the time goes to moves that are good by themselves, and only need someone to come the other way.
        let (clashes, moves) = self.added_by(party);
        let is_good = clashes as f32 + self.move_price * moves as f32 <= allowed;
        let tries = if is_good { PARTNERS_TRIED } else { u32::from(random & 0b1110 == 0) };
        let is_accepted = (0..tries).any(|_| self.propose(party, LONGEST_EXCHANGE) && self.added_cost() <= allowed);
        if is_accepted {
            self.make_exchange();
        }
        is_accepted
    }

    fn pick_trips(&mut self, party: Party) {
        let from = usize::from(self.state.trips[party]);
        let other = self.rng.below(self.lists.len() as u32 - 1) as usize;
        self.between = [from, other + usize::from(other >= from)];
    }

    /// Looks for an exchange of up to `longest` parties that starts with this one.
    fn propose(&mut self, party: Party, longest: usize) -> bool {
        let (parties, sizes) = (self.problem.parties, &self.state.sizes);
        let [from, to] = self.between;
        let most_flow = |from: usize, to| (sizes.loads[from] - sizes.least[from]).min(sizes.free_seats(to)) as i32;
        let (lowest, highest) = (-most_flow(to, from), most_flow(from, to));
        self.exchange.clear();

        // The parties that are taken from a list move to its front, so that none is drawn twice.
        let (mut taken, mut flow) = ([0; 2], 0);
        let (mut side, mut position) = (0, self.positions[party]);
        loop {
            self.pace.charge(12);
            let list = &mut self.lists[self.between[side]];
            let (next, displaced) = (list[position], list[taken[side]]);
            list.swap(position, taken[side]);
            (self.positions[displaced], self.positions[next]) = (position, taken[side]);
            taken[side] += 1;
            self.exchange.push(next);
            flow += (1 - 2 * side as i32) * parties.size(next) as i32;
            // Where a plain move is allowed, half the steps still try a swap.
            if (lowest..=highest).contains(&flow) && (self.exchange.len() > 1 || self.rng.below(2) == 0) {
                return true;
            }
            side = usize::from(flow >= lowest);
            let left = self.lists[self.between[side]].len() - taken[side];
            if left == 0 || self.exchange.len() >= longest {
                return false;
            }
            position = taken[side] + self.rng.below(left as u32) as usize;
        }
    }

    fn ends(&self, party: Party) -> (usize, usize) {
        let from = usize::from(self.state.trips[party]);
        (from, self.between[0] + self.between[1] - from)
    }

    /// The clashes and the moves that the party would add if it changed trips alone.
    fn added_by(&self, party: Party) -> (i32, i32) {
        let ((from, to), clashes, earlier) = (self.ends(party), self.state.clashes(party), self.problem.earlier);
        (clashes[to] as i32 - clashes[from] as i32, earlier.moves(party, to) as i32 - earlier.moves(party, from) as i32)
    }

    fn added_cost(&self) -> f32 {
        let (mut clashes, mut moves) = (0, 0);
        for (index, &party) in self.exchange.iter().enumerate() {
            let (alone, from, edges) = (self.added_by(party), self.state.trips[party], &self.problem.edges[party]);
            (clashes, moves) = (clashes + alone.0, moves + alone.1);
            // Two parties that both change trips stay together or stay apart, which the table does not know.
            for &other in &self.exchange[..index] {
                let weight = find_edge(edges, other).map_or(0, |at| edges[at].weight as i32);
                clashes += if self.state.trips[other] == from { 2 * weight } else { -2 * weight };
            }
            self.pace.charge(4 + 8 * index);
        }
        clashes as f32 + self.move_price * moves as f32
    }

    fn make_exchange(&mut self) {
        while let Some(party) = self.exchange.pop() {
            let ((from, to), position) = (self.ends(party), self.positions[party]);
            self.lists[from].swap_remove(position);
            if let Some(&shifted) = self.lists[from].get(position) {
                self.positions[shifted] = position;
            }
            self.positions[party] = self.lists[to].len();
            self.lists[to].push(party);
            self.state.remove(party);
            self.state.place(party, to);
        }
    }
}
