//! Iterative-deepening branch and bound for the fewest spare bones that make the graph Eulerian.
//!
//! While there are several components, some extra must leave each of them. Branch on the bones out of the component
//! that has fewest, and prune a branch whose counting or pairing bound is over the limit. For one component, the
//! cheapest pairing is the answer. If nothing fits, raise the limit.
//!
//! Cost: for a whole hand the bounds are exact except for two loops, so a wrong branch is pruned within two bones.
//! Once part of a chain is placed, the problem includes finding a Hamiltonian path, and is exponential at worst.

use super::graph::{Outline, Spare, Values, members};
use super::pairing::{Pairing, along};
use super::{Bone, Rules, Supply};
use crate::Resumable;

struct Branch {
    outline: Outline,
    /// Loses each bone out of `component` once it has been tried, so that no set of extras is met twice.
    spare: Spare,
    component: Values,
}

pub(super) struct ExtrasSearch {
    rules: Rules,
    outline: Outline,
    spare: Spare,
    limit: u32,
    /// The lowest bound that passed the limit in this round.
    next_limit: Option<u32>,
    branches: Vec<Branch>,
    chosen: Vec<Bone>,
    outcome: Option<bool>,
}

impl ExtrasSearch {
    pub fn new(outline: Outline, spare: Spare, rules: Rules) -> Self {
        let (branches, chosen) = (Vec::new(), Vec::new());
        ExtrasSearch {
            rules,
            outline,
            spare,
            limit: 0,
            next_limit: Some(outline.bound(rules.shape)),
            branches,
            chosen,
            outcome: None,
        }
    }

    /// The extras, once the search has finished and if there are any that do.
    pub fn found(&self) -> Option<&[Bone]> {
        (self.outcome == Some(true)).then_some(&self.chosen)
    }

    fn passes_limit(&mut self, further: u32) -> bool {
        let total = self.chosen.len() as u32 + further;
        if total > self.limit {
            self.next_limit = Some(self.next_limit.map_or(total, |next| next.min(total)));
        }
        total > self.limit
    }

    /// Looks at the position after `chosen`, and returns the work that took.
    fn visit(&mut self, outline: Outline, spare: Spare) -> u32 {
        if self.passes_limit(outline.bound(self.rules.shape)) {
            return 4;
        }
        let ways_out = |&component: &Values| {
            members(component).map(|at| (spare.beyond(at) & !component).count_ones()).sum::<u32>()
        };
        let component = outline.components().min_by_key(ways_out).unwrap_or(0);
        if outline.present & !spare.reach(component, &outline) != 0 {
            return 12;
        }
        let Some(mut pairing) = Pairing::find(outline.odd, &spare, self.rules.shape) else { return 20 };
        if !self.passes_limit(pairing.cost) {
            if outline.is_connected() {
                self.chosen.extend(along(&pairing.paths()));
                self.outcome = Some(true);
            } else {
                self.branches.push(Branch { outline, spare, component });
            }
        }
        30 + pairing.work
    }

    fn step(&mut self) -> u32 {
        self.chosen.truncate(self.branches.len().saturating_sub(1));
        let Some(branch) = self.branches.last_mut() else {
            let Some(limit) = self.next_limit.take() else {
                self.outcome = Some(false);
                return 1;
            };
            self.limit = limit;
            return self.visit(self.outline, self.spare);
        };
        let Some(bone) = branch.spare.between(branch.component, !branch.component) else {
            self.branches.pop();
            return 1;
        };
        let with_bone = branch.spare;
        branch.spare.remove(bone);
        let spare = if self.rules.supply == Supply::Set { branch.spare } else { with_bone };
        let outline = branch.outline.with(bone);
        self.chosen.push(bone);
        self.visit(outline, spare)
    }
}

impl Resumable for ExtrasSearch {
    fn advance(&mut self, mut work: u32) -> bool {
        while self.outcome.is_none() && work > 0 {
            work = work.saturating_sub(self.step());
        }
        self.outcome.is_some()
    }
}
