//! Splits and steps, made on demand.

use js_sys::Array;
use triptych_core::trips::steps::{Method, Run};
use triptych_core::trips::{self, Split};
use triptych_play::trips::wording;
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::reading::reading_options;
use crate::args;
use crate::wire::{Answer, to_js};

#[wasm_bindgen]
pub struct SplitCursor {
    people: Array,
    splits: Box<dyn Iterator<Item = Split>>,
}

#[wasm_bindgen]
impl SplitCursor {
    #[wasm_bindgen(constructor)]
    pub fn new(roster: &JsValue, reading: &JsValue) -> Answer<SplitCursor> {
        let input = Input::new(roster, &reading_options(reading, &[])?)?;
        let splits = Box::new(trips::split(&input.roster).into_iter().flat_map(Split::all));
        Ok(SplitCursor { people: input.people(), splits })
    }

    #[wasm_bindgen(unchecked_return_type = "(string | number)[]")]
    pub fn people(&self) -> Array {
        self.people.clone()
    }

    #[wasm_bindgen(js_name = next, unchecked_return_type = "[number[], number[]] | undefined")]
    pub fn next_split(&mut self) -> JsValue {
        self.splits.next().map_or(JsValue::UNDEFINED, |split| to_js(&split.trips()))
    }
}

#[wasm_bindgen]
pub struct TripStepCursor {
    input: Input,
    method: Method,
    run: Run,
}

#[wasm_bindgen]
impl TripStepCursor {
    #[wasm_bindgen(constructor)]
    pub fn new(roster: &JsValue, options: &JsValue) -> Answer<TripStepCursor> {
        let options = reading_options(options, &["method"])?;
        let methods = Method::ALL.map(|method| (method.name(), method));
        let method = options.read("method", |value, name| args::choice(value, name, &methods))?.unwrap_or_default();
        let input = Input::new(roster, &options)?;
        Ok(TripStepCursor { run: Run::new(&input.roster, method), input, method })
    }

    #[wasm_bindgen(unchecked_return_type = "(string | number)[]")]
    pub fn people(&self) -> Array {
        self.input.people()
    }

    #[wasm_bindgen(js_name = next, unchecked_return_type = "unknown")]
    pub fn next_step(&mut self) -> JsValue {
        let Some(step) = self.run.next() else { return JsValue::UNDEFINED };
        to_js(&wording::narrate(&self.input.roster, self.run.graph(), self.method, step))
    }
}
