//! The most even split.

use super::subset_sum::largest_sum;
use super::{Split, Swaps, Trip};
use crate::CollectVec;

/// The swaps that make the larger trip as small as it can be. The first trip is then the larger, if either is.
///
/// Each connected component has a surplus on one side, so this is a subset sum: send surpluses worth as nearly half the
/// total as possible to the second trip. Equal surpluses go in bundles of 1, 2, 4, ..., which leaves O(√n)
/// bundles, and the sums within reach are a bitset: O(n√n / 64) time and O(n) memory for n people.
pub fn balance(split: &Split) -> Swaps {
    let mut leads = vec![0_i32; split.groups as usize];
    for (&group, &trip) in split.group_of.iter().zip(&split.trip_of) {
        leads[group as usize] += if trip == Trip::First { 1 } else { -1 };
    }
    // A key is a surplus above a component's number, so that sorting brings equal surpluses together.
    let key = |(group, lead): (u64, &i32)| u64::from(lead.unsigned_abs()) << 32 | group;
    let mut keys: Vec<u64> = (0..).zip(&leads).filter(|(_, lead)| **lead != 0).map(key).collect_vec();
    crate::sort::keys(&mut keys);

    let mut bundles = Vec::new();
    for mut equals in keys.chunk_by(|a, b| a >> 32 == b >> 32) {
        let mut size = 1;
        while !equals.is_empty() {
            let (bundle, rest) = equals.split_at(size.min(equals.len()));
            bundles.push(bundle);
            (equals, size) = (rest, 2 * size);
        }
    }
    let weights: Vec<usize> = bundles.iter().map(|bundle| (bundle[0] >> 32) as usize * bundle.len()).collect_vec();

    let mut swaps = Swaps(leads.iter().map(|&lead| lead < 0).collect_vec());
    for bundle in largest_sum(&weights, weights.iter().sum::<usize>() / 2) {
        for &key in bundles[bundle] {
            swaps.toggle(key as u32);
        }
    }
    swaps
}
