//! Names that are no names, and names that a list of the people lacks.

use triptych_core::CollectVec;
use triptych_core::trips::Names;

use super::outcome::{COUNTED, Outcome, pieces};
use crate::accents::unaccented;
use crate::draft::{AGAIN, ALONE, KEYED, LABEL, LIST, LISTED, SINGLE, STRAY, STRICT_LIST};
use crate::note::{Finding, Notes};
use crate::rows::{first_conjunction, first_link};
use crate::text::{
    Form, among, fold, form, has_any, is_capital, is_measure, is_small, is_symbol, is_whole, is_worded, stem,
};
use crate::vocabulary::{
    Kind, has_only_unknown_words, has_verb, is_greeting, is_heading, is_heading_word, is_team_label, kind, rule,
};

pub fn examine(outcome: &Outcome, notes: &mut Notes) {
    let are_words = outcome.most(&is_worded);
    let are_symbols = outcome.most(&is_symbol);
    let are_headings = outcome.most(&|name| is_heading(name) || is_team_label(name));
    let start_plainly = outcome.most(&|name| name.starts_with(|first: char| !first.is_ascii_punctuation()));
    let have_commas = outcome.most(&|name| name.contains(','));
    let are_capitalised = outcome.most(&|name| name.starts_with(is_capital) && !is_phrase(name));
    let is_list = 3 * outcome.count(ALONE) > 2 * outcome.first_names().len()
        && outcome.most(&|name| name.starts_with(is_capital));
    for (person, &name) in outcome.names.iter().enumerate() {
        // 0xe2 and 0xef start the dashes, arrows and wide punctuation of Unicode.
        let is_plain =
            |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b' ' | b'_' | 128..=0xe1 | 0xe3..=0xee);
        let has_signs = !name.bytes().all(is_plain);
        let has_digit = name.bytes().any(|byte| byte.is_ascii_digit());
        let is_row_of_symbols = || name.contains(' ') && pieces(name).into_iter().all(is_symbol);
        // A value is someone's name after all if it stands on both sides of pairs.
        let is_value = || {
            has_digit && form(name) == Form::Measure && !(outcome.has(person, SINGLE) && outcome.has(person, LIST))
                || among(name, "yes no true false everyone same ditto etc. and und y")
        };
        let is_directive =
            outcome.has(person, ALONE) && !outcome.is_headed && name.starts_with(['@', '$', '%', '<', '/']);
        // It ends as a sentence does, or it lacks the capitals that the other names have.
        let is_remark = || {
            name.ends_with('.') && pieces(name).last().is_some_and(|last| last.starts_with(is_small))
                || are_capitalised && !outcome.has(person, AGAIN) && !name.chars().skip(1).any(is_capital)
        };
        // “Person 1” is somebody if it comes again.
        let is_numbered = has_digit && outcome.has(person, AGAIN) && !outcome.has(person, LABEL);
        let finding = match () {
            _ if has_signs && has_syntax(outcome, person, have_commas) => Some(Finding::Syntax),
            _ if name.len() > 200 && pieces(name).len() > 20 => Some(Finding::Unclear),
            _ if are_symbols && is_row_of_symbols() => Some(Finding::Syntax),
            _ if outcome.has(person, STRAY) && first_conjunction(name).is_some() && pieces(name).len() == 3 => {
                Some(Finding::Syntax)
            }
            _ if has_verb(name) => Some(Finding::Sentence),
            _ if has_signs && name.contains('\u{fffd}') => Some(Finding::LostLetters),
            _ if are_words && is_value() || start_plainly && is_directive => Some(Finding::NotAName),
            _ if outcome.has(person, ALONE) && !outcome.is_headed && is_greeting(name) => Some(Finding::NotAName),
            // The “new” of “Isla - new”.
            _ if is_list && !outcome.has(person, SINGLE | AGAIN) && name.starts_with(is_small) => {
                Some(Finding::NotAName)
            }
            _ if has_signs && is_annotated(outcome, person) => Some(Finding::Annotated),
            _ if is_phrase(name) && rule(name).is_some() => Some(Finding::Sentence),
            _ if is_phrase(name) && is_remark() => Some(Finding::Remark),
            _ if are_headings || is_numbered || has_only_unknown_words(name) => None,
            _ => as_heading(outcome, person),
        };
        finding.inspect(|&finding| outcome.note(notes, finding, person));
    }
    strangers(outcome, notes);
}

