//! The contest form: a first line `people pairs`, and then the pairs, as numbers.

use crate::trips::read::gather::Gather;
use crate::trips::read::reading::ambiguous;
use crate::trips::read::rows::{Row, Rows};
use crate::trips::read::words::whole;
use crate::trips::read::{Format, Reading};
use crate::{Result, limits};

struct Counts {
    people: u64,
    pairs: Option<u64>,
}

/// Takes the counts: both on one line, one on each of two, or only that of the people.
fn counts(rows: &mut Rows) -> Option<Counts> {
    let mut row = Row::default();
    rows.next(&mut row).ok()?;
    let people = whole(row.text(0))?;
    if row.cells.len() > 1 {
        return (row.cells.len() == 2).then_some(Counts { people, pairs: Some(whole(row.text(1))?) });
    }
    let mut ahead = rows.clone();
    if ahead.next(&mut row).ok()? && row.cells.len() == 1 {
        *rows = ahead;
        return Some(Counts { people, pairs: Some(whole(row.text(0))?) });
    }
    Some(Counts { people, pairs: None })
}

/// True if the text can only be counted; an error if it is just as good a list of pairs.
pub fn detect(rows: &Rows, sample: &[Row], wanted: &Reading) -> Result<bool> {
    let open = wanted.format.is_none() && wanted.header.is_none() && wanted.columns.is_none();
    let mut rows = rows.clone();
    let Some(counts) = counts(&mut rows).filter(|_| open && matches!(wanted.delimiter.as_deref(), Some(" " | "\t")))
    else {
        return Ok(false);
    };
    let (mut row, mut found, mut weighted, mut ends) = (Row::default(), 0, true, [false; 2]);
    while rows.next(&mut row)? {
        found += 1;
        let fits = |at| whole(row.text(at)).filter(|&number| number <= counts.people);
        let (Some(a), Some(b), 2 | 3) = (fits(0), fits(1), row.cells.len()) else { return Ok(false) };
        ends = [ends[0] || a.min(b) == 0, ends[1] || a.max(b) == counts.people];
        weighted &= row.cells.len() == 3;
        if ends == [true; 2] || row.labelled || counts.pairs.is_some_and(|pairs| found > pairs) {
            return Ok(false);
        }
    }
    let is_matrix = counts.pairs.is_none() && weighted && counts.people == 3 && found == 3;
    if found == 0 || is_matrix || counts.pairs.is_some_and(|pairs| pairs != found) {
        return Ok(false);
    }
    if weighted || counts.pairs.is_some() && sample[0].cells.len() == 1 {
        return Ok(true);
    }
    let choice = |format| Reading { format: Some(format), ..wanted.clone() };
    Err(ambiguous(
        "The first line may hold the counts, or people.",
        vec![choice(Format::Counted), choice(Format::Pairs)],
    ))
}

pub fn read(gather: &mut Gather, mut rows: Rows) -> Result<()> {
    let mut row = Row::default();
    rows.clone().read(&mut row, gather)?;
    let Some(Counts { people, pairs }) = counts(&mut rows) else {
        let at = row.cells.first().map_or(0, |cell| cell.at);
        return Err(gather.error(at, "The first line must give the number of people and of pairs, as in “5 3”."));
    };
    limits::within("The number of people", people, limits::PEOPLE)?;
    gather.expect_pairs(pairs.unwrap_or(0))?;
    let first_line = row.source;

    let (mut ahead, mut first) = (rows.clone(), 1);
    while first == 1 && ahead.next(&mut row)? {
        first = u64::from(whole(row.text(0)) != Some(0) && whole(row.text(1)) != Some(0));
    }
    gather.numbered(first, people)?;
    let mut found = 0;
    while rows.read(&mut row, gather)? {
        let [a, b] = [0, 1].map(|at| match whole(row.text(at)) {
            Some(number) if (first..first + people).contains(&number) => Ok((number - first) as u32),
            _ => {
                let message =
                    format!("A pair needs two numbers from {first} to {}.", (first + people).saturating_sub(1));
                Err(gather.error(row.cells.get(at).unwrap_or(&row.cells[0]).at, &message))
            }
        });
        gather.pair(a?, b?)?;
        if row.cells.len() > 2 {
            gather.remark("Left out after a pair", row.text(2));
        }
        found += 1;
    }
    if pairs.is_some_and(|pairs| pairs != found) {
        gather.remark("The number of pairs is not the one promised, so the file may be incomplete", first_line);
    }
    Ok(())
}
