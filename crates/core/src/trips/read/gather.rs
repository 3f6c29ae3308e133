//! Where every reader puts what it finds: people under tidy names, pairs, and notes.

use super::words::{halves, holds, is_invisible, trim};
use super::{Compose, Parsed, Reading};
use crate::phrase::quoted;
use crate::trips::roster::{EXAMPLES, examples};
use crate::trips::{Person, Roster, RosterBuilder};
use crate::{Error, Position, Result, limits};

pub const TITLES: &str = "Skipped as a title or a remark";

pub struct Gather<'a> {
    pub text: &'a str,
    compose: Compose,
    builder: RosterBuilder,
    remarks: Vec<Remark>,
}

/// One kind of doubt, with its first few cases.
struct Remark {
    words: &'static str,
    first: Vec<String>,
    total: usize,
}

impl<'a> Gather<'a> {
    pub fn new(text: &'a str, compose: Compose) -> Self {
        Gather { text, compose, builder: RosterBuilder::default(), remarks: Vec::new() }
    }

    pub fn roster(&self) -> &Roster {
        self.builder.so_far()
    }

    /// The person of a typed name. Nearly every name has been met before, and so is tidy already.
    #[inline(never)]
    pub fn person(&mut self, name: &str) -> Result<Person> {
        if let Some(person) = self.roster().find(name) {
            return Ok(person);
        }
        if name.bytes().filter(|byte| matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}')).count() % 2 == 1 {
            self.remark("A bracket without its partner is taken as part of a name", name);
        } else if holds(name, "\n") {
            self.remark("A cell of several lines is read as one name", name);
        }
        if is_plain(name) { self.builder.person(name) } else { self.exact_person(&tidy(name)) }
    }

    /// The person of a name whose spaces are deliberate.
    #[inline(never)]
    pub fn exact_person(&mut self, name: &str) -> Result<Person> {
        match self.roster().find(name) {
            Some(person) => Ok(person),
            None => self.builder.person(&self.composed(name)),
        }
    }

    pub fn composed(&self, name: &str) -> String {
        // Everything below U+0300, whose first byte is 0xcc, is composed already.
        if name.bytes().any(|byte| byte >= 0xcc) { (self.compose)(name) } else { name.into() }
    }

    /// Adds `count` people, named by numbers from `first`.
    pub fn numbered(&mut self, first: u64, count: u64) -> Result<()> {
        limits::within("The number of people", count, limits::PEOPLE)?;
        (first..first + count).try_for_each(|number| self.builder.person(&number.to_string()).map(drop))
    }

    #[inline(never)]
    pub fn pair(&mut self, a: Person, b: Person) -> Result<()> {
        self.builder.pair(a, b)
    }

    pub fn expect_pairs(&self, more: u64) -> Result<()> {
        self.builder.expect_pairs(more)
    }

    /// Notes one more case of something. All cases with the same `words` make one note.
    #[inline(never)]
    pub fn remark(&mut self, words: &'static str, case: &str) {
        let at = self.remarks.iter().position(|remark| remark.words == words).unwrap_or_else(|| {
            self.remarks.push(Remark { words, first: Vec::new(), total: 0 });
            self.remarks.len() - 1
        });
        let remark = &mut self.remarks[at];
        remark.total += 1;
        if remark.first.len() < EXAMPLES {
            remark.first.push(quoted(&tidy(case)));
        }
    }

    pub fn forget_remarks(&mut self) {
        self.remarks.clear();
    }

    pub fn error(&self, at: usize, message: &str) -> Error {
        syntax(self.text, at, message)
    }

    /// Names that suggest that the text was cut in the wrong places, or damaged on its way here.
    fn remark_on_names(&mut self) {
        for person in 0..self.roster().people() {
            let name = self.roster().name(person);
            if !name.bytes().any(|byte| matches!(byte, b'#' | b'(' | b':' | 0xef)) {
                continue;
            }
            let extends_another =
                |mark| halves(name, mark).is_some_and(|(front, _)| self.roster().find(front).is_some());
            let words = match name.as_bytes() {
                [b'#', second, ..] if !second.is_ascii_digit() => {
                    "Read as names, since a comment needs a space after #"
                }
                _ if holds(name, "\u{fffd}") => "Letters were lost when this was saved, so people may be mixed up",
                _ if extends_another("(") || extends_another(":") => "Kept apart from the person with the shorter name",
                _ => continue,
            };
            let name = String::from(name);
            self.remark(words, &name);
        }
    }

    pub fn finish(mut self, reading: Reading) -> Parsed {
        self.remark_on_names();
        let note = |remark: &Remark| format!("{}: {}.", remark.words, examples(&remark.first, remark.total));
        let mut notes: Vec<_> = self.remarks.iter().map(note).collect();
        let (roster, more) = self.builder.finish();
        notes.extend(more);
        Parsed { roster, reading, notes }
    }
}

#[inline(never)]
pub fn syntax(text: &str, at: usize, message: &str) -> Error {
    Error::syntax(Position::of(text, at), message)
}

/// Where `part`, a slice of `text`, starts in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

fn is_plain(name: &str) -> bool {
    name.bytes().all(|byte| (b' '..=b'~').contains(&byte)) && name.trim_ascii() == name && !holds(name, "  ")
}

/// One plain space between words, and nothing invisible.
pub fn tidy(name: &str) -> String {
    let mut tidy = String::with_capacity(name.len());
    for letter in trim(name).chars().filter(|&letter| !is_invisible(letter)) {
        if !letter.is_whitespace() {
            tidy.push(letter);
        } else if !tidy.ends_with(' ') {
            tidy.push(' ');
        }
    }
    tidy
}
