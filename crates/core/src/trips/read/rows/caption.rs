//! Words in front of the data, on the same line: `Pairs: 1-2 2-3`, `E = a->b, b->c`, `People: 1 2 3`.
//!
//! A title (`Pairs: Year 7 - Spring`) and a person with their co-workers (`Ann: Bob, Cy`) have the same form.

use super::links::first_link;
use super::side_by_side::{self, Claim};
use crate::trips::read::words::{among, halves, is_symbol, is_title, pieces, stem, trim, whole, words};

pub struct Caption<'a> {
    pub label: &'a str,
    /// Empty if only a count follows, as in `People: 4`.
    pub data: &'a str,
    heads_pairs: bool,
}

impl<'a> Caption<'a> {
    #[inline(never)]
    pub fn of(line: &'a str) -> Option<Self> {
        let (label, data) = halves(line, ":").filter(|(label, _)| !is_symbol(label)).or(halves(line, "="))?;
        let holds_any = |text: &str, marks: &[u8]| text.bytes().any(|byte| marks.contains(&byte));
        // Lists in brackets are cut by a reader that knows their labels.
        if label.len() > 60 || holds_any(label, b",;|\t\"") || data.is_empty() || holds_any(data, b":([{") {
            return None;
        }
        let names_people = among(label, "v people names nodes vertices");
        let names_pairs = names_pairs(label);
        let is_plainly_pairs = || {
            let items = pieces(data, ",");
            is_title(label) && items.len() > 1 && items.iter().all(|item| first_link(item).is_some())
                || are_side_by_side(&[data.into()])
        };
        if whole(data).is_some() {
            return (names_people || names_pairs).then_some(Caption { label, data: &data[..0], heads_pairs: false });
        }
        let heads_pairs = names_pairs && words(data).len() > 1 || !names_people && is_plainly_pairs();
        (names_people || heads_pairs).then_some(Caption { label, data, heads_pairs })
    }
}

#[inline(never)]
pub fn names_pairs(label: &str) -> bool {
    trim(label) == "E"
        || stem(label).is_some_and(|(stem, _)| among(stem, "pair edge"))
        || words(label).iter().any(|word| among(word, "pairs pairings edges conflicts history"))
}

fn are_side_by_side(lines: &[String]) -> bool {
    side_by_side::detect(lines).is_some_and(|(_, claim)| claim == Claim::Certain)
}

/// The lines without their captions, if the other lines bear out that what follows those is data.
pub fn without_captions<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let (mut bare, mut data, mut ends, mut starts) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for &line in lines {
        let caption = Caption::of(line);
        let rest = caption.as_ref().map_or(line, |caption| caption.data);
        // The commas in a list of people say nothing of what parts the pairs.
        if rest.is_empty() || caption.as_ref().is_some_and(|caption| !caption.heads_pairs && rest.contains(',')) {
            continue;
        }
        bare.push(rest);
        match (caption, halves(line, ":")) {
            (Some(caption), _) if caption.heads_pairs => {
                let names = words(rest);
                ends.extend([names.first().copied(), names.last().copied()]);
            }
            (Some(_), _) => {}
            (None, Some((label, _))) if !is_title(label) => return None,
            _ if is_title(line) => continue,
            _ => starts.push(words(line).first().copied()),
        }
        data.push(String::from(rest));
    }
    let goes_on = || starts.is_empty() || ends.iter().any(|end| starts.contains(end)) || are_side_by_side(&data);
    (!ends.is_empty() && goes_on()).then_some(bare)
}
