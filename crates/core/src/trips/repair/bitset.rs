//! A set of small numbers, one bit each.

use crate::CollectVec;

#[derive(Clone)]
pub struct BitSet(Vec<u64>);

impl BitSet {
    pub fn empty(size: usize) -> BitSet {
        BitSet(vec![0; size.div_ceil(64)])
    }

    pub fn words(&self) -> usize {
        self.0.len()
    }

    pub fn flip(&mut self, index: usize) {
        self.0[index / 64] ^= 1 << (index % 64);
    }

    pub fn len(&self) -> usize {
        self.shared_with(self)
    }

    pub fn shared_with(&self, other: &BitSet) -> usize {
        self.0.iter().zip(&other.0).map(|(a, b)| (a & b).count_ones() as usize).sum()
    }

    /// The members that are in `other` if `invert` is 0, or outside it if `invert` is all ones.
    pub fn masked(&self, other: &BitSet, invert: u64) -> BitSet {
        BitSet(self.0.iter().zip(&other.0).map(|(a, b)| a & (b ^ invert)).collect_vec())
    }

    pub fn members(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(at, &word)| {
            let nonzero = |word: u64| (word != 0).then_some(word);
            std::iter::successors(nonzero(word), move |word| nonzero(word & (word - 1)))
                .map(move |word| at * 64 + word.trailing_zeros() as usize)
        })
    }
}
