//! The clauses, given and learnt. Each is looked at only when one of its first two claims, the watched ones, fails.

use std::mem::take;

use super::super::pace::Pace;
use super::trail::{Claim, Conflict, Reason, Trail};

const LEARNT_BETWEEN_SWEEPS: usize = 2_000;

#[derive(Clone, Copy)]
struct Clause {
    start: u32,
    end: u32,
    /// How many sweeps a learnt clause outlasts when it is not used. Given clauses stay for good.
    lifespan: Option<u8>,
    idle_sweeps: u8,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another of its claims. While this holds, the clause need not be fetched.
    witness: Claim,
}

#[derive(Default)]
pub struct Clauses {
    clauses: Vec<Clause>,
    /// The claims of all the clauses, end to end.
    claims: Vec<Claim>,
    /// For each claim, the clauses that watch it.
    watches: Vec<Vec<Watch>>,
    /// Learnt clauses since the last sweep.
    fresh: usize,
    /// The claims in all learnt clauses, and the most that there may be.
    learnt_size: usize,
    room: usize,
}

impl Clauses {
    pub fn new(room: usize) -> Clauses {
        Clauses { room, ..Clauses::default() }
    }

    pub fn add_variable(&mut self) {
        self.watches.extend([Vec::new(), Vec::new()]);
    }

    /// Takes two or more claims, and returns the clause's number.
    pub fn add(&mut self, claims: &[Claim], lifespan: Option<u8>) -> u32 {
        if lifespan.is_some() {
            self.fresh += 1;
            self.learnt_size += claims.len();
        }
        let (clause, start) = (self.clauses.len() as u32, self.claims.len() as u32);
        self.claims.extend_from_slice(claims);
        self.clauses.push(Clause { start, end: self.claims.len() as u32, lifespan, idle_sweeps: 0 });
        self.watches[claims[0].index()].push(Watch { clause, witness: claims[1] });
        self.watches[claims[1].index()].push(Watch { clause, witness: claims[0] });
        clause
    }

    /// The false claims that make `reason` binding.
    pub fn causes<'a>(&'a self, reason: &'a Reason) -> &'a [Claim] {
        match reason {
            Reason::Chosen => &[],
            Reason::Rival(claim) => std::slice::from_ref(claim),
            Reason::Clause(clause) => {
                let Clause { start, end, .. } = self.clauses[*clause as usize];
                &self.claims[start as usize + 1..end as usize]
            }
        }
    }

    pub fn note_use(&mut self, reason: Reason) {
        if let Reason::Clause(clause) = reason {
            self.clauses[clause as usize].idle_sweeps = 0;
        }
    }

    /// Each clause that watched the opposite of `claim` watches something else, or else implies its last open claim.
    pub fn follow(&mut self, claim: Claim, trail: &mut Trail, pace: &Pace) -> Result<(), Conflict> {
        let failed = !claim;
        let mut watches = take(&mut self.watches[failed.index()]);
        let mut steps = watches.len();
        let mut outcome = Ok(());
        watches.retain_mut(|watch| {
            if trail.holds(watch.witness) || outcome.is_err() {
                return true;
            }
            let Clause { start, end, .. } = self.clauses[watch.clause as usize];
            let claims = &mut self.claims[start as usize..end as usize];
            if claims[0] == failed {
                claims.swap(0, 1);
            }
            watch.witness = claims[0];
            steps += 8;
            if trail.holds(claims[0]) {
                return true;
            }
            let spare = (2..claims.len()).find(|&at| !trail.holds(!claims[at]));
            steps += spare.unwrap_or(claims.len());
            match spare {
                Some(at) => {
                    claims.swap(1, at);
                    self.watches[claims[1].index()].push(*watch);
                }
                None => outcome = trail.imply(claims[0], Reason::Clause(watch.clause)),
            }
            spare.is_none()
        });
        self.watches[failed.index()] = watches;
        pace.charge(steps);
        outcome
    }

    pub fn is_sweep_due(&self) -> bool {
        self.fresh >= LEARNT_BETWEEN_SWEEPS || self.learnt_size > self.room
    }

    /// Forgets idle clauses, and the oldest if room is short. The trail must hold only certainties, all followed.
    pub async fn sweep(&mut self, trail: &Trail, pace: &Pace) {
        for watches in &mut self.watches {
            *watches = Vec::new();
            pace.spend(10).await;
        }
        let (clauses, claims) = (take(&mut self.clauses), take(&mut self.claims));
        let mut excess = take(&mut self.learnt_size).saturating_sub(self.room / 2);
        let mut open = Vec::new();
        for Clause { start, end, lifespan, idle_sweeps } in clauses {
            let claims = &claims[start as usize..end as usize];
            pace.spend(20 + 2 * claims.len()).await;
            if lifespan.is_some_and(|lifespan| idle_sweeps >= lifespan || excess > 0) {
                excess = excess.saturating_sub(claims.len());
            } else if !claims.iter().any(|&claim| trail.holds(claim)) {
                open.clear();
                open.extend(claims.iter().filter(|&&claim| !trail.holds(!claim)));
                let kept = self.add(&open, lifespan);
                self.clauses[kept as usize].idle_sweeps = idle_sweeps.saturating_add(1);
            }
        }
        self.fresh = 0;
    }
}
