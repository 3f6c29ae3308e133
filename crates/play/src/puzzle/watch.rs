//! Stepping through a method.

use serde::Serialize;
use triptych_core::{Argument, CollectVec, Message};
use ts_rs::TS;

use super::{Questions, Region};

pub trait Watch {
    /// Goes to a step, or to the last if there are fewer, and returns where it stands. Until the next
    /// `configure`, the other methods and the picture are about that step.
    fn seek(&mut self, step: u64) -> u64;

    fn shown(&self) -> Option<Shown>;

    /// The first step of each phase, in order.
    fn phase_starts(&self) -> Vec<u64>;

    /// What a learner is to predict in this run. It may leave the run at any step.
    fn questions(&mut self) -> Questions;

    /// Where the camera should look at this step, if not wherever it was.
    fn spotlight(&self) -> Option<Region> {
        None
    }
}

/// A step as the player shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Shown {
    /// How many steps the run has.
    pub steps: u64,
    /// The title of the phase.
    pub phase: Message,
    /// As the public steps name it.
    #[serde(skip)]
    pub phase_name: &'static str,
    pub message: Message,
    /// The pseudocode, of several lines.
    pub code: Message,
    /// The line of `code` that this step carries out.
    pub line: Option<u32>,
    pub data: Vec<Datum>,
}

/// A piece of working data, such as the queue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Datum {
    pub label: Message,
    pub items: Vec<Argument>,
    /// How many further items are left out.
    pub more: u32,
}

impl Datum {
    pub fn new<Item: Into<Argument>>(label: Message, items: &mut dyn ExactSizeIterator<Item = Item>) -> Self {
        const SHOWN: usize = 27;
        let more = items.len().saturating_sub(SHOWN) as u32;
        Datum { label, items: items.take(SHOWN).map(Item::into).collect_vec(), more }
    }
}
