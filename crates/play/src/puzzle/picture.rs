//! Drawing a puzzle.

use triptych_core::Message;
use triptych_scene::{Point, Scene, Spot};

use super::{Context, Item, Lens, World};

pub trait Picture {
    /// What the camera moves over, if the picture pans and zooms.
    fn world(&mut self, _context: &Context) -> Option<World> {
        None
    }

    /// Adds what is in view, the targets and the description.
    fn draw(&mut self, frame: &Frame, scene: &mut Scene);

    /// The name and state of a target, for a screen reader.
    fn name(&self, spot: Spot, context: &Context) -> Message;

    /// What a target is to the page, if anything.
    fn item(&self, _spot: Spot, _context: &Context) -> Option<Item> {
        None
    }

    /// What a screen reader calls a highlighted item. `None` if the puzzle has no such thing.
    fn item_name(&self, _item: &Item, _context: &Context) -> Option<Message> {
        None
    }

    /// The width and height of a figure that is made without a canvas.
    fn figure_size(&self, context: &Context) -> [f32; 2];
}

pub struct Frame<'a> {
    pub context: Context,
    pub lens: Lens,
    /// For a file or for print: with nothing that only serves clicking.
    pub figure: bool,
    /// Colours cannot be told apart, in black and white or under forced colours.
    pub monochrome: bool,
    /// What the pointer is over, or what was last tapped or reached by keys.
    pub pointed: Option<Spot>,
    /// Where the pointer is, while it hovers or drags.
    pub pointer: Option<Point>,
    pub dragged: Option<Spot>,
    /// What the author highlights. It may name things that the puzzle does not have.
    pub highlight: &'a [Item],
    /// Where the present hint says to look, and its grade from 1 to 3; 0 when there is none.
    pub hinted: &'a [Spot],
    pub hint_grade: u8,
    /// From grade 3: the move that is hinted at.
    pub hinted_move: Option<&'a str>,
    /// The present hint says that the position cannot be finished.
    pub spoiled: bool,
    /// Rises from 0 to 1 just after a change, for motion that explains it.
    pub motion: f32,
}
