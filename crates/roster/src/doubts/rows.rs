//! Rows that give nobody, remarks that are about somebody, and counts that are taken for people.

use triptych_core::CollectVec;

use super::outcome::Outcome;
use crate::draft::{AGAIN, ALONE};
use crate::note::{Finding, Notes};
use crate::reading::Role;
use crate::table::Heading;
use crate::text::{Span, among, is_capital, is_small, is_whole, lines, whole, words};
use crate::vocabulary::{Kind, Rule, forbids, has_only_unknown_words, is_section, kind, rule};

pub fn examine(outcome: &Outcome, notes: &mut Notes) {
    let Outcome { draft, people, layout, names, .. } = outcome;
    let has_rows = draft.rows > 0 && notes.total(Finding::Nobody) == 0;
    let has_prose = || draft.remarks.iter().any(|(span, _)| words(span.get(draft.text)).len() > 3);
    if names.is_empty() && (has_rows || notes.total(Finding::Comment) > 1 || has_prose()) {
        let last = lines(draft.text).last().unwrap_or(draft.text);
        notes.add(Finding::NoPeople, last, Span::of(draft.text, last));
    }
    // In YAML, “Ann:” above an indented list is no title.
    let (above, below) = draft.text.split_at(layout.frame.start);
    let key = lines(above).last().filter(|key| key.ends_with(':') && has_only_unknown_words(key));
    let is_nested = below.trim_start_matches(['\r', '\n']).starts_with("  -");
    if let Some(key) = key.filter(|_| is_nested && !outcome.has_pairs) {
        notes.add(Finding::ListOnNextLines, key, Span::of(draft.text, key));
    }
    if let Some(span) = block_heading(outcome, notes) {
        notes.add(Finding::MayBeBlocks, span.get(draft.text), span);
    }
    // A rule for one name means that the names after it were not cut apart.
    let caption = notes.get(Finding::Caption).map(|note| note.examples[0].span);
    if let Some(span) = caption.filter(|span| rule(span.get(draft.text)).is_some() && !outcome.has_pairs)
        && notes.total(Finding::Nobody) == 0
    {
        notes.add(Finding::Unclear, span.get(draft.text), span);
    }
    // Friends may be meant to stay together.
    if let Some(title) =
        lines(above).last().filter(|title| kind(title) == Kind::Friend && outcome.has_pairs && !outcome.is_headed)
    {
        notes.add(Finding::RuleLeftOut, title, Span::of(draft.text, title));
    }
    // A long list may be printed in two halves, side by side.
    if let Some(Heading { titles, span }) = &layout.frame.heading
        && titles.windows(2).take(50).skip(2).any(|two| *two == titles[..2] && !two[0].is_empty())
        && !titles.iter().any(|title| kind(title) == Kind::Id || among(title, "id"))
        && outcome.has_pairs
        && draft.rows > 1
        && outcome.count(AGAIN) == 0
    {
        notes.add(Finding::SecondHeading, &titles[0], *span);
    }
    for (at, title) in layout.frame.titles().iter().enumerate() {
        let is_kept_apart = matches!(layout.plan.role(at), Some(Role::Person | Role::Apart | Role::Members));
        if let Some(heading) = layout.frame.heading.as_ref().filter(|_| is_kept_apart && kind(title) == Kind::Together)
        {
            notes.add(Finding::RuleLeftOut, title, heading.span);
        }
    }
    for &(span, fault) in &draft.remarks {
        let remark = span.get(draft.text);
        let named = words(remark).iter().filter(|word| word.len() > 1 && people.knows(word)).count();
        let is_title = span.start < layout.frame.start;
        if named > 1 && !is_title || named > 0 && rule(remark).is_some() || is_rule_for_two(remark) {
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

/// In a list with no pairs, a line that may name the team below it: one of several comments between the names, or a
/// line above a bullet that is further in.
fn block_heading(outcome: &Outcome, notes: &Notes) -> Option<Span> {
    let &[first, second, .., last] = &outcome.people.spans[..] else { return None };
    if outcome.has_pairs || !outcome.has(0, ALONE) {
        return None;
    }
    let text = outcome.draft.text;
    let front = |name: Span| text[..name.start].rsplit(['\n', '\r']).next().unwrap_or("");
    match notes.get(Finding::Comment).map(|note| &note.examples[..]) {
        Some([above, .., below])
            if above.span.start < first.start && (first.start..last.start).contains(&below.span.start) =>
        {
            let words = below.span.get(text).trim_start_matches(['#', ' ']);
            Some(below.span).filter(|_| !is_section(words) && !words.starts_with(is_small))
        }
        _ => {
            let has_bullet = front(second).trim_end_matches(' ').ends_with(['-', '*', '•', '.', ')']);
            (has_bullet && front(second).len() > front(first).len() + 1).then_some(first)
        }
    }
}

/// “Ann must sit with Bob”, even if neither is named anywhere else. “Mrs Lee: keep apart” has one name.
fn is_rule_for_two(remark: &str) -> bool {
    let is_name = |word: &str| word.len() > 1 && word.starts_with(is_capital) && has_only_unknown_words(word);
    let words = remark.split([' ', ',']).take(50).map(is_name).collect_vec();
    let names = words.chunk_by(|a, b| a == b).filter(|run| run[0]).count();
    names > 1 && (forbids(remark) || rule(remark) == Some(Rule::Together))
}
