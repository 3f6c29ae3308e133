//! The two trips on the page.

pub mod layout;
pub mod wording;
