//! The weighted graph of parties, on which the searches work.

use super::parties::{Parties, Party, UNPLACED};
use crate::CollectVec;
use crate::pace::Pace;
use crate::trips::Graph;

/// More than all the pairs of any roster.
const NEVER_TOGETHER: u32 = 1 << 24;

/// The pairs between two parties.
#[derive(Clone, Copy)]
pub struct Edge {
    other: u32,
    pub weight: u32,
}

impl Edge {
    pub fn other(self) -> Party {
        self.other as Party
    }
}

/// Where the edge to `other` is in a party's list.
pub fn find_edge(edges: &[Edge], other: Party) -> Option<usize> {
    edges.binary_search_by_key(&other, |edge| edge.other()).ok()
}

pub struct Problem<'a> {
    pub parties: &'a Parties,
    /// Each party's edges, sorted. Pinned parties never share a trip, which an edge of a huge weight tells the bounds.
    pub edges: Vec<Vec<Edge>>,
    /// The clashes within parties, which every plan has.
    pub fixed: u32,
    pub earlier: &'a Earlier,
}

impl<'a> Problem<'a> {
    /// O(pairs × log people).
    pub async fn new(graph: &Graph, parties: &'a Parties, earlier: &'a Earlier, pace: &Pace) -> Problem<'a> {
        let (mut edges, mut inner_ends) = (Vec::new(), 0);
        let (mut weights, mut others) = (vec![0; parties.count()], Vec::new());
        let pinned = parties.pins.len();
        for (party, people) in parties.members.iter().enumerate() {
            if party < pinned {
                others.extend(0..pinned as u32);
                weights[..pinned].fill(NEVER_TOGETHER);
            }
            for &person in people {
                for &co_worker in graph.co_workers(person) {
                    let other = parties.party_of[co_worker as usize];
                    inner_ends += u32::from(other as Party == party);
                    others.extend((weights[other as usize] == 0).then_some(other));
                    weights[other as usize] += 1;
                }
                pace.spend(20 + 12 * graph.co_workers(person).len()).await;
            }
            crate::sort::numbers(&mut others);
            let all =
                others.drain(..).map(|other| Edge { other, weight: std::mem::take(&mut weights[other as usize]) });
            edges.push(all.filter(|edge| edge.other() != party).collect_vec());
        }
        Problem { parties, edges, fixed: inner_ends / 2, earlier }
    }
}

/// What it costs to depart from an earlier plan.
pub struct Earlier {
    trips: usize,
    /// For each party and trip, the members who were on another trip.
    moves: Vec<u16>,
    /// For each party, the trip that most of its members were on, or [`UNPLACED`].
    pub usual: Vec<u8>,
}

impl Earlier {
    /// People past the end of `trip_of` had no trip, so with an empty list nobody counts as moved.
    pub fn new(parties: &Parties, trip_of: &[Option<u32>]) -> Earlier {
        let trips = parties.trips();
        let (mut moves, mut usual) = (Vec::new(), Vec::new());
        for people in &parties.members {
            let were_on = people.iter().filter_map(|&person| *trip_of.get(person as usize)?);
            let were_on = were_on.map(|trip| trip as usize).filter(|&trip| trip < trips);
            let (start, count) = (moves.len(), were_on.clone().count() as u16);
            moves.resize(start + trips, count);
            were_on.clone().for_each(|trip| moves[start + trip] -= 1);
            usual.push(were_on.min_by_key(|&trip| moves[start + trip]).map_or(UNPLACED, |trip| trip as u8));
        }
        Earlier { trips, moves, usual }
    }

    pub fn moves(&self, party: Party, trip: usize) -> u32 {
        self.moves[party * self.trips + trip].into()
    }

    /// The moves that the party has on any trip.
    pub fn fewest_moves(&self, party: Party) -> u32 {
        if self.usual[party] == UNPLACED { 0 } else { self.moves(party, self.usual[party].into()) }
    }

    pub fn total_moves(&self, trips: &[u8]) -> u32 {
        trips.iter().enumerate().map(|(party, &trip)| self.moves(party, trip.into())).sum()
    }
}
