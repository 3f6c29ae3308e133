//! The tromino board on the page.

pub mod wording;
