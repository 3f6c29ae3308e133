//! The most even split.

use super::{Split, Swaps, Trip};

/// The swaps that make the larger trip as small as it can be. The first trip is then the larger, if either is.
///
/// Each group has a surplus on one side, so this is a subset sum: send surpluses worth as nearly half the
/// total as possible to the second trip. Equal surpluses go in bundles of 1, 2, 4, ..., which leaves O(√n)
/// bundles, and the sums within reach are a bitset: O(n√n / 64) time and O(n) memory for n people.
pub fn balance(split: &Split) -> Swaps {
    let mut leads = vec![0_i32; split.groups as usize];
    for (&group, &trip) in split.group_of.iter().zip(&split.trip_of) {
        leads[group as usize] += if trip == Trip::First { 1 } else { -1 };
    }
    // A key is a surplus above a group's number, so that sorting brings equal surpluses together.
    let key = |(group, lead): (u64, &i32)| u64::from(lead.unsigned_abs()) << 32 | group;
    let mut keys: Vec<u64> = (0..).zip(&leads).filter(|(_, lead)| **lead != 0).map(key).collect();
    keys.sort_unstable();

    let mut bundles = Vec::new();
    for mut equals in keys.chunk_by(|a, b| a >> 32 == b >> 32) {
        let mut size = 1;
        while !equals.is_empty() {
            let (bundle, rest) = equals.split_at(size.min(equals.len()));
            bundles.push(bundle);
            (equals, size) = (rest, 2 * size);
        }
    }
    let weights: Vec<usize> = bundles.iter().map(|bundle| (bundle[0] >> 32) as usize * bundle.len()).collect();

    let mut swaps = Swaps(leads.iter().map(|&lead| lead < 0).collect());
    for bundle in nearest_half(&weights) {
        for &key in bundles[bundle] {
            swaps.toggle(key as u32);
        }
    }
    swaps
}

/// The indices of weights whose sum is as large as it can be without passing half the total.
fn nearest_half(weights: &[usize]) -> Vec<usize> {
    let half = weights.iter().sum::<usize>() / 2;
    let mut reached = vec![0_u64; half / 64 + 1];
    reached[0] = 1;
    let is_reached = |reached: &[u64], sum: usize| reached[sum / 64] >> (sum % 64) & 1 == 1;
    // The weight that first reached each sum. The rest of that sum was reached by earlier ones.
    let mut reached_by = vec![0_u32; 64 * reached.len()];
    for (index, &weight) in (0..).zip(weights) {
        if is_reached(&reached, half) {
            break;
        }
        let (words, bits) = (weight / 64, weight % 64);
        for word in (words..reached.len()).rev() {
            let carried = if word > words { reached[word - words - 1] >> 1 >> (63 - bits) } else { 0 };
            let mut fresh = (reached[word - words] << bits | carried) & !reached[word];
            reached[word] |= fresh;
            while fresh != 0 {
                reached_by[64 * word + fresh.trailing_zeros() as usize] = index;
                fresh &= fresh - 1;
            }
        }
    }

    let mut sum = (0..=half).rfind(|&sum| is_reached(&reached, sum)).unwrap_or(0);
    let mut chosen = Vec::new();
    while sum > 0 {
        let index = reached_by[sum] as usize;
        chosen.push(index);
        sum -= weights[index];
    }
    chosen
}
