//! The squares, areas and tiles that an author highlights.

use triptych_core::trominoes::{Patch, Square, Tromino};
use triptych_core::{Message, msg};
use triptych_scene::{Paint, Role};

use super::Trominoes;
use super::sheet::Sheet;
use crate::puzzle::{Frame, Item, Mode};

pub enum Highlighted {
    Patch(Patch),
    Tile(Tromino, u64),
}

impl Highlighted {
    /// The part of the item that is on the board. A tile counts only while it is drawn, or it would give the answer away.
    pub fn of(item: &Item, puzzle: &Trominoes, mode: Mode) -> Option<Self> {
        let [from, to] = match *item {
            Item::Square(square) => [square; 2],
            Item::Area(corners) => corners,
            Item::Tile(id) => {
                let tile = match mode {
                    Mode::Play => *puzzle.position.tiles.get(usize::try_from(id.checked_sub(1)?).ok()?)?,
                    _ => puzzle.solution.tile(id).filter(|_| puzzle.own_tiles(mode).is_none())?,
                };
                return (puzzle.id_at(tile.squares()[0], mode) == Some(id)).then_some(Highlighted::Tile(tile, id));
            }
            _ => return None,
        };
        let (top, left, board) = (from[0].min(to[0]), from[1].min(to[1]), puzzle.board);
        let rows = from[0].max(to[0]).min(board.rows - 1).checked_sub(top)? + 1;
        let cols = from[1].max(to[1]).min(board.cols - 1).checked_sub(left)? + 1;
        Some(Highlighted::Patch(Patch { top, left, rows, cols }))
    }

    pub fn name(self) -> Message {
        match self {
            Highlighted::Patch(Patch { top, left, rows, cols }) => {
                let (from, to) = (Square::new(top, left), Square::new(top + rows - 1, left + cols - 1));
                msg!("trominoes-item-area", from, to, single = from == to)
            }
            Highlighted::Tile(tile, number) => {
                let [a, b, c] = tile.squares();
                msg!("trominoes-item-tile", number, a, b, c)
            }
        }
    }
}

/// It goes under the tiles, whose colours it would spoil.
pub fn shade(puzzle: &Trominoes, sheet: &mut Sheet, frame: &Frame) {
    draw(puzzle, sheet, frame, Paint::fill(Role::Accent).faded(0.2));
}

pub fn outline(puzzle: &Trominoes, sheet: &mut Sheet, frame: &Frame) {
    let width = (sheet.side / 8.0).clamp(2.5, 4.5);
    // The pale line sets the outline off from tiles of any colour.
    draw(puzzle, sheet, frame, Paint::stroke(Role::Paper, width + 3.0));
    draw(puzzle, sheet, frame, Paint::stroke(Role::Accent, width));
}

fn draw(puzzle: &Trominoes, sheet: &mut Sheet, frame: &Frame, paint: Paint) {
    for item in frame.highlight {
        let (corner, length) = match Highlighted::of(item, puzzle, frame.context.mode) {
            Some(Highlighted::Patch(patch)) => {
                sheet.patch(patch, paint);
                (Square::new(patch.top, patch.left), patch.rows.max(patch.cols))
            }
            Some(Highlighted::Tile(tile, _)) => {
                sheet.tile(tile.into(), paint);
                (tile.block, 2)
            }
            None => continue,
        };
        if sheet.side * (length as f32) < 10.0 {
            sheet.scene.circle(sheet.centre(corner), 12.0, paint);
        }
    }
}
