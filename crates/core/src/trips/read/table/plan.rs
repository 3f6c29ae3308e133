//! Settles whether a table holds pairs, lists of co-workers or teams, and in which columns.

use super::Table;
use super::column::other_name_part;
use crate::trips::read::reading::ambiguous;
use crate::trips::read::words::{Kind, holds, is_measure, is_symbol, is_team_label, stem, whole};
use crate::trips::read::{Format, Reading};
use crate::{Error, Result};

#[derive(Clone, Copy, PartialEq)]
pub struct Plan {
    pub format: Format,
    /// `None` when whole rows are read.
    pub columns: Option<[usize; 2]>,
}

const LISTS: Plan = Plan { format: Format::Adjacency, columns: None };
const TEAMS: Plan = Plan { format: Format::Teams, columns: None };
const PLAIN: Plan = Plan { format: Format::Pairs, columns: None };

fn pairs(a: usize, b: usize) -> Plan {
    Plan { format: Format::Pairs, columns: Some([a, b]) }
}

fn teams(team: usize, person: usize) -> Plan {
    Plan { format: Format::Teams, columns: Some([team, person]) }
}

pub fn narrow(columns: [usize; 2]) -> [u32; 2] {
    columns.map(|column| column as u32)
}

/// `wanted` has its heading and delimiter filled in.
pub fn choose(table: &Table, wanted: &Reading) -> Result<Plan> {
    if let Some(columns) = wanted.columns.filter(|_| wanted.format != Some(Format::Adjacency)) {
        return with_columns(table, wanted.format, columns.map(|column| column as usize));
    }
    let (why, mut plans) = by_heading(table).unwrap_or_else(|| by_cells(table));
    if let Some(format) = wanted.format {
        let text = text_columns(table);
        let fallback = match (format, &text[..]) {
            (Format::Pairs, &[a, b, ..]) => pairs(a, b),
            _ => Plan { format, columns: None },
        };
        return Ok(plans.into_iter().find(|plan| plan.format == format).unwrap_or(fallback));
    }
    plans.truncate(6);
    match plans[..] {
        [only] => Ok(only),
        _ => Err(refuse(why, &plans, wanted)),
    }
}

fn refuse(why: &str, plans: &[Plan], wanted: &Reading) -> Error {
    let reading =
        |plan: &Plan| Reading { format: Some(plan.format), columns: plan.columns.map(narrow), ..wanted.clone() };
    ambiguous(why, plans.iter().map(reading).collect())
}

/// For a wide row that turns up after the sample.
pub fn refuse_wide_row([a, b]: [usize; 2], wanted: &Reading) -> Error {
    refuse(MORE_THAN_TWO, &[TEAMS, LISTS, pairs(a, b)], wanted)
}

const MORE_THAN_TWO: &str = "A line has more than two names.";

fn with_columns(table: &Table, format: Option<Format>, [a, b]: [usize; 2]) -> Result<Plan> {
    // The upper row of a heading may name columns that no other row reaches.
    let width = table.sample.iter().chain(&table.heading).map(|row| row.written.max(table.kinds.len())).max();
    if let Some(width) = width.filter(|&width| a.max(b) >= width.max(2)) {
        let message =
            format!("The option columns asks for column {}, but the last is {}, counting from 0.", a.max(b), width - 1);
        return Err(Error::invalid(message));
    }
    let is_team = |column| matches!(table.kind(column), Kind::Team | Kind::Department);
    Ok(match format {
        None if is_team(b) && !is_team(a) => teams(b, a),
        None if is_team(a) => teams(a, b),
        Some(Format::Teams) => teams(a, b),
        _ => pairs(a, b),
    })
}

