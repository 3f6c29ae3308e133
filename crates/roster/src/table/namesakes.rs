//! Finds two people with one name in a table that has no ids, by their classes or dates of birth.

use triptych_core::CollectVec;

use super::layout::Layout;
use crate::draft::Draft;
use crate::note::Finding;
use crate::reading::Role;
use crate::rows::Row;
use crate::text::Span;
use crate::vocabulary::is_personal;

#[derive(Default)]
pub struct Namesakes {
    columns: Vec<usize>,
    /// For each person and each of those columns: the first cell that was filled.
    cells: Vec<Option<Span>>,
    /// The person, the column and the row.
    conflicts: Vec<(u32, usize, Span)>,
}

impl Namesakes {
    pub fn new(Layout { frame, plan }: &Layout) -> Self {
        let is_watched =
            |&at: &usize| matches!(plan.roles[at], Role::Ignore | Role::Team) && is_personal(frame.title(at));
        Namesakes { columns: (0..plan.roles.len()).filter(is_watched).take(3).collect_vec(), ..Namesakes::default() }
    }

    pub fn see(&mut self, text: &str, row: &Row, person: u32) {
        for (nth, &column) in self.columns.iter().enumerate() {
            // Someone may take both Maths and Art, but is in only one of 5A and 5B.
            if !row.text(column).starts_with(|first: char| first.is_ascii_digit()) {
                continue;
            }
            let (at, cell) = (person as usize * self.columns.len() + nth, row.cells[column].span);
            self.cells.resize(self.cells.len().max(at + 1), None);
            if !self.cells[at].get_or_insert(cell).get(text).eq_ignore_ascii_case(cell.get(text)) {
                return self.conflicts.push((person, column, row.span));
            }
        }
    }

    /// Where many people have several classes, the table is a history or a timetable.
    pub fn note(self, draft: &mut Draft, titles: &[String]) {
        let names = &draft.people.names;
        if self.conflicts.len() <= 1 + names.count() as usize / 10 {
            for (person, column, row) in self.conflicts {
                draft.notes.add_with(Finding::MayBeNamesakes, names.get(person), Some(&titles[column]), row);
            }
        }
    }
}
