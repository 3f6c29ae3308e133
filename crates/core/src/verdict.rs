//! The judgement of someone's own answer.

/// `Fault` is the puzzle's own account of the rule that was broken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<Fault> {
    Correct,
    /// Valid, but it uses `used` extras where `fewest` would do.
    NotFewest {
        used: u32,
        fewest: u32,
    },
    /// Legal so far, with `left` bones, people or squares still to deal with.
    Incomplete {
        left: u32,
    },
    Wrong(Fault),
}
