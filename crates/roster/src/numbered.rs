//! Two forms in which people are only numbers: counts and then pairs, as in contests, and lists by position.

use triptych_core::{Result, limits, msg};

use crate::draft::Draft;
use crate::note::{Finding, Notes};
use crate::rows::{Dialect, Row, Rows};
use crate::text::{Span, whole};
use crate::vocabulary::Rule;

/// The lines of counts at the top.
pub struct Counts {
    people: u64,
    pairs: Option<u64>,
    span: Span,
}

/// `n m` on one line or on two, or only `n`. A `1` before `n m` is the number of test cases.
fn counts(rows: &mut Rows, is_one_of_many: bool) -> Option<Counts> {
    let (mut row, notes) = (Row::default(), &mut Notes::default());
    rows.next(&mut row, notes).ok()?;
    if is_one_of_many {
        (row.cells.len() == 1 && row.text(0) == "1" && rows.next(&mut row, notes).ok()?).then_some(())?;
    }
    let (people, span) = (whole(row.text(0))?, row.span);
    if row.cells.len() > 1 {
        return (row.cells.len() == 2).then_some(Counts { people, pairs: Some(whole(row.text(1))?), span });
    }
    let mut ahead = rows.clone();
    if ahead.next(&mut row, notes).ok()? && row.cells.len() == 1 {
        *rows = ahead;
        return Some(Counts { people, pairs: Some(whole(row.text(0))?), span });
    }
    Some(Counts { people, pairs: None, span })
}

/// A line of zeros after the last pair ends the input.
fn is_end(row: &Row, found: u64, counts: &Counts) -> bool {
    counts.pairs == Some(found) && row.filled().all(|text| text == "0")
}

/// The counts and the rows after them, if every row agrees with the counts.
fn agreeing<'a>(text: &'a str, dialect: &'a Dialect) -> Option<(Counts, Rows<'a>)> {
    [true, false].into_iter().find_map(|is_one_of_many| {
        let mut rows = Rows::new(text, dialect, true);
        let counts = counts(&mut rows, is_one_of_many)?;
        let (mut ahead, mut row, mut found, mut ends) = (rows.clone(), Row::default(), 0, [false; 2]);
        while ahead.next(&mut row, &mut Notes::default()).ok()? {
            if is_end(&row, found, &counts) {
                continue;
            }
            found += 1;
            let fits = |at| whole(row.text(at)).filter(|&number| number <= counts.people);
            let (Some(a), Some(b), 2 | 3, None) = (fits(0), fits(1), row.cells.len(), &row.label) else { return None };
            ends = [ends[0] || a.min(b) == 0, ends[1] || a.max(b) == counts.people];
            (ends != [true; 2] && counts.pairs.is_none_or(|pairs| found <= pairs)).then_some(())?;
        }
        (found > 0 && counts.pairs.is_none_or(|pairs| pairs == found)).then_some((counts, rows))
    })
}

pub fn may_be_counted(text: &str, dialect: &Dialect) -> bool {
    dialect.has_columns()
        && !dialect.is_whole_lines
        && matches!(dialect.mark(), " " | "\t")
        && agreeing(text, dialect).is_some()
}

pub fn read_counted<'a>(draft: &mut Draft<'a>, dialect: &'a Dialect) -> Result<()> {
    let mut rows = Rows::new(draft.text, dialect, true);
    let Some((counts, mut rows)) = agreeing(draft.text, dialect).or_else(|| Some((counts(&mut rows, false)?, rows)))
    else {
        return Err(draft.error(0, msg!("roster-no-counts")));
    };
    let people = limits::within(msg!("trips-too-many-people"), counts.people, limits::PEOPLE)?.into();
    draft.expect_pairs(counts.pairs.unwrap_or(0))?;

    let (mut ahead, mut row, mut first, mut found) = (rows.clone(), Row::default(), 1, 0);
    while first == 1 && ahead.next(&mut row, &mut Notes::default())? && !is_end(&row, found, &counts) {
        (first, found) = (u64::from(row.text(0) != "0" && row.text(1) != "0"), found + 1);
    }
    draft.numbered(first, people)?;
    found = 0;
    while rows.next(&mut row, &mut draft.notes)? && !is_end(&row, found, &counts) {
        let [a, b] = [0, 1].map(|at| match whole(row.text(at)) {
            Some(number) if (first..first + people).contains(&number) => Ok((number - first) as u32),
            _ => {
                let message = msg!("roster-out-of-range", first, last = (first + people).saturating_sub(1));
                Err(draft.error(row.span_of(at).unwrap_or(row.span).start, message))
            }
        });
        draft.link(Rule::Apart, a?, b?);
        row.span_of(2).inspect(|&weight| draft.note(Finding::AfterPair, weight));
        found += 1;
    }
    if counts.pairs.is_some_and(|pairs| pairs != found) {
        draft.note(Finding::CountDiffers, counts.span);
    }
    Ok(())
}

/// `[[1,2],[0],[0]]`, where each list belongs to the person at its position.
pub struct Lists {
    people: u32,
    pairs: Vec<[u32; 2]>,
    /// Some list has more than two numbers.
    pub is_wide: bool,
}

impl Lists {
    /// `None` unless every mention is returned, or the lists differ in length as pairs cannot.
    pub fn find(text: &str, dialect: &Dialect) -> Option<Self> {
        let (mut rows, mut row, mut pairs) = (Rows::new(text, dialect, true), Row::default(), Vec::new());
        let (mut twos, mut is_wide) = (0, false);
        while rows.next(&mut row, &mut Notes::default()).ok()? {
            let owner = rows.lists_passed().checked_sub(1).filter(|_| row.label.is_none())?;
            twos += u32::from(row.cells.len() == 2);
            is_wide |= row.cells.len() > 2;
            for text in row.filled() {
                pairs.push([owner, text.parse().ok().filter(|&other| other != owner)?]);
            }
        }
        let (people, mut sorted) = (rows.lists_passed(), pairs.clone());
        triptych_core::sort::pairs(&mut sorted);
        let is_mutual = pairs.iter().all(|&[a, b]| sorted.binary_search(&[b, a]).is_ok());
        let fits = !pairs.is_empty() && pairs.iter().all(|&[_, other]| other < people);
        (fits && (is_mutual || twos < people && people > 2)).then_some(Lists { people, pairs, is_wide })
    }

    pub fn read(&self, draft: &mut Draft) -> Result<()> {
        draft.note(Finding::ByPosition, Span::of(draft.text, draft.text));
        draft.numbered(0, self.people.into())?;
        self.pairs.iter().for_each(|&[a, b]| draft.link(Rule::Apart, a, b));
        Ok(())
    }
}
