//! One connected component, with the plan and the bound that its tasks share.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::model::{Goal, HOME, Place, drop_empty_trips};
use super::{clique_bounds, greedy, order, sorted};
use crate::pace::Pace;
use crate::trips::{Graph, Person};

/// The most literals in the learnt clauses of all the components together.
const CLAUSE_CAPACITY: usize = 1 << 22;

pub struct Component {
    /// The members, numbered from 0 in smallest-last order.
    pub graph: Graph,
    pub goal: Goal,
    pub pace: Pace,
    /// This component's share of [`CLAUSE_CAPACITY`].
    pub clause_capacity: usize,
    /// Each member's number in the whole graph.
    members: Vec<Person>,
    places: RefCell<Vec<Place>>,
    best: Cell<u32>,
    lower_bound: Cell<u32>,
}

impl Component {
    /// The connected components of the k-core, for k = `trips`.
    pub async fn all(graph: &Graph, trips: u32, goal: Goal, pace: &Pace) -> Vec<Rc<Component>> {
        let core = sorted::core_size(graph, trips);
        let mut unvisited = vec![true; core as usize];
        let mut numbers = vec![0; graph.people() as usize];
        let mut components = Vec::new();
        for start in 0..core {
            if unvisited[start as usize] {
                let mut members = order::breadth_first(graph, start, &mut unvisited, pace).await;
                crate::sort::numbers(&mut members);
                let component = Component {
                    graph: sorted::renumber(graph, &members, &mut numbers, pace).await,
                    goal,
                    pace: Pace::default(),
                    clause_capacity: CLAUSE_CAPACITY / core as usize * members.len(),
                    members,
                    places: RefCell::default(),
                    best: Cell::new(u32::MAX),
                    lower_bound: Cell::new(0),
                };
                component.initialise(pace).await;
                components.push(Rc::new(component));
            }
        }
        components
    }

    async fn initialise(&self, pace: &Pace) {
        let (graph, people) = (&self.graph, self.graph.people());
        let trips = if self.goal == Goal::FewestLeftHome { 2 } else { people };
        // Breadth-first order finds a split whenever there is one, so failing at it is a proof.
        let mut order = order::breadth_first(graph, 0, &mut vec![true; people as usize], pace).await;
        self.offer(&greedy::colour_all(graph, &order, trips, pace).await);
        crate::sort::numbers(&mut order);
        let bound = if self.goal == Goal::FewestLeftHome {
            order.reverse();
            self.best().min(1).max(clique_bounds::surplus_in_cliques(graph, pace).await)
        } else {
            self.best().min(3).max(clique_bounds::clique_size(graph, pace).await)
        };
        self.raise_bound(bound);
        self.offer(&greedy::colour_all(graph, &order, trips, pace).await);
    }

    pub fn best(&self) -> u32 {
        self.best.get()
    }

    /// For trips, this may come from another component: doing better here would gain nothing.
    pub fn lower_bound(&self) -> u32 {
        self.lower_bound.get()
    }

    pub fn is_solved(&self) -> bool {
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

    /// Offers a plan for the first few members, once the others are placed in order on the same `trips`.
    pub async fn complete_and_offer(&self, mut places: Vec<Place>, trips: u32) {
        let (first, people) = (places.len() as Person, self.graph.people());
        places.resize(people as usize, HOME);
        for person in first..people {
            greedy::colour(&self.graph, &mut (person..=person), trips, &mut places);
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
