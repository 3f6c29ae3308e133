//! The methods, and what each of their steps does.

use serde::Serialize;
use ts_rs::TS;

use crate::trips::{Person, Trip};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    /// Takes people by fewest possible companions and never undoes. It alone can miss a split.
    Greedy,
    /// Places each person in roster order, and undoes on a dead end.
    Backtracking,
    /// Starts each group at whoever has the most co-workers, and follows what that forces.
    Propagation,
    #[default]
    Bfs,
    Dfs,
}

impl Method {
    pub const ALL: [Method; 5] = [Method::Greedy, Method::Backtracking, Method::Propagation, Method::Bfs, Method::Dfs];

    /// The stable name that options and attributes use.
    pub fn name(self) -> &'static str {
        match self {
            Method::Greedy => "greedy",
            Method::Backtracking => "backtracking",
            Method::Propagation => "propagation",
            Method::Bfs => "bfs",
            Method::Dfs => "dfs",
        }
    }
}

/// One step of a method. A run opens with "begin", and ends with "split", "odd-cycle", "stuck" or "capped".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum TripStep<P = Person> {
    /// Nobody is placed yet.
    Begin,
    /// Greedy: a row of the table. `person` may travel with `companions` others.
    Row { person: P, companions: u32 },
    /// Greedy and propagation: the order in which people will be taken.
    Sort { order: Vec<P> },
    /// Greedy and backtracking: `person` goes on `trip`, which holds no co-worker.
    Place { person: P, trip: Trip },
    /// Greedy and backtracking: `person` cannot go on `trip`, which holds `coWorker`.
    Blocked { person: P, trip: Trip, co_worker: P },
    /// Backtracking: `person` is taken off `trip` again.
    Undo { person: P, trip: Trip },
    /// Backtracking: every choice has failed, so there is no split.
    Exhausted,
    /// `person` opens a new group, numbered from 0, and goes on the first trip.
    Start { person: P, group: u32 },
    /// Propagation and breadth-first search: it is the turn of `person`, who is on `trip`.
    Visit { person: P, trip: Trip },
    /// `person` must go on `trip`, as `coWorker` is on the other.
    Force { person: P, trip: Trip, co_worker: P },
    /// The two searches: `person` and `coWorker` are on different trips already.
    Agree { person: P, co_worker: P },
    /// Depth-first search: `person` has no co-worker left to look at, and leaves the stack.
    Leave { person: P },
    /// `person` and `coWorker` were both forced onto `trip`.
    Clash { person: P, trip: Trip, co_worker: P },
    /// On the way back from the clash: `person` was forced by `coWorker`. The two ways back `meet` at the last.
    Trace { person: P, co_worker: P, meet: bool },
    /// The answer: everyone is placed.
    Split { trips: [Vec<P>; 2] },
    /// The answer: there is no split. This cycle need not be a shortest one.
    OddCycle { cycle: Vec<P> },
    /// Greedy gives up, as both trips hold a co-worker of `person`. A split may exist all the same.
    Stuck { person: P, split_exists: bool },
    /// Backtracking gives up at its cap of `undos`.
    Capped { undos: u32, split_exists: bool },
}

/// A stretch of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Begin,
    Table,
    Order,
    Place,
    Spread,
    Trace,
    Answer,
}

impl TripStep {
    pub fn phase(&self) -> Phase {
        use TripStep::*;
        match self {
            Begin => Phase::Begin,
            Row { .. } => Phase::Table,
            Sort { .. } => Phase::Order,
            Place { .. } | Blocked { .. } | Undo { .. } => Phase::Place,
            Start { .. } | Visit { .. } | Force { .. } | Agree { .. } | Leave { .. } => Phase::Spread,
            Clash { .. } | Trace { .. } => Phase::Trace,
            Exhausted | Split { .. } | OddCycle { .. } | Stuck { .. } | Capped { .. } => Phase::Answer,
        }
    }

    /// The person whom the step is about, and the co-worker if it is about a pair: what a picture emphasises.
    pub fn focus(&self) -> Option<(Person, Option<Person>)> {
        use TripStep::*;
        match *self {
            Begin | Sort { .. } | Exhausted | Split { .. } | OddCycle { .. } | Capped { .. } => None,
            Row { person, .. }
            | Place { person, .. }
            | Undo { person, .. }
            | Start { person, .. }
            | Visit { person, .. }
            | Leave { person }
            | Stuck { person, .. } => Some((person, None)),
            Blocked { person, co_worker, .. }
            | Force { person, co_worker, .. }
            | Agree { person, co_worker }
            | Clash { person, co_worker, .. }
            | Trace { person, co_worker, .. } => Some((person, Some(co_worker))),
        }
    }
}
