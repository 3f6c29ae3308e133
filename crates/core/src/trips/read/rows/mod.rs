//! Cuts text into rows of cells: at a delimiter, at dashes and arrows, or by brackets.

mod brackets;
mod caption;
mod delimited;
mod detect;
mod links;
mod side_by_side;

pub use links::{first_link, is_link};
pub use side_by_side::{Claim, joiner};

use std::borrow::Cow;

use super::Reading;
use super::gather::{Gather, TITLES, offset};
use super::words::{line_end, starts_with, trim};
use crate::{Result, limits};
use caption::Caption;

#[derive(Clone, Debug)]
pub struct Cell<'a> {
    /// Without its quotes, or the spaces around it.
    pub text: Cow<'a, str>,
    pub at: usize,
    pub quoted: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Row<'a> {
    /// The last cell is never empty.
    pub cells: Vec<Cell<'a>>,
    /// How many cells there were with the empty ones at the end.
    pub written: usize,
    /// The first cell stood apart, as in `Ann: Bob, Cy`.
    pub labelled: bool,
    pub source: &'a str,
}

impl<'a> Row<'a> {
    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &*cell.text).filter(|text| !text.is_empty())
    }

    #[inline(never)]
    pub fn count(&self) -> usize {
        self.filled().count()
    }

    /// How many empty cells come first.
    pub fn margin(&self) -> usize {
        self.cells.iter().take_while(|cell| cell.text.is_empty()).count()
    }

    pub fn first(&self) -> &str {
        self.text(self.margin())
    }

    /// Quick for rows that were cut from one long line.
    #[inline(never)]
    pub fn has_source_of(&self, other: &Row) -> bool {
        std::ptr::eq(self.source, other.source) || self.source == other.source
    }

    #[inline]
    fn push(&mut self, cell: Cell<'a>) -> Result<()> {
        if self.cells.len() > limits::PEOPLE as usize {
            limits::within("The number of cells in a row", self.cells.len() as u64, limits::PEOPLE)?;
        }
        self.cells.push(cell);
        Ok(())
    }
}

#[derive(Clone)]
enum Cutter<'a> {
    Delimited(delimited::Delimited<'a>),
    Links(links::Links<'a>),
    Brackets(brackets::Brackets),
}

/// A place in a text, with what is skipped at the start of a line.
#[derive(Clone)]
struct Cursor<'a> {
    text: &'a str,
    at: usize,
    bullets: bool,
    captions: bool,
    /// Comments and doubts met since they were last collected.
    remarks: Vec<(&'static str, &'a str)>,
}

/// Cloning it gives a second pass from the same place.
#[derive(Clone)]
pub struct Rows<'a> {
    cursor: Cursor<'a>,
    cutter: Cutter<'a>,
    /// `None` for brackets.
    pub delimiter: Option<&'a str>,
}

/// How much of a text its shape is judged by.
const SAMPLE_ROWS: usize = 400;
const SAMPLE_CELLS: usize = 20_000;

/// The delimiter for pairs that stand side by side on a line, if the text may hold such.
pub fn side_by_side(text: &str) -> Option<(&'static str, Claim)> {
    side_by_side::detect(&detect::Outline::of(text).lines)
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, wanted: &'a Reading) -> Result<Self> {
        // Excel's own way to name the delimiter.
        let first_line = &text[..line_end(text, 0)];
        let declaration = first_line.trim_matches('"');
        let declared = declaration.get(4..5).filter(|_| starts_with(declaration, "sep=") && declaration.len() < 40);
        let at = declared.map_or(0, |_| first_line.len());
        let outline = detect::Outline::of(&text[at..]);
        let mut cursor = Cursor { text, at, bullets: outline.bullets, captions: outline.captions, remarks: vec![] };
        let delimiter = match wanted.delimiter.as_deref().or(declared) {
            None if outline.is_bracketed(text) => None,
            None => Some(outline.delimiter(wanted)?),
            given => given,
        };
        let cutter = match delimiter {
            None => Cutter::Brackets(brackets::Brackets::default()),
            Some(mark) if is_link(mark) || joiner(mark).is_some() => {
                Cutter::Links(links::Links::new(mark, wanted, &mut cursor))
            }
            Some(mark) => Cutter::Delimited(delimited::Delimited::new(mark, &outline)),
        };
        Ok(Rows { cursor, cutter, delimiter })
    }

    /// Fills `row` with the next one that holds something, if there is one.
    #[inline(never)]
    pub fn next(&mut self, row: &mut Row<'a>) -> Result<bool> {
        self.cursor.remarks.clear();
        loop {
            row.cells.clear();
            row.labelled = false;
            let more = match &mut self.cutter {
                Cutter::Delimited(cutter) => cutter.cut(&mut self.cursor, row),
                Cutter::Links(cutter) => cutter.cut(&mut self.cursor, row),
                Cutter::Brackets(cutter) => cutter.cut(&mut self.cursor, row),
            }?;
            row.written = row.cells.len();
            while row.cells.pop_if(|cell| cell.text.is_empty()).is_some() {}
            if !more || !row.cells.is_empty() {
                return Ok(more);
            }
        }
    }

    /// As [`Rows::next`], and notes what was passed on the way.
    #[inline]
    pub fn read(&mut self, row: &mut Row<'a>, gather: &mut Gather) -> Result<bool> {
        let more = self.next(row)?;
        self.cursor.remarks.iter().for_each(|(words, case)| gather.remark(words, case));
        Ok(more)
    }

    /// The first rows.
    pub fn sample(&self) -> Result<Vec<Row<'a>>> {
        let (mut rows, mut row, mut sample, mut cells) = (self.clone(), Row::default(), Vec::new(), 0);
        while sample.len() < SAMPLE_ROWS && (cells < SAMPLE_CELLS || sample.len() < 4) && rows.next(&mut row)? {
            cells += row.cells.len();
            sample.push(std::mem::take(&mut row));
        }
        Ok(sample)
    }

    /// Whether the rows are plain lines, the first of which could be a heading.
    pub fn may_have_heading(&self) -> bool {
        self.delimiter.is_some() && !self.cursor.captions
    }

    /// How many lists in brackets have been passed, empty ones too.
    pub fn lists_passed(&self) -> Option<u32> {
        if let Cutter::Brackets(cutter) = &self.cutter { Some(cutter.lists) } else { None }
    }
}

