//! What the buttons of this puzzle ask for.

use serde::Deserialize;
use ts_rs::TS;

use super::GroupCommand;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum TripCommand {
    /// Goes to the next person whose name contains this text.
    Find(String),
    /// Shows everyone as a list in the picture's place, or goes back to the picture.
    List,

    NextSplit,
    PreviousSplit,
    /// Starts a search, or resumes it.
    FewestHome,
    FewestTrips,
    Stop,
    ShowCycle,
    Tidy,
    AddPerson,
    /// These three act on the selected person.
    Swap,
    Move,
    Remove,

    Groups(GroupCommand),

    ClaimImpossible,
    Withdraw,
    ClearCycle,
}
