//! What to do when the graph is not bipartite: leave the fewest people home (odd cycle transversal), or run the
//! fewest trips (graph colouring).
//!
//! Both problems are NP-hard. People outside the k-core can always be placed last, so they are set aside, and the rest
//! fall into connected components. In each, a task that improves the plan takes turns with one that raises the lower
//! bound, until they meet.

mod anneal;
mod bitset;
mod check;
mod clique_bounds;
mod cliques;
mod component;
mod even_out;
mod fewest_home;
mod fewest_trips;
mod fractional;
mod greedy;
mod model;
mod mycielski;
mod order;
mod sat;
mod search;
mod soft_constraint;
mod sorted;
mod task;

pub use check::check_plan;
pub use model::{Goal, Plan};

use super::Graph;
use crate::msg;
use crate::pace::Job;
use crate::{Result, Resumable, limits};
use search::Search;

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
    set_up: Job<Search>,
}

/// The work that [`Repair::new`] may spend on setting up, which is enough for some 100,000 pairs.
const WORK_AT_ONCE: u32 = 600_000;

impl Repair {
    /// Takes a bounded amount of work and one pass over the pairs. Refuses more than [`limits::SEARCH_PEOPLE`].
    pub fn new(graph: &Graph, goal: Goal) -> Result<Repair> {
        Repair::with_work(graph, goal, WORK_AT_ONCE)
    }

    fn with_work(graph: &Graph, goal: Goal, work: u32) -> Result<Repair> {
        limits::within(msg!("trips-too-many-to-search"), graph.people().into(), limits::SEARCH_PEOPLE)?;
        let own_graph = graph.clone();
        let mut set_up = Job::new(async move |pace| Search::new(&own_graph, goal, pace).await);
        let first_plan = (!set_up.advance(work)).then(|| greedy::plan(graph, goal));
        Ok(Repair { goal, first_plan, set_up })
    }

    fn search(&self) -> Option<&Search> {
        self.set_up.output.as_ref()
    }

    /// The first plan, until the search has one that is as good.
    fn better_first_plan(&self) -> Option<&Plan> {
        let is_better = |plan: &&Plan| self.search().is_none_or(|search| plan.cost(self.goal) < search.best);
        self.first_plan.as_ref().filter(is_better)
    }

    /// The people left home, or the trips, in the best plan so far.
    pub fn best(&self) -> u32 {
        let searched = || self.search().map_or(0, |search| search.best);
        self.better_first_plan().map_or_else(searched, |plan| plan.cost(self.goal))
    }

    /// No plan does better than this.
    pub fn lower_bound(&self) -> u32 {
        // A greedy plan opens a second trip only for two who have worked together.
        let obvious = || if self.goal == Goal::FewestTrips { self.best().min(2) } else { 0 };
        self.search().map_or_else(obvious, |search| search.lower_bound)
    }

    /// The best plan so far.
    pub fn plan(&self) -> Plan {
        self.better_first_plan().cloned().or_else(|| self.search().map(Search::plan)).unwrap_or_default()
    }
}

impl Resumable for Repair {
    fn advance(&mut self, work: u32) -> bool {
        if self.lower_bound() < self.best() {
            let to_beat = self.first_plan.as_ref().map_or(u32::MAX, |plan| plan.cost(self.goal));
            match &mut self.set_up.output {
                Some(search) => search.advance(work, to_beat),
                None => _ = self.set_up.advance(work),
            }
        }
        self.lower_bound() == self.best()
    }
}

#[cfg(test)]
mod tests;
