//! Why a hand needs the extras that it does, as data.

use serde::Serialize;
use ts_rs::TS;

use super::graph::{Outline, bit, listed};
use super::{Bone, Hand, Shape};
use crate::CollectVec;

/// A hand seen as a graph, with values as vertices and bones as edges.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct HandSurvey {
    /// The values of each connected component.
    pub groups: Vec<Vec<u8>>,
    /// The values that occur an odd number of times.
    pub odd: Vec<u8>,
    /// The fewest separate rows that the hand can be laid in: the components with no odd value, plus half the odd values.
    pub runs: u32,
    /// The extras that it takes to join the runs, if any bone can be had.
    pub bound: u32,
}

impl HandSurvey {
    pub fn of(hand: &Hand) -> Self {
        HandSurvey::from_outline(&Outline::of(hand.bones()), hand.rules().shape)
    }

    pub(super) fn from_outline(outline: &Outline, shape: Shape) -> Self {
        let groups = outline.components().map(listed).collect_vec();
        HandSurvey { groups, odd: listed(outline.odd), runs: outline.runs(), bound: outline.bound(shape) }
    }

    /// How many components have no odd value.
    pub fn even_components(&self) -> u32 {
        self.runs - self.odd.len() as u32 / 2
    }
}

/// Why no fewer extras can do, or why none can.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum DominoEvidence {
    /// The hand has no bones.
    Empty,
    /// The hand forms the row or ring as it is.
    Ready { survey: HandSurvey },
    /// The counting bound is met.
    Counting { survey: HandSurvey },
    /// Counting is not enough: pairing off the odd values with spare bones takes more.
    Pairing {
        survey: HandSurvey,
        /// A cheapest pairing: the values along each path of spare bones, from one odd value to another.
        paths: Vec<Vec<u8>>,
        /// The odd values left over for the two ends of a row.
        ends: Vec<u8>,
        /// Bones that would each have lowered the counting bound, but that the hand already holds.
        held: Vec<Bone>,
    },
    /// Counting is not enough: two components with no odd value would need the same bone twice to form a ring.
    TwoLoops {
        survey: HandSurvey,
        /// The values round a shortest loop of spare bones that meets both components: three or four.
        link: Vec<u8>,
    },
    /// Impossible: spare bones cannot pair off enough of the odd values.
    Stranded {
        survey: HandSurvey,
        /// Sets of values that no spare bone leaves, each with an odd number of odd values.
        islands: Vec<Vec<u8>>,
    },
    /// Impossible: every spare bone shows `value`, and a ring cannot leave that value's double and come back.
    LoneDouble { survey: HandSurvey, value: u8 },
    /// Impossible: no extras are allowed, and the graph has several components or too many odd values.
    NotEulerian { survey: HandSurvey },
}

impl DominoEvidence {
    /// The fewest extras that this shows a hand to need, or `None` if it shows that none will do.
    pub fn fewest(&self) -> Option<u32> {
        match self {
            Self::Empty | Self::Ready { .. } => Some(0),
            Self::Counting { survey } => Some(survey.bound),
            Self::Pairing { paths, .. } => Some(paths.iter().map(|path| path.len() as u32 - 1).sum()),
            Self::TwoLoops { link, .. } => Some(link.len() as u32),
            Self::Stranded { .. } | Self::LoneDouble { .. } | Self::NotEulerian { .. } => None,
        }
    }
}

/// What one extra bone does for the graph as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ExtraPurpose {
    /// Its ends lie in different components.
    JoinsGroups,
    /// Its ends are two odd values of one component, and both become even.
    PairsOdd,
    /// It does neither alone, but is part of a longer path of extras.
    SteppingStone,
}

impl ExtraPurpose {
    pub(super) fn of(Bone(a, b): Bone, outline: &Outline) -> Self {
        let both = bit(a) | bit(b);
        if outline.present & both == both && outline.component_of(a) != outline.component_of(b) {
            ExtraPurpose::JoinsGroups
        } else if outline.odd & both == both {
            ExtraPurpose::PairsOdd
        } else {
            ExtraPurpose::SteppingStone
        }
    }
}
