//! The ways in: text, or a file's bytes.

use triptych_core::Result;

use crate::parsed::Parsed;
use crate::reading::Reading;
use crate::text::{Compose, clean};
use crate::{choose, foreign};

/// So many bytes are read twice in under a millisecond.
const SHORT_TEXT: usize = 1000;

/// Reads `text` as `wanted` says, and detects whatever that leaves out. The cost is linear in the text and the pairs.
pub fn read_roster(text: &str, wanted: &Reading, compose: Compose) -> Result<Parsed> {
    wanted.check()?;
    foreign::refuse_binary(text)?;
    let text = &clean(text);
    foreign::refuse_format(text)?;
    let read = |reading: &Reading| choose::read(text, reading, compose, &mut |_| {});
    let mut parsed = read(wanted)?;
    // The reading that is returned can be passed back. With few rows to go by, it may fit another candidate better.
    if text.len() <= SHORT_TEXT
        && parsed.reading != *wanted
        && !read(&parsed.reading).is_ok_and(|again| again.roster == parsed.roster)
    {
        parsed.reading = wanted.clone();
    }
    Ok(parsed)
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
    notes.add(crate::Finding::Encoding, guess, crate::Span::default());
    parsed.notes = notes.0;
    Ok(parsed)
}
