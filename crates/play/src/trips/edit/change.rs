//! An edit, and what it asks of the roster.

use triptych_core::trips::{Pair, Person, Roster, RosterBuilder};
use triptych_core::{CollectVec, Message, Result, msg};

use crate::trips::wording::name;

#[derive(Clone, Copy)]
pub enum Edit<'a> {
    Add(&'a str),
    Remove(Person),
    AddPair(Pair),
    RemovePair(Pair),
}

impl Edit<'_> {
    /// What it did. `roster` is from before the edit.
    pub fn message(self, roster: &Roster) -> Message {
        let name = |person| name(roster, person);
        match self {
            Edit::Add(person) => msg!("trips-added", person),
            Edit::Remove(person) => msg!("trips-removed", person = name(person)),
            Edit::AddPair([a, b]) => msg!("trips-paired", first = name(a), second = name(b)),
            Edit::RemovePair([a, b]) => msg!("trips-unpaired", first = name(a), second = name(b)),
        }
    }
}

pub fn edited(edit: Edit, roster: &Roster) -> Result<Roster> {
    let mut builder = RosterBuilder::default();
    let stays = |person| !matches!(edit, Edit::Remove(gone) if gone == person);
    for person in (0..roster.people()).filter(|&person| stays(person)) {
        builder.person(roster.name(person))?;
    }
    for &[a, b] in roster.pairs() {
        if stays(a) && stays(b) && !matches!(edit, Edit::RemovePair(parted) if key(parted) == key([a, b])) {
            let [a, b] = [builder.person(roster.name(a))?, builder.person(roster.name(b))?];
            builder.pair(a, b)?;
        }
    }
    match edit {
        Edit::Add(name) => drop(builder.person(name)?),
        Edit::AddPair([a, b]) => builder.pair(a, b)?,
        _ => {}
    }
    Ok(builder.finish())
}

fn key([a, b]: Pair) -> u64 {
    u64::from(a.min(b)) << 32 | u64::from(a.max(b))
}

/// A pair, or a person alone.
pub type Entry<'a> = (&'a str, Option<&'a str>);

/// What must be added to `found` to make it `wanted`; `None` if it has too much already.
pub fn lacking<'a>(found: &Roster, wanted: &'a Roster) -> Option<Vec<Entry<'a>>> {
    // Once their only namesake is removed, someone loses the id after their name.
    let namesake = |name: &str| {
        let has_id = |&person: &Person| wanted.name(person).strip_prefix(name).is_some_and(|id| id.starts_with(" ("));
        (0..wanted.people()).find(has_id).filter(|&person| found.find(wanted.name(person)).is_none())
    };
    let numbers: Vec<Person> = (0..found.people())
        .map(|person| wanted.find(found.name(person)).or_else(|| namesake(found.name(person))))
        .collect::<Option<_>>()?;
    let mut keys: Vec<u64> = found.pairs().iter().map(|pair| key(pair.map(|end| numbers[end as usize]))).collect_vec();
    triptych_core::sort::keys(&mut keys);
    let mut named = vec![false; wanted.people() as usize];
    numbers.iter().for_each(|&person| named[person as usize] = true);
    let mut entries = Vec::new();
    for &[a, b] in wanted.pairs().iter().filter(|&&pair| keys.binary_search(&key(pair)).is_err()) {
        (named[a as usize], named[b as usize]) = (true, true);
        entries.push((wanted.name(a), Some(wanted.name(b))));
    }
    if keys.len() + entries.len() != wanted.pairs().len() {
        return None;
    }
    entries.extend(
        (0..wanted.people()).filter(|&person| !named[person as usize]).map(|person| (wanted.name(person), None)),
    );
    Some(entries)
}

/// A name like the others if they are numbers or letters, and one that every format can hold.
pub fn new_name(roster: &Roster) -> String {
    let all = |test: fn(&[u8]) -> bool| (0..roster.people()).all(|person| test(roster.name(person).as_bytes()));
    let is_free = |name: &String| roster.find(name).is_none();
    let numbered = all(|name| name.iter().all(u8::is_ascii_digit));
    let lettered = !numbered && all(|name| matches!(name, [b'A'..=b'Z']));
    let letter = ('A'..='Z').map(String::from).find(is_free).filter(|_| lettered);
    let stem = if numbered { "" } else { "P" };
    letter.or_else(|| (1_u32..).map(|number| format!("{stem}{number}")).find(is_free)).unwrap_or_default()
}
