//! The clause database, with two watched literals: a clause is visited only when one of its first two turns false.

use std::mem::take;

use super::trail::{Conflict, Literal, Reason, Trail};
use crate::pace::Pace;

const LEARNT_BETWEEN_REDUCTIONS: usize = 2_000;

#[derive(Clone, Copy)]
struct Clause {
    start: u32,
    end: u32,
    /// How many reductions a learnt clause outlasts when it is not used. Given clauses stay for good.
    lifespan: Option<u8>,
    idle_reductions: u8,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another of its literals. While this is true, the clause need not be fetched.
    blocker: Literal,
}

#[derive(Default)]
pub struct Clauses {
    clauses: Vec<Clause>,
    /// The literals of all the clauses, end to end.
    literals: Vec<Literal>,
    /// For each literal, the clauses that watch it.
    watches: Vec<Vec<Watch>>,
    /// Learnt clauses since the last reduction.
    fresh: usize,
    /// The literals in all learnt clauses, and the most that there may be.
    learnt_size: usize,
    capacity: usize,
}

impl Clauses {
    pub fn new(capacity: usize) -> Clauses {
        Clauses { capacity, ..Clauses::default() }
    }

    pub fn grow_to(&mut self, variables: usize) {
        self.watches.resize_with(2 * variables, Vec::new);
    }

    /// Takes two or more literals, and returns the clause's number.
    pub fn add(&mut self, literals: &[Literal], lifespan: Option<u8>) -> u32 {
        if lifespan.is_some() {
            self.fresh += 1;
            self.learnt_size += literals.len();
        }
        let (clause, start) = (self.clauses.len() as u32, self.literals.len() as u32);
        self.literals.extend_from_slice(literals);
        self.clauses.push(Clause { start, end: self.literals.len() as u32, lifespan, idle_reductions: 0 });
        self.watches[literals[0].index()].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, blocker: literals[0] });
        clause
    }

    /// The false literals of the clause behind `reason`.
    pub fn antecedents<'a>(&'a self, reason: &'a Reason) -> &'a [Literal] {
        match reason {
            Reason::Decision => &[],
            Reason::Binary(literal) => std::slice::from_ref(literal),
            Reason::Clause(clause) => {
                let Clause { start, end, .. } = self.clauses[*clause as usize];
                &self.literals[start as usize + 1..end as usize]
            }
        }
    }

    pub fn note_use(&mut self, reason: Reason) {
        if let Reason::Clause(clause) = reason {
            self.clauses[clause as usize].idle_reductions = 0;
        }
    }

    /// Each clause that watched the negation of `literal` watches something else, or else implies its last open literal.
    pub fn propagate(&mut self, literal: Literal, trail: &mut Trail, pace: &Pace) -> Result<(), Conflict> {
        let failed = !literal;
        if self.watches[failed.index()].is_empty() {
            return Ok(());
        }
        let mut watches = take(&mut self.watches[failed.index()]);
        let mut steps = watches.len();
        let mut outcome = Ok(());
        watches.retain_mut(|watch| {
            if trail.is_true(watch.blocker) || outcome.is_err() {
                return true;
            }
            let Clause { start, end, .. } = self.clauses[watch.clause as usize];
            let literals = &mut self.literals[start as usize..end as usize];
            if literals[0] == failed {
                literals.swap(0, 1);
            }
            watch.blocker = literals[0];
            steps += 8;
            if trail.is_true(literals[0]) {
                return true;
            }
            let replacement = (2..literals.len()).find(|&at| !trail.is_true(!literals[at]));
            steps += replacement.unwrap_or(literals.len());
            match replacement {
                Some(at) => {
                    literals.swap(1, at);
                    self.watches[literals[1].index()].push(*watch);
                }
                None => outcome = trail.imply(literals[0], Reason::Clause(watch.clause)),
            }
            replacement.is_none()
        });
        self.watches[failed.index()] = watches;
        pace.charge(steps);
        outcome
    }

    pub fn is_reduction_due(&self) -> bool {
        self.fresh >= LEARNT_BETWEEN_REDUCTIONS || self.learnt_size > self.capacity
    }

    /// Deletes idle learnt clauses, and the oldest if memory is short. The trail must be at level 0, and propagated.
    pub async fn reduce(&mut self, trail: &Trail, pace: &Pace) {
        for watches in &mut self.watches {
            *watches = Vec::new();
            pace.spend(10).await;
        }
        let (clauses, literals) = (take(&mut self.clauses), take(&mut self.literals));
        let mut excess = take(&mut self.learnt_size).saturating_sub(self.capacity / 2);
        let mut open = Vec::new();
        for Clause { start, end, lifespan, idle_reductions } in clauses {
            let literals = &literals[start as usize..end as usize];
            pace.spend(20 + 2 * literals.len()).await;
            if lifespan.is_some_and(|lifespan| idle_reductions >= lifespan || excess > 0) {
                excess = excess.saturating_sub(literals.len());
            } else if !literals.iter().any(|&literal| trail.is_true(literal)) {
                open.clear();
                open.extend(literals.iter().filter(|&&literal| !trail.is_true(!literal)));
                let kept = self.add(&open, lifespan);
                self.clauses[kept as usize].idle_reductions = idle_reductions.saturating_add(1);
            }
        }
        self.fresh = 0;
    }
}
