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
mod seating;
mod wish;

use std::collections::VecDeque;
use std::rc::Rc;

pub use check::check_plan;

use super::{Graph, Person};
use crate::{Result, Resumable, limits};
use group::Group;
use pace::Task;

/// A trip's number, or [`HOME`].
type Place = u32;
const HOME: Place = Place::MAX;

/// Who goes where. Each list is in roster order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub trips: Vec<Vec<Person>>,
    pub home: Vec<Person>,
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
    /// Everyone, renumbered by [`order::hardest_first`].
    graph: Graph,
    /// The number in `graph` of each person in the roster.
    numbers: Vec<Person>,
    groups: Vec<Rc<Group>>,
    /// The task in front has the next turn.
    tasks: VecDeque<Task>,
    best: u32,
    lower_bound: u32,
}

impl Repair {
    /// Takes about linear time. Refuses more than [`limits::SEARCH_PEOPLE`].
    pub fn new(graph: &Graph, goal: Goal) -> Result<Repair> {
        limits::within("The number of people", graph.people().into(), limits::SEARCH_PEOPLE)?;
        let order = order::hardest_first(graph);
        let mut numbers = vec![0; order.len()];
        let graph = order::renumber(graph, &order, &mut numbers);
        let (trips, lower_bound) = match goal {
            Goal::FewestLeftHome => (2, 0),
            Goal::FewestTrips => {
                let size = greedy::clique_size(&graph);
                (size, size)
            }
        };
        let groups = Group::divide(&graph, trips, goal);
        let mut tasks = VecDeque::new();
        for group in groups.iter().filter(|group| !group.is_settled()) {
            tasks.push_back(Task::new(group, anneal::improve));
            tasks.push_back(match goal {
                Goal::FewestLeftHome => Task::new(group, fewest_home::prove),
                Goal::FewestTrips => Task::new(group, fewest_trips::prove),
            });
        }
        let mut repair = Repair { goal, graph, numbers, groups, tasks, best: 0, lower_bound };
        repair.take_stock();
        Ok(repair)
    }

    /// The people left home, or the trips, in the best plan so far.
    pub fn best(&self) -> u32 {
        self.best
    }

    /// No plan does better than this.
    pub fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    /// The best plan so far.
    pub fn plan(&self) -> Plan {
        let trips = if self.goal == Goal::FewestLeftHome { 2 } else { self.best };
        let mut places = vec![HOME; self.numbers.len()];
        for group in &self.groups {
            group.copy_plan_into(&mut places);
        }
        let mut set_aside = self.groups.iter().map(|group| group.graph.people()).sum()..self.graph.people();
        greedy::seat(&self.graph, &mut set_aside, trips, &mut places);
        greedy::even_out(&self.graph, trips, &mut places);
        let mut plan = Plan { trips: vec![Vec::new(); trips as usize], home: Vec::new() };
        for (person, &number) in (0..).zip(&self.numbers) {
            plan.trips.get_mut(places[number as usize] as usize).unwrap_or(&mut plan.home).push(person);
        }
        plan
    }

    /// People left home add up over the groups, whereas trips are shared.
    fn take_stock(&mut self) {
        let bests = self.groups.iter().map(|group| group.best());
        let bounds = self.groups.iter().map(|group| group.lower_bound());
        if self.goal == Goal::FewestLeftHome {
            (self.best, self.lower_bound) = (bests.sum(), bounds.sum());
        } else {
            self.lower_bound = bounds.fold(self.lower_bound, u32::max);
            self.best = bests.fold(self.lower_bound, u32::max);
            self.groups.iter().for_each(|group| group.raise_bound(self.lower_bound));
        }
    }
}

impl Resumable for Repair {
    // Turns are never cut short and come in a fixed order, so slicing changes nothing.
    fn advance(&mut self, work: u32) -> bool {
        let mut steps_left = u64::from(work) * pace::STEPS_PER_UNIT;
        while steps_left > 0 && self.lower_bound < self.best {
            let Some(mut task) = self.tasks.pop_front() else { break };
            steps_left = steps_left.saturating_sub((task.take_turn() + self.groups.len()) as u64);
            if !task.is_over() {
                self.tasks.push_back(task);
            }
            self.take_stock();
        }
        self.lower_bound == self.best
    }
}

#[cfg(test)]
mod tests;
