//! Reading and solving in one call each.

use js_sys::{Uint8Array, Uint32Array};
use serde::Serialize;
use triptych_core::msg;
use triptych_core::trips::{self, Person, Solution, TripEvidence};
use triptych_core::{CollectVec, limits};
use triptych_play::NarratedReason;
use triptych_play::trips::wording;
use triptych_roster::Reading;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::reading::{parse, reading, reading_options};
use crate::args;
use crate::wire::Answer;

#[derive(Serialize, TS)]
pub struct IndexedPairs {
    /// `[a0, b0, a1, b1, ...]`
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[ts(type = "Uint32Array")]
    pairs: Uint32Array,
    together: Vec<Person>,
    reading: Reading,
}

#[cfg(feature = "functions")]
#[wasm_bindgen(js_name = parseRoster, unchecked_return_type = "unknown")]
pub fn parse_roster(source: &JsValue, options: &JsValue) -> Answer {
    let wanted = reading(&reading_options(options, &[])?)?;
    let parsed = parse(source, &wanted)?;
    let answer = IndexedPairs {
        pairs: parsed.roster.pairs().as_flattened().into(),
        together: parsed.together.as_flattened().into(),
        reading: parsed.reading.clone(),
    };
    Ok(Input::of(parsed, &wanted).indexed(answer))
}

#[derive(Serialize, TS)]
pub struct IndexedSolution {
    /// Both are empty if the reason is an odd cycle.
    trips: [Vec<Person>; 2],
    reason: NarratedReason<TripEvidence>,
}

#[wasm_bindgen(js_name = solveTrips, unchecked_return_type = "unknown")]
pub fn solve_trips(roster: &JsValue, options: &JsValue) -> Answer {
    let options = reading_options(options, &["balance"])?;
    let balanced = options.read("balance", args::flag)?.unwrap_or(false);
    let input = Input::new(roster, &options)?;
    let mut solution = trips::solve(&input.roster);
    let mut trips = Default::default();
    if let Solution::Split(split) = &mut solution {
        if balanced {
            *split = split.swapped(&trips::balance(split));
        }
        trips = split.trips();
    }
    Ok(input.indexed(IndexedSolution { trips, reason: wording::reason(&input.roster, solution.evidence(balanced)) }))
}

/// The number of groups, or `undefined` if there is no split.
#[cfg(feature = "functions")]
#[wasm_bindgen(js_name = swappableGroups)]
pub fn swappable_groups(roster: &JsValue, reading: &JsValue) -> Answer<Option<u32>> {
    let input = Input::new(roster, &reading_options(reading, &[])?)?;
    Ok(trips::split(&input.roster).map(|split| split.groups))
}

/// Each vertex's side as bytes, or an odd cycle as 32-bit numbers.
#[cfg(feature = "functions")]
#[wasm_bindgen(js_name = splitGraph, unchecked_return_type = "Uint8Array | Uint32Array")]
pub fn split_graph(count: &JsValue, edges: &JsValue) -> Answer {
    let count = args::at_most(count, "count", limits::PEOPLE)?;
    let edges: &Uint32Array =
        args::typed(edges, "Uint32Array").ok_or_else(|| args::mismatch(edges, msg!("trips-must-be-edges")))?;
    limits::within(msg!("trips-too-many-pairs"), (edges.length() / 2).into(), limits::PAIRS)?;
    Ok(match trips::split_graph(count, &edges.to_vec())? {
        Solution::Split(split) => {
            let sides: Vec<u8> = split.trip_of.into_iter().map(u8::from).collect_vec();
            Uint8Array::from(&sides[..]).into()
        }
        Solution::OddCycle(cycle) => Uint32Array::from(&cycle.people[..]).into(),
    })
}
