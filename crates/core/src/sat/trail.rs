//! The trail: the literals that are true at present, in order and with their reasons.

use std::ops::Not;

/// A variable or its negation. A clause is a list of literals, of which at least one must be true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Literal(u32);

impl Literal {
    pub fn positive(variable: u32) -> Literal {
        Literal(2 * variable)
    }

    pub fn variable(self) -> usize {
        self.index() / 2
    }

    pub fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Literal;

    fn not(self) -> Literal {
        Literal(self.0 ^ 1)
    }
}

#[derive(Clone, Copy)]
pub enum Reason {
    /// Decided, assumed, or a unit clause.
    Decision,
    /// A clause of two that is not stored: the literal or this one, which is false.
    Binary(Literal),
    /// The literal stands first in this clause, and the others there are false.
    Clause(u32),
}

/// A reason for a literal that is false.
pub type Conflict = (Literal, Reason);

#[derive(Clone, Copy)]
struct Record {
    literal: Literal,
    level: u32,
    reason: Reason,
}

#[derive(Default)]
pub struct Trail {
    /// For each literal.
    is_true: Vec<bool>,
    /// How each variable was last assigned.
    records: Vec<Record>,
    literals: Vec<Literal>,
    /// Where in `literals` each level after 0 begins.
    level_starts: Vec<usize>,
    /// This many literals have been propagated.
    propagated: usize,
}

impl Trail {
    pub fn grow_to(&mut self, variables: usize) {
        let unused = |variable| Record { literal: !Literal::positive(variable), level: 0, reason: Reason::Decision };
        self.is_true.resize(2 * variables, false);
        self.records.extend((self.records.len() as u32..variables as u32).map(unused));
    }

    pub fn is_true(&self, literal: Literal) -> bool {
        self.is_true[literal.index()]
    }

    pub fn level_of(&self, literal: Literal) -> u32 {
        self.records[literal.variable()].level
    }

    pub fn reason_for(&self, literal: Literal) -> Reason {
        self.records[literal.variable()].reason
    }

    pub fn literals(&self) -> &[Literal] {
        &self.literals
    }

    /// Phase saving: the last value of a variable, if it has none now. Deciding that again keeps the work already done.
    pub fn saved_phase(&self, variable: usize) -> Option<Literal> {
        Some(self.records[variable].literal).filter(|&literal| !self.is_true(literal))
    }

    pub fn level(&self) -> u32 {
        self.level_starts.len() as u32
    }

    pub fn open_level(&mut self) {
        self.level_starts.push(self.literals.len());
    }

    /// Opens a level with this literal, whose variable must be unassigned.
    pub fn decide(&mut self, literal: Literal) {
        self.open_level();
        self.assign(literal, Reason::Decision);
    }

    /// The variable must be unassigned.
    pub fn assign(&mut self, literal: Literal, reason: Reason) {
        self.is_true[literal.index()] = true;
        self.records[literal.variable()] = Record { literal, level: self.level(), reason };
        self.literals.push(literal);
    }

    #[inline(always)]
    pub fn imply(&mut self, literal: Literal, reason: Reason) -> Result<(), Conflict> {
        if self.is_true(!literal) {
            return Err((literal, reason));
        }
        if !self.is_true(literal) {
            self.assign(literal, reason);
        }
        Ok(())
    }

    pub fn next_to_propagate(&mut self) -> Option<Literal> {
        let literal = *self.literals.get(self.propagated)?;
        self.propagated += 1;
        Some(literal)
    }

    /// Unassigns the latest literal above `level`. When none is left, that is the level.
    pub fn pop_above(&mut self, level: u32) -> Option<Literal> {
        let start = *self.level_starts.get(level as usize)?;
        if self.literals.len() == start {
            self.level_starts.truncate(level as usize);
            self.propagated = self.propagated.min(start);
            return None;
        }
        let literal = self.literals.pop()?;
        self.is_true[literal.index()] = false;
        Some(literal)
    }
}
