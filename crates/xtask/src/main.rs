//! The Rust half of the build, which works in `www/generated/`.
//!
//! - `cargo run -p xtask -- PROFILE` builds the wasm, and writes it, its glue and its types.
//! - `cargo run -p xtask -- pack` compresses the optimised wasm.
//! - `cargo run -p xtask -- notices` puts the licence notices into it, as a custom section.

mod pack;
mod traps;
mod typescript;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use wasm_bindgen_cli_support::Bindgen;
use wasm_encoder::{CustomSection, Section};

const TARGET: &str = "wasm32-unknown-unknown";

fn main() -> Result<(), Box<dyn Error>> {
    let task = std::env::args().nth(1).unwrap_or_else(|| "release".into());
    // Cargo sets this when it runs the program too, so a checkout that has moved still finds itself.
    let root = PathBuf::from(std::env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let generated = root.join("www/generated");

    if task == "pack" {
        let packed = pack::compress(&fs::read(generated.join("triptych.wasm"))?)?;
        return Ok(fs::write(generated.join("triptych.lzma"), packed)?);
    }

    if task == "notices" {
        let section = CustomSection { name: "notices".into(), data: fs::read(generated.join("notices.txt"))?.into() };
        let mut wasm = fs::read(generated.join("triptych.wasm"))?;
        section.append_to(&mut wasm);
        return Ok(fs::write(generated.join("triptych.wasm"), wasm)?);
    }

    let mut bindgen = Bindgen::new();
    bindgen.input_path(compile(&root, &task)?).out_name("glue").web(true)?.typescript(true);
    let mut output = bindgen.omit_default_module_path(true).generate_output()?;
    if task == "release" {
        traps::trap_at_once(output.wasm_mut());
    }
    output.emit(&generated)?;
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
