//! Several pairs on a line with only spaces between them: `1-2 2-3 4`, `a -> b b -> c`, `1,2 2,3`.
//!
//! The same spaces may be inside names (`Ann - Bob Ray - Cy`), and so may the hyphens (`Mary-Jo Li-Wei`).
//! Numbers and letters settle it, and so does a name that ends one pair and starts another.

use super::links::{Joint, first_link, link_at};
use crate::limits;
use crate::trips::read::words::{Kind, find, holds, is_measure, is_symbol, kind, pieces, whole};

/// A space, and then what joins a pair. The first stands for all dashes, arrows and joining words.
const DELIMITERS: [&str; 9] = [" -", " ,", " ;", " |", " &", " +", " >", " :", " /"];

/// How many pairs and lone people a text is judged by. They are compared each with each.
const SAMPLE_ITEMS: usize = 200;

/// What joins a pair, if this delimiter asks for pairs side by side.
pub fn joiner(delimiter: &str) -> Option<u8> {
    DELIMITERS.contains(&delimiter).then(|| delimiter.as_bytes()[1])
}

/// A name of one word and what follows it. The missing end of a half-typed pair is an empty name.
type Word<'a> = (&'a str, Joint);

pub fn before_comment(line: &str) -> &str {
    &line[..find(line, " # ").or(find(line, " //")).unwrap_or(line.len())]
}

pub fn split(line: &str, joiner: u8) -> Vec<Word<'_>> {
    let line = before_comment(line);
    let bytes = line.as_bytes();
    let all_join = joiner != b'-' || first_link(line).is_none();
    let space = |at: usize| match bytes[at..] {
        [b' ' | b'\t', ..] => 1,
        [0xc2, 0xa0, ..] => 2,
        _ => 0,
    };
    let (mut words, mut at, mut start, mut quoted) = (Vec::<Word>::new(), 0, 0, false);
    // First every mark and space ends a word, so the gaps between them are empty words.
    while at < bytes.len() && words.len() <= 4 * limits::PEOPLE as usize {
        quoted ^= bytes[at] == b'"';
        // Among arrows, a hyphen is part of a name unless it follows a symbol or starts another arrow.
        let joins = || all_join || at + 1 == bytes.len() || at - start < 10 && is_symbol(&line[start..at]);
        let (joint, length) = match (link_at(&bytes[at..]).filter(|_| joiner == b'-'), bytes[at]) {
            _ if quoted => (Joint::Space, 0),
            (Some((link, length)), _) => (Joint::of(link), length),
            (_, b'-') if joiner == b'-' && joins() => (Joint::Dash, 1),
            (_, byte) if byte == joiner && byte != b'-' => (Joint::And, 1),
            (_, b',' | b';') => (Joint::Break, 1),
            _ => (Joint::Space, space(at)),
        };
        if length > 0 {
            words.push((&line[start..at], joint));
            start = at + length;
        }
        at += length.max(1);
    }
    words.push((&line[start..], Joint::Break));
    close_gaps(&words)
}

/// Drops the spaces around marks. A mark that leans to one side, as in `1-2 2- 3-4`, makes no chain.
fn close_gaps<'a>(raw: &[Word<'a>]) -> Vec<Word<'a>> {
    let mut words = Vec::<Word>::new();
    for (at, &(name, joint)) in raw.iter().enumerate() {
        let ends_pair = matches!(words[..], [.., (_, before), _] if before.joins());
        let next = raw.get(at + 1).copied().unwrap_or(("", Joint::Break));
        let starts_pair = !next.0.is_empty() && next.1.joins();
        let ends_tightly = at > 1 && !raw[at - 1].0.is_empty() && !raw[at - 2].0.is_empty();
        match words.last_mut().filter(|_| name.is_empty()) {
            None if name.is_empty() && !joint.joins() => {}
            None => words.push((name, joint)),
            Some((_, before)) if !before.joins() => match joint {
                Joint::Space => {}
                _ if joint.joins() && ends_pair && !next.0.is_empty() => words.push((name, joint)),
                _ => *before = joint,
            },
            // “1,2, 2,3”.
            Some((_, before @ Joint::And)) if ends_pair && ends_tightly && joint == Joint::Space => {
                *before = Joint::Break
            }
            Some((_, before))
                if joint == Joint::Break
                    || *before == Joint::Dash && joint == Joint::Space && starts_pair && ends_tightly =>
            {
                words.push((name, joint))
            }
            Some(_) => {}
        }
    }
    if let Some((_, last)) = words.last_mut() {
        *last = Joint::Break;
    }
    words
}

