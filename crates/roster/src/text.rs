//! What a piece of text looks like, whatever its language.

use std::borrow::Cow;

use triptych_core::terminal::without_codes;
use triptych_core::{CollectVec, Error, Message, Position};

/// The host's Unicode normalisation to NFC. It is called only for names that can need it.
pub type Compose = fn(&str) -> String;

/// These are never part of a name, so they always make a list.
pub const LIST_MARKS: [char; 5] = ['\n', ';', '|', '、', '；'];

/// A range of bytes in the text that was read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    /// Where `part`, a slice of `text`, lies in it.
    pub fn of(text: &str, part: &str) -> Self {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        Span { start, end: start + part.len() }
    }

    pub fn get(self, text: &str) -> &str {
        &text[self.start..self.end]
    }
}

/// The text that spans refer to: without a terminal's colour codes, a byte order mark, or the Ctrl-Z with which old
/// Windows programs end a file.
pub fn clean(text: &str) -> Cow<'_, str> {
    without_codes(text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']))
}

pub fn syntax(text: &str, at: usize, message: Message) -> Error {
    Error::syntax(Position::of(text, at), message)
}

/// Marks that come along with pasted text and mean nothing in a name. The joiners do mean something, and stay.
pub fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}'
    )
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(|letter: char| letter.is_whitespace() || is_invisible(letter))
}

/// One plain space between words, nothing invisible, and accents composed.
pub fn tidy(name: &str, compose: Compose) -> Cow<'_, str> {
    // An apostrophe keeps a spreadsheet from running a name as a formula. Our own CSV has it.
    let name = if matches!(name.as_bytes(), [b'\'', b'=' | b'+' | b'-' | b'@', ..]) { &name[1..] } else { name };
    let follows = |before: u8, byte: u8| (byte.is_ascii_graphic() || byte == b' ' && before != b' ').then_some(byte);
    if name.bytes().try_fold(b' ', follows).is_some_and(|last| last != b' ') {
        return name.into();
    }
    let visible: String = name.chars().filter(|&letter| !is_invisible(letter)).collect();
    composed(&visible.split_whitespace().collect_vec().join(" "), compose).into_owned().into()
}

pub fn composed(name: &str, compose: Compose) -> Cow<'_, str> {
    // Everything below U+0300, whose first byte is 0xcc, is composed already.
    if name.bytes().any(|byte| byte >= 0xcc) { compose(name).into() } else { name.into() }
}

/// The key under which spellings are one name: without capitals, wide letters, a curly apostrophe, a last full stop, or
/// the `.0` that a spreadsheet puts after a number. A single letter keeps its case, as exercises use both `a` and `A`.
pub fn fold(name: &str) -> String {
    let number = name.trim_end_matches('0').strip_suffix('.').filter(|front| is_whole(front));
    let name = number.or(name.strip_suffix('.')).unwrap_or(name);
    if name.chars().nth(1).is_none() {
        return name.into();
    }
    if name.is_ascii() {
        return name.to_ascii_uppercase();
    }
    let plain = |letter: char| match letter {
        '’' | '‘' => '\'',
        'İ' => 'I',
        // Its capital is SS, but Weiß and Weiss are two surnames.
        'ß' => letter,
        _ => letter.to_uppercase().next().unwrap_or(letter),
    };
    name.chars().map(narrow).map(plain).collect()
}

/// A letter that has a capital. `char::is_lowercase` would add a table of 1 kB to the download.
pub fn is_small(letter: char) -> bool {
    letter.to_uppercase().next() != Some(letter)
}

/// Likewise for `char::is_uppercase`. The alphabets with capitals come before Hebrew.
pub fn is_capital(letter: char) -> bool {
    letter < '\u{590}' && letter.is_alphabetic() && !is_small(letter)
}

/// The ASCII form of a full-width letter, which East Asian keyboards type.
pub fn narrow(letter: char) -> char {
    char::from_u32((letter as u32).wrapping_sub(0xfee0)).filter(char::is_ascii_graphic).unwrap_or(letter)
}

/// Where the line around `from` ends.
pub fn line_end(text: &str, from: usize) -> usize {
    text.as_bytes()[from..].iter().position(|&byte| byte == b'\n' || byte == b'\r').map_or(text.len(), |at| from + at)
}

/// The lines that hold something, trimmed.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(trim).filter(|line| !line.is_empty())
}

