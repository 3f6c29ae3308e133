//! Graph colouring as SAT: the main loop of a CDCL solver, with assumptions, VSIDS and phase saving.
//!
//! There is a variable for each person on each trip. Two rules are built in: no one takes two trips, and co-workers never
//! share one. Callers add the rest as clauses.

use super::component::Component;
use super::model::{HOME, Place};
use super::sorted::co_workers_below;
use crate::CollectVec;
use crate::sat::{Cdcl, Conflict, Literal, Reason, Vsids};
use crate::trips::Person;

/// Level 0 holds what is certain, this level what the caller assumes, and each later level one decision.
const ASSUMED: u32 = 1;
const CONFLICTS_PER_RESTART: u64 = 100;

pub enum Answer {
    Plan(Vec<Place>),
    /// Some of the assumptions, in their order, which cannot all hold.
    Core(Vec<Literal>),
    Unknown,
}

pub struct Solver<'a> {
    component: &'a Component,
    people: u32,
    trips: u32,
    cdcl: Cdcl<'a>,
    vsids: Vsids,
    conflicts: u64,
}

impl<'a> Solver<'a> {
    /// For the component's first `people`.
    pub async fn new(component: &'a Component, people: u32, trips: u32) -> Solver<'a> {
        let cdcl = Cdcl::new(component.clause_capacity, &component.pace);
        let mut solver = Solver { component, people, trips, cdcl, vsids: Vsids::default(), conflicts: 0 };
        for _ in 0..people * trips {
            solver.add_variable();
            component.pace.spend(0).await;
        }
        solver
    }

    /// The literal that `person` takes `trip`.
    pub fn takes(person: Person, trip: Place, trips: u32) -> Literal {
        Literal::positive(person * trips + trip)
    }

    /// An auxiliary variable, which only clauses give a meaning.
    pub fn add_variable(&mut self) -> Literal {
        self.vsids.add_variable();
        self.cdcl.add_variables(1)
    }

    /// Requires at least one of these different literals.
    pub fn add_clause(&mut self, literals: &[Literal]) {
        self.backtrack(0);
        self.cdcl.add_clause(literals);
    }

    /// Looks for a plan in which all the `assumptions` hold, making at most `budget` decisions.
    pub async fn solve(&mut self, assumptions: &[Literal], mut budget: u32) -> Answer {
        let pace = &self.component.pace;
        self.backtrack(0);
        let mut assumed = 0;
        while !self.cdcl.is_unsatisfiable {
            pace.spend(4).await;
            let level = self.cdcl.trail.level();
            if let Some(literal) = self.cdcl.trail.next_to_propagate() {
                match self.propagate(literal) {
                    Ok(()) => {}
                    Err(conflict) if level == ASSUMED => return Answer::Core(self.cdcl.decisions_behind(conflict)),
                    Err(conflict) => self.learn(conflict),
                }
            } else if level == 0 {
                if self.cdcl.clauses.is_reduction_due() {
                    self.cdcl.clauses.reduce(&self.cdcl.trail, pace).await;
                }
                self.cdcl.trail.open_level();
                assumed = 0;
            } else if let Some(&assumption) = assumptions.get(assumed) {
                assumed += 1;
                if let Err(conflict) = self.cdcl.trail.imply(assumption, Reason::Decision) {
                    let mut core = self.cdcl.decisions_behind(conflict);
                    core.push(assumption);
                    return Answer::Core(core);
                }
            } else if budget == 0 {
                return Answer::Unknown;
            } else if let Some(variable) = self.vsids.most_active() {
                pace.charge(20);
                match self.cdcl.trail.saved_phase(variable) {
                    None => self.vsids.remove_most_active(),
                    Some(phase) => {
                        budget -= 1;
                        self.cdcl.trail.decide(phase);
                    }
                }
            } else {
                return Answer::Plan(self.places());
            }
        }
        Answer::Core(Vec::new())
    }

    /// Learns from a conflict, and now and then restarts.
    fn learn(&mut self, conflict: Conflict) {
        let falsified = self.cdcl.falsified(conflict);
        let Some(analysis) = self.cdcl.analyse(&falsified) else { return };
        analysis.involved.iter().for_each(|literal| self.vsids.bump(literal.variable()));
        self.vsids.decay();
        self.backtrack(analysis.level);
        self.cdcl.learn(analysis);
        self.conflicts += 1;
        if self.cdcl.clauses.is_reduction_due() {
            self.backtrack(0);
        } else if self.conflicts.is_multiple_of(CONFLICTS_PER_RESTART) {
            self.backtrack(ASSUMED);
        }
    }

    /// Propagates the built-in rules and the clauses, for a literal that has become true.
    fn propagate(&mut self, literal: Literal) -> Result<(), Conflict> {
        let (variable, trips) = (literal.variable() as u32, self.trips);
        if literal.is_positive() && variable < self.people * trips {
            let (person, trip) = (variable / trips, variable % trips);
            let co_workers = co_workers_below(&self.component.graph, person, self.people);
            self.component.pace.charge(2 * (co_workers.len() + trips as usize));
            for &other in co_workers {
                self.cdcl.trail.imply(!Self::takes(other, trip, trips), Reason::Binary(!literal))?;
            }
            for other in (0..trips).filter(|&other| other != trip) {
                self.cdcl.trail.imply(!Self::takes(person, other, trips), Reason::Binary(!literal))?;
            }
        }
        self.cdcl.propagate(literal)
    }

    fn backtrack(&mut self, level: u32) {
        while let Some(literal) = self.cdcl.trail.pop_above(level) {
            self.component.pace.charge(3);
            self.vsids.restore(literal.variable());
        }
    }

    fn places(&self) -> Vec<Place> {
        let place =
            |person| (0..self.trips).find(|&trip| self.cdcl.trail.is_true(Self::takes(person, trip, self.trips)));
        (0..self.people).map(|person| place(person).unwrap_or(HOME)).collect_vec()
    }
}
