//! An edit, and what it asks of the roster.

use triptych_core::Result;
use triptych_core::trips::{Pair, Person, Roster, RosterBuilder};

#[derive(Clone, Copy)]
pub enum Edit<'a> {
    Add(&'a str),
    Remove(Person),
    Join(Pair),
    Part(Pair),
}

pub fn edited(edit: Edit, roster: &Roster) -> Result<Roster> {
    let mut builder = RosterBuilder::default();
    let stays = |person| !matches!(edit, Edit::Remove(gone) if gone == person);
    for person in (0..roster.people()).filter(|&person| stays(person)) {
        builder.person(roster.name(person))?;
    }
    for &[a, b] in roster.pairs() {
        if stays(a) && stays(b) && !matches!(edit, Edit::Part(parted) if key(parted) == key([a, b])) {
            let [a, b] = [builder.person(roster.name(a))?, builder.person(roster.name(b))?];
            builder.pair(a, b)?;
        }
    }
    match edit {
        Edit::Add(name) => drop(builder.person(name)?),
        Edit::Join([a, b]) => builder.pair(a, b)?,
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
    let numbers: Vec<Person> =
        (0..found.people()).map(|person| wanted.find(found.name(person))).collect::<Option<_>>()?;
    let mut keys: Vec<u64> = found.pairs().iter().map(|pair| key(pair.map(|end| numbers[end as usize]))).collect();
    keys.sort_unstable();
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