/// Three words or more, of which two start with a small letter: “Please check spelling”, but also “Ana de la Cruz”.
fn is_phrase(name: &str) -> bool {
    name.bytes().filter(|&byte| byte == b' ').count() > 1
        && name.split(' ').filter(|word| word.starts_with(is_small)).count() > 1
}

/// A separator, a bracket, a colon, a comment or the like is left in the name.
fn has_syntax(outcome: &Outcome, person: usize, have_commas: bool) -> bool {
    let (name, people) = (outcome.names[person], outcome.people);
    let is_alone = outcome.has(person, ALONE) && !outcome.is_headed;
    // A name may have a dash or an “and”, but a line with only that is a pair.
    let is_in_names = |link| matches!(link, " - " | " & " | " and " | " + " | "–" | "—");
    let has_link = first_link(name).is_some_and(|link| is_alone || !is_in_names(link));
    let is_encoded = is_alone && !outcome.has_pairs && !name.contains(' ') && has_any(name, b"?^~");
    let has_colon = name.split_once(':').is_some_and(|(front, back)| {
        // Ids such as `user:ann` share what stands in front, and neither half is anyone.
        let prefix = &name[..=front.len()];
        let is_shared = || outcome.first_names().iter().filter(|other| other.starts_with(prefix)).nth(1).is_some();
        let is_id = || !back.starts_with(' ') && (is_measure(name) || name.matches(':').count() > 4 || is_shared());
        !back.starts_with("//") && (!outcome.has_pairs || !is_id() || people.knows(front) || people.knows(back))
    });
    let has_comma = name.split_once(',').is_some_and(|(front, back)| {
        let is_list = || back.contains(',') || people.knows(front) || people.knows(back.trim());
        let is_quoted = outcome.draft.text[people.spans[person].start..].starts_with('"');
        let is_cells = !is_quoted && !back.starts_with(' ') && (!is_whole(front) || !is_whole(back));
        let may_be_list = outcome.has(person, STRICT_LIST | ALONE) && !outcome.has(person, KEYED);
        // “Orion (Ann, Bob)”.
        let is_bracketed = have_commas && front.contains('(');
        !have_commas && may_be_list && is_list()
            || outcome.layout.frame.dialect.is_whole_lines && (is_cells || is_bracketed)
    });
    is_code(name) || has_link || is_encoded || has_colon || has_comma
}

/// Whether a text is no name, whatever the other names are.
fn is_code(name: &str) -> bool {
    let mut depth = 0;
    let closes_nothing = name.bytes().any(|byte| {
        depth += i32::from(b"([<".contains(&byte)) - i32::from(b")]>".contains(&byte));
        depth < 0
    });
    let is_enclosed = name.starts_with(['(', '[']) && name.ends_with([')', ']']);
    let is_negative = name.starts_with('-') && is_measure(name);
    let has_odd_start = name.starts_with(['!', '-', ',', '*', '>']) && !is_negative;
    let has_odd_end = name.ends_with([':', ',']) || name.strip_suffix(['-', '–']).is_some_and(is_symbol);
    let is_failed_formula = name.starts_with('#') && name.ends_with(['!', '?']);
    let has_mark = has_any(name, b";|{}\\")
        || name.bytes().skip(1).any(|byte| byte == b'=')
        || ["()", "([", "((", "('", "(\"", " !", " * "].iter().any(|mark| name.contains(mark));
    let is_number = |text: &str| text.trim_start().starts_with(|first: char| first.is_ascii_digit());
    let has_comment = name.split_once(" #").is_some_and(|(_, after)| !is_number(after));
    // The digits of other scripts, and emoji, will do for a name.
    let is_letter =
        |letter: char| letter.is_alphabetic() || matches!(letter, '0'..='9' | '\u{660}'..'\u{2000}' | '\u{2600}'..);
    let has_letter = name.chars().any(is_letter);
    let has_brackets = closes_nothing || depth > 0 || is_enclosed;
    has_brackets || has_odd_start || has_odd_end || is_failed_formula || has_mark || has_comment || !has_letter
}

