//! Names joined by dashes, arrows or words: `1-2, 2-3`, `a -> b -> c`, `Ann and Bob`.

use triptych_core::Result;

use super::lines::{Lines, is_trailing_comment, skipped};
use super::marks::{CONJUNCTIONS, GAPS, Joint, Word, conjunction_at, first_link, joiner, link_at};
use super::row::{Cell, Row};
use super::side_by_side;
use crate::note::{Finding, Notes};
use crate::text::{Form, Span, form, has_any, is_hyphenated_date, is_measure, is_symbol, is_whole, line_end, trim};
use crate::vocabulary::is_team_label;

#[derive(Clone)]
pub struct Links<'a> {
    /// Whether a bare hyphen joins two names.
    hyphens: bool,
    conjunctions: bool,
    /// What joins a pair, if spaces separate the pairs.
    joiner: Option<u8>,
    /// The present line, of which `taken` names have been handed out.
    words: Vec<Word<'a>>,
    taken: usize,
}

impl<'a> Links<'a> {
    pub fn new(mark: &str) -> Self {
        Links {
            hyphens: mark == "-",
            conjunctions: CONJUNCTIONS.contains(&mark),
            joiner: joiner(mark),
            words: Vec::new(),
            taken: 0,
        }
    }

    pub fn cut(&mut self, lines: &mut Lines<'a>, row: &mut Row<'a>, notes: &mut Notes) -> Result<bool> {
        let text = lines.text;
        if self.taken == self.words.len() {
            if !lines.start(row, self.joiner.filter(|&joiner| joiner == b':').unwrap_or(b'\n'), notes)? {
                return Ok(false);
            } else if row.is_list {
                return Ok(true);
            }
            self.split_line(lines, row, notes);
        } else {
            row.span.start = Span::of(text, self.words[self.taken].0).start;
        }
        let words = &self.words[self.taken..];
        let is_weight = |word: &str| is_measure(word) && !is_measure(words[0].0) && !is_symbol(words[0].0);
        // Under a heading or after a team's name, `a - b - c` is one row.
        let is_chain = matches!(words, [(_, Joint::Dash), (_, Joint::Dash), (third, _), ..] if !is_weight(third))
            && lines.is_typed
            && row.label.is_none();
        let length = if is_chain { 2 } else { 1 + words.iter().take_while(|(_, joint)| joint.joins()).count() };
        words[..length].iter().try_for_each(|(word, _)| row.push(name(text, word)))?;
        row.span.end = Span::of(text, words[length - 1].0).end;
        if length > 1 && row.count() < length {
            notes.add(Finding::MissingName, row.span.get(text), row.span);
        }
        self.taken += if is_chain { 1 } else { length };
        Ok(true)
    }

    fn split_line(&mut self, lines: &mut Lines<'a>, row: &mut Row<'a>, notes: &mut Notes) {
        let (text, end) = (lines.text, line_end(lines.text, lines.at));
        let comment = (lines.at..end).find(|&at| is_trailing_comment(text.as_bytes(), at)).unwrap_or(end);
        let mut line = trim(&text[lines.at..comment]);
        let mut note = |finding, part: &str| notes.add(finding, part, Span::of(text, part));
        if comment < end {
            note(skipped(&text[comment..end], Finding::AfterPair), &text[comment..end]);
        }
        // One pair of brackets may stand around the whole text, as in `{1-2, 2-3}`.
        let only_opens = line.starts_with(['{', '[']) && !has_any(line, b"}]");
        let closes = line.ends_with(['}', ']']) && !line.bytes().skip(1).any(|byte| b"{[".contains(&byte));
        if only_opens || closes {
            line = trim(line.trim_start_matches(['{', '[']).trim_end_matches(['}', ']']));
        }
        (lines.at, self.taken) = (end, 0);
        let hyphens = self.hyphens && first_link(line).is_none();
        self.words = match self.joiner {
            Some(joiner) => tidy_side_by_side(side_by_side::split(line, joiner), line, &mut note),
            None => split(line, hyphens, self.conjunctions && first_link(line).is_none()),
        };
        let words = &mut self.words;
        let links = words.iter().filter(|(_, joint)| joint.joins()).count();
        let is_team = row.label.as_ref().is_some_and(|label| is_team_label(&label.text));
        let cuts_list = row.label.is_some() && (is_team || 2 * links < words.len());
        if hyphens && (cuts_list || links > 1 && line.split(GAPS).any(is_hyphenated_date)) {
            note(Finding::UnevenNames, line);
        }
        match words[..] {
            // “Ann, Bob” among dashes.
            [_, _] if links == 0 && row.label.is_none() => {
                note(Finding::OtherDelimiter, line);
                join_all(words, line);
            }
            _ if row.label.is_some() && (links == 0 || is_team) => join_all(words, line),
            _ if self.joiner.is_some() || hyphens || links > 1 => {}
            // “Ann -> Bob, Cy”.
            [(first, Joint::Dash), _, _, ..] if row.label.is_none() => {
                row.label = Some(name(text, first));
                words.remove(0);
                join_all(words, line);
            }
            // “Ann, Bob and Cy”.
            [_, .., (_, Joint::And), _] => join_all(words, line),
            // “Lee, Ann - Ray, Bob”.
            [(a, _), (b, Joint::Dash), (c, _), (d, _)] => {
                let both = |first, last| &text[Span::of(text, first).start..Span::of(text, last).end];
                *words = vec![(both(a, b), Joint::Dash), (both(c, d), Joint::Break)];
            }
            _ => {}
        }
        let has_dashes = words.iter().any(|(_, joint)| *joint == Joint::Dash);
        if let Some(label) = row.label.take_if(|_| links > 0 && !is_team && (has_dashes || self.joiner.is_some())) {
            note(Finding::UnknownLabel, label.span.get(text));
        }
        if let [(first, Joint::Dash), (middle, Joint::Dash), ..] = words[..] {
            if !is_symbol(first) && !line.contains(['>', '→']) && lines.is_typed {
                note(Finding::Chain, line);
            }
            // In “Ann->Bob Cy->Dee” the space is a wider gap than the arrow.
            if trim(middle).contains(' ') && !trim(first).contains(' ') {
                let is_doubled = trim(middle).split_once(' ').is_some_and(|(front, back)| front == back);
                let may_be_name = !is_doubled && (middle.starts_with(' ') || line.contains(" - "));
                note(if may_be_name { Finding::MayBeList } else { Finding::UnevenNames }, line);
            }
        }
    }
}

