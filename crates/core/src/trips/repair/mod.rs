//! What to do when there is no split: leave the fewest people home, or run the fewest trips.
//!
//! Both problems are NP-hard. People who can always be seated last are set aside, and the rest fall into connected
//! groups. In each group, a task that improves the plan takes turns with one that raises the lower bound, until they meet.

mod anneal;
mod check;
mod cliques;
mod fewest_home;
mod fewest_trips;
mod fractional;
mod greedy;
mod group;
mod mycielski;
mod order;
mod pace;
mod search;
mod seating;
mod wish;

use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;

pub use check::check_plan;

use super::{Graph, Person};
use crate::{Result, Resumable, limits};
use group::Group;
use pace::Pace;
use search::Search;

/// A trip's number, or [`HOME`].
type Place = u32;
const HOME: Place = Place::MAX;

/// Who goes where. Each list is in roster order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub trips: Vec<Vec<Person>>,
    pub home: Vec<Person>,
}

impl Plan {
    /// From each person's place.
    fn of(places: &mut dyn Iterator<Item = Place>, trips: u32) -> Plan {
        let mut plan = Plan { trips: vec![Vec::new(); trips as usize], home: Vec::new() };
        for (person, place) in (0..).zip(places) {
            plan.trips.get_mut(place as usize).unwrap_or(&mut plan.home).push(person);
        }
        plan
    }

    /// Everyone in roster order, on the first trip that can take them.
    fn greedy(graph: &Graph, goal: Goal) -> Plan {
        let mut places = vec![HOME; graph.people() as usize];
        let most = if goal == Goal::FewestLeftHome { 2 } else { graph.people() };
        greedy::seat(graph, &mut (0..graph.people()), most, &mut places);
        let trips = if goal == Goal::FewestLeftHome { 2 } else { group::drop_empty_trips(&mut places) };
        Plan::of(&mut places.into_iter(), trips)
    }

    fn cost(&self, goal: Goal) -> u32 {
        (if goal == Goal::FewestLeftHome { self.home.len() } else { self.trips.len() }) as u32
    }
}

/// What to make as small as possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// There are exactly two trips.
    FewestLeftHome,
    /// No one stays home.
    FewestTrips,
}

/// An exact search. It has a valid plan at all times, and is finished once that plan is proved best.
///
/// ```
/// use triptych_core::Resumable;
/// use triptych_core::trips::Graph;
/// use triptych_core::trips::repair::{Goal, Repair};
///
/// let ring = Graph::new(5, &[[0, 1], [1, 2], [2, 3], [3, 4], [4, 0]]);
/// let mut repair = Repair::new(&ring, Goal::FewestTrips)?;
/// repair.finish();
/// assert_eq!((repair.lower_bound(), repair.plan().trips.len()), (3, 3));
/// # Ok::<(), triptych_core::Error>(())
/// ```
pub struct Repair {
    goal: Goal,
    /// From one pass over the pairs, for when time runs out during the set-up of a very large search.
    first_plan: Option<Plan>,
    pace: Rc<Pace>,
    set_up: Pin<Box<dyn Future<Output = Search>>>,
    search: Option<Search>,
}

/// The work that [`Repair::new`] may spend on setting up, which is enough for some 100,000 pairs.
const WORK_AT_ONCE: u32 = 600_000;

impl Repair {
    /// Takes a bounded amount of work and one pass over the pairs. Refuses more than [`limits::SEARCH_PEOPLE`].
    pub fn new(graph: &Graph, goal: Goal) -> Result<Repair> {
        Repair::begun(graph, goal, WORK_AT_ONCE)
    }

    fn begun(graph: &Graph, goal: Goal, work: u32) -> Result<Repair> {
        limits::within("The number of people", graph.people().into(), limits::SEARCH_PEOPLE)?;
        let pace = Rc::new(Pace::default());
        let (own_graph, own_pace) = (graph.clone(), Rc::clone(&pace));
        let set_up = Box::pin(async move { Search::new(&own_graph, goal, &own_pace).await });
        let mut repair = Repair { goal, first_plan: None, pace, set_up, search: None };
        repair.advance_set_up(work);
        repair.first_plan = repair.search.is_none().then(|| Plan::greedy(graph, goal));
        Ok(repair)
    }

    fn advance_set_up(&mut self, work: u32) {
        let mut steps_left = u64::from(work) * pace::STEPS_PER_UNIT;
        while steps_left > 0 && self.search.is_none() {
            let (outcome, steps) = self.pace.take_turn(self.set_up.as_mut());
            steps_left = steps_left.saturating_sub(steps as u64);
            if let Poll::Ready(search) = outcome {
                self.search = Some(search);
            }
        }
    }

    /// The first plan, until the search has one that is as good.
    fn better_first_plan(&self) -> Option<&Plan> {
        let is_better = |plan: &&Plan| self.search.as_ref().is_none_or(|search| plan.cost(self.goal) < search.best);
        self.first_plan.as_ref().filter(is_better)
    }

    /// The people left home, or the trips, in the best plan so far.
    pub fn best(&self) -> u32 {
        let searched = || self.search.as_ref().map_or(0, |search| search.best);
        self.better_first_plan().map_or_else(searched, |plan| plan.cost(self.goal))
    }

    /// No plan does better than this.
    pub fn lower_bound(&self) -> u32 {
        // A greedy plan opens a second trip only for two who have worked together.
        let obvious = || if self.goal == Goal::FewestTrips { self.best().min(2) } else { 0 };
        self.search.as_ref().map_or_else(obvious, |search| search.lower_bound)
    }

    /// The best plan so far.
    pub fn plan(&self) -> Plan {
        self.better_first_plan().cloned().or_else(|| self.search.as_ref().map(Search::plan)).unwrap_or_default()
    }
}

impl Resumable for Repair {
    fn advance(&mut self, work: u32) -> bool {
        if self.lower_bound() < self.best() {
            let to_beat = self.first_plan.as_ref().map_or(u32::MAX, |plan| plan.cost(self.goal));
            match &mut self.search {
                Some(search) => search.advance(work, to_beat),
                None => self.advance_set_up(work),
            }
        }
        self.lower_bound() == self.best()
    }
}

#[cfg(test)]
mod tests;
