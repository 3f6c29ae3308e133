//! Makes each panic a bare trap.
//!
//! In wasm a panic writes its message to nowhere and then traps. With the standard library's panic functions
//! emptied, the optimiser also drops the arguments at each of the thousands of checks. The checks themselves stay.
//! This saves over 10 kB of the gzipped wasm. Stable Rust has no option that does the same.

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, FunctionKind, Module};

/// Functions that never return, by the end of their path.
const PANICS: [&str; 14] = [
    "::cell::panic_already_borrowed",
    "::cell::panic_already_mutably_borrowed",
    "::panicking::panic",
    "::panicking::panic_fmt",
    "::panicking::panic_bounds_check",
    "::panicking::assert_failed_inner",
    "::option::unwrap_failed",
    "::option::expect_failed",
    "::result::unwrap_failed",
    "::slice::index::slice_index_fail",
    "::str::slice_error_fail",
    "::raw_vec::handle_error",
    "::raw_vec::capacity_overflow",
    "::alloc::handle_alloc_error",
];

pub fn trap_at_once(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        // Older compilers end each name with a hash.
        let path = name.rsplit_once("::h").filter(|(_, hash)| u64::from_str_radix(hash, 16).is_ok());
        let path = path.map_or(name, |(path, _)| path);
        let is_standard = path.starts_with("core") || path.starts_with("alloc");
        let panics = path.contains("::panic_const::") || PANICS.iter().any(|end| path.ends_with(end));
        // Only a panic prints a value for debugging, or has a payload.
        let is_debug = path.contains("::fmt::Debug") && path.ends_with("::fmt")
            || ["::builders::PadAdapter", "::panicking::panic_handler::"].iter().any(|part| path.contains(part));
        if let (true, FunctionKind::Local(local)) = (is_standard && panics || is_debug, &mut function.kind) {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Fills the source locations of the panics with zeros, which compress to almost nothing.
pub fn erase_locations(module: &mut Module) {
    let segments: Vec<_> = module.data.iter().map(|segment| segment.id()).collect();
    for id in segments {
        let segment = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } = segment.kind {
            erase_in(&mut segment.value, address as usize);
        }
    }
}

/// A `Location` is four aligned words: the address and length of a path that is followed by a NUL, a line and a column.
fn erase_in(data: &mut [u8], address: usize) {
    let location_at = |at: usize| {
        let word = |index: usize| Some(u32::from_le_bytes(*data.get(at + 4 * index..)?.first_chunk()?) as usize);
        let (start, length) = (word(0)?.checked_sub(address)?, word(1)?);
        let path = data.get(start..=start + length)?.strip_suffix(b".rs\0")?;
        let is_position = (1..1_000_000).contains(&word(2)?) && (1..1000).contains(&word(3)?);
        (is_position && !path.contains(&0)).then_some([at..at + 16, start..start + length])
    };
    let aligned = (address.next_multiple_of(4) - address..data.len()).step_by(4);
    let found: Vec<_> = aligned.filter_map(location_at).flatten().collect();
    for range in found {
        data[range].fill(0);
    }
}
