//! The state machine that asks a method for one step at a time.

use super::placing::{Backtracking, Greedy};
use super::snapshot::{Instance, Snapshot};
use super::spreading::Spreading;
use super::step::{Method, TripStep};
use crate::CollectVec;
use crate::trips::{Graph, Roster};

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
            order: (0..people).collect_vec(),
            ..Snapshot::default()
        };
        let control = match method {
            Method::Greedy => Control::Greedy(Greedy::default()),
            Method::Backtracking => Control::Backtracking(Backtracking::default()),
            _ => Control::Spreading(Spreading::new(people, method)),
        };
        Machine { step: TripStep::Begin, index: 0, snapshot, control }
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.step {
            TripStep::Split { .. } => Some(Ending::Split),
            TripStep::OddCycle { .. } => Some(Ending::OddCycle),
            TripStep::Stuck { .. } => Some(Ending::Stuck),
            TripStep::Capped { .. } => Some(Ending::Capped),
            _ => None,
        }
    }

    /// Takes one step, unless the run is over.
    pub fn advance(&mut self, instance: &Instance) -> bool {
        if self.ending().is_some() {
            return false;
        }
        self.step = match &mut self.control {
            Control::Greedy(greedy) => greedy.step(instance, &mut self.snapshot),
            Control::Backtracking(backtracking) => backtracking.step(instance, &mut self.snapshot),
            Control::Spreading(spreading) => spreading.step(&instance.graph, &mut self.snapshot),
        };
        self.index += 1;
        true
    }
}

/// The steps of a method, each made when it is asked for.
pub struct Run {
    instance: Instance,
    machine: Machine,
    begun: bool,
}

impl Run {
    pub fn new(roster: &Roster, method: Method) -> Self {
        Run { instance: Instance::of(roster), machine: Machine::new(roster.people(), method), begun: false }
    }

    pub fn graph(&self) -> &Graph {
        &self.instance.graph
    }
}

impl Iterator for Run {
    type Item = TripStep;

    fn next(&mut self) -> Option<TripStep> {
        let begun = std::mem::replace(&mut self.begun, true);
        (!begun || self.machine.advance(&self.instance)).then(|| self.machine.step.clone())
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
