//! What taps, drags, keys and buttons do.

use triptych_core::Message;
use triptych_scene::Spot;

use super::{Context, Region};
use crate::Command;

pub trait Controls {
    /// With no effects the gesture was not the puzzle's, and a key goes on to the page.
    fn act(&mut self, gesture: Gesture, context: &Context) -> Vec<Effect>;

    /// Whether a drag from here moves the thing, where it would otherwise pan, or with a `finger` scroll the page.
    fn grabs(&self, _spot: Spot, _finger: bool, _context: &Context) -> bool {
        false
    }
}

/// Places are in the puzzle's own units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture<'a> {
    /// A click or a tap, with the place.
    Tap(Option<Spot>, [f64; 2]),
    /// The second tap of a double tap, if the first changed the puzzle or the position. As a tap it would mostly take
    /// that change back, so it does nothing unless the puzzle has a use for it.
    TapAgain(Spot),
    /// Enter, Space or a screen reader's click on the focus.
    Press(Spot),
    Drag {
        spot: Spot,
        to: [f64; 2],
    },
    Drop {
        spot: Spot,
        on: Option<Spot>,
        at: [f64; 2],
    },
    /// A key that the session has no use for, as `KeyboardEvent.key` names it.
    Key(&'a str),
    /// A button that the session has no use for.
    Command(&'a Command),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Only the picture has changed.
    Redraw,
    /// As `Redraw`, with motion.
    Animate,
    /// Shown and announced.
    Say(Message),
    /// Shown and announced as a broken rule.
    Refuse(Message),
    /// Removes what was last said.
    ClearNotice,
    /// A move in play mode, for [`Game::play`](super::Game::play).
    Move(String),
    /// New settings, which also go out to the element. `None` removes one.
    Set(Vec<(&'static str, Option<String>)>),
    Focus(Spot),
    /// Points the camera at a region.
    Show(Region),
}
