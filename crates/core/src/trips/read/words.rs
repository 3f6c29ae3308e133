//! What a piece of text looks like: a number, a title, or the heading of some kind of column.

/// Where `mark` first occurs. Marks are short, so the plain search is quick, and far smaller than the library's.
#[inline(never)]
pub fn find(text: &str, mark: &str) -> Option<usize> {
    let mark = mark.as_bytes();
    text.as_bytes().windows(mark.len()).position(|at| at[0] == mark[0] && at == mark)
}

pub fn holds(text: &str, mark: &str) -> bool {
    find(text, mark).is_some()
}

/// The trimmed text on each side of the first `mark`.
#[inline(never)]
pub fn halves<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    find(text, mark).map(|at| (trim(&text[..at]), trim(&text[at + mark.len()..])))
}

/// The pieces between the marks, trimmed, without the empty ones.
#[inline(never)]
pub fn pieces<'a>(mut text: &'a str, mark: &str) -> Vec<&'a str> {
    let mut pieces = Vec::new();
    while !text.is_empty() {
        let (piece, rest) = halves(text, mark).unwrap_or((trim(text), ""));
        pieces.extend(Some(piece).filter(|piece| !piece.is_empty()));
        text = rest;
    }
    pieces
}

#[inline(never)]
pub fn trim(text: &str) -> &str {
    text.trim_matches(|letter: char| letter.is_whitespace() || is_invisible(letter))
}

/// Marks that come along with pasted text and mean nothing in a name. The joiners do mean something, and stay.
pub fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}'
    )
}

/// Where the line around `from` ends.
pub fn line_end(text: &str, from: usize) -> usize {
    text.as_bytes()[from..].iter().position(|&byte| byte == b'\n' || byte == b'\r').map_or(text.len(), |at| from + at)
}

/// The lines that hold something, trimmed.
pub fn lines(text: &str) -> Lines<'_> {
    Lines(text)
}

pub struct Lines<'a>(&'a str);

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        while !self.0.is_empty() {
            let text = self.0.trim_ascii_start();
            let (line, rest) = text.split_at(line_end(text, 0));
            self.0 = rest;
            if !trim(line).is_empty() {
                return Some(trim(line));
            }
        }
        None
    }
}

/// Ignores capitals.
#[inline(never)]
pub fn starts_with(text: &str, start: &str) -> bool {
    text.get(..start.len()).is_some_and(|front| front.eq_ignore_ascii_case(start))
}

/// Whether `word` is in the list, which has a space between its entries. Ignores capitals.
#[inline(never)]
pub fn among(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|entry| entry.eq_ignore_ascii_case(word.as_bytes()))
}

/// A whole number; one too large to hold comes back as the largest.
pub fn whole(text: &str) -> Option<u64> {
    let more = |value: u64, byte: u8| value.saturating_mul(10).saturating_add(u64::from(byte - b'0'));
    text.bytes()
        .try_fold(0, |value, byte| byte.is_ascii_digit().then(|| more(value, byte)))
        .filter(|_| !text.is_empty())
}

/// Runs of letters and runs of digits, also parted where camelCase starts a word. Long text gives only its start.
#[inline(never)]
pub fn words(text: &str) -> Vec<&str> {
    let class =
        |byte: u8| if byte.is_ascii_digit() { 1 } else { 2 * u8::from(byte.is_ascii_alphabetic() || byte > 127) };
    let (bytes, mut words, mut start) = (text.as_bytes(), Vec::new(), 0);
    for at in 1..=bytes.len().min(200) {
        let (before, here) = (bytes[at - 1], bytes.get(at).copied().unwrap_or(b' '));
        if class(before) != class(here) || before.is_ascii_lowercase() && here.is_ascii_uppercase() {
            words.extend(Some(&text[start..at]).filter(|_| class(before) != 0));
            start = at;
        }
    }
    words
}

/// A number, an amount, a date or a time, in any of their spellings.
pub fn is_measure(text: &str) -> bool {
    const UNITS: &str = "e t z am pm h hours days weeks months years € £ jan feb mar apr may jun jul aug sep sept oct \
        nov dec january february march april june july august september october november december";
    let words = words(text);
    let starts_with_unit = words.first().is_some_and(|word| word.len() == 1 && whole(word).is_none());
    words.iter().any(|word| whole(word).is_some())
        && words.iter().all(|word| whole(word).is_some() || among(word, UNITS))
        && !starts_with_unit
        && !text.starts_with('#')
}

/// A number or a single letter, as people are called in exercises.
pub fn is_symbol(text: &str) -> bool {
    text.len() == 1 || whole(text).is_some()
}

