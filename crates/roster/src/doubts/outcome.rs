//! What a reading gave, with the questions that all the doubts ask of it.

use triptych_core::CollectVec;

use crate::draft::{Draft, Uses};
use crate::note::{Finding, Notes};
use crate::people::People;
use crate::table::Layout;

/// The signs that rest on a share of the names or pairs look at so many. Those that refuse a reading look at all.
pub const COUNTED: usize = 2000;

pub struct Outcome<'o> {
    pub draft: &'o Draft<'o>,
    pub people: &'o People,
    pub layout: &'o Layout,
    pub names: Vec<&'o str>,
    pub is_headed: bool,
    pub has_pairs: bool,
}

impl<'o> Outcome<'o> {
    pub fn new(draft: &'o Draft, people: &'o People, layout: &'o Layout) -> Self {
        let names = (0..people.names.count()).map(|person| people.names.get(person)).collect_vec();
        let has_teams = !draft.memberships.is_empty() || draft.cliques.len() > draft.clique_ends.len();
        let (is_headed, has_pairs) = (layout.frame.heading.is_some(), draft.stated > 0 || has_teams);
        Outcome { draft, people, layout, names, is_headed, has_pairs }
    }

    pub fn note(&self, notes: &mut Notes, finding: Finding, person: usize) {
        notes.add(finding, self.names[person], self.people.spans[person]);
    }

    pub fn has(&self, person: usize, uses: Uses) -> bool {
        self.people.uses[person] & uses != 0
    }

    pub fn first_names(&self) -> &[&'o str] {
        &self.names[..self.names.len().min(COUNTED)]
    }

    /// How many of the first people are used in one of these ways.
    pub fn count(&self, uses: Uses) -> usize {
        (0..self.first_names().len()).filter(|&person| self.has(person, uses)).count()
    }

    /// Whether more than half of the names pass the test.
    pub fn most(&self, test: &dyn Fn(&str) -> bool) -> bool {
        2 * self.first_names().iter().filter(|name| test(name)).count() > self.first_names().len()
    }
}

/// The pieces of a name, at anything that could also stand between two names.
pub fn pieces(name: &str) -> Vec<&str> {
    let pieces = name.split([' ', '-', '–', '—', ',', '，', '/', '&', '+', '>']);
    pieces.map(|piece| piece.trim_end_matches('.')).filter(|piece| !piece.is_empty()).collect_vec()
}
