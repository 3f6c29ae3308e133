//! Takes out the numbers that are no part of a bone: a count on the first line, and the numbers of the lines.
//!
//! Each is believed only if it agrees with the whole text, so a typo gives an error and never another hand.

use super::scan::{Gap, Half};
use super::signs::plain;
use super::syntax;
use super::words::Label;
use crate::{Argument, CollectVec, Error, Position, Result, msg};

/// A line that holds numbers.
pub(super) struct Line<'a> {
    pub label: Option<Label>,
    pub halves: Vec<Half<'a>>,
    pub mark: Mark,
}

/// The sign at the first number of a line.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    None,
    /// `1.`, `1)` or `#1`, which cannot begin a bone.
    Ordinal,
    /// `1: ` or `1:[`, which may begin a bone too.
    Colon,
    /// Any other sign that joins two halves.
    Joint,
}

impl Line<'_> {
    /// The line's own number, if it looks like a numbered bone. A line that is `alone` has to be clearer.
    fn number(&self, alone: bool) -> Option<u32> {
        let [number, first, second] = &self.halves[..] else {
            return self.label.filter(|_| self.halves.len() == 2 && self.mark != Mark::Ordinal)?.number;
        };
        let stands_apart = first.gap > second.gap;
        let is_clear = match self.mark {
            Mark::Ordinal => true,
            Mark::Colon => stands_apart || !alone,
            Mark::None | Mark::Joint => stands_apart && !alone,
        };
        is_clear.then_some(number.value)
    }

    fn at(&self) -> usize {
        self.label.map_or(self.halves[0].at, |label| label.at)
    }
}

/// The halves of the bones, in order.
pub(super) fn halves<'a>(text: &str, mut lines: Vec<Line<'a>>) -> Result<Vec<Half<'a>>> {
    let is_count = |line: &Line| {
        matches!(&line.halves[..], [only] if !only.bracketed && !is_in_a_row(text, only))
            && line.mark == Mark::None
            && line.label.is_none_or(|label| label.number.is_none())
    };
    let stated = (lines.len() > 1 && is_count(&lines[0])).then(|| lines.remove(0).halves.remove(0));
    if is_numbered(&lines) {
        remove_line_numbers(text, &mut lines)?;
    } else if let Some(label) = lines.iter().skip(1).find_map(|line| line.label) {
        return Err(second_label(text, label.at));
    }
    let mut halves = lines.into_iter().flat_map(|line| line.halves).collect_vec();
    if let Some(first) = halves.first_mut() {
        first.gap = Gap::Wall;
    }
    // With half a bone further down, that is the fault to report.
    match stated.filter(|stated| stated.value as usize != halves.len() / 2 && halves.len() % 2 == 0) {
        None => Ok(halves),
        Some(stated) => {
            let message =
                msg!("dominoes-wrong-count", text = Argument::quoted(stated.written), count = halves.len() / 2);
            Err(Error::syntax(Position::of(text, stated.at), message))
        }
    }
}

/// Whether the number is a cell beside an empty one, as in `,3`. It is then half of a bone.
fn is_in_a_row(text: &str, half: &Half) -> bool {
    let padding = |sign| matches!(plain(sign), ' ' | '"' | '.' | '0');
    let before = text[..half.at].trim_end_matches(padding).chars().next_back();
    let after = text[half.at + half.written.len()..].trim_start_matches(padding).chars().next();
    before.into_iter().chain(after).any(|sign| matches!(plain(sign), ',' | ';' | '\t' | '|' | '-'))
}

pub(super) fn second_label(text: &str, at: usize) -> Error {
    Error::syntax(Position::of(text, at), msg!("dominoes-second-label"))
}

/// In a hand without line numbers, the first two lines cannot both look numbered.
fn is_numbered(lines: &[Line]) -> bool {
    let alone = lines.len() == 1;
    // The label of `Hand 2: 3-6` numbers the hand.
    let looks_numbered = |line: &Line| line.number(alone).is_some() && !(alone && line.halves.len() == 2);
    lines.iter().any(|line| line.mark == Mark::Ordinal) || lines.iter().take(2).all(looks_numbered)
}

fn remove_line_numbers(text: &str, lines: &mut [Line]) -> Result<()> {
    let start = lines.first().and_then(|line| line.number(false)).map_or(1, |first| first.min(1));
    for (expected, line) in (start..).zip(lines) {
        let Some(number) = line.number(false) else {
            return Err(syntax(text, line.at(), msg!("dominoes-numbered-line")));
        };
        if number != expected {
            let message = msg!("dominoes-wrong-line-number", number, expected);
            return Err(Error::syntax(Position::of(text, line.at()), message));
        }
        if let Some(label) = line.label.filter(|_| line.halves.len() == 3 && expected > start) {
            return Err(second_label(text, label.at));
        }
        line.halves.drain(..line.halves.len() - 2);
        line.halves[0].gap = Gap::Wall;
    }
    Ok(())
}
