//! Finds the numbers in a text, and how firmly each is parted from the one before.

use super::syntax;
use crate::phrase::quoted;
use crate::{Error, Position, Result, limits};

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
}

/// Folds typographic and full-width signs to the plain ones that they stand for.
fn plain(sign: char) -> char {
    match sign {
        '\u{ff01}'..='\u{ff5e}' => char::from((sign as u32 - 0xfee0) as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{2e3a}' | '\u{fe58}' | '\u{fe63}' => '-',
        '¦' | '│' | '∣' | '×' => '|',
        '\'' | '`' | '´' | '«' | '»' | '\u{2018}'..='\u{201f}' | '′' | '″' => '"',
        '、' => ',',
        '⟨' => '<',
        '⟩' => '>',
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\t' => '\t',
        '\n' => '\n',
        '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => ' ',
        _ if sign.is_whitespace() => ' ',
        _ => sign,
    }
}

/// The two values of a Unicode domino, lying or standing.
fn tile(sign: char) -> Option<[u32; 2]> {
    let place = [0x1f031, 0x1f063].into_iter().map(|first| (sign as u32).wrapping_sub(first)).find(|&at| at < 49)?;
    Some([place / 7, place % 7])
}

fn is_letter(sign: char) -> bool {
    matches!(sign, 'a'..='z' | 'A'..='Z' | 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}')
}

/// Whether a line is a title or a table's heading: it has words, and nothing that could be a bone.
fn is_heading(line: &str) -> bool {
    const NUMBERS: [&str; 8] = ["blank", "zero", "one", "two", "three", "four", "five", "six"];
    let is_word =
        |word: &str| word.starts_with(is_letter) && !NUMBERS.iter().any(|name| word.eq_ignore_ascii_case(name));
    let parts = |sign| !(is_letter(plain(sign)) || plain(sign).is_ascii_digit() || sign == '_' || tile(sign).is_some());
    let mut words = line.split(parts).filter(|word| !word.is_empty());
    words.next().is_some_and(is_word) && words.all(is_word)
}

/// The space after the mark keeps `#1` and a spreadsheet's `#N/A` from hiding a bone.
fn is_comment(text: &str) -> bool {
    let rest = text.strip_prefix("//").or(text.strip_prefix('#'));
    rest.is_some_and(|rest| rest.chars().next().is_none_or(|sign| sign == '#' || sign.is_whitespace()))
}

/// The length of the `.0` that spreadsheets put after a whole number, if the text begins with one.
fn zero_fraction(text: &str) -> usize {
    let Some(rest) = text.strip_prefix(".0").map(|rest| rest.trim_start_matches('0')) else { return 0 };
    if rest.starts_with(|sign: char| sign.is_ascii_digit()) { 0 } else { text.len() - rest.len() }
}

pub(super) fn scan(text: &str) -> Result<Vec<Half<'_>>> {
    let until =
        |from: usize, stop: fn(char) -> bool| text[from..].find(stop).map_or(text.len(), |length| from + length);
    let line_end = |from| until(from, |sign| plain(sign) == '\n');
    let (mut halves, mut open) = (Vec::new(), Vec::new());
    let (mut gap, mut heading, mut line_start) = (Some(Gap::Wall), None, true);
    let mut at = 0;
    while let Some(written) = text[at..].chars().next() {
        if std::mem::take(&mut line_start) && halves.is_empty() && open.is_empty() {
            let line = &text[at..line_end(at)];
            if !is_comment(line) && !line.starts_with('#') && !line.contains(['[', '{']) && is_heading(line) {
                heading.get_or_insert(at);
                at += line.len();
                continue;
            }
        }
        let mut next = at + written.len_utf8();
        let before_digit = text[next..].starts_with(|sign| plain(sign).is_ascii_digit());
        let bracketed = !open.is_empty();
        let part = match plain(written) {
            '0'..='9' => {
                next = until(at, |sign| !plain(sign).is_ascii_digit());
                let digits = text[at..next].chars().filter_map(|sign| plain(sign).to_digit(10));
                let value = digits.fold(0, |value: u32, digit| value.saturating_mul(10).saturating_add(digit));
                halves.push(Half { value, written: &text[at..next], at, gap: gap.unwrap_or(Gap::Wall), bracketed });
                next += zero_fraction(&text[next..]);
                None
            }
            '#' | '/' if gap.is_some() && is_comment(&text[at..]) => {
                next = line_end(at);
                Some(Gap::Space)
            }
            '-' if before_digit && gap.is_some_and(|gap| gap != Gap::Space && !gap.joins()) => {
                let error = Error::invalid("A value cannot be negative. Remove the minus sign.");
                return Err(error.at(Position::of(text, at)));
            }
            '-' | '|' | ':' | '/' => Some(Gap::Joint),
            'x' | 'X' if gap.is_none() && before_digit => Some(Gap::Joint),
            ',' => Some(Gap::Comma),
            ' ' => Some(Gap::Space),
            '\t' => Some(Gap::Wide),
            ';' => Some(Gap::Semicolon),
            '"' => Some(Gap::Quote),
            '\n' => {
                line_start = true;
                Some(if bracketed { Gap::Line } else { Gap::Wall })
            }
            '*' | '•' if gap == Some(Gap::Wall) => gap,
            '.' if text[next..].trim_start().is_empty() => Some(Gap::Wall),
            sign @ ('(' | '[' | '{' | '<') => {
                limits::within("The depth of the brackets", open.len() as u64 + 1, limits::NESTING)?;
                open.push((at, if sign == '(' { ')' } else { char::from(sign as u8 + 2) }));
                Some(Gap::Wall)
            }
            sign @ (')' | ']' | '}' | '>') => match open.pop() {
                Some((_, closer)) if closer == sign => Some(Gap::Wall),
                Some((_, closer)) => {
                    return Err(syntax(text, at, &format!("“{sign}” stands where “{closer}” should.")));
                }
                None => return Err(syntax(text, at, &format!("“{sign}” closes a bracket that was never opened."))),
            },
            _ => {
                let Some(values) = tile(written) else {
                    let end = until(next, |sign| !is_letter(sign));
                    return Err(syntax(text, at, &format!("{} is not part of a bone.", quoted(&text[at..end]))));
                };
                for (value, gap) in [(values[0], Gap::Wall), (values[1], Gap::Joint)] {
                    halves.push(Half { value, written: &"0123456"[value as usize..][..1], at, gap, bracketed });
                }
                Some(Gap::Wall)
            }
        };
        if halves.len() > 2 * limits::BONES as usize {
            let error =
                Error::too_large("The number of bones so far", u64::from(limits::BONES) + 1, limits::BONES.into());
            return Err(error.at(Position::of(text, at)));
        }
        gap = part.map(|part| gap.map_or(part, |gap| gap.and(part)));
        at = next;
    }
    if let Some(&(at, closer)) = open.last() {
        return Err(syntax(text, at, &format!("This bracket is never closed with “{closer}”.")));
    }
    match heading {
        Some(at) if halves.is_empty() => {
            Err(syntax(text, at, &format!("{} holds no bone.", quoted(&text[at..line_end(at)]))))
        }
        _ => Ok(halves),
    }
}
