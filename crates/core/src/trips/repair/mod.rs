//! What to do when there is no split: leave the fewest people home, or run the fewest trips.

mod check;

pub use check::check_plan;

use super::{Graph, Person};
use crate::{Result, Resumable, limits};

/// Who goes where. Each list is in roster order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub trips: Vec<Vec<Person>>,
    pub home: Vec<Person>,
}

/// What to make as small as possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// There are exactly two trips.
    FewestLeftHome,
    /// No one stays home.
    FewestTrips,
}

/// An exact search, by backtracking in roster order. It has a valid plan at all times, and is finished once that is proved best.
pub struct Repair {
    graph: Graph,
    goal: Goal,
    best: Vec<u32>,
    best_cost: u32,
    /// Each placed person's place, and the cost so far.
    path: Vec<(u32, u32)>,
    next_place: u32,
    proved: bool,
}

const HOME: u32 = 2;

impl Repair {
    /// Refuses more than [`limits::SEARCH_PEOPLE`].
    pub fn new(graph: &Graph, goal: Goal) -> Result<Repair> {
        limits::within("The number of people", graph.people().into(), limits::SEARCH_PEOPLE)?;
        let graph = graph.clone();
        let mut repair =
            Repair { graph, goal, best: vec![], best_cost: u32::MAX, path: vec![], next_place: 0, proved: false };
        while repair.best_cost == u32::MAX {
            repair.step();
        }
        Ok(repair)
    }

    /// The people left home, or the trips, in the best plan so far.
    pub fn best(&self) -> u32 {
        self.best_cost
    }

    /// No plan does better than this.
    pub fn lower_bound(&self) -> u32 {
        if self.proved { self.best_cost } else { 0 }
    }

    /// The best plan so far.
    pub fn plan(&self) -> Plan {
        let at = |place| (0..self.graph.people()).filter(|&person| self.best[person as usize] == place).collect();
        match self.goal {
            Goal::FewestLeftHome => Plan { trips: vec![at(0), at(1)], home: at(HOME) },
            Goal::FewestTrips => Plan { trips: (0..self.best_cost).map(at).collect(), home: vec![] },
        }
    }

    fn step(&mut self) {
        let (person, place) = (self.path.len() as u32, self.next_place);
        let so_far = self.path.last().map_or(0, |&(_, cost)| cost);
        let (last, cost, stays) = match self.goal {
            Goal::FewestLeftHome => (HOME, so_far + u32::from(place == HOME), place == HOME),
            Goal::FewestTrips => (so_far, so_far.max(place + 1), false),
        };
        if person == self.graph.people() && so_far < self.best_cost {
            (self.best, self.best_cost) = (self.path.iter().map(|&(place, _)| place).collect(), so_far);
        } else if place > last || cost >= self.best_cost {
            match self.path.pop() {
                Some((place, _)) => self.next_place = place + 1,
                None => self.proved = true,
            }
        } else if stays
            || !self
                .graph
                .co_workers(person)
                .iter()
                .any(|&other| self.path.get(other as usize).is_some_and(|at| at.0 == place))
        {
            self.path.push((place, cost));
            self.next_place = 0;
        } else {
            self.next_place += 1;
        }
    }
}

impl Resumable for Repair {
    fn advance(&mut self, work: u32) -> bool {
        for _ in 0..work {
            if self.proved {
                break;
            }
            self.step();
        }
        self.proved
    }
}
