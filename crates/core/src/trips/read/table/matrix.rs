//! Grids of marks: a square matrix of people, or people against teams.

use super::teams::Teams;
use super::{LEFT_OUT, TITLES, aside, is_footnote, is_totals};
use crate::Result;
use crate::trips::Person;
use crate::trips::names::Names;
use crate::trips::read::gather::{Gather, tidy};
use crate::trips::read::reading::ambiguous;
use crate::trips::read::rows::{Row, Rows};
use crate::trips::read::words::{Kind, among, is_measure, is_title, is_total, kind, stem, whole};
use crate::trips::read::{Format, Reading};
use crate::trips::roster::plain_name;

#[derive(Default)]
pub struct Grid {
    titles: usize,
    /// The cell of the top row at which the labels start, if there are any.
    top_labels: Option<usize>,
    /// The column of the labels at the side.
    side_labels: Option<usize>,
    /// The column at which the marks start.
    start: usize,
    size: usize,
    holds: Holds,
    /// The columns that are taken out of each row before all else.
    aside: Vec<usize>,
    /// The first cell of each of those that holds something.
    left_out: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Holds {
    #[default]
    Pairs,
    TeamsAcross,
    TeamsDown,
}

const YES: &str = "1 1.0 x y yes true t ✓ ✔ ✗ × • ● * +";
const NO: &str = "no n false f - – — . · n/a na nan null none inf ∞";

fn is_zero(text: &str) -> bool {
    match text.as_bytes() {
        [b'0', rest @ ..] | [b'-' | b'+', b'0', rest @ ..] => rest.iter().all(|byte| b"0.,%eE+- ".contains(byte)),
        rest => rest.is_empty(),
    }
}

fn is_tick(text: &str) -> bool {
    is_zero(text) || among(text, YES) || among(text, NO)
}

pub fn is_mark(text: &str) -> bool {
    is_tick(text) || is_measure(text)
}

/// The layout of the grid, if the rows are one or are wanted as one.
pub fn detect(rows: &Rows, sample: &[Row], wanted: &Reading) -> Result<Option<Grid>> {
    let forced = wanted.format == Some(Format::Matrix);
    if !matches!(wanted.format, None | Some(Format::Matrix | Format::Teams)) || wanted.columns.is_some() && !forced {
        return Ok(None);
    }
    let widest = sample.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let is_above = |row: &&Row| {
        row.count() == 1 && sample.len() > 1 && (row.written == 1 || !is_mark(row.first()) && row.margin() == 0)
            || is_title(row.first()) && row.cells.len() < widest
    };
    let titles = sample.iter().take_while(is_above).count();
    let sample: Vec<_> = sample[titles..].iter().filter(|row| !is_totals(row) && !is_footnote(row)).collect();
    let aside = sample.split_first().map_or(Vec::new(), |(top, body)| aside::columns(top, body));
    if !aside.is_empty() {
        let mut narrowed: Vec<_> = sample.iter().map(|&row| row.clone()).collect();
        narrowed.iter_mut().for_each(|row| aside::remove(row, &aside));
        let narrowed: Vec<_> = narrowed.iter().filter(|row| row.count() > 0).collect();
        let labelled = |sample: &[&Row], wanted: &Reading| {
            let grid = layout(rows, sample, titles, widest, wanted).ok().flatten();
            grid.filter(|grid| grid.top_labels.and(grid.side_labels).is_some() && grid.holds == Holds::Pairs)
        };
        // Asking for a matrix must not take columns from one that is detected whole.
        let open = Reading { format: None, ..wanted.clone() };
        let is_whole = forced && labelled(&narrowed, &open).is_none() && labelled(&sample, &open).is_some();
        if let Some(grid) = labelled(&narrowed, wanted).filter(|_| !is_whole) {
            let first_cell = |&at: &usize| sample.iter().map(|row| row.text(at)).find(|text| !text.is_empty());
            let left_out = aside.iter().filter_map(first_cell).map(String::from).collect();
            return Ok(Some(Grid { aside, left_out, ..grid }));
        }
    }
    layout(rows, &sample, titles, widest, wanted)
}

/// `sample` starts below the titles.
fn layout(rows: &Rows, sample: &[&Row], titles: usize, widest: usize, wanted: &Reading) -> Result<Option<Grid>> {
    let forced = wanted.format == Some(Format::Matrix);
    let Some((top, body)) = sample.split_first() else {
        return Ok(forced.then_some(Grid { titles, ..Grid::default() }));
    };
    let margin = sample.iter().map(|row| row.margin()).min().unwrap_or(0);
    let end = top.cells.len() - usize::from(is_total(top.text(top.cells.len() - 1)));
    let marks_from = |rows: &[&Row], start: usize, test: fn(&str) -> bool| {
        rows.iter().all(|row| row.cells.iter().take(end.max(start + 1)).skip(start).all(|cell| test(&cell.text)))
    };
    let grid = |top_labels: Option<usize>, side: bool, size, holds| {
        let start = margin + usize::from(side);
        Grid { titles, top_labels, side_labels: side.then_some(margin), start, size, holds, ..Grid::default() }
    };
    let as_pairs = wanted.format != Some(Format::Teams);

    // Labels at the top and the side. R leaves out the corner, and so does a table laid out with spaces.
    let no_corner = body.first().is_some_and(|row| row.text(margin) == top.text(margin) && row.written > top.written);
    let labels_at = margin + usize::from(!no_corner);
    let labels = top.cells.get(labels_at..end).unwrap_or(&[]);
    let corner = if no_corner { "" } else { top.text(margin) };
    let is_label = |text: &str| {
        labels.iter().any(|label| {
            label.text == text || labels.len() < 200 && plain_name(&tidy(&label.text)) == plain_name(&tidy(text))
        })
    };
    let matching = body.iter().filter(|row| is_label(row.text(margin))).count();
    let distinct = labels
        .iter()
        .take(3)
        .enumerate()
        .all(|(at, label)| !label.text.is_empty() && labels[..at].iter().all(|other| other.text != label.text));
    if wanted.header != Some(false) && distinct && !body.is_empty() && (labels.len() > 1 || forced && corner.is_empty())
    {
        let may_be_data = is_measure(corner)
            || no_corner && is_mark(top.first()) && !top.filled().eq(body.iter().map(|row| row.first()));
        let is_corner = corner.is_empty() || kind(corner) != Kind::Unknown;
        let square = 2 * matching > body.len() && (matching == labels.len() || is_corner || body.len() > 100);
        let ticks = marks_from(body, margin + 1, is_tick);
        let all_marked = body.iter().any(|row| row.count() > 1) || is_corner;
        let top_is_labels = !may_be_data || wanted.header.is_some();
        let holds_marks = all_marked && marks_from(body, margin + 1, is_mark);
        let labels_agree = corner.is_empty() && matching == labels.len();
        if as_pairs && square && top_is_labels && (forced || holds_marks || labels_agree) {
            return Ok(Some(grid(Some(labels_at), true, labels.len(), Holds::Pairs)));
        }
        let heads_a_list = |text: &str| !matches!(kind(text), Kind::Unknown | Kind::Team) && stem(text).is_none();
        let labels_are_names =
            !labels.iter().any(|label| heads_a_list(&label.text) || is_tick(&label.text) && label.text != "1");
        let ticked = body.iter().any(|row| row.count() > 1)
            && !body.iter().all(|row| {
                is_mark(row.first()) && row.margin() == margin && kind(corner) == Kind::Unknown && !corner.is_empty()
            });
        let has_names_on_both_sides =
            labels.len() > 2 && body.len() > 1 && !is_mark(top.text(margin + 2)) && !marks_from(body, margin, is_tick);
        let crosses_two_lists = matching == 0 && labels_are_names && (is_corner || has_names_on_both_sides);
        if !forced && ticks && ticked && crosses_two_lists {
            let down = matches!(kind(corner), Kind::Team | Kind::Department);
            return Ok(Some(grid(
                Some(labels_at),
                true,
                labels.len(),
                if down { Holds::TeamsDown } else { Holds::TeamsAcross },
            )));
        }
    }
    if !as_pairs {
        return Ok(None);
    }

    // Labels on one side at most. Without any, an empty first column is part of the matrix.
    let numbers_head_ticks = body.len() == end - margin
        && !marks_from(&sample[..1], margin, is_tick)
        && marks_from(body, margin, is_tick)
        && body.iter().all(|row| row.written == top.written);
    let has_top = wanted.header.unwrap_or(numbers_head_ticks || !marks_from(&sample[..1], margin + 1, is_mark));
    let body = if has_top { body } else { sample };
    let has_side = !has_top && !marks_from(body, margin, is_mark);
    let mut grid = grid(has_top.then_some(margin), has_side, 0, Holds::Pairs);
    let (ticks, marks) = (marks_from(body, grid.start, is_tick), marks_from(body, grid.start, is_mark));
    if !(forced || marks && widest >= 2) {
        return Ok(None);
    }
    let width = top.cells.len().max(widest).saturating_sub(grid.start);
    grid.size = if has_top {
        end - margin
    } else {
        count_rows(rows, titles, if forced { usize::MAX } else { top.written + 1 })?
    };
    if !has_top && !has_side && top.written == grid.size {
        grid.start = 0;
    }
    let cell = |row: usize, column: usize| body.get(row).map(|row| row.text(grid.start + column));
    let seen = body.len().min(grid.size);
    let full = width <= grid.size
        && body.iter().all(|row| row.written >= grid.start + grid.size)
        && (!has_top || body.len() == grid.size || body.len() > 100);
    let mirrored = || {
        (0..seen).all(|a| {
            cell(a, a).is_some_and(|text| is_zero(text) || among(text, NO)) && (0..a).all(|b| cell(a, b) == cell(b, a))
        })
    };
    let only_bits = || {
        body.iter()
            .all(|row| row.filled().skip(usize::from(has_side)).all(|text| whole(text).is_some_and(|bit| bit < 2)))
    };
    let unlabelled = !has_top && !has_side;
    let may_be_two_pairs = grid.size == 2 && full && unlabelled && wanted.delimiter.is_some();
    if !forced && may_be_two_pairs && only_bits() && mirrored() {
        let choice = |format| Reading { format: Some(format), ..wanted.clone() };
        return Err(ambiguous(
            "These may be the pairs of two people, or their matrix.",
            vec![choice(Format::Matrix), choice(Format::Pairs)],
        ));
    }
    // Rows of only 0 and 1 are a matrix even if they are not square, so that the error says what is missing.
    let unfinished = unlabelled && top.count() > 2 && only_bits();
    Ok((forced || grid.size > 2 && full && (ticks || mirrored()) || unfinished).then_some(grid))
}

/// How many rows of marks there are, counting no further than `most`.
fn count_rows(rows: &Rows, titles: usize, most: usize) -> Result<usize> {
    let (mut rows, mut row, mut passed, mut count) = (rows.clone(), Row::default(), 0, 0);
    while count < most && rows.next(&mut row)? {
        passed += 1;
        count += usize::from(passed > titles && !is_totals(&row) && !is_footnote(&row));
    }
    Ok(count)
}

/// Fills `row` with the next one of the grid, and notes what is skipped.
fn next<'a>(rows: &mut Rows<'a>, row: &mut Row<'a>, aside: &[usize], gather: &mut Gather) -> Result<bool> {
    while rows.read(row, gather)? {
        if !is_totals(row) && !is_footnote(row) {
            aside::remove(row, aside);
            if !row.cells.is_empty() {
                return Ok(true);
            }
        }
        gather.remark(TITLES, row.source);
    }
    Ok(false)
}

