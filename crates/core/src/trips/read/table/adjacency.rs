//! A person and then their co-workers on each row.

use super::column::{Column, add, last_of_list};
use super::{Table, plan};
use crate::Result;
use crate::trips::Person;
use crate::trips::read::gather::Gather;
use crate::trips::read::reading::ambiguous;
use crate::trips::read::rows::{Row, Rows};
use crate::trips::read::words::{Kind, whole};
use crate::trips::read::{Format, Reading};

/// Reads all the people of a row, from the columns that the heading does not give to something else.
pub struct Line {
    columns: Vec<Column>,
    /// Cells from here on have no heading.
    free: usize,
}

impl Line {
    pub fn new(table: &Table, gather: &mut Gather) -> Self {
        let people = plan::people_columns(table);
        let is_read = |at: &usize| {
            people.contains(at)
                || table.kind(*at) == Kind::Unknown
                    && (people.len() < 2 || table.title(*at).is_empty())
                    && !table.values(*at).is_empty()
        };
        let read: Vec<_> = (0..table.kinds.len()).filter(is_read).collect();
        let column = |&at: &usize| {
            if read.len() <= 2 && Some(&at) == read.last() {
                Column::listing(table, at, read.first().copied().filter(|&first| first != at), gather)
            } else {
                Column::single(table, at)
            }
        };
        let line = Line { columns: read.iter().map(column).collect(), free: table.kinds.len() };
        table.remark_on_others(gather, &|at| {
            at >= table.kinds.len() || line.columns.iter().any(|column| column.covers(at))
        });
        line
    }

    pub fn read(&self, row: &Row, gather: &mut Gather, people: &mut Vec<Person>) -> Result<()> {
        people.clear();
        self.columns.iter().try_for_each(|column| column.read(row, gather, people))?;
        for (at, cell) in row.cells.iter().enumerate().skip(self.free) {
            if row.labelled && at > 0 && !cell.quoted {
                last_of_list(&cell.text).iter().try_for_each(|name| add(name, true, gather, people))?;
            } else {
                add(&cell.text, !self.columns.is_empty(), gather, people)?;
            }
        }
        Ok(())
    }
}

pub fn read(gather: &mut Gather, table: &mut Table) -> Result<()> {
    if table.heading.is_none()
        && let Some((people, pairs)) = by_position(table.rows.clone())
    {
        gather.remark("Each list holds the co-workers of the person at its position, from 0", gather.text);
        gather.numbered(0, people.into())?;
        return pairs.iter().try_for_each(|&key| gather.pair((key >> 32) as Person, key as Person));
    }
    let line = Line::new(table, gather);
    let margin = plan::people_columns(table).first().or(table.used().first()).copied().unwrap_or(0);
    let (mut row, mut people) = (Row::default(), Vec::new());
    while table.next(&mut row, gather)? {
        line.read(&row, gather, &mut people)?;
        match people[..] {
            _ if row.margin() > margin => gather.remark("No pair is made where the first name is missing", row.source),
            [first, ref others @ ..] => others.iter().try_for_each(|&other| gather.pair(first, other))?,
            [] => {}
        }
    }
    let sample = &table.sample;
    let is_listed = |label: &str| sample.iter().any(|row| row.filled().skip(1).any(|name| name == label));
    if sample.len() > 1 && sample.iter().all(|row| row.labelled && row.count() > 2 && !is_listed(row.first())) {
        gather.remark(
            "Read as a person, not as the name of a team; if it is one, set format to teams",
            sample[0].first(),
        );
    }
    Ok(())
}

/// `[[1,2],[0],[0]]`, where each list belongs to its position and every mention is returned.
/// Gives the number of people, and the pairs as keys.
fn by_position(mut rows: Rows) -> Option<(u32, Vec<u64>)> {
    let (mut row, mut keys) = (Row::default(), Vec::new());
    rows.lists_passed()?;
    while rows.next(&mut row).ok()? {
        let owner = u64::from(rows.lists_passed()?.checked_sub(1).filter(|_| !row.labelled)?);
        for text in row.filled() {
            keys.push(owner << 32 | whole(text).filter(|&other| other != owner && other >> 32 == 0)?);
        }
    }
    keys.sort_unstable();
    let mutual = !keys.is_empty() && keys.iter().all(|key| keys.binary_search(&key.rotate_left(32)).is_ok());
    mutual.then_some((rows.lists_passed()?, keys))
}

/// Short lists of this kind can look just like pairs. Long ones are left to their first list of three.
pub fn refuse_lists_by_position(text: &str) -> Result<()> {
    let wanted = Reading::default();
    let rows = Some(text).filter(|text| text.len() < 1 << 14).and_then(|text| Rows::new(text, &wanted).ok());
    match rows.and_then(by_position) {
        Some((4.., keys)) => {
            let all_pairs = keys.chunks(2).all(|two| two.len() == 2 && two[0] >> 32 == two[1] >> 32)
                && keys.windows(3).all(|three| three[0] >> 32 != three[2] >> 32);
            let other = Reading::of(if all_pairs { Format::Json } else { Format::Teams });
            let why = "Each list may hold the co-workers of the person at its position.";
            Err(ambiguous(why, vec![Reading::of(Format::Adjacency), other]))
        }
        _ => Ok(()),
    }
}