/// `Ben (argued)` or `Ben?`, where Ben is someone too.
fn is_annotated(outcome: &Outcome, person: usize) -> bool {
    let (name, people) = (outcome.names[person], outcome.people);
    let cut = ["(", "[", " - ", "?", "!", "*", "/"].iter().filter_map(|mark| name.find(mark)).min();
    let has_remark =
        !outcome.has(person, LISTED | KEYED) && cut.is_some_and(|cut| people.knows(name[..cut].trim_end()));
    has_remark || outcome.has(person, LABEL) && name.contains('-') && name.split('-').any(|piece| people.knows(piece))
}

/// A “person” that is a word of a heading.
fn as_heading(outcome: &Outcome, person: usize) -> Option<Finding> {
    let (name, spans) = (outcome.names[person], &outcome.people.spans);
    let starts_heading = outcome.names.get(person + 1).is_some_and(|next| {
        let between = outcome.draft.text.get(spans[person].end..spans[person + 1].start);
        let is_beside = between.is_some_and(|between| between.len() < 9 && !has_any(between, b"\r\n"));
        let is_series = || stem(name) == stem(next) && !outcome.has(person, AGAIN);
        is_beside && is_heading(name) && is_heading(next) && (stem(name).is_none() || is_series())
    });
    // “Day” and “Lead” are surnames too.
    let heads_something = !matches!(kind(name), Kind::Detail | Kind::Manager | Kind::Unknown) || among(name, "end");
    let is_only = |uses| outcome.has(person, uses) && !outcome.has(person, LIST);
    let is_word = is_heading_word(name);
    match () {
        _ if starts_heading => Some(Finding::SecondHeading),
        _ if is_only(LABEL) && is_word && kind(name) != Kind::Manager => Some(Finding::NotAName),
        _ if is_only(ALONE) && (is_team_label(name) || is_word && heads_something) => Some(Finding::NotAName),
        _ => (is_only(ALONE) && person == 0 && is_word).then_some(Finding::MayBeTitle),
    }
}

