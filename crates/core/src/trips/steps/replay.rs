//! A run that can be stepped back and scrubbed.

use super::machine::Machine;
use super::snapshot::Instance;
use super::{Method, Phase, Snapshot, TripStep};
use crate::trips::{Graph, Roster};

/// However long the run, no more states than this are kept.
const MOST_SAVED: usize = 16;

/// A position in a run. The state at a step is the same whichever way it was reached.
///
/// Making one runs the method through once, to count its steps. Seeking runs it again from the nearest of
/// a few evenly spaced saved states, so memory follows the roster and not the number of steps.
pub struct Replay {
    instance: Instance,
    machine: Machine,
    saved: Vec<Machine>,
    len: u32,
    phases: Vec<(u32, Phase)>,
}

impl Replay {
    /// Stands at step 0, where nobody is placed.
    pub fn new(roster: &Roster, method: Method) -> Self {
        let instance = Instance::of(roster);
        let mut machine = Machine::new(roster.people(), method);
        let mut saved = vec![machine.clone()];
        let mut spacing = 4096;
        let mut phases = vec![(0, Phase::Begin)];
        while machine.advance(&instance) {
            let phase = machine.step.phase();
            if matches!(machine.step, TripStep::Start { .. }) || phases.last().is_some_and(|last| last.1 != phase) {
                phases.push((machine.index, phase));
            }
            if machine.index.is_multiple_of(spacing) {
                if saved.len() == MOST_SAVED {
                    spacing *= 2;
                    saved.retain(|state| state.index.is_multiple_of(spacing));
                }
                saved.push(machine.clone());
            }
        }
        Replay { instance, len: machine.index + 1, machine: saved[0].clone(), saved, phases }
    }

    /// The number of steps.
    #[expect(clippy::len_without_is_empty, reason = "every run has a first and a last step")]
    pub fn len(&self) -> u32 {
        self.len
    }

    /// Goes to step `index`, or to the last if there are not that many.
    pub fn seek(&mut self, index: u32) {
        if let Some(state) = self.saved.iter().rfind(|state| state.index <= index)
            && !(state.index..=index).contains(&self.machine.index)
        {
            self.machine = state.clone();
        }
        while self.machine.index < index && self.machine.advance(&self.instance) {}
    }

    /// The number of the present step, from 0.
    pub fn index(&self) -> u32 {
        self.machine.index
    }

    pub fn step(&self) -> &TripStep {
        &self.machine.step
    }

    /// The working data just after the present step.
    pub fn snapshot(&self) -> &Snapshot {
        &self.machine.snapshot
    }

    /// The first step of each phase, in order. Each new component starts [`Phase::Spread`] afresh.
    pub fn phases(&self) -> &[(u32, Phase)] {
        &self.phases
    }

    pub fn graph(&self) -> &Graph {
        &self.instance.graph
    }
}
