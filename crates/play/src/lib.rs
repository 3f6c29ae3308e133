//! What a person sees and does: sessions, pictures and wording.

pub mod dominoes;
pub mod trips;
pub mod trominoes;

mod check;
mod told;

pub use check::{Check, Mark, Place};
pub use told::{Reasoned, Told};
