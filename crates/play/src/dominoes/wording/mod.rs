//! Everything that a learner reads about this puzzle.

pub(super) mod hints;
pub(super) mod moves;
pub(super) mod picture;
mod reasons;
mod steps;
#[cfg(test)]
mod tests;
mod verdicts;

pub use reasons::{headline, reason, row_count};
pub use steps::{PSEUDOCODE, code_line, phase_title, tell};
pub use verdicts::verdict;

use triptych_core::dominoes::{Bone, Shape};
use triptych_core::phrase::{count, list};

pub fn shape_name(shape: Shape) -> &'static str {
    match shape {
        Shape::Row => "row",
        Shape::Ring => "ring",
    }
}

/// `1 extra`, `2 extras`, or `no extras`.
pub fn extras(number: u32) -> String {
    if number == 0 { "no extras".into() } else { count(number as usize, "extra", "extras") }
}

pub fn bone_count(number: u32) -> String {
    count(number as usize, "bone", "bones")
}

/// `1, 2 and 5`.
pub fn values(values: &[u8]) -> String {
    list(&values.iter().map(u8::to_string).collect::<Vec<_>>(), 22)
}

/// `1-2, 1-3 and 2-3`. Of many, only the first are named.
pub fn bones(bones: &[Bone]) -> String {
    list(&bones.iter().map(Bone::to_string).collect::<Vec<_>>(), 6)
}

/// The bones along a path of values.
fn path(values: &[u8]) -> String {
    bones(&values.windows(2).map(|ends| Bone(ends[0], ends[1])).collect::<Vec<_>>())
}
