//! Reads a work history from text or from a file's bytes.

mod decode;
mod reading;
mod write;

pub use decode::decode;
pub use reading::{Format, Reading, describe};
pub use write::write_roster;

use super::{Roster, RosterBuilder};
use crate::{Error, Position, Result};

/// The host's Unicode normalisation to NFC. It is called only for names that can need it.
pub type Compose = fn(&str) -> String;

#[derive(Clone, Debug)]
pub struct Parsed {
    pub roster: Roster,
    /// What was chosen or detected. Passing it back in gives the same roster.
    pub reading: Reading,
    /// Whatever was skipped or looks doubtful.
    pub notes: Vec<String>,
}

/// Reads pairs in brackets, or a pair a line.
pub fn read_roster(text: &str, wanted: &Reading, compose: Compose) -> Result<Parsed> {
    decode::check_size(text.len())?;
    decode::refuse_binary(text)?;
    let mut builder = RosterBuilder::default();
    for item in text.split(['\n', '\r', ')', '}', ']']) {
        let names = item.split(if item.contains(',') { ',' } else { ' ' });
        let names = names.map(|name| name.trim_matches([' ', '(', '{', '['])).filter(|name| !name.is_empty());
        match names.map(|name| builder.person(&compose(name))).collect::<Result<Vec<_>>>()?[..] {
            [] | [_] => {}
            [a, b] => builder.pair(a, b)?,
            _ => {
                let place = Position::of(text, item.as_ptr().addr() - text.as_ptr().addr());
                return Err(Error::syntax(place, "A pair has two names."));
            }
        }
    }
    let (roster, notes) = builder.finish();
    Ok(Parsed { roster, reading: Reading { format: Some(Format::Pairs), ..wanted.clone() }, notes })
}
