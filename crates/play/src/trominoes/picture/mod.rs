//! The board as a picture. Its cost follows the pixels in view, and not the size of the board.

mod argument;
mod game;
mod highlight;
mod review;
mod sheet;
mod step;
mod tiles;

use triptych_core::trominoes::{Laid, Patch, Square, TrominoEvidence, hole_allowed, size};
use triptych_core::{Argument, Message, msg};
use triptych_scene::{Grid, Paint, Point, Rect, Role, Scene, Spot, Text};

use super::{Review, SQUARE, Solution, Trominoes, square_of, wording};
use crate::puzzle::{Context, Frame, Item, Mode, Part, Picture, Region, World};
use highlight::Highlighted;
use sheet::{Sheet, label_width};
use tiles::Brush;

/// The room for a line of text, for the zoom buttons below the board, and beside it.
const LINE: f32 = 22.0;
const BUTTONS: f32 = 34.0;
const MARGIN: f32 = 12.0;

/// A patch and so many squares round it.
pub fn surroundings(patch: Patch, margin: u32) -> Region {
    let margin = f64::from(margin);
    Region {
        x: f64::from(patch.left) - margin,
        y: f64::from(patch.top) - margin,
        width: f64::from(patch.cols) + 2.0 * margin,
        height: f64::from(patch.rows) + 2.0 * margin,
    }
}

impl Trominoes {
    fn window(&self, context: &Context) -> Rect {
        let (view, has_axes) = (context.view, context.shows(Part::Legend));
        let (left, top) =
            if has_axes { (label_width(self.board.rows) + MARGIN, self.head()) } else { (MARGIN, MARGIN) };
        let (width, height) = (view.width - left - MARGIN, view.height - top - MARGIN);
        // The zoom buttons lie beside the board if they fit there, and below it otherwise.
        let spare = width - height * self.board.cols as f32 / self.board.rows as f32;
        let foot =
            if !context.buttons || spare / 2.0 > if self.is_long() { 250.0 } else { 120.0 } { 0.0 } else { BUTTONS };
        Rect::new(left, top, width.max(1.0), (height - foot).max(1.0))
    }

    /// The room above the board: for column numbers and, where it may be seen from afar, a caption.
    fn head(&self) -> f32 {
        if self.is_long() { 2.0 * LINE } else { LINE + 4.0 }
    }

    fn is_long(&self) -> bool {
        self.board.rows.max(self.board.cols) > 16
    }

    fn hides_answer(&self, mode: Mode) -> bool {
        self.looks.show.hides_answer(mode)
    }

    /// Someone's own tiles, if they are what is shown.
    fn own_tiles(&self, mode: Mode) -> Option<&Review> {
        self.review.as_ref().filter(|review| mode == Mode::Solve && review.tiles.is_some() && !self.hides_answer(mode))
    }

    /// The argument against a tiling, once the mode may show it.
    fn argument(&self, context: &Context) -> Option<TrominoEvidence> {
        self.solution.evidence().filter(|_| match context.mode {
            _ if self.hides_answer(context.mode) => false,
            Mode::Solve => self.own_tiles(Mode::Solve).is_none(),
            Mode::Watch => self.step + 1 == self.steps.len(),
            Mode::Play => self.position.claimed && !context.without_solution,
        })
    }

    /// The number of the tile that is shown on a square.
    fn id_at(&self, square: Square, mode: Mode) -> Option<u64> {
        let laid = match mode {
            _ if self.hides_answer(mode) => return None,
            Mode::Solve => Laid::UpTo(u64::MAX),
            Mode::Watch => self.steps.laid(self.step),
            Mode::Play => return self.position.covering(square).map(|at| at as u64 + 1),
        };
        self.solution.at(square).filter(|placed| laid.has(placed.id, placed.depth)).map(|placed| placed.id)
    }

    fn draw_solution(&self, sheet: &mut Sheet, mut brush: Brush) {
        brush.hollow = self.looks.allowed;
        if self.looks.allowed {
            argument::allowed_holes(sheet);
        }
        brush.solution(sheet, &self.solution);
        if let Some(evidence) = self.solution.evidence() {
            argument::draw(sheet, evidence);
        }
    }

