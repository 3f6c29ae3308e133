//! The hard rules, a plan, and the ways in which rules can contradict each other.

use serde::Serialize;
use ts_rs::TS;

use crate::trips::{Pair, Person, Roster};
use crate::{CollectVec, Error, Result, limits, msg};

pub const FEWEST_TRIPS: u32 = 2;
/// The searches store a trip's number in a byte.
pub const MOST_TRIPS: u32 = 100;

/// The rules that every plan keeps. Trips count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub trips: u32,
    pub seats: Seats,
    /// Pairs who must share a trip.
    pub together: Vec<Pair>,
    /// People who must take a given trip.
    pub pinned: Vec<(Person, u32)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seats {
    /// The sizes of the trips differ by at most one.
    Even,
    /// The most people on any trip.
    All(u32),
    /// The most people on each trip.
    Each(Vec<u32>),
}

impl Rules {
    /// Even trips, and no other rule.
    pub fn even(trips: u32) -> Rules {
        Rules { trips, seats: Seats::Even, together: Vec::new(), pinned: Vec::new() }
    }

    /// Refuses rules that name a trip or a person that does not exist. Contradictions are not errors.
    pub fn validate(&self, roster: &Roster) -> Result<()> {
        let trips = self.trips;
        limits::within(msg!("plan-too-many-people"), roster.people().into(), limits::SEARCH_PEOPLE)?;
        let named = self.together.as_flattened().iter().chain(self.pinned.iter().map(|(person, _)| person));
        let problem = if !(FEWEST_TRIPS..=MOST_TRIPS).contains(&trips) {
            msg!("plan-trips-out-of-range", trips, least = FEWEST_TRIPS, most = MOST_TRIPS)
        } else if let Seats::Each(seats) = &self.seats
            && seats.len() != trips as usize
        {
            msg!("plan-seats-length", trips, count = seats.len())
        } else if named.max().is_some_and(|&last| last >= roster.people()) {
            msg!("plan-rule-names-nobody")
        } else if let Some(&(person, _)) = self.pinned.iter().find(|&&(_, trip)| trip >= trips) {
            msg!("plan-pinned-to-no-trip", person = roster.name(person), trips)
        } else {
            return Ok(());
        };
        Err(Error::invalid(problem))
    }
}

/// Each person's trip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment(pub Vec<u32>);

impl Assignment {
    /// The people on each of `trips` trips, in roster order.
    pub fn lists(&self, trips: u32) -> Vec<Vec<Person>> {
        let mut lists = vec![Vec::new(); trips as usize];
        (0..).zip(&self.0).for_each(|(person, &trip)| lists[trip as usize].push(person));
        lists
    }

    /// The roster's pairs that share a trip, in their order.
    pub fn clashes(&self, roster: &Roster) -> Vec<Pair> {
        roster.pairs().iter().copied().filter(|&[a, b]| self.0[a as usize] == self.0[b as usize]).collect_vec()
    }
}

/// Why no plan keeps the hard rules. Trips count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum PlanEvidence<P = Person> {
    /// All the trips together have only `seats` seats for `count` people.
    TooFewSeats { count: u32, seats: u32 },
    /// Each in `chain` must travel with the next, but its ends are pinned to these `trips`. It may be one person.
    PinnedApart { chain: Vec<P>, trips: [u32; 2] },
    /// These `people` must travel together, but no trip takes more than `seats`.
    TooManyTogether { people: Vec<P>, seats: u32 },
    /// These `people` are pinned to `trip`, or must travel with someone who is, but it takes only `seats`.
    TooManyPinned { people: Vec<P>, trip: u32, seats: u32 },
    /// No way to put these `parties` on the trips gives allowed sizes, beside the people who are `pinned` to each trip.
    /// A party is a set of people who must travel together.
    NoPacking { parties: Vec<Vec<P>>, pinned: Vec<Vec<P>> },
}
