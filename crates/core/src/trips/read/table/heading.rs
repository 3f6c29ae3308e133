//! Finds where a table starts: its titles, and its heading if it has one.

use super::{TITLES, Table, is_totals};
use crate::Result;
use crate::trips::read::Format;
use crate::trips::read::gather::{Gather, tidy};
use crate::trips::read::rows::{Row, Rows};
use crate::trips::read::words::{
    Kind, is_heading_word, is_measure, is_symbol, is_team_label, is_title, kind, stem, whole, words,
};

/// How far down a heading is looked for.
const MOST_TITLES: usize = 12;
/// How far across a heading is heeded, as its columns are compared each with each.
const MOST_HEADED: usize = 1000;

pub fn find<'a>(
    gather: &mut Gather,
    mut rows: Rows<'a>,
    mut sample: Vec<Row<'a>>,
    header: Option<bool>,
) -> Result<Table<'a>> {
    let spaced = rows.delimiter == Some(" ");
    let titles = (0..sample.len()).take_while(|&at| is_title_row(&sample[at], &sample[at + 1..], spaced)).count();
    let known = (0..sample.len().min(MOST_TITLES)).find(|&at| is_known_heading(&sample, at, titles));
    let first_wide = (titles..sample.len()).find(|&at| sample[at].count() > 1).filter(|&at| at < titles + MOST_TITLES);
    let unlike = first_wide.filter(|&at| is_unlike_the_rest(&sample[at], &sample[at + 1..]));
    let place = match header {
        Some(false) => None,
        Some(true) => known.or(first_wide).or((titles < sample.len()).then_some(titles)),
        None => known.or(unlike),
    };

    let upper = place.filter(|&at| is_second_heading(&sample[at + 1..])).map(|at| std::mem::take(&mut sample[at]));
    let place = place.map(|at| at + usize::from(upper.is_some()));

    let mut row = Row::default();
    for _ in 0..place.unwrap_or(titles) {
        rows.read(&mut row, gather)?;
        gather.remark(TITLES, row.source);
    }
    let heading = place.is_some() && rows.read(&mut row, gather)?;
    sample.drain(..place.map_or(titles, |place| place + 1));
    sample.retain(|other| !(is_totals(other) || super::is_footnote(other) || heading && other.has_source_of(&row)));

    let mut kinds: Vec<_> = row.cells.iter().filter(|_| heading).map(|cell| kind(&cell.text)).collect();
    if let Some(upper) = upper {
        refine(&mut kinds, &upper);
    }
    kinds.truncate(MOST_HEADED);
    if spaced && sample.iter().all(|other| other.cells.len() < kinds.len()) {
        // The words of “Name 1 Name 2” do not stand over the columns.
        kinds.clear();
        row.cells.clear();
    }
    if heading && header.is_none() && kinds.iter().filter(|&&kind| kind != Kind::Unknown).count() < 2 {
        gather.remark("Taken as a heading, not as people", row.source);
    }
    Ok(Table { rows, sample, heading: heading.then_some(row), kinds })
}

/// A heading in unknown words looks like any other row. It shows only in that its people never come again.
pub fn remark_on_first_row(gather: &mut Gather, table: &Table, format: Format) {
    let Some(at) = table.sample.iter().take(MOST_TITLES).position(|row| row.count() > 1) else { return };
    let [row, below @ ..] = &table.sample[at..] else { return };
    let Some(next) = below.first().filter(|next| !next.has_source_of(row)) else { return };
    let is_data = |column: usize| {
        let text = row.text(column);
        // “Person 1” above “Person 3”.
        let is_like_next = || words(text).first().is_some_and(|word| Some(word) == words(next.text(column)).first());
        !text.is_empty() && (is_symbol(text) || is_measure(text) || is_like_next() || recurs(text, row, below))
    };
    if row.labelled || !table.rows.may_have_heading() || (0..row.cells.len().min(100)).any(is_data) {
        return;
    }
    let roster = gather.roster();
    let own: Vec<_> = row.filled().take(100).filter_map(|text| roster.find(&gather.composed(&tidy(text)))).collect();
    if roster.pairs().iter().all(|[a, b]| own.contains(a) == own.contains(b)) {
        let remark = if format == Format::Pairs {
            "The first row is read as a pair, but nobody in it comes again; if it is a heading, set header to true"
        } else {
            "The first row is read as people, but nobody in it comes again; if it is a heading, set header to true"
        };
        gather.remark(remark, row.source);
    }
}

