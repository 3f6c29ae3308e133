//! The VSIDS decision heuristic: decide next the variable that took part in the most recent conflicts.

const ABSENT: u32 = u32::MAX;

/// A binary heap by activity that knows where each variable stands, which the standard one does not.
#[derive(Default)]
pub struct Vsids {
    heap: Vec<u32>,
    positions: Vec<u32>,
    activities: Vec<u64>,
    /// What a conflict adds to an activity, less one. It grows, so older conflicts count for less.
    increment: u64,
}

impl Vsids {
    pub fn add_variable(&mut self) {
        self.positions.push(ABSENT);
        self.activities.push(0);
        self.restore(self.positions.len() - 1);
    }

    pub fn most_active(&self) -> Option<usize> {
        self.heap.first().map(|&variable| variable as usize)
    }

    pub fn remove_most_active(&mut self) {
        self.positions[self.heap.swap_remove(0) as usize] = ABSENT;
        let Some(&sinking) = self.heap.first() else { return };
        let mut at = 0;
        while 2 * at + 1 < self.heap.len() {
            let (left, right) = (2 * at + 1, 2 * at + 2);
            let child =
                if right < self.heap.len() && self.beats(self.heap[right], self.heap[left]) { right } else { left };
            if !self.beats(self.heap[child], sinking) {
                break;
            }
            self.put(self.heap[child], at);
            at = child;
        }
        self.put(sinking, at);
    }

    pub fn restore(&mut self, variable: usize) {
        if self.positions[variable] == ABSENT {
            self.heap.push(variable as u32);
            self.sift_up(self.heap.len() - 1);
        }
    }

    pub fn bump(&mut self, variable: usize) {
        self.activities[variable] += self.increment + 1;
        if self.positions[variable] != ABSENT {
            self.sift_up(self.positions[variable] as usize);
        }
    }

    /// Called after each conflict.
    pub fn decay(&mut self) {
        self.increment += self.increment / 20 + 1;
        if self.increment >> 56 != 0 {
            self.increment >>= 32;
            self.activities.iter_mut().for_each(|activity| *activity >>= 32);
        }
    }

    fn beats(&self, variable: u32, other: u32) -> bool {
        self.activities[variable as usize] > self.activities[other as usize]
    }

    fn sift_up(&mut self, mut at: usize) {
        let rising = self.heap[at];
        while at > 0 && self.beats(rising, self.heap[(at - 1) / 2]) {
            self.put(self.heap[(at - 1) / 2], at);
            at = (at - 1) / 2;
        }
        self.put(rising, at);
    }

    fn put(&mut self, variable: u32, at: usize) {
        self.heap[at] = variable;
        self.positions[variable as usize] = at as u32;
    }
}
