//! TypeScript that is derived from the Rust, so that the two cannot drift apart.

use std::collections::BTreeMap;

use triptych_core::limits;
use ts_rs::{Config, TS, TypeVisitor};

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only derived types have a path; the rest are built into TypeScript.
        if T::output_path().is_some() {
            let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
            let name = T::ident(&self.config);
            if let Some(earlier) = self.by_name.insert(name.clone(), declaration.clone()) {
                assert_eq!(earlier, declaration, "two types are named {name}");
                return;
            }
            T::visit_dependencies(self);
        }
    }
}

pub fn types() -> String {
    let mut declarations = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    triptych_wasm::types::visit(&mut declarations);
    declarations.by_name.into_values().collect::<Vec<_>>().join("\n")
}

/// The limits are plain data, so that they can be read before the wasm has loaded.
pub fn limits() -> String {
    let fields: String = limits::ALL.iter().map(|(name, limit)| format!("  {name}: {limit},\n")).collect();
    format!("export const LIMITS = {{\n{fields}}};\n")
}
