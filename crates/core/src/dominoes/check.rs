//! Checks someone's own chain against the rules, in one pass. The solver is asked only for the fewest extras.

use super::model::Tally;
use super::{Bone, Hand, Shape, Supply, fewest};
use crate::Verdict;

/// The first rule that a chain breaks. `at` is the place of `bone` in the chain, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChainFault {
    OutsideSet {
        at: u32,
        bone: Bone,
    },
    /// The same bone already lies at place `first`.
    Repeated {
        at: u32,
        bone: Bone,
        first: u32,
    },
    /// No extras are allowed, and the hand has no such bone left.
    NotInHand {
        at: u32,
        bone: Bone,
    },
    /// It does not begin with the value that `before` ends with.
    Mismatch {
        at: u32,
        bone: Bone,
        before: Bone,
    },
}

impl ChainFault {
    /// A name that stays the same from release to release.
    pub fn rule(self) -> &'static str {
        match self {
            Self::OutsideSet { .. } => "outside-set",
            Self::Repeated { .. } => "repeated-bone",
            Self::NotInHand { .. } => "not-in-hand",
            Self::Mismatch { .. } => "ends-differ",
        }
    }

    pub fn at(self) -> u32 {
        let (Self::OutsideSet { at, .. }
        | Self::Repeated { at, .. }
        | Self::NotInHand { at, .. }
        | Self::Mismatch { at, .. }) = self;
        at
    }
}

/// A ring that holds the whole hand but is still open is incomplete with 0 left.
pub fn check_chain(hand: &Hand, chain: &[Bone]) -> Verdict<ChainFault> {
    let left = match unlaid(hand, chain) {
        Ok(bones) => bones.len() as u32,
        Err(fault) => return Verdict::Wrong(fault),
    };
    let closed = chain.first().map(|bone| bone.0) == chain.last().map(|bone| bone.1);
    if left > 0 || (hand.rules().shape == Shape::Ring && !closed) {
        return Verdict::Incomplete { left };
    }
    let used = (chain.len() - hand.bones().len()) as u32;
    match fewest(hand) {
        Some(fewest) if fewest < used => Verdict::NotFewest { used, fewest },
        _ => Verdict::Correct,
    }
}

/// The bones of the hand that a legal chain has not used yet. A bone counts as the hand's while the hand has one like it.
pub fn unlaid(hand: &Hand, chain: &[Bone]) -> Result<Vec<Bone>, ChainFault> {
    let (dealt, mut laid) = (Tally::of(hand.bones()), Tally::default());
    for (place, &bone) in chain.iter().enumerate() {
        let at = place as u32;
        if !hand.rules().has(bone) {
            return Err(ChainFault::OutsideSet { at, bone });
        }
        if hand.rules().supply == Supply::Set && laid[bone] > 0 {
            let first = chain.iter().take_while(|other| other.sorted() != bone.sorted()).count() as u32;
            return Err(ChainFault::Repeated { at, bone, first });
        }
        if hand.rules().supply == Supply::None && laid[bone] == dealt[bone] {
            return Err(ChainFault::NotInHand { at, bone });
        }
        if place > 0 && chain[place - 1].1 != bone.0 {
            return Err(ChainFault::Mismatch { at, bone, before: chain[place - 1] });
        }
        laid[bone] += 1;
    }
    let mut left = hand.bones().to_vec();
    left.retain(|&bone| {
        let is_left = laid[bone] == 0;
        laid[bone] -= u32::from(!is_left);
        is_left
    });
    Ok(left)
}
