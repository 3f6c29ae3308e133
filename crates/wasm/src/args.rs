//! Checks on whatever JavaScript passes in. `name` is what the message calls the value.
//!
//! Looking into a user's object can throw: it may have a getter, or be a proxy or a detached array. An exception
//! must not unwind through the wasm, so only the functions of `values.ts` look inside. They give an "Unreadable"
//! value in place of throwing, which then fails its check like any other wrong value.

use js_sys::{Array, JsString, Number};
use triptych_core::phrase::{list, one_of, quoted};
use triptych_core::{Error, Result, limits};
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

const UNREADABLE: &str = "a value that cannot be read";

/// Says what `value` should have been, and what it is.
pub fn mismatch(value: &JsValue, name: &str, wanted: &str) -> Error {
    Error::mismatch(name, wanted, &describe(value))
}

fn describe(value: &JsValue) -> String {
    if let Some(text) = value.dyn_ref::<JsString>() {
        format!("the text {}", quoted(&String::from(text.slice(0, 100))))
    } else if value.as_f64().is_some() {
        // The host prints the number, as Rust's own float printing is large.
        value.unchecked_ref::<Number>().to_string_with_radix(10).map(String::from).unwrap_or_default()
    } else if let Some(flag) = value.as_bool() {
        flag.to_string()
    } else if value.is_null() {
        "null".into()
    } else if value.is_undefined() {
        "missing".into()
    } else if let Some(length) = array_length(value) {
        format!("an array of {length}")
    } else if value.is_object() {
        match class_of(value).as_str() {
            "Object" => "an object".into(),
            "Unreadable" => UNREADABLE.into(),
            class => format!("an object of the class {class}"),
        }
    } else {
        format!("a {}", value.js_typeof().as_string().unwrap_or_default())
    }
}

/// A whole number from 0 to 2^53 - 1.
pub fn whole(value: &JsValue, name: &str) -> Result<u64> {
    const LARGEST_EXACT: f64 = 9_007_199_254_740_991.0;
    match value.as_f64() {
        Some(number) if (0.0..=LARGEST_EXACT).contains(&number) && number.fract() == 0.0 => Ok(number as u64),
        Some(number) if number > LARGEST_EXACT => Err(mismatch(value, name, "a whole number below 2^53")),
        _ => Err(mismatch(value, name, "a whole number, 0 or more")),
    }
}

/// A whole number; past `limit` it is too large.
pub fn at_most(value: &JsValue, name: &str, limit: u32) -> Result<u32> {
    limits::within(name, whole(value, name)?, limit)
}

pub fn flag(value: &JsValue, name: &str) -> Result<bool> {
    value.as_bool().ok_or_else(|| mismatch(value, name, "true or false"))
}

/// Text within the limit, which is checked before it is copied in.
pub fn text(value: &JsValue, name: &str) -> Result<String> {
    let text = value.dyn_ref::<JsString>().ok_or_else(|| mismatch(value, name, "text"))?;
    // UTF-8 takes up to three bytes for each UTF-16 unit.
    if text.length() > limits::TEXT_BYTES / 3 {
        limits::within("The size of the text in bytes", utf8_size(text).into(), limits::TEXT_BYTES)?;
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
        None => Err(mismatch(value, name, &one_of(&mut choices.iter().map(|&(word, _)| word)))),
    }
}

pub fn is_array(value: &JsValue) -> bool {
    array_length(value).is_some()
}

/// A copy of an array, which is safe to read; with more than `limit` items it is too large.
pub fn array(value: &JsValue, name: &str, limit: u32) -> Result<Array> {
    let length = array_length(value).ok_or_else(|| mismatch(value, name, "an array"))?;
    Ok(items_of(value, limits::within(&format!("The length of {name}"), length.into(), limit)?))
}

/// An array of exactly `N` items. `wanted` describes it, as in "[row, column]".
pub fn tuple<const N: usize>(value: &JsValue, name: &str, wanted: &str) -> Result<[JsValue; N]> {
    if array_length(value) != Some(N as u32) {
        return Err(mismatch(value, name, wanted));
    }
    Ok(std::array::from_fn(|at| item_of(value, at as u32)))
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
            return Err(mismatch(value, name, "a plain object"));
        }
        let keys = keys_of(value).ok_or_else(|| Error::mismatch(name, "a plain object", UNREADABLE))?;
        for key in keys.iter().filter_map(|key| key.as_string()) {
            if !known.contains(&key.as_str()) {
                let known: Vec<_> = known.iter().map(|&key| key.to_owned()).collect();
                let message = format!("{} is not known in {name}. It takes {}.", quoted(&key), list(&known, 20));
                return Err(Error::invalid(message));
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
