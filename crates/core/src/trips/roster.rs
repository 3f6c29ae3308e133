//! People and the pairs of them who have worked together.

use super::names::Names;
use crate::phrase::{list, number, quoted};
use crate::{Result, limits};

/// A person's place in the roster, in order of first appearance.
pub type Person = u32;
pub type Pair = [Person; 2];

/// How many examples a note gives before it only counts.
pub(super) const EXAMPLES: usize = 3;

/// Names are distinct. Each pair stands once, as first written, and joins two different people.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    names: Names,
    pairs: Vec<Pair>,
}

impl Roster {
    pub fn people(&self) -> u32 {
        self.names.count()
    }

    pub fn name(&self, person: Person) -> &str {
        self.names.get(person)
    }

    pub fn find(&self, name: &str) -> Option<Person> {
        self.names.find(name)
    }

    /// Makes finding these two names quicker, and changes nothing.
    pub(super) fn prefetch(&self, a: &str, b: &str) {
        self.names.prefetch(a, b);
    }

    pub fn pairs(&self) -> &[Pair] {
        &self.pairs
    }
}

/// Gathers a roster within the limits. Names are taken exactly as given.
#[derive(Default)]
pub struct RosterBuilder {
    /// Its pairs may repeat until [`RosterBuilder::finish`].
    roster: Roster,
    self_paired: Vec<bool>,
}

impl RosterBuilder {
    /// What has been gathered, with its repeated pairs still in.
    pub(super) fn so_far(&self) -> &Roster {
        &self.roster
    }

    /// The person of this name, who is added if new.
    pub fn person(&mut self, name: &str) -> Result<Person> {
        let names = &mut self.roster.names;
        if let Some(person) = names.find(name) {
            return Ok(person);
        }
        limits::within("The number of people", u64::from(names.count()) + 1, limits::PEOPLE)?;
        limits::within("The size of the names in bytes", names.bytes() as u64 + name.len() as u64, limits::TEXT_BYTES)?;
        self.self_paired.push(false);
        Ok(names.add(name))
    }

    /// A repeated pair is dropped, and so is someone paired with themselves, with a note.
    pub fn pair(&mut self, a: Person, b: Person) -> Result<()> {
        if a == b {
            self.self_paired[a as usize] = true;
        } else {
            self.expect_pairs(1)?;
            self.roster.pairs.push([a, b]);
        }
        Ok(())
    }

    /// Refuses at once if so many more pairs would pass the limit. Repeats count, as they cost as much to read.
    #[inline]
    pub(super) fn expect_pairs(&self, more: u64) -> Result<()> {
        let total = self.roster.pairs.len() as u64 + more;
        if total <= u64::from(limits::PAIRS) {
            return Ok(());
        }
        limits::within("The number of pairs, with repeats,", total, limits::PAIRS).map(drop)
    }

    /// The roster, and notes on whatever was dropped or looks doubtful.
    pub fn finish(self) -> (Roster, Vec<String>) {
        let RosterBuilder { mut roster, self_paired } = self;
        drop_repeats(roster.people(), &mut roster.pairs);
        let notes = [self_paired_note(&roster, &self_paired), lookalike_note(&roster)].into_iter().flatten().collect();
        (roster, notes)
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

/// The first few of `total` things, and how many more there are.
pub(super) fn examples(first: &[String], total: usize) -> String {
    match total - first.len() {
        0 => list(first, first.len()),
        more => format!("{} and {} more", first.join(", "), number(more as u64)),
    }
}

fn self_paired_note(roster: &Roster, self_paired: &[bool]) -> Option<String> {
    let people = || (0..roster.people()).filter(|&person| self_paired[person as usize]);
    let first: Vec<_> = people().take(EXAMPLES).map(|person| quoted(roster.name(person))).collect();
    let who = examples(&first, people().count());
    match first.len() {
        0 => None,
        1 => Some(format!("{who} is paired with themselves. The person stays, and that pair is left out.")),
        _ => Some(format!("{who} are paired with themselves. They stay, and those pairs are left out.")),
    }
}

fn lookalike_note(roster: &Roster) -> Option<String> {
    let (mut plain_names, mut owners) = (Names::default(), Vec::new());
    let (mut first, mut total) = (Vec::new(), 0);
    for person in 0..roster.people() {
        let plain = plain_name(roster.name(person));
        let Some(known) = plain_names.find(&plain) else {
            plain_names.add(&plain);
            owners.push(person);
            continue;
        };
        total += 1;
        if first.len() < EXAMPLES {
            first.push(format!("{} / {}", quoted(roster.name(owners[known as usize])), quoted(roster.name(person))));
        }
    }
    let which = examples(&first, total);
    (total > 0).then(|| {
        format!("Names that differ only in capitals, spaces or punctuation are taken as different people: {which}.")
    })
}

/// What is left of a name without the differences that are usually slips.
pub(super) fn plain_name(name: &str) -> String {
    // A spreadsheet may write the number 7 as 7.0, and a typed line may end in a full stop.
    let name = name.strip_suffix(".0").or(name.strip_suffix('.')).unwrap_or(name);
    let mut plain = String::with_capacity(name.len());
    plain.extend(name.chars().filter(|&letter| letter != ' ').map(plain_letter));
    plain
}

/// Lower case for the Latin, Greek and Cyrillic alphabets, which spares the download the Unicode tables.
fn plain_letter(letter: char) -> char {
    let code = letter as u32;
    let lower = match code {
        0..0x80 => return letter.to_ascii_lowercase(),
        0xc0..=0xd6 | 0xd8..=0xde | 0x391..=0x3ab | 0x410..=0x42f => code + 0x20,
        0x400..=0x40f => code + 0x50,
        0x100..=0x137 | 0x14a..=0x177 | 0x218..=0x21b | 0x1ea0..=0x1ef9 => code | 1,
        0x139..=0x148 | 0x179..=0x17e => code + code % 2,
        0x3c2 => 0x3c3,
        0x2019 => 0x27,
        0xff21..=0xff3a => code - 0xfec0,
        0xff01..=0xff5e => code - 0xfee0,
        _ => code,
    };
    char::from_u32(lower).unwrap_or(letter)
}
