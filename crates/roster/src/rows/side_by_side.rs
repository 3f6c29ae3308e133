//! Several pairs on a line with only spaces between them: `1-2 2-3 4`, `a -> b b -> c`, `1,2 2,3`.

use triptych_core::limits;

use super::marks::{Joint, Word, first_link, link_at};
use crate::text::is_symbol;

/// Each name is one word, or in quotes.
pub fn split(line: &str, joiner: u8) -> Vec<Word<'_>> {
    let bytes = line.as_bytes();
    let all_join = joiner != b'-' || first_link(line).is_none();
    let space = |at: usize| match bytes[at..] {
        [b' ' | b'\t', ..] => 1,
        [0xc2, 0xa0, ..] => 2,
        _ => 0,
    };
    let (mut words, mut at, mut start, mut quoted) = (Vec::<Word>::new(), 0, 0, false);
    // First every mark and space ends a word, so the gaps between them are empty words.
    while at < bytes.len() && words.len() <= 4 * limits::PEOPLE as usize {
        quoted ^= bytes[at] == b'"';
        // Among arrows, a hyphen is part of a name unless it follows a symbol or starts another arrow.
        let joins = || all_join || at + 1 == bytes.len() || at - start < 10 && is_symbol(&line[start..at]);
        let (joint, length) = match (link_at(&bytes[at..]).filter(|_| joiner == b'-'), bytes[at]) {
            _ if quoted => (Joint::Space, 0),
            (Some((link, length)), _) => (Joint::of(link), length),
            (_, b'-') if joiner == b'-' && joins() => (Joint::Dash, 1),
            (_, byte) if byte == joiner && byte != b'-' => (Joint::And, 1),
            (_, b',' | b';') => (Joint::Break, 1),
            _ => (Joint::Space, space(at)),
        };
        if length > 0 {
            words.push((&line[start..at], joint));
            start = at + length;
        }
        at += length.max(1);
    }
    words.push((&line[start..], Joint::Break));
    close_gaps(&words)
}

/// Drops the spaces around marks. A mark that leans to one side, as in `1-2 2- 3-4`, makes no chain.
fn close_gaps<'a>(raw: &[Word<'a>]) -> Vec<Word<'a>> {
    let mut words = Vec::<Word>::new();
    for (at, &(name, joint)) in raw.iter().enumerate() {
        let ends_pair = matches!(words[..], [.., (_, before), _] if before.joins());
        let next = raw.get(at + 1).copied().unwrap_or(("", Joint::Break));
        let starts_pair = !next.0.is_empty() && next.1.joins();
        let ends_tightly = at > 1 && !raw[at - 1].0.is_empty() && !raw[at - 2].0.is_empty();
        match words.last_mut().filter(|_| name.is_empty()) {
            None if name.is_empty() && !joint.joins() => {}
            None => words.push((name, joint)),
            Some((_, before)) if !before.joins() => match joint {
                Joint::Space => {}
                _ if joint.joins() && ends_pair && !next.0.is_empty() => words.push((name, joint)),
                _ => *before = joint,
            },
            // “1,2, 2,3”.
            Some((_, before @ Joint::And)) if ends_pair && ends_tightly && joint == Joint::Space => {
                *before = Joint::Break
            }
            Some((_, before))
                if joint == Joint::Break
                    || *before == Joint::Dash && joint == Joint::Space && starts_pair && ends_tightly =>
            {
                words.push((name, joint))
            }
            Some(_) => {}
        }
    }
    if let Some((_, last)) = words.last_mut() {
        *last = Joint::Break;
    }
    words
}
