//! An exact search for a cover, which learns from its dead ends.
//!
//! It guesses a tile and lays or rules out all that follows. At a dead end it traces the few facts to blame, keeps
//! them as a clause, and jumps back to the latest guess that had a part in them. So a knot in one corner is not solved
//! anew for each way of tiling the others. Clauses cannot count, so now and then it also looks for a region whose size
//! is no multiple of 3, and for rooms whose doors leave them one. The cost is exponential at worst; memory is bounded.

use super::agenda::Agenda;
use super::clauses::{Claim, Clauses};
use super::cover::Cover;
use super::rooms::{Room, rooms};
use crate::trominoes::Tromino;

/// The words of learnt clauses past which most are forgotten.
const LEARNT_WORDS: usize = 1 << 18;

#[derive(Clone, Copy)]
enum Cause {
    Guess,
    /// The tile overlaps this one, which is laid.
    Overlap(u32),
    Clause(u32),
}

/// Runs take turns at these, and each is longer than the last.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tactic {
    /// Fill the board from the far end, which finds most covers.
    Sweep,
    /// Work on the latest dead end, which finds most proofs.
    Chase,
    /// Settle the doors between rooms first.
    Doors,
}

pub struct Search {
    cover: Cover,
    clauses: Clauses,
    /// The words of `clauses` that state the problem.
    given: usize,
    /// Whether each claim is known to be true.
    holds: Vec<bool>,
    covered: Vec<bool>,
    /// For each tile that is settled: after how many guesses, and why.
    settled: Vec<(u32, Cause)>,
    /// The true claims in the order found, how many have been followed up, and where each guess stands among them.
    trail: Vec<Claim>,
    followed: usize,
    guesses: Vec<usize>,
    /// Farthest first, so that dead ends of the board fill up before the ways into them.
    sweep: Vec<u32>,
    agenda: Agenda,
    /// The tile that each square last had. Trying it first restores what a jump back undid.
    last_tile: Vec<u32>,
    blamed: Vec<bool>,
    tactic: Tactic,
    rooms: Vec<Room>,
    /// Whether a door may have been settled since the rooms were last asked.
    doors_changed: bool,
    at_door: Vec<bool>,
    restarts: u32,
    next_restart: u64,
    next_region_check: u64,
    pub work: u64,
    /// Whether there is a cover, once that is known.
    pub found: Option<bool>,
}

impl Search {
    pub fn new(cover: Cover) -> Self {
        let (tiles, squares) = (cover.tiles.len(), cover.tiles_on.len());
        let mut sweep = Vec::new();
        cover.regions(&|_| true, &mut |region| sweep.extend(region.iter().filter(|&&square| square < cover.required)));
        let mut search = Search {
            clauses: Clauses::new(tiles),
            given: 0,
            holds: vec![false; 2 * tiles],
            covered: vec![false; squares],
            settled: vec![(0, Cause::Guess); tiles],
            trail: Vec::new(),
            followed: 0,
            guesses: Vec::new(),
            agenda: Agenda::new(sweep.clone()),
            sweep,
            last_tile: vec![0; squares],
            blamed: vec![false; tiles],
            tactic: Tactic::Sweep,
            rooms: Vec::new(),
            doors_changed: false,
            at_door: vec![false; tiles],
            restarts: 0,
            next_restart: 0,
            next_region_check: 0,
            work: 0,
            found: None,
            cover,
        };
        for square in 0..search.cover.required as usize {
            let claims: Vec<_> = search.cover.tiles_on[square].iter().map(|tile| 2 * tile).collect();
            let clause = search.clauses.add(&claims);
            match claims[..] {
                [] => search.found = Some(false),
                [only] if !search.holds[only as usize] => search.settle(only, Cause::Clause(clause)),
                _ => {}
            }
        }
        search.given = search.clauses.size();
        search
    }

    /// The tiles that are laid, in the order of their first squares in the problem.
    pub fn tiles(&self) -> impl Iterator<Item = Tromino> {
        self.cover.tiles.iter().zip(self.holds.iter().step_by(2)).filter(|(_, laid)| **laid).map(|(tile, _)| *tile)
    }

    /// The work that is ample for an easy problem of this size.
    pub fn patience(&self) -> u64 {
        1000 * self.covered.len() as u64 + 100_000
    }

