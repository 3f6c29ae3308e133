//! Soft constraints for MaxSAT, which can be relaxed to allow one more failure at a time.

use super::sat::Solver;
use crate::CollectVec;
use crate::sat::Literal;

pub struct SoftConstraint {
    /// Assuming this enforces the constraint.
    pub literal: Literal,
    /// The failures that the constraint limits; none for a plain constraint.
    failures: Vec<Literal>,
    /// The latest column of a sequential counter. Each entry holds if the failures up to its place are too many.
    too_many: Vec<Literal>,
}

impl SoftConstraint {
    /// That one of these literals is true.
    pub fn for_any(solver: &mut Solver, mut clause: Vec<Literal>) -> SoftConstraint {
        let literal = !solver.add_variable();
        clause.push(!literal);
        solver.add_clause(&clause);
        SoftConstraint { literal, failures: Vec::new(), too_many: Vec::new() }
    }

    /// That no constraint in a core fails. It cannot hold, so it is of use only once relaxed.
    pub fn for_all(solver: &mut Solver, core: &[Literal]) -> Option<SoftConstraint> {
        let failures: Vec<Literal> = core.iter().map(|&literal| !literal).collect_vec();
        solver.add_clause(&failures);
        let too_many = add_column(solver, &failures, &[]);
        Some(SoftConstraint { literal: !*too_many.last()?, failures, too_many })
    }

    /// The same constraint with one more failure allowed, unless that would allow everything.
    pub fn relax(self, solver: &mut Solver) -> Option<SoftConstraint> {
        let SoftConstraint { failures, too_many, .. } = self;
        let allowed = failures.len() - too_many.len() + 1;
        let too_many = add_column(solver, failures.get(allowed..)?, &too_many);
        Some(SoftConstraint { literal: !*too_many.last()?, failures, too_many })
    }
}

/// Each entry follows from the one before it, or from a failure on top of the previous column's count.
fn add_column(solver: &mut Solver, failures: &[Literal], previous: &[Literal]) -> Vec<Literal> {
    let mut column: Vec<Literal> = Vec::new();
    for (index, &failure) in failures.iter().enumerate() {
        let entry = solver.add_variable();
        match previous.get(index) {
            Some(&count) => solver.add_clause(&[!failure, !count, entry]),
            None => solver.add_clause(&[!failure, entry]),
        }
        if let Some(&before) = column.last() {
            solver.add_clause(&[!before, entry]);
        }
        column.push(entry);
    }
    column
}
