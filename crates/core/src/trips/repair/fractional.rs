//! A bound on the people left home, from cliques that overlap: a linear programming (LP) relaxation.
//!
//! At most two members of a clique travel. Give each clique a weight, and top up anyone whose cliques weigh less than 1
//! in all. Every traveller then accounts for at least 1, so the travellers number at most twice the weights plus the
//! top-ups. That holds for any weights, and is worked out in whole numbers. The best weights solve a linear programme,
//! which the primal-dual method of Chambolle and Pock approaches in rounds that each read the cliques twice.

use super::cliques::Clique;
use super::component::Component;

/// Weights and shares are fractions of this.
pub const ONE: i32 = 1 << 16;

pub struct Relaxation {
    pub cliques: Vec<Clique>,
    /// From 0 to [`ONE`], for each clique.
    pub weights: Vec<i32>,
    /// How much of each person travels, in the linear programme.
    shares: Vec<i32>,
    /// Each share plus its last change.
    extrapolated: Vec<i32>,
    /// How many cliques each person is in.
    memberships: Vec<i32>,
}

impl Relaxation {
    pub async fn new(component: &Component, cliques: Vec<Clique>) -> Relaxation {
        let zeros = vec![0; component.graph.people() as usize];
        let mut memberships = zeros.clone();
        for clique in &cliques {
            clique.iter().for_each(|&member| memberships[member as usize] += 1);
            component.pace.spend(clique.len()).await;
        }
        Relaxation { weights: vec![0; cliques.len()], cliques, shares: zeros.clone(), extrapolated: zeros, memberships }
    }

    /// Adjusts the weights `rounds` times, raising the component's bound on the way.
    pub async fn refine(&mut self, component: &Component, rounds: u32) {
        let one = i64::from(ONE);
        for _ in 0..rounds {
            let mut deficits = vec![one; self.shares.len()];
            let mut travellers = 0;
            for (clique, weight) in self.cliques.iter().zip(&mut self.weights) {
                let load: i32 = clique.iter().map(|&member| self.extrapolated[member as usize]).sum();
                *weight = (*weight + (load - 2 * ONE) / clique.len() as i32).clamp(0, ONE);
                clique.iter().for_each(|&member| deficits[member as usize] -= i64::from(*weight));
                travellers += 2 * i64::from(*weight);
                component.pace.spend(clique.len() + 4).await;
            }
            for (person, deficit) in deficits.into_iter().enumerate() {
                travellers += deficit.max(0);
                let old = self.shares[person];
                let new = (old + (deficit / i64::from(self.memberships[person].max(1))) as i32).clamp(0, ONE);
                (self.shares[person], self.extrapolated[person]) = (new, 2 * new - old);
            }
            component.raise_bound((i64::from(component.graph.people()) - travellers / one).max(0) as u32);
            component.pace.spend(3 * self.shares.len()).await;
        }
    }
}
