//! Signs that a reading is wrong. They look only at what it gave, so they catch forms that no parser knows.

use triptych_core::trips::Names;

use crate::draft::{AGAIN, ALONE, Draft, KEYED, LABEL, LIST, LISTED, SINGLE, STRICT_LIST, Uses};
use crate::note::Finding;
use crate::people::People;
use crate::reading::Format;
use crate::rows::{first_link, joiner};
use crate::table::Layout;
use crate::text::{Form, among, fold, form, has_any, is_measure, is_symbol, is_whole, stem, whole, words};
use crate::vocabulary::{
    Kind, has_only_unknown_words, is_heading, is_heading_word, is_team_label, is_verb, kind, rule,
};

/// The signs that rest on a share of the names or pairs look at so many. Those that refuse a reading look at all.
const COUNTED: usize = 2000;

pub fn examine(draft: &mut Draft, people: &People, layout: &Layout) {
    let names: Vec<_> = (0..people.names.count()).map(|person| people.names.get(person)).collect();
    let mut doubts = Doubts { draft, people, layout, names };
    doubts.of_rows();
    if doubts.names.is_empty() {
        return;
    }
    doubts.of_each_name();
    doubts.of_strangers();
    doubts.of_joined_names();
    doubts.of_cut_names();
}

struct Doubts<'d, 'a> {
    draft: &'d mut Draft<'a>,
    people: &'d People,
    layout: &'d Layout,
    names: Vec<&'d str>,
}

