//! Slow answers straight from the rules, and hands to try them on.

use triptych_core::Rng;
use triptych_core::dominoes::{Bone, Hand, Rules, Shape, Supply, read_hand};

pub const SHAPES: [Shape; 2] = [Shape::Row, Shape::Ring];

pub fn rules(max_pips: u8, shape: Shape, supply: Supply) -> Rules {
    Rules { max_pips, shape, supply }
}

pub fn typed(text: &str, max_pips: u8, shape: Shape) -> Hand {
    read_hand(text, rules(max_pips, shape, Supply::Set)).unwrap()
}

pub fn subset(bones: &[Bone], chosen: usize) -> Vec<Bone> {
    (0..bones.len()).filter(|at| chosen >> at & 1 == 1).map(|at| bones[at]).collect()
}

/// Euler's test: one component, and no more odd values than the shape has ends.
pub fn lies(bones: &[Bone], shape: Shape) -> bool {
    let mut reached = bones.first().map_or(0u32, |bone| 1 << bone.0);
    let ends = |bone: &Bone| 1u32 << bone.0 | 1 << bone.1;
    while let Some(bone) = bones.iter().find(|bone| ends(bone) & reached != 0 && ends(bone) & !reached != 0) {
        reached |= ends(bone);
    }
    let odd = bones.iter().fold(0u32, |odd, bone| odd ^ (1 << bone.0) ^ (1 << bone.1)).count_ones();
    bones.iter().all(|bone| ends(bone) & reached != 0) && odd <= if shape == Shape::Row { 2 } else { 0 }
}

pub fn random_rules(rng: &mut Rng, most_pips: u32) -> Rules {
    let supply = if rng.below(4) == 0 { Supply::Unlimited } else { Supply::Set };
    rules(rng.between(0, most_pips) as u8, SHAPES[rng.below(2) as usize], supply)
}

/// Sparse, dense and clustered hands, since evenly random ones nearly all meet the counting bound.
pub fn random_hand(rng: &mut Rng, rules: Rules) -> Hand {
    let clusters = rng.between(1, 4);
    let cluster: Vec<u32> = (0..=rules.max_pips).map(|_| rng.below(clusters).min(rng.below(clusters))).collect();
    let density = [5, 15, 50, 85, 95, 100][rng.below(6) as usize];
    let mut bones = Vec::new();
    for bone in rules.set().filter(|bone| cluster[bone.0 as usize] == cluster[bone.1 as usize]) {
        let copies = if rules.supply == Supply::Set { 1 } else { rng.between(1, 2) };
        if rng.below(100) < if bone.is_double() { 50 } else { density } {
            bones.extend((0..copies).map(|_| if rng.below(2) == 0 { bone } else { bone.turned() }));
        }
    }
    rng.shuffle(&mut bones);
    Hand::new(bones, rules).unwrap()
}
