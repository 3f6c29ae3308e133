//! Contracts the people who must share a trip into *parties*, and finds the contradictions that need no search.

use super::model::{Assignment, PlanEvidence, Rules};
use super::sizes::Sizes;
use crate::CollectVec;
use crate::trips::{Graph, Person};

/// The number of a party.
pub type Party = usize;
/// Each party's trip.
pub type Trips = Vec<u8>;
pub const UNPLACED: u8 = u8::MAX;

/// A party is a connected component of the keep-together pairs, or else everyone who is pinned to one trip.
pub struct Parties {
    /// Each party's people, in roster order. The pinned parties come first.
    pub members: Vec<Vec<Person>>,
    pub party_of: Vec<u32>,
    /// The trip of each pinned party.
    pub pins: Trips,
    /// The trips with nobody on them.
    pub empty: Sizes,
}

impl Parties {
    /// Breadth-first search, from the pinned people first. Linear time.
    pub fn new(people: u32, rules: &Rules) -> Result<Parties, PlanEvidence> {
        let empty = Sizes::new(people, rules);
        let seats = empty.most.iter().sum();
        if seats < people {
            return Err(PlanEvidence::TooFewSeats { count: people, seats });
        }
        let mut pinned = vec![Vec::new(); rules.trips as usize];
        rules.pinned.iter().for_each(|&(person, trip)| pinned[trip as usize].push(person));
        let pins: Trips = (0..rules.trips as u8).filter(|&trip| !pinned[trip as usize].is_empty()).collect_vec();
        pinned.retain(|starts| !starts.is_empty());

        let together = Graph::new(people, &rules.together);
        let (mut party_of, mut parents) = (vec![u32::MAX; people as usize], vec![None; people as usize]);
        let mut members: Vec<Vec<Person>> = Vec::new();
        for starts in pinned.into_iter().chain((0..people).map(|person| vec![person])) {
            let (party, mut queue) = (members.len(), Vec::new());
            for person in starts {
                let earlier = party_of[person as usize] as usize;
                if earlier == u32::MAX as usize {
                    party_of[person as usize] = party as u32;
                    queue.push(person);
                } else if earlier != party && party < pins.len() {
                    let chain = std::iter::successors(Some(person), |&at| parents[at as usize]).collect_vec();
                    return Err(PlanEvidence::PinnedApart { chain, trips: [pins[party].into(), pins[earlier].into()] });
                }
            }
            let mut next = 0;
            while let Some(&person) = queue.get(next) {
                next += 1;
                for &other in together.co_workers(person) {
                    if party_of[other as usize] == u32::MAX {
                        (party_of[other as usize], parents[other as usize]) = (party as u32, Some(person));
                        queue.push(other);
                    }
                }
            }
            crate::sort::numbers(&mut queue);
            members.extend((!queue.is_empty()).then_some(queue));
        }
        Parties { members, party_of, pins, empty }.checked()
    }

    fn checked(self) -> Result<Parties, PlanEvidence> {
        let largest = self.empty.most.iter().copied().max().unwrap_or(0);
        for (party, people) in self.members.iter().enumerate() {
            let pin = self.pins.get(party).map(|&trip| u32::from(trip));
            let seats = pin.map_or(largest, |trip| self.empty.most[trip as usize]);
            if self.size(party) > seats {
                return Err(match pin {
                    Some(trip) => PlanEvidence::TooManyPinned { people: people.clone(), trip, seats },
                    None => PlanEvidence::TooManyTogether { people: people.clone(), seats },
                });
            }
        }
        if self.with_pins().spare < 0 { Err(self.no_packing()) } else { Ok(self) }
    }

    pub fn no_packing(&self) -> PlanEvidence {
        let mut pinned = vec![Vec::new(); self.trips()];
        self.pins.iter().zip(&self.members).for_each(|(&trip, people)| pinned[trip as usize] = people.clone());
        let parties = self.members[self.pins.len()..].iter().filter(|people| people.len() > 1).cloned().collect_vec();
        PlanEvidence::NoPacking { parties, pinned }
    }

    pub fn count(&self) -> usize {
        self.members.len()
    }

    /// The parties that are not pinned.
    pub fn movable(&self) -> std::ops::Range<Party> {
        self.pins.len()..self.count()
    }

    pub fn size(&self, party: Party) -> u32 {
        self.members[party].len() as u32
    }

    pub fn trips(&self) -> usize {
        self.empty.most.len()
    }

    /// The trips with only the pinned parties on them.
    pub fn with_pins(&self) -> Sizes {
        let mut sizes = self.empty.clone();
        self.pins.iter().enumerate().for_each(|(party, &trip)| sizes.add(trip.into(), self.size(party)));
        sizes
    }

    pub fn expand(&self, trips: &[u8]) -> Assignment {
        Assignment(self.party_of.iter().map(|&party| trips[party as usize].into()).collect_vec())
    }

    /// The plan must keep the hard rules.
    pub fn contract(&self, plan: &Assignment) -> Trips {
        self.members.iter().map(|people| plan.0[people[0] as usize] as u8).collect_vec()
    }
}
