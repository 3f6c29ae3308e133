//! The two methods that place people in a fixed order, trying one trip and then the other.

use super::snapshot::{Instance, Snapshot};
use super::step::TripStep;
use crate::trips::{Graph, Person, Trip};

/// Backtracking can take exponential time, so it stops after this many undos.
pub const MOST_UNDOS: u32 = 20_000;

/// Places `person` on `trip` unless a co-worker is there.
fn try_trip(graph: &Graph, snapshot: &mut Snapshot, person: Person, trip: Trip) -> TripStep {
    match graph.co_workers(person).iter().find(|&&other| snapshot.trip_of[other as usize] == Some(trip)) {
        Some(&co_worker) => TripStep::Blocked { person, trip, co_worker },
        None => {
            snapshot.place(person, trip);
            TripStep::Place { person, trip }
        }
    }
}

/// Greedy colouring, largest degree first (Welsh and Powell): fills in the table, sorts by it, and puts each person on
/// the first trip that holds no co-worker. O(people log people + pairs), but it can miss a split.
#[derive(Clone, Default)]
pub(super) struct Greedy {
    sorted: bool,
    /// The trips already tried for the next person.
    tried: usize,
}

impl Greedy {
    pub fn step(&mut self, instance: &Instance, snapshot: &mut Snapshot) -> TripStep {
        let graph = &instance.graph;
        let person = snapshot.companions.len() as Person;
        if person < graph.people() {
            let companions = graph.people() - 1 - graph.co_workers(person).len() as u32;
            snapshot.companions.push(companions);
            return TripStep::Row { person, companions };
        }
        if !std::mem::replace(&mut self.sorted, true) && graph.people() > 0 {
            return snapshot.sort(graph);
        }
        let Some(&person) = snapshot.order.get(snapshot.placements as usize) else { return snapshot.split() };
        let Some(&trip) = Trip::BOTH.get(self.tried) else {
            return TripStep::Stuck { person, split_exists: instance.odd_cycle.is_none() };
        };
        let step = try_trip(graph, snapshot, person, trip);
        self.tried = if matches!(step, TripStep::Place { .. }) { 0 } else { self.tried + 1 };
        step
    }
}

/// Chronological backtracking, in roster order: when someone has no trip left to try, the latest placing is undone.
/// Exponential at worst.
#[derive(Clone, Default)]
pub(super) struct Backtracking {
    /// The trips already tried for the next person.
    tried: usize,
    exhausted: bool,
}

impl Backtracking {
    pub fn step(&mut self, instance: &Instance, snapshot: &mut Snapshot) -> TripStep {
        let person = snapshot.waiting.len() as Person;
        if person == instance.graph.people() {
            return snapshot.split();
        }
        if let Some(&trip) = Trip::BOTH.get(self.tried) {
            let step = try_trip(&instance.graph, snapshot, person, trip);
            self.tried += 1;
            if matches!(step, TripStep::Place { .. }) {
                snapshot.waiting.push_back(person);
                self.tried = 0;
            }
            return step;
        }
        if snapshot.undos == MOST_UNDOS && person > 0 {
            return TripStep::Capped { undos: MOST_UNDOS, split_exists: instance.odd_cycle.is_none() };
        }
        if let Some(person) = snapshot.waiting.pop_back()
            && let Some(trip) = snapshot.trip_of[person as usize].take()
        {
            snapshot.undos += 1;
            self.tried = trip.index() + 1;
            return TripStep::Undo { person, trip };
        }
        if !std::mem::replace(&mut self.exhausted, true) {
            return TripStep::Exhausted;
        }
        // Trying everything proves that there is no split, but leaves nothing to show for it.
        let cycle = instance.odd_cycle.clone().unwrap_or_default();
        snapshot.traced = cycle.clone().into();
        snapshot.closed = true;
        TripStep::OddCycle { cycle }
    }
}
