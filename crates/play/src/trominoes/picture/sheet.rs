//! Squares, tiles and marks as shapes on the canvas.

use triptych_core::trominoes::{Board, Corner, Patch, Square};
use triptych_scene::{Align, Paint, Point, Rect, Role, Scene, Text};

use crate::puzzle::{Frame, Lens, Translate};
use crate::trominoes::position::Pose;

/// No square is drawn smaller than this.
const FINEST: f64 = 4.5;
/// Large Ls are kept well above that, so that they read as shapes and not as a texture.
const FINEST_BLOCK: f64 = 11.0;
/// About the most squares that one frame on the screen draws one by one.
const MOST_SQUARES: f64 = 7_500.0;
pub const LABEL_SIZE: f32 = 12.0;

pub struct Sheet<'a> {
    pub scene: &'a mut Scene,
    pub board: Board,
    lens: Lens,
    /// The side of a square, in pixels.
    pub side: f32,
    /// Squares are drawn in blocks of 2^grain a side; 0 when each can be seen.
    pub grain: u32,
    /// The squares in view, and one more all round.
    pub visible: Patch,
    pub translate: Translate,
}

impl<'a> Sheet<'a> {
    pub fn new(scene: &'a mut Scene, board: Board, frame: &Frame) -> Self {
        let (lens, view) = (frame.lens, scene.view);
        let ([left, top], [right, bottom]) =
            (lens.to_world(Point::default()), lens.to_world(Point::new(view.width, view.height)));
        let span = |from: f64, to: f64, count: u32| {
            let (first, end) = (((from - 1.0) as u32).min(count), ((to + 2.0) as u32).min(count));
            (first, end.saturating_sub(first))
        };
        let ((top, rows), (left, cols)) = (span(top, bottom, board.rows), span(left, right, board.cols));
        let (mut grain, mut side, mut squares) = (0, lens.scale, f64::from(rows) * f64::from(cols));
        while grain < 26
            && (side < if grain == 0 { FINEST } else { FINEST_BLOCK } || squares > MOST_SQUARES && !frame.figure)
        {
            (grain, side, squares) = (grain + 1, side * 2.0, squares / 4.0);
        }
        Sheet {
            scene,
            board,
            lens,
            side: lens.scale as f32,
            grain,
            visible: Patch { top, left, rows, cols },
            translate: frame.context.translate,
        }
    }

    /// The top left corner of a square.
    pub fn corner(&self, square: Square) -> Point {
        self.lens.to_screen(square.col.into(), square.row.into())
    }

    pub fn centre(&self, square: Square) -> Point {
        self.corner(square) + Point::new(self.side, self.side) * 0.5
    }

    /// Cut a little outside the view, where `f32` would lose its pixels, and never too thin to see.
    pub fn area(&self, patch: Patch) -> Rect {
        let limit = self.scene.view.grown(24.0);
        let [near, far] = [(patch.top, patch.left), (patch.top + patch.rows, patch.left + patch.cols)]
            .map(|(row, col)| limit.nearest(self.corner(Square::new(row, col))));
        Rect::around(near.towards(far, 0.5), (far.x - near.x).max(3.0), (far.y - near.y).max(3.0))
    }

    pub fn sees(&self, patch: Patch) -> bool {
        let seen = self.visible;
        patch.top < seen.top + seen.rows
            && seen.top < patch.top + patch.rows
            && patch.left < seen.left + seen.cols
            && seen.left < patch.left + patch.cols
    }

