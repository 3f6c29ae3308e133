//! Long work that its caller slices, since only the caller has a clock.

use serde::Serialize;
use ts_rs::TS;

pub trait Resumable {
    /// Does about `work` units and returns whether the job is finished; once it is, further calls do nothing.
    ///
    /// A unit is a few elementary steps, some 10 to 50 ns, whatever the size of the input. The outcome of
    /// a finished job does not depend on how it was sliced.
    fn advance(&mut self, work: u32) -> bool;

    /// Runs to the end in one go.
    fn finish(&mut self) {
        while !self.advance(1 << 20) {}
    }
}

/// How far a job with a known amount of work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Progress {
    pub done: u32,
    pub total: u32,
}
