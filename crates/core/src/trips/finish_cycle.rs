//! Extends a learner's path to an odd cycle, for hints. The answer is exact.

use super::{Graph, Person, Roster, Solution, solve, split};
use crate::CollectVec;

/// What can become of a partly picked cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CycleOutlook {
    /// The people picked are an odd cycle already.
    Finished,
    /// It can grow into an odd cycle, and still can with this person added at the end.
    Next { person: Person },
    /// No odd cycle starts with these people. The first `keep` of them are the longest start that can be finished.
    Spoiled { keep: u32 },
    /// The roster has a split, and so no odd cycle at all.
    NoOddCycle,
}

/// `path` is the people picked so far, in order; it may be empty, or break the rules.
///
/// The next person is the one with the shortest way round of the right parity. Each co-worker tried costs
/// linear time, and the first nearly always serves.
pub fn finish_odd_cycle(roster: &Roster, path: &[Person]) -> CycleOutlook {
    let Some((&first, &last)) = path.first().zip(path.last()) else {
        return match solve(roster) {
            Solution::OddCycle(cycle) => CycleOutlook::Next { person: cycle.people[0] },
            Solution::Split(_) => CycleOutlook::NoOddCycle,
        };
    };
    if split(roster).is_some() {
        return CycleOutlook::NoOddCycle;
    }
    let graph = Graph::of(roster);
    let legal = legal_length(&graph, path);
    if legal == path.len() {
        if path.len() % 2 == 1 && graph.co_workers(last).contains(&first) {
            return CycleOutlook::Finished;
        }
        if let Some(person) = next_person(&graph, path) {
            return CycleOutlook::Next { person };
        }
    }
    // Every start of a path that can be finished can be finished too.
    let lengths: Vec<usize> = (1..=legal).collect_vec();
    CycleOutlook::Spoiled { keep: lengths.partition_point(|&length| can_close(&graph, &path[..length])) as u32 }
}

/// How far `path` is a chain of different co-workers.
fn legal_length(graph: &Graph, path: &[Person]) -> usize {
    let mut picked = vec![false; graph.people() as usize];
    let legal = |&at: &usize| {
        let fresh = picked.get_mut(path[at] as usize).is_some_and(|picked| !std::mem::replace(picked, true));
        fresh && (at == 0 || graph.co_workers(path[at - 1]).contains(&path[at]))
    };
    (0..path.len()).take_while(legal).count()
}

const UNSEEN: u32 = u32::MAX;
const PICKED: u32 = u32::MAX - 1;

fn next_person(graph: &Graph, path: &[Person]) -> Option<Person> {
    let ways_back = ways_back(graph, path);
    // With the next person, the path has `path.len()` pairs; the way back must make the total odd.
    let parity = (path.len() + 1) % 2;
    let rank = |&person: &Person| u64::from(ways_back[person as usize][parity]) << 32 | u64::from(person);
    let mut ranked: Vec<u64> = graph.co_workers(*path.last()?).iter().map(rank).collect_vec();
    ranked.retain(|rank| rank >> 32 < u64::from(PICKED));
    crate::sort::keys(&mut ranked);
    if ranked.len() > 1 && !can_close(graph, path) {
        return None;
    }
    ranked.into_iter().map(|rank| rank as Person).find(|&person| can_close(graph, &[path, &[person]].concat()))
}

/// For each person off the path, the shortest even walk and odd walk to its start that avoid the rest of it.
fn ways_back(graph: &Graph, path: &[Person]) -> Vec<[u32; 2]> {
    let mut lengths = vec![[UNSEEN; 2]; graph.people() as usize];
    for &person in path {
        lengths[person as usize] = [PICKED; 2];
    }
    let mut queue = vec![(path[0], 0)];
    let mut head = 0;
    while let Some(&(person, length)) = queue.get(head) {
        head += 1;
        for &other in graph.co_workers(person) {
            let known = &mut lengths[other as usize][(length as usize + 1) % 2];
            if *known == UNSEEN {
                *known = length + 1;
                queue.push((other, length + 1));
            }
        }
    }
    lengths
}

/// Whether some odd cycle starts with this legal, non-empty path.
///
/// Treat the path as one edge between its ends. In a block (a biconnected component) that has an odd
/// cycle, every edge lies on one. So a depth-first search that sets out along
/// the path need only find a back edge that closes an odd cycle within the path's own block.
fn can_close(graph: &Graph, path: &[Person]) -> bool {
    struct Visit {
        person: Person,
        looked: usize,
        /// The least depth that a back edge reaches from here or below.
        reach: u32,
        /// Whether the block of the edge that led here is known to have an odd cycle.
        odd: bool,
    }
    let visit = |person| Visit { person, looked: 0, reach: UNSEEN, odd: false };

    let mut depths = vec![UNSEEN; graph.people() as usize];
    for &person in path {
        depths[person as usize] = PICKED;
    }
    let last = path[path.len() - 1];
    depths[path[0] as usize] = 0;
    depths[last as usize] = path.len() as u32 - 1;
    let mut stack = vec![visit(last)];
    while let Some(mut top) = stack.pop() {
        let depth = depths[top.person as usize];
        if let Some(&other) = graph.co_workers(top.person).get(top.looked) {
            top.looked += 1;
            let other_depth = depths[other as usize];
            if other_depth < depth {
                top.reach = top.reach.min(other_depth);
                top.odd |= (depth - other_depth).is_multiple_of(2);
            }
            stack.push(top);
            if other_depth == UNSEEN {
                depths[other as usize] = depth + 1;
                stack.push(visit(other));
            }
        } else if let Some(parent) = stack.last_mut() {
            // A path of one person belongs to every block that hangs from them.
            if top.reach < depth - 1 || depth == 1 {
                parent.reach = parent.reach.min(top.reach);
                parent.odd |= top.odd;
            }
        } else {
            return top.odd;
        }
    }
    false
}