/// How strongly a text suggests pairs side by side.
#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    /// Worth offering if the text is ambiguous anyway.
    Possible,
    /// As good as the usual reading.
    Plausible,
    /// As good as taking each word for a name, as in `0,0 0,1⏎0,1 1,1`.
    OrWords,
    Certain,
}

/// The delimiter that reads these lines as pairs side by side, if they can be that.
pub fn detect(lines: &[String]) -> Option<(&'static str, Claim)> {
    let has_cells = lines.iter().any(|line| holds(line, "\t"));
    DELIMITERS.iter().filter(|_| !has_cells).find_map(|delimiter| judge(lines, delimiter))
}

/// A pair, a chain or a lone person.
struct Item<'a> {
    first: &'a str,
    last: &'a str,
    names: usize,
    /// Only spaces part it from the one before.
    spaced: bool,
}

/// What the lines look like when cut into items. The counts are of lines.
#[derive(Default)]
struct Survey<'a> {
    items: Vec<Item<'a>>,
    /// With a pair and something more.
    crowded: usize,
    /// Of those, the ones that start with a pair,
    led: usize,
    /// the ones with several pairs,
    several: usize,
    /// and the ones in which every word is a pair.
    packed: usize,
    /// With several words that are not pairs side by side.
    unlike: usize,
    widest: usize,
    /// How many items follow only spaces.
    spaces: usize,
    has_names: bool,
    has_measures: bool,
}

impl<'a> Survey<'a> {
    /// `None` if the lines have the signs of something else: labels, brackets, wide rows or dates.
    fn of(lines: &'a [String], joiner: u8) -> Option<Self> {
        let mut survey = Survey::default();
        for line in lines {
            let words = split(line, joiner);
            let start = survey.items.len();
            let (mut from, mut pairs, mut run, mut several) = (0, 0, 0, false);
            for (at, &(name, joint)) in words.iter().enumerate() {
                if name.bytes().any(|byte| b":|([{".contains(&byte)) {
                    return None;
                }
                survey.has_names |= !name.is_empty() && !is_symbol(name);
                survey.has_measures |= is_measure(name);
                if joint.joins() {
                    continue;
                }
                let spaced = from > 0 && words[from - 1].1 == Joint::Space;
                let item = Item { first: words[from].0, last: name, names: at + 1 - from, spaced };
                let is_year = |name: &str| name.len() == 4 && whole(name).is_some();
                let is_table = joiner != b'-' && lines.len() > 1;
                if item.names > 2 && (is_table || is_year(item.first) || is_year(name)) {
                    return None;
                }
                // A comma after a lone word may end a full name, so the count of pairs starts again.
                let ends_full_name = matches!(words[..from], [.., (_, Joint::Space), (_, Joint::Break)]);
                run = if ends_full_name { 0 } else { run } + usize::from(item.names > 1);
                several |= run > 1;
                pairs += usize::from(item.names > 1);
                survey.items.push(item);
                from = at + 1;
            }
            let items = &survey.items[start..];
            let is_tight = pieces(line, " ").len() == items.len();
            let is_pair = |item: Option<&Item>| item.is_some_and(|item| item.names > 1 && !item.first.is_empty());
            let led = is_pair(items.first());
            // In “1 2 -1”, “1 2 0,5” and “1 2, 2 3” it is the space that joins a pair.
            let follows_lone = match joiner {
                b'-' => several || is_tight && is_pair(items.get(1)),
                _ => several && is_tight && is_pair(items.last()),
            };
            if items.len() > 1 && (led || follows_lone) {
                survey.crowded += 1;
                survey.led += usize::from(led);
                survey.several += usize::from(several);
                survey.packed += usize::from(is_tight && pairs == items.len());
            } else if items.len() > 1 {
                survey.unlike += 1;
            }
            survey.widest = survey.widest.max(items.len());
            if survey.items.len() > SAMPLE_ITEMS {
                break;
            }
        }
        survey.items.truncate(SAMPLE_ITEMS);
        survey.spaces = survey.items.iter().filter(|item| item.spaced).count();
        Some(survey)
    }

