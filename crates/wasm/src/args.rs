//! Checks on whatever JavaScript passes in. `name` is the value's name in the API, such as `board.rows`.
//!
//! Looking into a user's object can throw: it may have a getter, or be a proxy or a detached array. An exception
//! must not unwind through the wasm, so only the functions of `values.ts` look inside. They give an "Unreadable"
//! value in place of throwing, which then fails its check like any other wrong value.

use js_sys::{Array, JsString, Number};
use triptych_core::{Argument, Error, Message, Result, limits, msg};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../api/values.js")]
extern "C" {
    #[wasm_bindgen(js_name = classOf)]
    fn class_of(value: &JsValue) -> String;

    /// `None` if it is no array.
    #[wasm_bindgen(js_name = arrayLength)]
    fn array_length(value: &JsValue) -> Option<u32>;

    #[wasm_bindgen(js_name = itemsOf)]
    fn items_of(array: &JsValue, length: u32) -> Array;

    #[wasm_bindgen(js_name = memberOf)]
    fn item_of(array: &JsValue, index: u32) -> JsValue;

    #[wasm_bindgen(js_name = memberOf)]
    fn member_of(object: &JsValue, key: &str) -> JsValue;

    #[wasm_bindgen(js_name = keysOf)]
    fn keys_of(object: &JsValue) -> Option<Array>;

    #[wasm_bindgen(js_name = utf8Size)]
    fn utf8_size(text: &JsString) -> u32;

    #[wasm_bindgen(js_name = encodeInto)]
    fn encode_into(text: &JsString, bytes: &mut [u8]) -> bool;
}

/// The `rule` that `value` breaks, followed by what the value is.
pub fn mismatch(value: &JsValue, rule: Message) -> Error {
    Error::invalid(rule.then(describe(value)))
}

fn describe(value: &JsValue) -> Message {
    if let Some(text) = value.dyn_ref::<JsString>() {
        msg!("found-text", text = Argument::quoted(&String::from(text.slice(0, 100))))
    } else if value.as_f64().is_some() {
        // The host prints the number, as Rust's own float printing is large.
        let printed = value.unchecked_ref::<Number>().to_string_with_radix(10);
        msg!("found-value", value = printed.map(String::from).unwrap_or_default())
    } else if let Some(flag) = value.as_bool() {
        msg!("found-value", value = flag)
    } else if value.is_null() {
        msg!("found-value", value = "null")
    } else if value.is_undefined() {
        msg!("found-nothing")
    } else if let Some(length) = array_length(value) {
        msg!("found-array", length)
    } else {
        match class_of(value).as_str() {
            "Unreadable" => msg!("found-unreadable"),
            class => msg!("found-type", class),
        }
    }
}

/// A whole number from 0 to 2^53 - 1.
pub fn whole(value: &JsValue, name: &str) -> Result<u64> {
    const LARGEST_EXACT: f64 = 9_007_199_254_740_991.0;
    match value.as_f64() {
        Some(number) if (0.0..=LARGEST_EXACT).contains(&number) && number.fract() == 0.0 => Ok(number as u64),
        Some(number) if number > LARGEST_EXACT => Err(mismatch(value, msg!("must-be-safe-integer", name))),
        _ => Err(mismatch(value, msg!("must-be-whole", name))),
    }
}

/// A whole number; past `limit` it is too large.
pub fn at_most(value: &JsValue, name: &str, limit: u32) -> Result<u32> {
    limits::within(msg!("argument-too-large", name), whole(value, name)?, limit)
}

pub fn flag(value: &JsValue, name: &str) -> Result<bool> {
    value.as_bool().ok_or_else(|| mismatch(value, msg!("must-be-boolean", name)))
}

/// Text within the limit, which is checked before it is copied in.
pub fn text(value: &JsValue, name: &str) -> Result<String> {
    let text = value.dyn_ref::<JsString>().ok_or_else(|| mismatch(value, msg!("must-be-text", name)))?;
    // UTF-8 takes up to three bytes for each UTF-16 unit.
    if text.length() > limits::TEXT_BYTES / 3 {
        limits::within(msg!("text-too-long"), utf8_size(text).into(), limits::TEXT_BYTES)?;
    }
    // The glue copies ASCII a letter at a time, which is quick only for a short text.
    if text.length() > 1 << 12 {
        let mut bytes = vec![0; text.length() as usize];
        if encode_into(text, &mut bytes)
            && let Ok(ascii) = String::from_utf8(bytes)
        {
            return Ok(ascii);
        }
    }
    Ok(text.into())
}

/// The value as a typed array of this `class`, from whichever frame it comes.
pub fn typed<'a, T: JsCast>(value: &'a JsValue, class: &str) -> Option<&'a T> {
    (js_sys::ArrayBuffer::is_view(value) && class_of(value) == class).then(|| value.unchecked_ref())
}

/// One of a few words.
pub fn choice<T: Copy>(value: &JsValue, name: &str, choices: &[(&str, T)]) -> Result<T> {
    match choices.iter().find(|(word, _)| value == word) {
        Some(&(_, chosen)) => Ok(chosen),
        None => {
            let choices = Argument::one_of(&mut choices.iter().map(|&(word, _)| word));
            Err(mismatch(value, msg!("must-be-one-of", name, choices)))
        }
    }
}

pub fn is_array(value: &JsValue) -> bool {
    array_length(value).is_some()
}

/// A copy of an array, which is safe to read; with more than `limit` items it is too large.
pub fn array(value: &JsValue, name: &str, limit: u32) -> Result<Array> {
    let length = array_length(value).ok_or_else(|| mismatch(value, msg!("must-be-array", name)))?;
    Ok(items_of(value, limits::within(msg!("array-too-long", name), length.into(), limit)?))
}

/// The items of an array of exactly `N`.
pub fn tuple<const N: usize>(value: &JsValue) -> Option<[JsValue; N]> {
    (array_length(value) == Some(N as u32)).then(|| std::array::from_fn(|at| item_of(value, at as u32)))
}

/// An object that holds only known keys. One that is left out counts as empty.
pub struct Options<'a>(&'a JsValue);

impl<'a> Options<'a> {
    /// `known` includes the keys that only the facade reads, such as `signal`.
    pub fn new(value: &'a JsValue, name: &str, known: &[&str]) -> Result<Self> {
        if value.is_undefined() {
            return Ok(Options(value));
        }
        // A Map, a promise or a bare AbortSignal has no keys, and would pass for no options at all.
        if class_of(value) != "Object" {
            return Err(mismatch(value, msg!("must-be-object", name)));
        }
        let keys = keys_of(value)
            .ok_or_else(|| Error::invalid(msg!("must-be-object", name).then(msg!("found-unreadable"))))?;
        for key in keys.iter().filter_map(|key| key.as_string()) {
            if !known.contains(&key.as_str()) {
                let (key, known) = (Argument::quoted(&key), Argument::list(known.iter().copied(), known.len()));
                return Err(Error::invalid(msg!("unknown-key", name, key, known)));
            }
        }
        Ok(Options(value))
    }

    /// The value under `key`, which is `undefined` if it is left out.
    pub fn get(&self, key: &str) -> JsValue {
        if self.0.is_undefined() {
            return JsValue::UNDEFINED;
        }
        member_of(self.0, key)
    }

    /// Checks the value under `key`, unless it is left out: `options.read("balance", args::flag)`.
    pub fn read<T>(&self, key: &str, check: impl FnOnce(&JsValue, &str) -> Result<T>) -> Result<Option<T>> {
        let value = self.get(key);
        if value.is_undefined() { Ok(None) } else { check(&value, key).map(Some) }
    }
}
