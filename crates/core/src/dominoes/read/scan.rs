//! Finds the numbers in a text, and how strongly each is separated from the one before.

use super::brackets::Brackets;
use super::lines::{Line, Mark, second_label};
use super::signs::{is_letter, plain, tile};
use super::syntax;
use super::words::{self, Label, Role, is_comment, is_heading};
use crate::{Argument, Error, Position, Result, limits, msg};

/// What stands between two numbers, from the tightest bond to the widest break.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    /// A dash, bar, colon or slash.
    Joint,
    SpacedJoint,
    Comma,
    Space,
    SpacedComma,
    /// A tab, or several spaces.
    Wide,
    Semicolon,
    Quote,
    /// A line end between brackets, where one bone may take several lines.
    Line,
    /// A bracket, or a line end outside brackets. No bone lies across one.
    Wall,
}

impl Gap {
    pub fn joins(self) -> bool {
        self <= Gap::SpacedJoint
    }

    /// The gap that is made of both.
    fn and(self, next: Gap) -> Gap {
        match (self.min(next), self.max(next)) {
            (Gap::Joint | Gap::SpacedJoint, Gap::Space) => Gap::SpacedJoint,
            (Gap::Comma, Gap::Space) => Gap::SpacedComma,
            (Gap::Space, Gap::Space) => Gap::Wide,
            (_, wider) => wider,
        }
    }
}

/// One end of a bone.
pub(super) struct Half<'a> {
    pub value: u32,
    pub written: &'a str,
    pub at: usize,
    /// What parts it from the number before.
    pub gap: Gap,
    pub bracketed: bool,
    /// The name of the nearest call round it, or nothing.
    pub constructor: &'a str,
}

/// The length of the `.0` that spreadsheets put after a whole number, if the text begins with one.
fn zero_fraction(text: &str) -> usize {
    let Some(rest) = text.strip_prefix(".0").map(|rest| rest.trim_start_matches('0')) else { return 0 };
    if rest.starts_with(|sign: char| sign.is_ascii_digit()) { 0 } else { text.len() - rest.len() }
}

/// The lines that hold numbers.
pub(super) fn scan(text: &str) -> Result<Vec<Line<'_>>> {
    let mut scanner = Scanner {
        text,
        at: 0,
        gap: Some(Gap::Wall),
        brackets: Brackets::new(text),
        lines: Vec::new(),
        numbers: 0,
        in_line: 0,
        heading: None,
        label: None,
        closes_all: text.matches('(').count() == text.matches(')').count(),
        has_list: false,
        has_key: false,
        constructor: None,
        after_hash: false,
    };
    scanner.begin_line()?;
    while let Some(written) = text[scanner.at..].chars().next() {
        let part = scanner.read(written)?;
        scanner.gap = part.map(|part| scanner.gap.map_or(part, |gap| gap.and(part)));
        if plain(written) == '\n' {
            scanner.begin_line()?;
        }
    }
    scanner.finish()
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    /// What has come since the last number; `None` right after one.
    gap: Option<Gap>,
    brackets: Brackets<'a>,
    lines: Vec<Line<'a>>,
    /// How many numbers the text has had so far, and how many the present line has.
    numbers: u32,
    in_line: u32,
    /// Where the first heading begins.
    heading: Option<usize>,
    /// A label whose first number is still to come.
    label: Option<Label>,
    closes_all: bool,
    /// Whether a bracket has come so far, and whether a key such as `"bones":` has.
    has_list: bool,
    has_key: bool,
    /// The name in front of the next bracket.
    constructor: Option<&'a str>,
    after_hash: bool,
}

