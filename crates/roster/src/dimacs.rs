//! DIMACS: `c` comments, one line `p edge PEOPLE PAIRS`, and a line `e A B` for each pair.

use triptych_core::{Result, msg};

use crate::draft::Draft;
use crate::note::Finding;
use crate::text::{Span, among, lines, whole};
use crate::vocabulary::Rule;

/// The first four words of a line.
fn fields(line: &str) -> [&str; 4] {
    let mut words = line.split_ascii_whitespace();
    [(); 4].map(|()| words.next().unwrap_or(&line[line.len()..]))
}

fn counts(line: &str) -> Option<(u64, u64)> {
    let [mark, problem, people, pairs] = fields(line);
    Some((whole(people)?, whole(pairs)?)).filter(|_| among(mark, "p") && whole(problem).is_none())
}

fn is_comment(line: &str) -> bool {
    line.starts_with(['c', 'C', '#', '%'])
}

pub fn detect(text: &str) -> bool {
    lines(text).find(|line| !is_comment(line)).and_then(counts).is_some()
}

pub fn read(draft: &mut Draft) -> Result<()> {
    let text = draft.text;
    let mut lines = lines(text).filter(|line| !is_comment(line));
    let first = lines.next().unwrap_or(text);
    let (people, promised) =
        counts(first).ok_or_else(|| draft.error(Span::of(text, first).start, msg!("roster-dimacs-counts")))?;
    draft.expect_pairs(promised)?;
    draft.numbered(1, people)?;
    let mut found = 0;
    for line in lines {
        let ends = match fields(line) {
            ["e" | "E" | "a", a, b, _] => [a, b],
            [a, b, ..] if whole(a).is_some() => [a, b],
            ["n" | "v" | "d" | "x", ..] => {
                draft.note(Finding::NotAboutPairs, Span::of(text, line));
                continue;
            }
            _ => {
                return Err(draft.error(Span::of(text, line).start, msg!("roster-dimacs-pair")));
            }
        };
        let [a, b] = ends.map(|end| match whole(end) {
            Some(number) if (1..=people).contains(&number) => Ok(number as u32 - 1),
            _ => Err(draft.error(Span::of(text, end).start, msg!("roster-out-of-range", first = 1u8, last = people))),
        });
        draft.link(Rule::Apart, a?, b?);
        found += 1;
    }
    // Some well-known files count each pair in both directions.
    if found != promised && 2 * found != promised {
        draft.note(Finding::CountDiffers, Span::of(text, first));
    }
    Ok(())
}
