//! What must hold for any input to the three readers. Each `check` panics where it does not. See `docs/fuzzing.md`.

pub mod hand;
pub mod roster;
pub mod state;

mod refusal;
mod tour;