impl<'d> Doubts<'d, '_> {
    fn add(&mut self, finding: Finding, person: usize) {
        self.draft.notes.add(finding, self.names[person], self.people.spans[person]);
    }

    fn has(&self, person: usize, uses: Uses) -> bool {
        self.people.uses[person] & uses != 0
    }

    fn first_names(&self) -> &[&'d str] {
        &self.names[..self.names.len().min(COUNTED)]
    }

    /// Whether more than half of the names pass the test.
    fn most(&self, test: &dyn Fn(&str) -> bool) -> bool {
        2 * self.first_names().iter().filter(|name| test(name)).count() > self.first_names().len()
    }

    fn has_pairs(&self) -> bool {
        self.draft.stated > 0
            || !self.draft.memberships.is_empty()
            || self.draft.cliques.len() > self.draft.clique_ends.len()
    }

    fn of_each_name(&mut self) {
        let are_words = self.most(&|name| matches!(form(name), Form::Word | Form::Words));
        let are_symbols = self.most(&is_symbol);
        let are_headings = self.most(&|name| is_heading(name) || is_team_label(name));
        let start_plainly = self.most(&|name| name.starts_with(char::is_alphanumeric));
        let have_commas = self.most(&|name| name.contains(','));
        for person in 0..self.names.len() {
            let name = self.names[person];
            let is_plain = name
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b' ' | b'_' | 128..=0xe1 | 0xe3..=0xee));
            let has_digit = name.bytes().any(|byte| byte.is_ascii_digit());
            let finding = match () {
                _ if !is_plain && self.has_syntax(person, have_commas) => Finding::Syntax,
                _ if are_symbols
                    && !is_symbol(name)
                    && split_any(name).iter().all(|piece| is_symbol(piece))
                    && name.contains(' ') =>
                {
                    Finding::Syntax
                }
                _ if name.contains([' ', 'w', 'v', 'n', 't']) && name.split(' ').any(is_verb) => Finding::Sentence,
                _ if !is_plain && name.contains('\u{fffd}') => Finding::LostLetters,
                _ if are_words && (has_digit && form(name) == Form::Measure || among(name, "yes no true false")) => {
                    Finding::NotAName
                }
                _ if start_plainly && self.has(person, ALONE) && name.starts_with(['@', '$', '%', '<', '/']) => {
                    Finding::NotAName
                }
                _ if !is_plain && self.is_annotated(person) => Finding::Annotated,
                _ if are_headings
                    || self.has(person, AGAIN) && !self.has(person, LABEL) && has_digit
                    || has_only_unknown_words(name) =>
                {
                    continue;
                }
                _ => match self.as_heading(person) {
                    Some(finding) => finding,
                    None => continue,
                },
            };
            self.add(finding, person);
        }
    }

    /// A separator, a bracket, a colon, a comment or the like is left in the name.
    fn has_syntax(&self, person: usize, have_commas: bool) -> bool {
        let name = self.names[person];
        let mut depth = 0;
        let is_unbalanced = name.bytes().any(|byte| {
            depth += i32::from(b"([<".contains(&byte)) - i32::from(b")]>".contains(&byte));
            depth < 0
        }) || depth > 0;
        let is_enclosed = name.starts_with(['(', '[']) && name.ends_with([')', ']'])
            || ["()", "([", "((", "('", "(\""].iter().any(|call| name.contains(call));
        let is_negative = name.starts_with('-') && is_measure(name);
        let has_odd_end = name.starts_with(['!', '-', ',', '*', '>']) && !is_negative
            || name.ends_with([':', ','])
            || name.strip_suffix(['-', '–']).is_some_and(is_symbol);
        let has_mark = has_any(name, b";|{}\\")
            || name.bytes().skip(1).any(|byte| byte == b'=')
            || [" !", " * "].iter().any(|mark| name.contains(mark))
            || name
                .split(" #")
                .nth(1)
                .is_some_and(|after| !after.trim_start().starts_with(|first: char| first.is_ascii_digit()));
        let has_link = first_link(name).is_some_and(|link| {
            !matches!(link, " - " | " & " | " and " | " + " | "–" | "—")
                || self.has(person, ALONE) && self.layout.frame.heading.is_none()
        });
        let has_colon = name.split_once(':').is_some_and(|(front, back)| {
            // Ids such as `user:ann` share what stands in front, and neither half is anyone.
            let is_shared =
                || self.first_names().iter().filter(|other| other.starts_with(&name[..=front.len()])).nth(1).is_some();
            let is_id = self.has_pairs()
                && !back.starts_with(' ')
                && (is_shared() || is_measure(name) || name.matches(':').count() > 4);
            !back.starts_with("//") && (!is_id || self.people.knows(front) || self.people.knows(back))
        });
        let has_comma = name.split_once(',').is_some_and(|(front, back)| {
            let is_list = || back.contains(',') || self.people.knows(front) || self.people.knows(back.trim());
            let is_unquoted = !self.draft.text[self.people.spans[person].start..].starts_with('"');
            !have_commas && (self.has(person, STRICT_LIST | ALONE) && is_list())
                || is_unquoted
                    && self.layout.frame.dialect.is_whole_lines
                    && !back.starts_with(' ')
                    && !(is_whole(front) && is_whole(back))
        });
        let has_letter = name.chars().any(|letter| letter.is_alphanumeric() || letter >= '\u{2600}');
        is_unbalanced || is_enclosed || has_odd_end || has_mark || has_link || has_colon || has_comma || !has_letter
    }

    /// `Ben (argued)` or `Ben?`, where Ben is someone too.
    fn is_annotated(&self, person: usize) -> bool {
        let name = self.names[person];
        let cut = ["(", "[", " - ", "?", "!", "*"].iter().filter_map(|mark| name.find(mark)).min();
        let is_joined_label =
            self.has(person, LABEL) && name.contains('-') && name.split('-').any(|piece| self.people.knows(piece));
        !self.has(person, LISTED | KEYED) && cut.is_some_and(|cut| self.people.knows(name[..cut].trim_end()))
            || is_joined_label
    }

    /// A “person” that is a word of a heading.
    fn as_heading(&self, person: usize) -> Option<Finding> {
        let (name, spans) = (self.names[person], &self.people.spans);
        let is_beside_next = self.names.get(person + 1).is_some_and(|next| {
            let between = self.draft.text.get(spans[person].end..spans[person + 1].start);
            is_heading(name)
                && is_heading(next)
                && between.is_some_and(|between| between.len() < 9 && !has_any(between, b"\r\n"))
        });
        let heads_something = !matches!(kind(name), Kind::Detail | Kind::Manager | Kind::Unknown) || among(name, "end");
        let is_only = |uses| self.has(person, uses) && !self.has(person, LIST);
        match () {
            _ if is_beside_next
                && (stem(name).is_none() || stem(name) == stem(self.names[person + 1]) && !self.has(person, AGAIN)) =>
            {
                Some(Finding::SecondHeading)
            }
            _ if is_only(LABEL) && is_heading_word(name) && kind(name) != Kind::Manager => Some(Finding::NotAName),
            _ if is_only(ALONE) && (is_team_label(name) || is_heading_word(name) && heads_something) => {
                Some(Finding::NotAName)
            }
            _ => (is_only(ALONE) && person == 0 && is_heading_word(name)).then_some(Finding::MayBeTitle),
        }
    }

    /// A table lists its people, yet other cells name someone who is not listed.
    fn of_strangers(&mut self) {
        let everyone = 0..self.names.len();
        let listed: Vec<_> = everyone.clone().filter(|&person| self.has(person, LISTED)).collect();
        let strangers: Vec<_> = everyone.clone().filter(|&person| !self.has(person, LISTED | SINGLE)).collect();
        let mentioned = everyone.filter(|&person| self.has(person, LIST)).count();
        let is_headed = self.layout.frame.heading.is_some();
        let has_lone_rows = listed.iter().filter(|&&person| self.has(person, ALONE)).count() > usize::from(!is_headed);
        let lists_everyone = self.draft.is_whole
            && (has_lone_rows && 2 * strangers.len() <= mentioned + 1 || 4 * strangers.len() <= mentioned);
        let are_words = !listed.is_empty()
            && listed.iter().take(COUNTED).all(|&person| matches!(form(self.names[person]), Form::Word | Form::Words));
        for (nth, &person) in strangers.iter().enumerate() {
            let name = self.names[person];
            if are_words && is_headed && is_symbol(name) {
                self.add(Finding::NotAName, person);
            } else if lists_everyone && !listed.is_empty() {
                let pieces = split_any(name);
                let names_one =
                    pieces.len() > 1 && pieces.iter().any(|piece| !is_symbol(piece) && self.people.lists(piece));
                let near = listed
                    .iter()
                    .take(if nth < 100 && are_words { COUNTED } else { 0 })
                    .find(|&&other| is_misspelling(name, self.names[other]));
                match near {
                    Some(&other) => self.draft.notes.add_with(
                        Finding::Misspelt,
                        name,
                        Some(self.names[other]),
                        self.people.spans[person],
                    ),
                    None if names_one && (is_headed || pieces.iter().all(|piece| self.people.knows(piece))) => {
                        self.add(Finding::Annotated, person)
                    }
                    None if is_headed => self.add(Finding::NotListed, person),
                    None => {}
                }
            }
        }
    }

    /// Rows that give nobody, remarks that are about somebody, and counts that are taken for people.
    fn of_rows(&mut self) {
        let skipped = |finding| self.draft.notes.get(finding).map_or(0, |note| note.total);
        let is_caption = |span: &crate::text::Span| words(span.get(self.draft.text)).len() < 4;
        if self.names.is_empty()
            && (self.draft.rows > 0 && skipped(Finding::Nobody) == 0
                || skipped(Finding::Comment) > 1
                || !self.draft.remarks.iter().all(is_caption))
        {
            let last = crate::text::lines(self.draft.text).last().unwrap_or(self.draft.text);
            self.draft.note(Finding::NoPeople, crate::text::Span::of(self.draft.text, last));
        }
        for span in std::mem::take(&mut self.draft.remarks) {
            let remark = span.get(self.draft.text);
            let named = words(remark).iter().filter(|word| word.len() > 1 && self.people.knows(word)).count();
            if named > 1 && span.start >= self.layout.frame.start || named > 0 && rule(remark).is_some() {
                self.draft.note(Finding::Sentence, span);
            }
        }
        let Some(first) = self
            .names
            .first()
            .filter(|_| self.has(0, ALONE) && self.has_pairs() && self.layout.frame.heading.is_none())
        else {
            return;
        };
        let is_count = whole(first).is_some_and(|count| {
            self.has(0, AGAIN) || count == self.draft.stated || count < 10 && self.draft.stated > count
        });
        if is_count && matches!(self.layout.frame.dialect.mark(), " " | "\t") && self.most(&is_whole) {
            self.add(Finding::Count, 0);
        }
    }

    /// Names that are themselves made of names: the text is cut in too few places.
    fn of_joined_names(&mut self) {
        let names = self.first_names();
        let compounds: Vec<_> =
            names.iter().map(|name| split_any(name)).enumerate().filter(|(_, pieces)| pieces.len() > 1).collect();
        let Some(&(example, _)) = compounds.first() else { return };
        let (mut firsts, mut lasts) = (Names::default(), Names::default());
        for (_, pieces) in compounds.iter().filter(|(_, pieces)| pieces.first() != pieces.last()) {
            firsts.number(pieces[0]);
            lasts.number(pieces[pieces.len() - 1]);
        }
        let is_joined = |(person, pieces): &&(usize, Vec<&str>)| {
            let (first, last) = (pieces[0], pieces[pieces.len() - 1]);
            let is_code = names[*person].contains('-') && !is_whole(first) && is_whole(last);
            let is_date = (3..8).contains(&pieces.len()) && pieces.iter().any(|piece| piece.len() == 4);
            let are_symbols = pieces
                .iter()
                .all(|piece| is_symbol(piece) || names[*person].contains(' ') && form(piece) == Form::Code);
            let crosses = firsts.find(last).or(lasts.find(first)).is_some()
                || pieces.iter().all(|piece| self.people.knows(piece));
            first_link(names[*person]).is_some()
                || !is_code && !is_date && (are_symbols || crosses && pieces.iter().all(|piece| !is_symbol(piece)))
        };
        let joined = compounds.iter().filter(is_joined).count();
        let is_hyphenated =
            |name: &&str| name.contains('-') && (!self.has_pairs() || !name.bytes().any(|byte| byte.is_ascii_digit()));
        let is_joined_alone = |(person, pieces): &&(usize, Vec<&str>)| {
            self.has(*person, ALONE) && pieces.iter().all(|piece| self.people.knows(piece))
        };
        let alone = compounds
            .iter()
            .find(is_joined_alone)
            .filter(|_| self.layout.frame.heading.is_none())
            .map(|(person, _)| *person);
        let recur = compounds.iter().any(|(person, _)| self.has(*person, AGAIN));
        let are_all_symbols = names.iter().all(|name| split_any(name).into_iter().all(is_symbol));
        if 2 * joined > names.len() || are_all_symbols && joined > 0 {
            self.add(
                if recur && (joined == names.len() || !are_all_symbols) {
                    Finding::JoinedNamesRecur
                } else {
                    Finding::JoinedNames
                },
                example,
            );
        } else if names.iter().all(is_hyphenated) && !recur {
            self.add(Finding::AllHyphenated, example);
        }
        alone.inspect(|&person| self.add(Finding::Annotated, person));
    }

    /// Names that are only halves of names: the text is cut in too many places.
    fn of_cut_names(&mut self) {
        let Layout { frame, plan } = self.layout;
        let (mark, draft) = (frame.dialect.mark(), &*self.draft);
        let person = |spelling| self.people.of(spelling).first().map(|&person| person as usize);
        let pairs: Vec<_> =
            draft.links[0].iter().take(COUNTED).filter_map(|&[a, b]| Some([person(a)?, person(b)?])).collect();
        let most_pairs =
            |test: &dyn Fn(usize, usize) -> bool| 2 * pairs.iter().filter(|&&[a, b]| test(a, b)).count() > pairs.len();
        let is_on_both_sides = |person| self.has(person, SINGLE) && self.has(person, LIST);
        let crosses = most_pairs(&|a, b| is_on_both_sides(a) || is_on_both_sides(b));
        let are_words = !self.most(&|name| form(name) != Form::Word || name.contains('-'))
            && frame.titles().is_empty()
            && !self.names.is_empty();
        let lone = (0..self.first_names().len()).filter(|&person| self.has(person, ALONE)).count();
        let is_wide = plan.format != Format::Pairs
            && draft.stated as usize + draft.cliques.len() > 3 * draft.rows / 2 + draft.clique_ends.len();
        let has_labels = (0..self.first_names().len()).any(|person| self.has(person, LABEL));
        let words_in = |person: usize| self.names[person].contains(' ');
        let is_uneven =
            |a: usize, b: usize| words_in(a) != words_in(b) || is_whole(self.names[b]) && !is_whole(self.names[a]);
        let mut sorted = pairs.clone();
        sorted.sort_unstable();
        sorted.dedup();
        let repeats = pairs.len() - sorted.len();

        let is_cut_in_words = matches!(mark, " " | "-");
        let nobody_recurs = (0..self.first_names().len()).all(|person| !self.has(person, AGAIN));
        // A table of numbers and names, and then one of pairs of those numbers.
        let shapes = |pair: &[usize; 2]| pair.map(|person| is_whole(self.names[person]));
        let named = pairs.iter().take_while(|pair| shapes(pair) == [true, false]).count();
        let is_two_tables =
            named > 1 && named < pairs.len() && pairs[named..].iter().all(|pair| shapes(pair) == [true, true]);
        let findings = [
            (Finding::SecondHeading, is_two_tables),
            (Finding::HalfNames, are_words && is_cut_in_words && !crosses && !is_wide),
            (
                Finding::HalfNames,
                are_words
                    && joiner(mark).is_some()
                    && (nobody_recurs || mark != " -" && !crosses && draft.text.trim().contains('\n'))
                    && first_link(crate::text::start_of(draft.text, 1000)).is_none(),
            ),
            (
                Finding::MostlyStray,
                draft.notes.get(Finding::OtherDelimiter).is_some_and(|note| 2 * note.total > draft.rows),
            ),
            (Finding::MostlyLone, are_words && is_cut_in_words && 2 * lone > draft.rows),
            (Finding::UnevenNames, mark == "-" && most_pairs(&is_uneven)),
            // “Person 1” and “Student A” are one name each.
            (
                Finding::UnevenNames,
                mark == " "
                    && frame.titles().is_empty()
                    && !crosses
                    && most_pairs(&|a, b| !is_symbol(self.names[a]) && is_symbol(self.names[b]) && self.has(a, AGAIN)),
            ),
            (Finding::UnevenNames, mark == " " && most_pairs(&|a, _| self.has(a, LABEL) && words_in(a))),
            (
                Finding::UnevenLabels,
                frame.dialect.is_whole_lines
                    && (has_labels
                        && !draft.text.contains(',')
                        && most_pairs(&|a, _| !words_in(a))
                        && pairs.iter().any(|&[_, b]| words_in(b))
                        || plan.format == Format::Teams && !self.has_pairs()),
            ),
            (
                Finding::RepeatedPairs,
                (mark == "-" || !frame.dialect.has_columns())
                    && frame.dialect.delimiter.is_some()
                    && 4 * repeats >= pairs.len().max(1),
            ),
            (
                Finding::Tuples,
                frame.dialect.delimiter.is_none()
                    && !has_labels
                    && pairs.len() > 3
                    && 3 * repeats >= pairs.len()
                    && self.most(&is_whole),
            ),
            (Finding::MayBeList, mark == " " && self.most(&|name| name.contains(','))),
            (
                Finding::MayBeList,
                frame.dialect.is_whole_lines
                    && self.most(&|name| name.contains(','))
                    && (frame.heading.is_none() || crate::vocabulary::is_plural(frame.title(0))),
            ),
            (
                Finding::NoPairs,
                !self.has_pairs() && self.names.len() > 1 && draft.is_whole && self.people.of(0).len() == 1,
            ),
        ];
        findings.into_iter().filter(|(_, holds)| *holds).for_each(|(finding, _)| self.add(finding, 0));
    }
}

