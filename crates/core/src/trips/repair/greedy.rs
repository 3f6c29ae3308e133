//! Greedy graph colouring (first fit): each person in turn takes the first trip that holds no co-worker. Linear time.
//!
//! The searches run it in breadth-first and smallest-last order. DSATUR, which picks the order as it goes, is the usual
//! alternative; smallest-last order is used because the k-cores need it anyway.

use super::model::{Goal, HOME, Place, Plan, drop_empty_trips};
use crate::pace::Pace;
use crate::trips::{Graph, Person};

/// Puts each of `people` who is at home on the first of `trips` trips that holds none of their co-workers, if any does.
pub fn colour(graph: &Graph, people: &mut dyn Iterator<Item = Person>, trips: u32, places: &mut [Place]) {
    let mut closed_to = vec![Person::MAX; trips as usize];
    for person in people {
        if places[person as usize] != HOME {
            continue;
        }
        close_trips(graph, person, places, &mut closed_to);
        places[person as usize] = closed_to.iter().position(|&mark| mark != person).map_or(HOME, |trip| trip as Place);
    }
}

/// Places everyone as [`colour`] does, in this order, and pauses on the way.
pub async fn colour_all(graph: &Graph, order: &[Person], trips: u32, pace: &Pace) -> Vec<Place> {
    let mut places = vec![HOME; graph.people() as usize];
    for people in order.chunks(64) {
        colour(graph, &mut people.iter().copied(), trips, &mut places);
        pace.spend(people.iter().map(|&person| 2 * graph.co_workers(person).len()).sum()).await;
    }
    places
}

/// Everyone in roster order, on the first trip that can take them.
pub fn plan(graph: &Graph, goal: Goal) -> Plan {
    let mut places = vec![HOME; graph.people() as usize];
    let most = if goal == Goal::FewestLeftHome { 2 } else { graph.people() };
    colour(graph, &mut (0..graph.people()), most, &mut places);
    let trips = if goal == Goal::FewestLeftHome { 2 } else { drop_empty_trips(&mut places) };
    Plan::of(&mut places.into_iter(), trips)
}

/// Marks with `person` each trip that holds one of their co-workers.
pub fn close_trips(graph: &Graph, person: Person, places: &[Place], closed_to: &mut [Person]) {
    for &other in graph.co_workers(person) {
        if let Some(mark) = closed_to.get_mut(places[other as usize] as usize) {
            *mark = person;
        }
    }
}
