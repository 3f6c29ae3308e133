//! The chain's caption, and the picture in words for a screen reader.

use triptych_core::dominoes::{Bone, Shape};
use triptych_core::{Argument, Message, msg};

use super::Words;

pub fn chain_caption(shape: Shape, ends_apart: bool) -> Message {
    match shape {
        Shape::Row => msg!("dominoes-row"),
        Shape::Ring if ends_apart => msg!("dominoes-open-ring"),
        Shape::Ring => msg!("dominoes-ring"),
    }
}

/// `chain` has each bone with whether it is an extra. `hand` has the bones that are not in the chain.
pub fn description(words: &Words, chain: &[(Bone, bool)], hand: &[Bone]) -> Message {
    const NAMED: usize = 60;
    let shape = words.shape;
    let of_chain = chain.first().zip(chain.last()).map(|((first, _), (last, _))| {
        let shape = if shape == Shape::Ring && first.0 != last.1 { Argument::from("open") } else { shape.into() };
        let name = |&(domino, extra): &(Bone, bool)| match extra {
            true => Argument::from(msg!("dominoes-describe-extra", domino = words.bone(domino))),
            false => words.bone(domino),
        };
        msg!(
            "dominoes-describe-chain",
            graph = words.graph,
            shape,
            count = chain.len(),
            list = Argument::list(chain.iter().map(name), NAMED)
        )
    });
    let of_hand = (!hand.is_empty())
        .then(|| msg!("dominoes-describe-hand", graph = words.graph, list = words.bones(hand, NAMED)));
    match of_chain {
        Some(of_chain) => of_chain.then_some(of_hand),
        None => of_hand.unwrap_or(msg!("dominoes-describe-empty")),
    }
}
