//! Playing on the graph. A step along an edge is the move that places its domino.

use triptych_core::dominoes::{Bone, End, Supply};
use triptych_core::msg;

use super::Dominoes;
use super::game::{lay_move, take_move};
use crate::puzzle::Effect;

/// More copies of a bone than this are drawn as one edge with a count.
pub const MOST_LANES: u32 = 5;

/// Two copies of a bone that have changed lanes. A move does not say which of several parallel edges it takes: copies
/// are used in order. So the copy that is next changes lanes with the edge that the learner chose.
pub type Swap = (Bone, u32, u32);

/// Which copy of a bone is drawn in a lane, counting from 0. The hand has `dealt` copies, and the extras follow them.
pub fn copy_in(swaps: &[Swap], bone: Bone, dealt: u32, mut lane: u32) -> u32 {
    if dealt > MOST_LANES {
        return lane + dealt - 1;
    }
    for &(swapped, one, other) in swaps {
        if swapped == bone && (lane == one || lane == other) {
            lane ^= one ^ other;
        }
    }
    lane
}

impl Dominoes {
    /// The vertex that the walk goes on from.
    pub(super) fn here(&self) -> Option<u8> {
        self.position.open(self.position.end).or(self.start)
    }

    pub(super) fn go_on(&self, value: u8) -> Effect {
        Effect::Say(msg!("dominoes-go-on", value = self.words.value(value)))
    }

    /// Until an edge is taken, a vertex that cannot be walked to is a new start.
    pub(super) fn walk_to(&mut self, to: u8) -> Effect {
        let (position, end) = (&self.position, self.position.end);
        if let Some(from) = self.here() {
            let bone = Bone(from, to);
            let may_borrow = self.words.supply != Supply::None;
            if position.in_hand(bone) > 0 || from != to && (may_borrow || !position.chain.is_empty()) {
                return Effect::Move(lay_move(if end == End::Left { bone.turned() } else { bone }, end));
            }
        }
        self.start = position.chain.is_empty().then_some(to);
        self.go_on(to)
    }

    /// An unused edge is added at whichever end it touches, and a used one at an end is taken back.
    pub(super) fn walk_along(&mut self, bone: Bone, lane: u32) -> Effect {
        let position = &self.position;
        let (copy, used) = (copy_in(&self.swaps, bone, position.dealt[bone], lane), position.laid[bone]);
        for end in [position.end, position.other_end()] {
            if copy < used {
                let last = if end == End::Left { position.chain.first() } else { position.chain.last() };
                if copy + 1 == used && last.is_some_and(|last| last.sorted() == bone) {
                    return Effect::Move(take_move(end));
                }
            } else if let Some(fitted) = position.fitted(bone, end) {
                self.swaps.extend((copy != used).then_some((bone, copy, used)));
                return Effect::Move(lay_move(
                    self.start.and_then(|start| bone.starting_with(start)).unwrap_or(fitted),
                    end,
                ));
            }
        }
        match copy < used {
            true => Effect::Refuse(msg!("dominoes-only-ends", graph = true)),
            // The rules refuse it, with the reason.
            false => Effect::Move(lay_move(bone, position.end)),
        }
    }
}
