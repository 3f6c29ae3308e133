//! Proposes roles for the columns of a table from its cells alone.

use super::layout::Plan;
use super::survey::{Column, Survey};
use crate::reading::Role;
use crate::rows::Row;
use crate::text::{Form, form, is_symbol};
use crate::vocabulary::is_team_label;

/// A list with no pairs, unless a title announces one.
const LIST: u32 = 2;
/// More than two names in a row: any reading that makes pairs of the text comes first.
pub const WIDE: u32 = 3;

/// What the titles above the table speak of.
#[derive(Clone, Copy)]
pub struct Hints {
    pub people: bool,
    pub teams: bool,
}

/// The columns that could hold names: all but those of numbers and dates, unless the people are numbers too.
pub fn text_columns<'s>(table: &'s Survey) -> Vec<&'s Column<'s>> {
    let mut used: Vec<_> = table.columns.iter().filter(|column| !column.values.is_empty()).collect();
    let mut drop = |least: usize, is_dropped: &dyn Fn(&Column) -> bool| {
        if used.iter().filter(|column| !is_dropped(column)).count() >= least {
            used.retain(|column| !is_dropped(column));
        }
    };
    let has_names = table.columns.iter().any(Column::has_names);
    drop(2, &|column| column.at > 1 && column.has_rules() || column.kind == crate::vocabulary::Kind::Detail);
    drop(2, &|column| column.counts_rows && column.title.is_empty() && table.frame.heading.is_some());
    drop(2, &|column| column.is_numeric());
    drop(1, &|column| {
        has_names && (column.counts_rows && column.at == 0 || matches!(column.form, Some(Form::Measure | Form::Email)))
    });
    drop(2, &|column| has_names && column.at > 1 && column.has_ticks());
    // Nobody is called 0.5, and nobody is listed beside themselves.
    let has_own = |column: &Column, row: &Row| (0..column.at).any(|at| row.text(at) == row.text(column.at));
    drop(2, &|column| {
        column.is_numeric()
            && (column.values.iter().any(|text| form(text) == Form::Measure)
                || column.at == 2
                    && column.values.len() == table.rows.len()
                    && table.rows.iter().any(|row| has_own(column, row)))
    });
    used
}