/// The columns that could hold names: all but those of numbers and dates, unless the people are numbers too.
pub fn text_columns(table: &Table) -> Vec<usize> {
    let mut used = table.used();
    if used.iter().filter(|&&at| table.kind(at) != Kind::Detail).count() >= 2 {
        used.retain(|&at| table.kind(at) != Kind::Detail);
    }
    let without = |dropped: &dyn Fn(usize) -> bool| {
        Some(used.iter().copied().filter(|&at| !dropped(at)).collect::<Vec<_>>()).filter(|kept| kept.len() >= 2)
    };
    // Nobody is called 0.5, and nobody is listed beside themselves.
    let is_weight = |at: usize| {
        let values = table.values(at);
        let is_own =
            |row: &&super::Row| (0..at).any(|before| !row.text(at).is_empty() && row.text(before) == row.text(at));
        table.holds_measures(at)
            && (values.iter().any(|text| is_measure(text) && whole(text).is_none())
                || at >= 2 && values.len() == table.sample.len() && table.sample.iter().any(|row| is_own(&row)))
    };
    without(&|at| table.holds_measures(at)).or_else(|| without(&is_weight)).unwrap_or(used)
}

/// The columns of people, by the best evidence that there is.
pub fn people_columns(table: &Table) -> Vec<usize> {
    let of = |test: &dyn Fn(usize) -> bool| (0..table.kinds.len()).filter(|&at| test(at)).collect::<Vec<_>>();
    let exact = of(&|at| ["source", "target"].iter().any(|word| table.title(at).eq_ignore_ascii_case(word)));
    if exact.len() == 2 {
        return exact;
    }
    let mut named = of(&|at| match table.kind(at) {
        Kind::Person | Kind::FirstName => true,
        Kind::LastName => other_name_part(table, at).is_none(),
        _ => false,
    });
    // “From” and “To” may be dates, and “Members” a count.
    let is_date = |at: usize| {
        table.holds_measures(at) && table.values(at).iter().any(|text| whole(text).is_none() && !holds(text, ".0"))
    };
    if named.iter().any(|&at| !table.holds_measures(at) && !table.values(at).is_empty()) {
        let keeps_two =
            named.iter().filter(|&&at| !table.holds_measures(at)).count() >= 2 || table.kinds.contains(&Kind::Team);
        named.retain(|&at| !(is_date(at) || keeps_two && table.holds_measures(at)));
    }
    let ids = of(&|at| table.kind(at) == Kind::PersonId);
    if ids.len() > named.len() && (named.is_empty() || !table.kinds.contains(&Kind::Team)) { ids } else { named }
}

