//! The domino chain on the page.

pub mod wording;
