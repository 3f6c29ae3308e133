//! The largest inputs that are taken. Each is checked before anything is allocated for it.

use crate::{Error, Message, Result};

pub const MAX_PIPS: u32 = 21;
pub const BONES: u32 = 100_000;
pub const COUNTED_BONES: u32 = 28;

pub const PEOPLE: u32 = 2_000_000;
pub const PAIRS: u32 = 10_000_000;
pub const TEXT_BYTES: u32 = 1 << 27;
pub const NESTING: u32 = 64;
pub const SEARCH_PEOPLE: u32 = 20_000;

pub const BOARD_ORDER: u32 = 12;
/// Tile numbers of the 2^26 board are the last to fit a JavaScript number.
pub const LOOKUP_ORDER: u32 = 26;
pub const RECTANGLE_SQUARES: u32 = 1 << 24;
pub const COUNTED_WIDTH: u32 = 13;
pub const COUNTED_LENGTH: u32 = 100;

pub const FIGURE_ITEMS: u32 = 50_000;

/// Refuses a `value` past `limit`. `problem` gets both as arguments, under those names.
pub fn within(problem: Message, value: u64, limit: u32) -> Result<u32> {
    match u32::try_from(value) {
        Ok(value) if value <= limit => Ok(value),
        _ => Err(Error::too_large(problem, value, limit.into())),
    }
}

/// Every limit under its name in JavaScript.
pub const ALL: [(&str, u32); 14] = [
    ("maxPips", MAX_PIPS),
    ("bones", BONES),
    ("countedBones", COUNTED_BONES),
    ("people", PEOPLE),
    ("pairs", PAIRS),
    ("textBytes", TEXT_BYTES),
    ("nesting", NESTING),
    ("searchPeople", SEARCH_PEOPLE),
    ("boardOrder", BOARD_ORDER),
    ("lookupOrder", LOOKUP_ORDER),
    ("rectangleSquares", RECTANGLE_SQUARES),
    ("countedWidth", COUNTED_WIDTH),
    ("countedLength", COUNTED_LENGTH),
    ("figureItems", FIGURE_ITEMS),
];
