//! Typed evidence together with its words. `www/api` flattens the two into one object.

use serde::Serialize;
use ts_rs::TS;

/// Why an answer holds.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Reasoned<Evidence> {
    pub evidence: Evidence,
    pub message: String,
}

/// One step of an algorithm.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Told<Step> {
    pub step: Step,
    /// A stable name for the stretch of the run that the step belongs to.
    pub phase: &'static str,
    pub message: String,
}
