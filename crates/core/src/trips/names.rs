//! Distinct names, numbered in order of arrival and kept end to end in one string.

/// Finding a name costs one hash and, as a rule, one comparison.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names {
    text: String,
    ends: Vec<u32>,
    /// Open addressing, at most half full. A slot is 0, or a hash above its name's number plus one.
    slots: Vec<u64>,
}

impl Names {
    pub fn count(&self) -> u32 {
        self.ends.len() as u32
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    pub fn get(&self, number: u32) -> &str {
        &self.text[self.span(number as usize)]
    }

    fn span(&self, number: usize) -> std::ops::Range<usize> {
        let start = if number == 0 { 0 } else { self.ends[number - 1] };
        start as usize..self.ends[number] as usize
    }

    #[inline(never)]
    pub fn find(&self, name: &str) -> Option<u32> {
        let mask = self.slots.len().checked_sub(1)?;
        let hash = hash(name.as_bytes());
        let mut at = hash as usize & mask;
        loop {
            let slot = self.slots[at];
            let number = (slot as u32).checked_sub(1)?;
            if (slot >> 32) as u32 == hash && same(&self.text.as_bytes()[self.span(number as usize)], name.as_bytes()) {
                return Some(number);
            }
            at = (at + 1) & mask;
        }
    }

    /// Brings what finding these will read into the processor's cache. Among many names a search is mostly three
    /// waits for memory, and here the two searches wait together.
    #[inline(never)]
    pub fn prefetch(&self, a: &str, b: &str) {
        const CACHED_ANYWAY: usize = 1 << 14;
        if self.slots.len() > CACHED_ANYWAY {
            let (mask, a, b) = (self.slots.len() - 1, hash(a.as_bytes()), hash(b.as_bytes()));
            let (a, b) = (self.slots[a as usize & mask] as u32, self.slots[b as usize & mask] as u32);
            let (a, b) = (self.ends[a.saturating_sub(1) as usize], self.ends[b.saturating_sub(1) as usize]);
            let last_byte = |end: u32| self.text.as_bytes().get((end as usize).wrapping_sub(1)).copied();
            std::hint::black_box((last_byte(a), last_byte(b)));
        }
    }

    /// Adds a name that [`Names::find`] did not find.
    #[inline(never)]
    pub fn add(&mut self, name: &str) -> u32 {
        if 2 * self.ends.len() >= self.slots.len() {
            let larger = vec![0; (2 * self.slots.len()).max(16)];
            for slot in std::mem::replace(&mut self.slots, larger).into_iter().filter(|&slot| slot != 0) {
                self.place(slot);
            }
        }
        self.text.push_str(name);
        self.ends.push(self.text.len() as u32);
        self.place(u64::from(hash(name.as_bytes())) << 32 | u64::from(self.count()));
        self.count() - 1
    }

    /// The number of a name, which is added if new.
    pub fn number(&mut self, name: &str) -> u32 {
        self.find(name).unwrap_or_else(|| self.add(name))
    }

    fn place(&mut self, slot: u64) {
        let mask = self.slots.len() - 1;
        let mut at = (slot >> 32) as usize & mask;
        while self.slots[at] != 0 {
            at = (at + 1) & mask;
        }
        self.slots[at] = slot;
    }
}

/// The last eight bytes, or all of fewer, as one word.
fn tail(bytes: &[u8]) -> u64 {
    match bytes.last_chunk() {
        Some(&last) => u64::from_le_bytes(last),
        None => bytes.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)),
    }
}

fn hash(bytes: &[u8]) -> u32 {
    let mix = |state: u64, word: u64| {
        let product = (state ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 32
    };
    let front =
        bytes.as_chunks().0.iter().fold(bytes.len() as u64, |state, &word| mix(state, u64::from_le_bytes(word)));
    (mix(mix(front, tail(bytes)), 0) >> 32) as u32
}

/// Compares a word at a time, where `==` would go byte by byte in wasm.
fn same(a: &[u8], b: &[u8]) -> bool {
    let mut words = a.as_chunks().0.iter().zip(b.as_chunks().0);
    a.len() == b.len() && tail(a) == tail(b) && words.all(|(&a, &b)| u64::from_le_bytes(a) == u64::from_le_bytes(b))
}
