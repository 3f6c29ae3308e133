//! Stepping through one of the five methods.

use triptych_core::CollectVec;
use triptych_core::trips::steps::Replay;

use super::{Trips, wording};
use crate::puzzle::{Questions, Shown, Watch};

impl Watch for Trips {
    fn seek(&mut self, step: u64) -> u64 {
        let replay = self.replay.get_or_insert_with(|| Replay::new(&self.cache.roster, self.method));
        replay.seek(u32::try_from(step).unwrap_or(u32::MAX));
        replay.index().into()
    }

    fn shown(&self) -> Option<Shown> {
        let (replay, method) = (self.replay.as_ref()?, self.method);
        let step = replay.step();
        let narrated = wording::narrate(self.roster(), replay.graph(), method, step.clone());
        Some(Shown {
            steps: replay.len().into(),
            phase: wording::phase_title(step.phase()),
            phase_name: narrated.phase,
            message: narrated.message,
            code: wording::pseudocode(method),
            line: wording::code_line(method, step).map(|line| line as u32),
            data: wording::working_data(self.roster(), method, replay),
        })
    }

    fn questions(&mut self) -> Questions {
        self.seek(0);
        let mut replay = self.replay.take();
        let questions = replay.as_mut().map(|replay| self.all_questions(replay));
        self.replay = replay;
        questions.unwrap_or_default()
    }

    fn phase_starts(&self) -> Vec<u64> {
        self.replay.iter().flat_map(|replay| replay.phases()).map(|&(start, _)| start.into()).collect_vec()
    }
}
