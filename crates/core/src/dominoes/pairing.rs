//! A minimum T-join, as in the Chinese postman problem: pairs the odd values along shortest paths of spare bones.
//!
//! It is a minimum-weight matching by memoised search over subsets, which always matches the first odd value left.
//!
//! Cost: that reaches about 1.62^k of the subsets of k odd values, under 100,000 for k = 22. The search stops
//! wherever a simple lower bound is met, which is nearly everywhere.

use super::graph::{Outline, Spare, Values, bit, members};
use super::model::VALUES;
use super::{Bone, Shape};
use crate::CollectVec;

/// More than any pairing costs.
const NEVER: u8 = 100;

/// How many values may stay odd.
fn free_ends(shape: Shape) -> u32 {
    if shape == Shape::Row { 2 } else { 0 }
}

/// The sets of values that spare bones connect and that hold an odd number of odd values, if there are more of
/// them than the shape has ends. One value in each must stay odd, so then there is no pairing.
pub(super) fn stranded(odd: Values, spare: &Spare, shape: Shape) -> Option<Vec<Values>> {
    let (mut left, mut islands) = (odd, Vec::new());
    while let Some(value) = members(left).next() {
        let island = spare.reach(bit(value), &Outline::default());
        if (island & odd).count_ones() % 2 == 1 {
            islands.push(island);
        }
        left &= !island;
    }
    (islands.len() as u32 > free_ends(shape)).then_some(islands)
}

/// Sets inside are sets of places in `odd`, not of values.
pub(super) struct Pairing {
    spare: Spare,
    odd: Vec<u8>,
    distance: [[u8; VALUES]; VALUES],
    /// For each odd value, the others that one spare bone joins it to.
    near: [u32; VALUES],
    free: u32,
    /// Each slot has a key above its one-byte result. A collision overwrites it, which costs only time.
    memory: Vec<u32>,
    /// In the units of [`Resumable`](crate::Resumable).
    pub work: u32,
    /// The fewest spare bones that leave no more odd values than the shape has ends.
    pub cost: u32,
}

impl Pairing {
    pub fn find(odd: Values, spare: &Spare, shape: Shape) -> Option<Pairing> {
        if stranded(odd, spare, shape).is_some() {
            return None;
        }
        // Values with few partners go first, so that what they cost is met early.
        let mut keys: Vec<u32> =
            members(odd).map(|value| (spare.beyond(value) & odd).count_ones() << 8 | u32::from(value)).collect_vec();
        crate::sort::numbers(&mut keys);
        let order: Vec<u8> = keys.iter().map(|&key| key as u8).collect_vec();

        let mut distance = [[NEVER; VALUES]; VALUES];
        for (row, &from) in distance.iter_mut().zip(&order) {
            let (mut reached, mut steps) = (bit(from), 0);
            while odd & !reached != 0 {
                let fresh = spare.around(reached) & !reached;
                if fresh == 0 {
                    break;
                }
                (reached, steps) = (reached | fresh, steps + 1);
                row.iter_mut().zip(&order).filter(|(_, to)| fresh & bit(**to) != 0).for_each(|(cell, _)| *cell = steps);
            }
        }
        let (free, work) = (free_ends(shape), 4 * order.len() as u32);
        let near = distance.map(|row| (0..VALUES).map(|to| u32::from(row[to] == 1) << to).sum());
        let memory = vec![0; 4 << (order.len() * 3 / 4)];
        let mut pairing = Pairing { spare: *spare, odd: order, distance, near, free, memory, work, cost: 0 };
        pairing.cost = pairing.least(pairing.everyone(), free).into();
        Some(pairing)
    }

    fn everyone(&self) -> u32 {
        (1 << self.odd.len()) - 1
    }

    /// The least cost of pairing all but `free` of `left`. It recurses at most 12 deep.
    fn least(&mut self, left: u32, free: u32) -> u8 {
        if left.count_ones() <= free {
            return 0;
        }
        let question = left << 2 | free;
        let slot = (question.wrapping_mul(0x9e37_79b9) >> (32 - self.memory.len().ilog2())) as usize;
        if self.memory[slot] >> 8 == question {
            return self.memory[slot] as u8;
        }
        self.work += left.count_ones();
        let pairs = ((left.count_ones() - free) / 2) as u8;
        let (first, rest) = (left.trailing_zeros() as usize, left & (left - 1));
        let (floor, mut best) = (self.floor(left, pairs), NEVER);
        // Partners one bone away come first: they tend to settle it.
        for near in [true, false] {
            for partner in members(rest) {
                let distance = self.distance[first][usize::from(partner)];
                if (distance == 1) == near && floor.max(distance + pairs - 1) < best {
                    best = best.min(distance + self.least(rest & !bit(partner), free));
                }
            }
            if near && free > 0 && best > floor {
                best = best.min(self.least(rest, free - 1));
            }
        }
        self.memory[slot] = question << 8 | u32::from(best);
        best
    }

    /// A lower bound. Pick values of which no two are one bone apart: each pair that costs only one bone
    /// needs a value from outside them, and the other pairs cost at least two.
    fn floor(&self, left: u32, pairs: u8) -> u8 {
        let (mut open, mut outside) = (left, left.count_ones() as u8);
        while let Some(picked) = members(open).next() {
            open &= !(bit(picked) | self.near[usize::from(picked)]);
            outside -= 1;
        }
        pairs + pairs.saturating_sub(outside)
    }

    /// A cheapest pairing, as the values along each path. No two paths share a bone, or dropping it would be cheaper.
    pub fn paths(&mut self) -> Vec<Vec<u8>> {
        let (mut left, mut free, mut paths) = (self.everyone(), self.free, Vec::new());
        while left.count_ones() > free {
            let cost = self.least(left, free);
            let first = left.trailing_zeros() as usize;
            left &= left - 1;
            let distance = self.distance[first];
            let partner = members(left).find(|&partner| {
                let distance = distance[usize::from(partner)];
                distance <= cost && distance + self.least(left & !bit(partner), free) == cost
            });
            match partner {
                Some(partner) => {
                    left &= !bit(partner);
                    paths.push(self.path(self.odd[first], self.odd[usize::from(partner)]));
                }
                None => free -= 1,
            }
        }
        paths
    }

    fn path(&self, from: u8, to: u8) -> Vec<u8> {
        let (mut within, mut nearer) = (bit(to), Vec::new());
        while within & bit(from) == 0 {
            nearer.push(within);
            within = self.spare.around(within);
        }
        let mut path = vec![from];
        for &values in nearer.iter().rev() {
            path.extend(members(self.spare.beyond(path[path.len() - 1]) & values).next());
        }
        path
    }
}

/// The bones along paths of values, each with its smaller end first.
pub(super) fn along(paths: &[Vec<u8>]) -> Vec<Bone> {
    paths.iter().flat_map(|path| path.windows(2)).map(|ends| Bone(ends[0], ends[1]).sorted()).collect_vec()
}
