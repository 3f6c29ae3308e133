//! The best plan so far (the incumbent) and the lower bound, which all the searches share.

use std::cell::{Cell, RefCell};

use super::parties::Trips;
use crate::CollectVec;

/// Fewer clashes always win. Among equals, fewer people moved from the earlier plan.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub clashes: u32,
    pub moves: u32,
}

pub struct Incumbent {
    pub trips: RefCell<Option<Trips>>,
    /// The cost to beat.
    pub cost: Cell<Cost>,
    /// No plan has fewer clashes.
    pub lower_bound: Cell<u32>,
    /// Whether a complete search has found nothing that beats `cost`.
    pub is_exhausted: Cell<bool>,
    /// Partitions that are not wanted.
    excluded: Vec<Trips>,
}

impl Incumbent {
    /// Takes only plans with fewer than `to_beat` clashes, and none that is an `excluded` one with its trips renumbered.
    pub fn new(to_beat: u32, excluded: &[Trips]) -> Incumbent {
        Incumbent {
            trips: RefCell::new(None),
            cost: Cell::new(Cost { clashes: to_beat, moves: 0 }),
            lower_bound: Cell::new(0),
            is_exhausted: Cell::new(false),
            excluded: excluded.iter().map(|trips| partition(trips)).collect_vec(),
        }
    }

    pub fn clashes(&self) -> u32 {
        self.cost.get().clashes
    }

    pub fn has_plan(&self) -> bool {
        self.trips.borrow().is_some()
    }

    pub fn wants_another(&self) -> bool {
        !self.excluded.is_empty()
    }

    pub fn is_proved(&self) -> bool {
        self.lower_bound.get() >= self.clashes()
    }

    pub fn raise_bound(&self, bound: u32) {
        self.lower_bound.set(bound.max(self.lower_bound.get()));
    }

    /// Keeps a plan if it is the best so far. It must keep the hard rules.
    pub fn offer(&self, trips: &[u8], cost: Cost) {
        if cost < self.cost.get() && !(self.wants_another() && self.excluded.contains(&partition(trips))) {
            self.cost.set(cost);
            self.trips.replace(Some(trips.to_vec()));
        }
    }
}

/// The canonical form of a partition: trips are numbered in order of first use.
fn partition(trips: &[u8]) -> Trips {
    let (mut numbers, mut used) = ([0; 256], 0);
    let number = |&trip: &u8| {
        if numbers[usize::from(trip)] == 0 {
            used += 1;
            numbers[usize::from(trip)] = used;
        }
        numbers[usize::from(trip)]
    };
    trips.iter().map(number).collect_vec()
}
