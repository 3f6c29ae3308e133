//! A step of a method: the tiles so far, and the part of the board that it is about.

use triptych_core::trominoes::{Patch, Square, TrominoStep};
use triptych_scene::{Paint, Role};

use super::sheet::Sheet;
use super::tiles::Brush;
use super::{Solution, Trominoes, argument};
use crate::puzzle::Mode;

const ACTIVE: Paint = Paint::stroke(Role::Accent, 3.5);

pub fn draw(puzzle: &Trominoes, sheet: &mut Sheet, mut brush: Brush, motion: f32) {
    let (step, whole) = (puzzle.steps.step(puzzle.step), puzzle.board.patch());
    brush.laid = puzzle.steps.laid(puzzle.step);
    if !matches!(step, TrominoStep::Start { .. } | TrominoStep::Done { .. }) {
        (brush.earlier, brush.opacity) = (Some(puzzle.steps.laid(puzzle.step - 1)), motion);
    }
    let active = match (&step, &puzzle.solution) {
        (TrominoStep::Call { stack, .. }, _) => stack.last().map(|call| call.patch),
        (&TrominoStep::BaseCase { tile, .. }, _) => {
            Some(Patch { top: tile.block.row, left: tile.block.col, rows: 2, cols: 2 })
        }
        (&(TrominoStep::Split { with_hole: patch } | TrominoStep::Strip { patch, .. }), _) => Some(patch),
        (TrominoStep::Core { .. } | TrominoStep::CoreTile { .. }, Solution::Strips(strips)) => Some(strips.built.core),
        _ => None,
    };
    if let Some(active) = active {
        sheet.patch(active, Paint::fill(Role::Accent).faded(0.1));
    }
    if puzzle.hides_answer(Mode::Watch) {
        return active.into_iter().for_each(|active| sheet.patch(active, ACTIVE));
    }
    brush.solution(sheet, &puzzle.solution);

    let cut = Paint::stroke(Role::Accent, 2.0).dashed();
    let mut acting = Vec::new();
    let centre = match (&step, &puzzle.solution) {
        (TrominoStep::Call { tile, .. } | TrominoStep::CentreTile { tile }, _) => Some(*tile),
        (TrominoStep::SmallerBoards { .. }, Solution::Recursion(whole)) => Some(whole.centre_tile()),
        _ => None,
    };
    match step {
        TrominoStep::Call { tile, stack, .. } => {
            stack.iter().for_each(|call| sheet.patch(call.patch, Paint::stroke(Role::Muted, 1.5)));
            if let Some(call) = stack.last() {
                acting.push(call.hole);
                if call.patch.rows > 2 {
                    sheet.rule(call.patch, call.patch.rows / 2, cut);
                    acting.extend(tile.squares());
                }
            }
        }
        TrominoStep::Level { side, .. } => sheet.rule(whole, side, Paint::stroke(Role::Accent, 2.0)),
        TrominoStep::Split { .. } | TrominoStep::CentreTile { .. } => sheet.rule(whole, whole.rows / 2, cut),
        TrominoStep::SmallerBoards { boards } => {
            for call in boards {
                sheet.patch(call.patch, ACTIVE);
                acting.push(call.hole);
            }
        }
        TrominoStep::Impossible { evidence } => argument::draw(sheet, evidence),
        _ => {}
    }
    if let Some(active) = active {
        sheet.patch(active, ACTIVE);
    }
    for square in acting.into_iter().filter(|&square| Some(square) != puzzle.board.hole) {
        acting_hole(sheet, square);
    }
    if let Some(tile) = centre.filter(|_| sheet.side < 8.0) {
        // The step is about this tile, so it is drawn larger than life.
        sheet.tile_of_side(tile.into(), 10.0, Paint::fill(Role::Tile(2)).outlined(Role::Ink, 1.0));
    }
}

/// A covered square that counts as the hole of a smaller board: the hole's own sign, in outline.
fn acting_hole(sheet: &mut Sheet, square: Square) {
    let share = (8.0 / sheet.side).max(0.56);
    sheet.square(square, share, Paint::fill(Role::Paper).outlined(Role::Ink, 1.0));
    sheet.cross(square, share * 0.43, Role::Ink);
}
