//! The two searches for when there is no split, for the facade to slice.

use serde::Serialize;
use triptych_core::Resumable;
use triptych_core::trips::repair::{Goal, Plan, Repair};
use triptych_core::trips::{Graph, Person};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::reading::reading_options;
use crate::wire::Answer;

#[derive(Serialize, TS)]
pub struct IndexedPlan {
    trips: Vec<Vec<Person>>,
    home: Vec<Person>,
}

#[wasm_bindgen]
pub struct RepairSearch {
    input: Input,
    repair: Repair,
}

#[wasm_bindgen]
impl RepairSearch {
    #[wasm_bindgen(js_name = fewestLeftHome)]
    pub fn fewest_left_home(roster: &JsValue, options: &JsValue) -> Answer<RepairSearch> {
        RepairSearch::new(roster, options, Goal::FewestLeftHome)
    }

    #[wasm_bindgen(js_name = fewestTrips)]
    pub fn fewest_trips(roster: &JsValue, options: &JsValue) -> Answer<RepairSearch> {
        RepairSearch::new(roster, options, Goal::FewestTrips)
    }

    fn new(roster: &JsValue, options: &JsValue, goal: Goal) -> Answer<RepairSearch> {
        let input = Input::new(roster, &reading_options(options, &["signal", "timeLimitMs", "onProgress"])?)?;
        Ok(RepairSearch { repair: Repair::new(&Graph::of(&input.roster), goal)?, input })
    }

    pub fn advance(&mut self, work: u32) -> bool {
        self.repair.advance(work)
    }

    pub fn best(&self) -> u32 {
        self.repair.best()
    }

    #[wasm_bindgen(js_name = lowerBound)]
    pub fn lower_bound(&self) -> u32 {
        self.repair.lower_bound()
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn plan(&self) -> JsValue {
        let Plan { trips, home } = self.repair.plan();
        self.input.indexed(IndexedPlan { trips, home })
    }
}