    /// How many items are related to some other item, given their places.
    #[inline(never)]
    fn count(&self, related: &dyn Fn(usize, usize) -> bool) -> usize {
        let places = 0..self.items.len();
        places.clone().filter(|&a| places.clone().any(|b| a != b && related(a, b))).count()
    }

    fn is_pair(&self, at: usize) -> bool {
        self.items[at].names > 1
    }

    /// “Li-Wei” on two lines is rather a name than a pair said twice.
    fn pairs_recur(&self) -> bool {
        let ends = |at: usize| (self.items[at].first, self.items[at].last);
        self.widest == 2 && self.count(&|a, b| self.is_pair(a) && ends(a) == ends(b)) > 0
    }

    /// How many spaces stand between the same two words as another, as those in full names do.
    fn recurring_spaces(&self) -> usize {
        let around = |at: usize| self.items[at].spaced.then(|| (self.items[at - 1].last, self.items[at].first));
        self.count(&|a, b| self.items[a].spaced && around(a) == around(b))
    }

    /// How many pairs end with the name that starts another pair, or with `lone` any other item.
    /// Only a word beside a space counts, as it is the spaces that are in doubt.
    fn chained(&self, lone: bool) -> usize {
        let is_spaced = |at: usize| self.items.get(at).is_some_and(|item| item.spaced);
        self.count(&|a, b| {
            let is_in_doubt = is_spaced(a + 1) || is_spaced(b) || self.spaces == 0;
            self.is_pair(a) && (lone || self.is_pair(b)) && self.items[a].last == self.items[b].first && is_in_doubt
        })
    }

    /// “emp-1 emp-2”.
    fn has_only_codes(&self) -> bool {
        (self.widest == 2 || self.has_names)
            && self.items.iter().all(|item| item.names == 1 || whole(item.first).is_none() && is_measure(item.last))
    }
}

fn judge(lines: &[String], delimiter: &'static str) -> Option<(&'static str, Claim)> {
    let joiner = delimiter.as_bytes()[1];
    let (dashes, has_links) = (joiner == b'-', lines.iter().any(|line| first_link(line).is_some()));
    if has_links && !dashes {
        return None;
    }
    let survey = Survey::of(lines, joiner)?;
    let Survey { ref items, crowded, led, several, packed, unlike, spaces, has_names, has_measures, .. } = survey;
    let (one_line, hyphens) = (lines.len() == 1, dashes && !has_links);
    let pairs = items.iter().filter(|item| item.names > 1).count();

    let is_exception = crowded == 0 || unlike >= crowded && several == 0 || unlike > crowded && has_names;
    let may_be_label_or_date = matches!(joiner, b':' | b'/') && packed == 0;
    let commas_part_items = hyphens && (several > 0 || one_line) || joiner == b',' && several > 0 && one_line;
    if is_exception
        || may_be_label_or_date
        || spaces == 0 && !commas_part_items
        || kind(items[0].first) != Kind::Unknown
    {
        return None;
    }
    let pairs_recur = survey.pairs_recur();
    if hyphens && (survey.has_only_codes() || pairs_recur && (has_names || spaces == 0)) {
        return None;
    }

    let has_full_names = 2 * survey.recurring_spaces() > spaces;
    let is_chain = several > 0 && 5 * survey.chained(false) >= pairs && !has_full_names && (led > 0 || one_line);
    let looks_typed = unlike == 0 && led == crowded && !has_measures && !has_full_names;
    // “Ann,Bob Bob”, and “Ann-Bob Cy” unless every line is like it.
    let may_end_with_lone = one_line && survey.chained(true) > 0
        || hyphens && spaces + lines.len() == items.len() && (one_line || crowded < lines.len());
    let claim = match () {
        _ if !has_names && (unlike > crowded || pairs_recur && several == lines.len() && !one_line) => Claim::OrWords,
        _ if !has_names || is_chain || has_links && packed == crowded => Claim::Certain,
        _ if looks_typed && (several > 0 && (dashes || one_line) || may_end_with_lone) => Claim::Plausible,
        _ if several > 0 && !has_full_names && (hyphens || led == crowded) => Claim::Possible,
        _ => return None,
    };
    Some((if hyphens && spaces == 0 { "-" } else { delimiter }, claim))
}
