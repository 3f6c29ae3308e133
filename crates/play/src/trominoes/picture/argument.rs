//! Why a board cannot be tiled, as a picture; and where a hole is allowed.

use triptych_core::trominoes::{Board, Corner, Patch, Square, Tromino, TrominoEvidence, hole_allowed};
use triptych_scene::{Paint, Role};

use super::sheet::Sheet;
use crate::trominoes::position::Pose;

const AT_FAULT: Paint = Paint::fill(Role::AlertWash).outlined(Role::Alert, 2.0);

pub fn draw(sheet: &mut Sheet, evidence: TrominoEvidence) {
    match evidence {
        TrominoEvidence::Area { squares, remainder } => count_in_threes(sheet, squares - u64::from(remainder)),
        TrominoEvidence::WidthOne => {
            let along = sheet.board.hole.map(|hole| hole.row + hole.col).filter(|&at| at < 2).map_or(0, |at| at + 1);
            let elbow = if sheet.board.rows == 1 { Square::new(0, along) } else { Square::new(along, 0) };
            sheet.tile(Pose { elbow, way: Corner::BottomRight }, AT_FAULT.dashed());
            let outside = if sheet.board.rows == 1 { Corner::BottomLeft } else { Corner::TopRight };
            at_fault(sheet, outside.offset(elbow, 1), Role::Alert);
        }
        TrominoEvidence::WidthTwo { stranded, .. } => forced_blocks(sheet, stranded),
        TrominoEvidence::MarkedSquares { .. } => {
            for square in sheet.squares().filter(|&square| evidence.marks(square)) {
                sheet.scene.circle(sheet.centre(square), sheet.side * 0.36, Paint::fill(Role::Accent));
                let number = square.row / 2 * sheet.board.cols.div_ceil(2) + square.col / 2 + 1;
                sheet.write(square, number.to_string(), Role::Paper);
            }
        }
        TrominoEvidence::CutOffCorner { square, corners } => {
            let hole = sheet.board.hole.unwrap_or(square);
            for (corner, role) in corners.into_iter().zip([0, 1].map(Role::Series)) {
                let elbow = Square::new(square.row.midpoint(corner.row), square.col.midpoint(corner.col));
                let arm = Square::new(elbow.row + hole.row - square.row, elbow.col + hole.col - square.col);
                if let Some(tile) = Tromino::on([square, elbow, arm]) {
                    sheet.tile(tile.into(), Paint::fill(role).faded(0.2));
                    sheet.tile(tile.into(), Paint::stroke(role, 2.0).dashed());
                }
                at_fault(sheet, corner, role);
            }
            sheet.write(square, "?".into(), Role::Ink);
        }
    }
}

/// A square that no tile can cover.
fn at_fault(sheet: &mut Sheet, square: Square, role: Role) {
    sheet.cross(square, 0.36, role);
    sheet.ring(square, role);
}

/// Counts 1, 2, 3 through the squares in reading order. Those from place `grouped` on are left over.
fn count_in_threes(sheet: &mut Sheet, grouped: u64) {
    let board = sheet.board;
    let place = |square: Square| {
        let after_hole = board.hole.is_some_and(|hole| hole < square);
        u64::from(square.row * board.cols + square.col - u32::from(after_hole))
    };
    for square in sheet.squares().filter(|&square| board.has(square) && place(square) < grouped) {
        if place(square) / 3 % 2 == 0 {
            sheet.square(square, 0.9, Paint::fill(Role::Line).faded(0.6));
        }
        sheet.write(square, (place(square) % 3 + 1).to_string(), Role::Muted);
    }
    let area = board.rows * board.cols;
    for square in (area.saturating_sub(3)..area).map(|at| Square::new(at / board.cols, at % board.cols)) {
        if board.has(square) && place(square) >= grouped {
            sheet.ring(square, Role::Alert);
            sheet.square(square, 0.86, AT_FAULT);
            sheet.write(square, (place(square) % 3 + 1).to_string(), Role::Alert);
        }
    }
}

/// The 2 x 3 blocks from the end, then the tile that must follow them and the square that it strands.
fn forced_blocks(sheet: &mut Sheet, stranded: Patch) {
    let flat = sheet.board.rows == 2;
    for square in sheet.squares() {
        let (along, across) = if flat { (square.col, square.row) } else { (square.row, square.col) };
        let way = match (along % 3, across) {
            (0, 0) => Corner::BottomRight,
            (2, 1) => Corner::TopLeft,
            _ => continue,
        };
        if along < stranded.top + stranded.left {
            sheet.tile(Pose { elbow: square, way }, Paint::fill(Role::Tile(across as u8)));
        }
    }
    let elbow = Square::new(stranded.top, stranded.left);
    sheet.patch(stranded, AT_FAULT);
    sheet.tile(Pose { elbow, way: Corner::BottomRight }, Paint::fill(Role::Tile(0)));
    at_fault(sheet, Corner::BottomRight.offset(elbow, 1), Role::Alert);
}

/// Shades the squares where a hole leaves a board that can be tiled.
pub fn allowed_holes(sheet: &mut Sheet) {
    let Board { rows, cols, .. } = sheet.board;
    let (allowed, shade) = (|square| hole_allowed(rows, cols, square), Paint::fill(Role::Accent).faded(0.22));
    if sheet.grain > 0 && allowed(Square::new(0, 0)) {
        sheet.patch(sheet.board.patch(), shade);
    }
    // A run of them in a row is one shape.
    let (first, end) = (sheet.visible.left, sheet.visible.left + sheet.visible.cols);
    for Square { row, col } in sheet.squares().filter(|&square| allowed(square)) {
        if col == first || !allowed(Square::new(row, col - 1)) {
            let cols = (col..end).take_while(|&col| allowed(Square::new(row, col))).count() as u32;
            sheet.patch(Patch { top: row, left: col, rows: 1, cols }, shade);
        }
    }
}
