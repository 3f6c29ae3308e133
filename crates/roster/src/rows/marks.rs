//! The dashes, arrows and words that join two names.

use crate::text::is_capital;

/// Marks that are hardly ever part of a name. Longer ones come before their own starts.
const LINKS: [&str; 20] = [
    "<-->",
    "<->",
    "<=>",
    "-->",
    "---",
    "->",
    "=>",
    "<-",
    "--",
    "↔",
    "→",
    "←",
    "—",
    "–",
    " - ",
    " worked with ",
    " works with ",
    " & ",
    " and ",
    " + ",
];

/// “And” in other languages. Surnames have these too, so they join names only where the delimiter is one of them.
pub const CONJUNCTIONS: [&str; 6] = [" y ", " e ", " und ", " et ", " en ", " och "];

/// What may stand around a word that has hyphens.
pub const GAPS: [char; 5] = [',', ';', '|', '\t', ' '];

/// A space, and then what joins a pair where spaces separate the pairs. The first stands for all links.
pub const SIDE_BY_SIDE: [&str; 9] = [" -", " ,", " ;", " |", " &", " +", " >", " :", " /"];

/// Whether this delimiter asks for links. All of them are then taken alike, but a bare hyphen only if asked for.
pub fn is_link(delimiter: &str) -> bool {
    delimiter == "-" || LINKS.contains(&delimiter) || CONJUNCTIONS.contains(&delimiter)
}

/// What joins a pair, if this delimiter asks for pairs side by side.
pub fn joiner(delimiter: &str) -> Option<u8> {
    SIDE_BY_SIDE.contains(&delimiter).then(|| delimiter.as_bytes()[1])
}

/// The link that `rest` starts with, and its length there.
pub fn link_at(rest: &[u8]) -> Option<(&'static str, usize)> {
    if !matches!(rest.first()?, b'<' | b'-' | b'=' | b' ' | b'\t' | 0xc2 | 0xe2) {
        return None;
    }
    // Any space will do for a link's own, and the last is missing at the end of a half-typed line.
    let step = |at: usize, wanted: u8| match (wanted, &rest[at..]) {
        (b' ', [0xc2, 0xa0, ..]) => Some(at + 2),
        (b' ', [b'\t', ..]) => Some(at + 1),
        (b' ', []) => Some(at),
        (_, after) => (after.first() == Some(&wanted)).then_some(at + 1),
    };
    LINKS.iter().find_map(|&link| Some((link, link.bytes().try_fold(0, step)?)))
}

pub fn first_link(line: &str) -> Option<&'static str> {
    (0..line.len()).find_map(|at| link_at(&line.as_bytes()[at..])).map(|(link, _)| link)
}

pub fn conjunction_at(rest: &[u8]) -> Option<&'static str> {
    CONJUNCTIONS.into_iter().find(|word| rest.starts_with(word.as_bytes()))
}

/// The first conjunction in front of a name. In `x y z` the `y` is a name itself.
pub fn first_conjunction(line: &str) -> Option<&'static str> {
    line.match_indices(' ').find_map(|(at, _)| {
        let word = conjunction_at(&line.as_bytes()[at..])?;
        let mut name = line[at + word.len()..].chars();
        (is_capital(name.next()?) && name.next()?.is_alphabetic()).then_some(word)
    })
}

/// What follows a name.
#[derive(Clone, Copy, PartialEq)]
pub enum Joint {
    /// `a - b - c` is a chain,
    Dash,
    /// but `a & b & c` is a team.
    And,
    Break,
    /// Only between pairs that stand side by side.
    Space,
}

impl Joint {
    pub fn of(link: &str) -> Self {
        if matches!(link, " & " | " and " | " + ") { Joint::And } else { Joint::Dash }
    }

    pub fn joins(self) -> bool {
        matches!(self, Joint::Dash | Joint::And)
    }
}

/// A name and what follows it. The missing end of a half-typed pair is an empty name.
pub type Word<'a> = (&'a str, Joint);
