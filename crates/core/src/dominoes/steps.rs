//! The whole method on someone's own hand, a step at a time.
//!
//! The reasoning between the graph and the walk depends only on the values, so its few steps are kept. All
//! others are made on demand: going forward costs O(1) a step, and going back starts the walk again.

use serde::Serialize;
use ts_rs::TS;

use super::graph::{Outline, listed};
use super::solve::plan;
use super::walk::{Event, Walk};
use super::{Bone, DominoEvidence, ExtraPurpose, Hand, HandSurvey, Laid};
use crate::CollectVec;

/// One step of solving a hand. Bones are numbered from 0, the hand first and then the extras.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum DominoStep {
    /// The graph has no edges yet.
    Start { bones: u32 },
    /// A bone of the hand becomes an edge between its two values.
    Edge { index: u32, bone: Bone },
    /// A connected component is found.
    Group { index: u32, values: Vec<u8> },
    /// The values that occur an odd number of times are marked.
    Odd { values: Vec<u8> },
    /// Counting the runs gives a lower bound.
    Bound { survey: HandSurvey },
    /// Counting is not enough, as the hand already holds the bones that would have done.
    Held { bones: Vec<Bone> },
    /// Two odd values are paired along a shortest path of spare bones.
    Pair { path: Vec<u8> },
    /// The bound is raised to the answer. `ends` are the odd values that stay unpaired.
    Raise { fewest: u32, ends: Vec<u8> },
    /// Two components with no odd value are linked by a loop of spare bones through these values.
    Link { values: Vec<u8> },
    /// An extra is added, which leaves this many components and these odd values.
    Extra { index: u32, bone: Bone, purpose: ExtraPurpose, groups: u32, odd: Vec<u8> },
    /// The first walk begins. `odd` tells whether it had to begin at an odd value.
    Walk { value: u8, odd: bool },
    /// A detour begins at a value of the chain that has unused bones, after `at` bones of the chain.
    Detour { value: u8, at: u32 },
    /// The walk takes a bone, turned as it will lie.
    Lay { index: u32, bone: Bone, extra: bool },
    /// The first walk is stuck, and is the chain so far. `left` bones are unused.
    Stuck { value: u8, length: u32, left: u32 },
    /// A detour is back where it began, and goes into the chain after `at` bones.
    Splice { value: u8, at: u32, length: u32, left: u32 },
    /// The chain is whole.
    Done { fewest: u32, length: u32 },
    /// No extras will do.
    Impossible { evidence: DominoEvidence },
}

/// A stretch of a run, in the order in which they come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Graph,
    Components,
    Counting,
    Pairing,
    Extras,
    Walk,
    Answer,
}

impl DominoStep {
    pub fn phase(&self) -> Phase {
        use DominoStep::*;
        match self {
            Start { .. } | Edge { .. } => Phase::Graph,
            Group { .. } | Odd { .. } => Phase::Components,
            Bound { .. } => Phase::Counting,
            Held { .. } | Pair { .. } | Raise { .. } | Link { .. } => Phase::Pairing,
            Extra { .. } => Phase::Extras,
            Walk { .. } | Detour { .. } | Lay { .. } | Stuck { .. } | Splice { .. } => Phase::Walk,
            Done { .. } | Impossible { .. } => Phase::Answer,
        }
    }
}

/// The working data after a step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    /// How many bones of the hand are edges so far.
    pub edges: u32,
    /// The hand's components that have been found so far.
    pub groups: Vec<Vec<u8>>,
    /// The odd values, counting the extras so far; `None` until they have been marked.
    pub odd: Option<Vec<u8>>,
    /// The paths of spare bones so far, as values. A link's path ends where it began.
    pub paths: Vec<Vec<u8>>,
    pub extras: Vec<Bone>,
    /// For each value of the set, how many ends of the edges and extras so far show it.
    pub degrees: Vec<u32>,
    /// For each value, how many of those ends the walk has not used.
    pub unused: Vec<u32>,
    /// For each edge and then each extra so far, whether the walk has used it.
    pub used: Vec<bool>,
    /// The chain so far, without `detour`.
    pub chain: Vec<Laid>,
    /// The walk that is under way, the first one included. It will go in after `detour_at` bones of `chain`.
    pub detour: Vec<Laid>,
    pub detour_at: u32,
    /// Where the walk stands, while one is under way.
    pub here: Option<u8>,
}

/// A cursor on the steps. There are always at least two.
pub struct Steps {
    hand: Hand,
    extras: Vec<Bone>,
    reasoning: Vec<DominoStep>,
    last: DominoStep,
    events: u32,
    position: u32,
    walk: Walk,
    /// How many events `walk` has made, how many bones it has laid, and its latest event.
    walked: u32,
    laid: u32,
    event: Option<Event>,
    open: bool,
}