/// The pieces of a name, at anything that could also stand between two names.
fn split_any(name: &str) -> Vec<&str> {
    let pieces =
        name.split([' ', '-', '–', '—', ',', '，', '/', '&', '+', '>']).map(|piece| piece.trim_end_matches('.'));
    pieces.filter(|piece| !piece.is_empty()).collect()
}

/// One letter is changed, added, dropped or swapped with the next. Short names differ that little by design.
fn is_misspelling(name: &str, other: &str) -> bool {
    if name.len().abs_diff(other.len()) > 2 || name.len() > 60 || name.bytes().any(|byte| byte.is_ascii_digit()) {
        return false;
    }
    let [a, b] = [name, other].map(|name| fold(name).chars().collect::<Vec<_>>());
    let same = a.iter().zip(&b).take_while(|(a, b)| a == b).count();
    let is_long = a.len().max(b.len()) > 5;
    match (&a[same..], &b[same..]) {
        ([w, x, a @ ..], [y, z, b @ ..]) if (w, x) == (z, y) && a == b => true,
        ([x, a @ ..], [y, b @ ..]) if a == b => is_long || !x.is_ascii() || !y.is_ascii(),
        (a, b) => is_long && (a.get(1..) == Some(b) || b.get(1..) == Some(a)),
    }
}