/// A table lists its people, yet other cells name someone who is not listed.
fn strangers(outcome: &Outcome, notes: &mut Notes) {
    /// Looking for the right spelling takes a pass over the list, so it is done for so many.
    const SPELL_CHECKED: usize = 100;
    let &Outcome { people, ref names, is_headed, .. } = outcome;
    let all = |test: &dyn Fn(usize) -> bool| (0..names.len()).filter(|&person| test(person)).collect_vec();
    let listed = all(&|person| outcome.has(person, LISTED));
    if listed.is_empty() {
        return;
    }
    // A list of everyone with a few pairs below it, as “Keep apart” on the page writes them.
    let lists_all = !is_headed
        && 4 * listed.len() >= 3 * names.len()
        && listed.iter().any(|&person| outcome.has(person, ALONE) && outcome.has(person, AGAIN))
        && outcome.count(LABEL) == 0;
    let strangers = all(&|person| !outcome.has(person, if lists_all { LISTED } else { LISTED | SINGLE }));
    let mentioned = all(&|person| outcome.has(person, LIST)).len();
    // In a list of pairs, many people are never in the first column. Rows with no pair show that it is a register.
    let lone_rows = listed.iter().filter(|&&person| outcome.has(person, ALONE)).count();
    let has_lone_rows = lone_rows + notes.total(Finding::Nobody) > usize::from(!is_headed);
    let are_few = has_lone_rows && 2 * strangers.len() <= mentioned + 1 || 4 * strangers.len() <= mentioned;
    let listed = listed.iter().take(COUNTED).map(|&person| names[person]).collect_vec();
    let are_words = listed.iter().all(|name| is_worded(name));
    let is_register = is_headed && has_lone_rows || lists_all;
    let have_capitals = listed.iter().all(|name| name.starts_with(is_capital));
    let (mut plain_names, mut owners) = (Names::default(), Vec::new());
    for &name in listed.iter().filter(|name| is_worded(name)) {
        if plain_names.number(&unaccented(name)) as usize == owners.len() {
            owners.push(name);
        }
    }
    for (nth, &person) in strangers.iter().enumerate() {
        let name = names[person];
        let owner = (nth < COUNTED).then(|| plain_names.find(&unaccented(name))).flatten();
        // A name without its accents is a near miss, however many names are not listed.
        if let Some(other) = owner.map(|at| owners[at as usize]).filter(|other| fold(other) != fold(name)) {
            notes.add_with(Finding::Misspelt, name, Some(other), people.spans[person]);
        } else if are_words && is_headed && is_symbol(name) {
            outcome.note(notes, Finding::NotAName, person);
        } else if outcome.draft.is_whole && (are_few || is_register) {
            let pieces = pieces(name);
            let starts = name.match_indices(' ').take(4).map(|(at, _)| &name[..at]);
            let is_listed = |piece: &str| !is_symbol(piece) && people.lists(piece);
            let names_one = pieces.len() > 1 && pieces.iter().copied().chain(starts).any(is_listed);
            let candidates = if nth < SPELL_CHECKED && are_words { &listed[..] } else { &[] };
            let is_short_for = |other: &str| is_register && is_short_form(name, other);
            // “See notes” or “all boys”.
            let is_remark =
                is_register && have_capitals && pieces.last().is_some_and(|last| last.starts_with(is_small));
            if let Some(other) = candidates.iter().find(|other| is_misspelling(name, other) || is_short_for(other)) {
                notes.add_with(Finding::Misspelt, name, Some(other), people.spans[person]);
            } else if names_one && (is_headed || pieces.iter().all(|piece| people.knows(piece))) {
                outcome.note(notes, Finding::Annotated, person);
            } else if is_remark {
                outcome.note(notes, Finding::NotAName, person);
            } else if is_headed || lists_all {
                outcome.note(notes, Finding::NotListed, person);
            }
        }
    }
}

/// “Will” and “Will Stone” may be William Stone.
fn is_short_form(name: &str, other: &str) -> bool {
    let (short, long) = (fold(name), fold(other));
    let mut words = long.split(' ');
    name.len() > 2 && short.split(' ').all(|own| words.next().is_some_and(|word| word.starts_with(own)))
}

/// One letter is changed, added, dropped or swapped with the next. Short names differ that little by design.
fn is_misspelling(name: &str, other: &str) -> bool {
    if name.len().abs_diff(other.len()) > 2 || name.len() > 60 || name.bytes().any(|byte| byte.is_ascii_digit()) {
        return false;
    }
    let [a, b] = [name, other].map(|name| fold(name).chars().collect_vec());
    let same = a.iter().zip(&b).take_while(|(a, b)| a == b).count();
    let is_long = a.len().max(b.len()) > 5;
    match (&a[same..], &b[same..]) {
        ([w, x, a @ ..], [y, z, b @ ..]) if (w, x) == (z, y) && a == b => true,
        ([x, a @ ..], [y, b @ ..]) if a == b => is_long || !x.is_ascii() || !y.is_ascii(),
        (a, b) => is_long && (a.get(1..) == Some(b) || b.get(1..) == Some(a)),
    }
}
