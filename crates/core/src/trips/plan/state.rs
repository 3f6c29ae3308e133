//! A whole or partial plan, with the table that gives the cost of any change at once.

use super::incumbent::Cost;
use super::parties::{Party, Trips, UNPLACED};
use super::problem::Problem;
use super::sizes::Sizes;
use crate::pace::Pace;

pub struct State<'a> {
    problem: &'a Problem<'a>,
    pace: &'a Pace,
    pub trips: Trips,
    pub sizes: Sizes,
    /// Of the parties that are placed. The clashes within all parties count from the start.
    pub cost: Cost,
    /// For each party and trip, the party's pairs with the other people on that trip.
    clashes: Vec<u32>,
}

impl<'a> State<'a> {
    /// Places the first parties on `trips`.
    pub async fn new(problem: &'a Problem<'a>, trips: &[u8], pace: &'a Pace) -> State<'a> {
        let parties = problem.parties;
        let mut state = State {
            problem,
            pace,
            trips: vec![UNPLACED; parties.count()],
            sizes: parties.empty.clone(),
            cost: Cost { clashes: problem.fixed, moves: 0 },
            clashes: vec![0; parties.count() * parties.trips()],
        };
        for (party, &trip) in trips.iter().enumerate() {
            state.place(party, trip.into());
            pace.spend(parties.trips()).await;
        }
        state
    }

    /// The clashes that the party has, or would have, on each trip.
    pub fn clashes(&self, party: Party) -> &[u32] {
        let trips = self.sizes.most.len();
        &self.clashes[party * trips..][..trips]
    }

    pub fn place(&mut self, party: Party, trip: usize) {
        self.trips[party] = trip as u8;
        self.sizes.add(trip, self.problem.parties.size(party));
        self.update(party, trip, 1);
    }

    pub fn remove(&mut self, party: Party) {
        let trip = std::mem::replace(&mut self.trips[party], UNPLACED).into();
        self.sizes.remove(trip, self.problem.parties.size(party));
        self.update(party, trip, -1);
    }

    fn update(&mut self, party: Party, trip: usize, sign: i32) {
        let add = |total: &mut u32, amount: u32| *total = total.wrapping_add_signed(sign * amount as i32);
        let (trips, edges) = (self.sizes.most.len(), &self.problem.edges[party]);
        add(&mut self.cost.clashes, self.clashes[party * trips + trip]);
        add(&mut self.cost.moves, self.problem.earlier.moves(party, trip));
        for edge in edges {
            add(&mut self.clashes[edge.other() * trips + trip], edge.weight);
        }
        self.pace.charge(10 + edges.len());
    }
}
