//! Judges someone's own split or odd cycle, straight from the rules.

use super::{Pair, Person, Roster, Trip};
use crate::Verdict;

/// The first broken rule in an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TripFault {
    /// The roster has nobody of this name.
    Stranger {
        name: String,
    },
    /// Named twice on one trip, or in a cycle.
    Repeated {
        person: Person,
    },
    OnBothTrips {
        person: Person,
    },
    /// Two co-workers share `trip`.
    Clash {
        pair: Pair,
        trip: Trip,
    },
    /// Neighbours in the cycle who have not worked together.
    NotCoWorkers {
        pair: Pair,
    },
    /// The cycle closes, but after an even number of people.
    EvenCycle {
        length: u32,
    },
}

impl TripFault {
    /// The rule's stable name.
    pub fn rule(&self) -> &'static str {
        match self {
            TripFault::Stranger { .. } => "unknown-person",
            TripFault::Repeated { .. } => "repeated-person",
            TripFault::OnBothTrips { .. } => "on-both-trips",
            TripFault::Clash { .. } => "clash",
            TripFault::NotCoWorkers { .. } => "not-co-workers",
            TripFault::EvenCycle { .. } => "even-cycle",
        }
    }

    fn stranger(person: Person) -> Verdict<Self> {
        Verdict::Wrong(TripFault::Stranger { name: person.to_string() })
    }
}

/// Correct when everyone is on exactly one trip and no pair shares one; incomplete when only people are missing.
pub fn check_trips(roster: &Roster, trips: [&[Person]; 2]) -> Verdict<TripFault> {
    let mut placed = vec![None; roster.people() as usize];
    for (trip, people) in Trip::BOTH.into_iter().zip(trips) {
        for &person in people {
            match placed.get_mut(person as usize).map(|place| place.replace(trip)) {
                None => return TripFault::stranger(person),
                Some(Some(earlier)) if earlier == trip => return Verdict::Wrong(TripFault::Repeated { person }),
                Some(Some(_)) => return Verdict::Wrong(TripFault::OnBothTrips { person }),
                Some(None) => {}
            }
        }
    }
    for &pair in roster.pairs() {
        if let [Some(trip), Some(other)] = pair.map(|person| placed[person as usize])
            && trip == other
        {
            return Verdict::Wrong(TripFault::Clash { pair, trip });
        }
    }
    match placed.iter().filter(|trip| trip.is_none()).count() {
        0 => Verdict::Correct,
        left => Verdict::Incomplete { left: left as u32 },
    }
}

/// Correct when an odd number of different people each worked with the next, and the last with the first.
///
/// The first person may be named again at the end, to say that the cycle is closed. Without that, a chain
/// of co-workers that does not close is incomplete, and `left` is the fewest people that it could still need.
pub fn check_odd_cycle(roster: &Roster, cycle: &[Person]) -> Verdict<TripFault> {
    let (cycle, said_closed) = match cycle {
        [first, .., last] if first == last && cycle.len() > 3 => (&cycle[..cycle.len() - 1], true),
        _ => (cycle, false),
    };
    let mut place_of = vec![None; roster.people() as usize];
    for (at, &person) in cycle.iter().enumerate() {
        match place_of.get_mut(person as usize).map(|place| place.replace(at)) {
            None => return TripFault::stranger(person),
            Some(Some(_)) => return Verdict::Wrong(TripFault::Repeated { person }),
            Some(None) => {}
        }
    }

    let length = cycle.len();
    let mut knows_next = vec![false; length];
    for pair in roster.pairs() {
        if let [Some(a), Some(b)] = pair.map(|person| place_of[person as usize]) {
            knows_next[a] |= (a + 1) % length == b;
            knows_next[b] |= (b + 1) % length == a;
        }
    }
    match knows_next.iter().position(|knows| !knows) {
        Some(at) if at + 1 < length || said_closed => {
            Verdict::Wrong(TripFault::NotCoWorkers { pair: [cycle[at], cycle[(at + 1) % length]] })
        }
        _ if length < 3 => Verdict::Incomplete { left: 3 - length as u32 },
        Some(_) => Verdict::Incomplete { left: 1 + length as u32 % 2 },
        None if length % 2 == 0 => Verdict::Wrong(TripFault::EvenCycle { length: length as u32 }),
        None => Verdict::Correct,
    }
}
