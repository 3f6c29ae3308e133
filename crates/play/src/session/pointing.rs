//! What the page hears of pointing and picking, and the keys of a frozen figure.

use triptych_scene::Spot;

use super::Session;
use crate::puzzle::Item;

impl Session {
    /// What is pointed at now, and what was last picked since the last call.
    pub fn take_pointing(&mut self) -> [Option<Item>; 2] {
        [self.stage.pointed.and_then(|spot| self.item(spot)), self.stage.picked.take()]
    }

    fn item(&self, spot: Spot) -> Option<Item> {
        // A change of input may have removed the target.
        self.stage.scene.targets.has(spot).then(|| self.puzzle.item(spot, &self.context()))?
    }

    /// It must come before the gesture, which may remove the thing.
    pub(super) fn pick(&mut self, spot: Option<Spot>) {
        self.stage.picked = spot.and_then(|spot| self.item(spot));
    }

    /// A frozen figure leaves every key to the page until Enter is pressed on it, and again after Escape.
    /// Returns whether the key was taken, or `None` if it should move the cursor or pick as usual.
    pub(super) fn frozen_key(&mut self, key: &str) -> Option<bool> {
        match (key, self.stage.entered, self.stage.focus) {
            ("Enter", false, Some(focus)) => {
                self.stage.entered = true;
                self.focus(focus);
            }
            ("Escape", true, _) => self.pointer_gone(),
            (_, true, _) => return None,
            _ => return Some(false),
        }
        Some(true)
    }
}