type Choices = (&'static str, Vec<Plan>);

fn by_heading(table: &Table) -> Option<Choices> {
    let of = |kind| (0..table.kinds.len()).filter(|&at| table.kind(at) == kind).collect::<Vec<_>>();
    let (people, managers) = (people_columns(table), of(Kind::Manager));
    let groups = Some(of(Kind::Team)).filter(|teams| !teams.is_empty()).unwrap_or_else(|| of(Kind::Department));
    let mut unknown = text_columns(table);
    unknown.retain(|&at| table.kind(at) == Kind::Unknown && !table.values(at).is_empty());
    let series = |at| stem(table.title(at)).map_or(table.title(at), |(stem, _)| stem);
    let alike = |columns: &[usize]| columns.iter().all(|&at| series(at).eq_ignore_ascii_case(series(columns[0])));
    // Cells that run on beyond the heading.
    let run_on = unknown.iter().any(|&at| at >= table.kinds.len() && !table.holds_measures(at));

    let plans = match people[..] {
        [] => match groups[..] {
            [team, ..] if !unknown.is_empty() => {
                unknown.iter().chain(&managers).map(|&person| teams(team, person)).collect()
            }
            _ => return None,
        },
        [person] if run_on && groups.len() == 1 && groups[0] < person => vec![TEAMS],
        [person] => {
            let groups = &groups[..if alike(&groups) { groups.len().min(1) } else { groups.len() }];
            let mut plans: Vec<_> = groups.iter().map(|&team| teams(team, person)).collect();
            plans.extend(managers.iter().map(|&manager| pairs(person, manager)));
            let own = table.values(person);
            let names_people = |&at: &usize| table.values(at).iter().any(|text| own.contains(text));
            let others: Vec<_> = unknown.iter().copied().filter(names_people).collect();
            match others[..] {
                [] if plans.is_empty() => {
                    plans.extend(unknown.iter().flat_map(|&at| [pairs(person, at), teams(at, person)]))
                }
                [] => {}
                [other] if groups.is_empty() || !table.holds_measures(other) => {
                    plans = vec![pairs(person.min(other), person.max(other))]
                }
                _ => plans.extend([LISTS, TEAMS].into_iter().chain(others.iter().map(|&at| pairs(person, at)))),
            }
            if plans.is_empty() { vec![PLAIN] } else { plans }
        }
        [a, b] if !run_on => vec![pairs(a, b)],
        [_, _] if alike(&people) => vec![TEAMS, LISTS, pairs(people[0], people[1])],
        _ if alike(&people) => vec![TEAMS],
        _ if alike(&people[1..]) && groups.is_empty() => vec![LISTS],
        [a, b, ..] => {
            let more = people[2..].iter().flat_map(|&c| [pairs(a, c), pairs(b, c)]);
            [pairs(a, b), TEAMS, LISTS].into_iter().chain(more).collect()
        }
    };
    Some(("The heading leaves open which columns matter.", plans))
}

fn by_cells(table: &Table) -> Choices {
    let (sample, text) = (&table.sample, text_columns(table));
    let wide: Vec<_> = sample.iter().filter(|row| row.count() > 1).collect();
    let team_labels = !wide.is_empty() && wide.iter().all(|row| is_team_label(row.first()));
    if sample.iter().any(|row| row.labelled) {
        return ("", vec![if team_labels { TEAMS } else { LISTS }]);
    }
    let is_team_column = |at: usize| !wide.is_empty() && table.values(at).iter().all(|text| is_team_label(text));
    match text[..] {
        [] | [_] => ("", vec![PLAIN]),
        [a, b] if is_team_column(a) != is_team_column(b) => {
            let table_of_teams = if is_team_column(a) { teams(a, b) } else { teams(b, a) };
            ("One column may name teams rather than people.", vec![table_of_teams, pairs(a, b)])
        }
        [a, b] => ("", vec![pairs(a, b)]),
        _ if team_labels && !is_team_column(text[1]) => ("", vec![TEAMS]),
        _ if has_four_words(table) => ("Without commas, a name may have one word or two.", vec![PLAIN, TEAMS, LISTS]),
        [a, b, c, ..] => {
            let mut plans = vec![TEAMS, LISTS];
            let even = wide.iter().all(|row| row.cells.len() == wide[0].cells.len());
            if table.holds_measures(c) || even || table.heading.is_some() {
                plans.push(pairs(a, b));
            }
            if even && !table.holds_measures(c) && sample.len() > 1 {
                plans.extend([pairs(b, c), pairs(a, c)]);
            }
            if sample.len() == wide.len()
                && sample.iter().all(|row| row.written == sample.len() && row.filled().all(is_measure))
            {
                plans.push(Plan { format: Format::Matrix, columns: None });
            }
            let spaced = table.rows.delimiter == Some(" ") && !table.holds_measures(c);
            (
                if spaced {
                    "A line has more than two words. If names have spaces, put a comma between people."
                } else {
                    MORE_THAN_TWO
                },
                plans,
            )
        }
    }
}

/// `Ann Lee Bob Ray`, with only spaces between.
pub fn has_four_words(table: &Table) -> bool {
    let is_full_names = |row: &super::Row| {
        matches!(row.cells.len(), 2 | 4) && !row.filled().any(|word| is_symbol(word) || is_measure(word))
    };
    table.rows.delimiter == Some(" ")
        && table.sample.iter().all(is_full_names)
        && table.sample.iter().any(|row| row.cells.len() == 4)
}
