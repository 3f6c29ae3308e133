//! The people in one cell: nobody, one, one whose name spans two columns, or a list.

use std::borrow::Cow;

use super::Table;
use crate::Result;
use crate::trips::Person;
use crate::trips::names::Names;
use crate::trips::read::gather::Gather;
use crate::trips::read::rows::Row;
use crate::trips::read::words::{Kind, among, holds, lines, pieces, words};

pub struct Column {
    at: usize,
    /// The first name's column and the last name's.
    name_parts: Option<[usize; 2]>,
    /// What parts the names, if cells list several.
    list_mark: Option<&'static str>,
    headed: bool,
}

/// The last-name column that goes with a first-name column, or the other way round.
pub fn other_name_part(table: &Table, column: usize) -> Option<usize> {
    let all = |kind| (0..table.kinds.len()).filter(move |&at| table.kind(at) == kind);
    let mut couples = all(Kind::FirstName).zip(all(Kind::LastName));
    let beside_name = |at: usize| table.kind(at) == Kind::Person && among(table.title(at), "name nom");
    match table.kind(column) {
        Kind::FirstName | Kind::LastName | Kind::Person => {
            // In “Name, Surname”, the name is a first name.
            let implied = all(Kind::LastName).next().and_then(|last| Some((last.checked_sub(1)?, last)));
            let couple = couples.find(|&(first, last)| first == column || last == column);
            let (first, last) =
                couple.or(implied.filter(|&(first, last)| beside_name(first) && (first == column || last == column)))?;
            Some(first + last - column)
        }
        _ => None,
    }
}

/// What people write for “no one”. The words could be names, and count only below a heading.
pub fn is_nobody(text: &str, headed: bool) -> bool {
    text.len() <= 6
        && (among(text, "- – — -- ? n/a #n/a")
            || headed && (among(text, "none nobody nil tbd") || matches!(text, "NULL" | "NA" | "NaN" | "no one")))
}

impl Column {
    pub fn single(table: &Table, at: usize) -> Self {
        let name_parts = other_name_part(table, at)
            .map(|other| if table.kind(at) == Kind::LastName { [other, at] } else { [at, other] });
        Column { at, name_parts, list_mark: None, headed: table.heading.is_some() }
    }

    /// A column whose cells may list several names. `beside` is a column that has one name a cell, if there is one.
    /// A comma may as well stand in `Lee, Ann`, so it needs evidence: the heading is a plural, a piece is a whole
    /// name elsewhere, or a list is longer than a name can be.
    pub fn listing(table: &Table, at: usize, beside: Option<usize>, gather: &mut Gather) -> Self {
        let (cells, singles) = (table.values(at), beside.map_or(Vec::new(), |beside| table.values(beside)));
        let mut known = Names::default();
        for name in cells.iter().chain(&singles) {
            known.number(name);
        }
        let plural = words(table.title(at))
            .iter()
            .any(|word| word.ends_with(['s', 'S']) && word.len() > 3 || among(word, "people staff"));
        let parts_names = |mark: &&str| {
            let lists: Vec<_> = cells.iter().map(|cell| pieces(cell, mark)).filter(|list| list.len() > 1).collect();
            let is_evidence = |list: &Vec<&str>| list.iter().any(|name| known.find(name).is_some());
            let headed_evidence = plural
                || matches!(*mark, ";" | "|" | "\n")
                || lists.iter().any(|list| list.len() > 2)
                    && 2 * lists.iter().filter(|list| list.len() == 2).count() <= cells.len();
            !lists.is_empty()
                && !singles.iter().any(|name| holds(name, mark))
                && (2 * lists.iter().filter(|list| is_evidence(list)).count() >= lists.len()
                    || table.heading.is_some() && headed_evidence)
        };
        let list_mark = ["\n", ";", "|", ",", " & ", " and ", "/"].into_iter().find(parts_names);
        let has_mark = |name: &&&str| holds(name, ",") || holds(name, ";");
        if let Some(cell) =
            cells.iter().find(has_mark).filter(|_| list_mark.is_none() && !singles.iter().any(|name| has_mark(&name)))
        {
            gather.remark("Cells such as this are read as one name, not as a list", cell);
        }
        Column { list_mark, ..Column::single(table, at) }
    }

    pub fn covers(&self, column: usize) -> bool {
        column == self.at || self.name_parts.is_some_and(|parts| parts.contains(&column))
    }

    #[inline]
    pub fn text<'r>(&self, row: &'r Row) -> Cow<'r, str> {
        match self.name_parts {
            Some([first, last]) if !row.text(last).is_empty() => [row.text(first), row.text(last)].join(" ").into(),
            Some([first, _]) => row.text(first).into(),
            None => row.text(self.at).into(),
        }
    }

    pub fn names<'t>(&self, text: &'t str) -> Vec<&'t str> {
        match self.list_mark {
            None => Vec::from_iter(Some(text).filter(|text| !text.is_empty())),
            Some("\n") => lines(text).map(|line| line.trim_end_matches([',', ';'])).collect(),
            Some(mark) => pieces(text, mark).into_iter().flat_map(last_of_list).collect(),
        }
    }

    /// Adds this row's people to `people`.
    #[inline]
    pub fn read(&self, row: &Row, gather: &mut Gather, people: &mut Vec<Person>) -> Result<()> {
        let text = self.text(row);
        if self.list_mark.is_none() {
            return add(&text, self.headed, gather, people);
        }
        let names = self.names(&text);
        if names.len() > 1 {
            gather.remark("Cells that are read as lists of people", &text);
        }
        names.iter().try_for_each(|name| add(name, self.headed, gather, people))
    }
}

/// The end of `Ann, Bob and Cy` or of `Ann, Bob, and Cy`.
pub fn last_of_list(text: &str) -> Vec<&str> {
    pieces(text.strip_prefix("and ").unwrap_or(text), if holds(text, " & ") { " & " } else { " and " })
}

/// Adds the person of this name, if it is one.
#[inline(never)]
pub fn add(name: &str, headed: bool, gather: &mut Gather, people: &mut Vec<Person>) -> Result<()> {
    match gather.roster().find(name) {
        Some(person) => people.push(person),
        None if name.is_empty() => {}
        None if is_nobody(name, headed) => gather.remark("Read as nobody", name),
        None => people.push(gather.person(name)?),
    }
    Ok(())
}
