//! Chooses the messages for this puzzle's reasons, steps, verdicts and hints. The text is in `trominoes.ftl`.

pub(super) mod hints;
mod reasons;
mod steps;
#[cfg(test)]
mod tests;
mod verdicts;

pub(super) use reasons::{by_strips, region_name};
pub use reasons::{dead_end_cause, reason};
pub use steps::{code_line, method_title, narrate, phase_title, pseudocode};
pub use verdicts::{grid_verdict, verdict};
