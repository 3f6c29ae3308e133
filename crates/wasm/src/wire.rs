//! Results and refusals on their way out to JavaScript.

use serde::Serialize;
use triptych_core::{CollectVec, Error, ErrorCode, Message};
#[cfg(feature = "trips")]
use triptych_play::trips::TripQuestion;
#[cfg(feature = "trips")]
use triptych_roster::Reading;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../api/error.js")]
extern "C" {
    fn refusal(code: JsValue, message: JsValue, details: JsValue, question: JsValue) -> JsValue;
}

#[wasm_bindgen(raw_module = "../api/messages.js")]
extern "C" {
    /// It never throws.
    fn text(message: JsValue) -> String;
}

/// The text of a message in a picture.
pub fn translate(message: &Message) -> String {
    text(to_js(message))
}

/// An [`Error`] that the glue throws as a `PuzzleError`, once the call has left wasm.
pub struct Refusal(Error);

pub type Answer<T = JsValue> = Result<T, Refusal>;

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Refusal(error)
    }
}

#[derive(Serialize)]
struct Details {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<u32>,
    #[cfg(feature = "trips")]
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    readings: Vec<Reading>,
}

impl From<Refusal> for JsValue {
    fn from(Refusal(error): Refusal) -> Self {
        #[cfg(feature = "trips")]
        let question = TripQuestion::of(&error);
        #[cfg(feature = "trips")]
        let choices = question.iter().filter(|_| error.code == ErrorCode::Ambiguous).flat_map(|own| &own.choices);
        #[cfg(not(feature = "trips"))]
        let question = ();
        let details = Details {
            line: error.position.map(|position| position.line),
            column: error.position.map(|position| position.column),
            #[cfg(feature = "trips")]
            readings: choices.map(|choice| choice.reading.clone()).collect_vec(),
        };
        refusal(to_js(&error.code), to_js(&error.message), to_js(&details), to_js(&question))
    }
}

/// Plain objects and arrays that survive JSON: no `Map`, and `null` for `None`.
pub fn to_js<T: Serialize + ?Sized>(value: &T) -> JsValue {
    // This fails only on a whole number past 2^53, which the limits rule out.
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::UNDEFINED)
}

/// Unicode's composed form, borrowed from the host to keep its tables out of the download.
pub fn compose(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}
