//! Cuts what a program printed into rows of words, for the readers of answers.
//!
//! A row is a line, or the innermost pair of brackets. Prompts, rules of tables and the names of types are left out.

use crate::terminal::without_codes;
use crate::{Result, limits, msg};

/// In bytes. It has room for a board of 1,024 × 1,024, and keeps the rows within the memory of the wasm.
const LONGEST: u32 = 1 << 23;

#[derive(Clone, Copy)]
pub struct Word<'a> {
    /// With its quotes, if it has any.
    pub text: &'a str,
    /// The byte at which it begins.
    pub at: usize,
    /// How many delimiters, such as commas, come before it in its row.
    pub cell: usize,
}

#[derive(Clone, Default)]
pub struct Row<'a> {
    pub words: Vec<Word<'a>>,
    /// The byte at which its line begins, or the text after a prompt.
    pub at: usize,
    /// Whether a prompt or a label, such as `Trip 1:`, stands in front of it.
    pub labelled: bool,
    /// How many brackets are round it.
    pub depth: u32,
}

/// The text without colour codes, and without the last lines from a timer, an IDE or a shell.
pub fn output(text: &str) -> String {
    const OPENINGS: &str =
        "Process Program Press Code Execution Done done Finished Took took Time time Elapsed real user sys";
    let mut text = without_codes(text).into_owned();
    while let Some((above, line)) = text.trim_ascii_end().rsplit_once('\n') {
        let first = line.split(|sign: char| !sign.is_ascii_alphanumeric()).find(|word| !word.is_empty());
        let is_prompt =
            line.ends_with(['$', '%']) || line.ends_with('>') && line.contains(":\\") || line.ends_with("---");
        if !(OPENINGS.split(' ').any(|word| Some(word) == first) || is_prompt) {
            break;
        }
        text.truncate(above.len());
    }
    text
}

/// Whether the last word says that there is no solution.
pub fn says_impossible(text: &str) -> bool {
    let text = text.trim_ascii().as_bytes();
    let end = text.iter().rposition(u8::is_ascii_alphanumeric).map_or(0, |last| last + 1);
    // After a label, `None` may be an empty list.
    text[end.saturating_sub(10)..end].eq_ignore_ascii_case(b"impossible") && text.len() - end < 2
        || text == b"null"
        || text == b"None"
}

fn is_delimiter(sign: char) -> bool {
    matches!(sign, ',' | ';' | '\t' | '|' | '\u{2500}'..='\u{257f}')
}

fn ends_word(sign: char) -> bool {
    is_delimiter(sign)
        || matches!(sign, '\0'..=' ' | '\u{a0}' | '\u{feff}' | '(' | ')' | '[' | ']' | '{' | '}' | ':' | '=')
}

/// The length of the line that `text` begins with, if it is a rule such as `+---+---+`, and otherwise 0.
fn rule_length(text: &str) -> usize {
    let is_rule = |sign| matches!(sign, '-' | '+' | '=' | '_' | ':' | ' ' | '|' | '\u{2500}'..='\u{257f}');
    let rest = text.trim_start_matches(is_rule);
    if matches!(rest.as_bytes(), [] | [b'\n' | b'\r', ..]) { text.len() - rest.len() } else { 0 }
}

/// The length of the word that `text` begins with, or 0.
fn word_length(text: &str) -> usize {
    if let [quote @ (b'"' | b'\''), rest @ ..] = text.as_bytes() {
        let mut escaped = false;
        for (at, byte) in rest.iter().enumerate().take_while(|(_, byte)| **byte != b'\n') {
            if byte == quote && !escaped {
                return at + 2;
            }
            escaped = *byte == b'\\' && !escaped;
        }
    }
    text.find(ends_word).unwrap_or(text.len())
}

/// Brackets make a row only if they have `least` words. Otherwise they are part of their line, as in `[1][1][2]`.
pub fn rows(text: &str, least: usize) -> Result<Vec<Row<'_>>> {
    limits::within(msg!("text-too-long"), text.len() as u64, LONGEST)?;
    let last_closer = text.bytes().rposition(|byte| b")]}".contains(&byte)).unwrap_or(0);
    let (mut rows, mut row, mut at, mut cell) = (Vec::new(), Row::default(), rule_length(text), 0);
    // Where the words of the innermost open bracket begin, and whether brackets have made a row on this line.
    let (mut open, mut has_list) = (None, false);
    // A bit for each open bracket, the innermost last: whether it belongs to a call such as `array(`.
    let (mut calls, mut depth) = (0_u64, 0_u32);
    while at <= text.len() {
        let rest = text.get(at..).unwrap_or_default();
        let (mut sign, length) = (rest.chars().next().unwrap_or('\n'), word_length(rest));
        let (word, after) = rest.split_at_checked(length).unwrap_or_default();
        let start = at;
        at += if length > 0 { length } else { sign.len_utf8() };
        if let ([.., b'a'..=b'z' | b'0'..=b'9'], [b'(', next, ..]) = (word.as_bytes(), after.as_bytes())
            && *next != b')'
        {
            (calls, at) = (calls << 1 | 1, at + 1);
            continue;
        }
        // `??` and `<>` may be the labels of squares.
        if let [b'-' | b'0'..=b'9' | b'A'.., .., b'?' | b'>'] = word.as_bytes() {
            sign = ':';
        }
        match sign {
            ':' | '=' => {
                row = Row {
                    at: at + usize::from(text.as_bytes().get(at) == Some(&b' ')),
                    labelled: true,
                    ..Row::default()
                };
                (open, cell) = (None, 0);
            }
            _ if length > 0 => row.words.push(Word { text: word, at: start, cell }),
            '(' | '[' | '{' if start < last_closer => {
                (open, calls, depth) = (Some(row.words.len()), calls << 1, depth + 1);
            }
            ')' | ']' | '}' => {
                if calls & 1 == 0 {
                    // The brackets of `Trip 1 (2 people):` belong to the label.
                    let is_label = matches!(rest.as_bytes(), [_, b':' | b'?', ..]);
                    if let Some(first) = open.take().filter(|first| row.words.len() >= first + least && !is_label) {
                        rows.push(Row { words: row.words.split_off(first), depth, ..row });
                        (has_list, cell) = (true, 0);
                        row.words.clear();
                    }
                    depth = depth.saturating_sub(1);
                }
                calls >>= 1;
            }
            '\n' | '\r' if open.is_none() || at > text.len() => {
                let line = std::mem::replace(&mut row, Row { at, ..Row::default() });
                if !has_list && (line.labelled || !line.words.is_empty()) {
                    rows.push(line);
                }
                (has_list, cell) = (false, 0);
                at += rule_length(text.get(at..).unwrap_or_default());
            }
            _ => cell += usize::from(is_delimiter(sign)),
        }
    }
    Ok(rows)
}