    /// None if they are too small to draw one by one.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        Patch { rows: if self.grain == 0 { self.visible.rows } else { 0 }, ..self.visible }.squares()
    }

    pub fn patch(&mut self, patch: Patch, paint: Paint) {
        self.scene.rect(self.area(patch), 0.0, paint);
    }

    /// Covers a `share` of the square's side.
    pub fn square(&mut self, square: Square, share: f32, paint: Paint) {
        let side = (self.side * share).max(4.0);
        self.scene.rect(Rect::around(self.centre(square), side, side), side * 0.14, paint);
    }

    /// Lines across a patch, after every `step` squares, unless they would crowd.
    pub fn rule(&mut self, patch: Patch, step: u32, paint: Paint) {
        if self.side * (step as f32) < FINEST as f32 {
            return;
        }
        let (area, seen) = (self.area(patch), self.visible);
        let places = |start: u32, length: u32, first: u32, count: u32| {
            let from = start + (first.saturating_sub(start) / step + 1) * step;
            (from..(start + length).min(first + count)).step_by(step as usize)
        };
        // A line is crisp when its edges fall between pixels.
        let half = paint.stroke.map_or(0.0, |stroke| stroke.width / 2.0);
        let crisp = |at: f32| (at - half).round() + half;
        for row in places(patch.top, patch.rows, seen.top, seen.rows) {
            let y = crisp(self.corner(Square::new(row, 0)).y);
            self.scene.line(Point::new(area.x, y), Point::new(area.right(), y), paint);
        }
        for col in places(patch.left, patch.cols, seen.left, seen.cols) {
            let x = crisp(self.corner(Square::new(0, col)).x);
            self.scene.line(Point::new(x, area.y), Point::new(x, area.bottom()), paint);
        }
    }

    /// One rounded L with a gap round it. Its squares are `side` pixels wide, about the same inner corner.
    pub fn tile_of_side(&mut self, pose: Pose, side: f32, paint: Paint) {
        let (crook, open) = (self.corner(pose.way.offset(pose.elbow, 1)), opening(pose.way));
        let gap = (side * 0.05).clamp(0.5, 3.0);
        let far = side - gap;
        let corners = [(-far, -far), (far, -far), (far, -gap), (-gap, -gap), (-gap, far), (-far, far)];
        // Curves cost twice as much to paint, and cannot be seen on small tiles.
        let radius = if side < 14.0 { 0.0 } else { side * 0.16 };
        self.scene.polygon(corners.map(|(x, y)| crook + Point::new(x * open.x, y * open.y)).to_vec(), radius, paint);
    }

    pub fn tile(&mut self, pose: Pose, paint: Paint) {
        self.tile_of_side(pose, self.side.max(FINEST as f32), paint);
    }

    /// Words on a square, if they fit.
    pub fn write(&mut self, square: Square, words: String, role: Role) {
        let size = (self.side * 0.4).min(self.side * 1.1 / words.len() as f32).min(22.0);
        if size >= 7.0 {
            self.scene.text(Text::new(words, self.centre(square), size).bold(), role);
        }
    }

    /// `share` is its width, as a share of the square's side.
    pub fn cross(&mut self, square: Square, share: f32, role: Role) {
        let (centre, reach) = (self.centre(square), self.side * share / 2.0);
        for arm in [Point::new(reach, reach), Point::new(reach, -reach)] {
            self.scene.line(centre - arm, centre + arm, Paint::stroke(role, (reach * 0.36).clamp(1.2, 4.0)));
        }
    }

    /// Makes a square easy to find when it is small.
    pub fn ring(&mut self, square: Square, role: Role) {
        if self.side < 14.0 {
            let (centre, radius) = (self.centre(square), 9.0 + self.side / 2.0);
            self.scene.circle(centre, radius, Paint::stroke(Role::Paper, 6.0));
            self.scene.circle(centre, radius, Paint::stroke(role, 2.5));
        }
    }

    pub fn hole(&mut self, hole: Square) {
        self.square(hole, if self.side < 14.0 { 1.0 } else { 0.9 }, Paint::fill(Role::Ink));
        if self.side >= 8.0 {
            self.cross(hole, 0.36, Role::Paper);
        }
    }

    /// An arrow at the edge of the window towards a hole that is out of view.
    pub fn signpost(&mut self, hole: Square, window: Rect) {
        let centre = self.centre(hole);
        if !window.grown(self.side / 2.0).contains(centre) {
            let at = window.grown(-20.0).nearest(centre);
            let ahead = (centre - at).unit() * 16.0;
            let (base, aside) = (at + ahead * 0.55, ahead.across() * 0.35);
            self.scene.circle(at, 18.0, Paint::fill(Role::Paper).outlined(Role::Line, 1.0));
            self.scene.polygon(vec![at + ahead, base + aside, base - aside], 0.0, Paint::fill(Role::Ink));
            self.scene.rect(Rect::around(at, 9.0, 9.0), 1.5, Paint::fill(Role::Ink));
        }
    }

    /// Row and column numbers beside the board, or along the edges of the window once the board passes them.
    pub fn labels(&mut self, window: Rect, has_buttons: bool) {
        let (view, area, seen) = (self.scene.view, self.area(self.board.patch()), self.visible);
        let bands =
            [(area.y < window.y - 1.0, view.cut_top(window.y).0), (area.x < window.x - 1.0, view.cut_left(window.x).0)];
        for (_, band) in bands.into_iter().filter(|&(overrun, _)| overrun) {
            self.scene.rect(band, 0.0, Paint::fill(Role::Paper));
        }
        let widest = label_width(seen.left + seen.cols);
        for (across, first, count, room) in [(true, seen.left, seen.cols, widest), (false, seen.top, seen.rows, 9.0)] {
            // Numbers that skip squares need more room between them to be read as a scale.
            let room = room + if self.side >= room + 7.0 { 7.0 } else { 14.0 };
            let step = ((room / self.side).ceil() as u32).clamp(1, 1 << 26).next_power_of_two();
            for number in (first.next_multiple_of(step)..first + count).step_by(step as usize) {
                let centre = self.centre(Square::new(number, number));
                let (at, align, shown) = match across {
                    true => {
                        (Point::new(centre.x, area.y.max(window.y) - 11.0), Align::Middle, centre.x >= window.x - 1.0)
                    }
                    false => (Point::new(area.x.max(window.x) - 7.0, centre.y), Align::End, centre.y >= window.y - 1.0),
                };
                let text = Text::new(number.to_string(), at, LABEL_SIZE).aligned(align);
                // Once the board passes the window, a row of buttons can reach as far as the numbers.
                let lowest =
                    if has_buttons && area.bottom() > window.bottom() + 1.0 { window.bottom() } else { view.height };
                if shown && text.bounds().right() <= view.width && text.bounds().bottom() <= lowest {
                    self.scene.text(text, Role::Muted);
                }
            }
        }
    }
}

/// Of the widest number below `count`.
pub fn label_width(count: u32) -> f32 {
    Text::new(count.saturating_sub(1).to_string(), Point::default(), LABEL_SIZE).width()
}

/// From the middle of a block towards this corner of it.
pub fn opening(way: Corner) -> Point {
    Point::new((way as u8 & 1) as f32 * 2.0 - 1.0, (way as u8 >> 1) as f32 * 2.0 - 1.0)
}
