//! Signs that the text is cut in too few places, or in too many.

use triptych_core::CollectVec;
use triptych_core::trips::Names;

use super::outcome::{COUNTED, Outcome, pieces};
use crate::draft::{AGAIN, ALONE, LABEL, LIST, SINGLE};
use crate::note::{Finding, Notes};
use crate::reading::Format;
use crate::rows::{first_link, joiner};
use crate::table::Layout;
use crate::text::{Form, form, is_symbol, is_whole, is_worded, start_of};
use crate::vocabulary::{is_plural, rule};

pub fn examine(outcome: &Outcome, notes: &mut Notes) {
    let person = |spelling| outcome.people.of(spelling).first().map(|&person| person as usize);
    let links = outcome.draft.links[0].iter().take(COUNTED);
    let cuts = Cuts { outcome, pairs: links.filter_map(|&[a, b]| Some([person(a)?, person(b)?])).collect_vec() };
    joined_names(outcome, notes);
    let is_mostly_stray = 2 * notes.total(Finding::OtherDelimiter) > outcome.draft.rows;
    // The “Jones” of “Smith-Jones” is not short for another Jones.
    let cuts_surname = outcome.layout.frame.dialect.mark() == "-" && notes.total(Finding::ShortName) > 0;
    let is_one_list = outcome.draft.is_whole && outcome.names.len() > 1 && outcome.people.of(0).len() == 1;
    let mut note = |finding, applies: bool| {
        if applies {
            outcome.note(notes, finding, 0);
        }
    };
    note(Finding::MayBeOneName, is_mostly_stray);
    note(Finding::UnevenNames, cuts_surname);
    note(Finding::NoPairs, is_one_list && !outcome.has_pairs);
    cuts.halves(&mut note);
    cuts.uneven(&mut note);
    cuts.whole_lines(&mut note);
    cuts.repeats(&mut note);
}

/// Names that are themselves made of names.
fn joined_names(outcome: &Outcome, notes: &mut Notes) {
    let names = outcome.first_names();
    let compounds = names.iter().map(|name| pieces(name)).enumerate().filter(|(_, own)| own.len() > 1).collect_vec();
    let Some(&(example, _)) = compounds.first() else { return };
    let (mut firsts, mut lasts) = (Names::default(), Names::default());
    for (_, pieces) in compounds.iter().filter(|(_, pieces)| pieces.first() != pieces.last()) {
        firsts.number(pieces[0]);
        lasts.number(pieces[pieces.len() - 1]);
    }
    let are_known = |pieces: &[&str]| pieces.iter().all(|piece| outcome.people.knows(piece));
    let is_joined = |(person, pieces): &&(usize, Vec<&str>)| {
        let (name, first, last) = (names[*person], pieces[0], pieces[pieces.len() - 1]);
        let is_code = name.contains('-') && !is_whole(first) && is_whole(last);
        let is_date = (3..8).contains(&pieces.len()) && pieces.iter().any(|piece| piece.len() == 4 && is_whole(piece));
        let has_weight = pieces.len() > 2 && name.contains(' ') && last.contains('.') && form(last) == Form::Measure;
        let are_ids = pieces.iter().all(|piece| is_symbol(piece) || name.contains(' ') && form(piece) == Form::Code);
        // What ends one name starts another.
        let crosses = firsts.find(last).or(lasts.find(first)).is_some() || are_known(pieces);
        let are_names = are_ids || crosses && !pieces.iter().any(|piece| is_symbol(piece));
        first_link(name).is_some() || has_weight || are_names && !is_code && !is_date
    };
    let joined = compounds.iter().filter(is_joined).count();
    let recur = compounds.iter().any(|(person, _)| outcome.has(*person, AGAIN));
    let are_all_symbols = names.iter().all(|name| pieces(name).into_iter().all(is_symbol));
    let is_hyphenated =
        |name: &&str| name.contains('-') && (!outcome.has_pairs || !name.bytes().any(|byte| byte.is_ascii_digit()));
    if 2 * joined > names.len() || are_all_symbols && joined > 0 {
        // A compound that comes again is likely to be a name after all.
        let may_be_names = recur && (joined == names.len() || !are_all_symbols);
        outcome.note(notes, if may_be_names { Finding::MayBeJoined } else { Finding::JoinedNames }, example);
    } else if names.iter().all(is_hyphenated) && !recur {
        outcome.note(notes, Finding::MayBeJoined, example);
    }
    let stray = compounds.iter().find(|(person, pieces)| outcome.has(*person, ALONE) && are_known(pieces));
    if let Some(&(person, _)) = stray.filter(|_| !outcome.is_headed) {
        outcome.note(notes, Finding::Annotated, person);
    }
}

