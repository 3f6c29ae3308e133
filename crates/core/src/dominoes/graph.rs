//! A hand as a graph, reduced to what decides the answer: its connected components, its odd values and the spare bones.
//!
//! Sets of values are bit masks, and components are merged as edges are added, in O(values) for each merge.

use super::model::VALUES;
use super::{Bone, Rules, Shape, Supply};
use crate::CollectVec;

/// A set of pip values, one bit each.
pub(super) type Values = u32;

pub(super) fn bit(value: u8) -> Values {
    1 << value
}

/// The members, from the lowest up.
pub(super) fn members(mut values: Values) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (values != 0).then(|| values.trailing_zeros() as u8)?;
        values &= values - 1;
        Some(lowest)
    })
}

pub(super) fn listed(values: Values) -> Vec<u8> {
    members(values).collect_vec()
}

/// Which values some bones connect, and which they show an odd number of times.
#[derive(Clone, Copy, Default)]
pub(super) struct Outline {
    component_of: [Values; VALUES],
    pub present: Values,
    pub odd: Values,
}

impl Outline {
    pub fn of(bones: &[Bone]) -> Self {
        let mut outline = Outline::default();
        bones.iter().for_each(|&bone| outline.add(bone));
        outline
    }

    pub fn add(&mut self, Bone(a, b): Bone) {
        self.odd ^= bit(a) ^ bit(b);
        if self.component_of(a) & bit(b) == 0 {
            let merged = self.component_of(a) | self.component_of(b) | bit(a) | bit(b);
            members(merged).for_each(|value| self.component_of[usize::from(value)] = merged);
            self.present |= merged;
        }
    }

    pub fn with(mut self, bone: Bone) -> Self {
        self.add(bone);
        self
    }

    /// Empty for a value that no bone shows.
    pub fn component_of(&self, value: u8) -> Values {
        self.component_of[usize::from(value)]
    }

    pub fn components(&self) -> impl Iterator<Item = Values> {
        let mut left = self.present;
        std::iter::from_fn(move || {
            let component = self.component_of(members(left).next()?);
            left &= !component;
            Some(component)
        })
    }

    pub fn is_connected(&self) -> bool {
        self.components().nth(1).is_none()
    }

    /// The fewest separate rows that the bones can be laid in.
    pub fn runs(&self) -> u32 {
        self.components().filter(|component| component & self.odd == 0).count() as u32 + self.odd.count_ones() / 2
    }

    /// The counting bound: an extra bone joins at most two runs, or closes one.
    pub fn bound(&self, shape: Shape) -> u32 {
        match shape {
            Shape::Row => self.runs().saturating_sub(1),
            Shape::Ring if self.odd == 0 && self.is_connected() => 0,
            Shape::Ring => self.runs(),
        }
    }
}

/// The bones that can still be borrowed. Doubles are left out, as they never help.
#[derive(Clone, Copy)]
pub(super) struct Spare([Values; VALUES]);

impl Spare {
    pub fn beside(taken: &[Bone], rules: Rules) -> Self {
        let all = if rules.supply == Supply::None { 0 } else { bit(rules.max_pips + 1) - 1 };
        let mut spare = Spare([0; VALUES]);
        members(all).for_each(|value| spare.0[usize::from(value)] = all & !bit(value));
        if rules.supply == Supply::Set {
            taken.iter().for_each(|&bone| spare.remove(bone));
        }
        spare
    }

    pub fn only(bones: &[Bone]) -> Self {
        let mut spare = Spare([0; VALUES]);
        for &Bone(a, b) in bones {
            spare.0[usize::from(a)] |= bit(b);
            spare.0[usize::from(b)] |= bit(a);
        }
        spare
    }

    pub fn remove(&mut self, Bone(a, b): Bone) {
        self.0[usize::from(a)] &= !bit(b);
        self.0[usize::from(b)] &= !bit(a);
    }

    pub fn beyond(&self, value: u8) -> Values {
        self.0[usize::from(value)]
    }

    /// `values`, and all that lie one spare bone away.
    pub fn around(&self, values: Values) -> Values {
        members(values).fold(values, |near, value| near | self.beyond(value))
    }

    /// A spare bone from one of `from` to one of `to`.
    pub fn between(&self, from: Values, to: Values) -> Option<Bone> {
        members(from).find_map(|a| Some(Bone(a, members(self.beyond(a) & to).next()?)))
    }

    /// All that spare bones and the components of `outline` connect to `values`.
    pub fn reach(&self, mut values: Values, outline: &Outline) -> Values {
        loop {
            let wider = members(values).fold(self.around(values), |near, value| near | outline.component_of(value));
            if wider == values {
                return values;
            }
            values = wider;
        }
    }
}
