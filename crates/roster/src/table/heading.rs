//! Finds where a table starts: its titles, and its heading if it has one.

use triptych_core::{CollectVec, Result};

use super::layout::{Frame, Heading};
use super::records::Records;
use crate::rows::{Dialect, Row, is_link};
use crate::text::{Form, Span, form, has_any, is_measure, is_small, is_symbol, stem, trim, whole, words};
use crate::vocabulary::{
    Kind, has_known_word, heads_names, is_heading, is_heading_word, is_team_label, is_title, kind, mentions_people,
    rule, tick,
};

/// How far down a heading is looked for.
const MOST_TITLES: usize = 12;
/// How far across its cells are compared with those below.
const MOST_COMPARED: usize = 100;

/// The frame, and whether its titles end in the heading of a plain list of names.
pub fn find(text: &str, dialect: &Dialect, header: Option<bool>) -> Result<(Frame, bool)> {
    let mut frame = Frame { dialect: dialect.clone(), heading: None, start: 0 };
    let (sample, _) = Records::new(text, &frame, false).sample(None)?;
    let top = Top { text, rows: &sample, is_spaced: dialect.mark() == " " };
    let titles = top.titles();
    let first_wide = (titles..sample.len()).take(MOST_TITLES).find(|&at| sample[at].count() > 1);
    let known = (0..sample.len().min(MOST_TITLES)).find(|&at| top.is_known_heading(at, titles));
    let place = match header {
        Some(true) => known.or(first_wide).or((titles < sample.len()).then_some(titles)),
        None if dialect.has_columns() => known.or(first_wide.filter(|&at| top.is_unlike_the_rest(at))),
        _ => None,
    };
    let Some(place) = place else {
        let (sample, _) = Records::new(text, &frame, true).sample(None)?;
        let titles = &sample[..Top { rows: &sample, ..top }.titles()];
        let (start, heads_list) =
            titles.last().map_or((0, false), |last| (last.span.end, heads_names(top.source(last))));
        frame.start = start;
        return Ok((frame, heads_list));
    };

    let upper = &sample[place];
    let lower = Some(place + 1).filter(|&at| top.is_second_heading(at)).map(|at| &sample[at]);
    let below = &sample[place + 1 + usize::from(lower.is_some())..];
    let mut titles = lower.map_or_else(|| cells(upper), |lower| merge(upper, lower));
    let heads_list = top.is_spaced && heads_names(top.source(upper));
    if heads_list || top.is_spaced && below.iter().all(|row| row.cells.len() < titles.len()) {
        // The words of “Name 1 Name 2” do not stand over the columns.
        titles.clear();
    } else if lacks_corner(upper, below) {
        titles.insert(0, String::new());
    }
    let span = Span { start: upper.span.start, end: lower.unwrap_or(upper).span.end };
    (frame.heading, frame.start) = (Some(Heading { titles, span }), span.end);
    Ok((frame, heads_list && !is_link(dialect.mark())))
}

pub fn cells(row: &Row) -> Vec<String> {
    row.cells.iter().map(|cell| cell.text.to_string()).collect_vec()
}

/// R and pandas print no heading over the rows' numbers.
fn lacks_corner(heading: &Row, below: &[Row]) -> bool {
    !below.is_empty() && below.iter().all(|row| row.written == heading.written + 1) && counts_rows(below, 0)
}

/// Whether a column holds 0, 1, 2, … or 1, 2, 3, …
pub fn counts_rows(rows: &[Row], column: usize) -> bool {
    let number = |row: &Row| whole(row.text(column).trim_end_matches(['.', ')']));
    let first = rows.first().and_then(number).filter(|&first| first < 2);
    // The last row of a sample may be from further down.
    let next_to_each_other = &rows[..rows.len().min(super::records::SAMPLE_ROWS)];
    first.is_some_and(|first| next_to_each_other.iter().zip(first..).all(|(row, count)| number(row) == Some(count)))
}

