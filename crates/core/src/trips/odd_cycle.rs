//! The shortest odd cycle (the odd girth), which shows that a graph is not bipartite.

use super::{Graph, Pair, Person};

/// People who each worked with the next, and the last with the first. There is an odd number of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OddCycle {
    /// Each person once, from the earliest in the roster towards the earlier of their two neighbours.
    pub people: Vec<Person>,
    /// Whether it is proved that none is shorter. It always is when people × pairs ≤ 10^7.
    pub shortest: bool,
}

/// No search starts after this many looks at a co-worker. There is at most one search for each person,
/// and it looks at each pair at most twice, so this suffices when people × pairs ≤ 10^7.
const MOST_LOOKS: u64 = 20_000_000;

const UNSEEN: u32 = u32::MAX;
const REMOVED: u32 = u32::MAX - 1;

/// `clashing` holds the pairs that share a trip in some placing of everyone; the graph has an odd cycle.
///
/// Every odd cycle uses one of those pairs, so it is enough to search breadth-first from one person of
/// each. A search goes only as deep as could beat the best so far, and later searches leave its start
/// out. That is O(people × pairs) at worst, and usually about one pass.
pub(super) fn shortest(graph: &Graph, clashing: &[Pair]) -> OddCycle {
    let people = graph.people() as usize;
    let mut search = Search { depth: vec![UNSEEN; people], parent: vec![0; people], queue: Vec::new(), looks: 0 };
    let mut best: Vec<Person> = Vec::new();
    let mut unsearched = clashing.iter().peekable();
    let mut from_best = false;
    let shortest = loop {
        let is_done = |person: Person| search.depth[person as usize] == REMOVED;
        while unsearched.next_if(|pair| is_done(pair[0]) || is_done(pair[1])).is_some() {}
        let Some(&&[clasher, _]) = unsearched.peek().filter(|_| best.len() != 3) else { break true };
        if search.looks >= MOST_LOOKS {
            break false;
        }
        // One stray pair can make half of all pairs clash. It lies on the best cycle, so every other
        // search starts there, in case there is no time for them all.
        let on_best = if from_best { best.iter().copied().find(|&person| !is_done(person)) } else { None };
        from_best = !from_best;
        let to_beat = if best.is_empty() { u32::MAX } else { best.len() as u32 };
        if let Some(cycle) = search.around(graph, on_best.unwrap_or(clasher), to_beat) {
            best = cycle;
        }
    };
    OddCycle { people: in_usual_order(best), shortest }
}

/// Turns a cycle to start at its earliest person and go on to the earlier neighbour.
pub(super) fn in_usual_order(mut cycle: Vec<Person>) -> Vec<Person> {
    let earliest = (0..cycle.len()).min_by_key(|&at| cycle[at]).unwrap_or(0);
    cycle.rotate_left(earliest);
    if let [_, rest @ ..] = &mut cycle[..]
        && rest.first() > rest.last()
    {
        rest.reverse();
    }
    cycle
}

struct Search {
    depth: Vec<u32>,
    parent: Vec<Person>,
    queue: Vec<Person>,
    looks: u64,
}

impl Search {
    /// An odd cycle shorter than `to_beat`. None means that no such cycle passes through `start`.
    fn around(&mut self, graph: &Graph, start: Person, to_beat: u32) -> Option<Vec<Person>> {
        let cycle = self.level_pair(graph, start, to_beat).map(|pair| self.close(pair));
        for person in self.queue.drain(..) {
            self.depth[person as usize] = UNSEEN;
        }
        self.depth[start as usize] = REMOVED;
        cycle
    }

    /// The nearest two co-workers who are equally far from `start`.
    fn level_pair(&mut self, graph: &Graph, start: Person, to_beat: u32) -> Option<Pair> {
        self.depth[start as usize] = 0;
        self.queue.push(start);
        let mut head = 0;
        while let Some(&person) = self.queue.get(head) {
            head += 1;
            let depth = self.depth[person as usize];
            if 2 * depth + 1 >= to_beat {
                break;
            }
            self.looks += graph.co_workers(person).len() as u64;
            for &other in graph.co_workers(person) {
                if self.depth[other as usize] == depth {
                    return Some([person, other]);
                } else if self.depth[other as usize] == UNSEEN {
                    self.depth[other as usize] = depth + 1;
                    self.parent[other as usize] = person;
                    self.queue.push(other);
                }
            }
        }
        None
    }

    /// Follows both people back until their ways meet.
    fn close(&self, [mut a, mut b]: Pair) -> Vec<Person> {
        let (mut up, mut down) = (Vec::new(), Vec::new());
        while a != b {
            up.push(a);
            down.push(b);
            (a, b) = (self.parent[a as usize], self.parent[b as usize]);
        }
        up.push(a);
        up.extend(down.iter().rev());
        up
    }
}
