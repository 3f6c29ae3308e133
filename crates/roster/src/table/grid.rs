//! Proposes to read a table as a matrix: people down, the same people across, and a mark for each pair.

use std::rc::Rc;

use triptych_core::trips::Names;
use triptych_core::{CollectVec, Result};

use super::by_cells::WIDE;
use super::heading::{Top, cells};
use super::layout::{Frame, Heading, Layout, Plan};
use super::records::Records;
use crate::reading::{Format, Reading, Role};
use crate::rows::{Dialect, Row};
use crate::text::{fold, is_measure, whole};
use crate::vocabulary::{is_heading_word, is_total, tick};

/// How far in the labels at the side are looked for.
const MOST_BEFORE: usize = 6;

fn is_mark(text: &str) -> bool {
    tick(text).is_some() || is_measure(text)
}

pub fn layout(text: &str, dialect: &Dialect, wanted: &Reading) -> Result<Option<Layout>> {
    let frame = Frame { dialect: dialect.clone(), heading: None, start: 0 };
    let (sample, is_whole) = Records::new(text, &frame, false).sample(None)?;
    let is_lone = |row: &&Row| row.count() == 1 && row.written == 1 || row.count() == 1 && !is_mark(row.text(0));
    let titles = Top { text, rows: &sample, is_spaced: dialect.mark() == " " }.titles();
    let titles = titles + sample[titles..].iter().take_while(is_lone).count();
    let Some((top, body)) = sample[titles.min(sample.len().saturating_sub(1))..].split_first() else { return Ok(None) };
    let shape = |is_forced, header| {
        let grid = Grid { top, body, is_whole, is_forced, header };
        let shape = grid.labelled().or_else(|| grid.by_place(dialect));
        shape.filter(|(titles, ..)| wanted.header.is_none_or(|header| header == titles.is_some()))
    };
    // The options only allow more. A matrix that is found without them is the same with them.
    let is_forced = wanted.format == Some(Format::Matrix);
    let found = shape(false, None).or_else(|| shape(false, Some(wanted.header?)));
    let Some((titles, roles, cost)) = found.or_else(|| is_forced.then(|| shape(true, wanted.header))?) else {
        return Ok(None);
    };
    let heading = titles.map(|titles| Heading { titles, span: top.span });
    let start = if heading.is_some() { top.span.end } else { top.span.start };
    let plan = Plan { format: Format::Matrix, roles: wanted.roles.clone().unwrap_or(roles), rest: None, cost };
    Ok(Some(Layout { frame: Rc::new(Frame { heading, start, ..frame.clone() }), plan }))
}

struct Grid<'g> {
    top: &'g Row<'g>,
    body: &'g [Row<'g>],
    is_whole: bool,
    is_forced: bool,
    header: Option<bool>,
}

/// The titles if the top row holds any, the roles and the cost.
type Shape = (Option<Vec<String>>, Vec<Role>, u32);

