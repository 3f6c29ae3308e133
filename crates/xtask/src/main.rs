//! The Rust half of the build, which works in `www/generated/`. `www/scripts/build-wasm.js` runs it.
//!
//! - `xtask types` writes the TypeScript that is derived from the Rust.
//! - `xtask bind NAME PROFILE` turns the compiler's `NAME.wasm` into `NAME.js` and `NAME_bg.wasm`.
//! - `xtask order FILE` renumbers the locals of an optimised wasm, and names its functions in the order that gzips best.
//! - `xtask notices` puts `notices.txt` into `triptych.wasm`, as a custom section.

mod locals;
mod order;
mod traps;
mod typescript;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use wasm_bindgen_cli_support::Bindgen;
use wasm_encoder::{CustomSection, Section};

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
        ["order", file] => {
            let mut wasm = fs::read(file)?;
            locals::renumber(&mut wasm)?;
            order::name_by_rank(&mut wasm)?;
            Ok(fs::write(file, wasm)?)
        }
        ["notices"] => add_notices(&generated),
        _ => Err("usage: xtask types | bind NAME PROFILE | order FILE | notices".into()),
    }
}

fn bind(generated: &Path, name: &str, profile: &str) -> Result<(), Box<dyn Error>> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(generated.join(format!("{name}.wasm"))).web(true)?.typescript(true);
    let mut output = bindgen.omit_default_module_path(true).generate_output()?;
    if profile != "release" {
        return Ok(output.emit(generated)?);
    }
    traps::trap_at_once(output.wasm_mut());
    traps::erase_locations(output.wasm_mut());
    // The name of each import from the glue ends with a hash, which does not compress.
    let imports = output.wasm_mut().imports.iter_mut().filter(|import| import.name.starts_with("__wbg_")).enumerate();
    let names: Vec<_> = imports.map(|(at, import)| std::mem::replace(&mut import.name, format!("_{at}"))).collect();
    output.emit(generated)?;
    let path = generated.join(format!("{name}.js"));
    let rename = |glue: String, (at, long): (usize, &String)| glue.replace(&format!(" {long}:"), &format!(" _{at}:"));
    Ok(fs::write(&path, names.iter().enumerate().fold(fs::read_to_string(&path)?, rename))?)
}

fn add_notices(generated: &Path) -> Result<(), Box<dyn Error>> {
    let section = CustomSection { name: "notices".into(), data: fs::read(generated.join("notices.txt"))?.into() };
    let mut wasm = fs::read(generated.join("triptych.wasm"))?;
    section.append_to(&mut wasm);
    Ok(fs::write(generated.join("triptych.wasm"), wasm)?)
}
