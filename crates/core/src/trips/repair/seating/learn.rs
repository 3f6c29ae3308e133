//! Tracing a conflict back to its causes.

use super::trail::{Claim, Conflict, Reason};
use super::{ASSUMED, Solver};

/// How far back to look for a reason to drop a claim from a learnt clause.
const REDUNDANCY_DEPTH: u32 = 4;

impl Solver<'_> {
    /// Learns the clause at the first unique implication point, and goes back to the level where it first applies.
    pub(super) fn learn(&mut self, (failed, mut reason): Conflict) {
        let level = self.trail.level();
        let mut clause = vec![failed];
        let mut marked = Vec::new();
        let mut pending = 0;
        let mut extra = Some(failed);
        let mut at = self.trail.claims().len();
        // Replace the latest cause by its own causes, until one alone is left from this level.
        loop {
            self.clauses.note_use(reason);
            for &cause in self.clauses.causes(&reason).iter().chain(&extra.take()) {
                let cause_level = self.trail.record(cause).level;
                self.group.pace.charge(2);
                if cause_level > 0 && !std::mem::replace(&mut self.seen[cause.variable()], true) {
                    marked.push(cause);
                    self.agenda.bump(cause.variable());
                    if cause_level == level { pending += 1 } else { clause.push(cause) }
                }
            }
            at -= 1;
            while !self.seen[self.trail.claims()[at].variable()] {
                at -= 1;
            }
            let latest = self.trail.claims()[at];
            pending -= 1;
            if pending == 0 {
                clause[0] = !latest;
                break;
            }
            reason = self.trail.record(latest).reason;
        }
        let first = clause[0];
        clause.retain(|&claim| claim == first || !self.is_redundant(claim, REDUNDANCY_DEPTH, &mut marked));
        self.group.pace.charge(100 + 10 * marked.len());
        marked.iter().for_each(|claim| self.seen[claim.variable()] = false);
        self.agenda.age();
        self.adopt(clause);
    }

    /// Whether the marked claims imply this false one within `depth` steps.
    fn is_redundant(&mut self, claim: Claim, depth: u32, marked: &mut Vec<Claim>) -> bool {
        let reason = self.trail.record(claim).reason;
        let count = self.clauses.causes(&reason).len();
        for index in 0..count {
            let cause = self.clauses.causes(&reason)[index];
            self.group.pace.charge(3);
            if !self.seen[cause.variable()] && self.trail.record(cause).level > 0 {
                if depth == 0 || !self.is_redundant(cause, depth - 1, marked) {
                    return false;
                }
                self.seen[cause.variable()] = true;
                marked.push(cause);
            }
        }
        count > 0
    }

    /// Takes a clause of false claims, in which only the first is from the present level.
    fn adopt(&mut self, mut clause: Vec<Claim>) {
        let level_of = |claim: Claim| self.trail.record(claim).level;
        let Some(second) = (1..clause.len()).max_by_key(|&at| level_of(clause[at])) else {
            self.back_to(0);
            return self.trail.push(clause[0], Reason::Chosen);
        };
        clause.swap(1, second);
        // Clauses that span few levels are the ones that keep proving useful.
        let levels = clause.iter().fold(0u64, |levels, &claim| levels | 1 << (level_of(claim) % 64));
        let lifespan = match levels.count_ones() {
            ..=3 => 30,
            4..=6 => 4,
            _ => 1,
        };
        self.back_to(level_of(clause[1]));
        let number = self.clauses.add(&clause, Some(lifespan));
        self.trail.push(clause[0], Reason::Clause(number));
    }

    /// The assumptions that led to a conflict before any guess was made, in their order.
    pub(super) fn assumptions_behind(&mut self, (failed, reason): Conflict) -> Vec<Claim> {
        let mut assumptions = Vec::new();
        let mark = |seen: &mut [bool], causes: &[Claim]| {
            causes.iter().for_each(|&cause| seen[cause.variable()] = self.trail.record(cause).level == ASSUMED);
            self.group.pace.charge(causes.len());
        };
        mark(&mut self.seen, &[failed]);
        mark(&mut self.seen, self.clauses.causes(&reason));
        for &claim in self.trail.claims().iter().rev() {
            if std::mem::take(&mut self.seen[claim.variable()]) {
                match &self.trail.record(claim).reason {
                    Reason::Chosen => assumptions.push(claim),
                    reason => mark(&mut self.seen, self.clauses.causes(reason)),
                }
            }
        }
        self.group.pace.charge(self.trail.claims().len());
        assumptions.reverse();
        assumptions
    }
}
