//! Makes the trips of a plan more alike in size.

use super::greedy::close_trips;
use super::model::{HOME, Place};
use crate::trips::{Graph, Person};

/// Moves people one at a time from fuller trips to emptier ones, as greedy colouring leaves the last
/// nearly empty. The result need not be the most even. Each pass takes O(pairs + people × trips).
pub fn even_out(graph: &Graph, trips: u32, places: &mut [Place]) {
    const PASSES: usize = 3;
    let mut sizes = vec![0u32; trips as usize];
    places.iter().filter(|&&place| place != HOME).for_each(|&place| sizes[place as usize] += 1);
    for _ in 0..PASSES {
        let mut closed_to = vec![Person::MAX; trips as usize];
        // No trip shrinks below the smallest, and nobody gains by leaving one that is nearly as small.
        let smallest = sizes.iter().copied().min().unwrap_or(0);
        for person in 0..graph.people() {
            let from = places[person as usize] as usize;
            let Some(&size) = sizes.get(from).filter(|&&size| size > smallest + 1) else { continue };
            close_trips(graph, person, places, &mut closed_to);
            let open = (0..sizes.len()).filter(|&trip| closed_to[trip] != person && sizes[trip] + 1 < size);
            if let Some(to) = open.min_by_key(|&trip| sizes[trip]) {
                (sizes[from], sizes[to], places[person as usize]) = (size - 1, sizes[to] + 1, to as Place);
            }
        }
    }
}
