//! A roster's text or bytes, and the options that say how to read them.

use js_sys::Uint8Array;
use triptych_core::msg;
use triptych_core::{Result, limits};
use triptych_roster::{Format, Parsed, Reading, Role, read_roster};
#[cfg(feature = "files")]
use triptych_roster::{decode, read_bytes};
use wasm_bindgen::prelude::*;

use crate::args::{self, Options};
use crate::wire::{self, Answer};

const OPTIONS: [&str; 7] = ["format", "header", "delimiter", "columns", "roles", "exactNames", "encoding"];

/// Options that hold a [`Reading`], and `others` besides.
pub fn reading_options<'a>(value: &'a JsValue, others: &[&str]) -> Result<Options<'a>> {
    Options::new(value, "options", &[&OPTIONS, others].concat())
}

pub fn reading(options: &Options) -> Result<Reading> {
    let columns = |value: &JsValue, _: &str| {
        let [a, b] = args::tuple(value).ok_or_else(|| args::mismatch(value, msg!("trips-must-be-columns")))?;
        Ok([args::at_most(&a, "columns[0]", limits::TEXT_BYTES)?, args::at_most(&b, "columns[1]", limits::TEXT_BYTES)?])
    };
    let roles = |value: &JsValue, name: &str| {
        args::array(value, name, limits::PEOPLE)?
            .iter()
            .map(|role| args::choice(&role, "roles[]", &Role::ALL))
            .collect()
    };
    let reading = Reading {
        format: options.read("format", |value, name| args::choice(value, name, &Format::ALL))?,
        header: options.read("header", args::flag)?,
        delimiter: options.read("delimiter", args::text)?,
        columns: options.read("columns", columns)?,
        roles: options.read("roles", roles)?,
        exact_names: options.read("exactNames", args::flag)?,
        encoding: options.read("encoding", args::text)?,
    };
    reading.check()?;
    Ok(reading)
}

pub fn bytes_in(source: &JsValue) -> Option<&Uint8Array> {
    args::typed(source, "Uint8Array")
}

/// Reads text or a file's bytes. Their size is checked before they are copied in.
pub fn parse(source: &JsValue, wanted: &Reading) -> Result<Parsed> {
    #[cfg(feature = "files")]
    if let Some(bytes) = bytes_in(source) {
        limits::within(msg!("text-too-long"), bytes.length().into(), limits::TEXT_BYTES)?;
        return read_bytes(&bytes.to_vec(), wanted, wire::compose);
    }
    if source.is_string() {
        read_roster(&args::text(source, "roster")?, wanted, wire::compose)
    } else {
        Err(args::mismatch(source, msg!("trips-must-be-source")))
    }
}

/// The text in a file that is opened on the page, and the name of its encoding if that is a national one.
#[cfg(feature = "files")]
#[wasm_bindgen(js_name = decodeFile, unchecked_return_type = "[string, string | null]")]
pub fn decode_file(bytes: &[u8], encoding: Option<String>) -> Answer {
    Ok(wire::to_js(&decode(bytes, encoding.as_deref())?))
}
