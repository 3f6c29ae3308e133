//! Bones, the rules of play, and a hand that keeps them.

use serde::Serialize;
use ts_rs::TS;

use crate::{Argument, Error, Result, limits, msg};

/// How many pip values the largest set has.
pub(super) const VALUES: usize = limits::MAX_PIPS as usize + 1;

/// The pips on a bone's two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub struct Bone(pub u8, pub u8);

impl Bone {
    pub fn turned(self) -> Bone {
        Bone(self.1, self.0)
    }

    /// The smaller end first, so that a bone equals itself however it is turned.
    pub fn sorted(self) -> Bone {
        Bone(self.0.min(self.1), self.0.max(self.1))
    }

    pub fn is_double(self) -> bool {
        self.0 == self.1
    }

    /// Turned so that `value` comes first, if the bone has it.
    pub fn starting_with(self, value: u8) -> Option<Bone> {
        [self, self.turned()].into_iter().find(|bone| bone.0 == value)
    }
}

impl std::fmt::Display for Bone {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{}-{}", self.0, self.1)
    }
}

impl From<Bone> for Argument {
    fn from(bone: Bone) -> Self {
        Argument::no_break(bone.to_string())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Row,
    /// The two ends must match as well.
    Ring,
}

impl From<Shape> for Argument {
    fn from(shape: Shape) -> Self {
        Self::Keyword(if shape == Shape::Row { "row" } else { "ring" })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Supply {
    /// Each bone exists once.
    #[default]
    Set,
    /// The hand and the extras may repeat bones.
    Unlimited,
    /// There are no extras, and the hand may repeat bones. This is Euler's question.
    None,
}

impl From<Supply> for Argument {
    fn from(supply: Supply) -> Self {
        Self::Keyword(["set", "unlimited", "none"][supply as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The set runs from 0-0 to this double.
    pub max_pips: u8,
    pub shape: Shape,
    pub supply: Supply,
}

impl Default for Rules {
    fn default() -> Self {
        Rules { max_pips: 6, shape: Shape::Row, supply: Supply::Set }
    }
}

impl Rules {
    /// Every bone of the set, from 0-0, 0-1 up to the highest double.
    // Listed by one function, as every use of a nested iterator would add its own copy to the wasm.
    #[inline(never)]
    pub fn set(self) -> std::vec::IntoIter<Bone> {
        let mut set = Vec::new();
        for low in 0..=self.max_pips {
            for high in low..=self.max_pips {
                set.push(Bone(low, high));
            }
        }
        set.into_iter()
    }

    pub fn has(self, bone: Bone) -> bool {
        bone.0.max(bone.1) <= self.max_pips
    }

    pub(super) fn check(self) -> Result<()> {
        limits::within(msg!("dominoes-set-too-large"), self.max_pips.into(), limits::MAX_PIPS).map(drop)
    }

    /// The error for a bone that is not in the set, and whose larger end is `highest`.
    pub(super) fn outside(self, domino: Argument, highest: u32) -> Error {
        let advice = match highest {
            ..=limits::MAX_PIPS => msg!("dominoes-choose-larger-set", needed = highest),
            _ => msg!("dominoes-no-larger-set", limit = limits::MAX_PIPS),
        };
        Error::invalid(msg!("dominoes-outside-set", domino, max = self.max_pips)).advise(advice)
    }
}

/// Bones of the set, each at most once if the supply is the set, in the order and turning given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    bones: Vec<Bone>,
    rules: Rules,
}

impl Hand {
    pub fn new(bones: Vec<Bone>, rules: Rules) -> Result<Hand> {
        Hand::placing_errors(bones, rules, &|_, error| error)
    }

    /// `place` may add to an error where the bone with that index was written.
    pub(super) fn placing_errors(
        bones: Vec<Bone>,
        rules: Rules,
        place: &dyn Fn(usize, Error) -> Error,
    ) -> Result<Hand> {
        rules.check()?;
        limits::within(msg!("dominoes-too-many"), bones.len() as u64, limits::BONES)?;
        let mut seen = Tally::default();
        for (index, &bone) in bones.iter().enumerate() {
            if !rules.has(bone) {
                return Err(place(index, rules.outside(bone.into(), bone.sorted().1.into())));
            }
            if rules.supply == Supply::Set && seen[bone] > 0 {
                let first = bones.iter().take_while(|other| other.sorted() != bone.sorted()).count();
                let message = msg!("dominoes-repeated", domino = bone, first = first + 1, second = index + 1);
                return Err(place(index, Error::invalid(message)));
            }
            seen[bone] += 1;
        }
        Ok(Hand { bones, rules })
    }

    pub fn bones(&self) -> &[Bone] {
        &self.bones
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }
}

/// A bone in a chain, turned as it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Laid {
    pub bone: Bone,
    /// Its place in the hand. The extras are numbered on from the hand's last bone.
    pub index: u32,
    pub extra: bool,
}

/// A number for each bone of the largest set, whichever way it is turned.
#[derive(Clone, Default)]
pub struct Tally([[u32; VALUES]; VALUES]);

impl Tally {
    /// How often each bone occurs. All must be of the largest set.
    pub fn of(bones: &[Bone]) -> Self {
        let mut tally = Tally::default();
        bones.iter().for_each(|&bone| tally[bone] += 1);
        tally
    }
}

impl std::ops::Index<Bone> for Tally {
    type Output = u32;

    fn index(&self, bone: Bone) -> &u32 {
        let Bone(low, high) = bone.sorted();
        &self.0[usize::from(low)][usize::from(high)]
    }
}

impl std::ops::IndexMut<Bone> for Tally {
    fn index_mut(&mut self, bone: Bone) -> &mut u32 {
        let Bone(low, high) = bone.sorted();
        &mut self.0[usize::from(low)][usize::from(high)]
    }
}
