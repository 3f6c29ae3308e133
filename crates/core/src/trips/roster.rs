//! People and the pairs of them who have worked together.

use super::names::Names;
use crate::msg;
use crate::{Result, limits};

/// A person's place in the roster, in order of first appearance.
pub type Person = u32;
pub type Pair = [Person; 2];

/// Names are distinct. Each pair stands once, as first written, and joins two different people.
#[derive(Clone, Debug, Default, Eq)]
pub struct Roster {
    names: Names,
    pairs: Vec<Pair>,
    /// What sentences about these people call the trips, if not "the first" and "the second".
    pub trip_names: Vec<String>,
}

/// Other names for the trips do not make it another roster.
impl PartialEq for Roster {
    fn eq(&self, other: &Self) -> bool {
        self.names == other.names && self.pairs == other.pairs
    }
}

impl Roster {
    /// Drops repeated pairs, and those of a person with themselves.
    pub fn new(names: Names, mut pairs: Vec<Pair>) -> Self {
        drop_repeats(names.count(), &mut pairs);
        Roster { names, pairs, trip_names: Vec::new() }
    }

    /// Refuses more pairs than the limit. Repeats count, as they cost as much to read.
    #[inline]
    pub fn check_pairs(count: u64) -> Result<()> {
        if count <= u64::from(limits::PAIRS) {
            return Ok(());
        }
        limits::within(msg!("trips-too-many-pairs"), count, limits::PAIRS).map(drop)
    }

    pub fn people(&self) -> u32 {
        self.names.count()
    }

    pub fn name(&self, person: Person) -> &str {
        self.names.get(person)
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn find(&self, name: &str) -> Option<Person> {
        self.names.find(name)
    }

    pub fn pairs(&self) -> &[Pair] {
        &self.pairs
    }
}

/// Gathers a roster within the limits. Names are taken exactly as given.
#[derive(Default)]
pub struct RosterBuilder {
    names: Names,
    pairs: Vec<Pair>,
}

impl RosterBuilder {
    /// The person of this name, who is added if new.
    pub fn person(&mut self, name: &str) -> Result<Person> {
        if let Some(person) = self.names.find(name) {
            return Ok(person);
        }
        limits::within(msg!("trips-too-many-people"), u64::from(self.names.count()) + 1, limits::PEOPLE)?;
        let bytes = self.names.bytes() as u64 + name.len() as u64;
        limits::within(msg!("trips-names-too-long"), bytes, limits::TEXT_BYTES)?;
        Ok(self.names.add(name))
    }

    pub fn pair(&mut self, a: Person, b: Person) -> Result<()> {
        Roster::check_pairs(self.pairs.len() as u64 + 1)?;
        self.pairs.push([a, b]);
        Ok(())
    }

    pub fn finish(self) -> Roster {
        Roster::new(self.names, self.pairs)
    }
}

/// Keeps the first of each pair, in linear time: pairs are grouped by their lower person, and within a group
/// the higher person is stamped when first met.
fn drop_repeats(people: u32, pairs: &mut Vec<Pair>) {
    let mut ends = vec![0u32; people as usize + 1];
    for &[a, b] in pairs.iter() {
        ends[a.min(b) as usize + 1] += 1;
    }
    for person in 1..ends.len() {
        ends[person] += ends[person - 1];
    }
    let mut grouped = vec![[0, 0]; pairs.len()];
    for (at, &[a, b]) in pairs.iter().enumerate() {
        let end = &mut ends[a.min(b) as usize];
        grouped[*end as usize] = [at as u32, a.max(b)];
        *end += 1;
    }
    let mut stamps = vec![Person::MAX; people as usize];
    let mut start = 0;
    for (lower, &end) in (0..people).zip(&ends) {
        for &[at, higher] in &grouped[start..end as usize] {
            if std::mem::replace(&mut stamps[higher as usize], lower) == lower {
                pairs[at as usize] = [0, 0];
            }
        }
        start = end as usize;
    }
    pairs.retain(|[a, b]| a != b);
}
