//! Reads a work history from text or from a file's bytes.
//!
//! DOT, DIMACS and JSON announce themselves and have grammars. Everything else is cut into [`rows`], and read
//! as a [`table`] whose shape is judged from its first rows. Where two readings are plausible the text is
//! refused with both; where one is likely but not certain, a note says what was assumed.

mod decode;
mod dimacs;
mod dot;
mod foreign;
mod gather;
mod json;
mod reading;
mod rows;
mod scanner;
mod table;
mod words;
mod write;

pub use decode::decode;
pub use reading::{Format, Reading, describe};
pub use write::write_roster;

use super::Roster;
use crate::terminal::without_codes;
use crate::{ErrorCode, Result};
use gather::Gather;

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

/// Reads `text` as `wanted` says, and detects whatever that leaves out. The cost is linear in the text and the pairs.
pub fn read_roster(text: &str, wanted: &Reading, compose: Compose) -> Result<Parsed> {
    wanted.check()?;
    decode::check_size(text.len())?;
    decode::refuse_binary(text)?;
    let text = without_codes(text);
    // Old Windows programs end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    foreign::refuse(text)?;

    let read = |format: Option<Format>| {
        let mut gather = Gather::new(text, compose);
        let reading = match format {
            Some(Format::Dimacs) => dimacs::read(&mut gather),
            Some(Format::Dot) => dot::read(&mut gather),
            Some(Format::Json) => json::read(&mut gather),
            _ => table::read(&mut gather, wanted),
        }?;
        Ok(gather.finish(reading))
    };
    if wanted.format.is_some() || wanted.delimiter.is_some() {
        read(wanted.format)
    } else if dimacs::detect(text) {
        read(Some(Format::Dimacs))
    } else if dot::detect(text) {
        read(Some(Format::Dot))
    } else if json::has_records(text) {
        read(Some(Format::Json))
    } else if json::may_be_lists(text) && wanted.header.is_none() && wanted.columns.is_none() {
        table::refuse_lists_by_position(text)?;
        // Lists that are not JSON pairs may still be tuples, teams or a matrix.
        let as_json: Result<Parsed> = read(Some(Format::Json));
        as_json.or_else(|error| if error.code == ErrorCode::Syntax { read(None) } else { Err(error) })
    } else {
        read(None)
    }
}
