//! Cells with a delimiter between them, and the quotes of CSV.

use std::borrow::Cow;

use triptych_core::{Result, msg};

use super::lines::{Lines, is_trailing_comment, skipped};
use super::row::{Cell, Row};
use crate::note::{Finding, Notes};

use crate::text::{Span, line_end, start_of, syntax, trim};

#[derive(Clone)]
pub struct Delimited<'a> {
    mark: &'a str,
    /// For " " and "  ": how many spaces at least stand between two cells. Otherwise 0.
    least_spaces: usize,
    /// What ends a row besides a line end, as in `1,2; 2,3`.
    row_end: u8,
    /// The bytes at which a cell may end.
    stops: Box<[bool; 256]>,
}

impl<'a> Delimited<'a> {
    pub fn new(mark: &'a str, row_end: u8) -> Self {
        let least_spaces = if matches!(mark, " " | "  ") { mark.len() } else { 0 };
        let mut stops = Box::new([false; 256]);
        // 0xc2 starts a non-breaking space.
        let spaces: &[u8] = if least_spaces > 0 { b"\t\xc2" } else { b"" };
        for &byte in [b'\n', b'\r', b'#', b'/', row_end, mark.as_bytes()[0]].iter().chain(spaces) {
            stops[usize::from(byte)] = true;
        }
        Delimited { mark, least_spaces, row_end, stops }
    }

    pub fn cut(&self, lines: &mut Lines<'a>, row: &mut Row<'a>, notes: &mut Notes) -> Result<bool> {
        let (text, bytes) = (lines.text, lines.text.as_bytes());
        // Looking for the end of the line at each of its many rows would take quadratic time.
        let goes_on = self.row_end != b'\n' && lines.at < text.len() && bytes[..lines.at].last() == Some(&self.row_end);
        row.span = Span { start: lines.at, end: lines.at };
        if !goes_on && !lines.start(row, self.mark.as_bytes()[0], notes)? {
            return Ok(false);
        } else if row.is_list {
            return Ok(true);
        }
        let mut at = lines.at;
        while let Some(end) = self.plain_end(bytes, at) {
            row.push(Cell { text: text[at..end].into(), span: Span { start: at, end }, quoted: false })?;
            at = end + 1;
            if bytes[end] == b'\n' || bytes[end] == b'\r' {
                (row.span.end, lines.at) = (end, at);
                return Ok(true);
            }
        }
        loop {
            let mut first = bytes.get(at).copied().unwrap_or(b'\n');
            if !first.is_ascii_alphanumeric() {
                at = self.after_padding(text, at);
                first = bytes.get(at).copied().unwrap_or(b'\n');
            }
            // NetworkX writes a pair's attributes after it.
            let is_attributes = first == b'{' && self.least_spaces > 0 && row.cells.len() == 2;
            let quoted = if matches!(first, b'"' | b'\'' | b'=' | 0xe2) { self.quoted(text, at)? } else { None };
            let (cell, end) = quoted.unwrap_or_else(|| {
                let end = if is_attributes { at } else { self.cell_end(bytes, at, lines.is_typed) };
                (self.bare(text, at, end), end)
            });
            row.push(cell)?;
            let gap = self.gap(&bytes[end..]);
            at = end + gap;
            if gap == 0 {
                break;
            }
        }
        if !self.ends_cell(&bytes[at..]) {
            let rest = &text[at..line_end(text, at)];
            notes.add(skipped(rest, Finding::AfterPair), rest, Span::of(text, rest));
            at += rest.len();
        }
        row.span.end = at;
        lines.at = text.len().min(at + 1);
        Ok(true)
    }

    /// The short way for nearly every cell of a long file: it starts and ends with a letter or a digit, and a delimiter
    /// of one byte or a line end follows it.
    #[inline]
    fn plain_end(&self, bytes: &[u8], start: usize) -> Option<usize> {
        let (&[mark], 0) = (self.mark.as_bytes(), self.least_spaces) else { return None };
        let rest = &bytes[start..];
        let length = rest.iter().position(|&byte| self.stops[usize::from(byte)])?;
        let is_firm = rest[..length].last()?.is_ascii_alphanumeric() && rest[0].is_ascii_alphanumeric();
        (is_firm && (rest[length] == mark || matches!(rest[length], b'\n' | b'\r'))).then_some(start + length)
    }

