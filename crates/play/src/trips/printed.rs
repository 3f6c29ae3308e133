//! Finds two lists of people in what a program printed.

use triptych_core::printed::{Row, output, rows, says_impossible};
use triptych_core::trips::Roster;
use triptych_core::{CollectVec, Error, Result, msg};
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
    let mut text = output(text).into_bytes();
    // As in `1 3 | 2 4`.
    let is_one_line = !text.trim_ascii().iter().any(|byte| matches!(byte, b'\n' | b'"' | b'\''));
    if let Some(bar) = text.iter_mut().find(|byte| is_one_line && matches!(byte, b'|' | b';' | b'/')) {
        *bar = b'\n';
    }
    let text = str::from_utf8(&text).unwrap_or_default();
    if says_impossible(text) {
        return Ok(None);
    }
    let rows = rows(text, 0)?;
    let people = roster.people() as usize;
    // Every list that is not a title, and the same lists joined under headings such as `Trip 1:`.
    let (mut lists, mut sections): (Vec<List>, Vec<List>) = Default::default();
    let mut has_heading = false;
    let is_word = |name: &str| name.as_bytes()[0] > b'9' && roster.find(name).is_none();
    for row in &rows {
        let list = read_list(text, row, roster, compose);
        let is_heading = list.names.is_empty() && row.depth == 0;
        // Of just two rows neither is a title, whoever they name.
        if list.names.first().is_some_and(|name| is_word(name))
            && 2 * list.known <= list.names.len()
            && row.depth < 2
            && rows.len() != 2
        {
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
    // A remark such as `Took 15 ms` may follow.
    let is_remark = |row: &&Row| row.words.first().is_some_and(|word| is_word(word.text));
    if let Some(row) = rows
        .iter()
        .rfind(|row| !is_remark(row))
        .filter(|row| row.depth < 2 && (is_one_row || rows.len() == 2 && is_remark(&&rows[1])))
        && let split @ Some(_) = by_person(&row.words.iter().map(|word| word.text).collect_vec(), roster)
    {
        return Ok(split);
    }
    let has_everyone = |two: &[List]| two[0].known + two[1].known == people;
    let is_nested = rows.last().is_some_and(|row| row.depth > 1);
    let by_heading = sections.len().checked_sub(2).filter(|&at| has_heading && !sections[at].names.is_empty());
    let two = match (by_heading, lists.len().checked_sub(2)) {
        (Some(at), _) if at == 0 || has_everyone(&sections[at..]) => &mut sections[at..],
        // Numbers before the lists, such as the input, are skipped only if the lists are whole without them.
        (_, Some(at)) if at == 0 || !is_nested && has_everyone(&lists[at..]) => &mut lists[at..],
        // The other trip is an empty line.
        (_, None) if lists.first().is_some_and(|list| list.known == people) => {
            lists.push(List::default());
            &mut lists[..]
        }
        _ => {
            let unread = || Error::invalid(msg!("trips-not-two-lists", count = lists.len()));
            return by_numbers(text, roster).map(Some).ok_or_else(unread);
        }
    };
    Ok(Some([std::mem::take(&mut two[0].names), std::mem::take(&mut two[1].names)]))
}

fn read_list(text: &str, row: &Row, roster: &Roster, compose: Compose) -> List {
    let (mut list, mut words) = (List::default(), &row.words[..]);
    let is_delimited = words.first().map(|word| word.cell) != words.last().map(|word| word.cell);
    let find = |name: &str| {
        let bare = name.strip_suffix(".").unwrap_or(name).trim_ascii();
        roster.find(name).or_else(|| if bare.is_ascii() { roster.find(bare) } else { roster.find(&compose(bare)) })
    };
    while let [first, ..] = words {
        let spelled = |count: usize| &text[first.at..words[count - 1].at + words[count - 1].text.len()];
        let known = (1..words.len().min(LONGEST_NAME) + 1).rfind(|&count| find(spelled(count)).is_some());
        let mut count = known.unwrap_or(1);
        let name = match first.text.as_bytes() {
            _ if known.is_some() => Some(spelled(count).into()),
            b"-" | b"*" | b"and" | b"none" | b"None" => None,
            [b'"' | b'\'', ..] => json_scalars(&format!("[{}]", first.text), None)
                .map_or(Some(first.text.into()), |mut names| names.pop()),
            _ => {
                count = words.iter().take_while(|word| is_delimited && word.cell == first.cell).count().max(1);
                Some(spelled(count).into())
            }
        };
        if let Some(name) = name.filter(|name: &String| !name.is_empty()) {
            let person = find(&name);
            list.known += usize::from(person.is_some());
            list.names.push(person.map_or(name, |person| roster.name(person).into()));
        }
        words = &words[count..];
    }
    list
}

/// One trip a line, or each person's number and then their trip, as in `{1: 1, 2: 2}` or `Person 1: trip 1`.
fn by_numbers(text: &str, roster: &Roster) -> Lists {
    let numbers = text.split(|sign: char| !sign.is_ascii_digit()).filter(|number| !number.is_empty()).collect_vec();
    let (start, people) = (usize::from(roster.find("0").is_none()), roster.people() as usize);
    let counts_up = |run: &&[&str]| (0..people).all(|at| run[2 * at] == (start + at).to_string());
    match numbers.windows(2 * people.max(1)).rfind(counts_up) {
        Some(run) => by_person(&(0..people).map(|at| run[2 * at + 1]).collect_vec(), roster),
        None => by_person(&numbers, roster),
    }
}

/// Each person's trip in turn, as 1 and 2 or as 0 and 1. People who are numbered go in the order of their numbers.
fn by_person(words: &[&str], roster: &Roster) -> Lists {
    let is_named = |number: u32| roster.find(&number.to_string()).is_some();
    let (start, people) = (u32::from(!is_named(0)), roster.people());
    let is_numbered = (start..start + people).all(is_named);
    let trips = if words.contains(&"0") { ["0", "1"] } else { ["1", "2"] };
    let mut lists = [Vec::new(), Vec::new()];
    for (person, word) in (0..).zip(words).filter(|_| words.len() == people as usize) {
        let name = if is_numbered { (start + person).to_string() } else { roster.name(person).into() };
        lists[trips.iter().position(|trip| trip == word)?].push(name);
    }
    (lists[0].len() + lists[1].len() > 0).then_some(lists)
}