/// The upper row of a heading says whose “Name” a column holds, and speaks for columns that the lower leaves out.
fn merge(upper: &Row, lower: &Row) -> Vec<String> {
    let mut above = "";
    let title = |at: usize| {
        // A merged cell is saved in its first column only.
        above = Some(upper.text(at)).filter(|text| !text.is_empty()).unwrap_or(above);
        match lower.text(at) {
            "" => upper.text(at).into(),
            own if matches!(kind(above), Kind::Detail | Kind::Unknown) => own.into(),
            own => format!("{above} {own}"),
        }
    };
    (0..upper.cells.len().max(lower.cells.len())).map(title).collect_vec()
}

/// The first rows of a table.
#[derive(Clone, Copy)]
pub struct Top<'t> {
    pub text: &'t str,
    pub rows: &'t [Row<'t>],
    pub is_spaced: bool,
}

impl Top<'_> {
    fn source(&self, row: &Row) -> &str {
        // A comment after the last cell is no part of it.
        let end = row.cells.last().map_or(row.span.end, |cell| cell.span.end);
        trim(&self.text[row.span.start..end]).trim_end_matches([',', ';', '\t', ':']).trim_matches('"')
    }

    /// Whether a row below the one `at` has this cell, other than a copy of that row.
    fn recurs(&self, text: &str, at: usize) -> bool {
        let has = |row: &Row| row.filled().chain(row.label.as_ref().map(|label| &*label.text)).any(|cell| cell == text);
        self.rows[at + 1..].iter().any(|row| has(row) && self.source(row) != self.source(&self.rows[at]))
    }

    /// How many of the first rows are about the table, and not part of it.
    pub fn titles(&self) -> usize {
        (0..self.rows.len().saturating_sub(1).min(MOST_TITLES)).take_while(|&at| self.is_title(at)).count()
    }

    fn is_title(&self, at: usize) -> bool {
        let (row, below) = (&self.rows[at], &self.rows[at + 1..]);
        if let Some(label) = &row.label {
            return row.cells.is_empty()
                && !self.recurs(&label.text, at)
                && below.iter().all(|row| row.label.is_none());
        }
        if row.is_list || row.filled().take(MOST_COMPARED).any(|cell| !is_symbol(cell) && self.recurs(cell, at)) {
            return false;
        }
        let is_lone = row.count() == 1 || self.is_spaced && row.cells.len() != below[0].cells.len();
        let words = if is_lone || self.is_spaced { self.source(row) } else { row.first() };
        let is_wider_below = below.iter().any(|row| row.count() > 1);
        let is_label = row.first().ends_with(':') && row.count() < 3 && !self.is_spaced;
        match () {
            _ if is_label && kind(words) == Kind::Unknown => true,
            _ if is_lone && heads_names(words) => is_wider_below && !self.is_one_of_many(words, at),
            // Above single names, “Team A” starts a list.
            _ if is_lone => {
                (is_wider_below || !is_team_label(words)) && self.is_unlike_names(words, at, is_wider_below)
            }
            _ => is_title(words) && kind(words) == Kind::Unknown,
        }
    }

    /// “Spring term”, “Class 7b” or a date, above names of another form.
    fn is_unlike_names(&self, line: &str, at: usize, is_wider_below: bool) -> bool {
        let below = self.rows[at + 1..].iter().filter(|row| row.count() > 1 || !self.is_spaced);
        let names = below.flat_map(Row::filled).take(MOST_COMPARED).collect_vec();
        let are_symbols = words(line).iter().all(|word| is_symbol(word) && word.len() != 4);
        let has_cells =
            if self.is_spaced { self.rows[at].count() > 1 && !has_known_word(line) } else { has_any(line, b",;|{[\t") };
        let starts_small = |text: &str| text.starts_with(is_small);
        let is_prose = |text: &&str| form(text) == Form::Words && (has_known_word(text) || starts_small(text));
        match form(line) {
            Form::Number | Form::Letter | Form::Email => false,
            _ if are_symbols || has_cells => false,
            Form::Word => is_wider_below && !names.is_empty() && names.iter().all(|name| is_symbol(name)),
            Form::Words => {
                // The last word may be a surname, as in “Ann Day”.
                let (front, last) = line.rsplit_once(' ').unwrap_or((line, line));
                (has_known_word(front) || mentions_people(line) || starts_small(last)) && !names.iter().any(is_prose)
            }
            Form::Code if !line.contains(' ') => false,
            own => !names.iter().any(|name| form(name) == own),
        }
    }

    /// “Person 1” is a name among “Person 2” and “Person 3”, and so is “Team A” above “Team B”.
    fn is_one_of_many(&self, text: &str, at: usize) -> bool {
        let others = || self.rows.iter().filter(|row| self.source(row) != self.source(&self.rows[at]));
        let is_numbered = |text: &str| text.contains(|letter: char| letter.is_ascii_digit());
        let is_alone = at + 1 == self.rows.len();
        stem(text).is_some_and(|own| {
            is_alone
                || others()
                    .flat_map(Row::filled)
                    .any(|other| stem(other) == Some(own) && is_numbered(other) == is_numbered(text))
        })
    }

    /// A row of words that headings use, which the rows below do not use as names.
    fn is_known_heading(&self, at: usize, titles: usize) -> bool {
        let (row, below) = (&self.rows[at], &self.rows[at + 1..]);
        let cells = || row.filled().take(MOST_COMPARED);
        let is_known =
            |text: &&str| is_heading(text) || row.count() > 1 && is_team_label(text) && cells().all(is_team_label);
        let known = cells().filter(is_known).collect_vec();
        let is_labelled = cells().any(|text| text.contains(": ") || text.ends_with(':')) && known.len() < row.count();
        let is_uncut = self.is_spaced && cells().any(|text| has_any(text, b",;|\""));
        // “Person 1,Person 2,Hours” is a heading even above people who are called so.
        let heads_numbers = |column| {
            is_heading_word(row.text(column)) && below.len() > 1 && below.iter().all(|row| is_measure(row.text(column)))
        };
        let is_certain = known.len() == row.count() && (2..known.len()).any(heads_numbers);
        let has_name = || !is_certain && known.iter().any(|text| self.is_one_of_many(text, at));
        if known.is_empty() || is_uncut || is_labelled && known.len() < 2 || has_name() {
            return false;
        }
        // A workbook's “Name” that is merged over two rows stands in both.
        let is_merged = below.len() > 1 && below[0].text(0) == row.text(0) && heads_names(row.text(0));
        let recurring =
            cells().filter(|text| !is_symbol(text) && self.recurs(text, at + usize::from(is_merged))).count();
        let is_convincing = match known[..] {
            [only] if row.count() == 1 => {
                heads_names(only)
                    && !below.is_empty()
                    && below.iter().all(|row| row.count() == 1 && !(only.ends_with(':') && row.first().contains(':')))
            }
            [only] => {
                let is_data =
                    cells().any(is_measure) || is_team_label(only) && (stem(only).is_some() || words(only).len() > 2);
                // “Day” is a surname too, and “apart” may be the first of a column of rules.
                let is_weak = self.is_spaced
                    || kind(only) == Kind::Detail
                    || below.iter().flat_map(Row::filled).any(|text| rule(text).is_some());
                !below.is_empty() && recurring == 0 && !is_data && !is_weak
            }
            _ => is_certain || 2 * recurring < known.len(),
        };
        let is_preamble = |above: usize| {
            let other = &self.rows[above];
            let is_named_below = other.filled().any(|text| !is_measure(text) && self.recurs(text, above));
            let is_narrow =
                other.count() < row.count() || other.filled().any(is_measure) || other.first().ends_with(':');
            let is_lone = other.count() == 1 && (row.count() > 1 || above < 3);
            above < titles || !is_named_below && (is_lone || known.len() > 1 && is_narrow)
        };
        is_convincing && (0..at).all(is_preamble)
    }

    /// Words above a column of numbers, dates or marks; a gap above the rows' numbers; or `V1,V2` above names.
    fn is_unlike_the_rest(&self, at: usize) -> bool {
        let (row, below) = (&self.rows[at], &self.rows[at + 1..]);
        let cells = || row.filled().take(MOST_COMPARED);
        let is_over = |column: usize, test: fn(&str) -> bool| {
            let filled = || below.iter().map(|row| row.text(column)).filter(|text| !text.is_empty());
            filled().count() > 0 && filled().all(test)
        };
        let is_mostly_filled =
            |column| 2 * below.iter().filter(|row| !row.text(column).is_empty()).count() > below.len();
        let columns = || (0..row.cells.len().min(MOST_COMPARED)).filter(|&column| row.text(column).len() > 1);
        let over_measures = columns().any(|column| is_over(column, is_measure) && is_mostly_filled(column));
        let is_tick = |text: &str| tick(text).is_some();
        let over_ticks = columns().filter(|&column| is_over(column, is_tick) && !is_tick(row.text(column))).count() > 1;
        let are_letters =
            matches!(self.source(row).as_bytes(), [b'u' | b'i', _, b'v' | b'j', ..]) && is_over(0, is_measure);
        let is_series = row.count() > 1
            && cells().all(|text| stem(text).is_some() && stem(text) == stem(row.first()))
            && !below.iter().flat_map(Row::filled).any(|text| stem(text).is_some())
            && !below.is_empty();
        let are_words = cells().all(|text| !is_measure(text) && !self.recurs(text, at) && !text.ends_with(':'));
        let has_empty_corner = row.text(0).is_empty() && counts_rows(below, 0);
        let heads_values = are_words && (over_measures || over_ticks);
        below.len() > 1 && (has_empty_corner || heads_values) || are_words && (are_letters || is_series)
    }

    /// Whether this row carries on the heading above it, as `First name,Last name` does below `Employee`.
    fn is_second_heading(&self, at: usize) -> bool {
        let Some([row, next, ..]) = self.rows.get(at..) else { return false };
        // “Name” is merged over both rows, and the columns under the next title are numbered.
        let is_numbered = [self.rows[at - 1].text(0), ""].contains(&row.text(0))
            && row.cells.windows(2).any(|two| two[0].text == "1" && two[1].text == "2")
            && next.filled().all(|text| !is_symbol(text));
        let is_title = |text: &str| is_heading_word(text) && !self.recurs(text, at) || is_numbered && is_symbol(text);
        row.count() > 1
            && row.filled().take(MOST_COMPARED).all(is_title)
            && !next.filled().take(MOST_COMPARED).all(is_heading_word)
    }

    /// A heading in unknown words looks like any other row. It shows only in that its people never come again.
    pub fn may_be_heading(&self, is_paired_outside: &dyn Fn(&Row) -> bool) -> Option<&Row<'_>> {
        let at = self.rows.iter().take(MOST_TITLES).position(|row| row.count() > 1)?;
        let (row, next) = (&self.rows[at], self.rows.get(at + 1)?);
        let is_data = |column: usize| {
            let text = row.text(column);
            // “Person 1” above “Person 3”.
            let is_like_next = || words(text).first() == words(next.text(column)).first();
            !text.is_empty() && (is_symbol(text) || is_measure(text) || is_like_next() || self.recurs(text, at))
        };
        let is_own_line = has_any(&self.text[row.span.end..next.span.start.max(row.span.end)], b"\r\n");
        let is_plain = row.label.is_none() && row.rule.is_none() && !row.is_list && is_own_line;
        (is_plain && !(0..row.cells.len().min(MOST_COMPARED)).any(is_data) && !is_paired_outside(row)).then_some(row)
    }
}
