//! Finds a split, or the odd cycle that rules one out.

use crate::msg;
use serde::Serialize;
use ts_rs::TS;

use super::two_colour::two_colour;
use super::{Graph, OddCycle, Pair, Person, Roster, Split, odd_cycle};
use crate::{Error, Result, limits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// The first member of each connected component is on the first trip.
    Split(Split),
    OddCycle(OddCycle),
}

/// Why there is a split, or none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum TripEvidence<P = Person> {
    /// No pair shares a trip. `sizes` counts the people on each, and there are 2^`groups` such splits.
    NoClash { groups: u32, sizes: [u32; 2] },
    /// As "no-clash", and no split has a smaller larger trip.
    MostEven { groups: u32, sizes: [u32; 2] },
    /// Trips must alternate round `cycle`, whose length is odd. `shortest`: it is proved that none is shorter.
    OddCycle { cycle: Vec<P>, shortest: bool },
}

impl Solution {
    /// `balanced` says that the split came from [`balance`](super::balance).
    pub fn evidence(&self, balanced: bool) -> TripEvidence {
        match self {
            Solution::Split(split) if balanced => TripEvidence::MostEven { groups: split.groups, sizes: split.sizes() },
            Solution::Split(split) => TripEvidence::NoClash { groups: split.groups, sizes: split.sizes() },
            Solution::OddCycle(odd) => TripEvidence::OddCycle { cycle: odd.people.clone(), shortest: odd.shortest },
        }
    }
}

/// A split, in nearly linear time, or else a short odd cycle.
///
/// ```
/// use triptych_core::trips::{RosterBuilder, Solution, solve};
///
/// let mut builder = RosterBuilder::default();
/// let [ann, bob] = [builder.person("Ann")?, builder.person("Bob")?];
/// builder.pair(ann, bob)?;
/// let Solution::Split(split) = solve(&builder.finish()) else { unreachable!() };
/// assert_eq!(split.trips(), [[ann], [bob]]);
/// # Ok::<(), triptych_core::Error>(())
/// ```
pub fn solve(roster: &Roster) -> Solution {
    solve_pairs(roster.people(), roster.pairs())
}

/// As [`solve`], for callers who have no use for the odd cycle.
pub fn split(roster: &Roster) -> Option<Split> {
    let (split, clashing) = two_colour(roster.people(), roster.pairs());
    clashing.is_empty().then_some(split)
}

/// As [`solve`], for people `0..count` and pairs `[a0, b0, a1, b1, ...]`. Loops are ignored.
pub fn split_graph(count: u32, edges: &[u32]) -> Result<Solution> {
    limits::within(msg!("argument-too-large", name = "count"), count.into(), limits::PEOPLE)?;
    limits::within(msg!("trips-too-many-pairs"), edges.len() as u64 / 2, limits::PAIRS)?;
    let (pairs, []) = edges.as_chunks() else {
        let length = edges.len();
        return Err(Error::invalid(msg!("trips-odd-edges", length)));
    };
    // The fold has no early exit, so it runs in SIMD.
    if edges.iter().fold(0, |most, &vertex| most.max(vertex)) >= count
        && let Some(at) = edges.iter().position(|&vertex| vertex >= count)
    {
        let vertex = edges[at];
        return Err(Error::invalid(msg!("trips-no-such-vertex", at, vertex, count)));
    }
    Ok(solve_pairs(count, pairs))
}

fn solve_pairs(people: u32, pairs: &[Pair]) -> Solution {
    let (split, clashing) = two_colour(people, pairs);
    if clashing.is_empty() {
        return Solution::Split(split);
    }
    Solution::OddCycle(odd_cycle::shortest(&Graph::new(people, pairs), &clashing))
}
