//! Eulerian extension: the fewest extras that give the graph an Euler path or circuit, the reason, and a chain.
//!
//! The answer is the larger of two lower bounds, counting and pairing, except for a ring from two components with no
//! odd value.
//!
//! Cost: O(n) for n bones, plus searches whose cost depends only on the number of values.

use super::extras::ExtrasSearch;
use super::graph::{Outline, Spare, Values, listed, members};
use super::pairing::{Pairing, along, stranded};
use super::walk::Walk;
use super::{Bone, DominoEvidence, Hand, HandSurvey, Laid, Rules, Shape, Supply};
use crate::{CollectVec, Resumable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub evidence: DominoEvidence,
    /// `None` if no extras will do.
    pub answer: Option<Answer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// As few as can be, each with its smaller end first.
    pub extras: Vec<Bone>,
    /// The hand and the extras, with touching ends equal.
    pub chain: Vec<Laid>,
}

impl Answer {
    /// The chain as plain bones.
    pub fn bones(&self) -> Vec<Bone> {
        self.chain.iter().map(|laid| laid.bone).collect_vec()
    }
}

pub fn solve(hand: &Hand) -> Solution {
    let (evidence, extras) = plan(hand);
    let answer = extras.map(|extras| Answer { chain: Walk::new(hand.bones(), &extras).into_chain(), extras });
    Solution { evidence, answer }
}

/// The number of extras alone, or `None` if none will do.
pub fn fewest(hand: &Hand) -> Option<u32> {
    fewest_for(&Outline::of(hand.bones()), &Spare::beside(hand.bones(), hand.rules()), hand.rules()).0
}

/// The number of extras, and the work that it took to find.
pub(super) fn fewest_for(outline: &Outline, spare: &Spare, rules: Rules) -> (Option<u32>, u32) {
    if rules.supply == Supply::None {
        return ((outline.bound(rules.shape) == 0).then_some(0), 0);
    }
    if let Some(components) = two_loops(outline, rules) {
        return (link(components, spare).map(|link| link.len() as u32), 0);
    }
    match Pairing::find(outline.odd, spare, rules.shape) {
        Some(pairing) => (Some(pairing.cost.max(outline.bound(rules.shape))), pairing.work),
        None => (None, 0),
    }
}

/// The reason and the extras. Where the reason shows spare bones, those are the extras.
pub(super) fn plan(hand: &Hand) -> (DominoEvidence, Option<Vec<Bone>>) {
    let rules = hand.rules();
    let (outline, spare) = (Outline::of(hand.bones()), Spare::beside(hand.bones(), rules));
    let survey = HandSurvey::from_outline(&outline, rules.shape);
    if survey.bound == 0 {
        let evidence = if hand.bones().is_empty() { DominoEvidence::Empty } else { DominoEvidence::Ready { survey } };
        return (evidence, Some(Vec::new()));
    }
    if rules.supply == Supply::None {
        return (DominoEvidence::NotEulerian { survey }, None);
    }
    if let Some(components) = two_loops(&outline, rules) {
        let Some(link) = link(components, &spare) else {
            let lone = if components[0].is_power_of_two() { components[0] } else { components[1] };
            return (DominoEvidence::LoneDouble { survey, value: lone.trailing_zeros() as u8 }, None);
        };
        let extras = along(&[[&link, &link[..1]].concat()]);
        return (DominoEvidence::TwoLoops { survey, link }, Some(extras));
    }
    if let Some(islands) = stranded(outline.odd, &spare, rules.shape) {
        return (DominoEvidence::Stranded { survey, islands: islands.into_iter().map(listed).collect_vec() }, None);
    }

    let mut search = ExtrasSearch::new(outline, spare, rules);
    search.finish();
    let extras = search.found().unwrap_or_default();
    if extras.len() as u32 == survey.bound {
        return (DominoEvidence::Counting { survey }, Some(extras.iter().map(|bone| bone.sorted()).collect_vec()));
    }
    // The pairing bound is met, so the extras are a cheapest pairing: one that also connects the components.
    let paths =
        Pairing::find(outline.odd, &Spare::only(extras), rules.shape).map_or(Vec::new(), |mut found| found.paths());
    let ends = listed(extras.iter().fold(outline, |outline, &bone| outline.with(bone)).odd);
    let would_do = |bone: &Bone| outline.with(*bone).bound(rules.shape) < survey.bound;
    let (held, extras) = (hand.bones().iter().copied().filter(would_do).collect_vec(), along(&paths));
    (DominoEvidence::Pairing { survey, paths, ends, held }, Some(extras))
}

/// The two components, in the one case where both bounds are too low.
fn two_loops(outline: &Outline, rules: Rules) -> Option<[Values; 2]> {
    let mut components = outline.components();
    let both = [components.next()?, components.next()?];
    let applies = rules.shape == Shape::Ring && rules.supply == Supply::Set && outline.odd == 0;
    (applies && components.next().is_none()).then_some(both)
}

/// The values round a shortest loop of spare bones that meets both components. All bones between the components are spare.
fn link([one, other]: [Values; 2], spare: &Spare) -> Option<Vec<u8>> {
    for (near, far) in [(one, other), (other, one)] {
        if let Some(Bone(a, b)) = spare.between(near, !far) {
            return Some(vec![a, b, members(far).next()?]);
        }
    }
    let (mut one, mut other) = (members(one), members(other));
    Some(vec![one.next()?, other.next()?, one.next()?, other.next()?])
}
