//! Cells with a delimiter between them, and the quotes of CSV.

use super::detect::Outline;
use super::{Cell, Cursor, Row, bare_cell};
use crate::Result;
use crate::trips::read::gather::syntax;
use crate::trips::read::scanner::OPEN_QUOTE;
use crate::trips::read::words::{find, line_end, trim};

#[derive(Clone)]
pub struct Delimited<'a> {
    mark: &'a str,
    /// For " " and "  ": how many spaces at least part two cells. Otherwise 0.
    least_spaces: usize,
    /// Whether lines have the form `Ann: Bob, Cy`.
    colons: bool,
    /// What ends a row besides a line end, as in `1,2; 2,3`.
    row_end: u8,
    /// The bytes at which a cell may end.
    stops: Box<[bool; 256]>,
}

impl<'a> Delimited<'a> {
    pub fn new(mark: &'a str, outline: &Outline) -> Self {
        let least_spaces = if matches!(mark, " " | "  ") { mark.len() } else { 0 };
        let row_end = outline.row_end(mark).unwrap_or(b'\n');
        let colons = mark != ":" && row_end == b'\n' && outline.has_colons(mark);
        let mut stops = Box::new([false; 256]);
        // 0xc2 starts a non-breaking space.
        let spaces: &[u8] = if least_spaces > 0 { b"\t\xc2" } else { b"" };
        for &byte in [b'\n', b'\r', row_end, mark.as_bytes()[0]].iter().chain(spaces) {
            stops[usize::from(byte)] = true;
        }
        Delimited { mark, least_spaces, colons, row_end, stops }
    }

    pub fn cut(&self, cursor: &mut Cursor<'a>, row: &mut Row<'a>) -> Result<bool> {
        // Looking for the end of the line at each of its many rows would take quadratic time.
        let (before, rest) = cursor.text.split_at(cursor.at);
        let goes_on = self.row_end != b'\n'
            && before.as_bytes().last() == Some(&self.row_end)
            && !rest.is_empty()
            && !is_remainder(rest.trim_start_matches(' '), 0);
        if !goes_on && !cursor.start_line(self.least_spaces == 1) {
            return Ok(false);
        }
        let (text, start) = (cursor.text, cursor.at);
        let mut at = if self.colons { label(text, start, row)? } else { start };
        loop {
            let mut first = text.as_bytes().get(at).copied().unwrap_or(b'\n');
            if !first.is_ascii_alphanumeric() {
                at = self.after_padding(text, at);
                first = text.as_bytes().get(at).copied().unwrap_or(b'\n');
                if self.least_spaces > 0 && is_remainder(&text[at..], row.cells.len()) {
                    let end = line_end(text, at);
                    cursor.remark("Left out after a pair", &text[at..end]);
                    at = end;
                    break;
                }
            }
            let quoted = if matches!(first, b'"' | b'\'' | b'=' | 0xe2) { self.quoted(text, at)? } else { None };
            let (cell, end) = quoted.unwrap_or_else(|| {
                let end = self.cell_end(text.as_bytes(), at);
                (bare_cell(text, at, end), end)
            });
            row.push(cell)?;
            let gap = self.gap(&text.as_bytes()[end..]);
            at = end + gap;
            if gap == 0 {
                break;
            }
        }
        row.source = &text[start..at];
        cursor.at = text.len().min(at + 1);
        Ok(true)
    }

    #[inline]
    fn cell_end(&self, bytes: &[u8], mut at: usize) -> usize {
        loop {
            at += bytes[at..].iter().position(|&byte| self.stops[usize::from(byte)]).unwrap_or(bytes.len() - at);
            if self.ends_cell(&bytes[at..]) {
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
        let reach = if opener == "\"" {
            text.len()
        } else {
            (start..text.len()).skip(200).find(|&at| text.is_char_boundary(at)).unwrap_or(text.len())
        };
        let (mut end, mut unescaped) = (start, String::new());
        let inside = loop {
            let Some(length) = find(&text[end..reach], closer) else {
                return if opener == "\"" { Err(syntax(text, at, OPEN_QUOTE)) } else { Ok(None) };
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
        if self.ends_cell(&text.as_bytes()[after..]) && (opener == "\"" || one_line()) {
            Ok(Some((Cell { text: inside, at, quoted: true }, after)))
        } else if opener == "\"" && !one_line() {
            Err(syntax(text, at, OPEN_QUOTE))
        } else {
            Ok(None)
        }
    }
}

/// Takes what stands before a colon as the first cell, and gives the place after it.
fn label<'a>(text: &'a str, start: usize, row: &mut Row<'a>) -> Result<usize> {
    let Some(length) = find(&text[start..line_end(text, start)], ":") else { return Ok(start) };
    let name = trim(&text[start..start + length]);
    let inside = name.strip_prefix('"').and_then(|name| name.strip_suffix('"'));
    row.push(Cell { text: trim(inside.unwrap_or(name)).into(), at: start, quoted: inside.is_some() })?;
    row.labelled = true;
    Ok(start + length + 1)
}

/// A comment at the end of a line, or the attributes that NetworkX writes there.
fn is_remainder(rest: &str, cells: usize) -> bool {
    matches!(rest.as_bytes(), [b'#', b' ', ..] | [b'/', b'/', ..]) || cells >= 2 && rest.starts_with('{')
}
