//! How a text is to be read, or was read.

use serde::Serialize;
use ts_rs::TS;

use super::rows::{is_link, joiner};
use crate::phrase::quoted;
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Pairs,
    Adjacency,
    Teams,
    Matrix,
    Counted,
    Dimacs,
    Dot,
    Json,
}

impl Format {
    /// Each under the name that options and attributes use.
    pub const ALL: [(&str, Format); 8] = [
        ("pairs", Format::Pairs),
        ("adjacency", Format::Adjacency),
        ("teams", Format::Teams),
        ("matrix", Format::Matrix),
        ("counted", Format::Counted),
        ("dimacs", Format::Dimacs),
        ("dot", Format::Dot),
        ("json", Format::Json),
    ];
}

/// How a text is read. Whatever is left out is detected.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(optional_fields)]
pub struct Reading {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<Format>,
    /// Whether a table's first row is a heading.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub header: Option<bool>,
    /// What parts the cells. " " stands for any run of spaces.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub delimiter: Option<String>,
    /// The two columns that matter, from 0: person and person, or team and person.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub columns: Option<[u32; 2]>,
}

impl Reading {
    pub(super) fn of(format: Format) -> Self {
        Reading { format: Some(format), ..Reading::default() }
    }

    pub(super) fn check(&self) -> Result<()> {
        let unusable = |mark: &str| mark.is_empty() || mark.bytes().any(|byte| b"\"\r\n".contains(&byte));
        if self.delimiter.as_deref().is_some_and(unusable) {
            return Err(Error::invalid("The delimiter cannot be empty, or hold a quotation mark or a line end."));
        }
        if self.columns.is_some_and(|[a, b]| a == b) {
            return Err(Error::invalid("The option columns needs two different columns, such as [0, 1]."));
        }
        Ok(())
    }

    /// The options that choose this reading among `rivals`, as a caller would write them.
    fn options(&self, rivals: &[Reading]) -> String {
        let mut options = format!("format: \"{}\"", Format::ALL[self.format.unwrap_or(Format::Pairs) as usize].0);
        if let Some(mark) = &self.delimiter
            && rivals.iter().any(|rival| rival.delimiter != self.delimiter)
        {
            options += &format!(", delimiter: \"{mark}\"");
        }
        if let Some([a, b]) = self.columns {
            options += &format!(", columns: [{a}, {b}]");
        }
        options
    }
}

/// Refuses a text for the reason `why`, and names each choice with the options that make it.
pub(super) fn ambiguous(why: &str, readings: Vec<Reading>) -> Error {
    let mut message = format!("{why} Choose how to read it:");
    for (at, reading) in readings.iter().enumerate() {
        let joint = if at == 0 { "" } else { "; or" };
        message += &format!("{joint} as {} ({})", describe(reading), reading.options(&readings));
    }
    Error::ambiguous(message + ".", readings)
}

/// A reading in words, to follow "read as" or to label a choice.
pub fn describe(reading: &Reading) -> String {
    let table = match reading.delimiter.as_deref() {
        Some("\t") => Some("TSV"),
        Some("," | ";" | "|") => Some("CSV"),
        _ => None,
    };
    let headed = reading.header == Some(true);
    let mut words = String::from(match reading.format.unwrap_or(Format::Pairs) {
        Format::Pairs => table.filter(|_| headed).unwrap_or("a list of pairs"),
        Format::Adjacency => "a person and their co-workers on each line",
        Format::Teams if reading.columns.is_some() => "a table of teams and their people",
        Format::Teams => "teams, one a line",
        Format::Matrix if headed => return "a matrix with labels".into(),
        Format::Matrix => "a matrix",
        Format::Counted => "counts and then pairs",
        Format::Dimacs => "DIMACS",
        Format::Dot => "DOT",
        Format::Json => "JSON",
    });
    if let Some(mark) = reading.delimiter.as_deref().filter(|&mark| is_link(mark)) {
        words += &format!(", joined by {}", quoted(mark.trim()));
    }
    if reading.delimiter.as_deref().and_then(joiner).is_some() {
        words += ", several on a line";
    }
    if headed {
        words += " with a heading";
    }
    if let Some([a, b]) = reading.columns.filter(|&columns| columns != [0, 1] || !headed) {
        words += &format!(", from columns {} and {}", u64::from(a) + 1, u64::from(b) + 1);
    }
    words
}
