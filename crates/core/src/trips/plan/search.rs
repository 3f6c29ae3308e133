//! Runs the searches in turns, until the request is settled.

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::Poll;

use super::incumbent::{Cost, Incumbent};
use super::parties::{Parties, Trips};
use super::problem::{Earlier, Problem};
use super::{anneal, bin_packing, bounds, branch_and_bound, greedy, two_trips};
use crate::Rng;
use crate::pace::Pace;
use crate::trips::Graph;

/// With up to this many parties that have edges, a proof is likely, so branch and bound gets most of the turns.
const SMALL: usize = 48;
/// With more than this many, branch and bound is not tried.
const LARGE: usize = 300;
/// Once the clashes are proved fewest, the search for fewer moves ends after this many steps without a gain, for each
/// party and for a thousand more.
const STEPS_FOR_MOVES: u64 = 20_000;

/// The search for a variant of a proved plan ends after this many steps.
const STEPS_FOR_VARIANT: u64 = 5_000_000;

pub struct Search {
    pub graph: Graph,
    pub parties: Parties,
    pub earlier: Earlier,
    pub best: Incumbent,
    /// Whether plans near the first one matter most.
    pub stay_near: bool,
    /// Whether to swap a proved plan for another as good, if one is soon found.
    pub vary: bool,
}

impl Search {
    /// Offers a plan, counting its cost in one pass over the pairs.
    pub fn offer(&self, trips: &[u8]) {
        let trip_of = self.parties.expand(trips).0;
        let with = |(person, trip)| {
            self.graph.co_workers(person).iter().filter(|&&other| trip_of[other as usize] == trip).count()
        };
        let ends: usize = (0..).zip(trip_of.iter().copied()).map(with).sum();
        self.best.offer(trips, Cost { clashes: ends as u32 / 2, moves: self.earlier.total_moves(trips) });
    }

    /// Starts from `first`, if there is a plan yet. Returns whether any plan keeps the hard rules.
    pub async fn run(&self, first: Option<Trips>, mut rng: Rng, pace: &Pace) -> bool {
        let Search { graph, parties, earlier, best, .. } = self;
        let first = match first {
            Some(first) => first,
            None => {
                let packed = bin_packing::pack(parties, &mut rng, pace).await;
                let Some(first) = packed.and_then(|packed| greedy::greedy(graph, parties, &packed, true, &mut rng))
                else {
                    return false;
                };
                self.offer(&first);
                first
            }
        };
        let problem = Problem::new(graph, parties, earlier, pace).await;
        best.raise_bound(problem.fixed);
        if parties.trips() == 2 {
            match two_trips::without_clash(&problem, &mut rng, pace).await {
                Some(trips) => best.offer(&trips, Cost { clashes: problem.fixed, moves: earlier.total_moves(&trips) }),
                None => best.raise_bound(problem.fixed + 1),
            }
        }
        self.take_turns(&problem, &first, best, u64::MAX, &mut rng, pace).await;

        let proved = best.trips.borrow().clone();
        if let Some(proved) = proved.filter(|_| self.vary) {
            let other = Incumbent::new(best.clashes() + 1, std::slice::from_ref(&proved));
            self.take_turns(&problem, &proved, &other, pace.steps() + STEPS_FOR_VARIANT, &mut rng, pace).await;
            best.trips.replace(other.trips.take().or(Some(proved)));
        }
        true
    }

    /// Until `best` is settled, or the pace reaches `end`.
    async fn take_turns(
        &self,
        problem: &Problem<'_>,
        first: &Trips,
        best: &Incumbent,
        end: u64,
        rng: &mut Rng,
        pace: &Pace,
    ) {
        let Search { parties, earlier, .. } = self;
        let [a, b, c] = [(); 3].map(|()| Rng::new(rng.next_u64()));
        let packed = RefCell::default();
        let annealing = pin!(anneal::anneal(problem, first, self.stay_near, best, a, pace));
        let packing = pin!(bounds::raise_by_packing(problem, &packed, best, b, pace));
        let proving = pin!(branch_and_bound::prove(problem, &packed, best, c, pace));
        let mut tasks: [Pin<&mut dyn Future<Output = ()>>; 3] = [annealing, packing, proving];
        let mut schedule = match problem.edges.iter().filter(|edges| !edges.is_empty()).count() {
            linked if linked <= SMALL => vec![0, 1, 2, 2, 2, 2],
            linked if linked <= LARGE => vec![0, 0, 1, 0, 0, 2],
            _ => vec![0, 0, 1, 0, 0],
        };
        let pinned_moves = earlier.total_moves(&parties.pins);
        let fewest_moves = pinned_moves + parties.movable().map(|party| earlier.fewest_moves(party)).sum::<u32>();
        let budget = STEPS_FOR_MOVES * (parties.count() as u64 + 1_000);
        let mut last_gain = (best.cost.get(), pace.steps());
        poll_fn(|context| {
            let cost = best.cost.get();
            if cost < last_gain.0 || !best.is_proved() {
                last_gain = (cost, pace.steps());
            }
            let has_few_moves = cost.moves == fewest_moves || pace.steps() > last_gain.1 + budget;
            let is_settled = if best.wants_another() { best.has_plan() } else { best.is_proved() && has_few_moves };
            if is_settled || best.is_exhausted.get() || pace.steps() >= end {
                return Poll::Ready(());
            }
            let task = schedule[0];
            schedule.rotate_left(1);
            // Annealing never returns, so the schedule is never empty.
            if tasks[task].as_mut().poll(context).is_ready() {
                schedule.retain(|&other| other != task);
            }
            Poll::Pending
        })
        .await
    }
}
