//! People and the pairs of them who have worked together.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Result, limits};

/// A person's place in the roster, in order of first appearance.
pub type Person = u32;
pub type Pair = [Person; 2];

/// Names are distinct. Each pair stands once, as first written, and joins two different people.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    names: Vec<String>,
    pairs: Vec<Pair>,
}

impl Roster {
    pub fn people(&self) -> u32 {
        self.names.len() as u32
    }

    pub fn name(&self, person: Person) -> &str {
        &self.names[person as usize]
    }

    pub fn find(&self, name: &str) -> Option<Person> {
        self.names.iter().position(|known| known == name).map(|at| at as Person)
    }

    pub fn pairs(&self) -> &[Pair] {
        &self.pairs
    }
}

/// Gathers a roster within the limits. Names are taken exactly as given.
#[derive(Default)]
pub struct RosterBuilder {
    roster: Roster,
    index: BTreeMap<String, Person>,
    seen: BTreeSet<Pair>,
    notes: Vec<String>,
}

impl RosterBuilder {
    /// The person of this name, who is added if new.
    pub fn person(&mut self, name: &str) -> Result<Person> {
        if let Some(&person) = self.index.get(name) {
            return Ok(person);
        }
        let person = self.roster.people();
        limits::within("The number of people", u64::from(person) + 1, limits::PEOPLE)?;
        self.index.insert(name.to_owned(), person);
        self.roster.names.push(name.to_owned());
        Ok(person)
    }

    /// A repeated pair is dropped, and so is someone paired with themselves, with a note.
    pub fn pair(&mut self, a: Person, b: Person) -> Result<()> {
        if a == b {
            self.notes.push(format!("{} is paired with themselves.", self.roster.name(a)));
        } else if self.seen.insert([a.min(b), a.max(b)]) {
            limits::within("The number of pairs", self.seen.len() as u64, limits::PAIRS)?;
            self.roster.pairs.push([a, b]);
        }
        Ok(())
    }

    /// The roster, and notes on whatever was dropped or looks doubtful.
    pub fn finish(self) -> (Roster, Vec<String>) {
        (self.roster, self.notes)
    }
}
