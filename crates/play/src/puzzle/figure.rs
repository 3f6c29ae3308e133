//! What an author chooses for a figure: the parts that it shows, and the things that it highlights.

use serde::Serialize;
use triptych_core::{Result, msg};
use triptych_roster::json_entries;
use ts_rs::TS;

use crate::Kind;
use crate::settings::{choice, mismatch};

/// A word of the setting `show`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The extras, the colours of the trips, or the tiles.
    Answer = 1,
    /// Keys, captions and axes.
    Legend = 2,
    Hand = 4,
    Chain = 8,
    Graph = 16,
    Columns = 32,
    Board = 64,
}

/// A set of parts. It is empty if `show` is left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Show(u8);

impl Show {
    pub(crate) fn read(text: &str, kind: Kind) -> Result<Self> {
        use Part::{Answer, Board, Chain, Columns, Graph, Hand, Legend};
        let parts: &[_] = match kind.name() {
            "dominoes" => &[("hand", Hand), ("chain", Chain), ("graph", Graph), ("answer", Answer), ("legend", Legend)],
            "trips" => &[("graph", Graph), ("columns", Columns), ("answer", Answer), ("legend", Legend)],
            _ => &[("board", Board), ("answer", Answer), ("legend", Legend)],
        };
        let mut show = 0;
        for word in text.split_whitespace() {
            show |= choice("show", word, parts)? as u8;
        }
        Ok(Show(show))
    }

    /// Whether `show` has this word.
    pub fn names(self, part: Part) -> bool {
        self.0 & part as u8 != 0
    }

    /// Whether the part may be drawn. The answer and the legend need a picture to be on, so alone they get the usual one.
    pub fn has(self, part: Part) -> bool {
        let is_picture = part as u8 >= Part::Hand as u8;
        self.0 == 0 || self.names(part) || is_picture && self.0 < Part::Hand as u8
    }
}

/// A thing in a puzzle, as a page names it in `highlight` and hears of it in events.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Item {
    Bone([u32; 2]),
    Value(u32),
    Person(String),
    Pair([String; 2]),
    Square([u32; 2]),
    /// Two opposite corners, which are both in it.
    Area([[u32; 2]; 2]),
    Tile(u64),
}

impl Item {
    pub(crate) fn read_all(text: &str) -> Result<Vec<Item>> {
        let malformed = || mismatch(msg!("must-be-items"), text);
        let mut items = Vec::new();
        for (key, words) in json_entries(text).ok_or_else(malformed)? {
            items.push(Item::read(&key, &words).ok_or_else(malformed)?);
        }
        Ok(items)
    }

    fn read(key: &str, words: &[String]) -> Option<Item> {
        let number = |at: usize| words[at].parse::<u32>().ok();
        let two = |at| Some([number(at)?, number(at + 1)?]);
        Some(match (key, words) {
            ("bone", [_, _]) => Item::Bone(two(0)?),
            ("value", [_]) => Item::Value(number(0)?),
            ("person", [name]) => Item::Person(name.clone()),
            ("pair", [a, b]) => Item::Pair([a.clone(), b.clone()]),
            ("square", [_, _]) => Item::Square(two(0)?),
            ("area", [_, _, _, _]) => Item::Area([two(0)?, two(2)?]),
            ("tile", [tile]) => Item::Tile(tile.parse().ok()?),
            _ => return None,
        })
    }
}
