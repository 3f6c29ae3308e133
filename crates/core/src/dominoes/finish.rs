//! The best next move for a chain that someone has begun, by edge contraction.
//!
//! Seen from its ends, the chain is one long bone. Put that bone with the rest of the hand, search for the fewest
//! extras among the unused bones, and find an Euler path: the long bone's neighbours on it are good moves.
//!
//! Cost: that of the search in `extras`, which is exponential at worst, so it is resumable.

use super::check::unlaid;
use super::extras::ExtrasSearch;
use super::graph::{Outline, Spare, bit, listed};
use super::pairing::stranded;
use super::walk::Walk;
use super::{Bone, ChainFault, Hand, Laid, Shape};
use crate::{CollectVec, Resumable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Left,
    Right,
}

impl From<End> for crate::Argument {
    fn from(end: End) -> Self {
        Self::Keyword(if end == End::Left { "left" } else { "right" })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// The chain holds the whole hand, and is closed if it is a ring.
    Finished,
    /// It can be finished by borrowing `extras`, and with no fewer. After `next` that is still so, less `next` itself.
    Open {
        extras: Vec<Bone>,
        next: NextMove,
    },
    Dead(DeadEnd),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextMove {
    /// Turned as it will lie, read from left to right.
    pub bone: Bone,
    pub end: End,
    pub borrowed: bool,
    pub why: Why,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    /// Nothing is laid yet, and any bone of the hand will do, since the chain can grow at both ends.
    First,
    /// A double leaves the end as it is, so laying it never does harm.
    Double,
    /// No other bone of the hand fits this end.
    OnlyFit,
    /// This many bones of the hand fit this end, and this one keeps the rest within reach.
    Choice { fits: u32 },
    /// The hand is all laid, and the ring is still open.
    ClosesRing,
    /// A bone has to be borrowed. `hand_fits` tells whether a bone of the hand would also fit this end.
    Borrow { lead: Lead, hand_fits: bool },
}

/// What the far half of a borrowed bone meets among the bones that are still in the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// Bones that no others link to either end of the chain.
    OtherComponent,
    /// A value that they show an odd number of times.
    OddValue,
    /// A value that they show an even number of times.
    EvenValue,
    /// None of them, so another extra has to follow.
    NextExtra,
}

/// Why a chain cannot be finished with any number of extras.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    /// No unused bones lead from the chain to the hand's bones with these values.
    OutOfReach { values: Vec<u8> },
    /// Too many sets of values, which no spare bone leaves, must each keep a loose end.
    Stranded { islands: Vec<Vec<u8>> },
    /// Every way of connecting what is left was tried.
    Exhausted,
}

/// Exact, and at once on small sets. On large ones a learner can set a hard problem, so it is [`Resumable`].
pub struct Finish {
    shape: Shape,
    /// The laid chain as one bone.
    ends: Option<Bone>,
    left: Vec<Bone>,
    outline: Outline,
    spare: Spare,
    search: ExtrasSearch,
    finished: bool,
}

impl Finish {
    pub fn new(hand: &Hand, chain: &[Bone]) -> Result<Self, ChainFault> {
        let (left, rules) = (unlaid(hand, chain)?, hand.rules());
        let ends = chain.first().zip(chain.last()).map(|(first, last)| Bone(first.0, last.1));
        let outline = ends.into_iter().fold(Outline::of(&left), Outline::with);
        let spare = Spare::beside(&[hand.bones(), chain].concat(), rules);
        let search = ExtrasSearch::new(outline, spare, rules);
        Ok(Finish { shape: rules.shape, ends, left, outline, spare, search, finished: false })
    }

    /// `None` until the search has finished.
    pub fn outlook(&self) -> Option<Outlook> {
        self.finished.then(|| match self.search.found() {
            None => Outlook::Dead(self.dead_end()),
            Some(extras) => match self.next_move(extras) {
                None => Outlook::Finished,
                Some(next) => Outlook::Open { extras: extras.iter().map(|bone| bone.sorted()).collect_vec(), next },
            },
        })
    }

    fn dead_end(&self) -> DeadEnd {
        let start = self.ends.map_or(self.outline.present, |ends| self.outline.component_of(ends.0));
        let beyond = self.outline.present & !self.spare.reach(start, &self.outline);
        if beyond != 0 {
            return DeadEnd::OutOfReach { values: listed(beyond) };
        }
        match stranded(self.outline.odd, &self.spare, self.shape) {
            Some(islands) => DeadEnd::Stranded { islands: islands.into_iter().map(listed).collect_vec() },
            None => DeadEnd::Exhausted,
        }
    }

    fn next_move(&self, extras: &[Bone]) -> Option<NextMove> {
        let Some(ends) = self.ends else {
            return Some(NextMove { bone: *self.left.first()?, end: End::Right, borrowed: false, why: Why::First });
        };
        for (end, value) in [(End::Right, ends.1), (End::Left, ends.0)] {
            if self.left.contains(&Bone(value, value)) {
                return Some(NextMove { bone: Bone(value, value), end, borrowed: false, why: Why::Double });
            }
        }
        let mut chain = Walk::new(&[&[ends], &self.left[..]].concat(), extras).into_chain();
        if !chain.iter().any(|laid| laid.index == 0 && laid.bone == ends) {
            chain.reverse();
            chain.iter_mut().for_each(|laid| laid.bone = laid.bone.turned());
        }
        let place = chain.iter().position(|laid| laid.index == 0)?;
        // A chain whose ends match can be cut anywhere, so its first and last bones are neighbours.
        let closed = chain[0].bone.0 == chain[chain.len() - 1].bone.1;
        let (before, after) = (&chain[..place], &chain[place + 1..]);
        let right = after.first().or(before.first().filter(|_| closed)).map(|&laid| (End::Right, laid));
        let left = before.last().or(after.last().filter(|_| closed)).map(|&laid| (End::Left, laid));
        let (end, Laid { bone, extra, .. }) = right.into_iter().chain(left).min_by_key(|(_, laid)| laid.extra)?;

        let (value, far) = if end == End::Right { (ends.1, bone.1) } else { (ends.0, bone.0) };
        let fitting = self.left.iter().filter_map(|bone| bone.starting_with(value));
        let why = match (extra, fitting.count() as u32) {
            (false, 1) => Why::OnlyFit,
            (false, fits) => Why::Choice { fits },
            (true, _) if self.left.is_empty() => Why::ClosesRing,
            (true, fits) => Why::Borrow { lead: self.lead(value, far), hand_fits: fits > 0 },
        };
        Some(NextMove { bone, end, borrowed: extra, why })
    }

    fn lead(&self, from: u8, to: u8) -> Lead {
        let hand = Outline::of(&self.left);
        if hand.present & bit(to) == 0 {
            Lead::NextExtra
        } else if self.outline.component_of(from) != self.outline.component_of(to) {
            Lead::OtherComponent
        } else if hand.odd & bit(to) != 0 {
            Lead::OddValue
        } else {
            Lead::EvenValue
        }
    }
}

impl Resumable for Finish {
    fn advance(&mut self, work: u32) -> bool {
        self.finished = self.search.advance(work);
        self.finished
    }
}