/// Whether the first of these rows carries on the heading above it, as `First name,Last name` does below `Employee`.
fn is_second_heading(rows: &[Row]) -> bool {
    let [row, next, ..] = rows else { return false };
    row.count() > 1
        && !row.labelled
        && row.filled().take(100).all(|text| is_heading_word(text) && !recurs(text, row, rows))
        && !next.filled().take(100).all(is_heading_word)
}

/// Lets the upper row of a heading say whose “Name” a column holds, and speak for columns that the lower leaves out.
fn refine(kinds: &mut Vec<Kind>, upper: &Row) {
    kinds.resize(kinds.len().max(upper.cells.len()), Kind::Unknown);
    let mut above = Kind::Unknown;
    for (column, below) in kinds.iter_mut().enumerate() {
        let own = kind(upper.text(column));
        // A merged cell is saved in its first column only.
        if !upper.text(column).is_empty() {
            above = own;
        }
        match (*below, above) {
            (Kind::Unknown, _) => *below = own,
            (Kind::Person, Kind::Team | Kind::Department | Kind::Manager) => *below = above,
            _ => {}
        }
    }
}

/// Whether any of these rows has this cell, other than a copy of the row `own`.
fn recurs(text: &str, own: &Row, rows: &[Row]) -> bool {
    rows.iter().any(|row| !row.has_source_of(own) && row.filled().any(|other| other == text))
}

fn is_title_row(row: &Row, below: &[Row], spaced: bool) -> bool {
    if row.labelled {
        return is_title(row.first()) && !recurs(row.first(), row, below);
    }
    if spaced {
        let is_prose = row.filled().any(|word| !is_symbol(word) && is_title(word));
        return is_prose && !row.filled().any(|word| !is_symbol(word) && recurs(word, row, below));
    }
    is_title(row.first()) && kind(row.first()) == Kind::Unknown && !recurs(row.first(), row, below)
}

/// A row of words that headings use, which the rows below do not use as names.
fn is_known_heading(sample: &[Row], at: usize, titles: usize) -> bool {
    let (above, row, below) = (&sample[..at], &sample[at], &sample[at + 1..]);
    let known: Vec<_> = row.filled().take(100).filter(|text| kind(text) != Kind::Unknown).collect();
    // “Person 1” is a name among “Person 2” and “Person 3”, and so is “Team A” above “Team B”.
    let is_one_of_many = |text: &str| {
        stem(text).is_some_and(|own| {
            below.is_empty()
                || sample
                    .iter()
                    .any(|other| !other.has_source_of(row) && other.filled().any(|other| stem(other) == Some(own)))
        })
    };
    if known.is_empty() || row.labelled && known.len() < 2 || known.iter().any(|text| is_one_of_many(text)) {
        return false;
    }
    let recurring = row.filled().take(100).filter(|text| !is_symbol(text) && recurs(text, row, below)).count();
    let is_preamble = |(at, other): (usize, &Row)| {
        at < titles
            || other.count() == 1
            || known.len() > 1
                && !other.filled().any(|text| !is_measure(text) && recurs(text, other, &sample[at + 1..]))
                && (other.count() < row.count() || other.filled().any(is_measure) || other.first().ends_with(':'))
    };
    let convincing = match known[..] {
        // A list of names has a heading of one cell.
        [_] if row.count() == 1 => at == titles && !below.is_empty() && below.iter().all(|other| other.count() == 1),
        [only] => {
            let is_data = row.filled().any(is_measure) || is_team_label(only) && stem(only).is_some();
            !below.is_empty() && recurring == 0 && !is_data
        }
        _ => 2 * recurring < known.len(),
    };
    convincing && above.iter().enumerate().all(is_preamble)
}

/// Words, where a whole column below has numbers or dates.
fn is_unlike_the_rest(row: &Row, below: &[Row]) -> bool {
    let over_measures = |column: usize| {
        let mut cells = below.iter().map(|other| other.text(column)).filter(|text| !text.is_empty());
        let text = row.text(column);
        text.len() > 1 && below.len() > 1 && 2 * cells.clone().count() > below.len() && cells.all(is_measure)
    };
    let is_word = |text: &str| !is_measure(text) && whole(text).is_none() && !recurs(text, row, below);
    let letters_over_numbers = matches!(row.source.as_bytes(), [b'u' | b'i', _, b'v' | b'j', ..])
        && below.iter().all(|other| is_measure(other.first()));
    !row.labelled
        && row.filled().take(100).all(is_word)
        && ((0..row.cells.len().min(100)).any(over_measures) || letters_over_numbers && !below.is_empty())
}
