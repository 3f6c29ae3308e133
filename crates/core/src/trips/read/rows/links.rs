//! Names joined by dashes, arrows or words: `1-2, 2-3`, `a -> b -> c`, `Ann and Bob`.

use super::caption::names_pairs;
use super::side_by_side;
use super::{Cell, Cursor, Row, bare_cell};
use crate::Result;
use crate::trips::read::gather::offset;
use crate::trips::read::words::{find, halves, holds, is_measure, is_symbol, is_title, line_end, trim, whole};
use crate::trips::read::{Format, Reading};

/// Marks that are hardly ever part of a name. Longer ones come before their own starts.
const LINKS: [&str; 19] = [
    "<-->",
    "<->",
    "<=>",
    "-->",
    "->",
    "=>",
    "<-",
    "--",
    "↔",
    "→",
    "←",
    "—",
    "–",
    " - ",
    " worked with ",
    " works with ",
    " & ",
    " and ",
    " + ",
];

const PARTED_DIFFERENTLY: &str = "Read as pairs, although parted differently from the rest";

/// Whether this delimiter asks for links. All of them are then taken alike, but a bare hyphen only if asked for.
pub fn is_link(delimiter: &str) -> bool {
    delimiter == "-" || LINKS.contains(&delimiter)
}

/// The link that `rest` starts with, and its length there.
pub fn link_at(rest: &[u8]) -> Option<(&'static str, usize)> {
    if !matches!(rest.first()?, b'<' | b'-' | b'=' | b' ' | b'\t' | 0xc2 | 0xe2) {
        return None;
    }
    // Any space will do for a link's own, and the last is missing at the end of a half-typed line.
    let step = |at: usize, wanted: u8| match (wanted, &rest[at..]) {
        (b' ', [0xc2, 0xa0, ..]) => Some(at + 2),
        (b' ', [b'\t', ..]) => Some(at + 1),
        (b' ', []) => Some(at),
        (_, after) => (after.first() == Some(&wanted)).then_some(at + 1),
    };
    LINKS.iter().find_map(|&link| Some((link, link.bytes().try_fold(0, step)?)))
}

pub fn first_link(line: &str) -> Option<&'static str> {
    (0..line.len()).find_map(|at| link_at(&line.as_bytes()[at..])).map(|(link, _)| link)
}

/// What follows a name.
#[derive(Clone, Copy, PartialEq)]
pub enum Joint {
    /// `a - b - c` is a chain,
    Dash,
    /// but `a & b & c` is a team.
    And,
    Break,
    /// Only between pairs that stand side by side.
    Space,
}

impl Joint {
    pub fn of(link: &str) -> Self {
        if matches!(link, " & " | " and " | " + ") { Joint::And } else { Joint::Dash }
    }

    pub fn joins(self) -> bool {
        matches!(self, Joint::Dash | Joint::And)
    }
}

#[derive(Clone)]
pub struct Links<'a> {
    hyphens: bool,
    chains: bool,
    /// What joins a pair, if spaces part the pairs.
    joiner: Option<u8>,
    /// The present line, of which `taken` names have been handed out.
    line: Row<'a>,
    joints: Vec<Joint>,
    taken: usize,
}

impl<'a> Links<'a> {
    pub fn new(mark: &str, wanted: &Reading, cursor: &mut Cursor<'a>) -> Self {
        if let Some(inside) = unwrapped(cursor.text) {
            cursor.at = offset(cursor.text, inside);
            cursor.text = &cursor.text[..cursor.at + inside.len()];
        }
        let chains = wanted.format != Some(Format::Teams);
        let joiner = side_by_side::joiner(mark);
        Links { hyphens: mark == "-", chains, joiner, line: Row::default(), joints: Vec::new(), taken: 0 }
    }

