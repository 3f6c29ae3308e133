//! The rows of a table that are data: not its titles, heading, totals or remarks.

use triptych_core::{CollectVec, Position, Result};

use super::layout::{Frame, Layout, Preview};
use crate::note::{Finding, Notes};
use crate::reading::Role;
use crate::rows::{Caption, Row, Rows, caption, is_link};
use crate::text::{Span, has_any, is_measure, start_of, trim};
use crate::vocabulary::{
    has_only_unknown_words, is_count, is_long, is_section, is_title, is_total, mentions_teams, rule,
};

/// How much of a text its readings are proposed from, and first compared on.
pub const SAMPLE_ROWS: usize = 400;
const SAMPLE_CELLS: usize = 20_000;

#[derive(Clone)]
pub struct Records<'a> {
    pub rows: Rows<'a>,
    text: &'a str,
    frame: &'a Frame,
    /// How many rows and cells have been handed out.
    taken: [usize; 2],
    /// The remarks that were skipped below the top, and the headings of sections that give a rule.
    pub remarks: Vec<Span>,
    pub section: Option<Span>,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, frame: &'a Frame, is_typed: bool) -> Self {
        let rows = Rows::new(text, &frame.dialect, is_typed);
        Records { rows, text, frame, taken: [0; 2], remarks: Vec::new(), section: None }
    }

    pub fn has_given_sample(&self) -> bool {
        self.taken[0] >= SAMPLE_ROWS || self.taken[1] >= SAMPLE_CELLS && self.taken[0] >= 4
    }

    /// Fills `row` with the next one that is data. A row that starts with a name that `is_known` is no remark.
    #[inline]
    pub fn next(&mut self, row: &mut Row<'a>, notes: &mut Notes, is_known: &dyn Fn(&str) -> bool) -> Result<bool> {
        while self.rows.next(row, notes)? {
            let is_plain = row.cells.len() > 1 && row.label.is_none() && !row.cells[0].text.is_empty();
            let may_be_remark = !is_plain || self.frame.dialect.mark() == " " && !is_known(row.first());
            let source = row.span.get(self.text);
            let skipped = match &self.frame.heading {
                Some(heading) if row.span.end == heading.span.end => continue,
                _ if row.span.start < self.frame.start => {
                    self.is_remark(row);
                    Finding::Title
                }
                _ if is_totals(row) => Finding::Totals,
                Some(heading)
                    if heading.span.get(self.text).ends_with(source) && row.cells.len() >= heading.titles.len() =>
                {
                    Finding::RepeatedHeading
                }
                _ if may_be_remark && self.is_remark(row) => Finding::Title,
                _ => {
                    self.taken = [self.taken[0] + 1, self.taken[1] + row.cells.len()];
                    row.is_list |= self.taken[0] == 1 && self.is_list_above_rules(row);
                    return Ok(true);
                }
            };
            notes.add(skipped, source, row.span);
        }
        Ok(false)
    }

    /// In “Ann, Bob, Cy⏎Keep apart: Ann, Bob” the first line is the class, and not a team.
    #[inline(never)]
    fn is_list_above_rules(&self, row: &Row) -> bool {
        let mut next = Row::default();
        (self.frame.heading.is_none() && self.frame.dialect.has_strong_mark())
            && (row.count() > 2 && row.rule.is_none() && row.label.is_none())
            && self.clone().next(&mut next, &mut Notes::default(), &|_| false).is_ok()
            && next.rule.is_some()
            && row.filled().any(|name| next.first().starts_with(name))
    }

    /// Whether the row is words about the data. If they state a rule, it holds for the rows below.
    fn is_remark(&mut self, row: &Row) -> bool {
        let words = match &row.label {
            Some(label) if row.cells.is_empty() => &label.text,
            None if row.count() == 1 => row.first(),
            None if self.frame.dialect.mark() == " " && row.cells.len() < 30 => trim(row.span.get(self.text)),
            _ => return false,
        };
        if row.count() < 2 && !row.is_list && is_section(words) {
            // In a column of classes, it names the class of the rows below.
            return !mentions_teams(self.frame.title(0));
        }
        // Where a line has several rows, the later ones are no headings.
        let starts_line = self.frame.dialect.has_columns()
            || row.span.start == 0
            || self.text[..row.span.start].ends_with(['\n', '\r']);
        if row.is_list || !starts_line || !is_long(words) && (has_only_unknown_words(words) || is_measure(words)) {
            return false;
        }
        let caption = caption(words.trim_end_matches(':'))
            .filter(|&caption| caption != Caption::Remark && !has_any(words, b",;|{["));
        // With spaces between the names, a long line is as likely to be a list of them.
        let is_remark = caption.is_some() || is_title(words) && (row.count() == 1 || !has_only_unknown_words(words));
        if is_remark {
            self.remarks.push(row.span);
            if caption.is_some() || rule(words).is_some() {
                self.rows.follow(rule(words));
                self.section = rule(words).map(|_| row.span);
            }
        }
        is_remark
    }

    /// The first rows, the one at `late`, and whether that is all of them.
    pub fn sample(mut self, late: Option<usize>) -> Result<(Vec<Row<'a>>, bool)> {
        let (mut sample, mut row, mut notes) = (Vec::new(), Row::default(), Notes::default());
        while !self.has_given_sample() {
            if !self.next(&mut row, &mut notes, &|_| false)? {
                return Ok((sample, true));
            }
            sample.push(std::mem::take(&mut row));
        }
        let late = late.filter(|&late| sample.last().is_some_and(|last| last.span.end < late));
        while late.is_some_and(|late| row.span.end < late) && self.next(&mut row, &mut notes, &|_| true)? {}
        sample.extend(Some(row).filter(|row| !row.cells.is_empty()));
        Ok((sample, false))
    }
}

