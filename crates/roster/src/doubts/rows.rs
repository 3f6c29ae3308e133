//! Rows that give nobody, remarks that are about somebody, and counts that are taken for people.

use super::outcome::Outcome;
use crate::draft::{AGAIN, ALONE};
use crate::note::{Finding, Notes};
use crate::text::{Span, is_whole, lines, whole, words};
use crate::vocabulary::rule;

pub fn examine(outcome: &Outcome, notes: &mut Notes) {
    let Outcome { draft, people, layout, names, .. } = outcome;
    let has_rows = draft.rows > 0 && notes.total(Finding::Nobody) == 0;
    let has_prose = || draft.remarks.iter().any(|(span, _)| words(span.get(draft.text)).len() > 3);
    if names.is_empty() && (has_rows || notes.total(Finding::Comment) > 1 || has_prose()) {
        let last = lines(draft.text).last().unwrap_or(draft.text);
        notes.add(Finding::NoPeople, last, Span::of(draft.text, last));
    }
    for &(span, fault) in &draft.remarks {
        let remark = span.get(draft.text);
        let named = words(remark).iter().filter(|word| word.len() > 1 && people.knows(word)).count();
        let is_title = span.start < layout.frame.start;
        if named > 1 && !is_title || named > 0 && rule(remark).is_some() {
            notes.add(fault, remark, span);
        }
    }
    let Some(first) = names.first().and_then(|name| whole(name)) else { return };
    let is_above_pairs = outcome.has(0, ALONE) && outcome.has_pairs && !outcome.is_headed;
    let may_count = outcome.has(0, AGAIN) || first == draft.stated || first < draft.stated.min(10);
    if is_above_pairs && may_count && matches!(layout.frame.dialect.mark(), " " | "\t") && outcome.most(&is_whole) {
        outcome.note(notes, Finding::Count, 0);
    }
}
