//! The search itself: the components, and the tasks that take turns on them.

use std::collections::VecDeque;
use std::rc::Rc;

use super::component::Component;
use super::even_out::even_out;
use super::model::{Goal, HOME, Plan};
use super::task::Task;
use super::{anneal, clique_bounds, fewest_home, fewest_trips, greedy, order, sorted};
use crate::pace::{self, Pace};
use crate::trips::{Graph, Person};

pub struct Search {
    goal: Goal,
    /// Everyone, renumbered by [`order::smallest_last`].
    graph: Graph,
    /// The number in `graph` of each person in the roster.
    numbers: Vec<Person>,
    components: Vec<Rc<Component>>,
    /// The task in front has the next turn.
    pub tasks: VecDeque<Task>,
    pub best: u32,
    pub lower_bound: u32,
}

impl Search {
    /// Takes about linear time.
    pub async fn new(graph: &Graph, goal: Goal, pace: &Pace) -> Search {
        let order = order::smallest_last(graph, pace).await;
        let mut numbers = vec![0; order.len()];
        let graph = sorted::renumber(graph, &order, &mut numbers, pace).await;
        let (trips, lower_bound) = match goal {
            Goal::FewestLeftHome => (2, 0),
            Goal::FewestTrips => {
                let size = clique_bounds::clique_size(&graph, pace).await;
                (size, size)
            }
        };
        let components = Component::all(&graph, trips, goal, pace).await;
        let mut tasks = VecDeque::new();
        for component in components.iter().filter(|component| !component.is_solved()) {
            tasks.push_back(Task::new(component, anneal::improve));
            tasks.push_back(match goal {
                Goal::FewestLeftHome => Task::new(component, fewest_home::prove),
                Goal::FewestTrips => Task::new(component, fewest_trips::prove),
            });
        }
        let mut search = Search { goal, graph, numbers, components, tasks, best: 0, lower_bound };
        search.update_totals();
        search
    }

    /// The best plan so far.
    pub fn plan(&self) -> Plan {
        let trips = if self.goal == Goal::FewestLeftHome { 2 } else { self.best };
        let mut places = vec![HOME; self.numbers.len()];
        for component in &self.components {
            component.copy_plan_into(&mut places);
        }
        let mut set_aside = self.components.iter().map(|component| component.graph.people()).sum()..self.graph.people();
        greedy::colour(&self.graph, &mut set_aside, trips, &mut places);
        even_out(&self.graph, trips, &mut places);
        Plan::of(&mut self.numbers.iter().map(|&number| places[number as usize]), trips)
    }

    /// People left home add up over the components, whereas trips are shared.
    fn update_totals(&mut self) {
        let bests = self.components.iter().map(|component| component.best());
        let bounds = self.components.iter().map(|component| component.lower_bound());
        if self.goal == Goal::FewestLeftHome {
            (self.best, self.lower_bound) = (bests.sum(), bounds.sum());
        } else {
            self.lower_bound = bounds.fold(self.lower_bound, u32::max);
            self.best = bests.fold(self.lower_bound, u32::max);
            self.components.iter().for_each(|component| component.raise_bound(self.lower_bound));
        }
    }

    /// Stops once its own plan, or another that costs `to_beat`, is proved best.
    /// Turns are never cut short and come in a fixed order, so slicing changes nothing.
    pub fn advance(&mut self, work: u32, to_beat: u32) {
        let mut steps_left = u64::from(work) * pace::STEPS_PER_UNIT;
        while steps_left > 0 && self.lower_bound < self.best.min(to_beat) {
            let Some(mut task) = self.tasks.pop_front() else { break };
            steps_left = steps_left.saturating_sub((task.take_turn() + self.components.len()) as u64);
            if !task.is_over() {
                self.tasks.push_back(task);
            }
            self.update_totals();
        }
    }
}