pub fn read(gather: &mut Gather, mut rows: Rows, grid: &Grid, base: Reading) -> Result<Reading> {
    let mut row = Row::default();
    for _ in 0..grid.titles {
        rows.read(&mut row, gather)?;
        gather.remark(TITLES, row.source);
    }
    grid.left_out.iter().for_each(|cell| gather.remark(LEFT_OUT, cell));
    let (across, has_totals) = people_across(gather, &mut rows, grid)?;
    let (mut teams, mut place) = (Teams::default(), 0);
    // The labels at the top are often in capitals when those at the side are not.
    let mut plain_labels = Names::default();
    across.iter().for_each(|&person| _ = plain_labels.number(&plain_name(gather.roster().name(person))));
    let plain_labels = Some(plain_labels).filter(|plain| plain.count() as usize == across.len());
    while next(&mut rows, &mut row, &grid.aside, gather)? {
        let fault = |column: usize, message: &str| gather.error(row.cells[column.min(row.cells.len() - 1)].at, message);
        let by_place = grid.top_labels.is_none() || grid.side_labels.is_none();
        if row.cells.len() > grid.start + grid.size + usize::from(has_totals)
            || by_place && (place >= grid.size || row.written < grid.start + grid.size)
        {
            return Err(fault(
                grid.start + grid.size,
                &format!("A matrix must be square, but this row does not fit one of {0} by {0}.", grid.size),
            ));
        }
        let own = match grid.side_labels.map(|column| row.text(column)) {
            _ if grid.holds == Holds::TeamsDown => place as u32,
            _ if by_place => across[place],
            Some("") | None => return Err(fault(0, "This row needs a name in front.")),
            Some(label) => match plain_labels.as_ref().and_then(|plain| plain.find(&plain_name(label))) {
                Some(person) => person,
                None => gather.person(label)?,
            },
        };
        if grid.holds == Holds::Pairs && own as usize >= grid.size {
            gather.remark("These label a row, but no column", row.first());
        }
        for (column, cell) in row.cells.iter().skip(grid.start).take(grid.size).enumerate() {
            match grid.holds {
                _ if is_zero(&cell.text) => {}
                _ if cell.text != "1" && among(&cell.text, NO) => gather.remark("Read as 0", &cell.text),
                Holds::Pairs => gather.pair(own, across[column])?,
                Holds::TeamsAcross => teams.add(column as u32, &[own]),
                Holds::TeamsDown => teams.add(own, &[across[column]]),
            }
        }
        place += 1;
    }
    if grid.holds == Holds::Pairs && place < grid.size {
        gather.remark("There are fewer rows than columns, so pairs may be missing after", row.source);
    }
    teams.pair_up(gather)?;
    let format = if grid.holds == Holds::Pairs { Format::Matrix } else { Format::Teams };
    Ok(Reading { format: Some(format), header: Some(grid.top_labels.is_some()), columns: None, ..base })
}

