//! Changes to single cells and rows of a table, which leave every other byte as it is.

use std::ops::Range;

use triptych_core::sort;
use triptych_roster::{Sheet, SheetRow, in_quotes};

/// A range of the text, and what takes its place.
pub type Patch = (Range<usize>, String);

/// What may stand between the items of a list in a cell. The longer come before their own starts.
const SEPARATORS: [&str; 17] =
    [", and ", "; ", ";", ", ", ",", " | ", "|", "\r\n", "\n", " and ", " & ", " + ", " / ", "/", "、", "，", " "];

/// A patch that overlaps an earlier one is left out.
pub fn apply(sheet: &Sheet, patches: Vec<Patch>) -> String {
    // Of two with one start, the longer goes first.
    let longest = sort::order(&mut patches.iter().map(|(range, _)| !(range.end as u32)));
    let order = sort::order(&mut longest.iter().map(|&at| patches[at].0.start as u32));
    let (mut text, mut done) = (String::new(), 0);
    for (range, new) in order.into_iter().map(|at| &patches[longest[at]]) {
        if range.start >= done {
            text.extend([&sheet.text[done..range.start], new]);
            done = range.end;
        }
    }
    text + &sheet.text[done..]
}

pub fn value(row: &SheetRow, column: usize) -> &str {
    row.cells.get(column).map_or("", |(_, value)| value)
}

/// A value as a cell. A spreadsheet would run one that starts like a formula, unless it is written as text.
fn written(sheet: &Sheet, value: &str) -> String {
    match value {
        _ if value.len() > 1 && value.starts_with(['=', '+', '-', '@']) => format!("={}", in_quotes(value)),
        _ if value.contains(&sheet.delimiter) || value.contains(['"', '\r', '\n']) => in_quotes(value),
        _ => value.into(),
    }
}

pub fn set(sheet: &Sheet, row: &SheetRow, column: usize, value: &str) -> Patch {
    let cell = written(sheet, value);
    if let Some((span, _)) = row.cells.get(column) {
        return (span.start..span.end, cell);
    }
    let end = row.cells.last().map_or(row.span.start, |(span, _)| span.end);
    let [before, after] = [column + 1 - row.cells.len(), row.width.saturating_sub(column + 1)];
    (end..row.span.end, sheet.delimiter.repeat(before) + &cell + &sheet.delimiter.repeat(after))
}

/// Takes a cell out with the delimiter before it, so that the later ones move up.
pub fn remove(row: &SheetRow, column: usize) -> Option<Patch> {
    let end = |column: usize| row.cells.get(column).map(|(span, _)| span.end);
    match column.checked_sub(1) {
        Some(before) => Some((end(before)?..end(column)?, String::new())),
        None => Some((row.span.start..row.cells.get(1)?.0.start, String::new())),
    }
}

pub fn remove_row(sheet: &Sheet, row: &SheetRow) -> Patch {
    let rest = &sheet.text[row.span.end..];
    let line_end = if rest.starts_with("\r\n") { 2 } else { usize::from(rest.starts_with(['\r', '\n'])) };
    (row.span.start..row.span.end + line_end, String::new())
}

/// `text` with more rows at its end. Each gives the values of some columns.
pub fn with_rows(sheet: &Sheet, text: &str, rows: &[Vec<(usize, &str)>]) -> String {
    let line_end = ["\r\n", "\r"].into_iter().find(|end| sheet.text.contains(end)).unwrap_or("\n");
    let width = sheet.rows.iter().chain(&sheet.heading).map(|row| row.width).min().unwrap_or(0);
    let is_padded = sheet.heading.iter().chain(&sheet.rows).any(|row| match &row.cells[..] {
        [(first, _), (second, value), ..] => {
            !value.is_empty() && sheet.text[first.end..second.start] == sheet.delimiter.clone() + " "
        }
        _ => false,
    });
    let delimiter = sheet.delimiter.clone() + if is_padded { " " } else { "" };
    let (body, after) = text.split_at(text.trim_end_matches(['\r', '\n']).len());
    let mut text = String::from(body);
    for row in rows {
        let mut cells = vec![String::new(); row.iter().fold(width, |width, (column, _)| width.max(column + 1))];
        row.iter().for_each(|&(column, value)| cells[column] = written(sheet, value));
        text.extend([line_end, cells.join(&delimiter).trim_end_matches(' ')]);
    }
    text + after
}

/// A list without one of its items, and without the separator that went with it.
pub fn without_item(list: &str, item: &str) -> String {
    let after = |rest: &str| SEPARATORS.iter().find(|mark| rest.starts_with(**mark)).map(|mark| mark.len());
    let before = |front: &str| SEPARATORS.iter().find(|mark| front.ends_with(**mark)).map(|mark| mark.len());
    let cuts = list.match_indices(item).filter_map(|(start, _)| {
        let (front, rest) = (&list[..start], &list[start + item.len()..]);
        let edges = [before(front).or(front.is_empty().then_some(0))?, after(rest).or(rest.is_empty().then_some(0))?];
        // A space may be inside a name, as in “Ann Lee; Ann”, so a surer separator is preferred.
        let spaces =
            usize::from(edges[0] == 1 && front.ends_with(' ')) + usize::from(edges[1] == 1 && rest.starts_with(' '));
        Some((
            spaces,
            if rest.is_empty() { front[..start - edges[0]].into() } else { String::from(front) + &rest[edges[1]..] },
        ))
    });
    cuts.min_by_key(|(spaces, _)| *spaces).map_or(list.into(), |(_, list)| list)
}

/// The separator that the lists of this table use.
pub fn separator(sheet: &Sheet) -> &'static str {
    let listed =
        |row: &'_ SheetRow| row.mentions.iter().find(|mention| mention.in_list.is_some()).map(|mention| mention.column);
    let list = sheet.rows.iter().find_map(|row| Some(value(row, listed(row)?))).unwrap_or("");
    let usual = if sheet.delimiter == ";" { ", " } else { "; " };
    SEPARATORS[1..9].iter().find(|mark| list.contains(**mark)).map_or(usual, |mark| mark)
}
