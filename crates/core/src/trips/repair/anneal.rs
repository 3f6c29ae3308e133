//! Better plans by simulated annealing, for both goals.
//!
//! The trips never hold a clash. A move puts someone who is at home on a trip, and sends their co-workers on that trip
//! home. It is always made if it displaces at most one, and more rarely for each one more. With two trips this looks
//! for the fewest at home; with one trip fewer than the best plan has, it looks for no one at home. A move costs the
//! co-workers of those moved.

use super::component::Component;
use super::model::{Goal, HOME, Place};
use super::sorted;
use crate::trips::Person;
use crate::{CollectVec, Rng};

/// The odds against displacing each further person, at the start and the end of a cooling.
const HOT: u32 = 8;
const COLD: u32 = 2_000;

pub async fn improve(component: &Component) {
    let mut rng = Rng::new(0);
    let mut sweeps = 1;
    while !component.is_solved() {
        let trips = if component.goal == Goal::FewestLeftHome { 2 } else { component.best() - 1 };
        let mut state = State::from_best(component, trips).await;
        // Each cooling takes longer than the last, since nothing tells how long this component needs.
        while !state.cool(sweeps, &mut rng).await {
            sweeps += sweeps / 2 + 1;
        }
        component.complete_and_offer(state.places, trips).await;
    }
}

struct State<'a> {
    component: &'a Component,
    trips: u32,
    /// The places of the people in the k-core.
    places: Vec<Place>,
    home: Vec<Person>,
    /// Where each person at home stands in `home`.
    positions: Vec<u32>,
    /// For each trip and person, how many of their co-workers are on it.
    clashes: Vec<Vec<u16>>,
    /// People who may now fit a trip without displacing anyone.
    freed: Vec<(Person, Place)>,
}

impl<'a> State<'a> {
    async fn from_best(component: &'a Component, trips: u32) -> State<'a> {
        let people = match component.goal {
            Goal::FewestLeftHome => component.graph.people(),
            Goal::FewestTrips => sorted::core_size(&component.graph, trips),
        };
        let mut state = State {
            component,
            trips,
            places: vec![HOME; people as usize],
            home: (0..people).collect_vec(),
            positions: (0..people).collect_vec(),
            clashes: Vec::new(),
            freed: Vec::new(),
        };
        for _ in 0..trips {
            state.clashes.push(vec![0; people as usize]);
            component.pace.spend(people as usize / 4).await;
        }
        for (person, place) in (0..people).zip(component.places()) {
            if place < trips {
                state.place(person, place);
            }
            component.pace.spend(1).await;
        }
        state
    }

    /// Goes once from hot to cold, and returns whether everyone is on a trip.
    async fn cool(&mut self, sweeps: u64, rng: &mut Rng) -> bool {
        let component = self.component;
        let mut odds = HOT;
        while odds < COLD {
            for _ in 0..sweeps * self.places.len() as u64 {
                if self.home.is_empty() {
                    return true;
                }
                let person = self.home[rng.below(self.home.len() as u32) as usize];
                let trip = rng.below(self.trips);
                if (1..self.clashes[trip as usize][person as usize]).all(|_| rng.below(odds) == 0) {
                    self.place(person, trip);
                    while let Some((person, trip)) = self.freed.pop() {
                        if self.places[person as usize] == HOME && self.clashes[trip as usize][person as usize] == 0 {
                            self.place(person, trip);
                        }
                        component.pace.spend(2).await;
                    }
                    if component.goal == Goal::FewestLeftHome && self.home.len() < component.best() as usize {
                        component.offer(&self.places);
                    }
                }
                component.pace.spend(4).await;
            }
            odds += odds / 4;
        }
        self.home.is_empty()
    }

    fn co_workers(&self, person: Person) -> &'a [Person] {
        let co_workers = sorted::co_workers_below(&self.component.graph, person, self.places.len() as Person);
        self.component.pace.charge(co_workers.len() + 10);
        co_workers
    }

    fn place(&mut self, person: Person, trip: Place) {
        let position = self.positions[person as usize];
        self.home.swap_remove(position as usize);
        if let Some(&moved) = self.home.get(position as usize) {
            self.positions[moved as usize] = position;
        }
        self.places[person as usize] = trip;
        for &other in self.co_workers(person) {
            self.clashes[trip as usize][other as usize] += 1;
            if self.places[other as usize] == trip {
                self.send_home(other, trip);
            }
        }
    }

    fn send_home(&mut self, person: Person, trip: Place) {
        self.places[person as usize] = HOME;
        self.positions[person as usize] = self.home.len() as u32;
        self.home.push(person);
        for &other in self.co_workers(person) {
            let clashes = &mut self.clashes[trip as usize][other as usize];
            *clashes -= 1;
            if *clashes == 0 && self.places[other as usize] == HOME {
                self.freed.push((other, trip));
            }
        }
        let open = (0..self.trips).find(|&trip| self.clashes[trip as usize][person as usize] == 0);
        self.freed.extend(open.map(|trip| (person, trip)));
        self.component.pace.charge(self.trips as usize);
    }
}
