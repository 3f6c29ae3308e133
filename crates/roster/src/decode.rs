//! From a file's bytes to its text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use triptych_core::{Argument, Error, Result, msg};

use crate::foreign;

/// The detector reads a few megabytes a second, so it is shown this much from the first letter beyond ASCII.
const DETECTED_BYTES: usize = 1 << 18;

/// The text, and the name of its encoding if that is a national one. Files that are not text are refused by name.
pub fn decode<'a>(bytes: &'a [u8], label: Option<&str>) -> Result<(Cow<'a, str>, Option<&'static str>)> {
    foreign::refuse_file(bytes)?;
    let (text, encoding, _) = label.map_or_else(|| Ok(detect(bytes)), encoding)?.decode(bytes);
    foreign::refuse_binary(&text)?;
    Ok((text, (![UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252].contains(&encoding)).then(|| encoding.name())))
}

pub fn encoding(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| Error::invalid(msg!("roster-bad-encoding", label = Argument::quoted(label))))
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTED_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}
