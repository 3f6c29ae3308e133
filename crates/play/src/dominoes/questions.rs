//! What a learner predicts: the odd values, the number of extras, and the walk.

use triptych_core::dominoes::{Bone, DominoStep, Snapshot, Steps, Supply};
use triptych_core::{CollectVec, Message, msg};

use super::Dominoes;
use super::target::Target;
use super::wording;
use crate::puzzle::{Questions, Reply};

/// The topics.
const DETOUR: usize = 0;
const NEXT: usize = 1;

/// The choice "5 or more". The choices are the same for every hand, so that they say nothing about it.
const MANY_EXTRAS: usize = 5;

/// The answer that an edge gives if it does not start where the walk is. No vertex has this value.
const NOWHERE: u8 = u8::MAX;

impl Dominoes {
    pub(super) fn all_questions(&self, steps: &mut Steps) -> Questions {
        let mut questions = Questions::new("euler", Target::Value(0).spot().kind, 0);
        for step in 1..steps.len() {
            steps.seek(step);
            self.add_question(steps, &mut questions);
        }
        questions
    }

    /// Adds the question about the step at which `steps` stands, if it has one.
    fn add_question(&self, steps: &Steps, questions: &mut Questions) {
        let (step, words) = (u64::from(steps.position()), &self.words);
        let (text, reason, right, taken, from) = match steps.step() {
            DominoStep::Odd { values } => {
                let reason = msg!("dominoes-ask-odd-why", count = values.len(), odd = words.values(&values));
                let question = questions.add(step, msg!("dominoes-ask-odd", graph = words.graph), reason);
                question.reply = Reply::Spots(None);
                return question.accept(&mut values.iter().map(|&value| value.into()).collect_vec());
            }
            DominoStep::Bound { .. } if words.supply != Supply::None => {
                let reason = wording::reason(words, self.solution.evidence.clone()).message;
                let question =
                    questions.add(step, msg!("dominoes-ask-extras", shape = words.shape, graph = words.graph), reason);
                let choices = (0..MANY_EXTRAS + 2).map(|count| msg!("dominoes-ask-extras-choice", count));
                question.reply = Reply::Choice(choices.collect_vec());
                let answer = self.solution.answer.as_ref();
                let right = answer.map_or(MANY_EXTRAS + 1, |answer| answer.extras.len().min(MANY_EXTRAS));
                return question.accept(&mut [right as u64]);
            }
            DominoStep::Detour { value, .. } if questions.allows(DETOUR) => {
                let now = steps.snapshot();
                let is_on_chain = |value| now.chain.iter().any(|laid| laid.bone.starting_with(value).is_some());
                let right = self.values_with(&|value| now.unused[usize::from(value)] > 0 && is_on_chain(value));
                let reason = msg!("dominoes-ask-detour-why", values = words.values(&right));
                (msg!("dominoes-ask-detour"), reason, right, value, None)
            }
            DominoStep::Lay { bone: Bone(from, to), .. } if questions.allows(NEXT) => {
                let unused = self.unused_at(from, &steps.snapshot());
                let right = self.values_with(&|value| value == to || unused.contains(&Bone(from, value)));
                let reason = msg!("dominoes-ask-next-why", from = words.value(from), values = words.values(&right));
                (msg!("dominoes-ask-next", from = words.value(from)), reason, right, to, Some(from))
            }
            _ => return,
        };
        let question = questions.add(step, text, reason);
        question.taken = Some(words.value(taken));
        question.about = from.map(|from| [Target::Value(from).spot(); 2]);
        if let Some(from) = from {
            let most = self.rules().max_pips;
            for bone in (0..=most).flat_map(|low| (low..=most).map(move |high| Bone(low, high))) {
                let to = Target::Value(bone.starting_with(from).map_or(NOWHERE, |Bone(_, to)| to)).spot();
                question.aliases.extend([Target::Edge(bone, 0), Target::InHand(bone)].map(|own| [own.spot(), to]));
            }
        }
        for value in right {
            question.accept(&mut [value.into()]);
        }
    }

    fn values_with(&self, test: &dyn Fn(u8) -> bool) -> Vec<u8> {
        (0..=self.rules().max_pips).filter(|&value| test(value)).collect_vec()
    }

    /// The edges at a value that are drawn and not yet walked, turned to start there.
    fn unused_at(&self, value: u8, now: &Snapshot) -> Vec<Bone> {
        let mut unused = Vec::new();
        for (bone, &used) in [&self.hand.bones()[..now.edges as usize], &now.extras].concat().iter().zip(&now.used) {
            unused.extend(bone.starting_with(value).filter(|_| !used));
        }
        unused
    }

    /// What the picture shows of a vertex. Its usual name has its degree, which would be an answer.
    pub(super) fn vertex_to_predict(&self, value: u8) -> Message {
        let blank = Snapshot::default();
        let now = self.run.as_ref().map_or(&blank, |run| &run.now);
        let unused = self.unused_at(value, now);
        let edges = self.words.bones(&unused, 30);
        let marked = now.odd.as_ref().is_some_and(|odd| odd.contains(&value));
        msg!("dominoes-ask-vertex", value = self.words.labelled(value), marked, count = unused.len(), edges)
    }
}