pub fn plans(table: &Survey, hints: Hints) -> Vec<Plan> {
    let text = text_columns(table);
    let plan = |changes: &[(usize, Role)], rest: Option<Role>, cost| {
        let width =
            rest.map_or(table.columns.len(), |_| 0).max(changes.iter().map(|(at, _)| at + 1).max().unwrap_or(0));
        let role = |at: usize| match changes.iter().find(|(changed, _)| *changed == at) {
            Some(&(_, role)) => role,
            None if at > 1 && table.columns[at].has_rules() => Role::Rule,
            None => Role::Ignore,
        };
        Plan::new((0..width).map(role).collect(), rest, cost)
    };
    let pairs = |a: &Column, b: &Column, cost| plan(&[(a.at, Role::Person), (b.at, Role::Apart)], None, cost);
    let teams =
        |team: &Column, person: &Column, cost| plan(&[(team.at, Role::Team), (person.at, Role::Person)], None, cost);
    let list = |at: usize, cost| plan(&[(at, Role::Person)], None, cost);
    let first = text.first().map_or(0, |column| column.at);
    let lines = |role, cost| plan(&[(first, if role == Role::Apart { Role::Person } else { role })], Some(role), cost);

    let labels: Vec<_> = table.rows.iter().filter_map(|row| row.label.as_ref()).collect();
    if !labels.is_empty() {
        let are_teams = labels.iter().all(|label| is_team_label(&label.text));
        return vec![lines(if are_teams { Role::Members } else { Role::Apart }, 0)];
    }
    let wide: Vec<_> = table.rows.iter().filter(|row| row.count() > 1 && !row.is_list).collect();
    let names_teams = |column: &Column| column.values.iter().all(|text| is_team_label(text));
    let is_disjoint = |a: &Column, b: &Column| !a.values.iter().any(|name| b.has(name));
    match text[..] {
        [] => vec![plan(&[(0, Role::Person), (1, Role::Apart)], None, 0)],
        [only] => vec![list(
            only.at,
            if hints.people && !only.values.iter().any(|text| text.contains(','))
                || table.frame.heading.is_some()
                || table.columns[0].counts_rows && only.has_names()
            {
                0
            } else {
                LIST
            },
        )],
        [a, b] => {
            let mut plans = vec![pairs(a, b, 0)];
            if b.may_have_surnames_first(Some(a)) {
                plans.push(plan(&[(a.at, Role::Person), (b.at, Role::Person)], None, 1));
            }
            // A long list in which hardly a word comes again may be one of full names.
            let is_fresh = |column: &Column| {
                column.form == Some(Form::Word) && 5 * column.distinct.count() as usize >= 4 * table.rows.len()
            };
            if table.rows.len() >= 8
                && is_fresh(a)
                && is_fresh(b)
                && 5 * a.values.iter().filter(|name| b.has(name)).count() < table.rows.len()
                && table.frame.dialect.has_strong_mark()
            {
                plans.push(plan(&[(a.at, Role::FirstName), (b.at, Role::LastName)], None, 1));
            }
            // Two columns that share nothing and look different may be people beside their teams.
            let are_symbols = [a, b].iter().all(|column| column.values.iter().all(|text| is_symbol(text)));
            let are_unlike =
                |a: &Column, b: &Column| a.has_names() && b.values.iter().all(|text| Some(form(text)) != a.form);
            let is_unlike = (are_unlike(a, b) && are_unlike(b, a) || a.has_names() != b.has_names())
                && wide.len() > 1
                && table.frame.dialect.mark() != "-";
            if names_teams(a) != names_teams(b) || is_disjoint(a, b) && !are_symbols && (hints.teams || is_unlike) {
                let is_second = if names_teams(a) != names_teams(b) {
                    names_teams(b)
                } else {
                    b.distinct.count() < a.distinct.count()
                };
                let (team, person) = if is_second { (b, a) } else { (a, b) };
                if team.repeats() || names_teams(team) {
                    plans.insert(0, teams(team, person, 0));
                }
                plans.extend(
                    [a, b]
                        .into_iter()
                        .find(|column| column.has_names() && !column.repeats())
                        .filter(|_| a.has_names() != b.has_names())
                        .map(|column| list(column.at, 0)),
                );
            }
            plans
        }
        _ if wide.iter().all(|row| row.rule.is_some() || row.count() == 2)
            && wide.iter().any(|row| row.rule.is_some()) =>
        {
            vec![lines(Role::Members, 0)]
        }
        [a, b, ..] if wide.iter().all(|row| is_team_label(row.first())) && !names_teams(b) => {
            vec![plan(&[(a.at, Role::Team)], Some(Role::Members), 0)]
        }
        [a, b, c, ..] => {
            let mut plans = vec![lines(Role::Members, WIDE), lines(Role::Apart, WIDE)];
            let is_even = wide.iter().all(|row| row.cells.len() == wide[0].cells.len());
            let is_full_names =
                |row: &Row| matches!(row.cells.len(), 2 | 4) && row.filled().all(|word| form(word) == Form::Word);
            if table.frame.dialect.mark() == " " && text.len() == 4 && table.rows.iter().all(is_full_names) {
                plans.insert(0, Plan::new([Role::FirstName, Role::LastName].repeat(2), None, WIDE));
            } else if is_even && wide.len() > 1 && b.distinct.count() == 1 && text.len() == 3 {
                // The same word stands between the two names of every line.
                plans.insert(0, pairs(a, c, WIDE - 1));
            } else if c.is_numeric() || is_even || table.frame.heading.is_some() {
                plans.push(pairs(a, b, WIDE));
                if is_even && wide.len() > 1 && (!c.is_numeric() || a.counts_rows && b.is_numeric()) {
                    plans.extend([pairs(b, c, WIDE), pairs(a, c, WIDE)]);
                }
            }
            if wide.len() > 1 && a.has_names() && text[1..].iter().all(|column| is_disjoint(a, column)) {
                let has_attributes = text[1..].iter().any(|column| column.form != a.form && column.repeats());
                let shared = text[1..].iter().filter(|column| column.repeats() && has_attributes && is_even);
                let by_column = shared
                    .map(|team| teams(team, a, WIDE))
                    .chain((has_attributes && is_even).then(|| list(a.at, WIDE)));
                plans.splice(0..0, by_column);
                plans.insert(plans.len().min(2), plan(&[(a.at, Role::Team)], Some(Role::Members), WIDE));
            } else if table.rows.len() == 1 && a.has_names() && table.frame.dialect.mark() != " " {
                plans.insert(2, Plan::new(vec![Role::Person], Some(Role::Ignore), WIDE));
            }
            plans
        }
    }
}