    /// Does one small piece of work. Call it only while `found` is unknown.
    pub fn step(&mut self) {
        self.work += 1;
        let broken = if let Some(&claim) = self.trail.get(self.followed) {
            self.followed += 1;
            self.follow(claim)
        } else if std::mem::take(&mut self.doors_changed) {
            self.work += self.rooms.len() as u64;
            self.rooms.iter().find_map(|room| room.objection(&self.holds))
        } else if self.work >= self.next_region_check {
            self.check_regions()
        } else {
            if self.work >= self.next_restart {
                self.restart()
            } else {
                self.guess()
            }
            None
        };
        if let Some(broken) = broken {
            self.learn(broken);
        }
    }

    fn settle(&mut self, claim: Claim, cause: Cause) {
        self.holds[claim as usize] = true;
        self.settled[claim as usize / 2] = (self.guesses.len() as u32, cause);
        self.doors_changed |= self.at_door[claim as usize / 2];
        self.trail.push(claim);
    }

    fn level(&self, claim: Claim) -> u32 {
        self.settled[claim as usize / 2].0
    }

    fn guess(&mut self) {
        let Some(square) = self.agenda.next(&self.covered) else { return self.found = Some(true) };
        let open = self.cover.tiles_on[square as usize].iter().filter(|&&tile| !self.holds[2 * tile as usize + 1]);
        // Of new tiles, the one that leaves the fewest others out fits most snugly.
        let rivals = |tile: u32| {
            let around = self.cover.squares_of[tile as usize].iter().flat_map(|&at| &self.cover.tiles_on[at as usize]);
            around.filter(|&&other| !self.holds[2 * other as usize + 1]).count()
        };
        let last = open.clone().find(|&&tile| tile == self.last_tile[square as usize]);
        if let Some(&tile) = last.or_else(|| open.min_by_key(|&&tile| rivals(tile))) {
            self.work += 4;
            self.guesses.push(self.trail.len());
            self.settle(2 * tile, Cause::Guess);
        }
    }

    /// Settles what a true claim forces. At a dead end, returns a clause whose claims are all false.
    fn follow(&mut self, claim: Claim) -> Option<Vec<Claim>> {
        if claim & 1 == 0 {
            let tile = claim / 2;
            for square in self.cover.squares_of[tile as usize].map(|square| square as usize) {
                self.covered[square] = true;
                self.last_tile[square] = tile;
                for at in 0..self.cover.tiles_on[square].len() {
                    let rival = 2 * self.cover.tiles_on[square][at];
                    if rival != claim && self.holds[rival as usize] {
                        return Some(vec![claim ^ 1, rival ^ 1]);
                    } else if rival != claim && !self.holds[rival as usize ^ 1] {
                        self.settle(rival ^ 1, Cause::Overlap(tile));
                    }
                }
            }
        }
        let failed = claim ^ 1;
        let mut watchers = std::mem::take(&mut self.clauses.watching[failed as usize]);
        let mut broken = None;
        self.work += watchers.len() as u64 / 2;
        watchers.retain_mut(|(clause, other)| {
            if broken.is_some() || self.holds[*other as usize] {
                return true;
            }
            let claims = self.clauses.claims(*clause);
            if claims[0] == failed {
                claims.swap(0, 1);
            }
            *other = claims[0];
            if self.holds[*other as usize] {
                return true;
            }
            if let Some(at) = (2..claims.len()).find(|&at| !self.holds[claims[at] as usize ^ 1]) {
                claims.swap(1, at);
                let watched = claims[1];
                self.clauses.watching[watched as usize].push((*clause, *other));
                return false;
            }
            if self.holds[*other as usize ^ 1] {
                broken = Some(claims.to_vec());
            } else {
                self.settle(*other, Cause::Clause(*clause));
            }
            true
        });
        self.clauses.watching[failed as usize] = watchers;
        broken
    }

