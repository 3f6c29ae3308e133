//! `cargo run -p xtask -- PROFILE` builds the wasm and writes it, its glue and its types to `www/generated/`.

mod typescript;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

fn main() -> Result<(), Box<dyn Error>> {
    let profile = std::env::args().nth(1).unwrap_or_else(|| "release".into());
    // Cargo sets this when it runs the program too, so a checkout that has moved still finds itself.
    let root = PathBuf::from(std::env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let generated = root.join("www/generated");

    let wasm = compile(&root, &profile)?;
    Bindgen::new()
        .input_path(wasm)
        .out_name("glue")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(&generated)?;
    fs::write(generated.join("types.ts"), typescript::types())?;
    fs::write(generated.join("limits.ts"), typescript::limits())?;
    Ok(())
}

fn compile(root: &Path, profile: &str) -> Result<PathBuf, Box<dyn Error>> {
    let target_dir = std::env::var_os("CARGO_TARGET_DIR").map_or_else(|| root.join("target"), |dir| root.join(dir));
    // Asking for the cdylib alone lets link-time optimisation run, which an rlib beside it would prevent.
    let status = Command::new(std::env::var("CARGO")?)
        .current_dir(root)
        .args(["rustc", "--locked", "--package", "triptych-wasm", "--crate-type", "cdylib"])
        .args(["--target", TARGET, "--profile", profile, "--target-dir"])
        .arg(&target_dir)
        .status()?;
    if !status.success() {
        return Err("the wasm did not compile".into());
    }
    Ok(target_dir.join(TARGET).join(profile).join("triptych_wasm.wasm"))
}
