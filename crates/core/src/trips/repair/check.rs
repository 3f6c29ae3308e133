//! Judges a plan. Shares nothing with the searches.

use super::model::Plan;
use crate::trips::Graph;

/// Whether `plan` names each person exactly once, with no co-workers on one trip.
pub fn check_plan(graph: &Graph, plan: &Plan) -> bool {
    let home = plan.trips.len();
    let mut places = vec![None; graph.people() as usize];
    for (place, people) in plan.trips.iter().chain([&plan.home]).enumerate() {
        for &person in people {
            match places.get_mut(person as usize) {
                Some(slot @ None) => *slot = Some(place),
                _ => return false,
            }
        }
    }
    (0..graph.people()).all(|person| match places[person as usize] {
        None => false,
        Some(place) => {
            place == home || graph.co_workers(person).iter().all(|&other| places[other as usize] != Some(place))
        }
    })
}
