//! A method's working data, and how its run ends.

use triptych_core::phrase::count;
use triptych_core::trips::steps::{Ending, Method, Replay};
use triptych_core::trips::{Person, Roster};

use super::name;
use crate::puzzle::Datum;

pub fn working_data(roster: &Roster, method: Method, replay: &Replay) -> Vec<Datum> {
    let snapshot = replay.snapshot();
    let named = |&person: &Person| name(roster, person);
    // Those who are still to be placed, each with the number that they are sorted by.
    let in_order = |label, key: &dyn Fn(Person) -> Option<u32>| {
        let waiting = snapshot.order.iter().filter(|&&person| snapshot.trip_of[person as usize].is_none());
        let keyed: Vec<_> = waiting.filter_map(|person| Some((person, key(*person)?))).collect();
        Datum::new(label, &mut keyed.into_iter().map(|(person, key)| format!("{} ({key})", named(person))))
    };
    let queue = |label| Datum::new(label, &mut snapshot.waiting.iter().map(named));
    let stack = |label| Datum::new(label, &mut snapshot.waiting.iter().rev().map(named));
    let mut data = match method {
        _ if snapshot.clash.is_some() => vec![Datum::new("Traced back", &mut snapshot.traced.iter().map(named))],
        Method::Greedy if snapshot.companions.is_empty() => Vec::new(),
        Method::Greedy => {
            vec![in_order("To place (companions)", &|person| snapshot.companions.get(person as usize).copied())]
        }
        Method::Backtracking => vec![stack("Placed, latest first")],
        Method::Propagation => vec![
            queue("Newly placed"),
            in_order("To place (co-workers)", &|person| Some(replay.graph().co_workers(person).len() as u32)),
        ],
        Method::Bfs => vec![queue("Queue, front first")],
        Method::Dfs => vec![stack("Stack, top first")],
    };
    let mut tally = vec![count(snapshot.placements as usize, "placement", "placements")];
    match method {
        Method::Greedy => {}
        Method::Backtracking => tally.push(count(snapshot.undos as usize, "undo", "undos")),
        _ => tally.push(count(snapshot.groups as usize, "group started", "groups started")),
    }
    data.push(Datum::new("So far", &mut tally.into_iter()));
    data
}

pub fn outcome(ending: Ending) -> &'static str {
    match ending {
        Ending::Split => "a split",
        Ending::OddCycle => "no split",
        Ending::Stuck => "stuck",
        Ending::Capped => "gave up",
    }
}
