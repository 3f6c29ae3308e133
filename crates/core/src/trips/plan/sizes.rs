//! The rule on the sizes of the trips, for a plan that is being built.

use super::model::{Rules, Seats};
use crate::CollectVec;

#[derive(Clone)]
pub struct Sizes {
    /// The fewest and the most people that each trip can have in a whole plan.
    pub least: Vec<u32>,
    pub most: Vec<u32>,
    /// The people on each trip so far.
    pub loads: Vec<u32>,
    /// The people who are left once every trip has its load, or its least if that is more.
    pub spare: i32,
}

impl Sizes {
    /// Empty trips.
    pub fn new(people: u32, rules: &Rules) -> Sizes {
        let seats = |trip: u32| match &rules.seats {
            Seats::Even => people.div_ceil(rules.trips),
            Seats::All(seats) => people.min(*seats),
            Seats::Each(seats) => people.min(seats[trip as usize]),
        };
        let most: Vec<u32> = (0..rules.trips).map(seats).collect_vec();
        let empty_seats = most.iter().sum::<u32>().saturating_sub(people);
        let least = |&most: &u32| match rules.seats {
            Seats::Even => people / rules.trips,
            _ => most.saturating_sub(empty_seats),
        };
        let least: Vec<u32> = most.iter().map(least).collect_vec();
        let spare = people as i32 - least.iter().sum::<u32>() as i32;
        Sizes { least, loads: vec![0; most.len()], most, spare }
    }

    pub fn free_seats(&self, trip: usize) -> u32 {
        self.most[trip] - self.loads[trip]
    }

    /// How many more people the trip must get.
    pub fn shortfall(&self, trip: usize) -> u32 {
        self.least[trip].saturating_sub(self.loads[trip])
    }

    /// The most people who can join a trip, so that single people could still complete the plan.
    pub fn room(&self, trip: usize) -> u32 {
        self.free_seats(trip).min(self.shortfall(trip) + self.spare as u32)
    }

    pub fn add(&mut self, trip: usize, people: u32) {
        self.spare -= people.saturating_sub(self.shortfall(trip)) as i32;
        self.loads[trip] += people;
    }

    pub fn remove(&mut self, trip: usize, people: u32) {
        self.loads[trip] -= people;
        self.spare += people.saturating_sub(self.shortfall(trip)) as i32;
    }
}
