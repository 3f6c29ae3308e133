//! Someone's own answer: a chain, which solve mode shows in place of the solver's, or a claim about the fewest extras.

use triptych_core::dominoes::{Bone, ChainFault, Hand, Tally, check_chain, read_chain, read_count, solve};
use triptych_core::printed::{output, says_impossible};
use triptych_core::{CollectVec, Result, Verdict, msg};

use super::input::written;
use super::wording::{self, LISTED, Words};
use crate::{Check, Mark};

pub struct Review {
    pub check: Check,
    /// As a state holds it.
    pub written: String,
    /// Each bone, with whether it is an extra. A claim has no chain.
    pub chain: Option<Vec<(Bone, bool)>>,
    /// The bones of the hand that the chain leaves out.
    pub left: Vec<Bone>,
    pub fault: Option<ChainFault>,
}

impl Review {
    pub fn read(text: &str, hand: &Hand, words: &Words) -> Result<Self> {
        let (rules, said) = (hand.rules(), read_count(text));
        if said.is_some() || says_impossible(&output(text)) {
            let written = said.map_or("IMPOSSIBLE".into(), |said| said.to_string());
            return Ok(Review {
                check: judge_claim(words, hand, said),
                written,
                chain: None,
                left: Vec::new(),
                fault: None,
            });
        }
        let bones = read_chain(text, rules)?;
        let (mut unused, mut left) = (Tally::of(hand.bones()), hand.bones().to_vec());
        let mut take = |bone: Bone| {
            let has = unused[bone] > 0;
            unused[bone] -= u32::from(has);
            has
        };
        let chain = bones.iter().map(|&bone| (bone, !take(bone))).collect_vec();
        left.retain(|&bone| take(bone));
        let verdict = check_chain(hand, &bones);
        let check = match verdict {
            Verdict::Incomplete { left: count @ 1.. } => {
                Check::new(Mark::Incomplete, msg!("dominoes-left-out", count, list = words.bones(&left, LISTED)))
            }
            _ => wording::verdict(words, rules, &bones, &verdict),
        };
        let fault = if let Verdict::Wrong(fault) = verdict { Some(fault) } else { None };
        let written = if bones.is_empty() { "[]".into() } else { written(&bones) };
        Ok(Review { check, written, chain: Some(chain), left, fault })
    }
}

/// With no number, the claim is that no chain can be made.
fn judge_claim(words: &Words, hand: &Hand, said: Option<u32>) -> Check {
    let solution = solve(hand);
    let fewest = solution.answer.map(|answer| answer.extras.len() as u32);
    let message = match (said, fewest) {
        (None, None) => msg!("dominoes-true-claim", graph = words.graph, supply = words.supply, shape = words.shape),
        (None, Some(_)) => {
            msg!("dominoes-false-claim", graph = words.graph, supply = words.supply, shape = words.shape)
        }
        (Some(said), None) => msg!("dominoes-count-but-none", graph = words.graph, said, shape = words.shape),
        (Some(said), Some(extras)) if said != extras => {
            msg!("dominoes-wrong-fewest", graph = words.graph, said, extras)
        }
        (_, Some(extras)) => msg!("dominoes-right-fewest", graph = words.graph, extras),
    };
    // A number is only shown to be right by the argument, so that follows it.
    let message = message.then(wording::reason(words, solution.evidence).message);
    Check::of_claim(said == fewest, message.clone(), message)
}
