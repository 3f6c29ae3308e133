//! Stepping through the method.

use triptych_core::dominoes::{DominoStep, Snapshot, Steps, Supply};
use triptych_core::{CollectVec, msg};

use super::{Dominoes, wording};
use crate::puzzle::{Datum, Questions, Shown, Watch};

pub struct Run {
    pub steps: Steps,
    pub step: DominoStep,
    pub now: Snapshot,
}

impl Watch for Dominoes {
    fn seek(&mut self, step: u64) -> u64 {
        let mut steps = self.run.take().map_or_else(|| Steps::new(self.hand.clone()), |run| run.steps);
        steps.seek(u32::try_from(step).unwrap_or(u32::MAX));
        let position = steps.position();
        self.run = Some(Run { step: steps.step(), now: steps.snapshot(), steps });
        position.into()
    }

    fn shown(&self) -> Option<Shown> {
        let Run { steps, step, now } = self.run.as_ref()?;
        let words = &self.words;
        let walking = !now.chain.is_empty() || now.here.is_some();
        let (label, counts) = if walking {
            (msg!("dominoes-data-unused"), &now.unused)
        } else {
            (msg!("dominoes-data-degrees"), &now.degrees)
        };
        let present: Vec<usize> = (0..counts.len()).filter(|&value| now.degrees[value] > 0).collect_vec();
        let mut data = vec![Datum::new(
            label,
            &mut present
                .iter()
                .map(|&value| msg!("dominoes-data-entry", value = words.value(value as u8), count = counts[value])),
        )];
        if walking {
            data.push(Datum::new(msg!("dominoes-data-walk"), &mut now.detour.iter().map(|laid| words.bone(laid.bone))));
        } else if let Some(odd) = &now.odd {
            data.push(Datum::new(msg!("dominoes-data-odd"), &mut odd.iter().map(|&value| words.value(value))));
        }
        if !now.extras.is_empty() {
            data.push(Datum::new(msg!("dominoes-data-extras"), &mut now.extras.iter().map(|&bone| words.bone(bone))));
        }
        let narrated = wording::narrate(words, step.clone());
        Some(Shown {
            steps: steps.len().into(),
            phase: wording::phase_title(step.phase()),
            phase_name: narrated.phase,
            message: narrated.message,
            code: if words.supply == Supply::None {
                msg!("dominoes-pseudocode-euler")
            } else {
                msg!("dominoes-pseudocode")
            },
            line: wording::code_line(step).map(|line| line as u32),
            data,
        })
    }

    fn questions(&mut self) -> Questions {
        self.all_questions(&mut Steps::new(self.hand.clone()))
    }

    fn phase_starts(&self) -> Vec<u64> {
        self.run.iter().flat_map(|run| run.steps.phase_starts()).map(u64::from).collect_vec()
    }
}
