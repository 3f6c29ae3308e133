//! The search behind `planTrips`, for the facade to slice.

use serde::Serialize;
use triptych_core::trips::plan::{MOST_TRIPS, Outcome, PlanEvidence, Planner, Request, Rules, Seats};
use triptych_core::trips::{Pair, Person};
use triptych_core::{Argument, Error, Result, Resumable, limits, msg};
use triptych_play::NarratedReason;
use triptych_play::trips::wording;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use super::input::{Input, name_of, pairs_in};
use super::reading::reading_options;
use crate::args::{self, Options};
use crate::wire::Answer;

const OPTIONS: [&str; 8] = ["trips", "seats", "together", "pinned", "seed", "signal", "timeLimitMs", "onProgress"];

#[derive(Serialize, TS)]
#[serde(tag = "status", rename_all = "kebab-case")]
pub enum IndexedOutcome {
    Planned { trips: Vec<Vec<Person>>, clashes: Vec<Pair> },
    Impossible { reason: NarratedReason<PlanEvidence> },
    Unknown,
}

#[wasm_bindgen]
pub struct PlanSearch {
    input: Input,
    rules: Rules,
    planner: Planner,
}

#[wasm_bindgen]
impl PlanSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(roster: &JsValue, options: &JsValue) -> Answer<PlanSearch> {
        let options = reading_options(options, &OPTIONS)?;
        let (input, together) = Input::with_together(roster, &options)?;
        let rules = rules(&input, together, &options)?;
        let seed = options.read("seed", args::whole)?.unwrap_or(0);
        Ok(PlanSearch { planner: Planner::new(&input.roster, &rules, Request::Fewest, seed)?, input, rules })
    }

    pub fn advance(&mut self, work: u32) -> bool {
        self.planner.advance(work)
    }

    /// `undefined` while there is no plan.
    pub fn best(&self) -> Option<u32> {
        self.planner.best()
    }

    #[wasm_bindgen(js_name = lowerBound)]
    pub fn lower_bound(&self) -> u32 {
        self.planner.lower_bound()
    }

    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn outcome(&self) -> JsValue {
        let roster = &self.input.roster;
        self.input.indexed(match self.planner.outcome() {
            Outcome::Planned(plan) => {
                IndexedOutcome::Planned { trips: plan.lists(self.rules.trips), clashes: plan.clashes(roster) }
            }
            Outcome::Impossible(evidence) => {
                let trip_name = |number: u32| msg!("plan-trip-number", number).into();
                IndexedOutcome::Impossible { reason: wording::plan_reason(roster, &self.rules, evidence, &trip_name) }
            }
            Outcome::NoOther | Outcome::Unknown => IndexedOutcome::Unknown,
        })
    }
}

/// `together` is the roster's own.
fn rules(input: &Input, mut together: Vec<Pair>, options: &Options) -> Result<Rules> {
    // A name that the roster lacks is more likely a typing mistake than one more person.
    let mut person = |value: &JsValue, place: &dyn Fn() -> String| {
        let name = name_of(value, place)?;
        let unknown = || Error::invalid(msg!("plan-unknown-person", name = place(), person = Argument::quoted(&name)));
        input.find(&name).ok_or_else(unknown)
    };
    together.extend(options.read("together", |value, name| pairs_in(value, name, &mut person))?.unwrap_or_default());

    let mut pinned = Vec::new();
    let pins = options.read("pinned", |value, name| args::array(value, name, limits::PEOPLE))?;
    for (at, pin) in pins.unwrap_or_default().iter().enumerate() {
        let name = format!("pinned[{at}]");
        let [who, trip] =
            args::tuple(&pin).ok_or_else(|| args::mismatch(&pin, msg!("plan-must-be-pin", name = name.as_str())))?;
        pinned.push((person(&who, &|| format!("{name}[0]"))?, count(&trip, &format!("{name}[1]"))?));
    }
    let seats = options.read("seats", |value, name| {
        if !args::is_array(value) {
            return count(value, name).map(Seats::All);
        }
        let each = args::array(value, name, MOST_TRIPS)?;
        let each = each.iter().enumerate().map(|(at, seats)| count(&seats, &format!("{name}[{at}]")));
        each.collect::<Result<_>>().map(Seats::Each)
    })?;
    Ok(Rules {
        trips: options.read("trips", count)?.unwrap_or(2),
        seats: seats.unwrap_or(Seats::Even),
        together,
        pinned,
    })
}

fn count(value: &JsValue, name: &str) -> Result<u32> {
    args::at_most(value, name, u32::MAX)
}
