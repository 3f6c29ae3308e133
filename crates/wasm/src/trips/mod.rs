//! Two trips. In most answers a person is an index, and the facade puts back the people as they were given.

#[cfg(feature = "functions")]
mod check;
#[cfg(feature = "functions")]
mod cursors;
#[cfg(feature = "functions")]
mod generate;
mod input;
#[cfg(feature = "functions")]
mod plan;
mod reading;
#[cfg(feature = "functions")]
mod repair;
mod solve;

use triptych_core::trips::steps::TripStep;
use ts_rs::TypeVisitor;

#[cfg(feature = "functions")]
pub fn visit_types(types: &mut impl TypeVisitor) {
    types.visit::<input::Indexed<ts_rs::Dummy>>();
    types.visit::<plan::IndexedOutcome>();
    types.visit::<repair::IndexedPlan>();
    types.visit::<solve::IndexedPairs>();
    types.visit::<solve::IndexedSolution>();
    types.visit::<TripStep>();
}
