//! The first plan: greedy graph colouring, with the largest parties first as in bin packing.

use super::parties::{Parties, Trips, UNPLACED};
use crate::trips::Graph;
use crate::{CollectVec, Rng};

/// Each party takes its `preferred` trip if it fits there, and otherwise one of those with the fewest clashes: with
/// `evenly` the emptiest, or else a random one, most often an empty one.
/// `None` if one fits nowhere. O(pairs + parties × trips).
pub fn greedy(graph: &Graph, parties: &Parties, preferred: &[u8], evenly: bool, rng: &mut Rng) -> Option<Trips> {
    // Sorting these orders the parties by falling size, and equal ones at random.
    let key = |party| u64::from(!parties.size(party)) << 48 | u64::from(rng.below(u32::MAX)) << 16 | party as u64;
    let mut keys: Vec<u64> = parties.movable().map(key).collect_vec();
    crate::sort::keys(&mut keys);

    let (mut trips, mut sizes) = (parties.pins.clone(), parties.with_pins());
    trips.resize(parties.count(), UNPLACED);
    for equals in keys.chunk_by(|a, b| a >> 48 == b >> 48) {
        let mut displaced = Vec::new();
        for party in equals.iter().map(|&key| usize::from(key as u16)) {
            let trip = preferred[party];
            if trip != UNPLACED && parties.size(party) <= sizes.room(trip.into()) {
                trips[party] = trip;
                sizes.add(trip.into(), parties.size(party));
            } else {
                displaced.push(party);
            }
        }
        for party in displaced {
            let mut clashes = [0u32; 256];
            for &other in parties.members[party].iter().flat_map(|&person| graph.co_workers(person)) {
                clashes[usize::from(trips[parties.party_of[other as usize] as usize])] += 1;
            }
            let open = (0..parties.trips()).filter(|&trip| parties.size(party) <= sizes.room(trip));
            let trip = open.min_by_key(|&trip| {
                let (free, random) = (sizes.free_seats(trip) << 8, rng.below(1 << 8));
                (clashes[trip], !if evenly { free + random } else { rng.below(free) })
            })?;
            trips[party] = trip as u8;
            sizes.add(trip, parties.size(party));
        }
    }
    Some(trips)
}
