//! What an author chooses for a figure: the parts that it shows, and the things that it highlights.

use serde::Serialize;
use triptych_core::{Result, msg};
use triptych_roster::json_entries;
use ts_rs::TS;

use super::Mode;
use crate::settings::{choice, mismatch};
use crate::{Kind, Settings};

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
pub struct Show {
    parts: u8,
    /// Nobody could predict a run that is not drawn.
    asks: bool,
}

impl Show {
    pub(crate) fn read(settings: &Settings, kind: Kind) -> Result<Self> {
        use Part::{Answer, Board, Chain, Columns, Graph, Hand, Legend};
        let parts: &[_] = match kind.name() {
            "dominoes" => &[("hand", Hand), ("chain", Chain), ("graph", Graph), ("answer", Answer), ("legend", Legend)],
            "trips" => &[("graph", Graph), ("columns", Columns), ("answer", Answer), ("legend", Legend)],
            _ => &[("board", Board), ("answer", Answer), ("legend", Legend)],
        };
        let mut show = 0;
        for word in settings.get("show").unwrap_or("").split_whitespace() {
            show |= choice("show", word, parts)? as u8;
        }
        Ok(Show { parts: show, asks: settings.flag("ask")? })
    }

    /// Whether what the solver found is left out. The learner's own moves are always drawn.
    pub fn hides_answer(self, mode: Mode) -> bool {
        !self.has(Part::Answer) && (mode == Mode::Solve || mode == Mode::Watch && !self.asks)
    }

    pub fn is_given(self) -> bool {
        self.parts != 0
    }

    /// Whether `show` has this word.
    pub fn names(self, part: Part) -> bool {
        self.parts & part as u8 != 0
    }

    /// Whether the part may be drawn. The answer and the legend need a picture to be on, so alone they get the usual one.
    pub fn has(self, part: Part) -> bool {
        let is_picture = part as u8 >= Part::Hand as u8;
        self.parts == 0 || self.names(part) || is_picture && self.parts < Part::Hand as u8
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

    /// Whether highlighting this item highlights `target`.
    pub(crate) fn covers(&self, target: &Item) -> bool {
        match (self, target) {
            (&Item::Bone([a, b]), &Item::Bone(other)) if [b, a] == other => true,
            (Item::Pair([a, b]), Item::Pair([c, d])) if a == d && b == c => true,
            (Item::Area([from, to]), Item::Square(at)) => {
                (0..2).all(|axis| (from[axis].min(to[axis])..=from[axis].max(to[axis])).contains(&at[axis]))
            }
            _ => self == target,
        }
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