/// Notes a finding if it applies.
type Note<'n> = &'n mut dyn FnMut(Finding, bool);

struct Cuts<'o> {
    outcome: &'o Outcome<'o>,
    /// The first pairs, with their repeats.
    pairs: Vec<[usize; 2]>,
}

impl Cuts<'_> {
    fn most_pairs(&self, test: &dyn Fn(usize, usize) -> bool) -> bool {
        2 * self.pairs.iter().filter(|&&[a, b]| test(a, b)).count() > self.pairs.len()
    }

    /// People stand on both sides of their pairs. First names and surnames each keep to one.
    fn cross(&self) -> bool {
        let is_on_both_sides = |person| self.outcome.has(person, SINGLE) && self.outcome.has(person, LIST);
        self.most_pairs(&|a, b| is_on_both_sides(a) || is_on_both_sides(b))
    }

    /// “Ann Lee” or “Lee, Ann” is read as a pair.
    fn halves(&self, note: Note) {
        let Cuts { outcome: outcome @ Outcome { draft, names, layout: Layout { frame, plan }, .. }, pairs } = self;
        let (mark, recurring) = (frame.dialect.mark(), outcome.count(AGAIN));
        let is_no_half = |name: &str| form(name) != Form::Word || name.contains('-');
        // In “García López, Lucía” only the second half is one word.
        let may_be_halves = !outcome.most(&is_no_half) || mark == "," && self.most_pairs(&|_, b| !is_no_half(names[b]));
        if !frame.titles().is_empty() || !may_be_halves {
            return;
        }
        if matches!(mark, " " | "-") {
            let links = (draft.stated as usize + draft.cliques.len()).saturating_sub(draft.clique_ends.len());
            let has_long_rows = plan.format != Format::Pairs && links > 3 * draft.rows / 2;
            let may_be_halves = !self.cross() && !has_long_rows;
            note(Finding::HalfNames, may_be_halves);
            // Whole names below a rule are refused, and that must not let their halves win.
            let has_rule = draft.remarks.iter().any(|(span, _)| rule(span.get(draft.text)).is_some());
            note(Finding::Unclear, may_be_halves && has_rule && mark == " ");
            note(Finding::MostlyLone, 2 * outcome.count(ALONE) > draft.rows);
        } else if joiner(mark).is_some() {
            let is_list = mark != " -" && !self.cross() && draft.text.trim().contains('\n');
            note(Finding::HalfNames, (recurring == 0 || is_list) && first_link(start_of(draft.text, 1000)).is_none());
        } else if mark == "," && plan.format == Format::Pairs && frame.dialect.has_strong_mark() {
            let follows_space = |person: usize| draft.text[..outcome.people.spans[person].start].ends_with(", ");
            let is_full_name = |a: usize, b: usize| is_worded(names[a]) && follows_space(b) && outcome.has(b, LIST);
            let is_register = pairs.len() > 2 && pairs.len() == draft.rows && 4 * recurring <= pairs.len();
            // Pairs tend to be typed in alphabetical order, and a surname comes before a first name only by chance.
            let are_ordered = pairs.iter().all(|&[a, b]| names[a] < names[b]);
            note(Finding::HalfNames, is_register && !are_ordered && !self.cross() && self.most_pairs(&is_full_name));
        }
    }

    /// The two ends of most pairs are of different sorts.
    fn uneven(&self, note: Note) {
        let Cuts { outcome: outcome @ Outcome { names, layout: Layout { frame, .. }, .. }, pairs } = self;
        let has_space = |person: usize| names[person].contains(' ');
        let shape = |pair: &[usize; 2]| pair.map(|person| is_whole(names[person]));
        if frame.dialect.mark() == "-" {
            let is_uneven = |a, b| has_space(a) != has_space(b) || shape(&[a, b]) == [false, true];
            note(Finding::UnevenNames, self.most_pairs(&is_uneven));
            // A few of a list of full names have a hyphen.
            let is_list =
                !outcome.is_headed && 2 * outcome.count(ALONE) > outcome.draft.rows && outcome.count(AGAIN) == 0;
            note(Finding::MostlyLone, is_list && self.most_pairs(&|a, _| has_space(a)));
        } else if frame.dialect.mark() == " " {
            // “Person 1” and “Student A” are one name each.
            let is_numbered = |a: usize, b: usize| !is_symbol(names[a]) && is_symbol(names[b]) && outcome.has(a, AGAIN);
            note(Finding::UnevenNames, frame.titles().is_empty() && !self.cross() && self.most_pairs(&is_numbered));
            note(Finding::UnevenNames, self.most_pairs(&|a, _| outcome.has(a, LABEL) && has_space(a)));
        }
        // A table of numbers and names, and then one of pairs of those numbers.
        let (named, rest) = pairs.split_at(pairs.iter().take_while(|pair| shape(pair) == [true, false]).count());
        let are_numbers = !rest.is_empty() && rest.iter().all(|pair| shape(pair) == [true, true]);
        note(Finding::SecondHeading, named.len() > 1 && are_numbers);
    }

    /// What is read as one name looks like a list.
    fn whole_lines(&self, note: Note) {
        let Cuts { outcome: outcome @ Outcome { draft, names, layout: Layout { frame, plan }, .. }, pairs } = self;
        let have_commas = outcome.most(&|name| name.contains(','));
        note(Finding::MayBeList, have_commas && frame.dialect.mark() == " ");
        if frame.dialect.is_whole_lines {
            note(Finding::MayBeList, have_commas && (!outcome.is_headed || is_plural(frame.title(0))));
            // In “Ann: Bob Cy” the label shows that a name is one word.
            let has_short_labels = outcome.count(LABEL) > 0 && self.most_pairs(&|a, _| !names[a].contains(' '));
            let has_spaced_list = !draft.text.contains(',') && pairs.iter().any(|&[_, b]| names[b].contains(' '));
            let has_teams_of_one = plan.format == Format::Teams && !outcome.has_pairs;
            note(Finding::MayBeJoined, has_short_labels && has_spaced_list || has_teams_of_one);
        }
    }

    /// Many pairs come twice, as the parts of longer names do.
    fn repeats(&self, note: Note) {
        let Cuts { outcome, pairs } = self;
        let dialect = &outcome.layout.frame.dialect;
        let mut distinct = pairs.iter().map(|pair| pair.map(|at| at as u32)).collect_vec();
        triptych_core::sort::pairs(&mut distinct);
        distinct.dedup();
        let repeats = pairs.len() - distinct.len();
        if dialect.delimiter.is_none() {
            let are_coordinates = outcome.count(LABEL) == 0 && outcome.most(&is_whole);
            note(Finding::Tuples, are_coordinates && pairs.len() > 3 && 3 * repeats >= pairs.len());
        } else if dialect.mark() == "-" || !dialect.has_columns() {
            note(Finding::RepeatedPairs, 4 * repeats >= pairs.len().max(1));
        }
    }
}
