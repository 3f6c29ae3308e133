//! A split into two trips, and the other splits that swapping its groups gives.

use serde::Serialize;
use ts_rs::TS;

use super::Person;
use crate::CollectVec;

/// Which of the two trips: an index into `trips`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(into = "u8")]
#[ts(type = "0 | 1")]
pub enum Trip {
    First,
    Second,
}

impl Trip {
    pub const BOTH: [Trip; 2] = [Trip::First, Trip::Second];

    pub fn other(self) -> Trip {
        match self {
            Trip::First => Trip::Second,
            Trip::Second => Trip::First,
        }
    }

    pub fn index(self) -> usize {
        self as usize
    }

    /// The people on each trip, in roster order. Those not yet placed are on neither.
    pub fn lists(placed: impl IntoIterator<Item = Option<Trip>>) -> [Vec<Person>; 2] {
        let mut lists = [Vec::new(), Vec::new()];
        for (person, trip) in (0..).zip(placed) {
            if let Some(trip) = trip {
                lists[trip.index()].push(person);
            }
        }
        lists
    }
}

impl From<Trip> for crate::Argument {
    fn from(trip: Trip) -> Self {
        u8::from(trip).into()
    }
}

impl From<Trip> for u8 {
    fn from(trip: Trip) -> u8 {
        trip as u8
    }
}

/// Everyone's trip, with no pair together: a two-colouring of a bipartite graph.
///
/// A group is a connected component, which may be a lone person. Within one, a single choice fixes
/// everybody, so the splits of a roster are this one with any of its groups swapped: 2^groups in all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    /// Each person's trip.
    pub trip_of: Vec<Trip>,
    /// Each person's group. Groups are numbered from 0 in order of their first member.
    pub group_of: Vec<u32>,
    pub groups: u32,
}

impl Split {
    /// The people on each trip, in roster order.
    pub fn trips(&self) -> [Vec<Person>; 2] {
        Trip::lists(self.trip_of.iter().copied().map(Some))
    }

    pub fn sizes(&self) -> [u32; 2] {
        let second = self.trip_of.iter().filter(|&&trip| trip == Trip::Second).count();
        [(self.trip_of.len() - second) as u32, second as u32]
    }

    /// The split in which the members of each swapped group have changed trips.
    pub fn swapped(&self, swaps: &Swaps) -> Split {
        let moved = |(&trip, &group): (&Trip, &u32)| if swaps.has(group) { trip.other() } else { trip };
        let trip_of = self.trip_of.iter().zip(&self.group_of).map(moved).collect_vec();
        Split { trip_of, group_of: self.group_of.clone(), groups: self.groups }
    }

    /// Every split once, made on demand, starting with this one.
    pub fn all(self) -> impl Iterator<Item = Split> {
        let mut swaps = Swaps::none(self.groups);
        let mut more = true;
        std::iter::from_fn(move || {
            let split = more.then(|| self.swapped(&swaps))?;
            more = swaps.forward();
            Some(split)
        })
    }
}

/// Which groups are swapped, by group. Read as a binary number, lowest digit first, it numbers the splits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Swaps(pub Vec<bool>);

impl Swaps {
    pub fn none(groups: u32) -> Self {
        Swaps(vec![false; groups as usize])
    }

    pub fn has(&self, group: u32) -> bool {
        self.0.get(group as usize) == Some(&true)
    }

    /// Does nothing if there is no such group.
    pub fn toggle(&mut self, group: u32) {
        if let Some(swapped) = self.0.get_mut(group as usize) {
            *swapped = !*swapped;
        }
    }

    /// Moves to the next split. From the last it comes round to the first, and returns false.
    pub fn forward(&mut self) -> bool {
        self.flip_until(true)
    }

    /// Moves to the previous split. From the first it comes round to the last, and returns false.
    pub fn back(&mut self) -> bool {
        self.flip_until(false)
    }

    fn flip_until(&mut self, digit: bool) -> bool {
        self.0.iter_mut().any(|swapped| {
            *swapped = !*swapped;
            *swapped == digit
        })
    }
}
