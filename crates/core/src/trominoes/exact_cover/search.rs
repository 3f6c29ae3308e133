//! The main loop: decisions, restarts, and the rules that are not stored as clauses.

use super::problem::{Problem, laid};
use super::rooms::{Room, rooms};
use super::vmtf::Vmtf;
use crate::CollectVec;
use crate::pace::Pace;
use crate::sat::{Cdcl, Conflict, Literal, Reason};
use crate::trominoes::Tromino;

/// The most literals in learnt clauses.
const CLAUSE_CAPACITY: usize = 1 << 18;

pub enum Answer {
    /// In the order of their first squares in the problem.
    Covered(Vec<Tromino>),
    Impossible,
    Unknown,
}

/// Gives up after `budget` steps.
pub async fn solve(problem: Problem, budget: u64, pace: &Pace) -> Answer {
    let mut search = Search::new(problem, pace).await;
    let (end, squares) = (pace.steps().saturating_add(budget), search.covered.len() as u64);
    let (mut next_region_check, mut next_restart, mut restarts) = (0, 0, 0);
    while !search.cdcl.is_unsatisfiable {
        let falsified = if let Err(conflict) = search.propagate().await {
            Some(search.cdcl.falsified(conflict))
        } else if std::mem::take(&mut search.doors_changed) {
            pace.charge(12 * search.rooms.len());
            search.rooms.iter().find_map(|room| room.violation(&search.cdcl.trail))
        } else if pace.steps() >= end {
            return Answer::Unknown;
        } else if pace.steps() >= next_region_check {
            // A check costs 24 steps a square, so checks that find nothing take about a ninth of the time.
            let falsified = search.check_regions();
            next_region_check = pace.steps() + if falsified.is_some() { 0 } else { 192 * (squares + 8) };
            falsified
        } else if pace.steps() >= next_restart {
            let strategy = [Strategy::Sweep, Strategy::Conflicts, Strategy::Doors][restarts as usize % 3];
            restarts += 1;
            next_restart = pace.steps() + 480 * (squares + 100) * restarts.min(64);
            search.restart(strategy).await;
            None
        } else if let Some(square) = search.queue.next(&search.covered) {
            search.decide(square);
            None
        } else {
            let tiles = (0..).zip(search.problem.tiles).filter(|&(tile, _)| search.cdcl.trail.is_true(laid(tile)));
            return Answer::Covered(tiles.map(|(_, tile)| tile).collect_vec());
        };
        if let Some(falsified) = falsified {
            search.learn(&falsified);
        }
    }
    Answer::Impossible
}

/// Which squares to decide first. Each restart turns to the next strategy.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Strategy {
    /// From the far end of the board, which finds most covers.
    Sweep,
    /// Those in the latest conflict, which finds most proofs.
    Conflicts,
    /// Those in the doors between rooms.
    Doors,
}

struct Search<'a> {
    problem: Problem,
    cdcl: Cdcl<'a>,
    pace: &'a Pace,
    covered: Vec<bool>,
    /// Farthest first, so that closed corners fill up before the ways into them.
    sweep: Vec<u32>,
    queue: Vmtf,
    /// Phase saving: the tile that each square last had. Trying it first restores what a backjump undid.
    last_tile: Vec<u32>,
    strategy: Strategy,
    rooms: Vec<Room>,
    /// Whether a door may have been assigned since the rooms were last checked.
    doors_changed: bool,
    is_door: Vec<bool>,
}

impl<'a> Search<'a> {
    async fn new(problem: Problem, pace: &'a Pace) -> Self {
        let (tiles, squares) = (problem.tiles.len(), problem.tiles_on.len());
        let mut cdcl = Cdcl::new(CLAUSE_CAPACITY, pace);
        cdcl.add_variables(tiles);
        for tiles in &problem.tiles_on[..problem.required as usize] {
            cdcl.add_clause(&tiles.iter().copied().map(laid).collect_vec());
            pace.spend(0).await;
        }
        let mut sweep = Vec::new();
        problem.regions(&|_| true, &mut |region| sweep.extend(region.iter().filter(|&&at| at < problem.required)));
        Search {
            problem,
            cdcl,
            pace,
            covered: vec![false; squares],
            queue: Vmtf::new(sweep.clone()),
            sweep,
            last_tile: vec![0; squares],
            strategy: Strategy::Sweep,
            rooms: Vec::new(),
            doors_changed: false,
            is_door: vec![false; tiles],
        }
    }