fn join_all<'a>(words: &mut Vec<Word<'a>>, line: &'a str) {
    words.iter_mut().for_each(|(_, joint)| *joint = Joint::And);
    let last = words.pop().map_or(line, |(last, _)| last);
    words.push((last, Joint::Break));
}

/// Names may have spaces. Commas and semicolons separate the pairs.
fn split(line: &str, hyphens: bool, conjunctions: bool) -> Vec<Word<'_>> {
    let (bytes, mut words, mut start, mut at) = (line.as_bytes(), Vec::new(), 0, 0);
    while at < line.len() {
        let conjunction = if conjunctions { conjunction_at(&bytes[at..]).unwrap_or("") } else { "" };
        let (joint, length) = match (link_at(&bytes[at..]), bytes[at]) {
            (Some((link, length)), _) => (Joint::of(link), length),
            _ if !conjunction.is_empty() => (Joint::And, conjunction.len()),
            (_, b'-') if hyphens => (Joint::Dash, 1),
            (_, b',' | b';') => (Joint::Break, 1),
            (_, byte) => {
                at += 1 + if byte == b'"' { line[at + 1..].find('"').map_or(0, |length| length + 1) } else { 0 };
                continue;
            }
        };
        words.push((&line[start..at], joint));
        at += length;
        start = at;
    }
    match words.last() {
        Some((_, Joint::Break)) if trim(&line[start..]).is_empty() => {}
        _ => words.push((&line[start..], Joint::Break)),
    }
    words
}

/// Drops the weights after pairs, and notes the words that are joined to nothing.
fn tidy_side_by_side<'a>(words: Vec<Word<'a>>, line: &'a str, note: &mut dyn FnMut(Finding, &str)) -> Vec<Word<'a>> {
    let is_cut = words.iter().any(|(_, joint)| joint.joins()) || words.iter().all(|(word, _)| is_symbol(word));
    if words.is_empty() || !is_cut {
        return vec![(line, Joint::Break)];
    }
    let is_lone = |at: usize| !words[at].1.joins() && (at == 0 || !words[at - 1].1.joins());
    let is_weight = |at: usize| {
        let follows_words = || !is_measure(words[at - 1].0) && !is_measure(words[at - 2].0);
        at > 1
            && is_lone(at)
            && !is_lone(at - 1)
            && is_measure(words[at].0)
            && (!is_whole(words[at].0) || follows_words())
    };
    let last = words.len() - 1;
    // In “1 2 -1” and “1 2, 2 3” it is the space that joins a pair.
    let is_lopsided = || {
        line.contains(", ")
            || line.contains("; ")
            || line.split(" -").skip(1).any(|after| after.starts_with(|first: char| first.is_ascii_digit()))
    };
    // In “Ann-Bob Ray” the last word may be a surname.
    let is_new_word = |last: &str| form(last) == Form::Word && last != words[0].0 && last != words[1].0;
    let may_end_in_surname = last == 2 && words[0].1.joins() && is_lone(2) && is_new_word(words[2].0);
    if last > 1 && is_lone(0) && (!is_symbol(words[0].0) || is_lone(1) || is_lone(last) || is_lopsided()) {
        note(Finding::UnevenNames, line);
    } else if may_end_in_surname {
        note(Finding::HalfNames, line);
    } else if (1..last).any(|at| words[at].1 == Joint::Space && is_lone(at) && is_lone(at + 1)) {
        note(Finding::LoneWords, line);
    }
    let mut kept = Vec::new();
    for (at, &word) in words.iter().enumerate() {
        if is_weight(at) { note(Finding::AfterPair, word.0) } else { kept.push(word) }
    }
    kept
}

fn name<'a>(text: &'a str, word: &'a str) -> Cell<'a> {
    // A full stop after the last number of a line ends the sentence. After a word it may be an initial's.
    Cell::name(text, trim(word).strip_suffix('.').filter(|number| is_whole(number)).unwrap_or(word))
}