    /// Returns whether there are tiles still to lay.
    fn draw_game(&self, sheet: &mut Sheet, brush: Brush, frame: &Frame) -> bool {
        if let Some(evidence) = self.argument(&frame.context) {
            argument::draw(sheet, evidence);
            return false;
        }
        game::tiles(self, sheet, brush);
        match self.solution.evidence().filter(|_| frame.hint_grade >= 2) {
            Some(evidence) => game::argument_over_tiles(self, sheet, evidence),
            None => game::hint(sheet, frame),
        }
        if frame.spoiled {
            game::trouble(self, sheet);
        }
        !self.is_refuted() && 3 * (self.position.tiles.len() as u64) < self.board.to_cover()
    }

    fn description(&self, context: &Context) -> Message {
        let size = size(self.board.rows, self.board.cols);
        let board = match self.board.hole {
            Some(hole) => msg!("trominoes-describe-board-with-hole", size, hole),
            None => msg!("trominoes-describe-board", size),
        };
        if self.own_tiles(context.mode).is_some() || self.hides_answer(context.mode) {
            return board;
        }
        board.then(match (context.mode, self.argument(context)) {
            (Mode::Watch, _) => wording::narrate(&self.steps, self.step).message,
            (_, Some(evidence)) => wording::reason(self.board, evidence).message,
            (Mode::Solve, None) => msg!("trominoes-describe-covered", tiles = self.board.to_cover() / 3),
            (Mode::Play, None) => msg!("trominoes-describe-progress", tiles = self.position.tiles.len()),
        })
    }

    /// Says what the picture leaves out at this zoom.
    fn caption(&self, sheet: &Sheet, numbered: bool, mode: Mode) -> Option<Message> {
        let finished = mode == Mode::Solve && self.own_tiles(mode).is_none()
            || mode == Mode::Watch && self.step + 1 == self.steps.len();
        match (&self.solution, sheet.grain) {
            (Solution::Recursion(_), 1..) if finished && !self.hides_answer(mode) => {
                Some(msg!("trominoes-large-ls", tiles = 1_u64 << (2 * sheet.grain)))
            }
            (_, 1..) => Some(msg!("trominoes-zoom-for-squares")),
            (Solution::Impossible(_), _) if mode != Mode::Play => None,
            _ => (self.looks.numbers && !numbered).then(|| msg!("trominoes-zoom-for-numbers")),
        }
    }
}

impl Picture for Trominoes {
    fn world(&mut self, context: &Context) -> Option<World> {
        let mut patch = self.board.patch();
        if patch.rows.max(patch.cols) > 2 {
            // A board one square wide gets room for a tile that sticks out.
            (patch.rows, patch.cols) = (patch.rows.max(2), patch.cols.max(2));
        }
        let largest = if context.show.is_given() { 160.0 } else { 96.0 };
        Some(World {
            region: surroundings(patch, 0),
            window: self.window(context),
            largest_fit: largest,
            closest: largest,
            identity: u64::from(self.board.rows) << 32 | u64::from(self.board.cols),
        })
    }

