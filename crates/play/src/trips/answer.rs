//! The answer that is shown: one of the splits, or the odd cycle and perhaps a plan that gets round it.

use triptych_core::trips::repair::{Goal, Plan, Repair};
use triptych_core::trips::{Graph, Person, Roster, Solution, Split, Swaps, TripEvidence, balance, solve};
use triptych_core::{Result, Resumable};

use super::Seat;

/// A plan from a link is never taken as proved. This much work, a tenth of a second or two, goes into proving it again.
const RECHECK_WORK: u32 = 5_000_000;

pub struct Answer {
    solution: Solution,
    swaps: Swaps,
    balanced: bool,
    is_other_even_split: bool,
    /// Who goes where: the split after its swaps, or the best that `search` has.
    plan: Option<Plan>,
    search: Option<Search>,
    /// For each goal: a search that is not shown, and its plan, so that looking at something else loses no work.
    paused: [Option<(Search, Plan)>; 2],
    /// Rises whenever `plan` changes.
    revision: u32,
}

struct Search {
    goal: Goal,
    repair: Repair,
    status: Status,
}

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Running,
    /// It only raises the bound, with so much work left, and leaves the plan as it is.
    Rechecking(u32),
    Stopped,
}

/// How far a search has come.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub goal: Goal,
    pub best: u32,
    pub lower: u32,
    pub running: bool,
}

impl Answer {
    pub fn to(roster: &Roster) -> Self {
        let solution = solve(roster);
        let mut answer = Answer {
            solution,
            swaps: Swaps::default(),
            balanced: false,
            is_other_even_split: false,
            plan: None,
            search: None,
            paused: [None, None],
            revision: 0,
        };
        answer.choose(Swaps::none(answer.groups()));
        answer
    }

    pub fn split(&self) -> Option<&Split> {
        match &self.solution {
            Solution::Split(split) => Some(split),
            Solution::OddCycle(_) => None,
        }
    }

    /// Empty if there is a split.
    pub fn odd_cycle(&self) -> &[Person] {
        match &self.solution {
            Solution::Split(_) => &[],
            Solution::OddCycle(cycle) => &cycle.people,
        }
    }

    /// How many components can be swapped.
    pub fn groups(&self) -> u32 {
        self.split().map_or(0, |split| split.groups)
    }

    pub fn swaps(&self) -> &Swaps {
        &self.swaps
    }

    pub fn is_balanced(&self) -> bool {
        self.balanced
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// With no plan, trips alternate round the odd cycle, and everyone else is unplaced.
    pub fn seat(&self, person: Person) -> Seat {
        match &self.plan {
            Some(plan) => {
                let trip = plan.trips.iter().position(|trip| trip.binary_search(&person).is_ok());
                trip.map_or(Seat::Home, |trip| Seat::Trip(trip as u32))
            }
            None => {
                let place = self.odd_cycle().iter().position(|&member| member == person);
                place.map_or(Seat::Unplaced, |place| Seat::Trip(place as u32 % 2))
            }
        }
    }

    pub fn evidence(&self) -> TripEvidence {
        let mut evidence = self.solution.evidence(self.balanced);
        if let (TripEvidence::NoClash { sizes, .. } | TripEvidence::MostEven { sizes, .. }, Some(plan)) =
            (&mut evidence, &self.plan)
        {
            *sizes = [0, 1].map(|trip| plan.trips[trip].len() as u32);
        }
        evidence
    }

    fn show(&mut self, plan: Option<Plan>) {
        (self.plan, self.revision) = (plan, self.revision.wrapping_add(1));
    }

    /// Shows another of the splits, if there are any.
    pub fn choose(&mut self, swaps: Swaps) {
        if let Some(split) = self.split() {
            self.show(Some(Plan { trips: split.swapped(&swaps).trips().into(), home: Vec::new() }));
            self.swaps = swaps;
        }
    }

    /// Turning it on shows the most even split, unless one that `is_chosen` is as even. Turning it off goes back to
    /// the first split, unless another has been chosen since.
    pub fn set_balanced(&mut self, balanced: bool, is_chosen: bool) {
        let Some(split) = self.split().filter(|_| self.balanced != balanced) else { return self.balanced = balanced };
        let even = balance(split);
        let larger = |swaps| split.swapped(swaps).sizes().into_iter().max();
        if balanced && !(is_chosen && larger(&self.swaps) == larger(&even)) {
            self.choose(even.clone());
        } else if !balanced && self.swaps == even {
            self.choose(Swaps::none(self.groups()));
        }
        (self.balanced, self.is_other_even_split) = (balanced, balanced && self.swaps != even);
    }

    /// Whether it shows a most even split, but not the one that the solver gives.
    pub fn is_other_even_split(&self) -> bool {
        self.is_other_even_split
    }

    /// Starts a search, or takes up an earlier one.
    pub fn search(&mut self, graph: &Graph, goal: Goal) -> Result<()> {
        self.pause_search();
        let (repair, plan) = match self.paused[goal as usize].take() {
            Some((search, plan)) => (search.repair, Some(plan)),
            None => (Repair::new(graph, goal)?, None),
        };
        self.show(plan.or_else(|| Some(repair.plan())));
        self.search = Some(Search { goal, repair, status: Status::Running });
        Ok(())
    }

    /// Shows a valid plan that was found earlier.
    pub fn keep(&mut self, graph: &Graph, goal: Goal, plan: Plan) -> Result<()> {
        self.search =
            Some(Search { goal, repair: Repair::new(graph, goal)?, status: Status::Rechecking(RECHECK_WORK) });
        self.show(Some(plan));
        Ok(())
    }

    pub fn stop(&mut self) {
        if let Some(search) = &mut self.search {
            search.status = Status::Stopped;
        }
    }

    /// Back to the odd cycle.
    pub fn pause_search(&mut self) {
        if let Some(search) = self.search.take() {
            let slot = &mut self.paused[search.goal as usize];
            *slot = self.plan.take().map(|plan| (search, plan));
            self.show(None);
        }
    }

    pub fn bounds(&self) -> Option<Bounds> {
        let (Search { goal, repair, status }, plan) = (self.search.as_ref()?, self.plan.as_ref()?);
        let best = if *goal == Goal::FewestLeftHome { plan.home.len() } else { plan.trips.len() } as u32;
        // The odd cycle is itself a proof that so many are needed.
        let lower = repair.lower_bound().max(if *goal == Goal::FewestLeftHome { 1 } else { 3 });
        Some(Bounds { goal: *goal, best, lower, running: *status != Status::Stopped && lower < best })
    }

    pub fn advance(&mut self, work: u32) {
        let (Some(Bounds { best, .. }), Some(search)) = (self.bounds(), &mut self.search) else { return };
        let finished = search.repair.advance(work);
        match search.status {
            Status::Rechecking(left) if left > work && !finished => search.status = Status::Rechecking(left - work),
            Status::Rechecking(_) => search.status = Status::Stopped,
            _ if search.repair.best() < best => {
                let better = search.repair.plan();
                self.show(Some(better));
            }
            _ => {}
        }
    }
}
