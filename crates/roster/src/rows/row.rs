//! A row of cells.

use std::borrow::Cow;

use triptych_core::{Result, limits, msg};

use crate::text::{Span, trim};
use crate::vocabulary::Rule;

#[derive(Clone, Debug)]
pub struct Cell<'a> {
    /// Without its quotes, or the spaces around it.
    pub text: Cow<'a, str>,
    /// With its quotes.
    pub span: Span,
    pub quoted: bool,
}

impl<'a> Cell<'a> {
    /// An unquoted cell, less the spaces around it and a stray separator after it.
    #[inline]
    pub fn bare(text: &'a str, start: usize, end: usize) -> Self {
        let mut inside = &text[start..end];
        let is_firm = |byte: u8| byte.is_ascii_graphic() && byte != b',' && byte != b';';
        if !(inside.bytes().next().is_some_and(is_firm) && inside.bytes().next_back().is_some_and(is_firm)) {
            inside = trim(inside);
            inside = inside.strip_suffix([',', ';']).map_or(inside, trim);
        }
        Cell { text: inside.into(), span: Span::of(text, inside), quoted: false }
    }

    /// `part` of the text as a name, which may be in double quotes.
    pub fn name(text: &'a str, part: &'a str) -> Self {
        let span = Span::of(text, trim(part));
        match trim(part).strip_prefix(['"', '“']).and_then(|name| name.strip_suffix(['"', '”'])) {
            Some(inside) => Cell { text: trim(inside).replace("\"\"", "\"").into(), span, quoted: true },
            None => Cell::bare(text, span.start, span.end),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Row<'a> {
    /// The last cell is never empty.
    pub cells: Vec<Cell<'a>>,
    /// How many cells there were with the empty ones at the end.
    pub written: usize,
    /// What stood apart in front, as in `Ann: Bob, Cy`.
    pub label: Option<Cell<'a>>,
    /// The cells only list people, as after `People:`.
    pub is_list: bool,
    /// The rule that a label or the heading of a section gives it.
    pub rule: Option<Rule>,
    pub span: Span,
}

impl<'a> Row<'a> {
    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    pub fn span_of(&self, column: usize) -> Option<Span> {
        self.cells.get(column).map(|cell| cell.span)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &*cell.text).filter(|text| !text.is_empty())
    }

    pub fn count(&self) -> usize {
        self.filled().count()
    }

    pub fn first(&self) -> &str {
        self.filled().next().unwrap_or("")
    }

    #[inline]
    pub fn push(&mut self, cell: Cell<'a>) -> Result<()> {
        if self.cells.len() > limits::PEOPLE as usize {
            limits::within(msg!("roster-row-too-long"), self.cells.len() as u64, limits::PEOPLE)?;
        }
        self.cells.push(cell);
        Ok(())
    }
}
