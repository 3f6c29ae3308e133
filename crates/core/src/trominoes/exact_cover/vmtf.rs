//! The variable move-to-front (VMTF) decision heuristic, on squares.

use crate::CollectVec;

/// Squares by urgency. One that took part in a conflict moves to the front, so that hard spots come first.
pub struct Vmtf {
    /// The most urgent is last. An entry is stale once its square has moved on.
    entries: Vec<u32>,
    positions: Vec<u32>,
    /// Every square from this position on is covered.
    open: usize,
}

impl Vmtf {
    /// `order` holds each of the squares from 0 up once, the most urgent last.
    pub fn new(order: Vec<u32>) -> Self {
        let mut positions = vec![0; order.len()];
        (0..).zip(&order).for_each(|(position, &square)| positions[square as usize] = position);
        Vmtf { open: order.len(), entries: order, positions }
    }

    /// The most urgent square that is not covered.
    pub fn next(&mut self, covered: &[bool]) -> Option<u32> {
        while let Some(position) = self.open.checked_sub(1) {
            let square = self.entries[position];
            if self.positions[square as usize] as usize == position && !covered[square as usize] {
                return Some(square);
            }
            self.open = position;
        }
        None
    }

    /// Notes that a square is empty again.
    pub fn reopen(&mut self, square: u32) {
        if let Some(&position) = self.positions.get(square as usize) {
            self.open = self.open.max(position as usize + 1);
        }
    }

    pub fn bump(&mut self, square: u32) {
        let Some(position) = self.positions.get_mut(square as usize) else { return };
        *position = self.entries.len() as u32;
        self.entries.push(square);
        self.open = self.entries.len();
        if self.entries.len() > 2 * self.positions.len() {
            let fresh =
                (0..).zip(&self.entries).filter(|&(position, &square)| self.positions[square as usize] == position);
            *self = Vmtf::new(fresh.map(|(_, &square)| square).collect_vec());
        }
    }
}