/// The pieces between the marks, trimmed, without the empty ones.
pub fn split<'a>(text: &'a str, mark: &str) -> Vec<&'a str> {
    text.split(mark).map(trim).filter(|piece| !piece.is_empty()).collect_vec()
}

/// The first `bytes` or so of a text.
pub fn start_of(text: &str, bytes: usize) -> &str {
    &text[..(bytes..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(text.len())]
}

pub fn has_any(text: &str, marks: &[u8]) -> bool {
    text.bytes().any(|byte| marks.contains(&byte))
}

/// Whether `word` is in the list, which has a space between its entries. Ignores ASCII capitals.
pub fn among(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|entry| entry.eq_ignore_ascii_case(word.as_bytes()))
}

/// A whole number; one too large to hold comes back as the largest.
pub fn whole(text: &str) -> Option<u64> {
    is_whole(text).then(|| text.parse().unwrap_or(u64::MAX))
}

pub fn is_whole(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A number or a single letter, as people are called in exercises.
pub fn is_symbol(text: &str) -> bool {
    text.len() == 1 && text.as_bytes()[0].is_ascii_alphabetic() || is_whole(text)
}

/// Runs of letters and runs of digits, also split where camelCase starts a word. Long text gives only its start.
pub fn words(text: &str) -> Vec<&str> {
    let (text, mut words, mut start, mut before) = (start_of(text, 200), Vec::new(), 0, ' ');
    let class = |letter: char| if letter.is_ascii_digit() { 1 } else { 2 * u8::from(letter.is_alphabetic()) };
    for (at, here) in text.char_indices().chain([(text.len(), ' ')]) {
        if class(before) != class(here) || before.is_ascii_lowercase() && here.is_ascii_uppercase() {
            words.extend(Some(&text[start..at]).filter(|_| class(before) != 0));
            start = at;
        }
        before = here;
    }
    words
}

/// "Member" for "Member 2" or "Member B". `None` if the text does not end in a number or a single letter.
pub fn stem(text: &str) -> Option<&str> {
    let text = text.trim_end_matches(':');
    let last = *words(text).last().filter(|last| is_symbol(last) && last.len() < text.len())?;
    Some(trim(text.strip_suffix(last)?))
}

/// A number, an amount, a date or a time, in any of their spellings.
pub fn is_measure(text: &str) -> bool {
    const UNITS: &str = "e t z am pm h hours days weeks months years st nd rd th jan feb mar apr may jun jul aug sep \
        sept oct nov dec january february march april june july august september october november december";
    if !text.bytes().any(|byte| byte.is_ascii_digit()) || text.starts_with(['#', '=']) {
        return false;
    }
    let words = words(text);
    let starts_with_unit = words.first().is_some_and(|word| word.len() == 1 && !is_whole(word));
    // In “1 2”, “2;3” and “1-2” the numbers are people. A year or a time shows that they are not.
    let is_dated = words.iter().any(|word| word.len() == 4 || !is_whole(word)) || has_any(text, b":/");
    let is_joined = words.len() > 1
        && (text.contains([' ', ';', '|']) || words.len() == 2 && text.trim_start_matches('-').contains(['-', '–']));
    !starts_with_unit && (is_dated || !is_joined) && words.iter().all(|word| is_whole(word) || among(word, UNITS))
}

/// `2026-01-05` or `5-Jan-2026`.
pub fn is_hyphenated_date(word: &str) -> bool {
    let lengths = word.splitn(4, '-').map(str::len).collect_vec();
    matches!(lengths[..], [4, 1..4, _] | [_, 1..4, 4]) && is_measure(word)
}

/// The look of a cell. People in one roster tend to share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Number,
    /// Any other number, or a date or a time.
    Measure,
    Letter,
    Email,
    /// Letters with digits, as in `E1042`.
    Code,
    Word,
    Words,
}

/// Whether it has the form of a person's name.
pub fn is_worded(text: &str) -> bool {
    matches!(form(text), Form::Word | Form::Words)
}

pub fn form(text: &str) -> Form {
    match text {
        _ if is_whole(text.strip_suffix(".0").unwrap_or(text)) => Form::Number,
        _ if is_measure(text) => Form::Measure,
        _ if is_symbol(text) => Form::Letter,
        _ if text.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.')) => Form::Email,
        _ if text.bytes().any(|byte| byte.is_ascii_digit() || byte == b'_') => Form::Code,
        _ if text.contains(char::is_whitespace) => Form::Words,
        _ => Form::Word,
    }
}
