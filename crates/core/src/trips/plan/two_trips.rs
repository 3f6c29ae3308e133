//! Two trips with no clash between parties, exactly.
//!
//! Each connected component must be bipartite, and then has two ways round. Which way each goes is a subset sum over
//! the differences between their sides. O(pairs + people² / 64).

use super::parties::{Party, Trips, UNPLACED};
use super::problem::Problem;
use crate::pace::Pace;
use crate::trips::subset_sum::largest_sum;
use crate::{CollectVec, Rng};

/// Such a plan, or `None` if there is none.
pub async fn without_clash(problem: &Problem<'_>, rng: &mut Rng, pace: &Pace) -> Option<Trips> {
    let (parties, earlier) = (problem.parties, problem.earlier);
    let mut trips = vec![UNPLACED; parties.count()];
    // The components that may turn round, each with what that adds to the first trip.
    let (mut components, mut keys) = (Vec::new(), Vec::new());
    for start in 0..parties.count() {
        if trips[start] != UNPLACED {
            continue;
        }
        // An edge joins the two pinned parties, so one component has both.
        trips[start] = parties.pins.get(start).copied().unwrap_or(rng.below(2) as u8);
        let component = two_colour(problem, start, &mut trips, pace).await?;
        if start < parties.pins.len() {
            continue;
        }
        let (mut gain, mut extra_moves) = (0, 0);
        for &party in &component {
            let trip = usize::from(trips[party]);
            gain += (2 * trip as i32 - 1) * parties.size(party) as i32;
            extra_moves += earlier.moves(party, 1 - trip) as i32 - earlier.moves(party, trip) as i32;
        }
        if gain < 0 || gain == 0 && extra_moves < 0 {
            component.iter().for_each(|&party| trips[party] ^= 1);
            (gain, extra_moves) = (-gain, -extra_moves);
        }
        if gain > 0 {
            // The subset sum prefers early items, so those that move the fewest people for their gain come first.
            let rank = (extra_moves * 256 / gain + (1 << 24)) as u64;
            keys.push(rank << 32 | u64::from(rng.below(1 << 16)) << 16 | components.len() as u64);
            components.push((gain as usize, component));
        }
    }
    crate::sort::keys(&mut keys);
    let component = |at: usize| &components[usize::from(keys[at] as u16)];
    let gains: Vec<usize> = (0..keys.len()).map(|at| component(at).0).collect_vec();

    let on_first = |trip_of: &[u8]| parties.party_of.iter().filter(|&&party| trip_of[party as usize] == 0).count();
    let (load, least, most) = (on_first(&trips), parties.empty.least[0] as usize, parties.empty.most[0] as usize);
    // Where seats leave a choice, aim for the earlier size, or else for the middle.
    let unknown = parties.party_of.iter().filter(|&&party| earlier.usual[party as usize] == UNPLACED).count();
    for limit in [(on_first(&earlier.usual) + unknown / 2).clamp(least, most), most] {
        let chosen = largest_sum(&gains, limit.saturating_sub(load));
        pace.spend(gains.len() * limit / 64).await;
        if (least..=most).contains(&(load + chosen.iter().map(|&at| gains[at]).sum::<usize>())) {
            chosen.iter().flat_map(|&at| &component(at).1).for_each(|&party| trips[party] ^= 1);
            return Some(trips);
        }
    }
    None
}

/// Breadth-first search from a party that has its trip. `None` if the component has an odd cycle.
async fn two_colour(problem: &Problem<'_>, start: Party, trips: &mut [u8], pace: &Pace) -> Option<Vec<Party>> {
    let (mut component, mut next) = (vec![start], 0);
    while let Some(&party) = component.get(next) {
        next += 1;
        for edge in &problem.edges[party] {
            if trips[edge.other()] == trips[party] {
                return None;
            } else if trips[edge.other()] == UNPLACED {
                trips[edge.other()] = 1 - trips[party];
                component.push(edge.other());
            }
        }
        pace.spend(40 + 2 * problem.edges[party].len()).await;
    }
    Some(component)
}
