//! The one place that lists the puzzles.

use serde::Serialize;
use triptych_roster::Compose;
use ts_rs::TS;

use crate::dominoes::{DominoPanel, Dominoes};
use crate::puzzle::Puzzle;
use crate::trips::{TripPanel, Trips};
use crate::trominoes::{TrominoPanel, Trominoes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Dominoes,
    Trips,
    Trominoes,
}

impl Kind {
    /// Each under its name in a state string.
    pub const ALL: [(&str, Kind); 3] =
        [("dominoes", Kind::Dominoes), ("trips", Kind::Trips), ("trominoes", Kind::Trominoes)];

    pub fn name(self) -> &'static str {
        Kind::ALL[self as usize].0
    }

    pub(crate) fn blank(self, compose: Compose) -> Box<dyn Puzzle> {
        match self {
            Kind::Dominoes => Box::new(Dominoes::default()),
            Kind::Trips => Box::new(Trips::new(compose)),
            Kind::Trominoes => Box::new(Trominoes::default()),
        }
    }
}

/// What a puzzle's own controls show.
#[derive(Serialize, TS)]
#[serde(untagged)]
pub enum Panel {
    Dominoes(DominoPanel),
    Trips(Box<TripPanel>),
    Trominoes(TrominoPanel),
}
