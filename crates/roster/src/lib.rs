//! Reads a roster from text or from a file's bytes.
//!
//! ```text
//! text -> candidates -> a strict parse with each -> doubts -> one clear winner, a question, or a refusal
//! ```
//!
//! `candidates` proposes readings from the first rows. The parsers (`table`, `dot`, `json`, `dimacs`, `numbered`) fill a
//! `draft` with spellings, `people` settles whom those mean, `doubts` looks at the outcome, and `choose` compares.

pub mod wording;

mod candidates;
mod choose;
#[cfg(feature = "files")]
mod decode;
mod dimacs;
mod dot;
mod doubts;
mod draft;
mod foreign;
mod json;
mod note;
mod numbered;
mod pairs;
mod people;
mod reading;
mod rows;
mod scanner;
mod sheet;
mod table;
mod text;
mod vocabulary;
mod write;

pub use choose::{Choice, Parsed, Question};
#[cfg(feature = "files")]
pub use decode::decode;
pub use note::{Example, Finding, Note};
pub use pairs::notes_on;
pub use reading::{Format, Reading, Role};
pub use sheet::{Mention, Sheet, SheetRow};
pub use table::Preview;
pub use text::{Compose, Span};
pub use write::{in_quotes, write_roster};

use triptych_core::{Error, Result};

/// Reads `text` as `wanted` says, and detects whatever that leaves out. The cost is linear in the text and the pairs.
pub fn read_roster(text: &str, wanted: &Reading, compose: Compose) -> Result<Parsed> {
    wanted.check()?;
    #[cfg(feature = "files")]
    wanted.encoding.as_deref().map(decode::encoding).transpose()?;
    foreign::refuse_binary(text)?;
    let text = &text::clean(text);
    foreign::refuse_format(text)?;
    choose::read(text, wanted, compose, &mut |_| {})
}

/// As [`read_roster`], for a file.
#[cfg(feature = "files")]
pub fn read_bytes(bytes: &[u8], wanted: &Reading, compose: Compose) -> Result<Parsed> {
    let (text, national) = decode(bytes, wanted.encoding.as_deref())?;
    let Some(guess) = national.filter(|_| wanted.encoding.is_none()) else {
        return read_roster(&text, wanted, compose);
    };
    let mut parsed = read_roster(&text, &Reading { encoding: Some(guess.into()), ..wanted.clone() }, compose)?;
    let mut notes = note::Notes(parsed.notes);
    notes.add(Finding::Encoding, guess, Span::default());
    parsed.notes = notes.0;
    Ok(parsed)
}

/// As [`read_roster`], for the page, which can only keep people apart. It offers to leave the other rules out.
pub fn read_pairs(text: &str, wanted: &Reading, compose: Compose) -> Result<Parsed> {
    let parsed = read_roster(text, wanted, compose)?;
    let Some(cause) = wording::together(&parsed) else { return Ok(parsed) };
    let leave_out = |&role| if role == Role::Together { Role::Ignore } else { role };
    let roles = parsed.reading.roles.as_ref().map(|roles| roles.iter().map(leave_out).collect());
    let without = read_roster(text, &Reading { roles, ..parsed.reading }, compose).ok();
    let choice =
        without.filter(|other| other.together.is_empty()).map(|other| Choice::new(other, Some(Finding::Together)));
    let error = Error::invalid(&cause).advise(wording::NEEDS_PLAN);
    Err(Question { cause: cause.into(), choices: Vec::from_iter(choice), preview: parsed.preview }.attach(error))
}
