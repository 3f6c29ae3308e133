//! The one place that lists the puzzles. Each is behind a cargo feature of the same name.

use serde::Serialize;
use ts_rs::TS;

#[cfg(feature = "dominoes")]
use crate::dominoes::{DominoPanel, Dominoes};
use crate::puzzle::Puzzle;
#[cfg(feature = "trips")]
use crate::trips::{TripPanel, Trips};
#[cfg(feature = "trominoes")]
use crate::trominoes::{TrominoPanel, Trominoes};

/// Puts text into Unicode's composed form (NFC).
pub type Compose = fn(&str) -> String;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    #[cfg(feature = "dominoes")]
    Dominoes = 0,
    #[cfg(feature = "trips")]
    Trips = 1,
    #[cfg(feature = "trominoes")]
    Trominoes = 2,
}

impl Kind {
    /// The name of each puzzle in a state string, whether or not it is in this build.
    pub const NAMES: [&str; 3] = ["dominoes", "trips", "trominoes"];

    /// The puzzles in this build, by name.
    pub const ALL: &[(&str, Kind)] = &[
        #[cfg(feature = "dominoes")]
        (Kind::Dominoes.name(), Kind::Dominoes),
        #[cfg(feature = "trips")]
        (Kind::Trips.name(), Kind::Trips),
        #[cfg(feature = "trominoes")]
        (Kind::Trominoes.name(), Kind::Trominoes),
    ];

    pub const fn name(self) -> &'static str {
        Kind::NAMES[self as usize]
    }

    pub(crate) fn blank(self, compose: Compose) -> Box<dyn Puzzle> {
        match self {
            #[cfg(feature = "dominoes")]
            Kind::Dominoes => Box::new(Dominoes::default()),
            #[cfg(feature = "trips")]
            Kind::Trips => Box::new(Trips::new(compose)),
            #[cfg(feature = "trominoes")]
            Kind::Trominoes => Box::new(Trominoes::default()),
        }
    }
}

/// What a puzzle's own controls show.
#[derive(Serialize, TS)]
#[serde(untagged)]
pub enum Panel {
    #[cfg(feature = "dominoes")]
    Dominoes(DominoPanel),
    #[cfg(feature = "trips")]
    Trips(Box<TripPanel>),
    #[cfg(feature = "trominoes")]
    Trominoes(TrominoPanel),
}