/// A line about the file rather than a name in it.
pub fn is_title(text: &str) -> bool {
    const TELLING: &str = "history list pairs pairings edges report export exported roster sheet table generated \
        printed created updated confidential matrix worked coworkers colleagues records rows data overview";
    let words = words(text);
    text.ends_with(':') || words.len() > 7 || words.iter().any(|word| among(word, TELLING))
}

pub fn is_total(text: &str) -> bool {
    among(text.strip_suffix(':').unwrap_or(text), "total totals subtotal") || starts_with(text, "grand total")
}

/// What a column holds, to judge by its heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Person,
    FirstName,
    LastName,
    /// A person's number or address, which serves if there is no name.
    PersonId,
    /// Someone who may be a co-worker, or may only be listed beside one.
    Manager,
    Team,
    /// A grouping that serves if there is no team.
    Department,
    /// A weight, a date or the like.
    Detail,
    Unknown,
}

const PEOPLE: &str = "person people employee colleague coworker worker staff member student pupil child children kid \
    partner friend buddy mate teammate classmate collaborator participant attendee guest traveller traveler player \
    user author actor character neighbour neighbor enemy rival conflict source target src dst dest destination from \
    to node vertex who whom with avoid mitarbeiter kollege schüler personne employé collègue persona empleado";
const NAMES: &str = "name nom nombre naam nome";
const TEAMS: &str = "team project group squad crew committee projekt projet proyecto gruppe groupe grupo équipe equipo";
const DEPARTMENTS: &str = "department dept class course club office unit division company client event shift site job \
    task assignment meeting film movie paper";
const MANAGERS: &str = "manager supervisor boss lead leader mentor teacher owner";
const IDS: &str = "id no nr number code email mail key";
const DETAILS: &str = "weight date since until year month day week time timestamp start end started ended hour share \
    count total value score note comment remark type kind label role title status index row age gender phone location \
    city duration strength relation relationship description size";
const FILLERS: &str = "of the and or in on at has have had is was not must cannot can work worked working before past \
    previous previously former other full co first second third last given family left right one two together sit apart \
    keep";

/// Every word of a heading has to be one that headings use, or "Ann Friend" would be one.
pub fn kind(heading: &str) -> Kind {
    let outside_brackets = halves(heading, " (").map_or(heading, |(front, _)| front);
    let mut words = words(outside_brackets);
    words.retain(|word| !is_symbol(word));
    let is = |word: &str, list| among(word, list) || word.strip_suffix(['s', 'S']).is_some_and(|one| among(one, list));
    let has = |list| words.iter().any(|word| is(word, list));
    const FIRST: &str = "firstname forename vorname prénom";
    const LAST: &str = "lastname surname nachname";
    let lists = [PEOPLE, NAMES, TEAMS, DEPARTMENTS, MANAGERS, IDS, DETAILS, FILLERS, FIRST, LAST];
    match () {
        _ if heading == "#" => Kind::Detail,
        _ if !words.iter().all(|word| lists.iter().any(|list| is(word, list))) => Kind::Unknown,
        _ if has(FIRST) || has("first given") && has(NAMES) => Kind::FirstName,
        _ if has(LAST) || has("last family") && has(NAMES) => Kind::LastName,
        _ if has(DETAILS) => Kind::Detail,
        _ if has(MANAGERS) => Kind::Manager,
        _ if has(PEOPLE) && has(IDS) => Kind::PersonId,
        _ if has(PEOPLE) => Kind::Person,
        _ if has(TEAMS) && !has(IDS) => Kind::Team,
        _ if has(TEAMS) || has(DEPARTMENTS) => Kind::Department,
        _ if has(IDS) => Kind::Detail,
        _ if has(NAMES) || words.len() == 1 && has("first second left right") => Kind::Person,
        _ => Kind::Unknown,
    }
}

/// "Member" for "Member 2" or "Member B", and whether what was cut is a number. `None` if nothing is numbered.
pub fn stem(text: &str) -> Option<(&str, bool)> {
    let last = *words(text).last().filter(|last| is_symbol(last) && last.len() < text.len())?;
    Some((trim(text.strip_suffix(last)?), whole(last).is_some()))
}

/// "Name" or "Values", but not "Person 1", which may be somebody.
pub fn is_heading_word(text: &str) -> bool {
    kind(text) != Kind::Unknown && stem(text).is_none()
}

/// "Team A", "Project Apollo" or "Group 3".
pub fn is_team_label(text: &str) -> bool {
    words(text).iter().any(|word| among(word, TEAMS) && !among(word, "crew"))
}
