//! Typed evidence together with its message. `www/api` flattens the two into one object.

use serde::Serialize;
use triptych_core::Message;
use ts_rs::TS;

/// Why an answer holds.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct NarratedReason<Evidence> {
    pub evidence: Evidence,
    pub message: Message,
}

/// One step of an algorithm.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct NarratedStep<Step> {
    pub step: Step,
    /// A stable name for the stretch of the run that the step belongs to.
    #[serde(serialize_with = "triptych_core::intern")]
    #[ts(type = "string")]
    pub phase: &'static str,
    pub message: Message,
}
