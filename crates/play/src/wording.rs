//! What a learner reads whatever the puzzle.

use triptych_core::phrase::number;

pub const FINISHED: &str = "It is solved, so there is nothing left to hint at.";
pub const NOT_SURE: &str = "Not sure: the search ran out of time before it could tell whether this can be finished.";
pub const NO_HINTS: &str = "This puzzle is set without its solution, so it gives no hints.";
pub const CAN_BE_DONE: &str = "You have just shown that it can be done.";
pub const RESTARTED: &str = "Back at the start. Redo brings your moves back.";

pub fn undone(what: &str) -> String {
    format!("Undone: {what}")
}

pub fn went_back(moves: usize) -> String {
    match moves {
        0 => "Back at the start.".into(),
        _ => format!("Back at move {}.", number(moves as u64)),
    }
}

/// `place` counts from 1.
pub fn spoiled_by(why: &str, place: usize, what: &str) -> String {
    format!("{why} It went wrong at move {}: {what}", number(place as u64))
}

pub fn spoiled_by_then(why: &str, place: usize, what: &str) -> String {
    format!(
        "{why} It had gone wrong by move {}, and the search is not sure about earlier ones: {what}",
        number(place as u64)
    )
}

pub fn too_many_moves(limit: usize) -> String {
    format!("A game holds at most {} moves. Undo some, or restart.", number(limit as u64))
}
