//! Corrects the kinds of column that the heading gives, where the cells or the other headings say otherwise.

use triptych_core::CollectVec;

use super::records::SAMPLE_ROWS;
use super::survey::{Column, Survey};
use crate::rows::Row;
use crate::text::{Form, among, stem};
use crate::vocabulary::{
    Kind, forbids, is_personal, is_plural, mentions_people, mentions_wishes, names_only_a_surname, rule,
};

const RELATIONS: [Kind; 3] = [Kind::Apart, Kind::Friend, Kind::Together];
const NAMES: [Kind; 3] = [Kind::Person, Kind::FirstName, Kind::LastName];

pub fn refine(table: &mut Survey) {
    demote_numbers(table);
    demote_facts(table);
    complete_names(table);
    find_people(table);
    find_rules(table);
    find_counterpart(table);
    // Beside “Avoid”, a column headed “With” or “Partner” may mean the opposite.
    if table.columns.iter().any(|column| column.kind == Kind::Apart && forbids(column.title)) {
        let unsure = table.matching(&|column| column.kind == Kind::Apart && rule(column.title).is_none());
        table.set(&unsure, Kind::Friend);
    }
    spread_merged_titles(table);
}

/// “From” and “To” may be dates, “Members” a count, and “Student” a number beside the name.
fn demote_numbers(table: &mut Survey) {
    let ends = table.matching(&|column| among(column.title, "source target"));
    let named = table.of(&[Kind::Person, Kind::FirstName, Kind::LastName, Kind::Apart]);
    let worded = named.iter().filter(|&&at| table.columns[at].has_names()).count();
    let has_teams = !table.of(&[Kind::Team]).is_empty();
    for column in table.columns.iter_mut().filter(|column| column.kind == Kind::Person) {
        let is_id = column.form != Some(Form::Measure) && !is_plural(column.title) && !among(column.title, "from to");
        let others_suffice = worded > 1 || worded > 0 && (!is_id || has_teams);
        if ends.len() == 2 && !ends.contains(&column.at) {
            column.kind = Kind::Detail;
        } else if ends.len() < 2 && column.is_numeric() && others_suffice {
            column.kind = if is_id { Kind::Number } else { Kind::Detail };
        }
    }
}

/// A preferred name beside the legal one is no second person, and the class that everyone is in is no team.
fn demote_facts(table: &mut Survey) {
    let facts = table.matching(&|column| match column.kind {
        Kind::FirstName | Kind::LastName => {
            let is_legal = |other: &Column| other.kind == column.kind && !mentions_wishes(other.title);
            mentions_wishes(column.title) && table.columns.iter().any(is_legal)
        }
        Kind::Department => {
            let is_whole = (3..SAMPLE_ROWS).contains(&table.rows.len()) && column.values.len() == table.rows.len();
            is_personal(column.title) && column.distinct.count() == 1 && is_whole
        }
        _ => false,
    });
    table.set(&facts, Kind::Detail);
}

/// A title that is merged over several columns is saved in the first only.
fn spread_merged_titles(table: &mut Survey) {
    let Some(&person) = table.of(&NAMES).first() else { return };
    for at in 1..table.columns.len() {
        let (kind, column) = (table.columns[at - 1].kind, &table.columns[at]);
        let is_covered = kind == Kind::Together || kind == Kind::Apart && at < table.frame.titles().len();
        if is_covered && column.title.is_empty() && column.names_people_of(&table.columns[person]) {
            table.set(&[at], kind);
        }
    }
}

/// Beside one part of a name, “Name” is the other part, unless it holds the whole.
fn complete_names(table: &mut Survey) {
    let [firsts, lasts] = [Kind::FirstName, Kind::LastName].map(|kind| table.of(&[kind]));
    let Some(&part) = firsts.first().or(lasts.first()) else { return };
    for at in table.of(&[Kind::Person]) {
        let has_part = |row: &Row| row.text(at) != row.text(part) && row.text(at).contains(row.text(part));
        if !table.rows.is_empty() && table.rows.iter().all(has_part) {
            table.set(&[&firsts[..], &lasts].concat(), Kind::Detail);
        } else if firsts.len() != lasts.len() && at.abs_diff(part) < 3 && stem(table.columns[at].title).is_none() {
            table.set(&[at], if firsts.is_empty() { Kind::FirstName } else { Kind::LastName });
        }
    }
    // A second column of last names is part of the same name, unless its heading says whose it is.
    if let ([_], &[first, second]) = (&table.of(&[Kind::FirstName])[..], &table.of(&[Kind::LastName])[..])
        && !(first + 1 == second && names_only_a_surname(table.columns[second].title))
    {
        table.set(&[second], Kind::Person);
    }
}

