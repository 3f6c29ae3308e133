//! What the repair searches look for, and what they give.

use crate::trips::Person;

/// A trip's number (a colour, in graph colouring), or [`HOME`].
pub type Place = u32;
pub const HOME: Place = Place::MAX;

/// Who goes where. Each list is in roster order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub trips: Vec<Vec<Person>>,
    pub home: Vec<Person>,
}

impl Plan {
    /// From each person's place.
    pub(super) fn of(places: &mut dyn Iterator<Item = Place>, trips: u32) -> Plan {
        let mut plan = Plan { trips: vec![Vec::new(); trips as usize], home: Vec::new() };
        for (person, place) in (0..).zip(places) {
            plan.trips.get_mut(place as usize).unwrap_or(&mut plan.home).push(person);
        }
        plan
    }

    pub(super) fn cost(&self, goal: Goal) -> u32 {
        (if goal == Goal::FewestLeftHome { self.home.len() } else { self.trips.len() }) as u32
    }
}

/// What to make as small as possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// There are exactly two trips: a minimum odd cycle transversal.
    FewestLeftHome,
    /// No one stays home: a graph colouring with the fewest colours.
    FewestTrips,
}

/// Numbers the trips in use from 0, and counts them.
pub fn drop_empty_trips(places: &mut [Place]) -> u32 {
    let mut numbers = vec![None; places.len()];
    let mut trips = 0;
    for place in places {
        *place = *numbers[*place as usize].get_or_insert_with(|| {
            trips += 1;
            trips - 1
        });
    }
    trips
}