    pub fn cut(&mut self, cursor: &mut Cursor<'a>, row: &mut Row<'a>) -> Result<bool> {
        while self.taken == self.joints.len() {
            if !cursor.start_line(false) {
                return Ok(false);
            }
            self.split_line(cursor)?;
        }
        let (names, joints) = (&self.line.cells[self.taken..], &self.joints[self.taken..]);
        let is_weight =
            |cell: &Cell| is_measure(&cell.text) && !is_measure(&names[0].text) && !is_symbol(&names[0].text);
        let chained = self.chains && matches!(joints, [Joint::Dash, Joint::Dash, ..]) && !is_weight(&names[2]);
        if chained && self.taken == 0 && !is_symbol(&names[0].text) && !holds(self.line.source, ">") {
            cursor.remark("Read as a chain, in which only neighbours are paired", self.line.source);
        }
        let length = if chained { 2 } else { 1 + joints.iter().take_while(|joint| joint.joins()).count() };
        if length > 1 && names[..length].iter().any(|name| name.text.is_empty()) {
            cursor.remark("A name is missing from a pair", self.line.source);
        }
        row.cells.extend_from_slice(&names[..length]);
        row.labelled = self.line.labelled && !is_weight(&names[length - 1]);
        row.source = self.line.source;
        self.taken += if chained { 1 } else { length };
        Ok(true)
    }

    fn split_line(&mut self, cursor: &mut Cursor<'a>) -> Result<()> {
        let (text, end) = (cursor.text, line_end(cursor.text, cursor.at));
        let source = text[cursor.at..end].trim_ascii();
        cursor.at = end;
        let (mut at, end) = (offset(text, source), offset(text, source) + source.len());
        let hyphens = self.hyphens && first_link(source).is_none();
        let is_pair = |word: &str| {
            word.len() > 2
                && word.bytes().next().is_some_and(|byte| byte.is_ascii_alphanumeric())
                && (hyphens && holds(word, "-") || first_link(word).is_some())
        };
        let spaces_part = source.split_ascii_whitespace().all(is_pair);
        self.line.cells.clear();
        self.joints.clear();
        (self.line.source, self.line.labelled, self.taken) = (source, false, 0);
        // The dashes in “Generated: 2026-01-05” join nobody.
        if halves(source, ": ").is_some_and(|(label, _)| is_title(label) && first_link(label).is_none()) {
            self.joints.push(Joint::Break);
            return self.line.push(bare_cell(text, at, end));
        }
        if let Some(joiner) = self.joiner {
            return self.split_side_by_side(cursor, joiner);
        }

        let mut start = at;
        loop {
            let rest = &text.as_bytes()[at..end];
            let (joint, length) = match (link_at(rest), rest.first()) {
                (Some((link, length)), _) => (Joint::of(link), length),
                (_, Some(b'-')) if hyphens => (Joint::Dash, 1),
                (_, None | Some(b',' | b';')) => (Joint::Break, 1),
                (_, Some(b' ' | b'\t')) if spaces_part => (Joint::Break, 1),
                (_, Some(&byte)) => {
                    at += 1 + if byte == b'"' {
                        find(&text[at + 1..end], "\"").map_or(0, |length| length + 1)
                    } else {
                        0
                    };
                    continue;
                }
            };
            self.line.push(name(text, start, at))?;
            self.joints.push(joint);
            if at == end {
                break;
            }
            at = end.min(at + length);
            start = at;
        }
        if self.joints == [Joint::Break; 2] && !self.line.text(1).is_empty() {
            cursor.remark(PARTED_DIFFERENTLY, source);
            self.joints[0] = Joint::Dash;
        } else if !hyphens {
            self.regroup();
        }
        Ok(())
    }

