//! Something that the search for the fewest at home would like to hold, and can ask less of.

use super::seating::{Claim, Solver};

pub struct Wish {
    /// Assuming this makes the wish binding.
    pub claim: Claim,
    /// The failures that the wish limits; none for a plain wish.
    failures: Vec<Claim>,
    /// The latest column of a sequential counter. Each entry holds if the failures up to its place are too many.
    too_many: Vec<Claim>,
}

impl Wish {
    /// That one of these seats is taken.
    pub fn for_any(solver: &mut Solver, mut seats: Vec<Claim>) -> Wish {
        let claim = !solver.new_claim();
        seats.push(!claim);
        solver.require(&seats);
        Wish { claim, failures: Vec::new(), too_many: Vec::new() }
    }

    /// That no wish in a core fails. It cannot hold, so it is of use only once loosened.
    pub fn for_all(solver: &mut Solver, core: &[Claim]) -> Option<Wish> {
        let failures: Vec<Claim> = core.iter().map(|&claim| !claim).collect();
        solver.require(&failures);
        let too_many = add_column(solver, &failures, &[]);
        Some(Wish { claim: !*too_many.last()?, failures, too_many })
    }

    /// The same wish with one more failure allowed, unless that would allow everything.
    pub fn loosen(self, solver: &mut Solver) -> Option<Wish> {
        let Wish { failures, too_many, .. } = self;
        let allowed = failures.len() - too_many.len() + 1;
        let too_many = add_column(solver, failures.get(allowed..)?, &too_many);
        Some(Wish { claim: !*too_many.last()?, failures, too_many })
    }
}

/// Each entry follows from the one before it, or from a failure on top of the previous column's count.
fn add_column(solver: &mut Solver, failures: &[Claim], previous: &[Claim]) -> Vec<Claim> {
    let mut column: Vec<Claim> = Vec::new();
    for (index, &failure) in failures.iter().enumerate() {
        let entry = solver.new_claim();
        match previous.get(index) {
            Some(&count) => solver.require(&[!failure, !count, entry]),
            None => solver.require(&[!failure, entry]),
        }
        if let Some(&before) = column.last() {
            solver.require(&[!before, entry]);
        }
        column.push(entry);
    }
    column
}
