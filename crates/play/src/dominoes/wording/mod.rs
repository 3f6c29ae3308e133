//! Chooses the messages for this puzzle's reasons, steps, verdicts and hints. The text is in `dominoes.ftl`.

pub(super) mod hints;
pub(super) mod picture;
mod reasons;
mod steps;
#[cfg(test)]
mod tests;
mod verdicts;
mod words;

pub use reasons::{arrangements, headline, reason};
pub use steps::{code_line, narrate, phase_title};
pub use verdicts::verdict;
pub use words::Words;

/// How many dominoes a sentence lists.
pub(super) const LISTED: usize = 6;
