//! Adding clauses, and learning new ones from conflicts.

use super::clauses::Clauses;
use super::trail::{Conflict, Literal, Reason, Trail};
use crate::pace::Pace;

/// How far back clause minimisation looks for a reason to drop a literal.
const MINIMISATION_DEPTH: u32 = 4;

pub struct Cdcl<'a> {
    pub trail: Trail,
    pub clauses: Clauses,
    /// Set once a conflict needs no decision.
    pub is_unsatisfiable: bool,
    /// Marks variables while a conflict is analysed; clear at other times.
    seen: Vec<bool>,
    pace: &'a Pace,
}

/// What a conflict teaches. Backtrack to `level`, and then pass it to [`Cdcl::learn`].
pub struct Analysis {
    /// The first literal is the one that the clause will imply, and the second has the highest level of the rest.
    clause: Vec<Literal>,
    pub level: u32,
    /// The literals that took part in the conflict, for the decision heuristic.
    pub involved: Vec<Literal>,
}

impl<'a> Cdcl<'a> {
    /// Learnt clauses may hold about `capacity` literals in all.
    pub fn new(capacity: usize, pace: &'a Pace) -> Self {
        let clauses = Clauses::new(capacity);
        Cdcl { trail: Trail::default(), clauses, is_unsatisfiable: false, seen: Vec::new(), pace }
    }

    /// Returns the positive literal of the first new variable.
    pub fn add_variables(&mut self, count: usize) -> Literal {
        self.pace.charge(30 * count);
        let first = self.seen.len();
        self.seen.resize(first + count, false);
        self.clauses.grow_to(first + count);
        self.trail.grow_to(first + count);
        Literal::positive(first as u32)
    }

    /// Requires at least one of these different literals. The trail must be at level 0.
    pub fn add_clause(&mut self, literals: &[Literal]) {
        self.pace.charge(40 + 2 * literals.len());
        let mut open = literals.to_vec();
        open.retain(|&literal| !self.trail.is_true(!literal));
        match open[..] {
            _ if open.iter().any(|&literal| self.trail.is_true(literal)) => {}
            [] => self.is_unsatisfiable = true,
            [unit] => self.trail.assign(unit, Reason::Decision),
            _ => _ = self.clauses.add(&open, None),
        }
    }

    /// Unit propagation through the clauses, for one literal that has become true.
    pub fn propagate(&mut self, literal: Literal) -> Result<(), Conflict> {
        self.clauses.propagate(literal, &mut self.trail, self.pace)
    }

    /// The clause that a conflict makes false.
    pub fn falsified(&mut self, (literal, reason): Conflict) -> Vec<Literal> {
        self.clauses.note_use(reason);
        [self.clauses.antecedents(&reason), &[literal]].concat()
    }

    /// Resolves a false clause back to the first unique implication point (1UIP), and minimises the result.
    /// `None` means that the problem is unsatisfiable.
    pub fn analyse(&mut self, falsified: &[Literal]) -> Option<Analysis> {
        let level = falsified.iter().map(|&literal| self.trail.level_of(literal)).max().unwrap_or(0);
        if level == 0 {
            self.is_unsatisfiable = true;
            return None;
        }
        let (mut clause, mut marked) = (vec![falsified[0]], Vec::new());
        let (mut pending, mut at) = (0, self.trail.literals().len());
        let mut reason = None;
        // Replace the latest literal by its antecedents, until only one is left from this level.
        loop {
            let antecedents = reason.as_ref().map_or(falsified, |reason| self.clauses.antecedents(reason));
            self.pace.charge(2 * antecedents.len());
            for &literal in antecedents {
                let its_level = self.trail.level_of(literal);
                if its_level > 0 && !std::mem::replace(&mut self.seen[literal.variable()], true) {
                    marked.push(literal);
                    if its_level == level { pending += 1 } else { clause.push(literal) }
                }
            }
            at -= 1;
            while !self.seen[self.trail.literals()[at].variable()] {
                at -= 1;
            }
            pending -= 1;
            if pending == 0 {
                break;
            }
            self.clauses.note_use(*reason.insert(self.trail.reason_for(self.trail.literals()[at])));
        }
        let (asserted, involved) = (!self.trail.literals()[at], marked.len());
        clause[0] = asserted;
        clause.retain(|&literal| literal == asserted || !self.is_redundant(literal, MINIMISATION_DEPTH, &mut marked));
        self.pace.charge(100 + 10 * marked.len());
        marked.iter().for_each(|literal| self.seen[literal.variable()] = false);
        marked.truncate(involved);

        if let Some(second) = (1..clause.len()).max_by_key(|&at| self.trail.level_of(clause[at])) {
            clause.swap(1, second);
        }
        let level = clause.get(1).map_or(0, |&second| self.trail.level_of(second));
        Some(Analysis { clause, level, involved: marked })
    }

    /// Whether the marked literals imply this false one within `depth` steps.
    fn is_redundant(&mut self, literal: Literal, depth: u32, marked: &mut Vec<Literal>) -> bool {
        let reason = self.trail.reason_for(literal);
        let count = self.clauses.antecedents(&reason).len();
        for index in 0..count {
            let antecedent = self.clauses.antecedents(&reason)[index];
            self.pace.charge(3);
            if !self.seen[antecedent.variable()] && self.trail.level_of(antecedent) > 0 {
                if depth == 0 || !self.is_redundant(antecedent, depth - 1, marked) {
                    return false;
                }
                self.seen[antecedent.variable()] = true;
                marked.push(antecedent);
            }
        }
        count > 0
    }

    /// Adds the learnt clause, and assigns the literal that it implies.
    pub fn learn(&mut self, Analysis { clause, .. }: Analysis) {
        if let [unit] = clause[..] {
            return self.trail.assign(unit, Reason::Decision);
        }
        // Clauses that span few levels (a low literal block distance) are the ones that stay useful.
        let levels = clause.iter().fold(0u64, |levels, &literal| levels | 1 << (self.trail.level_of(literal) % 64));
        let lifespan = match levels.count_ones() {
            ..=3 => 30,
            4..=6 => 4,
            _ => 1,
        };
        let number = self.clauses.add(&clause, Some(lifespan));
        self.trail.assign(clause[0], Reason::Clause(number));
    }

    /// The decisions above level 0 that led to a conflict, in their order. For assumptions, that is an unsatisfiable core.
    pub fn decisions_behind(&mut self, (failed, reason): Conflict) -> Vec<Literal> {
        let mut decisions = Vec::new();
        let mark = |seen: &mut [bool], literals: &[Literal]| {
            literals.iter().for_each(|&literal| seen[literal.variable()] = self.trail.level_of(literal) > 0);
            self.pace.charge(literals.len());
        };
        mark(&mut self.seen, &[failed]);
        mark(&mut self.seen, self.clauses.antecedents(&reason));
        for &literal in self.trail.literals().iter().rev() {
            if std::mem::take(&mut self.seen[literal.variable()]) {
                match self.trail.reason_for(literal) {
                    Reason::Decision => decisions.push(literal),
                    reason => mark(&mut self.seen, self.clauses.antecedents(&reason)),
                }
            }
        }
        self.pace.charge(self.trail.literals().len());
        decisions.reverse();
        decisions
    }
}
