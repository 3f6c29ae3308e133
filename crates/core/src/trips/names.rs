//! Distinct names, numbered in order of arrival and kept end to end in one string.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::FixedState;
use hashbrown::HashTable;

/// A string interner. Finding a name costs one hash and, as a rule, one comparison.
#[derive(Clone, Debug, Default)]
pub struct Names {
    text: String,
    ends: Vec<u32>,
    table: HashTable<Entry>,
}

/// It repeats the name's place in the text, which saves a search one cache miss.
#[derive(Clone, Copy, Debug)]
struct Entry {
    start: u32,
    end: u32,
    number: u32,
}

impl Entry {
    #[inline]
    fn name(self, text: &str) -> &[u8] {
        &text.as_bytes()[self.start as usize..self.end as usize]
    }
}

impl PartialEq for Names {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text && self.ends == other.ends
    }
}

impl Eq for Names {}

impl Names {
    /// Room for `count` names, as growing the table hashes every name again.
    pub fn with_capacity(count: u32) -> Self {
        Names { table: HashTable::with_capacity(count as usize), ..Names::default() }
    }

    pub fn count(&self) -> u32 {
        self.ends.len() as u32
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    pub fn get(&self, number: u32) -> &str {
        let start = if number == 0 { 0 } else { self.ends[number as usize - 1] };
        &self.text[start as usize..self.ends[number as usize] as usize]
    }

    #[inline]
    pub fn find(&self, name: &str) -> Option<u32> {
        let name = name.as_bytes();
        self.table.find(hash(name), |entry| equal(entry.name(&self.text), name)).map(|entry| entry.number)
    }

    /// Adds a name that [`Names::find`] did not find.
    #[inline(never)]
    pub fn add(&mut self, name: &str) -> u32 {
        let (start, number) = (self.text.len() as u32, self.count());
        self.text.push_str(name);
        let end = self.text.len() as u32;
        self.ends.push(end);
        self.table
            .insert_unique(hash(name.as_bytes()), Entry { start, end, number }, |entry| hash(entry.name(&self.text)));
        number
    }

    /// The number of a name, which is added if new.
    pub fn number(&mut self, name: &str) -> u32 {
        self.find(name).unwrap_or_else(|| self.add(name))
    }
}

#[inline]
fn hash(name: &[u8]) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    // In pieces this short, foldhash needs none of its 1.8 kB of code for long text.
    let (pieces, rest) = name.as_chunks();
    pieces.iter().for_each(|&piece| hasher.write_u128(u128::from_le_bytes(piece)));
    hasher.write(&rest[..name.len() & 15]);
    hasher.finish()
}

/// Compares eight bytes at a time. In wasm `==` goes byte by byte, which makes a search about 40% slower.
#[inline]
fn equal(a: &[u8], b: &[u8]) -> bool {
    let same = |(&a, &b): (&[u8; 8], &[u8; 8])| u64::from_le_bytes(a) == u64::from_le_bytes(b);
    match a.last_chunk().zip(b.last_chunk()) {
        Some(last) => a.len() == b.len() && same(last) && a.as_chunks().0.iter().zip(b.as_chunks().0).all(same),
        None => a == b,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_differ_in_any_one_byte_or_in_length_are_told_apart() {
        let mut all = Vec::new();
        for length in 0..30 {
            all.push("a".repeat(length));
            all.extend((0..length).map(|at| format!("{}b{}", "a".repeat(at), "a".repeat(length - at - 1))));
        }
        let mut names = Names::default();
        for (number, name) in (0..).zip(&all) {
            assert_eq!(names.number(name), number);
        }
        for (number, name) in (0..).zip(&all) {
            assert_eq!((names.find(name), names.get(number)), (Some(number), name.as_str()));
            assert_eq!(all.iter().filter(|other| equal(name.as_bytes(), other.as_bytes())).count(), 1);
        }
    }
}
