//! What a parser finds: names as they are spelt, and which of them stand together.
//!
//! Nothing is decided about a spelling until every row is read, so a cell means the same wherever it stands.

use triptych_core::trips::{Names, Roster};
use triptych_core::{Error, Message, Result, limits, msg};

use crate::note::{Finding, Notes};
use crate::position::Position;
use crate::reading::Role;
use crate::text::{Compose, Span, composed, fold, syntax};
use crate::vocabulary::Rule;

/// The ways in which a spelling has been used, as bits.
pub type Uses = u16;
/// It has a row of its own in a table that lists people.
pub const LISTED: Uses = 1;
/// It stood where only one name can.
pub const SINGLE: Uses = 1 << 1;
/// It stood where a list can.
pub const LIST: Uses = 1 << 2;
/// It stood where a list can, but where a comma is more likely part of a name.
pub const STRICT_LIST: Uses = 1 << 3;
/// It was alone in its row.
pub const ALONE: Uses = 1 << 4;
/// It was alone among rows of pairs, and so may be a pair with another delimiter.
pub const STRAY: Uses = 1 << 5;
/// It is a name, [`KEY`] and then an id.
pub const KEYED: Uses = 1 << 6;
pub const LABEL: Uses = 1 << 7;
/// It came more than once.
pub const AGAIN: Uses = 1 << 8;

pub const KEY: char = '\u{1f}';

#[derive(Default)]
pub struct Spellings {
    pub names: Names,
    pub uses: Vec<Uses>,
    /// Where each first stood.
    pub spans: Vec<Span>,
}

impl Spellings {
    #[inline]
    pub fn again(&mut self, name: &str, uses: Uses) -> Option<u32> {
        let known = self.names.find(name)?;
        self.uses[known as usize] |= uses | AGAIN;
        Some(known)
    }

    pub fn add(&mut self, name: &str, uses: Uses, span: Span) -> Result<u32> {
        if let Some(known) = self.again(name, uses) {
            return Ok(known);
        }
        limits::within(msg!("trips-too-many-people"), u64::from(self.names.count()) + 1, limits::PEOPLE)?;
        let bytes = self.names.bytes() as u64 + name.len() as u64;
        limits::within(msg!("trips-names-too-long"), bytes, limits::TEXT_BYTES)?;
        self.uses.push(uses);
        self.spans.push(span);
        Ok(self.names.add(name))
    }
}

/// A cell that holds people, for editing it in place.
pub struct Place {
    pub spelling: u32,
    pub role: Role,
    pub column: usize,
    pub row: Span,
}

/// How freely spellings are matched.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Matching {
    /// Typed names: spaces are tidied, and spellings of one name are merged.
    Loose,
    /// Spaces are tidied, and nothing is merged.
    Exact,
    /// Ids from a program, in which every character counts.
    Literal,
}

impl Matching {
    /// Spellings with one key are one name.
    pub fn key(self, name: &str) -> String {
        if self == Matching::Loose { fold(name) } else { name.into() }
    }
}

pub struct Draft<'a> {
    pub text: &'a str,
    pub compose: Compose,
    pub matching: Matching,
    pub people: Spellings,
    pub teams: Spellings,
    /// Each id, and the spelling of its owner.
    pub ids: Vec<(String, u32)>,
    /// Pairs of spellings, by [`Rule`].
    pub links: [Vec<[u32; 2]>; 2],
    /// The spelling of a team, and of someone in it.
    pub memberships: Vec<[u32; 2]>,
    /// Rows whose people are all paired with each other, end to end, and where each ends.
    pub cliques: Vec<u32>,
    pub clique_ends: Vec<(u32, Rule)>,
    /// At least so many pairs are stated. Past the limit they are counted and not stored.
    pub stated: u64,
    pub rows: usize,
    /// False if only the first rows were read.
    pub is_whole: bool,
    /// Lines and cells that were skipped, each with the fault that it is if it states a rule about someone.
    pub remarks: Vec<(Span, Finding)>,
    /// Filled in only if it starts as `Some`.
    pub places: Option<Vec<Place>>,
    pub positions: Vec<Position>,
    pub notes: Notes,
}

impl<'a> Draft<'a> {
    pub fn new(text: &'a str, compose: Compose, matching: Matching) -> Self {
        Draft {
            text,
            compose,
            matching,
            people: Spellings::default(),
            teams: Spellings::default(),
            ids: Vec::new(),
            links: Default::default(),
            memberships: Vec::new(),
            cliques: Vec::new(),
            clique_ends: Vec::new(),
            stated: 0,
            rows: 0,
            is_whole: true,
            remarks: Vec::new(),
            places: None,
            positions: Vec::new(),
            notes: Notes::default(),
        }
    }

    /// The person with this id, in a format that has ids.
    pub fn node(&mut self, id: &str, at: usize) -> Result<u32> {
        match self.people.names.find(id) {
            Some(known) => Ok(known),
            None if id.is_empty() => Err(syntax(self.text, at, msg!("roster-missing-name"))),
            None => self.people.add(&composed(id, self.compose), SINGLE, Span { start: at, end: at }),
        }
    }

    pub fn position(&mut self, node: u32, point: Option<[f32; 2]>) {
        if let Some(point) = point {
            self.positions.push((self.people.names.get(node).into(), point));
        }
    }

    /// Adds `count` people, named by numbers from `first`.
    pub fn numbered(&mut self, first: u64, count: u64) -> Result<()> {
        limits::within(msg!("trips-too-many-people"), count, limits::PEOPLE)?;
        (first..first + count).try_for_each(|number| self.node(&number.to_string(), 0).map(drop))
    }

    /// Whether so many more pairs are within the limit.
    #[inline]
    fn has_room(&mut self, more: u64) -> bool {
        self.stated += more;
        self.stated <= limits::PAIRS.into()
    }

    /// Refuses at once if so many more pairs would pass the limit.
    pub fn expect_pairs(&self, more: u64) -> Result<()> {
        Roster::check_pairs(self.stated.saturating_add(more))
    }

    #[inline]
    pub fn link(&mut self, rule: Rule, a: u32, b: u32) {
        if self.has_room(1) {
            self.links[rule as usize].push([a, b]);
        }
    }

    pub fn clique(&mut self, rule: Rule, people: &[u32]) {
        self.cliques.extend(people);
        self.clique_ends.push((self.cliques.len() as u32, rule));
    }

    pub fn join(&mut self, teams: &[u32], people: &[u32]) {
        if self.has_room(teams.len() as u64 * pairs_among(people.len())) {
            self.memberships.extend(teams.iter().flat_map(|&team| people.iter().map(move |&person| [team, person])));
        }
    }

    /// Notes a piece of the text itself.
    pub fn note(&mut self, finding: Finding, span: Span) {
        self.notes.add(finding, span.get(self.text), span);
    }

    pub fn error(&self, at: usize, message: Message) -> Error {
        syntax(self.text, at, message)
    }
}

pub fn pairs_among(people: usize) -> u64 {
    people as u64 * (people as u64).saturating_sub(1) / 2
}
