//! Whether the parties fit the trips at all: exact bin packing, by bin completion.
//!
//! It fills one trip at a time, choosing how many parties of each size it takes, and remembers the leftovers that
//! failed. Single people fill any gap, so they are left out. With few different sizes the cost is polynomial; at worst
//! it is exponential.

use super::parties::{Parties, Party, Trips, UNPLACED};
use super::sizes::Sizes;
use crate::pace::Pace;
use crate::{CollectVec, Rng};

/// The slots in the table of failures. A new entry replaces an old one, which bounds memory.
const SLOTS: usize = 1 << 15;

/// A trip for each movable party of two or more, or `None` if it is proved that they do not fit.
pub async fn pack(parties: &Parties, rng: &mut Rng, pace: &Pace) -> Option<Trips> {
    let mut by_size = vec![Vec::new(); parties.party_of.len() + 1];
    parties.movable().for_each(|party| by_size[parties.size(party) as usize].push(party));
    let mut classes: Vec<Vec<Party>> =
        by_size.into_iter().skip(2).rev().filter(|class| !class.is_empty()).collect_vec();
    let mut packing = Packing {
        weights: classes.iter().map(|class| parties.size(class[0])).collect_vec(),
        left: classes.iter().map(|class| class.len() as u32).collect_vec(),
        sizes: parties.with_pins(),
    };
    let mut failures = vec![Vec::new(); SLOTS];
    // For each trip in turn and each size: the counts to try. The last is the one in use.
    let mut stack: Vec<Vec<u32>> = Vec::new();
    let place_of = |depth: usize| (depth / classes.len(), depth % classes.len());
    while packing.left.iter().any(|&left| left > 0) {
        let (trip, class) = place_of(stack.len());
        let is_dead_end = class == 0 && {
            let (slot, state) = packing.state(trip);
            pace.charge(3 * classes.len() * parties.trips());
            failures[slot] == state || packing.lacks_places(trip)
        };
        stack.push(if is_dead_end { Vec::new() } else { packing.counts(trip, class) });
        pace.spend(60 + 4 * (classes.len() + parties.trips()) + stack.last()?.len()).await;
        loop {
            let (trip, class) = place_of(stack.len() - 1);
            if let Some(&count) = stack.last()?.last() {
                packing.left[class] -= count;
                packing.sizes.add(trip, count * packing.weights[class]);
                break;
            }
            if class == 0 {
                let (slot, state) = packing.state(trip);
                failures[slot] = state;
            }
            stack.pop();
            let count = stack.last_mut()?.pop()?;
            let (trip, class) = place_of(stack.len() - 1);
            packing.left[class] += count;
            packing.sizes.remove(trip, count * packing.weights[class]);
        }
    }

    let mut trips = vec![UNPLACED; parties.count()];
    classes.iter_mut().for_each(|class| rng.shuffle(class));
    for (depth, counts) in stack.iter().enumerate() {
        let (trip, class) = (depth / classes.len(), depth % classes.len());
        for _ in 0..*counts.last()? {
            trips[classes[class].pop()?] = trip as u8;
        }
    }
    Some(trips)
}

struct Packing {
    /// The size of the parties in each class, falling, and how many of them have no trip yet.
    weights: Vec<u32>,
    left: Vec<u32>,
    sizes: Sizes,
}

impl Packing {
    /// All that matters once the trips before `trip` are filled, and its slot in the table.
    fn state(&self, trip: usize) -> (usize, Vec<u32>) {
        let spare = (self.sizes.spare as u32).min(self.excess_seats(trip));
        let state = [&self.left[..], &[trip as u32, spare]].concat();
        let hash = state.iter().fold(0, |hash, &word| Rng::new(hash ^ u64::from(word)).next_u64());
        (hash as usize % SLOTS, state)
    }

    /// The free seats that only spare people can take, from `first` on.
    fn excess_seats(&self, first: usize) -> u32 {
        (first..self.sizes.most.len()).map(|trip| self.sizes.free_seats(trip) - self.sizes.shortfall(trip)).sum()
    }

    /// Whether, for some size, the parties at least that large outnumber the places for them from `first` on.
    fn lacks_places(&self, first: usize) -> bool {
        let mut count = 0;
        self.weights.iter().zip(&self.left).any(|(&weight, &left)| {
            count += left;
            count > (first..self.sizes.most.len()).map(|trip| self.sizes.room(trip) / weight).sum()
        })
    }

    /// How many of a class the trip could take and leave no more than the later trips hold. The most promising is last.
    fn counts(&self, trip: usize, class: usize) -> Vec<u32> {
        let (sizes, weight, left) = (&self.sizes, self.weights[class], self.left[class]);
        let shortfalls: u32 = (trip + 1..sizes.most.len()).map(|later| sizes.shortfall(later)).sum();
        let later_room = shortfalls + self.excess_seats(trip + 1).min(sizes.spare as u32);
        let people_from =
            |first: usize| -> u32 { (first..self.left.len()).map(|at| self.left[at] * self.weights[at]).sum() };
        let (people, room) = (people_from(0), sizes.room(trip));
        if people > room + later_room {
            return Vec::new();
        }
        let least = (people - people_from(class + 1)).saturating_sub(later_room).div_ceil(weight);
        let most = left.min(room / weight);
        // A fair share keeps the mix of sizes the same, so that the last trips can still be filled exactly.
        let is_smallest = class + 1 == self.left.len();
        let share =
            if is_smallest { most } else { (left * sizes.most[trip]).div_ceil(sizes.most[trip] + later_room + 1) };
        let first = share.min(most).max(least);
        (least..first.min(most + 1)).chain((first..=most).rev()).collect_vec()
    }
}
