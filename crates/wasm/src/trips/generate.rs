//! Seeded rosters.

use triptych_core::limits;
use triptych_core::trips::{self, RosterSpec};
use triptych_play::trips::roster_fields;
use triptych_play::{Kind, Session};
use wasm_bindgen::prelude::*;

use super::input::Input;
use crate::args::{self, Options};
use crate::wire::Answer;

/// The answer is the pairs, as `[a0, b0, a1, b1, ...]`, and the state.
#[wasm_bindgen(js_name = generateRoster, unchecked_return_type = "unknown")]
pub fn generate_roster(wish: &JsValue) -> Answer {
    let wish = Options::new(wish, "options", &["seed", "people", "groups", "oddCycle"])?;
    let count = |value: &JsValue, name: &str| args::at_most(value, name, limits::PEOPLE);
    let roster = trips::generate(RosterSpec {
        seed: args::whole(&wish.get("seed"), "seed")?,
        people: wish.read("people", count)?,
        groups: wish.read("groups", count)?,
        odd_cycle: wish.read("oddCycle", count)?,
    })?;
    let answer = (roster.pairs().as_flattened().to_vec(), Session::fresh_state(Kind::Trips, roster_fields(&roster)));
    Ok(Input::from(roster).indexed(answer))
}