    /// Between words, a comma is not stray: it is the sign that spaces are the wrong delimiter.
    #[inline]
    fn bare(&self, text: &'a str, start: usize, end: usize) -> Cell<'a> {
        if self.least_spaces == 1
            && text[end..].trim_start_matches(' ').starts_with(|next| next != '\n' && next != '\r')
        {
            return Cell { text: trim(&text[start..end]).into(), span: Span { start, end }, quoted: false };
        }
        Cell::bare(text, start, end)
    }

    #[inline]
    fn cell_end(&self, bytes: &[u8], mut at: usize, has_comments: bool) -> usize {
        loop {
            at += bytes[at..].iter().position(|&byte| self.stops[usize::from(byte)]).unwrap_or(bytes.len() - at);
            if self.ends_cell(&bytes[at..]) || has_comments && is_trailing_comment(bytes, at) {
                return at;
            }
            at += 1;
        }
    }

    #[inline]
    fn ends_cell(&self, rest: &[u8]) -> bool {
        rest.first().is_none_or(|&byte| byte == b'\n' || byte == b'\r' || byte == self.row_end) || self.gap(rest) > 0
    }

    /// The length of the delimiter that `rest` starts with, or 0.
    #[inline]
    fn gap(&self, rest: &[u8]) -> usize {
        match self.mark.as_bytes() {
            [mark] if self.least_spaces == 0 => usize::from(rest.first() == Some(mark)),
            _ => self.long_gap(rest),
        }
    }

    #[inline(never)]
    fn long_gap(&self, rest: &[u8]) -> usize {
        if self.least_spaces == 0 {
            return if rest.starts_with(self.mark.as_bytes()) { self.mark.len() } else { 0 };
        }
        let (mut length, mut spaces) = (0, 0);
        loop {
            (length, spaces) = match rest[length..] {
                [b' ', ..] => (length + 1, spaces + 1),
                [b'\t', ..] => (length + 1, spaces + 2),
                [0xc2, 0xa0, ..] => (length + 2, spaces + 1),
                _ => return if spaces >= self.least_spaces { length } else { 0 },
            };
        }
    }

    fn after_padding(&self, text: &str, at: usize) -> usize {
        let is_padding = |letter| matches!(letter, ' ' | '\u{a0}' | '\u{feff}') || letter == '\t' && self.mark != "\t";
        let spaced_mark = self.least_spaces == 0 && self.mark.starts_with(' ');
        if spaced_mark { at } else { text.len() - text[at..].trim_start_matches(is_padding).len() }
    }

    /// The cell here and its end, if quotes enclose all of it; `"CJ" Dunn` and `'t Hart` are plain names.
    #[inline(never)]
    fn quoted(&self, text: &'a str, at: usize) -> Result<Option<(Cell<'a>, usize)>> {
        // Spreadsheets write `="007"` to keep the zeros.
        let quotes = [("\"", "\""), ("=\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’")];
        let Some(&(opener, closer)) = quotes.iter().find(|(opener, _)| text[at..].starts_with(opener)) else {
            return Ok(None);
        };
        let start = at + opener.len();
        // Only double quotes may run over lines, and the others enclose no more than a name.
        let reach = if opener == "\"" { text.len() } else { start_of(text, start + 200).len() };
        let (mut end, mut unescaped) = (start, String::new());
        let inside: Cow<str> = loop {
            let Some(length) = text[end..reach].find(closer) else {
                return if opener == "\"" { Err(syntax(text, at, msg!("roster-open-quote"))) } else { Ok(None) };
            };
            let piece = &text[end..end + length];
            end += length + closer.len();
            if !text[end..reach].starts_with(closer) {
                break if unescaped.is_empty() {
                    trim(piece).into()
                } else {
                    String::from(trim(&(unescaped + piece))).into()
                };
            }
            unescaped = unescaped + piece + closer;
            end += closer.len();
        };
        let after = if self.ends_cell(&text.as_bytes()[end..]) { end } else { self.after_padding(text, end) };
        let one_line = || line_end(&text[..end], at) == end;
        // In `'t Hart,Ben'` two apostrophes only happen to stand around a delimiter.
        let quotes_nearby = || {
            start_of(&text[end..], 200).lines().next().unwrap_or("").contains(opener) || text[..at].ends_with(self.mark)
        };
        let is_quote = || opener != "'" || self.least_spaces > 0 || !inside.contains(self.mark) || quotes_nearby();
        if self.ends_cell(&text.as_bytes()[after..]) && (opener == "\"" || one_line() && is_quote()) {
            Ok(Some((Cell { text: inside, span: Span { start: at, end }, quoted: true }, after)))
        } else if opener == "\"" && !one_line() {
            Err(syntax(text, at, msg!("roster-open-quote")))
        } else {
            Ok(None)
        }
    }
}
