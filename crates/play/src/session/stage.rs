//! The state of the canvas, none of which is stored: the camera, the pointer, the focus and the last scene.

use triptych_scene::{Point, Rect, Scene, Spot};

use crate::camera::{Camera, Region};
use crate::puzzle::Item;

#[derive(Default)]
pub struct Stage {
    pub view: Rect,
    pub editable: bool,
    /// Whether the element may lay buttons over the canvas.
    pub buttons: bool,
    pub monochrome: bool,
    pub camera: Camera,
    /// For the camera to show, once the size of the world on the canvas is known.
    pub wanted: Option<Region>,
    pub scene: Scene,
    /// Whether `scene` shows the present state.
    pub current: bool,
    /// Where the scene's movers were before the latest change, and a number that rises with each change.
    pub earlier: Vec<(u32, Point)>,
    pub motions: u32,
    pub focus: Option<Spot>,
    /// Where the focus last was on the canvas.
    pub focus_place: Option<Point>,
    pub pointed: Option<Spot>,
    /// What the page has yet to hear was picked.
    pub picked: Option<Item>,
    /// Whether a frozen figure has been given the keys.
    pub entered: bool,
    pub pointer: Option<Point>,
    pub press: Option<Press>,
    /// Whether the last tap that was not ignored changed the puzzle or the position.
    pub tap_changed: bool,
}

/// A pointer that is down.
#[derive(Clone, Copy)]
pub struct Press {
    pub start: Point,
    pub last: Point,
    /// What it drags, if it does not pan.
    pub grabbed: Option<Spot>,
    /// Whether it has gone too far to be a tap.
    pub moved: bool,
}

impl Stage {
    pub fn redraw(&mut self) {
        self.current = false;
    }

    pub fn animate(&mut self) {
        self.earlier = self.scene.places();
        self.motions = self.motions.wrapping_add(1);
        self.redraw();
    }

    pub fn show(&mut self, region: Region) {
        self.wanted = Some(region);
        self.redraw();
    }

    pub fn start_afresh(&mut self) {
        (self.camera, self.wanted) = (Camera::default(), None);
        (self.focus, self.focus_place, self.pointed, self.press) = (None, None, None, None);
    }
}
