//! Hierholzer's algorithm for an Euler path or circuit, one event at a time.
//!
//! Follow unused edges until stuck. Then go along the chain to the first value that still has unused edges, walk a
//! detour from it, which can only get stuck where it began, and splice that in. Repeat to the chain's end.
//!
//! Cost: O(n) for n bones.

use super::graph::{Outline, bit};
use super::model::VALUES;
use super::{Bone, Laid};
use crate::CollectVec;

#[derive(Clone, Copy)]
pub(super) enum Event {
    /// A walk sets out from `value`, with `at` bones of the chain before it.
    SetOut {
        value: u8,
        at: u32,
    },
    Lay(Laid),
    /// The walk is stuck at `value`, and its `length` bones go into the chain from place `at`.
    Splice {
        value: u8,
        at: u32,
        length: u32,
    },
}

pub(super) struct Walk {
    /// The hand, then the extras. They must be one component with at most two odd values.
    bones: Vec<Bone>,
    in_hand: u32,
    /// For each value, its bones that may be unused, the earliest on top.
    waiting: [Vec<u32>; VALUES],
    pub used: Vec<bool>,
    /// The chain up to the value where the walk left it.
    behind: Vec<Laid>,
    /// The rest of the chain, its first bone on top.
    ahead: Vec<Laid>,
    pub detour: Vec<Laid>,
    pub here: u8,
    pub walking: bool,
}

impl Walk {
    pub fn new(hand: &[Bone], extras: &[Bone]) -> Self {
        let bones = [hand, extras].concat();
        let mut waiting: [Vec<u32>; VALUES] = Default::default();
        for (index, bone) in bones.iter().enumerate().rev() {
            waiting[usize::from(bone.0)].push(index as u32);
            waiting[usize::from(bone.1)].push(index as u32);
        }
        // Following the hand's own order leaves a hand that is already a chain as it was written.
        let odd = Outline::of(&bones).odd;
        let mut ends = bones.iter().flat_map(|bone| [bone.0, bone.1]);
        let here = ends.find(|&value| odd == 0 || odd & bit(value) != 0).unwrap_or(0);
        let (used, in_hand) = (vec![false; bones.len()], hand.len() as u32);
        let (behind, ahead, detour) = Default::default();
        Walk { bones, in_hand, waiting, used, behind, ahead, detour, here, walking: false }
    }

    /// The chain so far, without the detour that is being walked.
    pub fn chain_so_far(&self) -> Vec<Laid> {
        self.behind.iter().chain(self.ahead.iter().rev()).copied().collect_vec()
    }

    /// Where in the chain the present detour will go.
    pub fn place(&self) -> u32 {
        self.behind.len() as u32
    }

    pub fn into_chain(mut self) -> Vec<Laid> {
        while self.next().is_some() {}
        self.behind
    }

    fn unused_here(&mut self) -> Option<u32> {
        let waiting = &mut self.waiting[usize::from(self.here)];
        while self.used[*waiting.last()? as usize] {
            waiting.pop();
        }
        waiting.last().copied()
    }
}

impl Iterator for Walk {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if !self.walking {
            while self.unused_here().is_none() {
                let passed = self.ahead.pop()?;
                self.here = passed.bone.1;
                self.behind.push(passed);
            }
            self.walking = true;
            return Some(Event::SetOut { value: self.here, at: self.place() });
        }
        if let Some(index) = self.unused_here() {
            let bone = self.bones[index as usize].starting_with(self.here)?;
            let laid = Laid { bone, index, extra: index >= self.in_hand };
            self.used[index as usize] = true;
            self.detour.push(laid);
            self.here = bone.1;
            return Some(Event::Lay(laid));
        }
        let event = Event::Splice { value: self.here, at: self.place(), length: self.detour.len() as u32 };
        self.here = self.detour.first()?.bone.0;
        self.ahead.extend(self.detour.drain(..).rev());
        self.walking = false;
        Some(event)
    }
}
