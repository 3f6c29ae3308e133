//! What a line may have besides its cells: a comment, a bullet, or a label in front.

use triptych_core::Result;

use super::row::{Cell, Row};
use crate::note::{Finding, Notes};
use crate::text::{Span, among, has_any, is_measure, is_symbol, is_worded, line_end, split, stem, trim, whole, words};
use crate::vocabulary::{Rule, is_title, rule};

/// What a label says of the text after it, if it is not someone's name.
#[derive(Clone, Copy, PartialEq)]
pub enum Caption {
    Pairs(Option<Rule>),
    People,
    /// A date, an author or the like.
    Remark,
}

pub fn caption(label: &str) -> Option<Caption> {
    const PEOPLE: &str = "people names nodes vertices pupils students staff employees participants guests children \
        nombres personas alumnos estudiantes";
    const REMARKS: &str = "generated exported printed created updated title note notes date total";
    let words = words(label);
    let is_numbered_pair = || stem(label).is_some_and(|stem| among(stem, "pair edge"));
    match rule(label) {
        Some(rule) if words.len() < 8 => Some(Caption::Pairs(Some(rule))),
        _ if among(label, PEOPLE) => Some(Caption::People),
        _ if among(label, "teacher tutor tutora profesor profesora") => Some(Caption::Remark),
        _ if words.first().is_some_and(|first| among(first, REMARKS)) => Some(Caption::Remark),
        _ if is_numbered_pair() || words.iter().any(|word| among(word, "pairs pairings edges")) => {
            Some(Caption::Pairs(None))
        }
        _ => (words.len() > 1 && is_title(label)).then_some(Caption::Pairs(None)),
    }
}

/// As [`caption`], before `=`, where letters have their meanings from graph theory.
pub fn variable(name: &str) -> Option<Caption> {
    match name {
        "E" | "m" | "M" => Some(Caption::Pairs(None)),
        "V" | "n" | "N" => Some(Caption::People),
        _ => caption(name),
    }
}

/// A place in a text of lines.
#[derive(Clone)]
pub struct Lines<'a> {
    pub text: &'a str,
    pub at: usize,
    /// Labels and comments at the end of a line belong to typed text. Under a heading they are part of a cell.
    pub is_typed: bool,
    /// The cells have only spaces between them.
    pub is_spaced: bool,
    /// How many people the text says that there are.
    pub count: Option<u64>,
    /// The rule of the last label that gave one.
    pub rule: Option<Rule>,
}

impl<'a> Lines<'a> {
    /// Goes to the first cell of the next line that has any. False at the end of the text. If `row` then has cells,
    /// the line is finished.
    #[inline]
    pub fn start(&mut self, row: &mut Row<'a>, delimiter: u8, notes: &mut Notes) -> Result<bool> {
        loop {
            let rest = &self.text.as_bytes()[self.at..];
            match rest.first() {
                None => return Ok(false),
                Some(b'\n' | b'\r') => self.at += 1,
                Some(first) if !first.is_ascii_alphabetic() && self.skip_decoration(notes) => {}
                Some(_) => {
                    let rest = &self.text.as_bytes()[self.at..];
                    // Nearly every line has its first delimiter before any colon.
                    let stops = |&&byte: &&u8| byte == delimiter || matches!(byte, b':' | b'=' | b'\n' | b'\r' | b'"');
                    let may_have_label = self.is_typed
                        && rest.iter().find(stops).is_some_and(|byte| matches!(byte, b':' | b'=' | b'"' | b' '));
                    row.span = Span { start: self.at, end: self.at };
                    if !may_have_label || self.label(row, delimiter, notes)? {
                        return Ok(true);
                    }
                }
            }
        }
    }

    /// True if that was the whole line.
    fn skip_decoration(&mut self, notes: &mut Notes) -> bool {
        let rest = &self.text[self.at..];
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        if digits > 0 && !matches!(rest.as_bytes()[digits..], [b'.' | b')', ..] | [b'-', b' ', ..]) {
            return false;
        }
        let end = line_end(self.text, self.at);
        let line = self.text[self.at..end].trim_start_matches(' ');
        if is_comment(line, self.is_spaced) {
            notes.add(skipped(line, Finding::Comment), line, Span::of(self.text, line));
        } else if !is_rule(line) {
            self.at = after_bullet(line).map_or(self.at, |rest| end - rest.len());
            return false;
        }
        self.at = end;
        true
    }

    /// Passes a label. False if the line is to be skipped.
    fn label(&mut self, row: &mut Row<'a>, delimiter: u8, notes: &mut Notes) -> Result<bool> {
        let line = &self.text[self.at..line_end(self.text, self.at)];
        let Some((label, mark, rest)) = split_label(line, delimiter) else { return Ok(true) };
        let caption = if mark == '=' { variable(label) } else { caption(label) };
        let [label_span, rest_span] = [label, rest].map(|part| Span::of(self.text, part));
        match caption.filter(|_| !rest.is_empty()) {
            None if mark == '=' => return Ok(true),
            None => row.label = Some(Cell::name(self.text, label)),
            Some(caption) if caption == Caption::Remark || whole(rest).is_some() || is_date(rest) => {
                self.count = whole(rest).filter(|_| caption == Caption::People).or(self.count);
                notes.add(Finding::Title, line, Span::of(self.text, line));
                self.at += line.len();
                return Ok(false);
            }
            Some(Caption::Pairs(rule)) => self.rule = rule,
            Some(_) => {
                let list = rest.trim_matches(['{', '}', '[', ']']);
                let are_symbols = || split(list, " ").into_iter().all(is_symbol);
                let mark = [";", "\t", ","].into_iter().find(|mark| list.contains(mark));
                let mark = mark.unwrap_or(if are_symbols() || split(list, " ").len() != 2 { " " } else { "," });
                split(list, mark).into_iter().try_for_each(|name| row.push(Cell::name(self.text, name)))?;
                (row.is_list, row.span.end) = (true, rest_span.end);
            }
        }
        if row.label.is_none() && !(mark == '=' && rest.starts_with(['{', '['])) {
            notes.add(Finding::Caption, label, label_span);
        }
        if row.label.is_none() && !row.is_list {
            row.span = Span { start: rest_span.start, end: rest_span.start };
        }
        self.at = if row.is_list { self.at + line.len() } else { rest_span.start };
        Ok(true)
    }
}

