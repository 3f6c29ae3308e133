//! The ways in: text, a file's bytes, and text for the page.

use triptych_core::{Error, Result};

use crate::note::Finding;
use crate::parsed::{Choice, Parsed, Question};
use crate::reading::{Reading, Role};
use crate::text::{Compose, clean};
use crate::{choose, foreign, wording};

/// Reads `text` as `wanted` says, and detects whatever that leaves out. The cost is linear in the text and the pairs.
pub fn read_roster(text: &str, wanted: &Reading, compose: Compose) -> Result<Parsed> {
    wanted.check()?;
    #[cfg(feature = "files")]
    wanted.encoding.as_deref().map(crate::decode::encoding).transpose()?;
    foreign::refuse_binary(text)?;
    let text = &clean(text);
    foreign::refuse_format(text)?;
    choose::read(text, wanted, compose, &mut |_| {})
}

/// As [`read_roster`], for a file.
#[cfg(feature = "files")]
pub fn read_bytes(bytes: &[u8], wanted: &Reading, compose: Compose) -> Result<Parsed> {
    let (text, national) = crate::decode(bytes, wanted.encoding.as_deref())?;
    let Some(guess) = national.filter(|_| wanted.encoding.is_none()) else {
        return read_roster(&text, wanted, compose);
    };
    let mut parsed = read_roster(&text, &Reading { encoding: Some(guess.into()), ..wanted.clone() }, compose)?;
    let mut notes = crate::note::Notes(parsed.notes);
    notes.add(Finding::Encoding, guess, crate::Span::default());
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
    let error = Error::invalid(cause.clone());
    Err(Question { cause, choices: Vec::from_iter(choice), preview: parsed.preview }.attach(error))
}