impl Steps {
    pub fn new(hand: Hand) -> Self {
        let (evidence, extras) = plan(&hand);
        let reasoning = reasoning(&hand, &evidence, extras.as_deref().unwrap_or_default());
        let (last, events) = match &extras {
            Some(extras) => {
                let (fewest, length) = (extras.len() as u32, (hand.bones().len() + extras.len()) as u32);
                (DominoStep::Done { fewest, length }, Walk::new(hand.bones(), extras).count() as u32)
            }
            None => (DominoStep::Impossible { evidence }, 0),
        };
        let extras = extras.unwrap_or_default();
        let open = Outline::of(&[hand.bones(), &extras].concat()).odd != 0;
        let walk = Walk::new(hand.bones(), &extras);
        Steps { hand, extras, reasoning, last, events, position: 0, walk, walked: 0, laid: 0, event: None, open }
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    #[expect(clippy::len_without_is_empty, reason = "there are always steps")]
    pub fn len(&self) -> u32 {
        self.walk_begins() + self.events + 1
    }

    pub fn position(&self) -> u32 {
        self.position
    }

    /// The place of the first step of each phase that this run has.
    pub fn phase_starts(&self) -> Vec<u32> {
        let (mut starts, mut phase) = (vec![0], Phase::Graph);
        for (at, step) in (self.reasoning_begins()..).zip(&self.reasoning) {
            starts.extend((std::mem::replace(&mut phase, step.phase()) != phase).then_some(at));
        }
        starts.extend((self.events > 0).then_some(self.walk_begins()));
        starts.push(self.len() - 1);
        starts
    }

    fn reasoning_begins(&self) -> u32 {
        1 + self.hand.bones().len() as u32
    }

    fn walk_begins(&self) -> u32 {
        self.reasoning_begins() + self.reasoning.len() as u32
    }

    /// Goes to a step, or to the last if there are fewer.
    pub fn seek(&mut self, position: u32) {
        self.position = position.min(self.len() - 1);
        let wanted = (self.position + 1).saturating_sub(self.walk_begins()).min(self.events);
        if wanted < self.walked {
            (self.walk, self.walked, self.laid) = (Walk::new(self.hand.bones(), &self.extras), 0, 0);
            self.event = None;
        }
        while self.walked < wanted {
            self.event = self.walk.next();
            self.walked += 1;
            self.laid += u32::from(matches!(self.event, Some(Event::Lay(_))));
        }
    }

    pub fn step(&self) -> DominoStep {
        let bones = self.hand.bones();
        let Some(index) = self.position.checked_sub(1) else { return DominoStep::Start { bones: bones.len() as u32 } };
        if let Some(&bone) = bones.get(index as usize) {
            return DominoStep::Edge { index, bone };
        }
        if let Some(step) = self.reasoning.get(index as usize - bones.len()) {
            return step.clone();
        }
        let left = self.walk.used.len() as u32 - self.laid;
        match self.event.filter(|_| self.position + 1 < self.len()) {
            Some(Event::SetOut { value, .. }) if self.laid == 0 => DominoStep::Walk { value, odd: self.open },
            Some(Event::SetOut { value, at }) => DominoStep::Detour { value, at },
            Some(Event::Lay(Laid { index, bone, extra })) => DominoStep::Lay { index, bone, extra },
            Some(Event::Splice { value, length, .. }) if length == self.laid => {
                DominoStep::Stuck { value, length, left }
            }
            Some(Event::Splice { value, at, length }) => DominoStep::Splice { value, at, length, left },
            None => self.last.clone(),
        }
    }

    /// Takes time linear in the number of bones.
    pub fn snapshot(&self) -> Snapshot {
        let mut now = Snapshot { edges: self.position.min(self.hand.bones().len() as u32), ..Snapshot::default() };
        for step in self.reasoning.iter().take((self.position - now.edges) as usize) {
            match step {
                DominoStep::Group { values, .. } => now.groups.push(values.clone()),
                DominoStep::Odd { values } => now.odd = Some(values.clone()),
                DominoStep::Pair { path } => now.paths.push(path.clone()),
                DominoStep::Link { values } => now.paths.push([values, &values[..1]].concat()),
                DominoStep::Extra { bone, odd, .. } => {
                    now.extras.push(*bone);
                    now.odd = Some(odd.clone());
                }
                _ => {}
            }
        }
        now.degrees = vec![0; usize::from(self.hand.rules().max_pips) + 1];
        now.unused = now.degrees.clone();
        let drawn = self.hand.bones()[..now.edges as usize].iter().chain(&now.extras);
        for (bone, &used) in drawn.zip(&self.walk.used) {
            now.used.push(used);
            for value in [bone.0, bone.1] {
                now.degrees[usize::from(value)] += 1;
                now.unused[usize::from(value)] += u32::from(!used);
            }
        }
        let (chain, detour, here) = (self.walk.chain_so_far(), self.walk.detour.clone(), self.walk.here);
        Snapshot { chain, detour, detour_at: self.walk.place(), here: self.walk.walking.then_some(here), ..now }
    }
}

/// The steps from the components to the last extra.
fn reasoning(hand: &Hand, evidence: &DominoEvidence, extras: &[Bone]) -> Vec<DominoStep> {
    if hand.bones().is_empty() {
        return Vec::new();
    }
    let mut outline = Outline::of(hand.bones());
    let survey = HandSurvey::from_outline(&outline, hand.rules().shape);
    let mut steps = (0..)
        .zip(&survey.groups)
        .map(|(index, component)| DominoStep::Group { index, values: component.clone() })
        .collect_vec();
    steps.push(DominoStep::Odd { values: survey.odd.clone() });
    if let DominoEvidence::NotEulerian { .. } = evidence {
        return steps;
    }
    steps.push(DominoStep::Bound { survey });
    match evidence {
        DominoEvidence::Pairing { paths, ends, held, .. } => {
            steps.push(DominoStep::Held { bones: held.clone() });
            steps.extend(paths.iter().map(|path| DominoStep::Pair { path: path.clone() }));
            steps.push(DominoStep::Raise { fewest: extras.len() as u32, ends: ends.clone() });
        }
        DominoEvidence::TwoLoops { link, .. } => steps.push(DominoStep::Link { values: link.clone() }),
        _ => {}
    }
    for (index, &bone) in (hand.bones().len() as u32..).zip(extras) {
        let purpose = ExtraPurpose::of(bone, &outline);
        outline.add(bone);
        let (groups, odd) = (outline.components().count() as u32, listed(outline.odd));
        steps.push(DominoStep::Extra { index, bone, purpose, groups, odd });
    }
    steps
}
