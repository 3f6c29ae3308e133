//! Reads a work history from text or from a file's bytes.

mod reading;

pub use reading::{Format, Reading};
