//! Keeps people a gap apart.

use super::geometry::{add, distance, scale, turn};
use super::{GAP, Point};

/// Successive turns by the golden angle leave no direction untried.
const GOLDEN_TURN: Point = [-0.737_368_9, 0.675_490_3];
const NONE: u32 = u32::MAX;

/// The spots taken so far, hashed by the square of side [`GAP`] that they fall in.
pub struct Room {
    latest: Vec<u32>,
    /// Each spot, and the one before it in its bucket.
    taken: Vec<(Point, u32)>,
}

impl Room {
    pub fn new(people: u32) -> Self {
        Room { latest: vec![NONE; (4 * people as usize).next_power_of_two()], taken: Vec::new() }
    }

    /// Takes `wanted` if it is free, or else the first free spot on a spiral out from it.
    pub fn take_near(&mut self, wanted: Point) -> Point {
        let (mut spot, mut heading, mut radius) = (wanted, [1.0, 0.0], 0.0);
        while !self.is_free(spot) {
            radius += 0.02 * (GAP + radius);
            heading = turn(heading, GOLDEN_TURN);
            spot = add(wanted, scale(heading, radius));
        }
        let bucket = self.bucket(spot, [0, 0]);
        self.taken.push((spot, self.latest[bucket]));
        self.latest[bucket] = self.taken.len() as u32 - 1;
        spot
    }

    fn bucket(&self, spot: Point, step: [i32; 2]) -> usize {
        let [x, y] = [0, 1].map(|axis| ((spot[axis] / GAP).floor() as i32).wrapping_add(step[axis]));
        x.wrapping_add(y.wrapping_mul(92_821)) as usize & (self.latest.len() - 1)
    }

    fn is_free(&self, spot: Point) -> bool {
        [0, -1, 1].into_iter().flat_map(|y| [[0, y], [-1, y], [1, y]]).all(|step| {
            let mut next = self.latest[self.bucket(spot, step)];
            while let Some(&(other, earlier)) = self.taken.get(next as usize) {
                // The slack lets a finished layout pass again after rounding has moved it.
                if distance(spot, other) < 0.999 * GAP {
                    return false;
                }
                next = earlier;
            }
            true
        })
    }
}
