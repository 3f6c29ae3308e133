//! The learner's tiles, the tile in hand and the hint.

use triptych_core::trominoes::{DeadEnd, Tiling, TrominoEvidence, colours_as_laid, dead_end};
use triptych_scene::{Paint, Role};

use super::sheet::Sheet;
use super::tiles::Brush;
use super::{Trominoes, argument};
use crate::puzzle::Frame;
use crate::trominoes::position::Pose;
use crate::trominoes::solution::Placed;
use crate::trominoes::{Colouring, square_of};

/// The least size of a target for a finger.
const FINGER: f32 = 24.0;

pub fn tiles(puzzle: &Trominoes, sheet: &mut Sheet, mut brush: Brush) {
    // A learner's tiles have no depth.
    if brush.palette == Colouring::Depth {
        brush.palette = Colouring::Three;
    }
    let tiles = &puzzle.position.tiles;
    let colours = Tiling::of(puzzle.board, tiles).map_or(Vec::new(), |tiling| colours_as_laid(&tiling));
    for ((&tile, colour), id) in tiles.iter().zip(colours).zip(1..) {
        brush.tile(sheet, Placed { tile, id, depth: 0, colour });
    }
}

/// A tap still changes the learner's tiles, so they stay in sight: pale under the argument, and outlined above it.
pub fn argument_over_tiles(puzzle: &Trominoes, sheet: &mut Sheet, evidence: TrominoEvidence) {
    let cover =
        |sheet: &mut Sheet, paint| puzzle.position.tiles.iter().for_each(|&tile| sheet.tile(tile.into(), paint));
    cover(sheet, Paint::fill(Role::Paper).faded(0.55));
    argument::draw(sheet, evidence);
    cover(sheet, Paint::stroke(Role::Ink, 1.5));
}

pub fn hint(sheet: &mut Sheet, frame: &Frame) {
    if let Some(pose) = frame.hinted_move.and_then(|next| Pose::read(next.strip_prefix("put ")?)) {
        sheet.tile(pose, Paint::fill(Role::AccentWash).outlined(Role::Accent, 3.0));
    }
    for &spot in frame.hinted {
        sheet.scene.circle(sheet.centre(square_of(spot)), sheet.side * 0.28, Paint::fill(Role::Accent));
        sheet.ring(square_of(spot), Role::Accent);
    }
}

/// Marks the squares that no tiles can fill, if there is so plain a cause.
pub fn trouble(puzzle: &Trominoes, sheet: &mut Sheet) {
    let squares = match Tiling::of(puzzle.board, &puzzle.position.tiles).ok().as_ref().and_then(dead_end) {
        Some(DeadEnd::ShutIn { square }) => vec![square],
        Some(DeadEnd::Region { squares }) => squares,
        None => return,
    };
    for &square in &squares {
        sheet.scene.circle(sheet.centre(square), sheet.side * 0.22, Paint::fill(Role::Alert));
    }
    sheet.ring(squares[0], Role::Alert);
}

/// Tells the controls what this picture shows, so that a click or a key does just that.
pub fn aim(puzzle: &mut Trominoes, sheet: &Sheet, frame: &Frame) {
    let under_pointer = frame.pointer.zip(frame.pointed.map(square_of));
    let hovered = under_pointer.map(|(at, square)| (square, puzzle.aim(square, frame.lens.to_world(at))));
    let cursor = &mut puzzle.cursor;
    (cursor.hovered, cursor.cramped) = (hovered, sheet.side < FINGER);
    cursor.engaged |= frame.pointer.is_none() && frame.pointed.is_some();
}

/// What a click or the Place button would do.
pub fn preview(puzzle: &Trominoes, sheet: &mut Sheet, frame: &Frame) {
    let (cursor, hovered) = (&puzzle.cursor, puzzle.cursor.hovered);
    let focus = frame.context.focus.map(square_of).filter(|_| cursor.engaged);
    let held = focus.map(|elbow| (elbow, Pose { elbow, way: cursor.way }));
    let Some((square, pose)) = hovered.or(held) else { return };

    let position = &puzzle.position;
    if let Some(at) = position.covering(square) {
        sheet.tile(position.tiles[at].into(), Paint::stroke(Role::Ink, 2.0));
    } else if puzzle.board.has(square) {
        let fits = position.fit(puzzle.board, pose, None).is_ok();
        let role = if fits { Role::Accent } else { Role::Alert };
        sheet.tile(pose, Paint::fill(role).faded(0.18));
        sheet.tile(pose, if cursor.cramped { Paint::stroke(role, 1.5) } else { Paint::stroke(role, 2.0).dashed() });
        if !fits {
            sheet.write(square, "!".into(), role);
        }
    }
    if hovered.is_none() {
        sheet.square(
            square,
            0.62,
            if cursor.cramped { Paint::fill(Role::Accent) } else { Paint::stroke(Role::Accent, 2.0) },
        );
    }
}
