//! The words that may stand beside bones: headings, comments, labels, and the names in printed code.

use super::signs::{is_letter, plain, tile};

/// The runs of letters and digits in a text.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let parts = |sign| !(is_letter(plain(sign)) || plain(sign).is_ascii_digit() || sign == '_' || tile(sign).is_some());
    text.split(parts).filter(|token| !token.is_empty())
}

/// Whether a token can be skipped. "Double six" may mean a bone.
fn is_word(token: &str) -> bool {
    const NUMBERS: [&str; 8] = ["blank", "zero", "one", "two", "three", "four", "five", "six"];
    token.starts_with(is_letter) && !NUMBERS.iter().any(|name| token.eq_ignore_ascii_case(name))
}

/// Whether a line is a title or a table's heading: it has words, and nothing that could be a bone.
/// A last "(" opens a list if the text `closes_all` of them; `My hand :(` is a title.
pub(super) fn is_heading(line: &str, closes_all: bool) -> bool {
    let opens_a_list = line.contains(['[', '{']) || closes_all && line.trim_end().ends_with('(');
    let mut tokens = tokens(line);
    !is_comment(line)
        && !line.starts_with('#')
        && !opens_a_list
        && tokens.next().is_some_and(is_word)
        && tokens.all(is_word)
}

/// The space after the mark keeps `#1` and a spreadsheet's `#N/A` from hiding a bone.
pub(super) fn is_comment(text: &str) -> bool {
    let rest = text.strip_prefix("//").or(text.strip_prefix('#'));
    rest.is_some_and(|rest| rest.chars().next().is_none_or(|sign| sign == '#' || sign.is_whitespace()))
}

/// Words in front of the bones, as in `Hand:`, `bones =` or `Bone 3:`.
#[derive(Clone, Copy)]
pub(super) struct Label {
    pub at: usize,
    /// The byte after its colon or equals sign.
    pub end: usize,
    pub number: Option<u32>,
}

/// The label of the line that begins at byte `at`. It holds at most one number, so it cannot hide a bone.
pub(super) fn label(line: &str, at: usize) -> Option<Label> {
    let comment = line.match_indices(['#', '/']).find(|&(place, _)| is_comment(&line[place..]));
    let line = comment.map_or(line, |(place, _)| &line[..place]);
    // The equals sign is tried first, as a type may stand between a colon and it.
    ['=', ':'].into_iter().find_map(|closer| {
        let (words, rest) = line.split_once(|sign| plain(sign) == closer)?;
        let mut others = tokens(words).filter(|token| !is_word(token));
        let number = others.next().map(str::parse).transpose().ok()?;
        // In `Hand 1:4`, the colon is the middle of a bone.
        let cuts_a_bone = number.is_some() && closer == ':' && rest.starts_with(|sign| plain(sign).is_ascii_digit());
        let is_label = tokens(words).any(is_word) && others.next().is_none() && is_balanced(words) && !cuts_a_bone;
        is_label.then_some(Label { at, end: at + line.len() - rest.len(), number })
    })
}

fn is_balanced(text: &str) -> bool {
    let deeper = |depth: u32, sign| match plain(sign) {
        '(' | '[' | '{' => Some(depth + 1),
        ')' | ']' | '}' => depth.checked_sub(1),
        _ => Some(depth),
    };
    text.chars().try_fold(0, deeper) == Some(0)
}

/// What a name in printed code stands for.
#[derive(PartialEq)]
pub(super) enum Role {
    /// It comes before a bracket, as in `Domino(1, 4)`.
    Constructor,
    /// It names a number, as in `left=1` or `"left": 1`.
    Field,
    /// It names a list, as in `{"bones": [...]}`.
    Key,
}

/// The name with which a text begins, its role, and the text after it and its sign.
pub(super) fn name(text: &str) -> Option<(&str, Role, &str)> {
    let text = text.strip_prefix("new ").unwrap_or(text);
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|sign| is_letter(sign) || sign == '_' || sign.is_ascii_digit());
        match rest.strip_prefix("::").or(rest.strip_prefix('.')).filter(|next| next.starts_with(is_letter)) {
            Some(next) => rest = next,
            None => break,
        }
    }
    let name = &text[..text.len() - rest.len()];
    let rest = rest.trim_start_matches(['!', ' ']);
    if rest.starts_with(['(', '[', '{']) {
        return Some((name, Role::Constructor, rest));
    }
    let padding = |sign| matches!(plain(sign), ' ' | '"');
    let value = rest.trim_start_matches(padding).strip_prefix(['=', ':'])?.trim_start_matches(padding);
    // The scanner refuses a minus sign with an error of its own.
    let is_number = value.starts_with(|sign: char| sign.is_ascii_digit() || sign == '-');
    Some((name, if is_number { Role::Field } else { Role::Key }, value))
}
