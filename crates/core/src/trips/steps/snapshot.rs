//! The data that the methods work on.

use std::collections::VecDeque;

use super::step::TripStep;
use crate::CollectVec;
use crate::trips::{Graph, Pair, Person, Roster, Solution, Trip, solve};

/// A method's working data just after a step. [`TripStep::focus`] gives the current person and pair.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    /// Each person's trip so far.
    pub trip_of: Vec<Option<Trip>>,
    /// Who forced each person: the search tree. Greedy and backtracking have none.
    pub forced_by: Vec<Option<Person>>,
    /// The order in which people are taken: that of the roster, until a [`TripStep::Sort`].
    pub order: Vec<Person>,
    /// Greedy's table: the number of possible companions of each person whose row is filled in.
    /// Two people may travel together exactly when they are not a pair.
    pub companions: Vec<u32>,
    /// The queue from its front (propagation, breadth-first), or the stack from its bottom (depth-first, backtracking).
    pub waiting: VecDeque<Person>,
    /// The connected components started so far.
    pub groups: u32,
    /// The co-workers who were forced onto one trip.
    pub clash: Option<Pair>,
    /// The chain of co-workers traced so far, with the clash inside it. At the end it is the odd cycle.
    pub traced: VecDeque<Person>,
    /// Whether the two ends of `traced` are joined.
    pub closed: bool,
    pub placements: u32,
    pub undos: u32,
}

impl Snapshot {
    pub(super) fn place(&mut self, person: Person, trip: Trip) {
        self.trip_of[person as usize] = Some(trip);
        self.placements += 1;
    }

    /// Sorts `order` by most co-workers, which is fewest possible companions. Ties keep roster order.
    pub(super) fn sort(&mut self, graph: &Graph) -> TripStep {
        let key = |&person: &Person| u64::from(!(graph.co_workers(person).len() as u32)) << 32 | u64::from(person);
        let mut keys: Vec<u64> = self.order.iter().map(key).collect_vec();
        crate::sort::keys(&mut keys);
        self.order = keys.into_iter().map(|key| key as Person).collect_vec();
        TripStep::Sort { order: self.order.clone() }
    }

    pub(super) fn split(&self) -> TripStep {
        TripStep::Split { trips: Trip::lists(self.trip_of.iter().copied()) }
    }
}

/// What stays fixed during a run.
pub(super) struct Instance {
    pub graph: Graph,
    /// The fast solver's odd cycle, if there is one. It only explains a failure, and never guides a method.
    pub odd_cycle: Option<Vec<Person>>,
}

impl Instance {
    pub fn of(roster: &Roster) -> Self {
        let odd_cycle = match solve(roster) {
            Solution::Split(_) => None,
            Solution::OddCycle(cycle) => Some(cycle.people),
        };
        Instance { graph: Graph::of(roster), odd_cycle }
    }
}
