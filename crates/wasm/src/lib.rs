//! The boundary with JavaScript: argument checks, wire types and the canvas painter.
//!
//! The generated glue wraps `8.9` and `-1` into a `u32` without a word, so whatever a user passes comes in
//! as a `JsValue` and goes through [`args`]. Throwing from inside wasm leaks its stack, so every function
//! that can refuse returns an [`wire::Answer`].

// A build with fewer features does not need all of the shared code.
#![cfg_attr(not(feature = "default"), allow(unused))]

pub mod args;
mod command;
#[cfg(feature = "dominoes")]
pub mod dominoes;
mod painter;
mod session;
#[cfg(feature = "trominoes")]
pub mod trominoes;
#[cfg(feature = "default")]
pub mod types;
pub mod wire;

#[cfg(feature = "trips")]
mod trips;

/// Smaller than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
