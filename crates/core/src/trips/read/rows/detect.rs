//! Works out from the first lines what parts the cells.

use super::brackets::closer;
use super::caption::without_captions;
use super::links::{first_link, unwrapped};
use super::{SAMPLE_ROWS, after_bullet, is_comment, is_rule};
use crate::Result;
use crate::trips::names::Names;
use crate::trips::read::reading::ambiguous;
use crate::trips::read::scanner::Scanner;
use crate::trips::read::words::{
    Kind, halves, holds, is_measure, is_symbol, is_team_label, is_title, kind, lines, pieces, trim, whole, words,
};
use crate::trips::read::{Format, Reading};

/// The rarer a mark is inside a name, the earlier it comes.
const MARKS: [&str; 4] = ["\t", ";", "|", ","];
const SAMPLE_BYTES: usize = 1 << 16;

/// The first lines, without comments, titles, bullets and captions, and with `q` for all that is in quotes.
pub struct Outline {
    pub lines: Vec<String>,
    pub bullets: bool,
    pub captions: bool,
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let text = unwrapped(text).unwrap_or(text);
        let start = &text[..(SAMPLE_BYTES..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(text.len())];
        let masked = masked(start);
        let lines: Vec<_> =
            lines(&masked).filter(|line| !is_comment(line, false) && !is_rule(line)).take(SAMPLE_ROWS).collect();
        let (captions, mut lines) = without_captions(&lines).map_or((false, lines), |bare| (true, bare));
        let is_plain_title = |line: &str| {
            let line = halves(line, ": ").map_or(line, |(front, _)| front);
            let first = MARKS.iter().fold(line, |line, mark| halves(line, mark).map_or(line, |(front, _)| front));
            // A long line of numbers is data, and “Ann:” may start a list of co-workers.
            is_title(first.trim_end_matches(':'))
                && !is_measure(first)
                && kind(first) == Kind::Unknown
                && first_link(first).is_none()
                && !is_hyphenated_pairs(first)
        };
        let titles = lines.iter().take(lines.len().saturating_sub(1)).take_while(|line| is_plain_title(line)).count();
        if titles + 1 < lines.len() || titles < 3 {
            lines.drain(..titles);
        }
        let bullets = 2 * lines.iter().filter(|line| after_bullet(line).is_some()).count() > lines.len();
        let bare = |line| after_bullet(line).filter(|_| bullets).unwrap_or(line);
        let before_attributes = |line| {
            halves(line, " {").filter(|(pair, _)| holds(pair, " ") && !holds(pair, "=")).map_or(line, |(pair, _)| pair)
        };
        Outline { lines: lines.iter().map(|line| before_attributes(bare(line)).into()).collect(), bullets, captions }
    }

    #[inline(never)]
    fn count(&self, test: &dyn Fn(&str) -> bool) -> usize {
        self.lines.iter().filter(|line| test(line)).count()
    }

    fn most(&self, test: &dyn Fn(&str) -> bool) -> bool {
        2 * self.count(test) > self.lines.len()
    }

    fn all(&self, test: &dyn Fn(&str) -> bool) -> bool {
        self.count(test) == self.lines.len()
    }

    pub fn is_bracketed(&self, text: &str) -> bool {
        if unwrapped(text).is_some() {
            let is_linked = |item: &&str| {
                first_link(item).is_some() || halves(item, "-").is_some_and(|(a, b)| is_symbol(a) && is_symbol(b))
            };
            return self.lines.is_empty() || !self.all(&|line| pieces(line, ",").iter().all(is_linked));
        }
        let mut start = Scanner::new(text);
        start.peek();
        starts_list(start.rest()) || self.lines.first().is_some_and(|line| starts_list(line)) || self.most(&starts_list)
    }

    /// Whether lines have the form `Ann: Bob, Cy`, given what parts the co-workers.
    pub fn has_colons(&self, mark: &str) -> bool {
        self.most(&|line| {
            let Some((label, rest)) = halves(line, ":") else { return false };
            let is_time = is_measure(label) && label.len() > 7;
            let is_in_cell = mark != " " && holds(label, mark) || holds(label, "\t");
            !(is_time || is_in_cell || holds(rest, ":") || rest.starts_with("//") || first_link(label).is_some())
        })
    }

    /// What parts the pairs when all are on one line, as in `1,2; 2,3` or `1 2, 2 3`.
    pub fn row_end(&self, mark: &str) -> Option<u8> {
        let [line] = &self.lines[..] else { return None };
        let is_row_end = |end: &&str| {
            let items: Vec<_> = pieces(line, end).iter().take(SAMPLE_ROWS).map(|item| pieces(item, mark)).collect();
            let are_symbols = items.iter().flatten().all(|name| is_symbol(name));
            let is_chain = items.iter().any(|a| items.iter().take(50).any(|b| a.last() == b.first()));
            items.len() > 1 && items.iter().all(|item| item.len() == 2) && (are_symbols || is_chain)
        };
        let ends: &[&str] = match mark {
            "," => &[";"],
            " " => &[";", ","],
            _ => &[],
        };
        ends.iter().copied().find(is_row_end).map(|end| end.as_bytes()[0])
    }

