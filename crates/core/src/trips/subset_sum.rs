//! Subset sum, by dynamic programming on a bitset.

/// The indices of weights whose sum is as large as it can be without passing `limit`. Early weights are preferred.
/// O(weights × limit / 64) time and O(limit) memory.
pub(super) fn largest_sum(weights: &[usize], limit: usize) -> Vec<usize> {
    let mut reached = vec![0_u64; limit / 64 + 1];
    reached[0] = 1;
    let is_reached = |reached: &[u64], sum: usize| reached[sum / 64] >> (sum % 64) & 1 == 1;
    // The weight that first reached each sum. The rest of that sum was reached by earlier ones.
    let mut reached_by = vec![0_u32; 64 * reached.len()];
    for (index, &weight) in (0..).zip(weights) {
        if is_reached(&reached, limit) {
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

    let mut sum = (0..=limit).rfind(|&sum| is_reached(&reached, sum)).unwrap_or(0);
    let mut chosen = Vec::new();
    while sum > 0 {
        let index = reached_by[sum] as usize;
        chosen.push(index);
        sum -= weights[index];
    }
    chosen
}
