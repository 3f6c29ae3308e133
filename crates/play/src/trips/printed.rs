//! Finds two lists of people in what a program printed.

use triptych_core::printed::{Row, rows, says_impossible};
use triptych_core::terminal::without_codes;
use triptych_core::trips::Roster;
use triptych_core::{Error, Result, msg};
use triptych_roster::{Compose, json_scalars};

/// The names on each trip, or `None` for the claim that there is no split.
pub type Lists = Option<[Vec<String>; 2]>;

/// In words. A longer name needs quotes.
const LONGEST_NAME: usize = 6;

#[derive(Default)]
struct List {
    names: Vec<String>,
    /// How many of them are in the roster.
    known: usize,
}

pub fn read_trips(text: &str, roster: &Roster, compose: Compose) -> Result<Lists> {
    let mut text = without_codes(text).into_owned();
    if says_impossible(&text) {
        return Ok(None);
    }
    // As in `1 3 | 2 4`.
    if let Some(at) = text.find(['|', ';', '/']).filter(|_| !text.trim_ascii().contains(['\n', '"', '\''])) {
        text = format!("{}\n{}", &text[..at], &text[at + 1..]);
    }
    let rows = rows(&text, 0)?;
    let people = roster.people() as usize;
    // Every list that is not a title, and the same lists joined under headings such as `Trip 1:`.
    let (mut lists, mut sections): (Vec<List>, Vec<List>) = Default::default();
    let mut has_heading = false;
    for row in &rows {
        let list = read_list(&text, row, roster, compose);
        let is_heading = list.names.is_empty() && row.depth == 0;
        // Of just two rows neither is a title, whoever they name.
        if 2 * list.known < list.names.len() && row.depth < 2 && rows.len() != 2 {
            continue;
        }
        if row.labelled {
            sections.push(List::default());
            has_heading = is_heading;
        }
        if let Some(section) = sections.last_mut() {
            section.names.extend_from_slice(&list.names);
            section.known += list.known;
        }
        if !is_heading {
            lists.push(list);
        }
    }
    let is_one_row = lists.iter().rev().skip(1).all(|list| list.known == 0 && !list.names.is_empty());
    if let Some(split) = rows.last().filter(|row| row.depth < 2 && is_one_row).and_then(|row| by_person(row, roster)) {
        return Ok(Some(split));
    }
    let has_everyone = |two: &[List]| two[0].known + two[1].known == people;
    let is_nested = rows.last().is_some_and(|row| row.depth > 1);
    let by_heading = sections.len().checked_sub(2).filter(|&at| has_heading && !sections[at].names.is_empty());
    let two = match (by_heading, lists.windows(2).rposition(has_everyone)) {
        (Some(at), _) if at == 0 || has_everyone(&sections[at..]) => &mut sections[at..],
        _ if lists.len() == 2 => &mut lists[..],
        (_, Some(at)) if !is_nested => &mut lists[at..],
        // The other trip is an empty line.
        _ if lists.len() == 1 && lists[0].known == people => return Ok(Some([lists.remove(0).names, Vec::new()])),
        _ => return Err(Error::invalid(msg!("trips-not-two-lists", count = lists.len()))),
    };
    Ok(Some([std::mem::take(&mut two[0].names), std::mem::take(&mut two[1].names)]))
}

fn read_list(text: &str, row: &Row, roster: &Roster, compose: Compose) -> List {
    let (mut list, mut words) = (List::default(), &row.words[..]);
    let is_delimited = words.first().map(|word| word.cell) != words.last().map(|word| word.cell);
    while let [first, ..] = words {
        let spelled = |count: usize| &text[first.at..words[count - 1].at + words[count - 1].text.len()];
        let is_known = |name: &str| roster.find(name).is_some();
        let known = (1..=words.len().min(LONGEST_NAME)).rev().find(|&count| is_known(spelled(count)));
        let (mut name, mut count) = (String::from(spelled(known.unwrap_or(1))), known.unwrap_or(1));
        if known.is_none() {
            match first.text {
                "-" | "*" | "•" | "and" | "none" | "None" => name.clear(),
                quoted if quoted.starts_with(['"', '\'']) => {
                    name = json_scalars(&format!("[{quoted}]")).and_then(|mut names| names.pop()).unwrap_or(name);
                }
                _ if is_delimited => {
                    count = words.iter().take_while(|word| word.cell == first.cell).count();
                    name = spelled(count).trim_end_matches('.').into();
                }
                word => name = word.trim_end_matches('.').into(),
            }
        }
        if !is_known(&name) {
            name = compose(&name);
        }
        list.known += usize::from(is_known(&name));
        if !name.is_empty() {
            list.names.push(name);
        }
        words = &words[count..];
    }
    list
}

/// Each person's trip in one row, as 1 and 2 or as 0 and 1. People who are numbered go in the order of their numbers.
fn by_person(row: &Row, roster: &Roster) -> Lists {
    let is_named = |number: u32| roster.find(&number.to_string()).is_some();
    let (start, people) = (u32::from(!is_named(0)), roster.people());
    let is_numbered = (start..start + people).all(is_named);
    let trips = if row.words.iter().any(|word| word.text == "0") { ["0", "1"] } else { ["1", "2"] };
    let mut lists = [Vec::new(), Vec::new()];
    for (person, word) in (0..).zip(&row.words).filter(|_| row.words.len() == people as usize) {
        let name = if is_numbered { (start + person).to_string() } else { roster.name(person).into() };
        lists[trips.iter().position(|&trip| trip == word.text)?].push(name);
    }
    (lists != [Vec::<String>::new(), Vec::new()]).then_some(lists)
}
