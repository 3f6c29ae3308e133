//! The boundary with JavaScript: argument checks, wire types and the canvas painter.
//!
//! The generated glue wraps `8.9` and `-1` into a `u32` without a word, so whatever a user passes comes in
//! as a `JsValue` and goes through [`args`]. Throwing from inside wasm leaks its stack, so every function
//! that can refuse returns an [`wire::Answer`].

pub mod args;
pub mod dominoes;
mod painter;
mod session;
pub mod trominoes;
pub mod types;
pub mod wire;

mod trips;
