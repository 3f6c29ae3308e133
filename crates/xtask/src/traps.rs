//! Makes each panic a bare trap.
//!
//! In wasm a panic writes its message to nowhere and then traps. With the standard library's panic functions
//! emptied, the optimiser also drops the arguments at each of the thousands of checks. The checks themselves stay.

use walrus::{FunctionKind, Module};

/// Functions that never return, by the end of their path.
const PANICS: [&str; 12] = [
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
        if let (true, FunctionKind::Local(local)) = (is_standard && panics, &mut function.kind) {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}