impl<'a> Scanner<'a> {
    /// The text from byte `from` up to the first sign that stops it.
    fn until(&self, from: usize, stop: fn(char) -> bool) -> &'a str {
        let rest = &self.text[from..];
        &rest[..rest.find(stop).unwrap_or(rest.len())]
    }

    fn line_from(&self, from: usize) -> &'a str {
        self.until(from, |sign| plain(sign) == '\n')
    }

    /// Skips a heading or a label.
    fn begin_line(&mut self) -> Result<()> {
        self.in_line = 0;
        if self.brackets.any_open() {
            return Ok(());
        }
        let line = self.line_from(self.at);
        if self.numbers == 0 && is_heading(line, self.closes_all) {
            self.heading.get_or_insert(self.at);
            self.at += line.len();
        } else if let Some(label) = words::label(line, self.at) {
            if self.label.replace(label).is_some() {
                return Err(second_label(self.text, label.at));
            }
            self.at = label.end;
        }
        Ok(())
    }

    /// Moves past one sign, number or name, and returns the gap that it makes.
    fn read(&mut self, written: char) -> Result<Option<Gap>> {
        let (text, at, gap) = (self.text, self.at, self.gap);
        self.at += written.len_utf8();
        let before_digit = text[self.at..].starts_with(|sign| plain(sign).is_ascii_digit());
        let bracketed = self.brackets.any_open();
        let after_first_number = self.in_line == 1 && gap.is_none() && !bracketed;
        Ok(Some(match plain(written) {
            '0'..='9' => {
                let digits = self.until(at, |sign| !plain(sign).is_ascii_digit());
                self.add_number(digits, at, gap.unwrap_or(Gap::Wall))?;
                self.at = at + digits.len() + zero_fraction(&text[at + digits.len()..]);
                return Ok(None);
            }
            '#' | '/' if gap.is_some() && is_comment(&text[at..]) => {
                self.at = at + self.line_from(at).len();
                Gap::Space
            }
            '#' if self.in_line == 0 && before_digit && !bracketed => {
                self.after_hash = true;
                Gap::Wall
            }
            '.' | ')' if after_first_number && (!before_digit || plain(written) == ')') => {
                self.mark(Mark::Ordinal);
                Gap::Wall
            }
            '-' if before_digit && gap.is_some_and(|gap| gap != Gap::Space && !gap.joins()) => {
                let error = Error::invalid(msg!("dominoes-negative"));
                return Err(error.at(Position::of(text, at)));
            }
            sign @ ('-' | '|' | ':' | '/') => {
                self.mark(if sign == ':' && !before_digit { Mark::Colon } else { Mark::Joint });
                Gap::Joint
            }
            'x' | 'X' if gap.is_none() && before_digit => Gap::Joint,
            ',' => Gap::Comma,
            ' ' => Gap::Space,
            '\t' => Gap::Wide,
            ';' => Gap::Semicolon,
            '"' => Gap::Quote,
            '\n' if bracketed => Gap::Line,
            '\n' => Gap::Wall,
            '*' | '•' if gap == Some(Gap::Wall) => Gap::Wall,
            '.' if text[self.at..].trim_start().is_empty() => Gap::Wall,
            sign @ ('(' | '[' | '{' | '<') => {
                self.brackets.open(at, sign, self.constructor.take())?;
                self.has_list = true;
                Gap::Wall
            }
            sign @ (')' | ']' | '}' | '>') => {
                self.brackets.close(at, sign)?;
                Gap::Wall
            }
            _ => match tile(written) {
                Some(values) => {
                    for (value, gap) in values.into_iter().zip([Gap::Wall, Gap::Joint]) {
                        self.add_number(&"0123456"[value as usize..][..1], at, gap)?;
                    }
                    Gap::Wall
                }
                None => self.read_name(at)?,
            },
        }))
    }

    /// Records the first sign after the first number of a line.
    fn mark(&mut self, mark: Mark) {
        if let Some(line) = self.lines.last_mut().filter(|line| self.in_line == 1 && line.mark == Mark::None) {
            line.mark = mark;
        }
    }

    fn add_number(&mut self, written: &'a str, at: usize, gap: Gap) -> Result<()> {
        // Each bone may have a line number, and the hand a count.
        if self.numbers > 3 * limits::BONES {
            let error =
                Error::too_large(msg!("dominoes-too-many-so-far"), u64::from(limits::BONES) + 1, limits::BONES.into());
            return Err(error.at(Position::of(self.text, at)));
        }
        self.brackets.add_number();
        let digits = written.chars().filter_map(|sign| plain(sign).to_digit(10));
        let value = digits.fold(0, |value: u32, digit| value.saturating_mul(10).saturating_add(digit));
        let half = Half {
            value,
            written,
            at,
            gap,
            bracketed: self.brackets.any_open(),
            constructor: self.brackets.constructor(),
        };
        match self.lines.last_mut().filter(|_| self.in_line > 0) {
            Some(line) => line.halves.push(half),
            None => {
                let mark = if std::mem::take(&mut self.after_hash) { Mark::Ordinal } else { Mark::None };
                self.lines.push(Line { label: self.label.take(), halves: vec![half], mark });
            }
        }
        (self.numbers, self.in_line) = (self.numbers + 1, self.in_line + 1);
        Ok(())
    }

    fn read_name(&mut self, at: usize) -> Result<Gap> {
        let text = self.text;
        let found = text[at..].starts_with(is_letter).then(|| words::name(&text[at..])).flatten();
        let Some((name, role, rest)) = found.filter(|found| found.1 == Role::Constructor || self.brackets.any_open())
        else {
            let word = &text[at..self.at + self.until(self.at, |sign| !is_letter(sign)).len()];
            return Err(syntax(text, at, msg!("dominoes-unknown-word", text = Argument::quoted(word))));
        };
        self.at = text.len() - rest.len();
        match role {
            Role::Constructor => self.constructor = Some(name),
            Role::Field => self.brackets.add_field(name),
            Role::Key if self.numbers == 0 && !self.has_key => self.has_key = true,
            Role::Key => {
                return Err(syntax(text, at, msg!("dominoes-field-without-number", name = Argument::quoted(name))));
            }
        }
        // The same gap before every field, whatever its quotes and spaces.
        Ok(Gap::Quote)
    }

    fn finish(self) -> Result<Vec<Line<'a>>> {
        self.brackets.finish()?;
        match (self.heading, self.label) {
            (Some(at), None) if self.lines.is_empty() => {
                Err(syntax(self.text, at, msg!("dominoes-only-heading", text = Argument::quoted(self.line_from(at)))))
            }
            // An empty list is a hand, but `Bone 3:` alone is unfinished.
            (_, Some(label)) if !self.lines.is_empty() || !self.has_list => {
                Err(syntax(self.text, label.at, msg!("dominoes-only-label")))
            }
            _ => Ok(self.lines),
        }
    }
}
