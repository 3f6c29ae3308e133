//! Notes what the layout that won has assumed, each with the reading for the other case.

use triptych_core::trips::Roster;
use triptych_core::{CollectVec, Result};

use super::heading::Top;
use super::layout::Layout;
use super::records::Records;
use super::survey::{Column, Survey};
use crate::draft::Draft;
use crate::note::Finding;
use crate::reading::{Format, Reading, Role};
use crate::rows::Row;
use crate::text::tidy;
use crate::vocabulary::{Kind, is_heading};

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
        let known = heading.titles.iter().filter(|title| is_heading(title)).count();
        if is_detected && known < heading.titles.len().clamp(1, 2) {
            assume(Finding::MayBePeople, heading.span.get(text), heading.span, with_header(false));
        }
        let is_unknown = |column: &Column| {
            column.kind == Kind::Unknown && known > 0 && !column.title.is_empty() && !is_heading(column.title)
        };
        let is_unsure = |at: &usize| plan.roles[*at] == Role::Apart && table.columns.get(*at).is_some_and(is_unknown);
        if let Some(at) = (0..plan.roles.len()).find(is_unsure).filter(|_| wanted.roles.is_none()) {
            let mut together = layout.clone();
            together.plan.roles[at] = Role::Together;
            assume(Finding::MayBeTogether, frame.title(at), heading.span, together.reading(wanted, true));
        }
        return Ok(());
    }
    let top = Top { text, rows: &rows, is_spaced: false };
    let is_paired_outside = |row: &Row| {
        let own = row.filled().take(100).filter_map(|name| roster.find(&tidy(name, compose))).collect_vec();
        roster.pairs().iter().any(|[a, b]| own.contains(a) != own.contains(b))
    };
    if let Some(row) = top.may_be_heading(&is_paired_outside).filter(|_| is_detected && frame.dialect.has_columns()) {
        assume(Finding::MayBeHeading, row.span.get(text), row.span, with_header(true));
    }
    if let Some(label) = rows.first().and_then(|row| row.label.as_ref())
        && plan.format == Format::Adjacency
        && wanted.format.is_none()
        && !has_teams
        && rows.iter().all(|row| row.count() > 1)
        && table.names_after_labels().is_some()
    {
        assume(Finding::MayBeTeam, &label.text, label.span, Reading { format: Some(Format::Teams), ..wanted.clone() });
    }
    Ok(())
}
