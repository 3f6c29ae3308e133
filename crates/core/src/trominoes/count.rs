//! Counts the tilings of a narrow board exactly.

use super::{Board, Square};
use crate::{CollectVec, Progress, Result, Resumable, limits, msg};

/// Counts are only ever added and printed, so they are kept in decimal limbs.
const LIMB_DIGITS: usize = 18;
const LIMB: u64 = 10u64.pow(LIMB_DIGITS as u32);

/// Broken-profile dynamic programming (the transfer-matrix method): sweeps the squares in reading order, keeping the
/// number of ways to reach each frontier.
///
/// A frontier says which of the next `width + 1` squares are already covered. An uncovered square must be the first
/// of its tile, which leaves four shapes to try. The cost is O(area x 2^width) additions.
pub struct Count {
    /// Turned so that its rows are the short side.
    board: Board,
    swept: u32,
    /// The limbs that any count needs so far.
    limbs: usize,
    now: Frontiers,
    next: Frontiers,
}

struct Frontiers {
    /// `stride` limbs for each frontier, lowest first.
    ways: Vec<u64>,
    stride: usize,
    reached: Vec<bool>,
    waiting: Vec<u32>,
}

impl Frontiers {
    fn new(board: Board) -> Self {
        // Each tile is one of four shapes, so no count passes 4^tiles; a limb holds over 59 bits.
        let stride = (board.to_cover() as usize / 3 * 2) / 59 + 2;
        let frontiers = 2 << board.cols;
        Frontiers { ways: vec![0; frontiers * stride], stride, reached: vec![false; frontiers], waiting: Vec::new() }
    }

    /// Returns whether the sum spilt into a further limb.
    fn add(&mut self, frontier: u32, ways: &[u64]) -> bool {
        if !std::mem::replace(&mut self.reached[frontier as usize], true) {
            self.waiting.push(frontier);
        }
        let sum = &mut self.ways[frontier as usize * self.stride..];
        let mut carry = 0;
        for (limb, more) in sum.iter_mut().zip(ways) {
            let total = *limb + more + carry;
            carry = u64::from(total >= LIMB);
            *limb = total - carry * LIMB;
        }
        sum[ways.len()] += carry;
        carry > 0
    }
}

impl Count {
    pub fn new(board: Board) -> Result<Self> {
        let board = if board.cols > board.rows { board.transposed() } else { board };
        limits::within(msg!("trominoes-too-wide-to-count"), board.cols.into(), limits::COUNTED_WIDTH)?;
        limits::within(msg!("trominoes-too-long-to-count"), board.rows.into(), limits::COUNTED_LENGTH)?;
        let mut now = Frontiers::new(board);
        now.add(0, &[1]);
        Ok(Count { board, swept: 0, limbs: 1, now, next: Frontiers::new(board) })
    }

    /// In squares.
    pub fn progress(&self) -> Progress {
        Progress { done: self.swept, total: self.board.rows * self.board.cols }
    }

    /// The count in decimal, once the job is finished.
    pub fn digits(&self) -> String {
        let limbs = &self.now.ways[..self.limbs];
        let padded: String = limbs.iter().rev().map(|limb| format!("{limb:0LIMB_DIGITS$}")).collect();
        padded[padded.bytes().position(|digit| digit != b'0').unwrap_or(padded.len() - 1)..].to_owned()
    }

    /// The ways to cover the present square, as bits from that square on. The hole needs no tile.
    fn shapes(&self) -> Vec<u32> {
        let width = self.board.cols;
        let here = Square::new(self.swept / width, self.swept % width);
        if !self.board.has(here) {
            return vec![0];
        }
        let bit = |(down, along): (u32, i32)| {
            let square = Square::new(here.row + down, here.col.wrapping_add_signed(along));
            self.board.has(square).then(|| 1 << (down * width + square.col - here.col))
        };
        [[(0, 1), (1, 0)], [(0, 1), (1, 1)], [(1, 0), (1, 1)], [(1, -1), (1, 0)]]
            .into_iter()
            .filter_map(|[second, third]| Some(1 | bit(second)? | bit(third)?))
            .collect_vec()
    }

    fn extend(&mut self, frontier: u32, shapes: &[u32]) {
        let ways = &mut self.now.ways[frontier as usize * self.now.stride..][..self.limbs];
        let mut spilt = false;
        for shape in if frontier & 1 == 1 { &[0] } else { shapes } {
            if frontier & shape == 0 {
                spilt |= self.next.add((frontier | shape) >> 1, ways);
            }
        }
        ways.fill(0);
        self.now.reached[frontier as usize] = false;
        self.limbs += usize::from(spilt);
    }
}

impl Resumable for Count {
    fn advance(&mut self, mut work: u32) -> bool {
        while self.swept < self.progress().total {
            let shapes = self.shapes();
            while let Some(&frontier) = self.now.waiting.last() {
                if work == 0 {
                    return false;
                }
                work = work.saturating_sub(1 + self.limbs as u32 / 4);
                self.now.waiting.pop();
                self.extend(frontier, &shapes);
            }
            std::mem::swap(&mut self.now, &mut self.next);
            self.swept += 1;
        }
        true
    }
}
