//! Signs that a reading is wrong. They look only at what it gave, so they catch forms that no parser knows.

mod cuts;
mod names;
mod outcome;
mod rows;

use crate::draft::Draft;
use crate::people::People;
use crate::table::Layout;
use outcome::Outcome;

pub fn examine(draft: &mut Draft, people: &People, layout: &Layout) {
    let mut notes = std::mem::take(&mut draft.notes);
    let outcome = Outcome::new(draft, people, layout);
    rows::examine(&outcome, &mut notes);
    if !outcome.names.is_empty() {
        names::examine(&outcome, &mut notes);
        cuts::examine(&outcome, &mut notes);
    }
    draft.notes = notes;
}