fn is_date(text: &str) -> bool {
    is_measure(text) && words(text).iter().any(|word| word.len() == 4) && !has_any(text, b",;")
}

/// What stands before and after the colon or the equals sign of a label.
fn split_label(line: &str, delimiter: u8) -> Option<(&str, char, &str)> {
    let quoted = line.strip_prefix('"').and_then(|rest| rest.find('"')).map_or(0, |length| length + 2);
    let at = quoted + line[quoted..].find([':', '='])?;
    let (label, after) = (trim(&line[..at]), &line[at + 1..]);
    let is_in_cell = |byte: u8| b",;|\t\"([{>".contains(&byte) || byte == delimiter && !b" :-".contains(&byte);
    // A colon with no space after it is as likely to be in a time, an address or an id.
    let is_tight = line.as_bytes()[at] == b':' && !after.is_empty() && !after.starts_with(char::is_whitespace);
    let is_time = is_measure(label) && after.bytes().take_while(u8::is_ascii_digit).count() == 2;
    let is_inside = delimiter == b':' || has_any(after, b":/") || is_time && line.contains(char::is_alphabetic);
    let unquoted = &line[quoted..at];
    // “Ann (HR): Bob” has brackets of its own.
    let own = unquoted.split_once(" (").filter(|_| label.ends_with(')')).map_or(unquoted, |(front, _)| front);
    let is_cell = own.bytes().any(is_in_cell) || own.contains(" - ") || is_tight && is_inside;
    let is_label = !label.is_empty() && !is_cell;
    is_label.then(|| (label, char::from(line.as_bytes()[at]), trim(after)))
}

/// `#1` is a name. So is `#ann` in a row of cells, which a line of `spaced` words is not.
pub fn is_comment(line: &str, spaced: bool) -> bool {
    match line.as_bytes() {
        [b'#' | b'%'] | [b'/', b'/', ..] | [b'#', b'#', ..] | [b'%', b'%', ..] => true,
        [b'#' | b'%', b' ', rest @ ..] => !matches!(rest, [b',' | b';' | b'|', ..]),
        [b'#' | b'%', b'0'..=b'9', ..] => false,
        [b'#', rest @ ..] if rest.contains(&b'#') => false,
        [b'#' | b'%', rest @ ..] => spaced || !rest.iter().any(|byte| b",;|\t".contains(byte)),
        _ => false,
    }
}

/// What it is to skip this comment: `usual`, unless it asks to keep people together.
pub fn skipped(comment: &str, usual: Finding) -> Finding {
    if comment.contains("ogether") && rule(comment) == Some(Rule::Together) { Finding::RuleLeftOut } else { usual }
}

/// Whether a comment starts at `at`, after something else on its line. `Player # 1` is a name.
pub fn is_trailing_comment(bytes: &[u8], at: usize) -> bool {
    match (&bytes[..at], &bytes[at..]) {
        ([.., letter, b' '], [b'#', b' ', b'0'..=b'9', ..]) if letter.is_ascii_alphabetic() => false,
        ([.., b' ' | b'\t'], [b'#', b' ', ..] | [b'/', b'/', ..]) => true,
        _ => false,
    }
}

/// A line drawn under a heading, or the fence around code, as in Markdown.
fn is_rule(line: &str) -> bool {
    line.starts_with("```")
        || line.bytes().all(|byte| b"-=|+:, \t".contains(&byte)) && (line.contains("--") || line.contains("=="))
}

/// What follows `- `, `- [x] `, `• ` or `3. `. In `- 1 0` and `1. 0. 1.` the mark is a cell.
fn after_bullet(line: &str) -> Option<&str> {
    let after_number = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    // In Spanish a list is often numbered `1- Ana` or `1.- Ana`.
    let name = after_number.trim_start_matches('.').strip_prefix("- ").filter(|_| after_number.len() < line.len());
    if name.is_some_and(is_worded) {
        return name;
    }
    let marks: &[char] =
        if after_number.len() < line.len() { &['.', ')'] } else { &['-', '*', '•', '–', '·', '◦', '▪'] };
    let rest = after_number.strip_prefix(marks)?;
    let is_cell = rest.bytes().all(|byte| b"01x*-. ".contains(&byte)) && split(rest, " ").len() > 1
        || rest.trim_start().starts_with([',', ';', '|'])
        || rest.starts_with('\t') && after_number.len() == line.len();
    let item = rest.trim_start();
    let item = if let [b'[', b' ' | b'x' | b'X', b']', b' ', ..] = item.as_bytes() { &item[4..] } else { item };
    (rest.starts_with(char::is_whitespace) && !is_cell || line.starts_with('•')).then_some(item)
}
