//! What the methods share: the working data, and the driver that asks for one step at a time.

use std::collections::VecDeque;

use super::placing::{Backtracking, Greedy};
use super::spreading::Spreading;
use super::{Method, TripStep};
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
    /// The groups started so far.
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
        let mut keys: Vec<u64> = self.order.iter().map(key).collect();
        keys.sort_unstable();
        self.order = keys.into_iter().map(|key| key as Person).collect();
        TripStep::Sort { order: self.order.clone() }
    }

    pub(super) fn split(&self) -> TripStep {
        TripStep::Split { trips: Trip::lists(self.trip_of.iter().copied()) }
    }
}

/// What stays fixed during a run.
pub(super) struct Setting {
    pub graph: Graph,
    /// The fast solver's odd cycle, if there is one. It only explains a failure, and never guides a method.
    pub odd_cycle: Option<Vec<Person>>,
}

impl Setting {
    pub fn of(roster: &Roster) -> Self {
        let odd_cycle = match solve(roster) {
            Solution::Split(_) => None,
            Solution::OddCycle(cycle) => Some(cycle.people),
        };
        Setting { graph: Graph::of(roster), odd_cycle }
    }
}

#[derive(Clone)]
enum Control {
    Greedy(Greedy),
    Backtracking(Backtracking),
    Spreading(Spreading),
}

/// A run, stopped just after `step`. A clone carries on exactly as the original would.
#[derive(Clone)]
pub(super) struct Machine {
    pub step: TripStep,
    /// The number of `step`, from 0.
    pub index: u32,
    pub snapshot: Snapshot,
    control: Control,
}

impl Machine {
    pub fn new(people: u32, method: Method) -> Self {
        let snapshot = Snapshot {
            trip_of: vec![None; people as usize],
            forced_by: vec![None; people as usize],
            order: (0..people).collect(),
            ..Snapshot::default()
        };
        let control = match method {
            Method::Greedy => Control::Greedy(Greedy::default()),
            Method::Backtracking => Control::Backtracking(Backtracking::default()),
            _ => Control::Spreading(Spreading::new(people, method)),
        };
        Machine { step: TripStep::Begin, index: 0, snapshot, control }
    }

    fn ending(&self) -> Option<Ending> {
        match self.step {
            TripStep::Split { .. } => Some(Ending::Split),
            TripStep::OddCycle { .. } => Some(Ending::OddCycle),
            TripStep::Stuck { .. } => Some(Ending::Stuck),
            TripStep::Capped { .. } => Some(Ending::Capped),
            _ => None,
        }
    }

    /// Takes one step, unless the run is over.
    pub fn advance(&mut self, setting: &Setting) -> bool {
        if self.ending().is_some() {
            return false;
        }
        self.step = match &mut self.control {
            Control::Greedy(greedy) => greedy.step(setting, &mut self.snapshot),
            Control::Backtracking(backtracking) => backtracking.step(setting, &mut self.snapshot),
            Control::Spreading(spreading) => spreading.step(&setting.graph, &mut self.snapshot),
        };
        self.index += 1;
        true
    }
}

/// The steps of a method, each made when it is asked for.
pub struct Run {
    setting: Setting,
    machine: Machine,
    begun: bool,
}

impl Run {
    pub fn new(roster: &Roster, method: Method) -> Self {
        Run { setting: Setting::of(roster), machine: Machine::new(roster.people(), method), begun: false }
    }

    pub fn graph(&self) -> &Graph {
        &self.setting.graph
    }
}

impl Iterator for Run {
    type Item = TripStep;

    fn next(&mut self) -> Option<TripStep> {
        let begun = std::mem::replace(&mut self.begun, true);
        (!begun || self.machine.advance(&self.setting)).then(|| self.machine.step.clone())
    }
}

/// How a run ends: the kind of its last step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Split,
    OddCycle,
    Stuck,
    Capped,
}

/// What a whole run costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub steps: u32,
    pub placements: u32,
    pub undos: u32,
    pub ending: Ending,
}

/// Runs each method to its end, for comparing them. The order is that of [`Method::ALL`].
pub fn effort(roster: &Roster) -> [Effort; 5] {
    let setting = Setting::of(roster);
    Method::ALL.map(|method| {
        let mut machine = Machine::new(roster.people(), method);
        loop {
            if let Some(ending) = machine.ending() {
                let Snapshot { placements, undos, .. } = machine.snapshot;
                return Effort { steps: machine.index + 1, placements, undos, ending };
            }
            machine.advance(&setting);
        }
    })
}
