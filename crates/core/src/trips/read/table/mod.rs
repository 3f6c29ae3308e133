//! Reads rows of cells: finds the heading, settles what the rows mean, and hands them to that reader.

mod adjacency;
mod aside;
mod column;
mod counted;
mod heading;
mod matrix;
mod pairs;
mod plan;
mod teams;

pub use adjacency::refuse_lists_by_position;

use super::gather::{Gather, TITLES};
use super::reading::ambiguous;
use super::rows::{Claim, Row, Rows, is_link, side_by_side};
use super::words::{Kind, is_measure, is_title, is_total};
use super::{Format, Reading};
use crate::{ErrorCode, Result};
use plan::Plan;

const LEFT_OUT: &str = "Columns that are left out";

/// The rows below the heading, and what is known of their columns.
struct Table<'a> {
    rows: Rows<'a>,
    /// The first of those rows, without totals.
    sample: Vec<Row<'a>>,
    heading: Option<Row<'a>>,
    /// What the heading says of each column.
    kinds: Vec<Kind>,
}

pub fn read(gather: &mut Gather, wanted: &Reading) -> Result<Reading> {
    let is_open = wanted.delimiter.is_none()
        && wanted.columns.is_none()
        && wanted.header != Some(true)
        && matches!(wanted.format, None | Some(Format::Pairs));
    let Some((mark, claim)) = is_open.then(|| side_by_side(gather.text)).flatten() else {
        return read_rows(gather, wanted);
    };
    let mut rival = Reading { delimiter: Some(mark.into()), header: Some(false), ..wanted.clone() };
    if claim == Claim::Certain {
        return read_rows(gather, &rival);
    }
    rival.format = Some(Format::Pairs);
    let usual = Reading { delimiter: (claim == Claim::OrWords).then(|| " ".into()), ..wanted.clone() };
    let mut readings = match read_rows(gather, &usual) {
        Err(error) if error.code == ErrorCode::Ambiguous => error.readings,
        // Brackets have no delimiter to be chosen by, so the format alone chooses them.
        Ok(usual) if usual.delimiter.is_none() && wanted.format.is_some() => return Ok(usual),
        Ok(usual) if claim != Claim::Possible && usual.delimiter != rival.delimiter => vec![usual],
        usual => return usual,
    };
    if readings.len() > 1 {
        // The rival takes the place of the choice that hyphens join people.
        readings.retain(|reading| reading.delimiter.as_deref() != Some("-"));
    }
    readings.insert(0, rival);
    Err(ambiguous("A line may hold several pairs, or names with spaces or hyphens in them.", readings))
}

fn read_rows<'a>(gather: &mut Gather<'a>, wanted: &Reading) -> Result<Reading> {
    let rows = Rows::new(gather.text, wanted)?;
    let sample = rows.sample()?;
    let base = Reading { delimiter: rows.delimiter.map(String::from), ..wanted.clone() };
    if wanted.format == Some(Format::Counted) || counted::detect(&rows, &sample, &base)? {
        counted::read(gather, rows)?;
        return Ok(Reading { delimiter: base.delimiter, ..Reading::of(Format::Counted) });
    }
    if let Some(grid) = matrix::detect(&rows, &sample, &base)? {
        return matrix::read(gather, rows, &grid, base);
    }

    let mut table = heading::find(gather, rows, sample, wanted.header)?;
    // A choice that is offered must not settle that there is no heading, as that may only be an unknown one.
    let mut reading = Reading { header: table.heading.as_ref().map(|_| true).or(wanted.header), ..base };
    let Plan { format, columns } = plan::choose(&table, &reading)?;
    if format == Format::Teams && wanted.format.is_none() && reading.delimiter.as_deref().is_some_and(is_link) {
        // `a - b - c` was cut as a chain, but among teams it is one row.
        gather.forget_remarks();
        return read_rows(gather, &Reading { format: Some(format), columns: columns.map(plan::narrow), ..reading });
    }
    match (format, columns) {
        (Format::Teams, Some(columns)) => teams::read_columns(gather, &mut table, columns),
        (Format::Teams, None) => teams::read_lines(gather, &mut table),
        (Format::Adjacency, _) => adjacency::read(gather, &mut table),
        _ => pairs::read(gather, &mut table, columns, &reading),
    }?;
    if reading.header.is_none() {
        heading::remark_on_first_row(gather, &table, format);
    }
    reading.header = Some(table.heading.is_some());
    reading.format = Some(format);
    reading.columns = columns
        .filter(|&columns| format == Format::Teams || wanted.columns.is_some() || columns != [0, 1])
        .map(plan::narrow);
    Ok(reading)
}

impl<'a> Table<'a> {
    /// Fills `row` with the next one that is data, and notes those that are not.
    #[inline]
    fn next(&mut self, row: &mut Row<'a>, gather: &mut Gather) -> Result<bool> {
        while self.rows.read(row, gather)? {
            let repeats = |heading: &Row| {
                (0..row.cells.len().max(heading.cells.len())).all(|at| heading.text(at) == row.text(at))
            };
            let skipped = match () {
                _ if is_totals(row) => "Skipped as totals",
                _ if self.heading.as_ref().is_some_and(repeats) => "Skipped as the heading again",
                _ if is_footnote(row) && gather.roster().find(row.first()).is_none() => TITLES,
                _ => return Ok(true),
            };
            gather.remark(skipped, row.source);
        }
        Ok(false)
    }

    fn kind(&self, column: usize) -> Kind {
        self.kinds.get(column).copied().unwrap_or(Kind::Unknown)
    }

    fn title(&self, column: usize) -> &str {
        self.heading.as_ref().map_or("", |heading| heading.text(column))
    }

    /// The sample's cells in a column that are not empty.
    #[inline(never)]
    fn values(&self, column: usize) -> Vec<&str> {
        self.sample.iter().map(|row| row.text(column)).filter(|text| !text.is_empty()).collect()
    }

    fn holds_measures(&self, column: usize) -> bool {
        let values = self.values(column);
        let measures = values.iter().filter(|text| is_measure(text)).count();
        measures > 0
            && values.iter().filter(|text| !is_measure(text) && !column::is_nobody(text, true)).count() * 10 <= measures
    }

    /// The columns that hold something. Past the first hundred, none is special.
    fn used(&self) -> Vec<usize> {
        let width = self.sample.iter().chain(&self.heading).map(|row| row.cells.len()).max().unwrap_or(0);
        (0..width.min(100)).filter(|&at| !self.title(at).is_empty() || !self.values(at).is_empty()).collect()
    }

    /// Notes the columns that hold something, other than those `read`.
    fn remark_on_others(&self, gather: &mut Gather, read: &dyn Fn(usize) -> bool) {
        for column in self.used().into_iter().filter(|&column| !read(column)) {
            match self.title(column) {
                "" => gather.remark("Columns that are left out, by their first cell", self.values(column)[0]),
                title => gather.remark(LEFT_OUT, title),
            }
        }
    }
}

#[inline]
fn is_totals(row: &Row) -> bool {
    let is_sum =
        |text: &str| is_measure(text) || is_total(text) || text.starts_with(|letter: char| letter.is_ascii_digit());
    matches!(row.first().as_bytes(), [b'T' | b't', b'O' | b'o', ..] | [b'G' | b'g' | b'S' | b's', ..])
        && is_total(row.first())
        && row.filled().all(is_sum)
}

#[inline]
fn is_footnote(row: &Row) -> bool {
    row.margin() + 1 == row.cells.len() && !row.labelled && is_title(row.first())
}
