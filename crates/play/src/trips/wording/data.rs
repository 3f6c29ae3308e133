//! A method's working data, and how its run ends.

use triptych_core::trips::steps::{Ending, Method, Replay};
use triptych_core::trips::{Person, Roster};
use triptych_core::{CollectVec, Message, msg};

use super::name;
use crate::puzzle::Datum;

pub fn working_data(roster: &Roster, method: Method, replay: &Replay) -> Vec<Datum> {
    let snapshot = replay.snapshot();
    let named = |&person: &Person| name(roster, person);
    // Those who are still to be placed, each with the number that they are sorted by.
    let in_order = |label: Message, key: &dyn Fn(Person) -> Option<u32>| {
        let waiting = snapshot.order.iter().filter(|&&person| snapshot.trip_of[person as usize].is_none());
        let keyed = waiting.filter_map(|person| Some((person, key(*person)?))).collect_vec();
        let entry = |(person, count)| msg!("trips-data-entry", person = named(person), count);
        Datum::new(label, &mut keyed.into_iter().map(entry))
    };
    let queue = |label: Message| Datum::new(label, &mut snapshot.waiting.iter().map(named));
    let stack = |label: Message| Datum::new(label, &mut snapshot.waiting.iter().rev().map(named));
    let mut data = match method {
        _ if snapshot.clash.is_some() => {
            vec![Datum::new(msg!("trips-data-traced"), &mut snapshot.traced.iter().map(named))]
        }
        Method::Greedy if snapshot.companions.is_empty() => Vec::new(),
        Method::Greedy => {
            vec![in_order(msg!("trips-data-by-companions"), &|person| {
                snapshot.companions.get(person as usize).copied()
            })]
        }
        Method::Backtracking => vec![stack(msg!("trips-data-placed"))],
        Method::Propagation => vec![
            queue(msg!("trips-data-newly-placed")),
            in_order(msg!("trips-data-by-degree"), &|person| Some(replay.graph().co_workers(person).len() as u32)),
        ],
        Method::Bfs => vec![queue(msg!("trips-data-queue"))],
        Method::Dfs => vec![stack(msg!("trips-data-stack"))],
    };
    let mut totals = vec![msg!("trips-data-placements", count = snapshot.placements)];
    match method {
        Method::Greedy => {}
        Method::Backtracking => totals.push(msg!("trips-data-undos", count = snapshot.undos)),
        _ => totals.push(msg!("trips-data-components", count = snapshot.groups)),
    }
    data.push(Datum::new(msg!("trips-data-so-far"), &mut totals.into_iter()));
    data
}

pub fn outcome(ending: Ending) -> Message {
    match ending {
        Ending::Split => msg!("trips-ends-split"),
        Ending::OddCycle => msg!("trips-ends-no-split"),
        Ending::Stuck => msg!("trips-ends-stuck"),
        Ending::Capped => msg!("trips-ends-capped"),
    }
}
