//! The tiles that are in view. From afar they merge into the recursion's larger Ls, or into strips.

use triptych_core::trominoes::{Corner, Laid, Patch, Square, SubBoard};
use triptych_scene::{Paint, Point, Role, Text};

use super::sheet::{Sheet, opening};
use crate::trominoes::position::Pose;
use crate::trominoes::solution::{Placed, Solution, Strips};
use crate::trominoes::{Colouring, Looks, wording};

/// Which tiles to draw, and how.
pub struct Brush {
    pub palette: Colouring,
    /// The size of tile numbers, if they are wanted and can be read.
    pub number_size: Option<f32>,
    pub laid: Laid,
    /// Tiles that are not among these are new: they are outlined, and the others are pale.
    pub earlier: Option<Laid>,
    /// Of the new tiles, as they appear.
    pub opacity: f32,
    /// Only outlines, so that what lies beneath can be seen.
    pub hollow: bool,
}

impl Brush {
    pub fn new(looks: Looks, sheet: &Sheet) -> Self {
        let digits = (sheet.board.to_cover() / 3).to_string().len() as f32;
        // A long number lies along the two squares of an arm.
        let size = (sheet.side * 0.42).max(9.0).min(sheet.side * 2.6 / digits).min(22.0);
        let readable = looks.numbers && sheet.grain == 0 && sheet.side >= 13.0 && size >= 9.0;
        Brush {
            palette: looks.palette,
            number_size: readable.then_some(size),
            laid: Laid::UpTo(u64::MAX),
            earlier: None,
            opacity: 1.0,
            hollow: false,
        }
    }

    fn paint(&self, placed: Placed, side: f32) -> Paint {
        let paint = Paint::fill(Role::Tile(match self.palette {
            Colouring::Three => placed.colour,
            Colouring::Depth => placed.depth as u8,
            Colouring::Orientation => placed.tile.missing as u8,
        }));
        match self.earlier {
            Some(earlier) if earlier.has(placed.id, placed.depth) => paint.faded(0.6),
            Some(_) => paint.outlined(Role::Ink, (side / 22.0).clamp(0.75, 2.5)).faded(self.opacity),
            None if self.hollow => Paint::stroke(Role::Muted, (side / 30.0).clamp(0.5, 1.5)),
            None => paint,
        }
    }

    pub fn tile(&self, sheet: &mut Sheet, placed: Placed) {
        if !self.laid.has(placed.id, placed.depth) {
            return;
        }
        let pose = Pose::from(placed.tile);
        let paint = self.paint(placed, sheet.side);
        if paint.opacity < 1.0 && sheet.side >= 14.0 {
            // The grid would show through.
            sheet.tile(pose, Paint::fill(Role::Paper));
        }
        sheet.tile(pose, paint);
        if let Some(size) = self.number_size {
            let mut text = Text::new(placed.id.to_string(), sheet.centre(pose.elbow), size);
            if text.width() > sheet.side * 0.85 {
                text.at = text.at + Point::new(opening(pose.way).x * sheet.side / 2.0, 0.0);
            }
            sheet.scene.text(text, Role::Ink);
        }
    }

    pub fn solution(&self, sheet: &mut Sheet, solution: &Solution) {
        let first = sheet.scene.items.len();
        match solution {
            Solution::Recursion(whole) => self.descend(sheet, *whole),
            Solution::Strips(strips) if sheet.grain > 0 => self.regions(sheet, strips),
            Solution::Strips(strips) => {
                for square in sheet.squares() {
                    if let Some(found) =
                        strips.find(square).filter(|found| Pose::from(found.placed.tile).elbow == square)
                    {
                        self.tile(sheet, strips.coloured(found));
                    }
                }
            }
            Solution::Impossible(_) => {}
        }
        // Shapes of one colour in a row are painted as one path, which is much faster. Numbers stay on top.
        let (drawn, mut layers) =
            (sheet.scene.items.split_off(first), [const { Vec::new() }; Role::TILES as usize + 1]);
        for item in drawn {
            let layer = match item.paint.fill {
                Some(Role::Tile(colour)) if item.paint.opacity == 1.0 => colour % Role::TILES,
                _ => Role::TILES,
            };
            layers[usize::from(layer)].push(item);
        }
        layers.iter_mut().for_each(|layer| sheet.scene.items.append(layer));
    }

    /// The tiles merge exactly into Ls of any power of two, which lie as the tiles of a smaller board do. So a large
    /// L is a centre tile drawn large, and the descent stops at the sheet's grain.
    fn descend(&self, sheet: &mut Sheet, call: SubBoard) {
        if call.order <= sheet.grain || !sheet.sees(call.patch()) {
            return;
        }
        let (mut placed, block) = (Placed::from(call), 1 << sheet.grain);
        if call.order == sheet.grain + 1 {
            placed.colour = ((call.top ^ call.left) >> call.order & 1) as u8;
        }
        let is_finished = |call: SubBoard| {
            let (last, deepest) = (call.first_id + call.tile_count() - 1, call.depth + call.order - 1);
            self.laid.has(call.first_id, call.depth) && self.laid.has(last, deepest)
        };
        let side = sheet.side * block as f32;
        if sheet.grain == 0 {
            self.tile(sheet, placed);
        } else if is_finished(call) {
            sheet.tile_of_side(placed.tile.into(), side, self.paint(placed, side));
        } else {
            // Of an unfinished large L there are the parts in finished quadrants, and the tile at its heart.
            let middle = Corner::BottomRight.offset(placed.tile.block, 1);
            for corner in Corner::ALL {
                if corner != placed.tile.missing && is_finished(call.quadrant(corner)) {
                    let at = corner.offset(Square::new(middle.row - block, middle.col - block), block);
                    sheet
                        .patch(Patch { top: at.row, left: at.col, rows: block, cols: block }, self.paint(placed, side));
                }
            }
            self.tile(sheet, call.into());
        }
        for quadrant in call.quadrants() {
            self.descend(sheet, quadrant);
        }
    }

    fn regions(&self, sheet: &mut Sheet, strips: &Strips) {
        let built = &strips.built;
        for (at, patch) in built.strips.iter().map(|strip| strip.patch).chain([built.core]).enumerate() {
            let first = patch.squares().take(2).find_map(|square| strips.find(square));
            if first.is_some_and(|first| self.laid.has(first.placed.id, 0)) && sheet.sees(patch) {
                let paint =
                    if self.hollow { Paint::stroke(Role::Muted, 1.0) } else { Paint::fill(Role::Tile(at as u8)) };
                sheet.patch(patch, paint);
                let room = sheet.area(patch).within(sheet.scene.view);
                let name = (sheet.translate)(&wording::region_name(patch, at < built.strips.len()));
                let text = Text::new(name, room.centre(), 13.0).fitted(room.width - 8.0);
                if text.size >= 10.0 && room.height > 20.0 {
                    sheet.scene.text(text, Role::Ink);
                }
            }
        }
    }
}
