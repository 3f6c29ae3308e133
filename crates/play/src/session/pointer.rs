//! Hovering, tapping, dragging and pinching.

use triptych_scene::{Point, Spot};

use super::Session;
use super::stage::Press;
use crate::camera::{Camera, World};
use crate::puzzle::Gesture;

/// How far a pointer may slip and still tap.
const SLIP: f32 = 6.0;

impl Session {
    /// Returns whether a drag from here is the picture's, and so should not scroll the page.
    pub fn pointer_down(&mut self, at: Point, finger: bool) -> bool {
        let (context, spot) = (self.context(), self.scene().targets.at(at));
        let grabbed = spot.filter(|&spot| !context.frozen && self.puzzle.grabs(spot, finger, &context));
        // A finger cannot hover, so it points while it is down. It would hide the mark on a square.
        if finger && self.stage.scene.targets.grid.is_none() {
            self.stage.pointed = spot;
            self.stage.redraw();
        }
        self.stage.press = Some(Press { start: at, last: at, grabbed, moved: false });
        grabbed.is_some() || !context.frozen && self.world().is_some_and(|world| self.stage.camera.is_zoomed(&world))
    }

    /// Returns whether the pointer is over a target.
    pub fn pointer_move(&mut self, at: Point) -> bool {
        if let Some(press) = self.stage.press {
            if !press.moved && (at - press.start).length() <= SLIP {
                return self.stage.pointed.is_some();
            }
            self.stage.press = Some(Press { last: at, moved: true, ..press });
            match press.grabbed {
                Some(spot) => {
                    let to = self.lens().to_world(at);
                    self.act(Gesture::Drag { spot, to });
                }
                None => {
                    self.pan(at - press.last);
                    return false;
                }
            }
        }
        // The last scene will do, and saves making one that is never painted.
        self.stage.pointed = self.stage.scene.targets.at(at);
        self.stage.pointer = Some(at);
        self.stage.redraw();
        self.stage.pointed.is_some()
    }

    pub fn pointer_up(&mut self, at: Point) {
        self.stage.tap_changed = false;
        self.pointer_up_again(at);
    }

    /// Ends a press that is the second or a later one of a double tap.
    pub fn pointer_up_again(&mut self, at: Point) {
        let (spot, place) = (self.scene().targets.at(at), self.lens().to_world(at));
        match self.stage.press.take() {
            Some(Press { moved: false, .. }) => {
                if let Some(spot) = spot {
                    self.focus(spot);
                }
                self.stage.pointed = spot;
                self.pick(spot);
                if !self.stage.tap_changed {
                    let motions = self.stage.motions;
                    self.act(Gesture::Tap(spot, place));
                    self.stage.tap_changed = self.stage.motions != motions;
                } else if let Some(spot) = spot {
                    self.act(Gesture::TapAgain(spot));
                }
            }
            Some(Press { grabbed: Some(dragged), .. }) => {
                self.act(Gesture::Drop { spot: dragged, on: spot, at: place });
            }
            _ => {}
        }
        self.stage.redraw();
    }

    /// The pointer has left, a finger has lifted, or the page or a second finger has taken it over.
    pub fn pointer_gone(&mut self) {
        if let Some(Press { grabbed: Some(spot), moved: true, last, .. }) = self.stage.press {
            let at = self.lens().to_world(last);
            self.act(Gesture::Drop { spot, on: None, at });
        }
        (self.stage.press, self.stage.pointer, self.stage.pointed) = (None, None, None);
        self.stage.entered = false;
        self.stage.redraw();
    }

    /// Moves the focus, which is then also what is pointed at.
    pub(super) fn focus(&mut self, spot: Spot) {
        let place = self.scene().targets.area(spot).map(|area| area.centre());
        (self.stage.focus, self.stage.pointed, self.stage.focus_place) = (Some(spot), Some(spot), place);
        self.stage.redraw();
    }

    /// Returns whether there is a camera to move.
    pub(super) fn move_camera(&mut self, to: impl FnOnce(Camera, &World) -> Camera) -> bool {
        let Some(world) = self.world() else { return false };
        self.stage.camera = to(self.stage.camera, &world);
        self.stage.earlier.clear();
        self.stage.redraw();
        true
    }

    pub fn pan(&mut self, by: Point) -> bool {
        !self.authored.frozen && self.move_camera(|camera, world| camera.panned(world, by))
    }

    pub fn zoom(&mut self, factor: f64, pivot: Point) -> bool {
        !self.authored.frozen && self.move_camera(|camera, world| camera.zoomed(world, factor, pivot))
    }
}
