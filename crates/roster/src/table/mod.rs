//! Rows of cells: the layouts that a text may have, and the parsers that read it in one.

mod by_cells;
mod by_heading;
mod grid;
mod heading;
mod layout;
mod matrix;
mod records;
mod roles;
mod survey;

pub use by_cells::WIDE;
pub use layout::{Layout, Preview};
pub use records::{Records, preview};

use std::rc::Rc;

use triptych_core::trips::Roster;
use triptych_core::{Error, Result};

use crate::draft::Draft;
use crate::note::Finding;
use crate::reading::{Format, Reading, Role};
use crate::rows::{Dialect, joiner};
use crate::text::{among, start_of, tidy, words};
use crate::vocabulary::{Kind, is_heading, mentions_people, mentions_teams};
use layout::Plan;
use survey::{Column, Survey};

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
    if is_matrix && matrix.is_some()
        || matrix.as_ref().is_some_and(|matrix| {
            matrix.frame.heading.is_some() || matrix.plan.cost == 0 && matrix.plan.roles.len() > 2
        })
    {
        return Ok(Vec::from_iter(matrix));
    }

    let (frame, heads_list) = heading::find(text, dialect, wanted.header)?;
    let (rows, _) = Records::new(text, &frame, frame.heading.is_none()).sample(late)?;
    let mut table = Survey::new(&frame, &rows);
    by_heading::refine(&mut table);
    let titles = start_of(&text[..rows.first().map_or(0, |row| row.span.start)], 1000);
    let is_list = mentions_people(titles) || words(titles).iter().any(|word| among(word, "class register roster"));
    let hints = by_cells::Hints { people: is_list, teams: mentions_teams(titles) && frame.heading.is_none() };
    let mut plans = by_heading::plans(&table);
    if plans.is_empty() {
        plans = by_cells::plans(&table, hints);
    }
    let is_wanted = |plan: &Plan| {
        wanted.format.is_none_or(|format| format == plan.format)
            && (wanted.columns.is_none()
                || wanted.columns == plan.columns() && !plan.roles.contains(&Role::Round)
                || plan.format == Format::Adjacency && wanted.format.is_some())
    };
    plans.retain(|plan| is_wanted(plan) && wanted.roles.is_none());
    if plans.is_empty() {
        plans.push(Plan { cost: WIDE, ..forced(&table, wanted)? });
    }
    for plan in &mut plans {
        // Where a space or a dash is the delimiter, words that are left out are more likely parts of names.
        let is_dropped = |column: &Column| {
            plan.role(column.at) == Some(Role::Ignore)
                && !column.values.is_empty()
                && !column.is_numeric()
                && column.distinct.count() > 1
        };
        let is_weak = !matches!(dialect.mark(), "\t" | ";" | "|" | "," | "  " | "") && frame.titles().is_empty();
        plan.cost += 2 * u32::from(is_weak && table.columns.iter().any(is_dropped));
    }
    if joiner(dialect.mark()).is_some() || dialect.row_end.is_some() {
        plans.retain(|plan| {
            wanted.delimiter.is_some()
                || plan.format == Format::Pairs && plan.roles.len() == 2 && frame.heading.is_none()
        });
    }
    // The heading of a list of names, above rows that are cut into more than one.
    plans.iter_mut().filter(|_| heads_list).for_each(|plan| plan.cost += 2);
    let frame = Rc::new(frame.clone());
    Ok(matrix.into_iter().chain(plans.into_iter().map(|plan| Layout { frame: frame.clone(), plan })).collect())
}

/// The plan that the options ask for, although nothing in the text suggests it.
fn forced(table: &Survey, wanted: &Reading) -> Result<Plan> {
    if let Some(roles) = &wanted.roles {
        let is_open = matches!(wanted.format, Some(Format::Adjacency | Format::Teams))
            || matches!(roles[..], [.., a, b] if a == b);
        let rest = roles.last().copied().filter(|role| is_open && matches!(role, Role::Apart | Role::Members));
        let mut roles = roles.clone();
        roles.resize(roles.len().max(table.frame.titles().len()), Role::Ignore);
        return Ok(Plan::new(roles, rest.or(Some(Role::Ignore)), 0));
    }
    let mut roles = by_heading::fixed_roles(table);
    let text: Vec<_> = by_cells::text_columns(table).iter().map(|column| column.at).collect();
    let named =
        |at: &usize| matches!(table.columns[*at].kind, Kind::Person | Kind::FirstName | Kind::Apart | Kind::Friend);
    let people = Some((0..roles.len()).filter(named).collect::<Vec<_>>()).filter(|people| people.len() > 1);
    let people = people.unwrap_or_else(|| {
        text.into_iter().filter(|&at| !matches!(roles[at], Role::LastName | Role::Rule | Role::Id)).collect()
    });
    let (format, first) = (wanted.format.unwrap_or(Format::Pairs), people.first().copied().unwrap_or(0));
    let mut columns = wanted.columns.filter(|_| format != Format::Adjacency).map(|both| both.map(|at| at as usize));
    let width = table.rows.iter().map(|row| row.written).chain([roles.len()]).max().unwrap_or(0);
    match columns {
        Some(_) if width == 0 => columns = None,
        Some([a, b]) if a.max(b) >= width.max(2) => {
            let (column, last) = (a.max(b), width - 1);
            return Err(Error::invalid(format!(
                "The option columns asks for column {column}, but the last is {last}, counting from 0."
            )));
        }
        None if format == Format::Pairs => {
            columns = Some([first, people.get(1).copied().unwrap_or(roles.len().max(first + 1))])
        }
        _ => {}
    }
    roles.resize(roles.len().max(columns.map_or(first, |[a, b]| a.max(b)) + 1), Role::Ignore);
    // A column keeps its role as a part of a name, or as a rule to keep together.
    let set = |roles: &mut [Role], at: usize, role| {
        if matches!(roles[at], Role::Ignore | Role::Person | Role::Id) {
            roles[at] = role;
        }
    };
    roles.iter_mut().filter(|role| **role == Role::Person).for_each(|role| *role = Role::Ignore);
    let Some([mut a, mut b]) = columns else {
        let others = if format == Format::Teams { Role::Members } else { Role::Apart };
        people.iter().for_each(|&at| set(&mut roles, at, others));
        roles[first] =
            if format == Format::Teams || roles[first] == Role::FirstName { roles[first] } else { Role::Person };
        set(&mut roles, first, others);
        return Ok(Plan { format, ..Plan::new(roles, Some(others), 0) });
    };
    let is_team =
        |at: usize| table.columns.get(at).is_some_and(|column| matches!(column.kind, Kind::Team | Kind::Department));
    if wanted.format.is_none() && is_team(b) && !is_team(a) {
        (a, b) = (b, a);
    }
    let is_teams = format == Format::Teams || wanted.format.is_none() && is_team(a);
    let has_lists = table.columns.get(b).is_some_and(|column| {
        !column.may_have_surnames_first(None) && column.values.iter().any(|cell| cell.contains(','))
    });
    let both = match is_teams {
        true => [Role::Team, if has_lists { Role::Members } else { Role::Person }],
        false => [Role::Person, Role::Apart],
    };
    let is_read = |roles: &[Role]| [a, b].iter().any(|&at| matches!(roles[at], Role::FirstName | Role::LastName));
    if !is_read(&roles) {
        roles
            .iter_mut()
            .filter(|role| matches!(role, Role::FirstName | Role::LastName))
            .for_each(|role| *role = Role::Ignore);
    }
    [a, b].into_iter().zip(both).for_each(|(at, role)| set(&mut roles, at, role));
    Ok(Plan::new(roles, Some(Role::Ignore), 0))
}

