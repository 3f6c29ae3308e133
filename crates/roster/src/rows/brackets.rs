//! Lists in brackets, as in `{(1,2),(2,3)}` or `{Ann: [Bob, Cy]}`. Each innermost list is a row.

use triptych_core::{Result, msg};

use super::lines::{Caption, Lines, caption, variable};
use super::marks::first_link;
use super::row::{Cell, Row};
use crate::note::{Finding, Notes};
use crate::scanner::Scanner;
use crate::text::{Span, among, is_symbol, is_whole, split, start_of, syntax, trim, whole};

#[derive(Clone, Default)]
pub struct Brackets {
    /// Where the brackets around the present place were opened.
    open: Vec<usize>,
    pub lists: u32,
}

fn closer(opener: u8) -> Option<u8> {
    match opener {
        b'(' => Some(b')'),
        b'[' => Some(b']'),
        b'{' => Some(b'}'),
        _ => None,
    }
}

fn is_closer(byte: u8) -> bool {
    matches!(byte, b')' | b']' | b'}')
}

/// Whether a line starts with a list in brackets, perhaps after `E =`. `[HR] Ann` and `(a),b` are names.
pub fn starts_list(line: &str) -> bool {
    let line = start_of(line, 1000);
    let Some((front, list)) = line.find(['(', '[', '{']).map(|at| line.split_at(at)) else { return false };
    let (inside, after) = list[1..].split_once([')', ']', '}']).unwrap_or((",", ""));
    let is_list = inside.contains([',', ';', '|', '(', '[', '{'])
        || trim(after).is_empty()
        || trim(after).starts_with(['(', '[', '{'])
        || trim(after).starts_with(',') && inside.len() > 2 && split(inside, " ").into_iter().all(is_symbol);
    is_list && (trim(front).is_empty() || trim(front).ends_with(['=', ':']))
}

impl Brackets {
    pub fn cut<'a>(&mut self, lines: &mut Lines<'a>, row: &mut Row<'a>, notes: &mut Notes) -> Result<bool> {
        let mut scanner = Scanner::at(lines.text, lines.at);
        scanner.peek();
        let start = scanner.at;
        let more = self.step(&mut scanner, row, lines)?;
        (lines.at, row.span) = (scanner.at, Span { start, end: scanner.at });
        // In `[((0, 0), (0, 1))]` the people are themselves pairs of numbers.
        let is_in_tuple = self.open.len() > 1 && self.open.last().is_some_and(|&at| lines.text.as_bytes()[at] == b'(');
        if is_in_tuple && row.cells.len() > 1 && row.filled().all(is_whole) {
            notes.add(Finding::Tuples, row.span.get(lines.text), row.span);
        }
        Ok(more)
    }

    /// Passes one bracket, separator, lone name or innermost list.
    fn step<'a>(&mut self, scanner: &mut Scanner<'a>, row: &mut Row<'a>, lines: &mut Lines) -> Result<bool> {
        let bytes = scanner.text.as_bytes();
        let Some(next) = scanner.peek() else {
            return self
                .open
                .last()
                .map_or(Ok(false), |&at| Err(syntax(scanner.text, at, msg!("roster-open-bracket"))));
        };
        let after_list = scanner.at > 0 && is_closer(bytes[scanner.at - 1]);
        if is_closer(next) {
            check_closer(scanner, self.open.pop().map(|at| bytes[at]))?;
        } else if matches!(next, b',' | b';' | b'|') || after_list && b"\"'.".contains(&next) || is_quoted_list(scanner)
        {
            scanner.at += 1;
        } else if closer(next).is_some() {
            self.list(scanner, row)?;
        } else {
            let name = cell(scanner)?;
            let is_key = scanner.eat(b':');
            if is_key || scanner.eat(b'=') {
                self.labelled(scanner, row, lines, name, is_key)?;
            } else {
                row.push(name)?;
            }
        }
        Ok(true)
    }

    /// What follows `Ann:`, `V =` or `E =`.
    fn labelled<'a>(
        &mut self,
        scanner: &mut Scanner<'a>,
        row: &mut Row<'a>,
        lines: &mut Lines,
        label: Cell<'a>,
        is_key: bool,
    ) -> Result<()> {
        let at_list = scanner.peek().and_then(closer).is_some();
        let caption = if is_key { caption(&label.text) } else { variable(&label.text) };
        if !is_key || caption.is_some() {
            let counts_people = caption == Some(Caption::People) || among(&label.text, "count size num_nodes");
            if !at_list && scanner.rest().starts_with(|first: char| first.is_ascii_digit()) {
                let count = whole(&cell(scanner)?.text);
                lines.count = count.filter(|_| counts_people).or(lines.count);
                return Ok(());
            }
            lines.rule = if let Some(Caption::Pairs(rule)) = caption { rule } else { None };
            row.is_list = at_list && counts_people;
            return if row.is_list { self.list(scanner, row).map(drop) } else { Ok(()) };
        }
        let start = *scanner;
        row.label = Some(label);
        if !at_list {
            row.push(cell(scanner)?)?;
        } else if !self.list(scanner, row)? {
            return Err(start.error(msg!("roster-expected-names")));
        }
        Ok(())
    }

    fn enter(&mut self, scanner: &mut Scanner) -> Result<()> {
        scanner.check_depth(self.open.len() + 1)?;
        self.open.push(scanner.at);
        scanner.at += 1;
        Ok(())
    }

    /// Adds the list here to `row` if it is an innermost one. Otherwise only goes into it, and gives false.
    fn list<'a>(&mut self, scanner: &mut Scanner<'a>, row: &mut Row<'a>) -> Result<bool> {
        let (opening, opener) = (*scanner, scanner.text.as_bytes()[scanner.at]);
        self.enter(scanner)?;
        let mut awaited = false;
        loop {
            let count = row.cells.len();
            match scanner.peek() {
                None => return Err(opening.error(msg!("roster-open-bracket"))),
                Some(byte) if is_closer(byte) && awaited && count == 1 && opener == b'(' => {
                    return Err(scanner.error(msg!("roster-missing-name")));
                }
                Some(byte) if is_closer(byte) => break,
                Some(b',' | b';' | b'|') => return Err(scanner.error(msg!("roster-missing-name"))),
                // The attributes that NetworkX prints after a pair.
                Some(b'{') if count == 2 && opener == b'(' => {
                    scanner.at +=
                        1 + scanner.rest().find('}').ok_or_else(|| scanner.error(msg!("roster-open-bracket")))?;
                }
                Some(byte) if byte == b':' || byte == b'=' || closer(byte).is_some() || is_quoted_list(scanner) => {
                    if count > 0 && opener != b'{' {
                        return Err(scanner.error(msg!("roster-open-list")));
                    }
                    row.cells.clear();
                    scanner.at = opening.at + 1;
                    return Ok(false);
                }
                Some(_) => row.push(cell(scanner)?)?,
            }
            awaited = scanner.eat(b',') || scanner.eat(b';') || scanner.eat(b'|');
        }
        self.open.pop();
        check_closer(scanner, Some(opener))?;
        self.lists += 1;
        if row.label.is_none() {
            split_only_cell(scanner.text, row)?;
        }
        Ok(true)
    }
}

