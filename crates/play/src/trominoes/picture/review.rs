//! Someone's own tiling, with its labels and its first fault.

use triptych_core::trominoes::{Patch, Square};
use triptych_scene::{Paint, Role, Text};

use super::sheet::Sheet;
use crate::trominoes::position::Pose;
use crate::trominoes::review::Review;

pub fn tiles(review: &Review, sheet: &mut Sheet) {
    let Some((tiling, colours)) = &review.tiles else { return };
    for square in sheet.squares() {
        match tiling.tile_at(square) {
            Some(tile) if Pose::from(tile).elbow == square => {
                sheet.tile(tile.into(), Paint::fill(Role::Tile(colours[tiling.id_at(square) as usize - 1])));
            }
            None if sheet.board.has(square) => sheet.square(square, 0.9, Paint::fill(Role::AlertWash)),
            _ => {}
        }
    }
    for square in sheet.squares() {
        let Some(label) = review.label(square).filter(|_| sheet.board.has(square)) else { continue };
        let label: String = label.chars().take(8).collect();
        let size = (sheet.side * 0.4).min(sheet.side * 1.2 / label.chars().count() as f32).min(22.0);
        if size >= 8.0 && !label.is_empty() {
            sheet.scene.text(Text::new(label, sheet.centre(square), size), Role::Ink);
        }
    }
}

/// A heavy line round the squares at fault, or round the part of the board that a grid of another size covers.
pub fn fault(review: &Review, sheet: &mut Sheet) {
    let Some((tiling, _)) = &review.tiles else { return };
    let (own, board, seen) = (tiling.board(), sheet.board, sheet.visible);
    let paint = Paint::stroke(Role::Alert, (sheet.side / 10.0).clamp(2.0, 5.0));
    if own.patch() != board.patch() {
        sheet.patch(
            Patch { rows: own.rows.min(board.rows), cols: own.cols.min(board.cols), ..own.patch() },
            paint.dashed(),
        );
    }
    if sheet.grain == 0 {
        let place = |square: Square| ((square.row - seen.top) * seen.cols + square.col - seen.left) as usize;
        let in_view = || review.marked.iter().copied().filter(|&square| seen.contains(square));
        let mut is_marked = vec![false; (seen.rows * seen.cols) as usize];
        in_view().for_each(|square| is_marked[place(square)] = true);
        for Square { row, col } in in_view() {
            // Each neighbour, and the ends of the edge that it shares.
            for [other, from, to] in [
                [(row.wrapping_sub(1), col), (row, col), (row, col + 1)],
                [(row + 1, col), (row + 1, col), (row + 1, col + 1)],
                [(row, col.wrapping_sub(1)), (row, col), (row + 1, col)],
                [(row, col + 1), (row, col + 1), (row + 1, col + 1)],
            ]
            .map(|side| side.map(|(row, col)| Square::new(row, col)))
            {
                if !(seen.contains(other) && is_marked[place(other)]) {
                    sheet.scene.line(sheet.corner(from), sheet.corner(to), paint);
                }
            }
        }
    }
    if let Some(&first) = review.marked.first() {
        sheet.ring(first, Role::Alert);
    }
}
