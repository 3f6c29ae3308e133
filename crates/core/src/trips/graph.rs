//! Who has worked with whom, as adjacency lists in compressed sparse row (CSR) form.

use std::rc::Rc;

use super::{Pair, Person, Roster};

/// Each person's co-workers, in the order of the pairs, all in one array. Clones share it.
#[derive(Clone, Debug)]
pub struct Graph {
    starts: Vec<u32>,
    co_workers: Rc<Vec<Person>>,
}

impl Graph {
    /// Everyone in `pairs` must be below `people`. Loops are left out; repeats are kept.
    pub fn new(people: u32, pairs: &[Pair]) -> Self {
        let proper = || pairs.iter().filter(|[a, b]| a != b);
        let mut starts = vec![0; people as usize + 1];
        for &[a, b] in proper() {
            starts[a as usize] += 1;
            starts[b as usize] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        // Filling backwards moves each mark from the end of its list to the start.
        let mut co_workers = vec![0; total as usize];
        for &[a, b] in proper().rev() {
            for (person, other) in [(a, b), (b, a)] {
                starts[person as usize] -= 1;
                co_workers[starts[person as usize] as usize] = other;
            }
        }
        Graph::from_lists(starts, co_workers)
    }

    /// Each person's list begins at their entry in `starts`, which ends with the total. Each pair is in two lists.
    pub(super) fn from_lists(starts: Vec<u32>, co_workers: Vec<Person>) -> Self {
        Graph { starts, co_workers: Rc::new(co_workers) }
    }

    pub fn of(roster: &Roster) -> Self {
        Graph::new(roster.people(), roster.pairs())
    }

    pub fn people(&self) -> u32 {
        self.starts.len() as u32 - 1
    }

    pub fn pair_count(&self) -> usize {
        self.co_workers.len() / 2
    }

    pub fn co_workers(&self, person: Person) -> &[Person] {
        let person = person as usize;
        &self.co_workers[self.starts[person] as usize..self.starts[person + 1] as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn co_workers_come_in_the_order_of_the_pairs_without_loops() {
        let graph = Graph::new(4, &[[0, 2], [1, 1], [1, 0], [2, 1]]);
        let lists: Vec<_> = (0..4).map(|person| graph.co_workers(person)).collect();
        assert_eq!(lists, [&[2, 1][..], &[0, 2], &[0, 1], &[]]);
    }
}
