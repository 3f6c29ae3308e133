//! A cursor for the formats that nest: JSON, DOT and lists in brackets.

use std::borrow::Cow;

use triptych_core::{Error, Message, Position, Result, limits, msg};

use crate::text::{is_invisible, line_end, syntax};

#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Scanner<'a> {
    pub fn at(text: &'a str, at: usize) -> Self {
        Scanner { text, at }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Passes spaces, comments and Markdown's fences, and gives the byte after them.
    #[inline(never)]
    pub fn peek(&mut self) -> Option<u8> {
        loop {
            let bytes = self.text.as_bytes();
            self.at = match bytes[self.at..] {
                [] => return None,
                [..=b' ', ..] => self.at + 1,
                [b'/', b'/', ..] | [b'#', b' ', ..] | [b'`', b'`', b'`', ..] => line_end(self.text, self.at),
                // A comment that is never closed takes the rest, or each later one would search it again.
                [b'/', b'*', ..] => self.rest()[2..].find("*/").map_or(bytes.len(), |length| self.at + length + 4),
                [byte @ ..=127, ..] => return Some(byte),
                [byte, ..] => match self.rest().chars().next() {
                    Some(letter) if letter.is_whitespace() || is_invisible(letter) => self.at + letter.len_utf8(),
                    _ => return Some(byte),
                },
            };
        }
    }

    #[inline(never)]
    pub fn eat(&mut self, mark: u8) -> bool {
        let found = self.peek() == Some(mark);
        self.at += usize::from(found);
        found
    }

    /// Takes bytes while they pass the test, which must treat all beyond ASCII alike.
    pub fn take(&mut self, passes: fn(u8) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.bytes().position(|byte| !passes(byte)).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    pub fn error(&self, message: Message) -> Error {
        syntax(self.text, self.at, message)
    }

    /// Refuses a bracket here that would be the `depth`th one open.
    pub fn check_depth(&self, depth: usize) -> Result<()> {
        let checked = limits::within(msg!("brackets-too-deep"), depth as u64, limits::NESTING);
        checked.map(drop).map_err(|error| error.at(Position::of(self.text, self.at)))
    }

    /// The string that starts here, in single or double quotes, with the escapes of JSON and Python.
    pub fn string(&mut self) -> Result<Cow<'a, str>> {
        let (start, bytes) = (self.at + 1, self.text.as_bytes());
        let (mut end, mut escaped) = (start, false);
        loop {
            match bytes.get(end) {
                None | Some(b'\n' | b'\r') => return Err(self.error(msg!("roster-open-quote"))),
                Some(b'\\') => (end, escaped) = (end + 2, true),
                Some(&byte) if byte == bytes[self.at] => break,
                Some(_) => end += 1,
            }
        }
        let inside = &self.text[start..end];
        let string = if escaped { unescape(inside).map(Cow::from) } else { Some(inside.into()) };
        let string = string.ok_or_else(|| self.error(msg!("roster-bad-escape")))?;
        self.at = end + 1;
        Ok(string)
    }
}

fn hexadecimal(letters: &mut std::str::Chars, digits: usize) -> Option<u32> {
    (0..digits).try_fold(0, |value, _| Some(value << 4 | letters.next()?.to_digit(16)?))
}

fn unescape(text: &str) -> Option<String> {
    let mut units = Vec::new();
    let mut letters = text.chars();
    while let Some(mut letter) = letters.next() {
        if letter == '\\' {
            letter = match letters.next()? {
                // Half of a surrogate pair is no character by itself.
                'u' => {
                    units.push(hexadecimal(&mut letters, 4)? as u16);
                    continue;
                }
                'x' => char::from_u32(hexadecimal(&mut letters, 2)?)?,
                'U' => char::from_u32(hexadecimal(&mut letters, 8)?)?,
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                'b' => '\u{8}',
                'f' => '\u{c}',
                other => other,
            };
        }
        units.extend_from_slice(letter.encode_utf16(&mut [0; 2]));
    }
    Some(String::from_utf16_lossy(&units))
}
