//! What each method costs on a roster.

use super::machine::{Ending, Machine};
use super::snapshot::{Instance, Snapshot};
use super::step::Method;
use crate::trips::Roster;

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
    let instance = Instance::of(roster);
    Method::ALL.map(|method| {
        let mut machine = Machine::new(roster.people(), method);
        loop {
            if let Some(ending) = machine.ending() {
                let Snapshot { placements, undos, .. } = machine.snapshot;
                return Effort { steps: machine.index + 1, placements, undos, ending };
            }
            machine.advance(&instance);
        }
    })
}
