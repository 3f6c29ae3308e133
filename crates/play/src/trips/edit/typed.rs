//! Small changes to text that was typed, in whatever manner it has.

use std::ops::Range;

use triptych_roster::{Format, Reading};

use super::change::Entry;

/// `text` with `entries` added in each manner that may suit it, likeliest first.
pub fn extended(text: &str, entries: &[Entry], reading: &Reading) -> Vec<String> {
    let insert = |at: usize, [before, between, after]: [&str; 3]| {
        let mut longer = String::from(&text[..at]);
        for &(first, second) in entries {
            longer.extend([before, first, second.map_or("", |_| between), second.unwrap_or(""), after]);
        }
        longer + &text[at..]
    };
    // Whichever of these the text uses, or else the last.
    let usual =
        |marks: &[&'static str]| *marks.iter().find(|mark| text.contains(**mark)).unwrap_or(&marks[marks.len() - 1]);
    let spaced = |mark: &str| {
        [format!(" {mark} "), format!("{mark} ")].into_iter().find(|wide| text.contains(wide)).unwrap_or(mark.into())
    };
    let mut tries = Vec::new();
    if let Some(at) = text.rfind('}').filter(|_| reading.format == Some(Format::Dot)) {
        tries.push(insert(at, [" ", usual(&[" -> ", "->", " -- "]), ";\n"]));
    }
    if let Some(at) = text.rfind(')').filter(|_| reading.delimiter.is_none()) {
        tries.push(insert(at + 1, [usual(&[", (", ",("]), ",", ")"]));
    }
    let end = text.trim_end().len();
    let line_end = if end == 0 { "" } else { usual(&["\r\n", "\n"]) };
    let has_colons = reading.format == Some(Format::Adjacency) && text.contains(':');
    let own = if has_colons { Some(":") } else { reading.delimiter.as_deref() };
    for between in own.map(spaced).into_iter().chain([spaced(","), spaced("-"), " ".into()]) {
        tries.push(insert(end, [line_end, &between, ""]));
    }
    tries
}

/// The piece of text that is cut out round a name.
#[derive(Clone, Copy, PartialEq)]
pub enum Cut {
    /// `(1,2)`
    Brackets,
    /// `1-2`
    Word,
    Line,
}

pub const CUTS: [Cut; 3] = [Cut::Brackets, Cut::Word, Cut::Line];

/// `text` without the pieces that mention both `names`.
pub fn without(text: &str, cut: Cut, names: [&str; 2]) -> String {
    let (mut kept, mut done, mut seen) = (String::new(), 0, 0);
    while let Some(at) = mention(text, names[0], seen.max(done)..text.len()) {
        let piece = piece(text, at..at + names[0].len(), cut);
        seen = piece.end.max(at + 1);
        if piece.start < done || mention(text, names[1], piece.clone()).is_none() {
            continue;
        }
        kept += &text[done..piece.start];
        // One separator goes with it: the one after or, at the end of a list, the one before.
        let is_separator = |letter| matches!(letter, ',' | ';' | ' ');
        let rest =
            if cut == Cut::Line { &text[piece.end..] } else { text[piece.end..].trim_start_matches(is_separator) };
        done = text.len() - rest.len();
        if cut != Cut::Line && matches!(rest.bytes().next(), None | Some(b'}' | b']' | b'\r' | b'\n')) {
            kept.truncate(kept.trim_end_matches(is_separator).len());
            if kept.is_empty() || kept.ends_with('\n') {
                done = text.len() - rest.trim_start_matches(['\r', '\n']).len();
            }
        }
    }
    kept + &text[done..]
}

/// The first place within `range` at which `name` stands as a whole word.
fn mention(text: &str, name: &str, range: Range<usize>) -> Option<usize> {
    let (text, name) = (text.as_bytes(), name.as_bytes());
    let is_letter = |at: usize| text.get(at).is_some_and(|byte| byte.is_ascii_alphanumeric() || *byte >= 128);
    let is_word = |&at: &usize| {
        text[at..range.end].starts_with(name) && !is_letter(at.wrapping_sub(1)) && !is_letter(at + name.len())
    };
    range.clone().find(is_word)
}

fn piece(text: &str, name: Range<usize>, cut: Cut) -> Range<usize> {
    let edges: &[u8] = match cut {
        Cut::Brackets => b"()[]{}\n",
        Cut::Word => b" ,;{}\r\n",
        Cut::Line => b"\n",
    };
    let bytes = text.as_bytes();
    let start = bytes[..name.start].iter().rposition(|byte| edges.contains(byte)).map_or(0, |at| at + 1);
    let end = bytes[name.end..].iter().position(|byte| edges.contains(byte)).map_or(text.len(), |at| name.end + at);
    match (cut, bytes.get(start.wrapping_sub(1)), bytes.get(end)) {
        (Cut::Brackets, Some(b'(' | b'[' | b'{'), Some(b')' | b']' | b'}')) => start - 1..end + 1,
        (Cut::Brackets, ..) => name.start..name.start,
        (Cut::Line, _, Some(_)) => start..end + 1,
        _ => start..end,
    }
}