impl<'a> Cursor<'a> {
    fn remark(&mut self, words: &'static str, case: &'a str) {
        if self.remarks.len() < 10_000 {
            self.remarks.push((words, case));
        }
    }

    /// Passes empty lines, comments, rules, and a bullet or a caption. False at the end of the text.
    #[inline]
    fn start_line(&mut self, spaced: bool) -> bool {
        loop {
            match self.text.as_bytes().get(self.at) {
                None => return false,
                Some(b'\n' | b'\r') => self.at += 1,
                Some(byte) if byte.is_ascii_alphanumeric() && !self.bullets && !self.captions => return true,
                Some(_) if self.skip_furniture(spaced) => {}
                Some(_) => return true,
            }
        }
    }

    /// True if that was the whole line.
    fn skip_furniture(&mut self, spaced: bool) -> bool {
        let end = line_end(self.text, self.at);
        let line = self.text[self.at..end].trim_start_matches(' ');
        if is_comment(line, spaced) {
            self.remark("Skipped as comments", line);
        } else if !is_rule(line) {
            if let Some(rest) = after_bullet(line).filter(|_| self.bullets) {
                self.at = end - rest.len();
            }
            let Some(caption) = self.captions.then(|| Caption::of(line)).flatten() else { return false };
            if !caption.data.is_empty() {
                self.remark("Skipped as labels in front of the names", caption.label);
                self.at = offset(self.text, caption.data);
                return false;
            }
            self.remark(TITLES, line);
        }
        self.at = end;
        true
    }
}

/// `#1` is a name. So is `#ann` in a row of cells, which a line of `spaced` words is not.
fn is_comment(line: &str, spaced: bool) -> bool {
    match line.as_bytes() {
        [b'#' | b'%'] | [b'/', b'/', ..] | [b'#', b'#', ..] | [b'%', b'%', ..] => true,
        [b'#' | b'%', b' ', rest @ ..] => !matches!(rest, [b',' | b';' | b'|', ..]),
        [b'#' | b'%', b'0'..=b'9', ..] => false,
        [b'#', rest @ ..] if rest.contains(&b'#') => false,
        [b'#' | b'%', rest @ ..] => spaced || !rest.iter().any(|byte| b",;|\t".contains(byte)),
        _ => false,
    }
}

/// A line drawn under a heading, or the fence around code, as in Markdown.
fn is_rule(line: &str) -> bool {
    line.starts_with("```")
        || line.bytes().all(|byte| b"-=|+:, \t".contains(&byte))
            && line.as_bytes().windows(2).any(|two| two == b"--" || two == b"==")
}

/// What follows `- `, `• ` or `3. `.
fn after_bullet(line: &str) -> Option<&str> {
    let line = line.trim_ascii_start();
    let after_number = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let marks: &[char] =
        if after_number.len() < line.len() { &['.', ')'] } else { &['-', '*', '•', '–', '·', '◦', '▪'] };
    let rest = after_number.strip_prefix(marks)?;
    (rest.starts_with(char::is_whitespace) || line.starts_with('•')).then(|| rest.trim_start())
}

/// An unquoted cell, less the spaces around it and a stray separator after it.
#[inline]
fn bare_cell(text: &str, at: usize, end: usize) -> Cell<'_> {
    let mut inside = &text[at..end];
    let is_firm = |byte: u8| byte.is_ascii_graphic() && byte != b',' && byte != b';';
    if !(inside.bytes().next().is_some_and(is_firm) && inside.bytes().next_back().is_some_and(is_firm)) {
        inside = trim(inside);
        inside = inside.strip_suffix([',', ';']).map_or(inside, trim);
    }
    Cell { text: inside.into(), at, quoted: false }
}