    fn is_usable(&self, tile: u32) -> bool {
        !self.cdcl.trail.is_true(!laid(tile))
    }

    fn decide(&mut self, square: u32) {
        let Problem { tiles_on, squares_of, .. } = &self.problem;
        let usable = tiles_on[square as usize].iter().copied().filter(|&tile| self.is_usable(tile));
        // Of new tiles, the one that rules out the fewest others fits best.
        let overlaps = |&tile: &u32| {
            let around = squares_of[tile as usize].iter().flat_map(|&at| &tiles_on[at as usize]);
            around.filter(|&&other| self.is_usable(other)).count()
        };
        let last = usable.clone().find(|&tile| tile == self.last_tile[square as usize]);
        if let Some(tile) = last.or_else(|| usable.min_by_key(overlaps)) {
            self.pace.charge(60);
            self.cdcl.trail.decide(laid(tile));
        }
    }

    /// Unit propagation, with the rule that tiles do not overlap.
    async fn propagate(&mut self) -> Result<(), Conflict> {
        loop {
            self.pace.spend(0).await;
            // Short batches keep the cost of pausing out of the inner loop.
            for _ in 0..256 {
                let Some(literal) = self.cdcl.trail.next_to_propagate() else { return Ok(()) };
                let tile = literal.variable() as u32;
                self.pace.charge(12);
                self.doors_changed |= self.is_door[tile as usize];
                if literal.is_positive() {
                    for &square in &self.problem.squares_of[tile as usize] {
                        self.covered[square as usize] = true;
                        self.last_tile[square as usize] = tile;
                        for &other in self.problem.tiles_on[square as usize].iter().filter(|&&other| other != tile) {
                            self.cdcl.trail.imply(!laid(other), Reason::Binary(!literal))?;
                        }
                    }
                }
                self.cdcl.propagate(literal)?;
            }
        }
    }

    /// If a region's size is no multiple of 3, some tile must cross its border, though all such are ruled out.
    fn check_regions(&self) -> Option<Vec<Literal>> {
        let problem = &self.problem;
        let mut smallest: Option<Vec<u32>> = None;
        problem.regions(&|tile| self.is_usable(tile), &mut |region| {
            let is_smaller = smallest.as_ref().is_none_or(|known| region.len() < known.len());
            if region.len() % 3 != 0 && is_smaller && region.iter().all(|&square| square < problem.required) {
                smallest = Some(region.to_vec());
            }
        });
        self.pace.charge(24 * self.covered.len());
        let region = smallest?;
        let mut inside = vec![false; self.covered.len()];
        region.iter().for_each(|&square| inside[square as usize] = true);
        let crosses = |&tile: &u32| problem.squares_of[tile as usize].iter().any(|&at| !inside[at as usize]);
        let around = region.iter().flat_map(|&square| &problem.tiles_on[square as usize]);
        Some(around.copied().filter(crosses).map(laid).collect_vec())
    }

    fn learn(&mut self, falsified: &[Literal]) {
        let Some(analysis) = self.cdcl.analyse(falsified) else { return };
        if self.strategy == Strategy::Conflicts {
            for literal in analysis.involved.iter().rev() {
                self.queue.bump(self.problem.squares_of[literal.variable()][1]);
            }
        }
        self.backtrack(analysis.level);
        self.cdcl.learn(analysis);
    }

    fn backtrack(&mut self, level: u32) {
        while let Some(literal) = self.cdcl.trail.pop_above(level) {
            if literal.is_positive() {
                for square in self.problem.squares_of[literal.variable()] {
                    self.covered[square as usize] = false;
                    self.queue.reopen(square);
                }
            }
        }
    }

    async fn restart(&mut self, strategy: Strategy) {
        self.backtrack(0);
        self.strategy = strategy;
        self.queue = Vmtf::new(self.sweep.clone());
        if strategy == Strategy::Doors {
            self.rooms = rooms(&self.problem, &|tile| self.is_usable(tile));
            self.pace.charge(120 * self.covered.len());
            for &(tile, _) in self.rooms.iter().flat_map(|room| &room.doors) {
                self.is_door[tile as usize] = true;
                self.problem.squares_of[tile as usize].into_iter().for_each(|square| self.queue.bump(square));
            }
        }
        if self.cdcl.clauses.is_reduction_due() {
            self.cdcl.clauses.reduce(&self.cdcl.trail, self.pace).await;
        }
    }
}