    fn draw(&mut self, frame: &Frame, scene: &mut Scene) {
        let (board, mode, lens) = (self.board, frame.context.mode, frame.lens);
        let (rows, cols, window) = (board.rows, board.cols, self.window(&frame.context));
        scene.targets.grid = Some(Grid { kind: SQUARE, rows, cols, left: lens.left, top: lens.top, side: lens.scale });
        scene.description = frame.context.text(&self.description(&frame.context));

        let sheet = &mut Sheet::new(scene, board, frame);
        let brush = Brush::new(self.looks, sheet);
        let caption = self.caption(sheet, brush.number_size.is_some(), mode);
        let (is_bare, has_legend) = (self.hides_answer(mode), frame.context.shows(Part::Legend));
        if is_bare || mode != Mode::Solve || self.solution.evidence().is_some() || self.own_tiles(mode).is_some() {
            // A printed board is drawn on, so its lines are darker.
            let printed = frame.figure && frame.monochrome;
            if sheet.grain == 0 {
                sheet.rule(board.patch(), 1, Paint::stroke(if printed { Role::Muted } else { Role::Line }, 1.0));
            }
            sheet.patch(board.patch(), Paint::stroke(if printed { Role::Ink } else { Role::Muted }, 1.5));
        }
        highlight::shade(self, sheet, frame);
        let mut playable = false;
        match mode {
            Mode::Solve if is_bare => {}
            Mode::Solve => match self.own_tiles(mode) {
                Some(own) => review::tiles(own, sheet),
                None => self.draw_solution(sheet, brush),
            },
            Mode::Watch => step::draw(self, sheet, brush, frame.motion),
            Mode::Play => playable = self.draw_game(sheet, brush, frame),
        }
        if let Some(hole) = board.hole {
            // In a game the ring would hide squares that are in play.
            if mode != Mode::Play {
                sheet.ring(hole, Role::Ink);
            }
            sheet.hole(hole);
        }
        if let Some(own) = self.own_tiles(mode) {
            review::fault(own, sheet);
        }
        highlight::outline(self, sheet, frame);
        if frame.context.frozen {
            frame
                .pointed
                .into_iter()
                .for_each(|spot| sheet.square(square_of(spot), 0.9, Paint::stroke(Role::Muted, 2.0)));
        } else if mode == Mode::Play && !frame.figure {
            game::aim(self, sheet, frame);
            if playable {
                game::preview(self, sheet, frame);
            }
        } else if mode == Mode::Solve && !frame.figure {
            self.cursor.next_hole = frame.pointed.filter(|_| frame.context.editable && sheet.grain == 0).map(square_of);
            if let Some(square) = self.cursor.next_hole {
                sheet.square(square, 0.8, Paint::stroke(Role::Ink, 1.5).dashed());
            }
        }
        if has_legend {
            sheet.labels(window, frame.context.buttons);
        }
        if let Some(hole) = board.hole.filter(|_| !frame.figure) {
            sheet.signpost(hole, window);
        }
        if let Some(caption) = caption.filter(|_| has_legend && self.is_long() && (!frame.figure || sheet.grain > 0)) {
            let top = sheet.area(board.patch()).y.max(window.y);
            let (view, words) = (frame.context.view, frame.context.text(&caption));
            let text = Text::new(words, Point::new(window.centre().x, top - 1.5 * LINE), 12.0).fitted(view.width - 8.0);
            let x = text.at.x.min(view.width - 4.0 - text.width() / 2.0);
            sheet.scene.text(Text { at: Point { x, ..text.at }, ..text }, Role::Muted);
        }
    }

    fn name(&self, spot: Spot, context: &Context) -> Message {
        let (board, square @ Square { row, col }) = (self.board, square_of(spot));
        if let Some(own) = self.own_tiles(context.mode) {
            let name = match own.label(square) {
                _ if !board.has(square) => msg!("trominoes-name-hole", row, col),
                Some(label) => msg!("trominoes-name-labelled", row, col, label = Argument::quoted(&label)),
                None => msg!("trominoes-name-empty", row, col),
            };
            return if own.marked.contains(&square) { msg!("answer-name-fault", name) } else { name };
        }
        let tile = self.id_at(square, context.mode);
        let mut name = match tile {
            Some(number) => msg!("trominoes-name-covered", row, col, number),
            None if board.has(square) => msg!("trominoes-name-empty", row, col),
            None => msg!("trominoes-name-hole", row, col),
        };
        if self.argument(context).is_some_and(|evidence| evidence.marks(square)) {
            name = msg!("trominoes-name-marked", name);
        }
        if context.mode == Mode::Solve
            && !self.hides_answer(Mode::Solve)
            && self.looks.allowed
            && hole_allowed(board.rows, board.cols, square)
        {
            name = msg!("trominoes-name-allowed", name);
        }
        if context.mode == Mode::Play
            && tile.is_none()
            && board.has(square)
            && context.focus == Some(spot)
            && !context.frozen
        {
            name = msg!("trominoes-name-with-next-tile", name, corner = self.cursor.way);
        }
        name
    }

    fn item(&self, spot: Spot, _context: &Context) -> Option<Item> {
        Some(Item::Square([spot.a, spot.b]))
    }

    fn item_name(&self, item: &Item, context: &Context) -> Option<Message> {
        Highlighted::of(item, self, context.mode).map(Highlighted::name)
    }

    fn figure_size(&self, _context: &Context) -> [f32; 2] {
        let (rows, cols) = (self.board.rows.max(2) as f32, self.board.cols.max(2) as f32);
        // Up to a point, a figure grows so as to show every tile and its number.
        let least = if self.looks.numbers { 24.0 } else { 6.0 };
        let length = rows.max(cols);
        let side = if length * least <= 1600.0 { (560.0 / length).clamp(least, 48.0) } else { 640.0 / length };
        let width = (cols * side).max(if side < least { 320.0 } else { 0.0 });
        [
            width + label_width(self.board.rows) + 2.0 * MARGIN,
            (rows * side).max(side.max(48.0)) + self.head() + BUTTONS + MARGIN,
        ]
    }
}
