//! Minimum odd cycle transversal, exactly: core-guided MaxSAT (the OLL method). Exponential at worst.
//!
//! Start from soft constraints that could not be bettered: that each of some disjoint cliques sends one member on each
//! trip, and that everyone outside them travels. Each one that fails leaves one more person home. Ask the solver for all
//! of them at once. If it names an *unsatisfiable core*, some that cannot all hold, the bound rises by one, and the core
//! is replaced by the constraint that only one of it fails. When every constraint holds, the plan meets the bound. Cores
//! are mostly small and local, so trouble in separate places adds to the time and does not multiply it.

use super::cliques::{self, Clique};
use super::component::Component;
use super::fractional::{ONE, Relaxation};
use super::sat::{Answer, Solver};
use super::soft_constraint::SoftConstraint;
use crate::CollectVec;
use crate::sat::Literal;

const TRIES_PER_CLIQUE_SEARCH: u32 = 1_000;
const RELAXATION_ROUNDS: u32 = 1_000;
const DECISIONS_PER_SHRINK: u32 = 300;

pub async fn prove(component: &Component) {
    let people = component.graph.people();
    let mut cliques = Vec::new();
    for last in 0..people {
        cliques.append(&mut cliques::ending_at(component, last, 3, TRIES_PER_CLIQUE_SEARCH).await);
    }
    let mut relaxation = Relaxation::new(component, cliques).await;
    relaxation.refine(component, RELAXATION_ROUNDS).await;

    let mut solver = Solver::new(component, people, 2).await;
    let mut constraints = Vec::new();
    for part in disjoint_cliques(component, &relaxation).await {
        let on_trip = |trip| part.iter().map(move |&member| Solver::takes(member, trip, 2));
        if let [person] = part[..] {
            constraints.push(SoftConstraint::for_any(
                &mut solver,
                (0..2).map(|trip| Solver::takes(person, trip, 2)).collect_vec(),
            ));
        } else {
            constraints.extend((0..2).map(|trip| SoftConstraint::for_any(&mut solver, on_trip(trip).collect_vec())));
        }
        component.pace.spend(100).await;
    }
    let mut bound = people - constraints.len() as u32;
    // Cores are relaxed only once the rest can hold. Until then the cores are disjoint, which keeps them small.
    let mut relaxed = Vec::new();
    loop {
        component.raise_bound(bound);
        let literals: Vec<Literal> = constraints.iter().map(|constraint| constraint.literal).collect_vec();
        component.pace.charge(2 * literals.len());
        match solver.solve(&literals, u32::MAX).await {
            Answer::Unknown => {}
            Answer::Plan(places) => {
                component.offer(&places);
                if relaxed.is_empty() {
                    return;
                }
                constraints.append(&mut relaxed);
            }
            Answer::Core(core) => {
                let core = shrink(&mut solver, core).await;
                bound += 1;
                let mut in_core = core.iter().peekable();
                let mut failed: Vec<SoftConstraint> = constraints
                    .extract_if(.., |constraint| in_core.next_if_eq(&&constraint.literal).is_some())
                    .collect_vec();
                failed.extend(SoftConstraint::for_all(&mut solver, &core));
                for constraint in failed {
                    relaxed.extend(constraint.relax(&mut solver));
                    component.pace.spend(1).await;
                }
            }
        }
    }
}

/// Partitions everyone into cliques of three or more, heaviest first, and single people.
async fn disjoint_cliques(component: &Component, relaxation: &Relaxation) -> Vec<Clique> {
    let mut is_free = vec![true; component.graph.people() as usize];
    let mut parts = Vec::new();
    let largest = relaxation.cliques.iter().map(Vec::len).max().unwrap_or(0);
    for least_weight in [ONE * 3 / 4, ONE / 4, 0] {
        let mut size = largest;
        while size >= 3 {
            let mut next_size = 0;
            for (clique, &weight) in relaxation.cliques.iter().zip(&relaxation.weights) {
                component.pace.spend(clique.len() + 4).await;
                if weight < least_weight {
                    continue;
                }
                let free = clique.iter().filter(|&&member| is_free[member as usize]);
                let count = free.clone().count();
                if count < size {
                    next_size = next_size.max(count);
                } else {
                    let part: Clique = free.copied().collect_vec();
                    part.iter().for_each(|&member| is_free[member as usize] = false);
                    parts.push(part);
                }
            }
            size = next_size;
        }
    }
    parts.extend((0..component.graph.people()).filter(|&person| is_free[person as usize]).map(|person| vec![person]));
    parts
}

/// Core minimisation: drops each constraint that a short search shows the core can do without.
async fn shrink(solver: &mut Solver<'_>, mut core: Vec<Literal>) -> Vec<Literal> {
    let mut needed = 0;
    while needed < core.len() && core.len() > 1 {
        let left_out = core.remove(needed);
        if let Answer::Core(smaller) = solver.solve(&core, DECISIONS_PER_SHRINK).await {
            needed = smaller.iter().take_while(|literal| core[..needed].contains(literal)).count();
            core = smaller;
        } else {
            core.insert(needed, left_out);
            needed += 1;
        }
    }
    core
}
