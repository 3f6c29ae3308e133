//! Chooses the messages for this puzzle's reasons, steps, verdicts and hints. The text is in `dominoes.ftl`.

pub(super) mod hints;
pub(super) mod picture;
mod reasons;
mod steps;
#[cfg(test)]
mod tests;
mod verdicts;

pub use reasons::{arrangements, headline, reason};
pub use steps::{code_line, narrate, phase_title};
pub use verdicts::verdict;

use triptych_core::Argument;
use triptych_core::dominoes::Bone;

pub(super) fn value_list(values: &[u8]) -> Argument {
    Argument::list(values.iter().copied(), values.len())
}

pub(super) fn bone_list(bones: &[Bone]) -> Argument {
    Argument::list(bones.iter().copied(), 6)
}
