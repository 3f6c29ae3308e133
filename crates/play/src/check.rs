//! A verdict with its message.

use serde::Serialize;
use triptych_core::{Message, Verdict};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Correct,
    NotFewest,
    Incomplete,
    Wrong,
}

impl<Fault> From<&Verdict<Fault>> for Mark {
    fn from(verdict: &Verdict<Fault>) -> Self {
        match verdict {
            Verdict::Correct => Mark::Correct,
            Verdict::NotFewest { .. } => Mark::NotFewest,
            Verdict::Incomplete { .. } => Mark::Incomplete,
            Verdict::Wrong(_) => Mark::Wrong,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(untagged)]
pub enum Place {
    Index(u32),
    Name(String),
}

/// A judgement of someone's own answer. Every valid answer passes, not only the solver's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(optional_fields)]
pub struct Check {
    pub verdict: Mark,
    pub message: Message,
    /// For "wrong": a stable name for the broken rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<&'static str>,
    /// For "wrong": the index of the bone or tile, or the person, at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(inline)]
    pub at: Option<Place>,
}

impl Check {
    /// The rule that is broken by claiming that there is no solution when there is one.
    pub const FALSE_CLAIM: &str = "false-claim";

    pub fn new(verdict: Mark, message: Message) -> Self {
        Check { verdict, message, rule: None, at: None }
    }

    /// The verdict on a claim, such as that there is no solution.
    pub fn of_claim(is_true: bool, if_true: Message, if_false: Message) -> Self {
        if is_true { Check::new(Mark::Correct, if_true) } else { Check::wrong(Check::FALSE_CLAIM, None, if_false) }
    }

    pub fn wrong(rule: &'static str, at: Option<Place>, message: Message) -> Self {
        Check { verdict: Mark::Wrong, message, rule: Some(rule), at }
    }
}