/// Finds the people where no column, or too few, is headed as one of names.
fn find_people(table: &mut Survey) {
    let (ids, relations) = (table.of(&[Kind::Id]), table.of(&[Kind::Apart, Kind::Friend]));
    let names = table.of(&[Kind::Person, Kind::FirstName]).len().max(table.of(&[Kind::LastName]).len());
    let numbers = table.matching(&|column| column.kind == Kind::Id && column.form != Some(Form::Email));
    if names == 0 {
        let first_unknown = |test: &dyn Fn(&Column) -> bool| {
            let is_unknown = |own: &Column| own.kind == Kind::Unknown && !own.counts_rows && !own.values.is_empty();
            table.matching(&|column| is_unknown(column) && test(column)).into_iter().take(1).collect_vec()
        };
        let first_relation = table.of(&RELATIONS).first().copied();
        let has_marks = table.matching(&|column| column.has_ticks()).len() > 1;
        let nearest = [
            first_unknown(&|column| mentions_people(column.title)),
            ids,
            first_unknown(&|column| Some(column.at) < first_relation || has_marks && !column.has_ticks()),
            if table.of(&[Kind::Together]).is_empty() { relations } else { Vec::new() },
            table.matching(&|column| among(column.title, "label")),
            table.of(&[Kind::Manager]),
        ];
        table.set(&nearest.into_iter().find(|columns| !columns.is_empty()).unwrap_or_default(), Kind::Person);
    } else if numbers.len() > names + relations.len() && table.of(&[Kind::Team]).is_empty() {
        // Only the ids cover both ends of a pair.
        table.set(&table.of(&NAMES), Kind::Detail);
        table.set(&numbers, Kind::Person);
    } else if names == 1 && relations.len() == 1 && numbers.len() == 2 {
        // Each of the two people may have an id beside the name.
        let [name, id] = [table.of(&NAMES)[0], numbers[1]].map(|at| &table.columns[at]);
        if !table.determines(name, id) || id.at + 1 == relations[0] && id.at > 1 {
            table.set(&relations, Kind::Person);
        }
    }
}

/// “Mentee” beside “Mentor”, or “Supervisee” beside “Supervisor”, is the other person of a pair.
fn find_counterpart(table: &mut Survey) {
    let [person] = table.of(&[Kind::Person])[..] else { return };
    let shares_root = |root: &str| root.len() > 3 && table.columns[person].title.starts_with(root);
    let others =
        table.matching(&|own| own.kind == Kind::Unknown && own.title.strip_suffix("ee").is_some_and(shares_root));
    table.set(&others, Kind::Apart);
}

/// A column of “apart” and “together”, or of “yes” and “no” under such a heading, is about the two beside it.
fn find_rules(table: &mut Survey) {
    let people = table.of(&[Kind::Person, Kind::FirstName, Kind::Apart, Kind::Friend]);
    let Some(first) = people.first().map(|&at| &table.columns[at]) else { return };
    // If people are called N and Y, or 0 and 1, those are no answers.
    let may_be_names = first.has_ticks() || first.form == Some(Form::Letter);
    let rules = table.matching(&|column| {
        let is_about_two = people.iter().filter(|&&other| other != column.at).count() > 1;
        let is_one_of_many_keys = column.form == Some(Form::Number) && people.len() > 3;
        let has_answers = || RELATIONS.contains(&column.kind) && column.has_ticks() && !is_one_of_many_keys;
        matches!(column.kind, Kind::Detail | Kind::Unknown | Kind::Apart | Kind::Together)
            && is_about_two
            && (!may_be_names && has_answers() || column.has_rules())
    });
    table.set(&rules, Kind::Rule);
}
