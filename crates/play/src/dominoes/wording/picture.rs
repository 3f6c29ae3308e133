//! Captions, and the picture in words for a screen reader.

use triptych_core::dominoes::{Bone, End, Shape, Supply};
use triptych_core::phrase::{count, list, number};

use super::moves::end_name;
use super::{bone_count, shape_name};

pub const HAND: &str = "Hand";
pub const STILL_TO_LAY: &str = "Still to lay";
pub const DETOUR: &str = "Detour";
pub const GRAPH: &str = "As a graph";
pub const EMPTY_HAND: &str = "No bones yet";
pub const KEY_ODD: &str = "odd value";
pub const KEY_GROUP: &str = "group";
pub const KEY_ISLAND: &str = "no spare bone leads out";
pub const KEY_EXTRA: &str = "extra";
pub const KEY_PLANNED: &str = "spare bone";
pub const KEY_HELD: &str = "would do, but is in the hand";
pub const KEY_USED: &str = "walked";

pub const DEGREES: &str = "Times each value occurs";
pub const UNUSED: &str = "Unused ends at each value";
pub const ODD_VALUES: &str = "Odd values";
pub const EXTRAS: &str = "Extras";
pub const WALK: &str = "This walk";

pub fn chain_caption(shape: Shape, ends_apart: bool) -> &'static str {
    match shape {
        Shape::Row => "Row",
        Shape::Ring if ends_apart => "Ring: its two ends must meet",
        Shape::Ring => "Ring",
    }
}

pub fn set_caption(supply: Supply, playing: bool) -> &'static str {
    match (supply, playing) {
        (Supply::Set, false) => "Click bones to change the hand",
        (Supply::Unlimited, false) => "Click to add; click above to remove",
        (Supply::Set, true) => "Rest of the set, to borrow",
        (Supply::Unlimited, true) => "Bones to borrow",
    }
}

pub fn page(page: u32, pages: u32) -> String {
    format!("{} of {}", number(u64::from(page) + 1), number(pages.into()))
}

pub fn times(copies: u32) -> String {
    format!("×{}", number(copies.into()))
}

/// `chain` has each bone with whether it is an extra. `hand` is what is not laid.
pub fn description(shape: Shape, chain: &[(Bone, bool)], hand: &[Bone]) -> String {
    const NAMED: usize = 60;
    let named = |count: usize, name: &dyn Fn(usize) -> String| {
        let names: Vec<String> = (0..count).map(|at| if at <= NAMED { name(at) } else { String::new() }).collect();
        list(&names, NAMED)
    };
    let mut sentences = Vec::new();
    if !chain.is_empty() {
        let laid = named(chain.len(), &|at| format!("{}{}", chain[at].0, if chain[at].1 { " (extra)" } else { "" }));
        let noun = if shape == Shape::Ring && chain[0].0.0 != chain[chain.len() - 1].0.1 {
            "chain"
        } else {
            shape_name(shape)
        };
        sentences.push(format!("A {noun} of {}: {laid}.", bone_count(chain.len() as u32)));
    }
    if !hand.is_empty() {
        sentences.push(format!("In the hand: {}.", named(hand.len(), &|at| hand[at].to_string())));
    }
    if sentences.is_empty() { "An empty hand.".into() } else { sentences.join(" ") }
}

pub fn laid_name(bone: Bone, place: u32, extra: bool, takes_back: bool) -> String {
    let (extra, action) =
        (if extra { ", an extra" } else { "" }, if takes_back { "; press to take it back" } else { "" });
    format!("{bone}, bone {} of the chain{extra}{action}", number(u64::from(place) + 1))
}

pub fn loose_name(bone: Bone, copies: u32, held: bool) -> String {
    let state = match copies {
        0 => "not in the hand".into(),
        1 => "in the hand".into(),
        _ => format!("{} times in the hand", number(copies.into())),
    };
    format!("{bone}, {state}{}", if held { ", picked up" } else { "" })
}

pub fn spare_name(bone: Bone, held: bool) -> String {
    format!("{bone}, to borrow{}", if held { ", picked up" } else { "" })
}

pub fn value_name(value: u8, degree: u32) -> String {
    let parity = if degree % 2 == 1 { "odd" } else { "even" };
    format!("Value {value} in the graph: occurs {}, {parity}", count(degree as usize, "time", "times"))
}

pub fn slot_name(end: End, open: Option<u8>) -> String {
    open.map_or("The place for the first bone".into(), |open| format!("The {} end, open at {open}", end_name(end)))
}

pub fn turn_name(forward: bool) -> String {
    if forward { "Next page of bones" } else { "Previous page of bones" }.into()
}
