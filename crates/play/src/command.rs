//! What a button on the page asks a session to do.

use serde::Deserialize;
use ts_rs::TS;

#[cfg(feature = "dominoes")]
use crate::dominoes::DominoCommand;
#[cfg(feature = "trips")]
use crate::trips::TripCommand;
#[cfg(feature = "trominoes")]
use crate::trominoes::TrominoCommand;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    First,
    Back,
    Forward,
    Last,
    PreviousPhase,
    NextPhase,
    /// A button of the open question, from 0.
    Choose(u32),
    /// Starts the predictions again.
    Retry,
    Undo,
    Redo,
    Restart,
    Hint,
    FollowHint,
    ZoomIn,
    ZoomOut,
    Fit,
    Pan(PanDirection),
    #[cfg(feature = "dominoes")]
    Dominoes(DominoCommand),
    #[cfg(feature = "trips")]
    Trips(TripCommand),
    #[cfg(feature = "trominoes")]
    Trominoes(TrominoCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PanDirection {
    Left,
    Right,
    Up,
    Down,
}
