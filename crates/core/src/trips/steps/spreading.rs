//! Two-colouring by graph traversal: propagation, breadth-first search and depth-first search. Each spreads out from
//! one person of a connected component, and forces each co-worker onto the other trip.
//!
//! They differ only in whose co-workers come next. Each takes linear time and never undoes, and a clash
//! leads back through the people who forced it to an odd cycle.

use super::{Method, Snapshot, TripStep};
use crate::CollectVec;
use crate::trips::odd_cycle::in_usual_order;
use crate::trips::{Graph, Person, Trip};

#[derive(Clone)]
pub(super) struct Spreading {
    method: Method,
    to_sort: bool,
    /// Everyone before this place in the order is placed.
    next_start: usize,
    /// Whoever was last taken from the queue. Depth-first search uses the top of its stack instead.
    visiting: Option<Person>,
    /// How many of each person's co-workers have been looked at.
    looked: Vec<u32>,
    /// How many forcings lie between each person and the start of their component.
    depth: Vec<u32>,
}

impl Spreading {
    pub fn new(people: u32, method: Method) -> Self {
        let zeros = vec![0; people as usize];
        let to_sort = method == Method::Propagation && people > 0;
        Spreading { method, to_sort, next_start: 0, visiting: None, looked: zeros.clone(), depth: zeros }
    }

    pub fn step(&mut self, graph: &Graph, snapshot: &mut Snapshot) -> TripStep {
        if std::mem::take(&mut self.to_sort) {
            return snapshot.sort(graph);
        }
        if let (Some(&front), Some(&back)) = (snapshot.traced.front(), snapshot.traced.back()) {
            return self.trace(snapshot, front, back);
        }
        let depth_first = self.method == Method::Dfs;
        let current = if depth_first { snapshot.waiting.back().copied() } else { self.visiting };
        if let Some(step) = current.and_then(|person| self.look(graph, snapshot, person)) {
            return step;
        }
        if depth_first {
            if let Some(person) = snapshot.waiting.pop_back() {
                return TripStep::Leave { person };
            }
        } else if let Some(person) = snapshot.waiting.pop_front()
            && let Some(trip) = snapshot.trip_of[person as usize]
        {
            self.visiting = Some(person);
            return TripStep::Visit { person, trip };
        }
        self.start_component(snapshot).unwrap_or_else(|| snapshot.split())
    }

    fn start_component(&mut self, snapshot: &mut Snapshot) -> Option<TripStep> {
        let unplaced = |&person: &Person| snapshot.trip_of[person as usize].is_none();
        self.next_start += snapshot.order[self.next_start..].iter().position(unplaced)?;
        let person = snapshot.order[self.next_start];
        snapshot.place(person, Trip::First);
        snapshot.waiting.push_back(person);
        snapshot.groups += 1;
        Some(TripStep::Start { person, group: snapshot.groups - 1 })
    }

    /// Deals with the next co-worker of `person` who is worth a step, if any is left.
    fn look(&mut self, graph: &Graph, snapshot: &mut Snapshot, person: Person) -> Option<TripStep> {
        let trip = snapshot.trip_of[person as usize]?;
        loop {
            let &other = graph.co_workers(person).get(self.looked[person as usize] as usize)?;
            self.looked[person as usize] += 1;
            match snapshot.trip_of[other as usize] {
                None => {
                    snapshot.place(other, trip.other());
                    snapshot.forced_by[other as usize] = Some(person);
                    snapshot.waiting.push_back(other);
                    self.depth[other as usize] = self.depth[person as usize] + 1;
                    return Some(TripStep::Force { person: other, trip: trip.other(), co_worker: person });
                }
                Some(same) if same == trip => {
                    snapshot.clash = Some([person, other]);
                    snapshot.traced.extend([person, other]);
                    return Some(TripStep::Clash { person, trip, co_worker: other });
                }
                // Propagation tells only of what is forced, and nobody looks back at who forced them.
                _ if self.method == Method::Propagation || snapshot.forced_by[person as usize] == Some(other) => {}
                _ => return Some(TripStep::Agree { person, co_worker: other }),
            }
        }
    }

    /// Moves the deeper end of the traced chain back by one, until the two ends meet.
    fn trace(&self, snapshot: &mut Snapshot, front: Person, back: Person) -> TripStep {
        let at_front = self.depth[front as usize] >= self.depth[back as usize];
        let (person, other_end) = if at_front { (front, back) } else { (back, front) };
        let Some(co_worker) = snapshot.forced_by[person as usize].filter(|_| !snapshot.closed) else {
            let cycle = in_usual_order(snapshot.traced.iter().copied().collect_vec());
            snapshot.traced = cycle.clone().into();
            return TripStep::OddCycle { cycle };
        };
        if co_worker == other_end {
            snapshot.closed = true;
        } else if at_front {
            snapshot.traced.push_front(co_worker);
        } else {
            snapshot.traced.push_back(co_worker);
        }
        TripStep::Trace { person, co_worker, meet: snapshot.closed }
    }
}