fn check_closer(scanner: &mut Scanner, opener: Option<u8>) -> Result<()> {
    match opener.and_then(closer) {
        Some(closer) if scanner.eat(closer) => Ok(()),
        Some(closer) => Err(scanner.error(msg!("roster-wrong-bracket", bracket = char::from(closer)))),
        None => Err(scanner.error(msg!("roster-stray-bracket"))),
    }
}

/// `"(1,2)"`: a whole list in quotes.
fn is_quoted_list(scanner: &Scanner) -> bool {
    matches!(scanner.rest().as_bytes(), [b'"' | b'\'', b'(' | b'[' | b'{', ..]) && { *scanner }
        .string()
        .is_ok_and(|inside| inside.bytes().next_back().is_some_and(is_closer) && inside.contains(','))
}

/// A name, which may have brackets of its own, as `Ann (HR)` does.
fn cell<'a>(scanner: &mut Scanner<'a>) -> Result<Cell<'a>> {
    let at = scanner.at;
    if matches!(scanner.peek(), Some(b'"' | b'\'')) {
        let text = trim(&scanner.string()?).to_owned().into();
        return Ok(Cell { text, span: Span { start: at, end: scanner.at }, quoted: true });
    }
    let mut depth = 0;
    let length = scanner.rest().bytes().position(|byte| {
        depth += i32::from(closer(byte).is_some()) - i32::from(is_closer(byte));
        depth < 0 || matches!(byte, b',' | b';' | b'|' | b':' | b'=' | b'\n' | b'\r')
    });
    scanner.at += length.unwrap_or(scanner.rest().len());
    let mut cell = Cell::bare(scanner.text, at, scanner.at);
    if let Some(inside) = cell.text.strip_prefix(['“', '‘']).and_then(|name| name.strip_suffix(['”', '’'])) {
        cell.text = inside.to_owned().into();
    }
    if depth > 0 {
        return Err(syntax(scanner.text, at, msg!("roster-missing-comma")));
    }
    Ok(cell)
}

/// `(1 2)` and `(1-2)` are pairs too.
fn split_only_cell<'a>(text: &'a str, row: &mut Row<'a>) -> Result<()> {
    let [Cell { text: std::borrow::Cow::Borrowed(only), quoted: false, .. }] = row.cells[..] else { return Ok(()) };
    let mark = first_link(only).unwrap_or("-");
    let linked = only.split_once(mark).filter(|(a, b)| mark != "-" || is_symbol(trim(a)) && is_symbol(trim(b)));
    row.cells.clear();
    let mut push = |name: &'a str| row.push(Cell::name(text, name));
    match linked {
        Some((a, b)) => push(a).and_then(|()| push(b)),
        None => only.split_ascii_whitespace().try_for_each(push),
    }
}