/// The person of each column, and whether a column of totals follows. Passes the top row if it holds labels.
fn people_across(gather: &mut Gather, rows: &mut Rows, grid: &Grid) -> Result<(Vec<Person>, bool)> {
    let (mut row, mut people) = (Row::default(), Vec::new());
    let mut add = |gather: &mut Gather, row: &Row, column: usize| {
        let person = gather.person(row.text(column))?;
        if row.text(column).is_empty() || person as usize != people.len() {
            let at = row.cells[column.min(row.cells.len() - 1)].at;
            return Err(gather.error(at, "Each label of a matrix must be a different name."));
        }
        people.push(person);
        Ok(())
    };
    match (grid.top_labels, grid.side_labels) {
        (Some(start), _) => {
            next(rows, &mut row, &grid.aside, gather)?;
            if grid.holds == Holds::TeamsAcross {
                gather.remark("The columns are read as teams, and the rows as people", row.source);
            } else {
                (start..start + grid.size).try_for_each(|column| add(gather, &row, column))?;
            }
            let has_totals = row.cells.len() > start + grid.size;
            if has_totals {
                gather.remark(LEFT_OUT, row.text(start + grid.size));
            }
            return Ok((people, has_totals));
        }
        (None, Some(column)) => {
            let mut ahead = rows.clone();
            while ahead.next(&mut row)? {
                if !is_totals(&row) && !is_footnote(&row) {
                    add(gather, &row, column)?;
                }
            }
        }
        (None, None) => {
            gather.numbered(1, grid.size as u64)?;
            people.extend(0..grid.size as Person);
        }
    }
    Ok((people, false))
}
