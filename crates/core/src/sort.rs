//! Sorting. The standard library's sort is compiled anew for each type and crate, at 1 to 2 kB of download each time,
//! so everything goes through the one copy here.

use crate::CollectVec;

#[inline(never)]
pub fn keys(keys: &mut [u64]) {
    keys.sort_unstable();
}

#[inline(never)]
pub fn numbers(numbers: &mut [u32]) {
    let mut wide: Vec<u64> = numbers.iter().map(|&number| number.into()).collect_vec();
    keys(&mut wide);
    for (number, key) in numbers.iter_mut().zip(wide) {
        *number = key as u32;
    }
}

pub fn pairs(pairs: &mut [[u32; 2]]) {
    let mut packed: Vec<u64> = pairs.iter().map(|&[high, low]| u64::from(high) << 32 | u64::from(low)).collect_vec();
    keys(&mut packed);
    for (pair, key) in pairs.iter_mut().zip(packed) {
        *pair = [(key >> 32) as u32, key as u32];
    }
}

/// The indices of `keys`, from the least key to the greatest. Ties keep their order.
pub fn order(keys: &mut dyn Iterator<Item = u32>) -> Vec<usize> {
    let mut indexed: Vec<[u32; 2]> = keys.zip(0..).map(Into::into).collect_vec();
    pairs(&mut indexed);
    indexed.into_iter().map(|[_, at]| at as usize).collect_vec()
}

#[cfg(test)]
mod tests {
    #[test]
    fn ties_keep_their_order() {
        assert_eq!(super::order(&mut [7, u32::MAX, 0, 7].into_iter()), [2, 0, 3, 1]);
    }
}
