//! What a person sees and does: sessions, pictures and messages.
//!
//! One [`Session`] serves every puzzle. It owns the mode, the moves, undo, hints, the camera and the state
//! string, and asks a [`puzzle::Puzzle`] for the rest:
//!
//! ```text
//! pointer, key, attribute -> setting or move (printable) -> session -> scene -> canvas | figure | hit test
//! ```

// A build with one puzzle does not need all of the shared code.
#![cfg_attr(not(all(feature = "dominoes", feature = "trips", feature = "trominoes")), allow(unused))]

#[cfg(feature = "dominoes")]
pub mod dominoes;
pub mod puzzle;
#[cfg(feature = "trips")]
pub mod trips;
#[cfg(feature = "trominoes")]
pub mod trominoes;

mod camera;
mod check;
mod command;
mod kind;
mod narrated;
mod session;
mod settings;
mod state;

pub use check::{Check, Mark, Place};
pub use command::{Command, PanDirection};
pub use kind::{Kind, Panel};
pub use narrated::{NarratedReason, NarratedStep};
pub use session::{AccessibleTarget, HintStatus, HintView, Session, SessionEvent, View};
pub use settings::Settings;
pub use state::state_with_field;
