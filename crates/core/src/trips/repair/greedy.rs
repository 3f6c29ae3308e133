//! First answers, in about linear time.

use super::order::{are_co_workers, co_workers_below};
use super::pace::Pace;
use super::{HOME, Place};
use crate::trips::{Graph, Person};

/// Puts each of `people` who is at home on the first of `trips` trips that holds none of their co-workers, if any does.
pub fn seat(graph: &Graph, people: &mut dyn Iterator<Item = Person>, trips: u32, places: &mut [Place]) {
    let mut closed_to = vec![Person::MAX; trips as usize];
    for person in people {
        if places[person as usize] != HOME {
            continue;
        }
        close_trips(graph, person, places, &mut closed_to);
        places[person as usize] = closed_to.iter().position(|&mark| mark != person).map_or(HOME, |trip| trip as Place);
    }
}

/// Seats everyone as [`seat`] does, in this order, and pauses on the way.
pub async fn seat_all(graph: &Graph, order: &[Person], trips: u32, pace: &Pace) -> Vec<Place> {
    let mut places = vec![HOME; graph.people() as usize];
    for people in order.chunks(64) {
        seat(graph, &mut people.iter().copied(), trips, &mut places);
        pace.spend(people.iter().map(|&person| 2 * graph.co_workers(person).len()).sum()).await;
    }
    places
}

/// Moves people one at a time from fuller trips to emptier ones, as seating on the first free trip leaves the last
/// nearly empty. The result need not be the most even.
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

/// Marks with `person` each trip that holds one of their co-workers.
fn close_trips(graph: &Graph, person: Person, places: &[Place], closed_to: &mut [Person]) {
    for &other in graph.co_workers(person) {
        if let Some(mark) = closed_to.get_mut(places[other as usize] as usize) {
            *mark = person;
        }
    }
}

/// The size of a clique, in which everyone has worked with everyone else, grown from the first person.
pub async fn clique_size(graph: &Graph, pace: &Pace) -> u32 {
    let mut candidates: Vec<Person> = (0..graph.people()).collect();
    let mut size = 0;
    while let Some(&member) = candidates.first() {
        candidates.retain(|&other| are_co_workers(graph, member, other));
        size += 1;
        pace.spend(12 * candidates.len()).await;
    }
    size
}

/// Splits everyone into cliques, and counts those beyond the two from each who could travel.
pub async fn surplus_in_cliques(graph: &Graph, pace: &Pace) -> u32 {
    // Each clique is numbered after its first member.
    let mut clique_of: Vec<usize> = Vec::new();
    let mut sizes = vec![0u32; graph.people() as usize];
    let mut known = sizes.clone();
    for person in 0..graph.people() {
        let cliques = || co_workers_below(graph, person, person).iter().map(|&other| clique_of[other as usize]);
        cliques().for_each(|clique| known[clique] += 1);
        let open = cliques().filter(|&clique| known[clique] == sizes[clique]);
        let joined = open.max_by_key(|&clique| sizes[clique]).unwrap_or(person as usize);
        cliques().for_each(|clique| known[clique] = 0);
        sizes[joined] += 1;
        clique_of.push(joined);
        pace.spend(4 * graph.co_workers(person).len()).await;
    }
    sizes.iter().map(|size| size.saturating_sub(2)).sum()
}
