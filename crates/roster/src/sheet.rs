//! Where each person stands in a table, so that one cell can be edited.

use triptych_core::CollectVec;
use triptych_core::trips::Person;

use crate::candidates::Candidate;
use crate::choose;
use crate::note::Notes;
use crate::reading::{Reading, Role};
use crate::rows::{Row, Rows};
use crate::table::{self, Layout};
use crate::text::{Compose, Span, clean};

pub struct Sheet {
    /// What the spans refer to.
    pub text: String,
    pub delimiter: String,
    /// One for each column.
    pub roles: Vec<Role>,
    pub heading: Option<SheetRow>,
    pub rows: Vec<SheetRow>,
}

pub struct SheetRow {
    pub span: Span,
    /// Each cell's place and value, up to the last that is not empty.
    pub cells: Vec<(Span, String)>,
    /// How many cells there are with the empty ones at the end.
    pub width: usize,
    pub mentions: Vec<Mention>,
}

pub struct Mention {
    pub person: Person,
    pub column: usize,
    pub role: Role,
    /// How they are written, if the cell is a list.
    pub in_list: Option<String>,
}

impl Sheet {
    /// `None` unless the text is read as a table.
    pub fn of(text: &str, wanted: &Reading, compose: Compose) -> Option<Sheet> {
        let (text, mut sheet) = (&*clean(text), None);
        let mut locate = |candidate: &Candidate| sheet = Sheet::locate(text, candidate, wanted, compose);
        choose::read(text, wanted, compose, &mut locate).ok()?;
        sheet
    }

    fn locate(text: &str, candidate: &Candidate, wanted: &Reading, compose: Compose) -> Option<Sheet> {
        let layout @ Layout { frame, .. } = candidate.layout()?;
        let preview = table::preview(text, layout)?;
        let mut draft = choose::new_draft(text, wanted, compose);
        draft.places = Some(Vec::new());
        let people = candidate.read(&mut draft, false).ok()?;
        let mut places = draft.places?.into_iter().peekable();
        let (delimiter, roles) = (preview.delimiter, preview.roles);
        let mut sheet = Sheet { text: text.into(), delimiter, roles, heading: None, rows: Vec::new() };
        let (mut rows, mut row) = (Rows::new(text, &frame.dialect, frame.heading.is_none()), Row::default());
        while rows.next(&mut row, &mut Notes::default()).ok()? {
            let cells = row.cells.iter().map(|cell| (cell.span, cell.text.to_string())).collect_vec();
            let mut own = SheetRow { span: row.span, cells, width: row.written, mentions: Vec::new() };
            while let Some(place) = places.next_if(|place| place.row.start < row.span.end) {
                let written = &people.written[people.range(place.spelling)];
                for (&person, written) in people.of(place.spelling).iter().zip(written) {
                    let in_list = Some(written.clone()).filter(|written| !written.is_empty());
                    own.mentions.push(Mention { person, column: place.column, role: place.role, in_list });
                }
            }
            if frame.heading.as_ref().is_some_and(|heading| heading.span.end == row.span.end) {
                sheet.heading = Some(own);
            } else if !own.mentions.is_empty() {
                sheet.rows.push(own);
            }
        }
        Some(sheet)
    }
}