/// Notes what a layout assumed, each with the reading for the other case.
pub fn note_assumptions(draft: &mut Draft, layout: &Layout, roster: &Roster, wanted: &Reading) -> Result<()> {
    let (Layout { frame, plan }, text, compose) = (layout, draft.text, draft.compose);
    let (rows, _) = Records::new(text, frame, frame.heading.is_none()).sample(None)?;
    let table = Survey::new(frame, &rows);
    for column in table.columns.iter().filter(|column| plan.roles.get(column.at) == Some(&Role::Ignore)) {
        let span = frame.heading.as_ref().map(|heading| heading.span).or(rows.first().map(|row| row.span));
        if let Some(name) = Some(column.title).filter(|title| !title.is_empty()).or(column.values.first().copied()) {
            draft.notes.add(Finding::ColumnLeftOut, name, span.unwrap_or_default());
        }
    }
    let has_teams = draft.notes.total(Finding::TeamName) > 0;
    let mut assume = |finding, words: &str, span, otherwise: Reading| {
        draft.notes.add(finding, words, span);
        if let Some(note) = draft.notes.0.last_mut() {
            note.otherwise = Some(otherwise);
        }
    };
    let with_header = |header| Reading { header: Some(header), ..wanted.clone() };
    let is_detected = wanted.header.is_none() && plan.format != Format::Matrix;
    if let Some(heading) = &frame.heading {
        if is_detected
            && heading.titles.iter().filter(|title| is_heading(title)).count() < heading.titles.len().clamp(1, 2)
        {
            assume(Finding::MayBePeople, heading.span.get(text), heading.span, with_header(false));
        }
        let is_unknown = |column: &Column| {
            column.kind == Kind::Unknown
                && !column.title.is_empty()
                && !is_heading(column.title)
                && is_heading(frame.title(0))
        };
        let is_unsure = |at: &usize| plan.roles[*at] == Role::Apart && table.columns.get(*at).is_some_and(is_unknown);
        if let Some(at) = (0..plan.roles.len()).find(is_unsure).filter(|_| wanted.roles.is_none()) {
            let mut together = layout.clone();
            together.plan.roles[at] = Role::Together;
            assume(Finding::MayBeTogether, frame.title(at), heading.span, together.reading(wanted, true));
        }
        return Ok(());
    }
    let top = heading::Top { text, rows: &rows, is_spaced: false };
    let is_paired_outside = |row: &crate::rows::Row| {
        let own: Vec<_> = row.filled().take(100).filter_map(|name| roster.find(&tidy(name, compose))).collect();
        roster.pairs().iter().any(|[a, b]| own.contains(a) != own.contains(b))
    };
    if let Some(row) = top.may_be_heading(&is_paired_outside).filter(|_| is_detected && frame.dialect.has_columns()) {
        assume(Finding::MayBeHeading, row.span.get(text), row.span, with_header(true));
    }
    let is_unmentioned = |row: &crate::rows::Row| {
        row.count() > 1
            && row
                .label
                .as_ref()
                .is_some_and(|label| !table.columns.iter().take(50).any(|column| column.has(&label.text)))
    };
    if let Some(label) = rows.first().and_then(|row| row.label.as_ref())
        && plan.format == Format::Adjacency
        && wanted.format.is_none()
        && rows.len() > 1
        && !has_teams
        && rows.iter().all(is_unmentioned)
    {
        assume(Finding::MayBeTeam, &label.text, label.span, Reading { format: Some(Format::Teams), ..wanted.clone() });
    }
    Ok(())
}
