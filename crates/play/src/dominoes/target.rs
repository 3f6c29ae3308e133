//! What can be pointed at in a picture of dominoes.

use triptych_core::dominoes::{Bone, End};
use triptych_scene::Spot;

/// A part of the picture that may have more bones than fit, and so has pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Chain,
    Hand,
    Set,
}

impl Section {
    pub const COUNT: usize = 3;
}

#[derive(Clone, Copy, Default)]
pub struct Page {
    pub number: u32,
    /// What it was last drawn for. It turns by itself only when these change, so the user can turn it too.
    pub moment: u32,
    pub named: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub bone: Bone,
    pub borrowed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A bone of the chain, with its place.
    Laid(u32, Bone),
    InHand(Bone),
    InSet(Bone),
    /// An edge of the graph, with its lane among the edges between the same two values.
    Edge(Bone, u32),
    Value(u8),
    /// The free place at an end of the learner's chain.
    Slot(End),
    /// The arrow to the next page, or to the previous.
    Turn(Section, bool),
}

impl Target {
    pub fn spot(self) -> Spot {
        let packed = |bone: Bone| u32::from(bone.0) << 8 | u32::from(bone.1);
        match self {
            Target::Laid(place, bone) => Spot::new(0, packed(bone), place),
            Target::InHand(bone) => Spot::new(1, packed(bone.sorted()), 0),
            Target::InSet(bone) => Spot::new(2, packed(bone.sorted()), 0),
            Target::Edge(bone, lane) => Spot::new(3, packed(bone.sorted()), lane),
            Target::Value(value) => Spot::new(4, value.into(), 0),
            Target::Slot(end) => Spot::new(5, end as u32, 0),
            Target::Turn(section, forward) => Spot::new(6, section as u32, forward.into()),
        }
    }

    pub fn of(spot: Spot) -> Target {
        let bone = Bone((spot.a >> 8) as u8, spot.a as u8);
        match spot.kind {
            0 => Target::Laid(spot.b, bone),
            1 => Target::InHand(bone),
            2 => Target::InSet(bone),
            3 => Target::Edge(bone, spot.b),
            4 => Target::Value(spot.a as u8),
            5 => Target::Slot(if spot.a == 0 { End::Left } else { End::Right }),
            _ => Target::Turn([Section::Chain, Section::Hand, Section::Set][spot.a as usize % 3], spot.b == 1),
        }
    }

    pub fn bone(self) -> Option<Bone> {
        match self {
            Target::Laid(_, bone) | Target::InHand(bone) | Target::InSet(bone) | Target::Edge(bone, _) => Some(bone),
            _ => None,
        }
    }

    /// Whether pointing at this lights up `bone`, wherever it is drawn.
    pub fn lights(self, bone: Bone) -> bool {
        match self {
            Target::Value(value) => bone.starting_with(value).is_some(),
            _ => self.bone().is_some_and(|own| own.sorted() == bone.sorted()),
        }
    }
}
