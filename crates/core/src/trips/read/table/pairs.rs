//! A pair a row. A row with one name is a person without pairs.

use super::column::{Column, add};
use super::{Table, plan};
use crate::trips::Person;
use crate::trips::read::Reading;
use crate::trips::read::gather::Gather;
use crate::trips::read::rows::Row;
use crate::trips::read::words::{halves, is_heading_word, is_measure, is_symbol, pieces};
use crate::{Position, Result};

/// What someone who loses track of their own delimiter puts between two names. The first few are rare in a name.
const STRAY_MARKS: [&str; 12] = ["\t", ";", "|", "->", "--", " - ", " – ", " & ", ",", " and ", "-", " "];
const RARE_MARKS: usize = 8;

pub fn read<'a>(
    gather: &mut Gather,
    table: &mut Table<'a>,
    columns: Option<[usize; 2]>,
    wanted: &Reading,
) -> Result<()> {
    if columns.is_none() && plan::has_four_words(table) {
        return read_full_names(gather, table);
    }
    let only = plan::people_columns(table).first().or(table.used().first()).copied().unwrap_or(0);
    let width = table.used().last().map_or(0, |last| last + 1);
    let [a, b] = columns.unwrap_or([only, width.max(only + 1)]);
    let (left, right) = (Column::single(table, a), Column::listing(table, b, Some(a), gather));
    table.remark_on_others(gather, &|at| left.covers(at) || right.covers(at));

    let (mut row, mut people) = (Row::default(), Vec::new());
    let (mut lone, mut doubtful) = (Vec::new(), Vec::new());
    while table.next(&mut row, gather)? {
        if row.cells.len() > width.max(b.saturating_add(1)) {
            let extra = &row.cells[row.cells.len() - 1];
            if wanted.format.is_none()
                && wanted.columns.is_none()
                && (!is_measure(&extra.text) || is_measure(row.text(a)))
            {
                return Err(plan::refuse_wide_row([a, b], wanted).at(Position::of(gather.text, extra.at)));
            }
            gather.remark("Left out after a pair", &extra.text);
        }
        let is_lone = matches!(&row.cells[..], [only] if !only.quoted && row.written == 1 && a == 0);
        let stray_marks = if table.rows.delimiter == Some(" ") { RARE_MARKS + 1 } else { RARE_MARKS };
        if is_lone
            && let Some(names) = STRAY_MARKS[..stray_marks].iter().find(|mark| pieces(row.text(0), mark).len() == 2)
        {
            doubtful.push((String::from(row.text(0)), *names));
            continue;
        }
        people.clear();
        gather.roster().prefetch(row.text(a), row.text(b));
        left.read(&row, gather, &mut people)?;
        let firsts = people.len();
        right.read(&row, gather, &mut people)?;
        match people[..] {
            [0] if row.count() == 1 && is_heading_word(row.first()) => gather.remark(MAY_BE_TITLE, row.first()),
            [person] if is_lone => lone.push(person),
            [first, ref others @ ..] if firsts == 1 => {
                others.iter().try_for_each(|&other| gather.pair(first, other))?
            }
            [_, ..] => gather.remark("No pair is made where the first name is missing", row.source),
            [] if row.text(a).is_empty() && row.text(b).is_empty() => {
                gather.remark("Skipped, with no name in the two columns", row.source)
            }
            [] => {}
        }
    }
    for (text, mark) in doubtful {
        read_stray_pair(gather, &text, mark)?;
    }
    remark_on_lone(gather, &lone);
    remark_on_whole(gather, table);
    Ok(())
}

/// `Bob - Cy` among `Ann, Bob` is a pair if either of them is known.
fn read_stray_pair(gather: &mut Gather, text: &str, mark: &str) -> Result<()> {
    let is_known = |name: &&str| gather.roster().find(name).is_some();
    match pieces(text, mark)[..] {
        [a, b] if [a, b].iter().any(is_known) && !is_known(&text) => {
            gather.remark("Read as pairs, although parted differently from the rest", text);
            let (a, b) = (gather.person(a)?, gather.person(b)?);
            gather.pair(a, b)
        }
        _ => {
            gather.remark(ONE_PERSON, text);
            gather.person(text).map(drop)
        }
    }
}

const MAY_BE_TITLE: &str = "Read as a person; remove it if it is a title";
const ONE_PERSON: &str = "Read as one person; for a pair, part the names as on the other lines";

fn remark_on_lone(gather: &mut Gather, lone: &[Person]) {
    for &person in lone {
        let roster = gather.roster();
        let name = roster.name(person);
        let is_known = |name: &str| roster.find(name).is_some();
        let hides_pair =
            |mark: &&str| halves(name, mark).is_some_and(|(a, b)| is_known(a) || is_known(b) && !is_symbol(b));
        let words = |person| pieces(roster.name(person), " ").len();
        let tops_shorter_names =
            person == 0 && roster.people() > 2 && (1..roster.people().min(50)).all(|other| words(other) < words(0));
        let remark = match () {
            _ if STRAY_MARKS[RARE_MARKS..].iter().any(hides_pair) => ONE_PERSON,
            _ if tops_shorter_names => MAY_BE_TITLE,
            _ => continue,
        };
        let name = String::from(name);
        gather.remark(remark, &name);
    }
}

/// Doubts that show only once everything is read.
fn remark_on_whole(gather: &mut Gather, table: &Table) {
    let Some(first) = table.sample.first() else { return };
    let (people, pairs) = (gather.roster().people() as usize, gather.roster().pairs());
    let are_words = first.filled().take(2).all(|text| !is_symbol(text));
    let remark = match pairs.len() {
        0 if people > 1 => "No pairs were found, so each line is read as one person, starting with",
        count
            if count > 1
                && table.rows.delimiter == Some(" ")
                && people == 2 * count
                && are_words
                && table.heading.is_none() =>
        {
            "Each line is read as two people; if it is one full name, end it with a comma"
        }
        _ => return,
    };
    gather.remark(remark, first.source);
}

fn read_full_names(gather: &mut Gather, table: &mut Table) -> Result<()> {
    let (mut row, mut people) = (Row::default(), Vec::new());
    while table.next(&mut row, gather)? {
        if !matches!(row.cells.len(), 2 | 4) {
            return Err(gather.error(row.cells[0].at, "These are not names of two words. Put a comma between people."));
        }
        people.clear();
        for at in (0..row.cells.len()).step_by(2) {
            add(&[row.text(at), row.text(at + 1)].join(" "), false, gather, &mut people)?;
        }
        if let [a, b] = people[..] {
            gather.remark("Read as two names of two words each", row.source);
            gather.pair(a, b)?;
        }
    }
    Ok(())
}