#[inline]
fn is_totals(row: &Row) -> bool {
    let is_sum =
        |text: &str| is_measure(text) || is_total(text) || text.starts_with(|first: char| first.is_ascii_digit());
    let first = row.first();
    // This runs for every row, and the first or the last letters rule out most names.
    match first.as_bytes() {
        [b'T', b'o' | b'O', ..] | [b'N', b'u', ..] | [b'P', b'o', ..] if is_count(first) => true,
        [.., b'l' | b's' | b'm' | b't' | b'L' | b'S' | b'M' | b'T' | b':'] | [.., b'g', b'e'] => {
            is_total(first) && row.filled().all(is_sum)
        }
        _ => false,
    }
}

/// `None` unless the text is in columns.
pub fn preview(text: &str, Layout { frame, plan }: &Layout) -> Option<Preview> {
    const ROWS: usize = 4;
    const MOST_COLUMNS: usize = 200;
    let (sample, _) = Records::new(text, frame, frame.heading.is_none()).sample(None).ok()?;
    let width = sample.iter().map(|row| row.cells.len()).chain([frame.titles().len()]).max()?;
    let is_typed = sample.iter().any(|row| row.label.is_some() || row.is_list);
    let is_linked = is_link(frame.dialect.mark()) && frame.heading.is_none();
    if !frame.dialect.has_columns() || is_typed || is_linked || !(1..=MOST_COLUMNS).contains(&width) {
        return None;
    }
    let line = frame.heading.as_ref().map(|heading| heading.span).or(sample.first().map(|row| row.span))?;
    let cells = |row: &Row| (0..width).map(|at| start_of(row.text(at), 200).into()).collect_vec();
    Some(Preview {
        delimiter: frame.dialect.mark().into(),
        heading: frame
            .heading
            .as_ref()
            .map(|_| (0..width).map(|at| start_of(frame.title(at), 200).into()).collect_vec()),
        rows: sample.iter().take(ROWS).map(cells).collect_vec(),
        roles: (0..width).map(|at| plan.role(at).unwrap_or(Role::Ignore)).collect_vec(),
        line: Position::of(text, line.start).line,
    })
}
