//! The two trips on the page.

pub mod wording;
