//! One connected group of people, with the plan and the bound that its tasks share.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::pace::Pace;
use super::{Goal, HOME, Place, greedy, order};
use crate::trips::{Graph, Person};

/// The groups share this many table entries for each large thing that a task builds.
const ROOM: usize = 1 << 22;

pub struct Group {
    /// The members, numbered from 0 with the hardest first.
    pub graph: Graph,
    pub goal: Goal,
    pub pace: Pace,
    /// This group's share of [`ROOM`].
    pub room: usize,
    /// Each member's number in the whole graph.
    members: Vec<Person>,
    places: RefCell<Vec<Place>>,
    best: Cell<u32>,
    lower_bound: Cell<u32>,
}

impl Group {
    /// The connected groups among the people who are hard to fit on `trips` trips.
    pub async fn divide(graph: &Graph, trips: u32, goal: Goal, pace: &Pace) -> Vec<Rc<Group>> {
        let hard = order::hard_people(graph, trips);
        let mut waiting = vec![true; hard as usize];
        let mut numbers = vec![0; graph.people() as usize];
        let mut groups = Vec::new();
        for start in 0..hard {
            if waiting[start as usize] {
                let mut members = order::breadth_first(graph, start, &mut waiting, pace).await;
                members.sort_unstable();
                let group = Group {
                    graph: order::renumber(graph, &members, &mut numbers, pace).await,
                    goal,
                    pace: Pace::default(),
                    room: ROOM / hard as usize * members.len(),
                    members,
                    places: RefCell::default(),
                    best: Cell::new(u32::MAX),
                    lower_bound: Cell::new(0),
                };
                group.make_a_start(pace).await;
                groups.push(Rc::new(group));
            }
        }
        groups
    }

    async fn make_a_start(&self, pace: &Pace) {
        let (graph, people) = (&self.graph, self.graph.people());
        let trips = if self.goal == Goal::FewestLeftHome { 2 } else { people };
        // Breadth-first order finds a split whenever there is one, so failing at it is a proof.
        let mut order = order::breadth_first(graph, 0, &mut vec![true; people as usize], pace).await;
        self.offer(&greedy::seat_all(graph, &order, trips, pace).await);
        order.sort_unstable();
        let bound = if self.goal == Goal::FewestLeftHome {
            order.reverse();
            self.best().min(1).max(greedy::surplus_in_cliques(graph, pace).await)
        } else {
            self.best().min(3).max(greedy::clique_size(graph, pace).await)
        };
        self.raise_bound(bound);
        self.offer(&greedy::seat_all(graph, &order, trips, pace).await);
    }

    pub fn best(&self) -> u32 {
        self.best.get()
    }

    /// For trips, this may come from another group: doing better here would gain nothing.
    pub fn lower_bound(&self) -> u32 {
        self.lower_bound.get()
    }

    pub fn is_settled(&self) -> bool {
        self.best() <= self.lower_bound()
    }

    pub fn raise_bound(&self, bound: u32) {
        self.lower_bound.set(bound.max(self.lower_bound()));
    }

    /// The best plan so far.
    pub fn places(&self) -> Vec<Place> {
        self.places.borrow().clone()
    }

    /// Keeps a valid plan if it is the best so far.
    pub fn offer(&self, places: &[Place]) {
        self.pace.charge(places.len());
        let mut places = places.to_vec();
        let cost = match self.goal {
            Goal::FewestLeftHome => places.iter().filter(|&&place| place == HOME).count() as u32,
            Goal::FewestTrips => drop_empty_trips(&mut places),
        };
        if cost < self.best() {
            self.best.set(cost);
            self.places.replace(places);
        }
    }

    /// Offers a plan for the first few members, once the others are seated in order on the same `trips`.
    pub async fn complete_and_offer(&self, mut places: Vec<Place>, trips: u32) {
        let (first, people) = (places.len() as Person, self.graph.people());
        places.resize(people as usize, HOME);
        for person in first..people {
            greedy::seat(&self.graph, &mut (person..=person), trips, &mut places);
            self.pace.spend(self.graph.co_workers(person).len() + trips as usize + 20).await;
        }
        self.offer(&places);
    }

    pub fn copy_plan_into(&self, whole: &mut [Place]) {
        for (&member, &place) in self.members.iter().zip(self.places.borrow().iter()) {
            whole[member as usize] = place;
        }
    }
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