impl Grid<'_> {
    /// The names at the top are those at the side. Other columns, such as a department, are left out.
    fn labelled(&self) -> Option<Shape> {
        let Grid { top, body, .. } = *self;
        let mut titles = cells(top);
        // R leaves out the corner, and so does a table laid out with spaces.
        let is_shifted =
            |row: &Row| row.text(0) == top.text(0) && !row.text(0).is_empty() && row.written == top.written + 1;
        let lacks_corner =
            body.first().is_some_and(is_shifted) && body.get(1).is_none_or(|row| row.text(0) != top.text(0));
        if lacks_corner {
            titles.insert(0, String::new());
        }
        let width = body.iter().fold(titles.len(), |width, row| width.max(row.cells.len()));
        titles.resize(width, String::new());
        (0..MOST_BEFORE.min(width)).filter(|_| self.header != Some(false)).find_map(|side| {
            let (mut down, mut across) = (Names::default(), Names::default());
            body.iter().for_each(|row| _ = down.number(&fold(row.text(side))));
            titles[side + 1..]
                .iter()
                .filter(|title| !title.is_empty())
                .for_each(|title| _ = across.number(&fold(title)));
            let matching = body.iter().filter(|row| across.find(&fold(row.text(side))).is_some()).count();
            let has_marks = |at: usize| body.iter().all(|row| is_mark(row.text(at)));
            let role = |at: usize| match titles[at].as_str() {
                _ if at == side => Role::Person,
                title if at < side || title.is_empty() || is_total(title) => Role::Ignore,
                title if down.find(&fold(title)).is_some() => Role::Mark,
                _ if 2 * down.count() as usize <= body.len().max(2) + 1 && titles[side].is_empty() => Role::Mark,
                title if has_marks(at) && !(self.is_whole && is_heading_word(title)) => Role::Mark,
                _ => Role::Ignore,
            };
            let roles = (0..width).map(role).collect_vec();
            let marks = || (0..width).filter(|&at| roles[at] == Role::Mark);
            let is_corner = titles[side].is_empty() || is_heading_word(&titles[side]);
            let is_numbers = is_measure(&titles[side]) || lacks_corner && is_mark(top.first()) && matching < body.len();
            let is_marked = marks().all(has_marks)
                && (is_corner || body.iter().any(|row| marks().any(|at| !row.text(at).is_empty())));
            let are_distinct = titles[side].is_empty() || marks().count() <= across.count() as usize;
            let is_square = are_distinct && 2 * matching > body.len() && marks().count() > usize::from(!self.is_forced);
            let has_same_names = is_corner && matching == body.len() && !marks().all(|at| is_measure(&titles[at]));
            let is_matrix = self.is_forced || is_marked || has_same_names;
            (is_square && is_matrix && (!is_numbers || self.header.is_some()))
                .then(|| (Some(titles.clone()), roles.clone(), 0))
        })
    }

    /// The nth row and the nth column are the same person, whatever labels either has.
    fn by_place(&self, dialect: &Dialect) -> Option<Shape> {
        let Grid { top, body, .. } = *self;
        let all = || std::iter::once(top).chain(body);
        let margin = all().map(|row| row.cells.iter().take_while(|cell| cell.text.is_empty()).count()).min()?;
        let is_all =
            |row: &Row, from: usize, test: fn(&str) -> bool| row.cells.iter().skip(from).all(|cell| test(&cell.text));
        let is_tick = |text: &str| tick(text).is_some();
        let numbers_head_ticks = body.len() == top.count()
            && !is_all(top, margin, is_tick)
            && body.iter().all(|row| is_all(row, margin, is_tick) && row.written == top.written);
        let has_labels = !body.is_empty() && (numbers_head_ticks || !is_all(top, margin + 1, is_mark));
        let has_top = self.header.unwrap_or(has_labels);
        let rows = all().skip(has_top.into()).collect_vec();
        let has_corner = has_top && top.text(margin).is_empty() && top.count() == rows.len();
        let has_side = has_corner || !has_top && !rows.iter().all(|row| is_mark(row.text(margin)));
        // Without labels, an empty first column is part of the matrix.
        let start = if !has_top && !has_side && top.written == rows.len() { 0 } else { margin + usize::from(has_side) };
        let widest = rows.iter().map(|row| row.cells.len()).max()?.saturating_sub(start);
        let size = match () {
            _ if has_top => top.count(),
            _ if self.is_whole => rows.len(),
            _ => top.written.saturating_sub(start),
        };
        let cell = |row: usize, column: usize| rows.get(row).map_or("", |row| row.text(start + column));
        let is_square = widest <= size
            && rows.iter().all(|row| row.written >= start + size)
            && if self.is_whole { rows.len() == size } else { rows.len() <= size };
        let are = |test| rows.iter().all(|row| is_all(row, start, test));
        let is_mirrored = is_square
            && (0..rows.len()).all(|a| tick(cell(a, a)) == Some(false) && (0..a).all(|b| cell(a, b) == cell(b, a)));
        let are_bits = are(|text| whole(text).is_some_and(|bit| bit < 2));
        let cost = match () {
            _ if self.is_forced => 0,
            _ if !are(is_mark) || has_corner && !is_mirrored => return None,
            _ if size == 2 && is_mirrored && are_bits && !has_top && !has_side && dialect.delimiter.is_some() => 0,
            _ if size > 2 && is_square && (is_mirrored || are(is_tick)) => 0,
            _ if size > 2 && is_square && !has_top && !has_side => WIDE,
            // Rows of only 0 and 1 are a matrix even if they are not square, so that the error says what is missing.
            _ if !has_top && !has_side && widest > 2 && are_bits => 0,
            _ => return None,
        };
        let mut roles = [vec![Role::Ignore; start], vec![Role::Mark; size]].concat();
        if has_side {
            roles[margin] = Role::Person;
        }
        Some((has_top.then(|| if has_side { Vec::new() } else { cells(top) }), roles, cost))
    }
}
