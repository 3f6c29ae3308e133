//! What is known to hold in every cover: lists of claims of which at least one is true.

/// That a tile is laid (`2 * tile`) or that it is not (`2 * tile + 1`). `claim ^ 1` is the opposite claim.
pub type Claim = u32;

/// Each clause watches its first two claims, and needs a look only when one of those turns false.
pub struct Clauses {
    /// Each clause is its length and then its claims, and is known by where its claims begin.
    store: Vec<u32>,
    /// For each claim, the clauses that watch it, each with another of its claims that may spare the look.
    pub watching: Vec<Vec<(u32, Claim)>>,
}

impl Clauses {
    pub fn new(tiles: usize) -> Self {
        Clauses { store: Vec::new(), watching: vec![Vec::new(); 2 * tiles] }
    }

    pub fn size(&self) -> usize {
        self.store.len()
    }

    pub fn add(&mut self, claims: &[Claim]) -> u32 {
        self.store.push(claims.len() as u32);
        let clause = self.store.len() as u32;
        self.store.extend_from_slice(claims);
        if let [first, second, ..] = *claims {
            self.watching[first as usize].push((clause, second));
            self.watching[second as usize].push((clause, first));
        }
        clause
    }

    pub fn claims(&mut self, clause: u32) -> &mut [Claim] {
        let length = self.store[clause as usize - 1] as usize;
        &mut self.store[clause as usize..][..length]
    }

    /// Keeps the clauses in the first `given` words, and short ones after them up to `room` more. This renames clauses.
    pub fn forget(&mut self, given: usize, room: usize) {
        let store = std::mem::take(&mut self.store);
        self.watching.iter_mut().for_each(|watchers| *watchers = Vec::new());
        let mut at = 0;
        while let Some(&length) = store.get(at) {
            if at < given || length <= 12 && self.size() < given + room {
                self.add(&store[at + 1..][..length as usize]);
            }
            at += 1 + length as usize;
        }
    }
}
