//! The Rust half of the build, which works in `www/generated/`. `www/scripts/build-wasm.js` runs it.
//!
//! - `xtask types` writes the TypeScript that is derived from the Rust.
//! - `xtask bind NAME PROFILE` turns the compiler's `NAME.wasm` into `NAME.js` and `NAME_bg.wasm`. If there is a
//!   `NAME.txt`, it goes into the wasm as the custom section `notices`.

mod traps;
mod typescript;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use walrus::RawCustomSection;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo sets this when it runs the program too, so a checkout that has moved still finds itself.
    let generated = PathBuf::from(std::env::var("CARGO_MANIFEST_DIR")?).join("../../www/generated");
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["types"] => {
            fs::write(generated.join("types.ts"), typescript::types())?;
            Ok(fs::write(generated.join("limits.ts"), typescript::limits())?)
        }
        ["bind", name, profile] => bind(&generated, name, profile),
        _ => Err("usage: xtask types | xtask bind NAME PROFILE".into()),
    }
}

fn bind(generated: &Path, name: &str, profile: &str) -> Result<(), Box<dyn Error>> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(generated.join(format!("{name}.wasm"))).web(true)?.typescript(true);
    let mut output = bindgen.omit_default_module_path(true).generate_output()?;
    if profile == "release" {
        traps::trap_at_once(output.wasm_mut());
    }
    let notices = generated.join(format!("{name}.txt"));
    if notices.exists() {
        output.wasm_mut().customs.add(RawCustomSection { name: "notices".into(), data: fs::read(notices)? });
    }
    Ok(output.emit(generated)?)
}