    /// If a region's size is no multiple of 3, some tile must cross its border, though all such are ruled out.
    fn check_regions(&mut self) -> Option<Vec<Claim>> {
        let Search { cover, holds, .. } = &*self;
        let mut smallest: Option<Vec<u32>> = None;
        cover.regions(&|tile| !holds[2 * tile as usize + 1], &mut |region| {
            let is_smaller = smallest.as_ref().is_none_or(|known| region.len() < known.len());
            if region.len() % 3 != 0 && is_smaller && region.iter().all(|&square| square < cover.required) {
                smallest = Some(region.to_vec());
            }
        });
        let squares = self.covered.len();
        self.work += 2 * squares as u64;
        self.next_region_check = self.work + if smallest.is_some() { 0 } else { 16 * (squares as u64 + 8) };
        let region = smallest?;
        let mut inside = vec![false; squares];
        region.iter().for_each(|&square| inside[square as usize] = true);
        let crosses = |tile: &&u32| self.cover.squares_of[**tile as usize].iter().any(|&at| !inside[at as usize]);
        let around = region.iter().flat_map(|&square| &self.cover.tiles_on[square as usize]);
        Some(around.filter(crosses).map(|tile| 2 * tile).collect())
    }

    /// Replaces the claims of a broken clause by their causes until only one stems from the latest guess,
    /// then goes back to where that one can be settled the other way.
    fn learn(&mut self, mut causes: Vec<Claim>) {
        let level = causes.iter().map(|&claim| self.level(claim)).max().unwrap_or(0);
        if level == 0 {
            return self.found = Some(false);
        }
        let (mut learnt, mut traced) = (vec![0], Vec::new());
        let (mut pending, mut at) = (0, self.trail.len());
        loop {
            self.work += causes.len() as u64 / 2;
            for &claim in &causes {
                if self.level(claim) > 0 && !std::mem::replace(&mut self.blamed[claim as usize / 2], true) {
                    traced.push(claim / 2);
                    if self.level(claim) == level { pending += 1 } else { learnt.push(claim) }
                }
            }
            at -= 1;
            while !self.blamed[self.trail[at] as usize / 2] {
                at -= 1;
            }
            pending -= 1;
            causes.clear();
            match self.settled[self.trail[at] as usize / 2].1 {
                Cause::Overlap(tile) if pending > 0 => causes.push(2 * tile + 1),
                Cause::Clause(clause) if pending > 0 => causes.extend_from_slice(self.clauses.claims(clause)),
                _ => break,
            }
        }
        learnt[0] = self.trail[at] ^ 1;
        for &tile in traced.iter().rev() {
            self.blamed[tile as usize] = false;
            if self.tactic == Tactic::Chase {
                self.agenda.promote(self.cover.squares_of[tile as usize][1]);
            }
        }
        let latest = (1..learnt.len()).max_by_key(|&at| self.level(learnt[at]));
        self.go_back(latest.map_or(0, |at| self.level(learnt[at])));
        if let Some(at) = latest {
            learnt.swap(1, at);
        }
        let clause = self.clauses.add(&learnt);
        self.settle(learnt[0], Cause::Clause(clause));
    }

    fn go_back(&mut self, level: u32) {
        let Some(&kept) = self.guesses.get(level as usize) else { return };
        self.guesses.truncate(level as usize);
        self.followed = kept;
        for claim in self.trail.drain(kept..) {
            self.holds[claim as usize] = false;
            if claim & 1 == 0 {
                for square in self.cover.squares_of[claim as usize / 2] {
                    self.covered[square as usize] = false;
                    self.agenda.reopen(square);
                }
            }
        }
    }

    /// Takes back every guess, and turns to the next tactic.
    fn restart(&mut self) {
        self.go_back(0);
        self.tactic = [Tactic::Sweep, Tactic::Chase, Tactic::Doors][self.restarts as usize % 3];
        self.restarts += 1;
        self.next_restart = self.work + (40 * self.covered.len() as u64 + 4000) * u64::from(self.restarts.min(64));
        self.agenda = Agenda::new(self.sweep.clone());
        if self.tactic == Tactic::Doors {
            self.rooms = rooms(&self.cover, &|tile| !self.holds[2 * tile as usize + 1]);
            self.work += 10 * self.covered.len() as u64;
            for &(tile, _) in self.rooms.iter().flat_map(|room| &room.doors) {
                self.at_door[tile as usize] = true;
                self.cover.squares_of[tile as usize].into_iter().for_each(|square| self.agenda.promote(square));
            }
        }
        if self.clauses.size() > self.given + LEARNT_WORDS {
            self.clauses.forget(self.given, LEARNT_WORDS / 2);
        }
    }
}
