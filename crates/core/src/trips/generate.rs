//! Seeded rosters with a wanted number of groups and a wanted shortest odd cycle.

use super::{Pair, Person, Roster, RosterBuilder};
use crate::{CollectVec, msg};
use crate::{Error, Result, Rng, limits};

/// What is left out is chosen to suit the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RosterSpec {
    pub seed: u64,
    /// By default 10, or more if the groups and the cycle need room.
    pub people: Option<u32>,
    /// Connected groups, lone people included. By default 1.
    pub groups: Option<u32>,
    /// The exact length of the shortest odd cycle. By default there is none, so the roster has a split.
    pub odd_cycle: Option<u32>,
}

const NAMES: &str = "Ada Ali Amy Ben Bea Bo Cal Cleo Chen Dan Dev Dora Eli Eva Emma Fay Finn Femi Gus Gita Gwen Hal \
    Hana Hugo Ida Ivo Ines Jo Jin Jude Kai Kim Kofi Leo Liv Lena Max Mei Mira Ned Nia Noor Oli Omar Orla Pam Pia Pavel \
    Quinn Raj Rosa Rhys Sam Sara Sven Tom Tess Tariq Uma Ugo Vic Vera Wes Wen Xia Yara Yuki Zoe Zak";

/// The same spec gives the same roster on every platform. Linear time.
///
/// Each group grows from a ring, by hanging a newcomer on someone or building a square on a pair. A way
/// round a square is two longer than the pair itself, so an odd ring stays the shortest odd cycle, and
/// an even ring never gains one.
pub fn generate(spec: RosterSpec) -> Result<Roster> {
    let mut rng = Rng::new(spec.seed);
    let sizes = group_sizes(spec, &mut rng)?;
    let mut pairs = Vec::new();
    let mut people = 0;
    for (group, &size) in sizes.iter().enumerate() {
        let ring = match spec.odd_cycle {
            Some(length) if group == 0 => length,
            _ if size >= 7 => 2 * rng.between(2, 3),
            _ if size >= 4 && (group == 0 || rng.below(2) == 0) => 4,
            _ => size.min(2),
        };
        pairs.extend(grow_group(size, ring, &mut rng).into_iter().map(|pair| pair.map(|member| people + member)));
        people += size;
    }

    // Neither the order of the people nor that of the pairs may give the answer away.
    let mut renumbered: Vec<Person> = (0..people).collect_vec();
    rng.shuffle(&mut renumbered);
    rng.shuffle(&mut pairs);
    let mut names: Vec<&str> = NAMES.split(' ').collect_vec();
    rng.shuffle(&mut names);
    let mut builder = RosterBuilder::default();
    for person in 0..people as usize {
        match (names[person % names.len()], person / names.len()) {
            (name, 0) => builder.person(name)?,
            (name, round) => builder.person(&format!("{name} {}", round + 1))?,
        };
    }
    for pair in pairs {
        let [a, b] = pair.map(|person| renumbered[person as usize]);
        builder.pair(a.min(b), a.max(b))?;
    }
    Ok(builder.finish())
}

/// The first group is the one that holds the odd cycle.
fn group_sizes(spec: RosterSpec, rng: &mut Rng) -> Result<Vec<u32>> {
    let groups =
        limits::within(msg!("argument-too-large", name = "groups"), spec.groups.unwrap_or(1).into(), limits::PEOPLE)?;
    let ring = limits::within(
        msg!("argument-too-large", name = "oddCycle"),
        spec.odd_cycle.unwrap_or(1).into(),
        limits::PEOPLE,
    )?;
    if groups == 0 {
        return Err(Error::invalid(msg!("trips-no-components")));
    }
    if spec.odd_cycle.is_some() && (ring < 3 || ring % 2 == 0) {
        return Err(Error::invalid(msg!("trips-no-such-cycle", length = ring)));
    }
    let needed = ring + groups - 1;
    let roomy = (ring + 3 * groups).clamp(10, limits::PEOPLE).max(needed);
    let people = limits::within(msg!("trips-too-many-people"), spec.people.unwrap_or(roomy).into(), limits::PEOPLE)?;
    if people < needed {
        return Err(Error::invalid(msg!("trips-too-few-people", least = needed, people)));
    }

    let mut sizes = vec![1; groups as usize];
    sizes[0] = ring;
    // Spare people first make room for one ring, then keep the others company, and then go anywhere.
    let mut spare = people - needed;
    for (group, size) in sizes.iter_mut().enumerate() {
        let wanted: u32 = if group == 0 { 4 } else { 2 };
        let added = wanted.saturating_sub(*size).min(spare);
        *size += added;
        spare -= added;
    }
    for _ in 0..spare {
        sizes[rng.below(groups) as usize] += 1;
    }
    Ok(sizes)
}

/// The pairs of a connected group of people `0..size`, of whom the first `ring` form a ring if they are 3 or more.
fn grow_group(size: u32, ring: u32, rng: &mut Rng) -> Vec<Pair> {
    let mut pairs: Vec<Pair> = (1..ring).map(|person| [person - 1, person]).collect_vec();
    if ring >= 3 {
        pairs.push([ring - 1, 0]);
    }
    let mut person = ring;
    while person < size {
        if size - person >= 2 && rng.below(2) == 0 {
            let [a, b] = pairs[rng.below(pairs.len() as u32) as usize];
            pairs.extend([[a, person], [person, person + 1], [person + 1, b]]);
            person += 2;
        } else {
            pairs.push([rng.below(person), person]);
            person += 1;
        }
    }
    pairs
}
