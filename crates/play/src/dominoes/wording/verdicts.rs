//! The verdict on a learner's own chain.

use triptych_core::dominoes::{Bone, ChainFault, Rules};
use triptych_core::{Message, Verdict, msg};

use super::Words;
use crate::{Check, Mark, Place};

/// `verdict` is the checker's judgement of `chain`.
pub fn verdict(words: &Words, rules: Rules, chain: &[Bone], verdict: &Verdict<ChainFault>) -> Check {
    let message = match *verdict {
        Verdict::Wrong(fault) => {
            return Check::wrong(fault.rule(), Some(Place::Index(fault.at())), broken_rule(words, rules, fault));
        }
        Verdict::Correct => msg!("dominoes-correct", graph = words.graph, supply = words.supply, shape = words.shape),
        Verdict::NotFewest { used, fewest } => {
            msg!("dominoes-not-fewest", graph = words.graph, shape = words.shape, extras = used, fewest)
        }
        Verdict::Incomplete { left } => match (chain.first(), chain.last()) {
            (Some(first), Some(last)) if left == 0 => msg!(
                "dominoes-ring-open",
                graph = words.graph,
                left = words.value(first.0),
                right = words.value(last.1)
            ),
            (None, _) => msg!("dominoes-not-started", graph = words.graph, count = left),
            _ => msg!("dominoes-incomplete", graph = words.graph, count = left),
        },
    };
    Check::new(Mark::from(verdict), message)
}

fn broken_rule(words: &Words, rules: Rules, fault: ChainFault) -> Message {
    match fault {
        ChainFault::OutsideSet { at, bone } => {
            msg!("dominoes-fault-outside-set", position = at + 1, domino = bone, max = rules.max_pips)
        }
        ChainFault::Repeated { at, bone, first } => {
            msg!("dominoes-fault-repeated", domino = bone, first = first + 1, second = at + 1)
        }
        ChainFault::NotInHand { at, bone } => msg!("dominoes-fault-not-in-hand", position = at + 1).then(msg!(
            "dominoes-not-in-hand",
            graph = words.graph,
            domino = words.bone(bone)
        )),
        ChainFault::Mismatch { at, bone, before } => msg!(
            "dominoes-fault-mismatch",
            before,
            expected = before.1,
            position = at + 1,
            domino = bone,
            value = bone.0
        )
        .then_some((bone.1 == before.1).then(|| msg!("dominoes-turn-it"))),
    }
}
