//! Loose bones, upright in rows.

use triptych_core::dominoes::Bone;
use triptych_core::{Message, msg};
use triptych_scene::{Paint, Point, Rect, Role, Text};

use super::bone::{Face, Place};
use super::sheet::{CAPTION, Sheet};
use crate::dominoes::target::{Section, Target};

/// Inside its edge, a bone is then 44 px long. With the least gap it is a target over 24 px wide.
const SMALLEST_SIDE: f32 = 22.5;
const LEAST_GAP: f32 = 2.0;
const WIDEST_GAP: f32 = 12.0;
/// From one bone to the next, in sides, for bones above the smallest size.
const PITCH: f32 = 1.16;
/// Under each bone, for its mark or its count.
const FOOT: f32 = 11.0;

pub struct Loose {
    pub bone: Bone,
    pub face: Face,
    pub target: Target,
    pub copies: u32,
    /// Underlined, as a bone of the set that is in the hand.
    pub marked: bool,
    pub lit: bool,
    /// It matches an end of the chain, so it comes first if there are several pages.
    pub fits: bool,
    /// Where it is being dragged to.
    pub carried: Option<Point>,
}

impl Loose {
    pub fn new(bone: Bone, face: Face, target: Target, copies: u32) -> Self {
        Loose { bone, face, target, copies, marked: false, lit: false, fits: false, carried: None }
    }
}

/// The side, columns and rows that show all of the bones largest, or else a page of them at the smallest size.
fn grid(width: f32, height: f32, bones: usize, largest: f32) -> (f32, u32, u32) {
    let bones = bones.max(1) as u32;
    let most_rows = ((height / (2.0 * SMALLEST_SIDE + FOOT)) as u32).max(1);
    let most_cols = (((width + LEAST_GAP) / (SMALLEST_SIDE + LEAST_GAP)) as u32).max(1);
    let mut best = (0.0, most_cols, most_rows);
    for rows in bones.div_ceil(most_cols)..most_rows + 1 {
        let cols = bones.div_ceil(rows);
        let side =
            (width / cols as f32 / PITCH).min((height / rows as f32 - FOOT) / 2.0).min(largest).max(SMALLEST_SIDE);
        // Another row must be worth its room.
        if side > 1.15 * best.0 {
            best = (side, cols, rows);
        }
    }
    (best.0.max(SMALLEST_SIDE), best.1, best.2)
}

impl Sheet<'_> {
    /// What is left of `area`, and below it a tray for so many bones that takes at most a `share` of it, or one row.
    pub fn cut_tray(&self, area: Rect, bones: usize, largest: f32, share: f32) -> (Rect, Rect) {
        let (side, _, rows) = grid(area.width, area.height * share - CAPTION, bones, self.largest(largest));
        area.cut_top(area.height - if bones == 0 { 0.0 } else { CAPTION + rows as f32 * (2.0 * side + FOOT) + 0.5 })
    }

    /// Sets trays off from the chain above them.
    pub fn shade(&mut self, area: Rect) {
        if !self.figure && area.height > 0.0 {
            let area = Rect::new(area.x - 6.0, area.y, area.width + 12.0, area.height + 4.0);
            self.scene.rect(area, 8.0, Paint::fill(Role::Wash));
        }
    }

    pub fn tray(&mut self, section: Section, area: Rect, caption: Message, all: &[Loose], largest: f32) {
        let room = area.cut_top(CAPTION).1;
        let (side, cols, rows) = grid(room.width, room.height, all.len(), self.largest(largest));
        let is_paged = all.len() as u32 > cols * rows;
        let (mut bones, mut named) = (Vec::new(), None);
        for early in [true, false] {
            for loose in all {
                if (is_paged && loose.fits) == early {
                    if loose.lit && !loose.marked || self.highlights(loose.bone) {
                        named = named.or(Some(bones.len() as u32));
                    }
                    bones.push(loose);
                }
            }
        }
        let (first, heading) = self.page(section, area, all.len() as u32, cols * rows, named);
        self.caption(heading, caption);

        let (across, down) = (((room.width + LEAST_GAP) / cols as f32).min(side + WIDEST_GAP), 2.0 * side + FOOT);
        let centred = Rect::around(room.centre(), (cols - 1) as f32 * across + side, rows as f32 * down);
        let corner = if self.fills { centred } else { room };
        for (at, loose) in (0..cols * rows).zip(&bones[first as usize..]) {
            let x = corner.x + (at % cols) as f32 * across + side / 2.0;
            let y = corner.y.max(room.y) + (at / cols) as f32 * down + side / 2.0;
            let place = Place { halves: [Point::new(x, y), Point::new(x, y + side)], side };
            self.scene.targets.add(loose.target.spot(), place.area().grown((across - side) / 2.0));
            let foot = Point::new(x, y + 1.5 * side + FOOT / 2.0);
            if loose.copies > 1 {
                let copies = self.text(msg!("dominoes-copies", count = loose.copies));
                self.scene.text(Text::new(copies, foot, 10.0), Role::Ink);
            } else if loose.marked {
                self.scene.rect(Rect::around(foot, side * 0.7, 3.0), 1.5, Paint::fill(Role::Accent));
            }
            let place = loose.carried.map_or(place, |pointer| place.moved(pointer - place.centre()));
            self.bone(place, loose.bone, loose.face, loose.lit || self.lights(loose.bone));
        }
    }
}
