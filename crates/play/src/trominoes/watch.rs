//! Stepping through a tiling, and where to look at each step.

use triptych_core::msg;
use triptych_core::trominoes::{Laid, Patch, Square, TrominoEvidence, TrominoStep, size};

use super::picture::surroundings;
use super::{Solution, Trominoes, wording};
use crate::puzzle::{Datum, Questions, Region, Shown, Watch};

/// A board up to this long can be read whole, so the camera is left alone.
pub(super) const READABLE_SIDE: u32 = 32;

impl Watch for Trominoes {
    fn seek(&mut self, step: u64) -> u64 {
        self.step = step.min(self.steps.len() - 1);
        self.step
    }

    fn shown(&self) -> Option<Shown> {
        let (narrated, method) = (wording::narrate(&self.steps, self.step), self.steps.method());
        let mut data = Vec::new();
        let laid = match self.steps.laid(self.step) {
            Laid::UpTo(last) => last,
            Laid::Levels(levels) => ((1 << (2 * levels)) - 1) / 3,
            Laid::Only(_) => 1,
        };
        if self.solution.evidence().is_none() {
            let progress = msg!("trominoes-data-progress", placed = laid, total = self.board.to_cover() / 3);
            data.push(Datum::new(msg!("trominoes-data-placed"), &mut std::iter::once(progress)));
        }
        if let TrominoStep::Call { stack, .. } = &narrated.step {
            let mut calls = stack.iter().rev().map(|call| {
                let Patch { top, left, rows, cols } = call.patch;
                msg!("trominoes-data-call", size = size(rows, cols), origin = Square::new(top, left))
            });
            data.push(Datum::new(msg!("trominoes-data-stack"), &mut calls));
        }
        Some(Shown {
            steps: self.steps.len(),
            phase: wording::phase_title(&narrated.step),
            phase_name: narrated.phase,
            code: wording::pseudocode(method),
            line: Some(wording::code_line(method, &narrated.step) as u32),
            message: narrated.message,
            data,
        })
    }

    fn questions(&mut self) -> Questions {
        self.all_questions()
    }

    fn phase_starts(&self) -> Vec<u64> {
        self.steps.phase_starts()
    }

    fn spotlight(&self) -> Option<Region> {
        let board = self.board;
        if board.rows.max(board.cols) <= READABLE_SIDE {
            return None;
        }
        let enclosing = |Square { row, col }, side: u32| {
            let side = side.max(16).min(board.rows);
            surroundings(Patch { top: row / side * side, left: col / side * side, rows: side, cols: side }, side / 16)
        };
        let near = |Square { row, col }| surroundings(Patch { top: row, left: col, rows: 1, cols: 1 }, 7);
        Some(match (self.steps.step(self.step), board.hole, &self.solution) {
            (TrominoStep::Call { tile, stack, .. }, ..) => enclosing(tile.block, 2 * (board.rows >> (stack.len() - 1))),
            (TrominoStep::Level { side, .. }, Some(hole), _) => enclosing(hole, (8 * side).max(READABLE_SIDE)),
            (TrominoStep::BaseCase { tile, .. }, ..) => enclosing(tile.block, 2),
            (TrominoStep::Core { .. } | TrominoStep::CoreTile { .. }, _, Solution::Strips(strips)) => {
                surroundings(strips.built.core, 4)
            }
            (TrominoStep::Impossible { evidence: TrominoEvidence::Area { .. } }, ..) => {
                near(Square::new(board.rows - 1, board.cols - 1))
            }
            (TrominoStep::Impossible { evidence: TrominoEvidence::WidthOne }, ..) => near(Square::new(0, 0)),
            (TrominoStep::Impossible { .. }, hole, _) => near(hole.unwrap_or(Square::new(0, 0))),
            _ => surroundings(board.patch(), 0),
        })
    }
}
