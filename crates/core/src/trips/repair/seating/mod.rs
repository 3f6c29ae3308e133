//! A small clause-learning solver that seats people on trips.
//!
//! It knows two rules without being told: no one takes two trips, and co-workers never share one. Callers add the rest
//! as clauses. It guesses, follows the consequences, and on a contradiction learns a clause that rules out its cause.

mod agenda;
mod clauses;
mod learn;
mod trail;

pub use trail::Claim;

use super::order::co_workers_below;
use super::{Group, HOME, Place};
use crate::trips::Person;
use agenda::Agenda;
use clauses::Clauses;
use trail::{Conflict, Reason, Trail};

/// Level 0 holds what is certain, this level what the caller assumes, and each later level one guess.
const ASSUMED: u32 = 1;
const CONFLICTS_PER_RESTART: u64 = 100;

pub enum Answer {
    Plan(Vec<Place>),
    /// Some of the assumptions, in their order, which cannot all hold.
    Core(Vec<Claim>),
    Unknown,
}

pub struct Solver<'a> {
    group: &'a Group,
    people: u32,
    trips: u32,
    trail: Trail,
    clauses: Clauses,
    agenda: Agenda,
    /// Marks variables while a conflict is traced; clear at other times.
    seen: Vec<bool>,
    conflicts: u64,
    is_impossible: bool,
}

impl<'a> Solver<'a> {
    /// For the group's first `people`.
    pub async fn new(group: &'a Group, people: u32, trips: u32) -> Solver<'a> {
        let mut solver = Solver {
            group,
            people,
            trips,
            trail: Trail::default(),
            clauses: Clauses::new(group.room),
            agenda: Agenda::default(),
            seen: Vec::new(),
            conflicts: 0,
            is_impossible: false,
        };
        for _ in 0..people * trips {
            solver.new_claim();
            group.pace.spend(0).await;
        }
        solver
    }

    /// The claim that `person` takes `trip`.
    pub fn seat(person: Person, trip: Place, trips: u32) -> Claim {
        Claim::that(person * trips + trip)
    }

    /// A claim with no meaning but what clauses give it.
    pub fn new_claim(&mut self) -> Claim {
        self.group.pace.charge(30);
        self.seen.push(false);
        self.clauses.add_variable();
        self.agenda.add_variable();
        self.trail.add_variable()
    }

    /// Adds the rule that at least one of these different claims holds.
    pub fn require(&mut self, claims: &[Claim]) {
        self.group.pace.charge(40 + 2 * claims.len());
        self.back_to(0);
        let open: Vec<Claim> = claims.iter().copied().filter(|&claim| !self.trail.holds(!claim)).collect();
        match open[..] {
            _ if open.iter().any(|&claim| self.trail.holds(claim)) => {}
            [] => self.is_impossible = true,
            [only] => self.trail.push(only, Reason::Chosen),
            _ => _ = self.clauses.add(&open, None),
        }
    }

    /// Looks for a plan in which all the `assumptions` hold, making at most `patience` guesses.
    pub async fn solve(&mut self, assumptions: &[Claim], mut patience: u32) -> Answer {
        let pace = &self.group.pace;
        self.back_to(0);
        let mut assumed = 0;
        while !self.is_impossible {
            pace.spend(4).await;
            let level = self.trail.level();
            if let Some(claim) = self.trail.next_to_follow() {
                let Err(conflict) = self.follow(claim) else { continue };
                match level {
                    0 => self.is_impossible = true,
                    ASSUMED => return Answer::Core(self.assumptions_behind(conflict)),
                    _ => {
                        self.learn(conflict);
                        self.conflicts += 1;
                        if self.clauses.is_sweep_due() {
                            self.back_to(0);
                        } else if self.conflicts.is_multiple_of(CONFLICTS_PER_RESTART) {
                            self.back_to(ASSUMED);
                        }
                    }
                }
            } else if level == 0 {
                if self.clauses.is_sweep_due() {
                    self.clauses.sweep(&self.trail, pace).await;
                }
                self.trail.open_level();
                assumed = 0;
            } else if let Some(&assumption) = assumptions.get(assumed) {
                assumed += 1;
                if let Err(conflict) = self.trail.imply(assumption, Reason::Chosen) {
                    let mut core = self.assumptions_behind(conflict);
                    core.push(assumption);
                    return Answer::Core(core);
                }
            } else if patience == 0 {
                return Answer::Unknown;
            } else if let Some(variable) = self.agenda.most_active() {
                pace.charge(20);
                match self.trail.last_opinion(variable) {
                    None => self.agenda.remove_most_active(),
                    Some(guess) => {
                        patience -= 1;
                        self.trail.open_level();
                        self.trail.push(guess, Reason::Chosen);
                    }
                }
            } else {
                return Answer::Plan(self.places());
            }
        }
        Answer::Core(Vec::new())
    }

    /// Draws the direct consequences of a claim that has come to hold.
    fn follow(&mut self, claim: Claim) -> Result<(), Conflict> {
        let (variable, trips) = (claim.variable() as u32, self.trips);
        if claim == Claim::that(variable) && variable < self.people * trips {
            let (person, trip) = (variable / trips, variable % trips);
            let co_workers = co_workers_below(&self.group.graph, person, self.people);
            self.group.pace.charge(2 * (co_workers.len() + trips as usize));
            for &other in co_workers {
                self.trail.imply(!Self::seat(other, trip, trips), Reason::Rival(!claim))?;
            }
            for other in (0..trips).filter(|&other| other != trip) {
                self.trail.imply(!Self::seat(person, other, trips), Reason::Rival(!claim))?;
            }
        }
        self.clauses.follow(claim, &mut self.trail, &self.group.pace)
    }

    fn back_to(&mut self, level: u32) {
        while let Some(claim) = self.trail.pop_above(level) {
            self.group.pace.charge(3);
            self.agenda.restore(claim.variable());
        }
    }

    fn places(&self) -> Vec<Place> {
        let place = |person| (0..self.trips).find(|&trip| self.trail.holds(Self::seat(person, trip, self.trips)));
        (0..self.people).map(|person| place(person).unwrap_or(HOME)).collect()
    }
}
