//! From a file's bytes to its text.

use std::borrow::Cow;

use crate::{Error, Result, limits};

/// Bytes 0x80 to 0x9f, where Windows-1252 differs from Latin-1.
const WINDOWS_1252: [u16; 32] = [
    0x20ac, 0x81, 0x201a, 0x192, 0x201e, 0x2026, 0x2020, 0x2021, 0x2c6, 0x2030, 0x160, 0x2039, 0x152, 0x8d, 0x17d,
    0x8f, 0x90, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022, 0x2013, 0x2014, 0x2dc, 0x2122, 0x161, 0x203a, 0x153, 0x9d,
    0x17e, 0x178,
];

pub(super) const SAVE_AS_CSV: &str = "Save the names as CSV, or copy the cells and paste them in.";

/// Reads UTF-8, UTF-16 in either byte order, or else Windows-1252. Files that are not text are refused by name.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    check_size(bytes.len())?;
    refuse_known_binary(bytes)?;
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=255, 0, 1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, 0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => eight_bit(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)),
    };
    refuse_binary(&text)?;
    Ok(text)
}

pub(super) fn check_size(bytes: usize) -> Result<()> {
    limits::within("The size of the text in bytes", bytes as u64, limits::TEXT_BYTES).map(drop)
}

/// Also catches a file that the caller has already turned into a string.
pub(super) fn refuse_binary(text: &str) -> Result<()> {
    refuse_known_binary(text.as_bytes())?;
    if text.trim_end_matches('\0').bytes().take(4096).any(|byte| byte < 4) {
        return Err(unreadable("not text in UTF-8, UTF-16 or Windows-1252"));
    }
    Ok(())
}

fn unreadable(what: &str) -> Error {
    Error::unsupported_format(format!("This file is {what}, so it cannot be read.")).advise(SAVE_AS_CSV)
}

fn refuse_known_binary(bytes: &[u8]) -> Result<()> {
    let holds = |mark: &str| bytes[..bytes.len().min(1 << 16)].windows(mark.len()).any(|at| at == mark.as_bytes());
    Err(unreadable(match bytes {
        [b'P', b'K', 3, 4, ..] if holds("opendocument.spreadsheet") => "an OpenDocument workbook (.ods)",
        [b'P', b'K', 3, 4, ..] if holds(".iwa") => "a Numbers workbook (.numbers)",
        [b'P', b'K', 3, 4, ..] if holds("word/") => "a Word document (.docx)",
        [b'P', b'K', 3, 4, ..] if holds("xl/") || holds("[Content_Types]") => "an Excel workbook (.xlsx)",
        [b'P', b'K', 3, 4, ..] => "a zip archive or a workbook",
        [0xd0, 0xcf, 0x11, 0xe0, ..] => "an Excel workbook (.xls) or another Office document",
        [b'%', b'P', b'D', b'F', b'-', ..] => "a PDF",
        [b'{', b'\\', b'r', b't', b'f', ..] => "rich text (.rtf)",
        [0x1f, 0x8b, ..] => "a gzip archive",
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => "a picture",
        _ => return Ok(()),
    }))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'_, str> {
    let units = bytes.as_chunks().0.iter().map(|&two| unit(two));
    char::decode_utf16(units).map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Each line is UTF-8 if it can be, as rows get added to a file by programs that disagree.
fn eight_bit(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.extend(line.iter().map(|&byte| match byte {
                0x80..=0x9f => char::from_u32(WINDOWS_1252[usize::from(byte - 0x80)].into()).unwrap_or_default(),
                _ => char::from(byte),
            })),
        }
    }
    text.into()
}
