//! What a session asks of a puzzle. Each puzzle has a file of the same name for each of these parts.

mod controls;
mod figure;
mod game;
mod input;
mod picture;
mod question;
mod watch;

use serde::Serialize;
use triptych_core::Message;
use triptych_scene::{Rect, Spot};
use ts_rs::TS;

pub use crate::camera::{Lens, Region, World};
pub use controls::{Controls, Effect, Gesture};
pub use figure::{Item, Part, Show};
pub use game::{Advice, Advisor, Game, Prospect};
pub use input::{Change, Input, Summary};
pub use picture::{Frame, Picture};
pub use question::{Question, Questions, Reply, written};
pub use watch::{Datum, Shown, Watch};

pub trait Puzzle: Input + Picture + Controls + Watch + Game {}

impl<Parts: Input + Picture + Controls + Watch + Game> Puzzle for Parts {}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Solve,
    Watch,
    Play,
}

impl Mode {
    pub const ALL: [(&str, Mode); 3] = [("solve", Mode::Solve), ("watch", Mode::Watch), ("play", Mode::Play)];
}

/// Looks a message up in the reader's language. A picture needs the text at once, to measure its labels.
pub type Translate = fn(&Message) -> String;

/// How the puzzle is being looked at.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    pub mode: Mode,
    /// The mode is then always play, and nothing may give the answer away.
    pub without_solution: bool,
    /// Whether the input's own controls are shown.
    pub editable: bool,
    pub show: Show,
    /// The user can point and pick, and nothing else.
    pub frozen: bool,
    /// The learner is predicting the key steps, so nothing may show how the run goes on.
    pub ask: bool,
    /// Whether to keep room for the zoom buttons, which lie over the foot of the canvas.
    pub buttons: bool,
    /// The whole canvas.
    pub view: Rect,
    /// Where the keyboard's cursor is; a tap moves it too.
    pub focus: Option<Spot>,
    pub translate: Translate,
}

impl Context {
    pub fn shows(&self, part: Part) -> bool {
        self.show.has(part)
    }

    /// The text of a message, for the picture. Everything else leaves the session as a [`Message`].
    pub fn text(&self, message: &Message) -> String {
        (self.translate)(message)
    }
}
