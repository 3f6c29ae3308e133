//! What the solver holds true at present, in order and with reasons.

use std::ops::Not;

/// That a variable is true, or that it is false: a literal. A clause is a list of claims, of which one must hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Claim(u32);

impl Claim {
    pub fn that(variable: u32) -> Claim {
        Claim(2 * variable)
    }

    pub fn variable(self) -> usize {
        self.index() / 2
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Claim {
    type Output = Claim;

    fn not(self) -> Claim {
        Claim(self.0 ^ 1)
    }
}

#[derive(Clone, Copy)]
pub enum Reason {
    /// Given, assumed or guessed.
    Chosen,
    /// A built-in rule needs the claim or this one, which is false.
    Rival(Claim),
    /// The claim stands first in this clause, and the others there are false.
    Clause(u32),
}

/// A reason for a claim that is false.
pub type Conflict = (Claim, Reason);

#[derive(Clone, Copy)]
pub struct Record {
    pub claim: Claim,
    pub level: u32,
    pub reason: Reason,
}

#[derive(Default)]
pub struct Trail {
    /// For each claim.
    holds: Vec<bool>,
    /// How each variable was last decided.
    records: Vec<Record>,
    claims: Vec<Claim>,
    /// Where in `claims` each level after 0 begins.
    level_starts: Vec<usize>,
    /// The consequences of this many claims have been drawn.
    followed: usize,
}

impl Trail {
    pub fn add_variable(&mut self) -> Claim {
        let claim = Claim::that(self.records.len() as u32);
        self.holds.extend([false; 2]);
        self.records.push(Record { claim: !claim, level: 0, reason: Reason::Chosen });
        claim
    }

    pub fn holds(&self, claim: Claim) -> bool {
        self.holds[claim.index()]
    }

    pub fn record(&self, claim: Claim) -> &Record {
        &self.records[claim.variable()]
    }

    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    /// What was last held about a variable, if it is open now. Guessing that again keeps the work already done.
    pub fn last_opinion(&self, variable: usize) -> Option<Claim> {
        Some(self.records[variable].claim).filter(|&claim| !self.holds(claim))
    }

    pub fn level(&self) -> u32 {
        self.level_starts.len() as u32
    }

    pub fn open_level(&mut self) {
        self.level_starts.push(self.claims.len());
    }

    /// The claim must be open.
    pub fn push(&mut self, claim: Claim, reason: Reason) {
        self.holds[claim.index()] = true;
        self.records[claim.variable()] = Record { claim, level: self.level(), reason };
        self.claims.push(claim);
    }

    pub fn imply(&mut self, claim: Claim, reason: Reason) -> Result<(), Conflict> {
        if self.holds(!claim) {
            return Err((claim, reason));
        }
        if !self.holds(claim) {
            self.push(claim, reason);
        }
        Ok(())
    }

    pub fn next_to_follow(&mut self) -> Option<Claim> {
        let claim = *self.claims.get(self.followed)?;
        self.followed += 1;
        Some(claim)
    }

    /// Takes back the latest claim above `level`. When none is left, that is the level.
    pub fn pop_above(&mut self, level: u32) -> Option<Claim> {
        let start = *self.level_starts.get(level as usize)?;
        if self.claims.len() == start {
            self.level_starts.truncate(level as usize);
            self.followed = self.followed.min(start);
            return None;
        }
        let claim = self.claims.pop()?;
        self.holds[claim.index()] = false;
        Some(claim)
    }
}