    pub fn delimiter(&self, wanted: &Reading) -> Result<&'static str> {
        let is_heading = |line: &String, mark| {
            first_link(line).is_none()
                && pieces(line, mark).iter().filter(|cell| kind(cell) != Kind::Unknown).count() > 1
        };
        let by_heading = self.lines.first().and_then(|line| MARKS.into_iter().find(|mark| is_heading(line, mark)));
        if let Some(mark) = by_heading.or([",", " "].into_iter().find(|mark| self.row_end(mark).is_some())) {
            return Ok(mark);
        }
        let counts = MARKS.map(|mark| self.count(&|line| parts(line, mark)));
        let highest = counts.into_iter().max().unwrap_or(0);
        let best = (0..MARKS.len()).find(|&at| counts[at] > 0 && 2 * counts[at] > highest).map(|at| MARKS[at]);
        if self.has_colons(best.unwrap_or(",")) {
            return Ok(self.list_delimiter(best));
        }
        if let Some(link) = self.link(best, wanted)? {
            return Ok(link);
        }
        Ok(match best {
            Some(mark) if 2 * highest >= self.lines.len() || !self.words_are_names(mark) => mark,
            Some(_) => " ",
            None => self.without_marks(),
        })
    }

    /// What parts the names after a colon. Spaces do, unless the names before it have spaces of their own.
    fn list_delimiter(&self, best: Option<&'static str>) -> &'static str {
        let has_full_name = |line: &str| {
            halves(line, ":").is_some_and(|(label, rest)| {
                holds(label, " ") && !(is_team_label(label) && pieces(rest, " ").len() > 2)
                    || first_link(rest).is_some()
            })
        };
        let parts_lists =
            |mark: &&str| self.count(&|line| halves(line, ":").is_some_and(|(_, rest)| holds(rest, mark))) > 0;
        best.filter(parts_lists).or(MARKS.into_iter().find(parts_lists)).unwrap_or(if self.count(&has_full_name) > 0 {
            ","
        } else {
            " "
        })
    }

    /// The dash or arrow between the names, unless `best` has the better claim.
    fn link(&self, best: Option<&'static str>, wanted: &Reading) -> Result<Option<&'static str>> {
        let link = self.lines.iter().rev().find_map(|line| first_link(line));
        let mark = best.unwrap_or(" ");
        if let Some(link) = link {
            let leads = |line: &str| {
                let items = pieces(line, best.unwrap_or(","));
                let linked = |at: usize| items.get(at).is_some_and(|item| first_link(item).is_some());
                let has_surnames_first = items.len() == 3 && linked(1);
                let ends_with_and =
                    items.len() > 1 && linked(items.len() - 1) && holds(line, ", ") && holds(line, " and ");
                linked(0) || mark == "," && (has_surnames_first || ends_with_and)
            };
            let led = self.count(&leads);
            let unlinked = self.count(&|line| best.is_some() && parts(line, mark) && first_link(line).is_none());
            let is_rare_among_words = best.is_none() && 3 * led < self.lines.len() && self.words_are_names(link);
            if led <= unlinked || is_rare_among_words || mark == "\t" {
                return Ok(None);
            }
            // “Ann - Sales, Bob - IT” is one pair if these long names come again.
            let twos = best.is_some() && self.all(&|line| pieces(line, mark).len() == 2);
            return Ok(Some(link).filter(|_| !(twos && self.items_recur(mark))));
        }
        let items: Vec<_> = self.lines.iter().flat_map(|line| pieces(line, mark)).collect();
        let split: Vec<_> = items.iter().filter_map(|item| halves(item, "-")).collect();
        let symbols = split.iter().all(|(a, b)| {
            let is_chain = holds(b, "-") && a.len() < 4;
            let is_code = a.len() == 1 && whole(a).is_none() && whole(b).is_some();
            is_symbol(a) && (b.is_empty() || is_symbol(b) || is_chain) && !is_code
        });
        if split.is_empty() || mark == "\t" {
            return Ok(None);
        }
        let widest = self.lines.iter().map(|line| pieces(line, mark).len()).max().unwrap_or(0);
        if widest == 1 {
            return Ok(Some("-").filter(|_| 2 * split.len() >= items.len()));
        }
        let shared_prefix = split.iter().all(|(a, _)| *a == split[0].0) && !symbols
            || split.iter().all(|(a, b)| whole(a).is_none() && whole(b).is_some());
        let too_few_hyphens = 3 * split.len() <= 2 * items.len() || !symbols && split.len() < items.len();
        if too_few_hyphens || shared_prefix {
            // “Ann Lee-Bob Ray”.
            let between_full_names =
                |line: &str| matches!(pieces(line, "-")[..], [a, b] if holds(a, " ") && holds(b, " "));
            return Ok(Some("-").filter(|_| best.is_none() && self.most(&between_full_names)));
        }
        let chained = split.iter().take(200).any(|(_, b)| split.iter().any(|(a, _)| a == b));
        let recur = widest == 2 && self.items_recur(mark);
        if !recur && (symbols || chained) {
            return Ok(Some("-"));
        }
        if recur || wanted.format.is_some() || split.iter().any(|(_, b)| holds(b, "-")) {
            return Ok(None);
        }
        let whole_names = if widest == 2 { Format::Pairs } else { Format::Teams };
        let choice =
            |format, mark: &str| Reading { format: Some(format), delimiter: Some(mark.into()), ..wanted.clone() };
        let why = "Each hyphen may join two people, or be part of one name.";
        Err(ambiguous(why, vec![choice(Format::Pairs, "-"), choice(whole_names, mark)]))
    }

    fn items_recur(&self, mark: &str) -> bool {
        let mut seen = Names::default();
        let items = self.lines.iter().flat_map(|line| pieces(line, mark));
        items.map(|item| seen.number(item)).count() > seen.count() as usize
    }

    /// Whether the lines without `mark` are pairs of words rather than lone people's full names.
    fn words_are_names(&self, mark: &str) -> bool {
        let lines = self.lines.iter().filter(|line| !holds(line, mark));
        let pairs: Vec<_> = lines.map(|line| pieces(line, " ")).filter(|words| words.len() > 1).collect();
        let chained = pairs.iter().filter(|a| pairs.iter().any(|b| a[1] == b[0])).count();
        2 * pairs.len() > self.lines.len()
            && (3 * chained > pairs.len() || pairs.iter().all(|words| is_symbol(words[0])))
    }

    fn without_marks(&self) -> &'static str {
        // Full names in aligned columns, or a column of lone names that each end in a mark.
        let is_aligned = |line: &str| pieces(line, "  ").len() > 1;
        let has_full_name = |line: &str| {
            pieces(line, "  ")
                .iter()
                .any(|cell| holds(cell, " ") && !pieces(cell, " ").iter().all(|word| is_symbol(word)))
        };
        let is_symbols = |line: &str| pieces(line.trim_end_matches([',', ';']), " ").iter().all(|word| is_symbol(word));
        if self.most(&is_aligned) && self.count(&has_full_name) > 0 {
            return "  ";
        }
        let trailing =
            MARKS.into_iter().find(|mark| self.count(&|line| holds(line, mark) && !is_decimal(line, mark)) > 0);
        let only_in_title = |mark| self.lines.len() > 1 && self.words_are_names("\n") && holds(&self.lines[0], mark);
        trailing.filter(|mark| !(self.all(&is_symbols) || only_in_title(mark))).unwrap_or(if self.lines.is_empty() {
            ","
        } else {
            " "
        })
    }
}

