//! The exact search for the fewest people left home: core-guided optimisation (the OLL method).
//!
//! Start from wishes that could not be bettered: that each of some separate cliques sends one member on each trip, and
//! that everyone outside them travels. Each wish that fails leaves one more person home. Ask the solver for all the
//! wishes at once. If it names a *core*, some wishes that cannot all hold, the bound rises by one, and the core gives
//! way to the wish that only one of it fails. When every wish holds, the plan meets the bound. Cores are mostly small
//! and local, so trouble in separate places adds to the time and does not multiply it.

use super::Group;
use super::cliques::{self, Clique};
use super::fractional::{ONE, Weighing};
use super::seating::{Answer, Claim, Solver};
use super::wish::Wish;

const TRIES_PER_CLIQUE_SEARCH: u32 = 1_000;
const WEIGHING_ROUNDS: u32 = 1_000;
const GUESSES_PER_SHRINK: u32 = 300;

pub async fn prove(group: &Group) {
    let people = group.graph.people();
    let mut cliques = Vec::new();
    for last in 0..people {
        cliques.append(&mut cliques::ending_at(group, last, 3, TRIES_PER_CLIQUE_SEARCH).await);
    }
    let mut weighing = Weighing::new(group, cliques).await;
    weighing.refine(group, WEIGHING_ROUNDS).await;

    let mut solver = Solver::new(group, people, 2).await;
    let mut wishes = Vec::new();
    for team in separate_teams(group, &weighing).await {
        let seats = |trip| team.iter().map(move |&member| Solver::seat(member, trip, 2));
        if let [person] = team[..] {
            wishes.push(Wish::for_any(&mut solver, (0..2).map(|trip| Solver::seat(person, trip, 2)).collect()));
        } else {
            wishes.extend((0..2).map(|trip| Wish::for_any(&mut solver, seats(trip).collect())));
        }
        group.pace.spend(100).await;
    }
    let mut bound = people - wishes.len() as u32;
    // Cores give way only once the other wishes hold. Until then each new core is apart from the rest, and smaller for it.
    let mut loosened = Vec::new();
    loop {
        group.raise_bound(bound);
        let claims: Vec<Claim> = wishes.iter().map(|wish| wish.claim).collect();
        group.pace.charge(2 * claims.len());
        match solver.solve(&claims, u32::MAX).await {
            Answer::Unknown => {}
            Answer::Plan(places) => {
                group.offer(&places);
                if loosened.is_empty() {
                    return;
                }
                wishes.append(&mut loosened);
            }
            Answer::Core(core) => {
                let core = shrink(&mut solver, core).await;
                bound += 1;
                let mut in_core = core.iter().peekable();
                let mut failed: Vec<Wish> =
                    wishes.extract_if(.., |wish| in_core.next_if_eq(&&wish.claim).is_some()).collect();
                failed.extend(Wish::for_all(&mut solver, &core));
                for wish in failed {
                    loosened.extend(wish.loosen(&mut solver));
                    group.pace.spend(1).await;
                }
            }
        }
    }
}

/// Splits everyone into cliques of three or more, heaviest first, and single people.
async fn separate_teams(group: &Group, weighing: &Weighing) -> Vec<Clique> {
    let mut is_free = vec![true; group.graph.people() as usize];
    let mut teams = Vec::new();
    let largest = weighing.cliques.iter().map(Vec::len).max().unwrap_or(0);
    for least_weight in [ONE * 3 / 4, ONE / 4, 0] {
        let mut size = largest;
        while size >= 3 {
            let mut next_size = 0;
            for (clique, &weight) in weighing.cliques.iter().zip(&weighing.weights) {
                group.pace.spend(clique.len() + 4).await;
                if weight < least_weight {
                    continue;
                }
                let free = clique.iter().filter(|&&member| is_free[member as usize]);
                let count = free.clone().count();
                if count < size {
                    next_size = next_size.max(count);
                } else {
                    let team: Clique = free.copied().collect();
                    team.iter().for_each(|&member| is_free[member as usize] = false);
                    teams.push(team);
                }
            }
            size = next_size;
        }
    }
    teams.extend((0..group.graph.people()).filter(|&person| is_free[person as usize]).map(|person| vec![person]));
    teams
}

/// Drops each wish that a short search shows the core can do without.
async fn shrink(solver: &mut Solver<'_>, mut core: Vec<Claim>) -> Vec<Claim> {
    let mut needed = 0;
    while needed < core.len() && core.len() > 1 {
        let left_out = core.remove(needed);
        if let Answer::Core(smaller) = solver.solve(&core, GUESSES_PER_SHRINK).await {
            needed = smaller.iter().take_while(|claim| core[..needed].contains(claim)).count();
            core = smaller;
        } else {
            core.insert(needed, left_out);
            needed += 1;
        }
    }
    core
}
