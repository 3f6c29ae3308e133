//! Counts Euler paths (the rows that a hand forms) by dynamic programming, without listing them.
//!
//! Close the row with an imaginary bone between its odd values. A ring is then a way to glue the ends at each
//! value in pairs so that one loop results: a transition system with one circuit. Glue one pair at a time, value by
//! value. Two bones become one longer bone, and only its ends matter from then on, so gluings that leave the same
//! ends are counted together.
//!
//! Cost: one round for each bone, over a number of states that is exponential at worst (the problem is #P-complete).
//! With 28 bones the whole count takes milliseconds.

use super::graph::{Outline, members};
use super::model::VALUES;
use super::{Bone, Hand};
use crate::{CollectVec, Error, Progress, Result, Resumable, limits, msg};

const MOST: usize = limits::COUNTED_BONES as usize + 1;
const INDEX_BITS: u32 = 15;

/// Long bones in falling order, each as `high << 8 | low`, then zeros. Values are renamed from 1 up, and the highest is glued first.
type Gluing = [u16; MOST];

pub struct ChainCount {
    /// Gluings with the number of ways to reach each. No count for 28 distinct bones comes near 2^64.
    round: Vec<(Gluing, u64)>,
    next: Vec<(Gluing, u64)>,
    /// Places in `next`, by hash. A collision only leaves two equal gluings apart.
    index: Vec<u32>,
    bones_left: usize,
    total: usize,
}

impl ChainCount {
    /// The shape is not looked at: rows are counted. A reversed row is another row, but a turned double is not.
    pub fn new(hand: &Hand) -> Result<Self> {
        limits::within(msg!("dominoes-too-many-to-count"), hand.bones().len() as u64, limits::COUNTED_BONES)?;
        for (at, bone) in hand.bones().iter().enumerate() {
            if hand.bones()[..at].iter().any(|other| other.sorted() == bone.sorted()) {
                return Err(Error::invalid(msg!("dominoes-repeated-in-count", domino = *bone)));
            }
        }

        let outline = Outline::of(hand.bones());
        let mut bones: Vec<Bone> = hand.bones().iter().copied().filter(|bone| !bone.is_double()).collect_vec();
        let mut ways = match closing_bone(&outline) {
            _ if outline.runs() > 1 => 0,
            Some(ends) => {
                bones.push(ends);
                2
            }
            None if bones.is_empty() => 1,
            // A ring is cut before any of its bones, and read in either direction.
            None => 2 * hand.bones().len() as u64,
        };
        let mut degrees = [0u32; VALUES];
        bones.iter().flat_map(|bone| [bone.0, bone.1]).for_each(|value| degrees[usize::from(value)] += 1);
        // A double goes in at any one of the ring's visits to its value.
        for double in hand.bones().iter().filter(|bone| bone.is_double()) {
            ways *= u64::from(degrees[usize::from(double.0)] / 2).max(1);
        }

        // Values with few bones have few gluings, and go first.
        let name = |value: u8| {
            let key = |value: usize| (degrees[value], value);
            (0..VALUES).filter(|&other| key(other) >= key(value.into())).count() as u16
        };
        let mut gluing = [0; MOST];
        bones.iter().for_each(|bone| insert(&mut gluing, name(bone.0), name(bone.1)));
        let total = if ways == 0 { 1 } else { bones.len().max(1) };
        let (next, index) = (Vec::new(), vec![0; 1 << INDEX_BITS]);
        Ok(ChainCount { round: vec![(gluing, ways)], next, index, bones_left: total, total })
    }

    pub fn progress(&self) -> Progress {
        Progress { done: (self.total - self.bones_left + 1) as u32, total: self.total as u32 }
    }

    /// The number of rows, once the count has finished. An empty hand has one.
    pub fn rows(&self) -> Option<u64> {
        (self.bones_left == 1).then(|| self.round.iter().map(|(_, ways)| ways).sum())
    }

    /// Glues the first long bone on in every way, and returns the work that took.
    fn glue(&mut self, mut gluing: Gluing, ways: u64) -> u32 {
        let [value, far] = remove(&mut gluing, 0);
        let at_value = gluing.iter().take_while(|&&bone| bone >> 8 == value).count();
        if far == value {
            // A loop goes, either way round, into any visit that the other bones pay to its value.
            let ends = at_value + gluing.iter().filter(|&&bone| bone & 0xff == value).count();
            self.keep(gluing, ways * ends as u64);
            return 4;
        }
        for other in 0..at_value {
            let mut glued = gluing;
            let [_, beyond] = remove(&mut glued, other);
            insert(&mut glued, far, beyond);
            self.keep(glued, ways);
        }
        4 * at_value as u32 + 1
    }

    fn keep(&mut self, gluing: Gluing, ways: u64) {
        let hash =
            gluing.iter().fold(0u32, |hash, &bone| (hash.rotate_left(5) ^ u32::from(bone)).wrapping_mul(0x9e37_79b9));
        let slot = &mut self.index[(hash >> (32 - INDEX_BITS)) as usize];
        match self.next.get_mut(*slot as usize) {
            Some((known, sum)) if *known == gluing => *sum += ways,
            _ if ways == 0 => {}
            _ => {
                *slot = self.next.len() as u32;
                self.next.push((gluing, ways));
            }
        }
    }
}

/// The imaginary bone between the first two odd values.
fn closing_bone(outline: &Outline) -> Option<Bone> {
    let mut odd = members(outline.odd);
    Some(Bone(odd.next()?, odd.next()?))
}

fn insert(gluing: &mut Gluing, a: u16, b: u16) {
    let bone = a.max(b) << 8 | a.min(b);
    let place = gluing.partition_point(|&other| other > bone);
    gluing.copy_within(place..MOST - 1, place + 1);
    gluing[place] = bone;
}

fn remove(gluing: &mut Gluing, place: usize) -> [u16; 2] {
    let bone = gluing[place];
    gluing.copy_within(place + 1.., place);
    gluing[MOST - 1] = 0;
    [bone >> 8, bone & 0xff]
}

impl Resumable for ChainCount {
    fn advance(&mut self, mut work: u32) -> bool {
        while self.bones_left > 1 && work > 0 {
            if let Some((gluing, ways)) = self.round.pop() {
                work = work.saturating_sub(self.glue(gluing, ways));
            } else {
                std::mem::swap(&mut self.round, &mut self.next);
                self.bones_left -= 1;
            }
        }
        self.bones_left == 1
    }
}