/// `a-b b-c c d` or `Ann-Bob Bob-Cy Dee`, which can have as many words as a title.
fn is_hyphenated_pairs(line: &str) -> bool {
    let items = pieces(line, " ");
    let pairs = items.iter().filter(|item| holds(item, "-") && !is_measure(item)).count();
    pairs > 1 && 3 * pairs > items.len() || pairs > 0 && words(line).iter().all(|word| is_symbol(word))
}

/// Whether `mark` parts the line into cells.
fn parts(line: &str, mark: &str) -> bool {
    pieces(line, mark).len() > 1 && !is_decimal(line, mark)
}

/// `Ann Bob 0,5`.
fn is_decimal(line: &str, mark: &str) -> bool {
    mark == ","
        && halves(line, mark).is_some_and(|(front, back)| {
            let words = pieces(front, " ");
            words.len() > 2 && whole(back).is_some() && whole(words[words.len() - 1]).is_some()
        })
}

/// Whether the text starts with a list in brackets, perhaps after `E =`. `[HR] Ann` and `(a),b` are names.
fn starts_list(text: &str) -> bool {
    let label = text.bytes().take(20).position(|byte| !byte.is_ascii_alphanumeric() && byte != b' ' && byte != b'_');
    let text = label.and_then(|at| text[at..].strip_prefix(['=', ':'])).map_or(text, str::trim_start);
    let bytes = text.as_bytes();
    if bytes.first().copied().and_then(closer).is_none() {
        return false;
    }
    let Some(end) = bytes.iter().position(|byte| b")]}".contains(byte)) else { return true };
    let inside = trim(&text[1..end]);
    let is_list = inside.bytes().any(|byte| b",;|([{".contains(&byte));
    let after = bytes[end + 1..].iter().find(|&&byte| byte != b' ');
    is_list
        || after.is_none_or(|byte| b"\r\n([{".contains(byte))
        || after == Some(&b',') && pieces(inside, " ").iter().all(|word| is_symbol(word)) && inside.len() > 2
}

/// The text with `q` for each quoted cell, and plain spaces for non-breaking ones.
fn masked(text: &str) -> String {
    let (mut masked, mut quoted, mut before) = (String::new(), false, ' ');
    for letter in text.chars() {
        match letter {
            '"' | '”' if quoted => quoted = false,
            '"' if before == '"' => quoted = true,
            '"' | '“' if before.is_ascii() && !before.is_ascii_alphanumeric() => {
                quoted = true;
                masked += "qq";
            }
            _ if quoted => {}
            '\u{a0}' => masked.push(' '),
            _ => masked.push(letter),
        }
        before = letter;
    }
    masked
}
