//! Reads a matrix.

use triptych_core::trips::Names;
use triptych_core::{CollectVec, Result, msg};

use super::layout::Layout;
use super::records::Records;
use crate::draft::{Draft, Place, SINGLE};
use crate::note::{Finding, Notes};
use crate::reading::Role;
use crate::rows::Row;
use crate::text::{Span, fold, is_measure};
use crate::vocabulary::{Rule, rule, tick};

pub fn read<'a>(draft: &mut Draft<'a>, Layout { frame, plan }: &'a Layout) -> Result<()> {
    let marks = (0..plan.roles.len()).filter(|&at| plan.roles[at] == Role::Mark).collect_vec();
    let side = plan.roles.iter().position(|&role| role == Role::Person);
    let mut records = Records::new(draft.text, frame, false);
    let (mut row, mut labels) = (Row::default(), Names::default());
    let label = |row: &Row, side: usize| String::from(row.text(side).trim_end_matches(':'));

    // The people across, whose spellings are then numbered as the columns are.
    let mut add = |draft: &mut Draft, name: &str, span: Span| {
        let place = labels.count();
        if name.is_empty() || labels.number(&fold(name)) != place || draft.people.add(name, SINGLE, span)? != place {
            return Err(draft.error(span.start, msg!("roster-matrix-labels")));
        }
        Ok(())
    };
    match (frame.heading.as_ref().filter(|heading| !heading.titles.is_empty()), side) {
        (Some(heading), _) => marks.iter().try_for_each(|&at| add(draft, frame.title(at), heading.span))?,
        (None, Some(side)) => {
            let mut ahead = records.clone();
            while ahead.next(&mut row, &mut Notes::default(), &|_| false)? {
                add(draft, &label(&row, side), row.span)?;
            }
        }
        (None, None) => draft.numbered(1, marks.len() as u64)?,
    }
    let by_label = side.filter(|_| !frame.titles().is_empty());
    let (mut place, mut words, mut blanks, mut signs) = (0, Vec::new(), 0, [None; 2]);
    while records.next(&mut row, &mut draft.notes, &|_| false)? {
        let is_too_wide = row.cells.len() > plan.roles.len();
        let is_short = row.written <= marks.last().copied().unwrap_or(0) || place >= marks.len();
        let own = match by_label.map(|side| label(&row, side)) {
            Some(name) if name.is_empty() && marks.iter().all(|&at| row.text(at).is_empty()) => continue,
            Some(name) if name.is_empty() => return Err(draft.error(row.span.start, msg!("roster-matrix-no-name"))),
            Some(name) => labels.find(&fold(&name)).map_or_else(|| draft.people.add(&name, SINGLE, row.span), Ok)?,
            None if is_too_wide || is_short || marks.len() != draft.people.uses.len() => {
                return Err(draft.error(row.span.start, msg!("roster-matrix-not-square", size = marks.len())));
            }
            None => place as u32,
        };
        if own as usize >= marks.len() {
            draft.notes.add(Finding::LabelsDiffer, row.first(), row.span);
        }
        if let Some(places) = &mut draft.places {
            places.push(Place { spelling: own, role: Role::Person, column: side.unwrap_or(0), row: row.span });
        }
        for (other, cell) in (0..).zip(marks.iter().map(|&at| row.cells.get(at))) {
            let text = cell.map_or("", |cell| &cell.text);
            let span = cell.map_or(row.span, |cell| cell.span);
            match tick(text) {
                Some(false) if text.contains(char::is_alphabetic) && !text.starts_with('0') => {
                    draft.notes.add(Finding::ReadAsZero, text, span)
                }
                Some(false) => {}
                Some(true) => {}
                None if is_measure(text) => signs[usize::from(text.starts_with('-'))] = Some(span),
                None => words.push(span),
            }
            if tick(text) == Some(false) {
                blanks += usize::from(own != other);
            } else {
                signs[0] = signs[0].or((text == "1").then_some(span));
                draft.link(if text.len() > 3 { rule(text).unwrap_or(Rule::Apart) } else { Rule::Apart }, own, other);
            }
            if let Some(places) = &mut draft.places {
                places.push(Place { spelling: other, role: Role::Mark, column: marks[other as usize], row: row.span });
            }
        }
        place += 1;
    }
    draft.rows = place;
    // Where nothing says “no”, one of the words does. And -1 may mean no pair, or the opposite of 1.
    let unknown = words.first().filter(|_| blanks == 0 && marks.len() > 2).copied().or(signs[0].and(signs[1]));
    if let Some(span) = unknown {
        draft.note(Finding::UnknownMark, span);
    }
    if place < marks.len() {
        draft.note(Finding::LabelsDiffer, frame.heading.as_ref().map_or(row.span, |heading| heading.span));
    }
    Ok(())
}
