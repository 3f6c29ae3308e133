//! The search itself: the groups, and the tasks that take turns on them.

use std::collections::VecDeque;
use std::rc::Rc;

use super::group::Group;
use super::pace::{self, Pace, Task};
use super::{Goal, HOME, Plan, anneal, fewest_home, fewest_trips, greedy, order};
use crate::trips::{Graph, Person};

pub struct Search {
    goal: Goal,
    /// Everyone, renumbered by [`order::hardest_first`].
    graph: Graph,
    /// The number in `graph` of each person in the roster.
    numbers: Vec<Person>,
    groups: Vec<Rc<Group>>,
    /// The task in front has the next turn.
    pub tasks: VecDeque<Task>,
    pub best: u32,
    pub lower_bound: u32,
}

impl Search {
    /// Takes about linear time.
    pub async fn new(graph: &Graph, goal: Goal, pace: &Pace) -> Search {
        let order = order::hardest_first(graph, pace).await;
        let mut numbers = vec![0; order.len()];
        let graph = order::renumber(graph, &order, &mut numbers, pace).await;
        let (trips, lower_bound) = match goal {
            Goal::FewestLeftHome => (2, 0),
            Goal::FewestTrips => {
                let size = greedy::clique_size(&graph, pace).await;
                (size, size)
            }
        };
        let groups = Group::divide(&graph, trips, goal, pace).await;
        let mut tasks = VecDeque::new();
        for group in groups.iter().filter(|group| !group.is_settled()) {
            tasks.push_back(Task::new(group, anneal::improve));
            tasks.push_back(match goal {
                Goal::FewestLeftHome => Task::new(group, fewest_home::prove),
                Goal::FewestTrips => Task::new(group, fewest_trips::prove),
            });
        }
        let mut search = Search { goal, graph, numbers, groups, tasks, best: 0, lower_bound };
        search.take_stock();
        search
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
        Plan::of(&mut self.numbers.iter().map(|&number| places[number as usize]), trips)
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

    /// Stops once its own plan, or another that costs `to_beat`, is proved best.
    /// Turns are never cut short and come in a fixed order, so slicing changes nothing.
    pub fn advance(&mut self, work: u32, to_beat: u32) {
        let mut steps_left = u64::from(work) * pace::STEPS_PER_UNIT;
        while steps_left > 0 && self.lower_bound < self.best.min(to_beat) {
            let Some(mut task) = self.tasks.pop_front() else { break };
            steps_left = steps_left.saturating_sub((task.take_turn() + self.groups.len()) as u64);
            if !task.is_over() {
                self.tasks.push_back(task);
            }
            self.take_stock();
        }
    }
}
