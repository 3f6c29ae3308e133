//! Rows of cells: the layouts that a text may have, and the parsers that read it in one.

mod assumptions;
mod by_cells;
mod by_heading;
mod forced;
mod grid;
mod heading;
mod kinds;
mod layout;
mod matrix;
mod namesakes;
mod records;
mod roles;
mod survey;

pub use assumptions::note_assumptions;
pub use by_cells::WIDE;
pub use layout::{Heading, Layout, Preview};
pub use records::{Records, preview};

use std::rc::Rc;

use triptych_core::{CollectVec, Result};

use crate::draft::Draft;

use crate::reading::{Format, Reading, Role};
use crate::rows::{Dialect, joiner};
use crate::text::{among, start_of, words};
use crate::vocabulary::{mentions_people, mentions_teams};
use layout::Plan;
use survey::Survey;

/// Reads every row, or only a `sample` of the first.
pub fn read<'a>(draft: &mut Draft<'a>, layout: &'a Layout, sample: bool) -> Result<()> {
    if layout.plan.format == Format::Matrix { matrix::read(draft, layout) } else { roles::read(draft, layout, sample) }
}

/// The layouts in one dialect that `wanted` allows. The row at `late` is looked at as well as the first.
pub fn layouts(text: &str, dialect: &Dialect, wanted: &Reading, late: Option<usize>) -> Result<Vec<Layout>> {
    let has_marks = wanted.roles.as_ref().map(|roles| roles.contains(&Role::Mark));
    let may_be_matrix = wanted.format.is_none() && wanted.columns.is_none() && has_marks != Some(false);
    let is_matrix = wanted.format == Some(Format::Matrix);
    let has_grid = !dialect.is_whole_lines && (dialect.has_columns() || dialect.delimiter.is_none());
    let matrix = if is_matrix || may_be_matrix && has_grid { grid::layout(text, dialect, wanted)? } else { None };
    // Labels that match, or three rows of nothing but marks, leave no room for another layout.
    let is_sure = |Layout { frame, plan }: &Layout| frame.heading.is_some() || plan.cost == 0 && plan.roles.len() > 2;
    if matrix.as_ref().is_some_and(|matrix| is_matrix || is_sure(matrix)) {
        return Ok(Vec::from_iter(matrix));
    }

    let (frame, heads_list) = heading::find(text, dialect, wanted.header)?;
    let (rows, _) = Records::new(text, &frame, frame.heading.is_none()).sample(late)?;
    let mut table = Survey::new(&frame, &rows);
    kinds::refine(&mut table);
    let titles = start_of(&text[..rows.first().map_or(0, |row| row.span.start)], 1000);
    let is_list = mentions_people(titles) || words(titles).iter().any(|word| among(word, "class register roster"));
    let teams = mentions_teams(titles) && frame.heading.is_none();
    let hints = by_cells::Hints { people: is_list, teams, has_format: wanted.format.is_some() };
    let mut plans = by_heading::plans(&table);
    if plans.is_empty() {
        plans = by_cells::plans(&table, hints);
    }
    let is_wanted = |plan: &Plan| {
        let has_columns = wanted.columns == plan.columns() && !plan.roles.contains(&Role::Round);
        let needs_none = wanted.columns.is_none() || wanted.format == Some(Format::Adjacency);
        wanted.format.is_none_or(|format| format == plan.format) && (has_columns || needs_none)
    };
    plans.retain(|plan| is_wanted(plan) && wanted.roles.is_none());
    if plans.is_empty() {
        plans.push(Plan { cost: WIDE, ..forced::plan(&table, wanted)? });
    }
    if joiner(dialect.mark()).is_some() || dialect.row_end.is_some() {
        // Rows that are not lines are typed pairs, unless the options say otherwise.
        let is_asked_for = wanted.delimiter.is_some() && (dialect.row_end.is_none() || frame.heading.is_none());
        plans.retain(|plan| {
            is_asked_for || plan.format == Format::Pairs && plan.roles.len() == 2 && frame.heading.is_none()
        });
    }
    // The heading of a list of names, above rows that are cut into more than one.
    plans.iter_mut().filter(|_| heads_list).for_each(|plan| plan.cost += 2);
    let frame = Rc::new(frame.clone());
    Ok(matrix.into_iter().chain(plans.into_iter().map(|plan| Layout { frame: frame.clone(), plan })).collect_vec())
}
