use triptych_core::dominoes::*;
use triptych_core::{Resumable, Rng, Verdict};

use crate::brute::*;

fn outlook(hand: &Hand, chain: &[Bone]) -> Outlook {
    let mut finish = Finish::new(hand, chain).unwrap();
    while !finish.advance(100) {
        assert_eq!(finish.outlook(), None);
    }
    finish.outlook().unwrap()
}

fn further(outlook: &Outlook) -> Option<usize> {
    match outlook {
        Outlook::Finished => Some(0),
        Outlook::Open { extras, .. } => Some(extras.len()),
        Outlook::Dead(_) => None,
    }
}

fn random_start(rng: &mut Rng, hand: &Hand, tries: u32) -> Vec<Bone> {
    let mut chain: Vec<Bone> = Vec::new();
    for _ in 0..rng.below(tries) {
        let mut value = || rng.between(0, hand.rules().max_pips.into()) as u8;
        chain.push(Bone(chain.last().map_or_else(&mut value, |bone| bone.1), value()));
        if matches!(check_chain(hand, &chain), Verdict::Wrong(_)) {
            chain.pop();
        }
    }
    chain
}

fn left_in(hand: &Hand, chain: &[Bone]) -> Vec<Bone> {
    let mut left = hand.bones().to_vec();
    for laid in chain {
        left.iter().position(|bone| bone.sorted() == laid.sorted()).map(|at| left.remove(at));
    }
    left
}

/// Follows the moves to the end, and returns how many were borrowed.
fn follow(hand: &Hand, mut chain: Vec<Bone>) -> usize {
    let mut borrowed = 0;
    while let Outlook::Open { next, .. } = outlook(hand, &chain) {
        let in_hand = left_in(hand, &chain).iter().any(|bone| bone.sorted() == next.bone.sorted());
        assert_eq!(next.borrowed, !in_hand, "{hand:?} {chain:?}");
        borrowed += usize::from(next.borrowed);
        chain.insert(if next.end == End::Left { 0 } else { chain.len() }, next.bone);
    }
    assert!(matches!(check_chain(hand, &chain), Verdict::Correct | Verdict::NotFewest { .. }), "{hand:?} {chain:?}");
    borrowed
}

/// Tries every move at either end.
fn can_finish(hand: &Hand, chain: &[Bone], extras: usize) -> bool {
    match check_chain(hand, chain) {
        Verdict::Wrong(_) => return false,
        Verdict::Incomplete { .. } => {}
        _ => return true,
    }
    let left = left_in(hand, chain);
    hand.rules().set().flat_map(|bone| [bone, bone.turned()]).any(|bone| {
        let cost = usize::from(left.iter().all(|own| own.sorted() != bone.sorted()));
        let fits =
            [chain.last().is_none_or(|last| last.1 == bone.0), chain.first().is_some_and(|first| first.0 == bone.1)];
        extras >= cost
            && (fits[0] && can_finish(hand, &[chain, &[bone]].concat(), extras - cost)
                || fits[1] && can_finish(hand, &[&[bone], chain].concat(), extras - cost))
    })
}

#[test]
fn tiny_positions_agree_with_trying_every_move() {
    let mut rng = Rng::new(5);
    for _ in 0..600 {
        let rules = random_rules(&mut rng, 3);
        let mut bones = random_hand(&mut rng, rules).bones().to_vec();
        bones.truncate(4);
        let hand = Hand::new(bones, rules).unwrap();
        let chain = random_start(&mut rng, &hand, 8);
        let expected = (0..=6).find(|&extras| can_finish(&hand, &chain, extras));
        assert_eq!(further(&outlook(&hand, &chain)), expected, "{hand:?} {chain:?}");
    }
}

#[test]
fn positions_up_to_double_6_agree_with_trying_every_set_of_spare_bones() {
    let (mut rng, mut dead) = (Rng::new(6), 0);
    for _ in 0..3000 {
        let rules = rules(rng.between(3, 6) as u8, SHAPES[rng.below(2) as usize], Supply::Set);
        let hand = random_hand(&mut rng, rules);
        let chain = random_start(&mut rng, &hand, 40);
        let taken = [hand.bones(), &chain].concat();
        let spare: Vec<Bone> =
            rules.set().filter(|bone| !bone.is_double() && taken.iter().all(|other| other.sorted() != *bone)).collect();
        if chain.is_empty() || spare.len() > 10 {
            continue;
        }
        let must = [left_in(&hand, &chain), vec![Bone(chain[0].0, chain[chain.len() - 1].1)]].concat();
        let sets = (0..1 << spare.len()).map(|chosen| subset(&spare, chosen));
        let expected = sets.filter(|set| lies(&[&must[..], set].concat(), rules.shape)).map(|set| set.len()).min();
        assert_eq!(further(&outlook(&hand, &chain)), expected, "{hand:?} {chain:?}");
        dead += u32::from(expected.is_none());
    }
    assert!(dead > 100);
}

#[test]
fn following_the_moves_borrows_exactly_what_was_promised() {
    let mut rng = Rng::new(7);
    for _ in 0..600 {
        let rules = random_rules(&mut rng, 12);
        let hand = random_hand(&mut rng, rules);
        assert_eq!(further(&outlook(&hand, &[])), fewest(&hand).map(|fewest| fewest as usize));
        let chain = random_start(&mut rng, &hand, 30);
        if let Some(promised) = further(&outlook(&hand, &chain)) {
            assert_eq!(follow(&hand, chain), promised, "{hand:?}");
        }
    }
}

#[test]
fn a_dead_end_says_why() {
    let hand = typed("0-0 1-1 2-2", 2, Shape::Row);
    let chain = [Bone(0, 1), Bone(1, 2), Bone(2, 0)];
    assert_eq!(outlook(&hand, &chain), Outlook::Dead(DeadEnd::OutOfReach { values: vec![1, 2] }));
    assert!(Finish::new(&hand, &[Bone(0, 1), Bone(2, 2)]).is_err());
}
