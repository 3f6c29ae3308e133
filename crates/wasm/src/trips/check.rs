//! Judging an answer that is given in names.

use js_sys::Reflect;
use triptych_core::msg;
use triptych_core::trips::{self, Person, Solution, TripFault};
use triptych_core::{Result, Verdict, limits};
use triptych_play::trips::{Review, read_trips, wording};
use triptych_play::{Check, Place};
use wasm_bindgen::prelude::*;

use super::input::{Input, name_of};
use super::reading::reading_options;
use crate::args;
use crate::wire::{Answer, compose, to_js};

#[wasm_bindgen(js_name = checkTrips, unchecked_return_type = "Check")]
pub fn check_trips(roster: &JsValue, trips: &JsValue, reading: &JsValue) -> Answer {
    let mut marking = Marking::new(roster, reading)?;
    if trips.is_string() {
        let roster = &marking.input.roster;
        let lists = read_trips(&args::text(trips, "trips")?, roster, compose)?;
        let has_split = lists.is_none() && matches!(trips::solve(roster), Solution::Split(_));
        return Ok(marking.to_js(&Review::new(lists, roster, has_split).check));
    }
    let [first, second] = args::tuple(trips).ok_or_else(|| args::mismatch(trips, msg!("trips-must-be-split")))?;
    let (first, second) = (marking.identify(&first, "trips[0]")?, marking.identify(&second, "trips[1]")?);
    let roster = &marking.input.roster;
    let verdict = marking.stranger_verdict().unwrap_or_else(|| trips::check_trips(roster, [&first, &second]));
    Ok(marking.to_js(&wording::trips_verdict(roster, &verdict)))
}

#[wasm_bindgen(js_name = checkOddCycle, unchecked_return_type = "Check")]
pub fn check_odd_cycle(roster: &JsValue, cycle: &JsValue, reading: &JsValue) -> Answer {
    let mut marking = Marking::new(roster, reading)?;
    let cycle = marking.identify(cycle, "cycle")?;
    let roster = &marking.input.roster;
    let verdict = marking.stranger_verdict().unwrap_or_else(|| trips::check_odd_cycle(roster, &cycle));
    Ok(marking.to_js(&wording::cycle_verdict(roster, &cycle, &verdict)))
}

struct Marking {
    input: Input,
    /// The first person in the answer who is not in the roster: their name, and how they were given.
    stranger: Option<(String, JsValue)>,
}

impl Marking {
    fn new(roster: &JsValue, reading: &JsValue) -> Result<Self> {
        Ok(Marking { input: Input::new(roster, &reading_options(reading, &[])?)?, stranger: None })
    }

    fn identify(&mut self, people: &JsValue, list: &str) -> Result<Vec<Person>> {
        let mut known = Vec::new();
        for (at, value) in args::array(people, list, limits::PEOPLE)?.iter().enumerate() {
            let name = name_of(&value, &|| format!("{list}[{at}]"))?;
            match self.input.find(&name) {
                Some(person) => known.push(person),
                None if self.stranger.is_none() => self.stranger = Some((name, value)),
                None => {}
            }
        }
        Ok(known)
    }

    fn stranger_verdict(&self) -> Option<Verdict<TripFault>> {
        self.stranger.as_ref().map(|(name, _)| Verdict::Wrong(TripFault::Stranger { name: name.clone() }))
    }

    /// The check, with the person at fault as they were given.
    fn to_js(&self, check: &Check) -> JsValue {
        let result = to_js(check);
        let at = match (&self.stranger, &check.at) {
            (Some((_, given)), _) => Some(given.clone()),
            (_, Some(Place::Name(name))) => self.input.find(name).map(|person| self.input.person(person)),
            _ => None,
        };
        if let Some(at) = at {
            // Setting a property of a fresh object cannot fail.
            _ = Reflect::set(&result, &"at".into(), &at);
        }
        result
    }
}