    fn split_side_by_side(&mut self, cursor: &mut Cursor<'a>, joiner: u8) -> Result<()> {
        let (text, source) = (cursor.text, self.line.source);
        let mut words = side_by_side::split(source, joiner);
        if is_title(source) && words.iter().all(|&(word, joint)| !joint.joins() && !is_symbol(word)) {
            words = vec![(source, Joint::Break)];
        }
        let comment = &source[side_by_side::before_comment(source).len()..];
        if !comment.is_empty() {
            cursor.remark("Left out after a pair", trim(comment));
        }
        if let [(_, joint @ Joint::Space), _] = &mut words[..] {
            cursor.remark(PARTED_DIFFERENTLY, source);
            *joint = Joint::Dash;
        }
        // Where each line has one pair, what follows it may be a weight or more co-workers.
        let mut doubtful = matches!(words[..], [(_, link), _, _] if link.joins()) && source.len() < trim(text).len();
        doubtful &= words.get(1).is_some_and(|(_, joint)| *joint == Joint::Space);
        for (at, &(word, joint)) in words.iter().enumerate() {
            let is_lone = |at: usize| !words[at].1.joins() && (at == 0 || !words[at - 1].1.joins());
            let follows_pair = at > 0 && is_lone(at) && !is_lone(at - 1);
            if follows_pair
                && is_measure(word)
                && (whole(word).is_none() || !is_measure(words[at - 1].0) && !is_measure(words[at - 2].0))
            {
                cursor.remark("Left out after a pair", word);
                doubtful = false;
                continue;
            }
            doubtful |= joint == Joint::Space && is_lone(at) && is_lone(at + 1);
            self.line.push(name(text, offset(text, word), offset(text, word) + word.len()))?;
            self.joints.push(joint);
        }
        if doubtful {
            cursor.remark("Each word that is not joined to another is read as one person", source);
        }
        Ok(())
    }

    /// In a line with a single link, commas do not part pairs.
    fn regroup(&mut self) {
        let names = &mut self.line.cells;
        if self.joints.len() > 2
            && self.joints[self.joints.len() - 2] == Joint::Break
            && names[names.len() - 1].text.is_empty()
        {
            names.pop();
            self.joints.pop();
        }
        let (count, links) = (names.len(), self.joints.iter().filter(|&&joint| joint != Joint::Break).count());
        if links != 1 || count < 3 {
            return;
        }
        if self.joints[0] == Joint::Dash || self.joints[count - 2] == Joint::And {
            // “Ann -> Bob, Cy” or “Ann, Bob and Cy”.
            self.line.labelled = self.joints[0] == Joint::Dash;
            self.joints[..count - 1].fill(Joint::And);
        } else if count == 4 && self.joints[1] != Joint::Break {
            // “Lee, Ann - Ray, Bob”.
            let surname_first = |at: usize| {
                let text = format!("{}, {}", names[at].text, names[at + 1].text).into();
                Cell { text, ..names[at] }
            };
            *names = vec![surname_first(0), surname_first(2)];
            self.joints = vec![Joint::Dash, Joint::Break];
        }
    }
}

fn name(text: &str, start: usize, end: usize) -> Cell<'_> {
    match trim(&text[start..end]).strip_prefix(['"', '“']).and_then(|name| name.strip_suffix(['"', '”'])) {
        Some(inside) => Cell { text: trim(inside).into(), at: start, quoted: true },
        None => {
            // A full stop after the last number of a line ends the sentence. After a word it may be an initial's.
            let written = text[start..end].trim_end();
            let is_number =
                |digits: &&str| !trim(digits).is_empty() && trim(digits).bytes().all(|byte| byte.is_ascii_digit());
            let ends_line = || matches!(text[end..].trim_start_matches(' ').bytes().next(), None | Some(b'\n' | b'\r'));
            let number = written.strip_suffix('.').filter(is_number).filter(|_| ends_line());
            bare_cell(text, start, number.map_or(end, |digits| start + digits.len()))
        }
    }
}

/// The inside of `{1-2, 2-3}`: of a text in one pair of brackets, with none within. It may follow `E =`.
pub fn unwrapped(text: &str) -> Option<&str> {
    let text = text.trim_ascii();
    let start = text.bytes().take(64).position(|byte| byte == b'{' || byte == b'[')?;
    let (front, text) = text.split_at(start);
    if start > 0 && !front.trim_ascii().strip_suffix([':', '=']).is_some_and(names_pairs) {
        return None;
    }
    let inside = text[1..].strip_suffix(['}', ']'])?;
    (!inside.bytes().any(|byte| b"()[]{}".contains(&byte))).then_some(inside)
}
